//! A context and a framebuffer to draw with.

use std::fmt::Debug;

use vertexlab_context::{ContextOptions, Headless};
use vertexlab_gl::{Framebuffer, Gl, Profile};

/// The profiles that legacy code is ported to.
pub const TARGETS: [Profile; 2] = [Profile::Core, Profile::Es];

pub struct Rig {
    pub target: Framebuffer,
    pub context: Headless,
}

impl Rig {
    pub fn new(profile: Profile, size: [u32; 2]) -> Self {
        let context =
            Headless::new(ContextOptions { profile: Some(profile), device: None }).unwrap();
        Self { target: Framebuffer::new(context.gl(), size).unwrap(), context }
    }

    pub fn gl(&self) -> &Gl {
        self.context.gl()
    }

    /// Makes every pixel transparent black, draws, and reads the picture back.
    pub fn picture(&self, draw: impl FnOnce()) -> Picture {
        use glow::HasContext;
        // SAFETY: no memory is read.
        unsafe {
            self.gl().glow().clear_color(0.0, 0.0, 0.0, 0.0);
            self.gl().glow().clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
        draw();
        self.gl().check().unwrap();
        let width = self.target.size()[0] as usize;
        Picture { width, pixels: self.target.colours().rchunks(width).flatten().copied().collect() }
    }
}

/// Rows from the bottom.
pub struct Picture {
    width: usize,
    pub pixels: Vec<[u8; 4]>,
}

fn is_near(a: [u8; 4], b: [u8; 4]) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= 1)
}

impl Picture {
    pub fn covered_pixels(&self) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel != [0; 4]).count()
    }

    /// Those that differ by more than rounding.
    pub fn differing_pixels(&self, other: &Self) -> usize {
        self.pixels.iter().zip(&other.pixels).filter(|(a, b)| !is_near(**a, **b)).count()
    }

    #[track_caller]
    pub fn assert_matches(&self, expected: &Self, what: impl Debug) {
        assert!(expected.covered_pixels() > 0, "{what:?}: nothing was drawn");
        assert_eq!(self.differing_pixels(expected), 0, "{what:?}");
    }

    #[track_caller]
    pub fn assert_pixel(&self, [x, y]: [usize; 2], expected: [u8; 4]) {
        let pixel = self.pixels[y * self.width + x];
        assert!(is_near(pixel, expected), "({x}, {y}) is {pixel:?}, not {expected:?}");
    }

    /// The rows from the top, with `#` for what is covered.
    pub fn rows(&self) -> Vec<String> {
        let mark = |pixel: &[u8; 4]| if *pixel == [0; 4] { '.' } else { '#' };
        self.pixels.chunks(self.width).rev().map(|row| row.iter().map(mark).collect()).collect()
    }
}
