//! What the plot and the title show.

use std::{
    collections::{HashMap, VecDeque},
    time::{Duration, Instant},
};

use crate::{bench::stats::Figure, draw::Mode};

/// The time that one bar of the plot stands for. A step stays in sight for twenty seconds.
const BAR_TIME: Duration = Duration::from_millis(150);
/// The frames whose median the title shows.
const RECENT_FRAMES: usize = 30;

/// One frame's milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Times {
    /// Until the last call returned.
    pub(super) submit: f64,
    /// Until the frame was finished, with rasterisation discarded.
    pub(super) geometry: f64,
    /// Until the whole frame was finished.
    pub(super) frame: f64,
}

impl Times {
    /// What turning the triangles into pixels adds.
    pub(super) fn fill(self) -> f64 {
        (self.frame - self.geometry).max(0.0)
    }

    fn median<'a>(frames: impl Iterator<Item = &'a Self> + Clone) -> Option<Self> {
        let of = |part: fn(&Self) -> f64| {
            Figure::of(&frames.clone().map(part).collect::<Vec<_>>()).map(|figure| figure.median)
        };
        Some(Self {
            submit: of(|t| t.submit)?,
            geometry: of(|t| t.geometry)?,
            frame: of(|t| t.frame)?,
        })
    }
}

pub(super) struct Bar {
    pub(super) mode: Mode,
    pub(super) times: Times,
    /// Whether it is the first since the mode, its options or the scene changed.
    pub(super) follows_change: bool,
}

#[derive(Default)]
pub(super) struct FrameTimes {
    bars: VecDeque<Bar>,
    /// The latest frames since the last change.
    recent: VecDeque<Times>,
    /// When the last bar was begun, and how many frames it has.
    open_bar: Option<(Instant, usize)>,
    by_mode: HashMap<Mode, Times>,
}

impl FrameTimes {
    pub(super) const BARS: usize = 140;

    pub(super) fn push(&mut self, mode: Mode, times: Times, now: Instant) {
        let follows_change = self.recent.is_empty();
        self.recent.push_front(times);
        self.recent.truncate(RECENT_FRAMES);
        let open = self.open_bar.filter(|&(begun, _)| !follows_change && now < begun + BAR_TIME);
        let (begun, frames) = open.map_or((now, 1), |(begun, frames)| (begun, frames + 1));
        self.open_bar = Some((begun, frames));
        match self.bars.front_mut().filter(|_| frames > 1) {
            Some(bar) => {
                bar.times = Times::median(self.recent.iter().take(frames)).unwrap_or(times)
            }
            None => self.bars.push_front(Bar { mode, times, follows_change }),
        }
        self.bars.truncate(Self::BARS);
        self.by_mode.extend(self.recent().map(|times| (mode, times)));
    }

    /// Keeps the frames that follow apart from those before.
    pub(super) fn mark_change(&mut self) {
        self.recent.clear();
    }

    /// Forgets each mode's last time, when the modes have been given other work.
    pub(super) fn forget_modes(&mut self) {
        self.by_mode.clear();
    }

    /// The newest first.
    pub(super) fn bars(&self) -> &VecDeque<Bar> {
        &self.bars
    }

    /// The median of the latest frames since the last change.
    pub(super) fn recent(&self) -> Option<Times> {
        Times::median(self.recent.iter())
    }

    /// The same for a mode, as it was when that mode was last used.
    pub(super) fn last_of(&self, mode: Mode) -> Option<Times> {
        self.by_mode.get(&mode).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_starts_a_new_bar_and_a_hitch_does_not_show() {
        let (mut times, start) = (FrameTimes::default(), Instant::now());
        let frame = |geometry| Times { submit: 1.0, geometry, frame: geometry + 3.0 };
        for geometry in [0.25, 9.0, 0.25] {
            times.push(Mode::Vbo, frame(geometry), start);
        }
        times.mark_change();
        assert_eq!(times.recent(), None);
        times.push(Mode::Immediate, frame(0.5), start);
        times.push(Mode::Immediate, frame(0.5), start + BAR_TIME);

        let bars = times.bars().iter().map(|bar| (bar.times.geometry, bar.follows_change));
        assert_eq!(bars.collect::<Vec<_>>(), [(0.5, false), (0.5, true), (0.25, true)]);
        assert_eq!(times.recent().map(Times::fill), Some(3.0));
        assert_eq!(times.last_of(Mode::Vbo), Some(frame(0.25)));
    }
}
