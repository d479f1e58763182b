//! Which frames are drawn: timed ones while there is something to measure, one fine one when the
//! picture comes to rest, and then none.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{canvas::Subject, session::Session};
use crate::{draw::Pace, render::Shot};

/// How long a picture must stand still before it is drawn for the last time. The title's median
/// needs that long, and so does `lod`, to add the detail that it leaves out while moving.
const SETTLING: Duration = Duration::from_millis(600);
/// The pause between frames that are drawn for the plot alone.
const PLOT_PAUSE: Duration = Duration::from_millis(35);

#[derive(Default)]
pub(super) struct Pacing {
    /// When the picture will be drawn for the last time; `None` once it has been.
    settles_at: Option<Instant>,
    /// When the plot gets its next frame.
    next_plotted: Option<Instant>,
}

impl Session {
    pub(super) fn is_comparing(&self) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| comparison.progress().is_some())
    }

    pub(super) fn is_animated(&self) -> bool {
        (self.shows_fire() || self.options.moving) && !self.paused && !self.is_comparing()
    }

    /// Whether one more frame of the scene would be felt as a hitch.
    pub(super) fn is_slow(&self) -> bool {
        self.canvas.mode().is_some_and(|mode| mode.is_exact()) && self.is_heavier_than(1)
    }

    /// Other work would be slowed by the plot's frames, and would show in their times.
    fn is_working(&self) -> bool {
        self.loading.is_some() || self.scenes.current().is_restyling() || self.is_comparing()
    }

    /// Whether the next frame is needed at once.
    pub(super) fn is_busy(&self) -> bool {
        let is_stale = self.shot != Some(self.shot_at(self.canvas.size(), Pace::Interactive));
        let is_changing = is_stale || self.is_animated() || self.controller.is_moving();
        self.is_working() || is_changing || self.pacing.settles_at.is_some()
    }

    fn next_plotted(&self) -> Option<Instant> {
        let is_plotting = self.visible.panel && self.visible.plot && !self.is_working();
        self.pacing.next_plotted.filter(|_| is_plotting)
    }

    /// When a frame is needed even if the user does nothing; `None` for never.
    pub(super) fn frame_due(&self) -> Option<Instant> {
        if self.is_busy() { Some(Instant::now()) } else { self.next_plotted() }
    }

    /// Draws as much of `shot` as is needed, offscreen.
    pub(super) fn draw(&mut self, mut shot: Shot, now: Instant) -> Result<()> {
        let is_new = self.shot.replace(shot) != Some(shot);
        if is_new {
            self.pacing.settles_at = Some(now + SETTLING);
        }
        let is_settling = self.pacing.settles_at.is_some() && !self.scenes.current().is_restyling();
        if !(is_new || is_settling || self.next_plotted().is_some_and(|due| now >= due)) {
            return Ok(());
        }
        let smooth = self.smooth && !self.is_slow();
        let (scene, campfire) = (&*self.scenes.current().scene, self.campfire.as_ref());
        self.canvas.draw_timed(Subject { scene, shot: &shot, campfire }, is_new)?;
        // A slow scene leaves half of the time to the panel.
        self.pacing.next_plotted = Some(Instant::now() + now.elapsed().max(PLOT_PAUSE));

        let has_times = self.canvas.times.recent().is_some();
        if self.pacing.settles_at.take_if(|&mut moment| now >= moment && has_times).is_some() {
            // `lod` may finish its detail, unless it has found this view to be over its budget.
            let lod_error = self.canvas.pixel_error();
            if lod_error.is_some_and(|error| error <= self.options.pixel_error) {
                shot.frame.pace = Pace::Complete;
            }
            let subject = Subject { scene, shot: &shot, campfire };
            if smooth || lod_error.is_some() {
                self.canvas.draw_untimed(subject, smooth)?;
            }
            // Its calls depend on the view.
            if lod_error.is_some() {
                self.canvas.trace(subject)?;
            }
        } else if smooth
            && self.pacing.settles_at.is_some()
            && !self.canvas.gl().driver().is_software()
        {
            // A GPU has the time to smooth a moving picture too.
            self.canvas.draw_untimed(Subject { scene, shot: &shot, campfire }, true)?;
        }
        Ok(())
    }
}
