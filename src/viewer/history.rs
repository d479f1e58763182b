use std::collections::VecDeque;

use crate::{bench::stats::Figure, draw::Mode};

/// The times of the latest frames, in milliseconds, and the mode that drew each.
#[derive(Default)]
pub(super) struct History(VecDeque<(Mode, f64)>);

impl History {
    pub(super) const LENGTH: usize = 280;

    pub(super) fn push(&mut self, mode: Mode, milliseconds: f64) {
        if self.0.len() == Self::LENGTH {
            self.0.pop_front();
        }
        self.0.push_back((mode, milliseconds));
    }

    pub(super) fn frames(&self) -> impl ExactSizeIterator<Item = (Mode, f64)> {
        self.0.iter().copied()
    }

    /// The median of the last few frames, if `mode` drew them.
    pub(super) fn recent(&self, mode: Mode) -> Option<f64> {
        let times: Vec<f64> = self
            .0
            .iter()
            .rev()
            .take_while(|frame| frame.0 == mode)
            .take(30)
            .map(|frame| frame.1)
            .collect();
        Figure::of(&times).map(|figure| figure.median)
    }
}
