//! Getting a framebuffer's picture onto the screen, with smooth edges if wanted.

use glow::HasContext;

use super::Framebuffer;
use crate::{Error, Gl, Profile};

/// Every OpenGL ES 3.0 driver has this many, and more would cost a software renderer dearly.
const SAMPLES: i32 = 4;

impl Gl {
    /// Draws with lines two pixels wide, where the profile is sure to have them. A smoothed line
    /// of one pixel is too faint to project.
    pub fn with_wide_lines<T>(&self, draw: impl FnOnce() -> T) -> T {
        let width = if self.driver().profile == Profile::Compat { 2.0 } else { 1.0 };
        // SAFETY: no memory is read.
        let set = |width| unsafe { self.glow().line_width(width) };
        set(width);
        let drawn = draw();
        set(1.0);
        drawn
    }
}

impl Framebuffer {
    /// Gives each pixel several samples, and discards the picture. From then on the picture can be
    /// read only after [`Self::resolve_into`].
    pub fn make_multisampled(&self) -> Result<(), Error> {
        let (glow, [width, height]) = (self.gl.glow(), self.size.map(|side| side as i32));
        self.bind();
        // SAFETY: the context is current.
        let samples = unsafe { glow.get_parameter_i32(glow::MAX_SAMPLES) }.min(SAMPLES);
        for (&storage, format) in
            self.attachments.iter().zip([glow::RGBA8, glow::DEPTH_COMPONENT24])
        {
            // SAFETY: the name is this framebuffer's own, and no memory is read.
            unsafe {
                glow.bind_renderbuffer(glow::RENDERBUFFER, Some(storage));
                glow.renderbuffer_storage_multisample(
                    glow::RENDERBUFFER,
                    samples,
                    format,
                    width,
                    height,
                );
            }
        }
        self.gl.check()?;
        // SAFETY: the framebuffer is bound.
        match unsafe { glow.check_framebuffer_status(glow::FRAMEBUFFER) } {
            glow::FRAMEBUFFER_COMPLETE => Ok(()),
            _ => Err(Error::Unsupported("has no multisampling".into())),
        }
    }

    /// Copies the colours to a framebuffer of the same size, averaging each pixel's samples.
    pub fn resolve_into(&self, target: &Self) {
        self.blit(Some(target.name), [0, 0]);
    }

    /// Copies the picture to the window, so many pixels from its left and its bottom, and directs
    /// drawing there.
    pub fn blit_to_window(&self, corner: [u32; 2]) {
        self.blit(None, corner);
    }

    fn blit(&self, target: Option<glow::Framebuffer>, corner: [u32; 2]) {
        let [[left, bottom], [width, height]] =
            [corner, self.size].map(|pair| pair.map(|pixels| pixels as i32));
        let (glow, right, top) = (self.gl.glow(), left + width, bottom + height);
        let (what, filter) = (glow::COLOR_BUFFER_BIT, glow::NEAREST);
        // SAFETY: the names belong to live framebuffers, and no program memory is touched.
        unsafe {
            glow.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.name));
            glow.bind_framebuffer(glow::DRAW_FRAMEBUFFER, target);
            glow.blit_framebuffer(0, 0, width, height, left, bottom, right, top, what, filter);
            glow.bind_framebuffer(glow::FRAMEBUFFER, target);
        }
    }
}
