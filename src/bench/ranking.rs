//! The order of a case's rows, with ties.

use std::fmt;

use super::{Case, Row, Time, stats::Verdict};

/// With fewer triangles, a frame's time is all clearing, filling and `glFinish`.
const FEWEST_TO_RANK: usize = 100;

/// A place in the order of frame times. It displays as `2`, or `2=` when it is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// From 1.
    pub place: usize,
    /// Whether other rows have the same place.
    pub is_tied: bool,
}

impl fmt::Display for Rank {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.place, if self.is_tied { "=" } else { "" })
    }
}

/// Whether the way that so many triangles are submitted can show in a frame's time.
pub fn is_enough_to_rank(triangles: usize) -> bool {
    triangles >= FEWEST_TO_RANK
}

impl Case {
    /// The rows that ran, the fastest first.
    ///
    /// The fastest shares its place with every row that is not shown to be slower than it, and so
    /// on for the rest. Last, with no rank, come the rows that are approximate, wrong or not yet
    /// timed. A scene that is too small has no ranks.
    pub fn ranking(&self) -> Vec<(Option<Rank>, &Row)> {
        let (mut waiting, unranked): (Vec<&Row>, Vec<&Row>) = self.measured().partition(|row| {
            is_enough_to_rank(self.triangles) && row.is_judged() && !row.approximate
        });
        if let Some(&first) = waiting.first() {
            // Against one row and round by round, so that the order is that of the speed-ups.
            let slowness = |row| first.speedup_over(row, Time::Frame).map_or(1.0, |it| it.median);
            let mut timed: Vec<_> = waiting.iter().map(|&row| (slowness(row), row)).collect();
            timed.sort_by(|a, b| a.0.total_cmp(&b.0));
            waiting = timed.into_iter().map(|(_, row)| row).collect();
        }
        let mut ranking = Vec::new();
        while let Some((&leader, others)) = waiting.split_first() {
            let (behind, tied): (Vec<&Row>, Vec<&Row>) = others.iter().partition(|row| {
                let lead = leader.speedup_over(row, Time::Frame);
                lead.is_some_and(|lead| Verdict::of(&lead) == Verdict::Faster)
            });
            let rank = Some(Rank { place: ranking.len() + 1, is_tied: !tied.is_empty() });
            ranking.extend([leader].into_iter().chain(tied).map(|row| (rank, row)));
            waiting = behind;
        }
        ranking.extend(unranked.into_iter().map(|row| (None, row)));
        ranking
    }

    /// Fills in each row's `rank`.
    pub(super) fn set_ranks(&mut self) {
        let ranking = self.ranking();
        let place =
            |row: &Row| Some(ranking.iter().find(|(_, it)| std::ptr::eq(*it, row))?.0?.place);
        let places: Vec<_> = self.modes.iter().map(place).collect();
        self.modes.iter_mut().zip(places).for_each(|(row, place)| row.rank = place);
    }
}
