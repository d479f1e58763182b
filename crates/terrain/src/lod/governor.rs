//! Keeping a window's frames short on land too rough for the pixel error.

use std::time::{Duration, Instant};

use super::Selection;
use crate::Surface;
use crate::View;

/// About a fifteenth of a second of a software renderer's time. Natural land needs far fewer.
const MOVING_BUDGET: usize = 400_000;
/// For a camera at rest: as long as the first key press can be kept waiting.
const RESTING_BUDGET: usize = 2_000_000;
/// A shorter pause may be no more than the gap between two movements of the mouse.
const REST: Duration = Duration::from_millis(500);
/// The factor by which the error is raised or lowered. It about halves or doubles the triangles.
const STEP: f32 = 1.4;
/// The range of errors, in pixels, that are tried when the one asked for is over budget.
const LEAST_FALLBACK: f32 = 0.25;
const MOST_FALLBACK: f32 = 1024.0;

/// Selects within the pixel error where a budget of triangles allows, and otherwise within the
/// least error that it does allow.
#[derive(Clone, Debug)]
pub struct Governor {
    wanted: f32,
    /// The error of the last frame that moved, where the next one starts.
    moving: f32,
    last: Option<LastFrame>,
}

#[derive(Clone, Debug)]
struct LastFrame {
    view: View,
    since: Instant,
    pixel_error: f32,
    /// Whether waiting would bring no more detail.
    is_final: bool,
}

impl Governor {
    /// Aims for `pixel_error`.
    pub fn new(pixel_error: f32) -> Self {
        Self { wanted: pixel_error, moving: pixel_error, last: None }
    }

    /// Selects within the pixel error, whatever it takes.
    pub fn select_fully(&mut self, selection: &mut Selection, surface: &Surface, view: &View) {
        selection.select(surface, view, self.wanted);
        self.last = None;
    }

    /// Brings `selection` up to date for a frame that starts at `now`.
    pub fn select(
        &mut self,
        selection: &mut Selection,
        surface: &Surface,
        view: &View,
        now: Instant,
    ) {
        // Every try costs a budget's worth of selection, so each steps farther than the last.
        let mut fit = |[mut error, most]: [f32; 2], budget: usize| {
            let mut step = STEP;
            loop {
                let triangles = selection.select_within(surface, view, error, budget);
                if triangles < budget || error >= most {
                    return (error, triangles);
                }
                (error, step) = ((error * step).max(LEAST_FALLBACK).min(most), step * STEP);
            }
        };
        match self.last.as_mut().filter(|last| last.view == *view) {
            Some(last) if last.is_final || now < last.since + REST => {}
            Some(last) => {
                last.pixel_error = fit([self.wanted, last.pixel_error], RESTING_BUDGET).0;
                last.is_final = true;
            }
            None => {
                let (pixel_error, triangles) = fit([self.moving, MOST_FALLBACK], MOVING_BUDGET);
                let has_room = triangles < MOVING_BUDGET / 3;
                let finer = if pixel_error > LEAST_FALLBACK { pixel_error / STEP } else { 0.0 };
                self.moving = if has_room { finer.max(self.wanted) } else { pixel_error };
                let is_final = pixel_error <= self.wanted;
                self.last = Some(LastFrame { view: *view, since: now, pixel_error, is_final });
            }
        }
    }

    /// The error that the last selection was made for.
    pub fn pixel_error(&self) -> f32 {
        self.last.as_ref().map_or(self.wanted, |last| last.pixel_error)
    }
}
