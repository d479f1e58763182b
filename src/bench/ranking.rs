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
    /// A place is shared by all the rows down to the first that one above it is shown to beat. Last,
    /// with no rank, come the rows that are approximate, wrong or not yet timed. A scene that is too
    /// small has no ranks.
    pub fn ranking(&self) -> Vec<(Option<Rank>, &Row)> {
        let (mut rows, unranked): (Vec<&Row>, Vec<&Row>) = self.measured().partition(|row| {
            is_enough_to_rank(self.triangles) && row.is_judged() && !row.approximate
        });
        rows.sort_by(|a, b| a.median(Time::Frame).total_cmp(&b.median(Time::Frame)));
        // Each row, with those above it that beat it.
        let mut waiting: Vec<(usize, Vec<usize>)> = (0..rows.len())
            .map(|own| {
                (own, (0..own).filter(|&above| self.beats(rows[above], rows[own])).collect())
            })
            .collect();
        let mut ranking = Vec::new();
        while !waiting.is_empty() {
            let end = match waiting.iter().position(|(_, beaten_by)| !beaten_by.is_empty()) {
                // No row has a place to itself while any other is unbeaten.
                None | Some(1) => waiting.len(),
                Some(first_beaten) => first_beaten,
            };
            let unbeaten = waiting.extract_if(..end, |(_, beaten_by)| beaten_by.is_empty());
            let tied: Vec<usize> = unbeaten.map(|(own, _)| own).collect();
            waiting.iter_mut().for_each(|(_, beaten_by)| beaten_by.retain(|it| !tied.contains(it)));
            let rank = Some(Rank { place: ranking.len() + 1, is_tied: tied.len() > 1 });
            ranking.extend(tied.iter().map(|&own| (rank, rows[own])));
        }
        ranking.extend(unranked.into_iter().map(|row| (None, row)));
        ranking
    }

    /// Against the reference this is the printed verdict. The other pairs are so many that chance
    /// would part some of them, so there the interval must also be nearer its median than it is to 1.
    fn beats(&self, row: &Row, other: &Row) -> bool {
        let is_reference = |row| self.reference().is_some_and(|it| std::ptr::eq(it, row));
        row.speedup_over(other, Time::Frame).is_some_and(|lead| {
            Verdict::of(&lead) == Verdict::Faster
                && (is_reference(row) || is_reference(other) || lead.low > lead.median / lead.low)
        })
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
