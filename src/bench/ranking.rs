//! The order of a case's rows, with ties.

use std::fmt;

use super::{Case, Row, Time, stats::Verdict};

/// With fewer triangles, a frame's time is all clearing, filling and `glFinish`.
const FEWEST_TO_RANK: usize = 100;
/// An interval that lies wholly above this parts any two rows.
const CLEAR_LEAD: f64 = 1.25;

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
        let (mut ranking, mut rest) = (Vec::new(), &rows[..]);
        while !rest.is_empty() {
            let is_beaten =
                |own: &usize| rest[..*own].iter().any(|above| self.beats(above, rest[*own]));
            let (tied, below) =
                rest.split_at((1..rest.len()).find(is_beaten).unwrap_or(rest.len()));
            let rank = Some(Rank { place: ranking.len() + 1, is_tied: tied.len() > 1 });
            ranking.extend(tied.iter().map(|&row| (rank, row)));
            rest = below;
        }
        ranking.extend(unranked.into_iter().map(|row| (None, row)));
        ranking
    }

    /// Against the reference this is the printed verdict. The other pairs are so many that chance
    /// would part some of them, so there the interval must also end nearer to its median than to 1,
    /// or beyond [`CLEAR_LEAD`].
    fn beats(&self, row: &Row, other: &Row) -> bool {
        let is_reference = |row| self.reference().is_some_and(|it| std::ptr::eq(it, row));
        row.speedup_over(other, Time::Frame).is_some_and(|lead| {
            Verdict::of(&lead) == Verdict::Faster
                && (is_reference(row)
                    || is_reference(other)
                    || lead.low > CLEAR_LEAD.min(lead.median / lead.low))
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
