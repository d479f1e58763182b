//! Keeping a software renderer's threads busy.
//!
//! It shades vertices on the calling thread, and fills pixels on the others, but only once it is
//! flushed. With a flush every so often, the two go on at the same time.

use std::time::{Duration, Instant};

use vertexlab_gl::Device;

use crate::legacy::ColourBuffer;

/// Waking the threads has its cost, so a flush waits for this much work and this much time.
const VERTICES: usize = 3000;
const INTERVAL: Duration = Duration::from_micros(300);

pub struct Pacing {
    is_on: bool,
    /// When the last flush or clear was, and what has been drawn since.
    start: Instant,
    vertices: usize,
}

impl Pacing {
    /// For drawing to `buffer`.
    pub fn new(device: &Device, buffer: ColourBuffer) -> Self {
        // A flush copies a window's front buffer to the screen.
        let is_hidden = || {
            matches!(buffer, ColourBuffer::Back | ColourBuffer::BackLeft)
                || device.framebuffer_info().is_object
        };
        let is_on = device.gl().driver().is_software() && is_hidden();
        Self { is_on, start: Instant::now(), vertices: 0 }
    }

    pub fn restart(&mut self) {
        (self.start, self.vertices) = (Instant::now(), 0);
    }

    #[inline]
    pub fn after_draw(&mut self, device: &Device, vertices: usize) {
        self.vertices += vertices;
        if self.is_on && self.vertices >= VERTICES && self.start.elapsed() >= INTERVAL {
            device.gl().flush();
            self.restart();
        }
    }
}
