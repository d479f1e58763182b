//! Keeping a software renderer's threads busy.
//!
//! It shades vertices on the calling thread, and fills pixels on the others, but only once it is
//! flushed. With a flush every so often, the two go on at the same time.

use vertexlab_gl::Device;

use crate::legacy::ColourBuffer;

/// Enough work to pay for waking the threads.
const VERTICES: usize = 6000;

pub struct Pacing {
    is_on: bool,
    /// Drawn since the last flush or clear.
    vertices: usize,
}

impl Pacing {
    /// For drawing to `buffer`.
    pub fn new(device: &Device, buffer: ColourBuffer) -> Self {
        // A flush copies a window's front buffer to the screen.
        let is_hidden = matches!(buffer, ColourBuffer::Back | ColourBuffer::BackLeft)
            || device.framebuffer_info().is_object;
        Self { is_on: is_hidden && device.gl().driver().is_software(), vertices: 0 }
    }

    pub fn start_frame(&mut self) {
        self.vertices = 0;
    }

    #[inline]
    pub fn after_draw(&mut self, device: &Device, vertices: usize) {
        self.vertices += vertices;
        if self.is_on && self.vertices >= VERTICES {
            device.gl().flush();
            self.vertices = 0;
        }
    }
}
