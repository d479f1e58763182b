//! A context with no window, and a framebuffer to draw into there.

use std::ops::Deref;

pub(crate) use vertexlab_context::*;
pub use vertexlab_context::{ContextOptions, Headless};
pub(crate) use vertexlab_gl::*;
pub use vertexlab_gl::{Call, Driver, Error, Gl, Profile, Texture, Trace, Wrap};

use crate::picture::Picture;

/// An offscreen picture with a depth buffer: 8-bit RGBA and 24-bit depth, no multisampling.
pub struct Framebuffer(vertexlab_gl::Framebuffer);

impl Framebuffer {
    /// A framebuffer of this width and height. It is left bound.
    pub fn new(gl: &Gl, size: [u32; 2]) -> Result<Self, Error> {
        vertexlab_gl::Framebuffer::new(gl, size).map(Self)
    }

    /// What has been drawn. A pixel counts as covered where its depth was written.
    pub fn picture(&self) -> Picture {
        let colours = self.colours().into_iter().map(|[r, g, b, _]| [r, g, b]).collect();
        let covered = self.depths().into_iter().map(|depth| depth < 1.0).collect();
        Picture::new(self.size(), colours, covered)
    }
}

impl Deref for Framebuffer {
    type Target = vertexlab_gl::Framebuffer;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
