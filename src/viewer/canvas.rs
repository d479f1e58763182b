//! The window's OpenGL side: draws a scene offscreen, and times and counts what the mode does.

use std::time::Instant;

use super::history::History;
use crate::{
    bench::sampler::milliseconds,
    draw::{DrawPath, Mode, Options},
    gl::{Error, Framebuffer, Gl, Tally},
    render::{Renderer, Shot},
    scene::{
        Scene,
        fire::{Campfire, FireTextures},
    },
};

pub(super) struct Canvas {
    pub(super) renderer: Renderer,
    pub(super) target: Framebuffer,
    path: Option<DrawPath>,
    /// A path's first frame also compiles shaders, and is left out of the plot.
    is_warm: bool,
    pub(super) history: History,
    /// What the mode did in the last frame.
    pub(super) tally: Tally,
    /// Bytes in the mode's own buffers.
    pub(super) held_bytes: usize,
}

impl Canvas {
    pub(super) fn new(gl: &Gl, size: [u32; 2], textures: FireTextures) -> Result<Self, Error> {
        Ok(Self {
            renderer: Renderer::new(gl, textures),
            target: Framebuffer::new(gl, size)?,
            path: None,
            is_warm: false,
            history: History::default(),
            tally: Tally::default(),
            held_bytes: 0,
        })
    }

    pub(super) fn gl(&self) -> &Gl {
        self.renderer.gl()
    }

    pub(super) fn size(&self) -> [u32; 2] {
        self.target.size()
    }

    pub(super) fn resize(&mut self, size: [u32; 2]) -> Result<(), Error> {
        if size != self.size() {
            (self.target, self.is_warm) = (Framebuffer::new(self.gl(), size)?, false);
        }
        Ok(())
    }

    pub(super) fn mode(&self) -> Option<Mode> {
        self.path.as_ref().map(|path| path.mode)
    }

    pub(super) fn pixel_error(&self) -> Option<f32> {
        self.path.as_ref()?.submit.pixel_error()
    }

    /// Replaces the path. The old one goes first, since both may not fit in memory.
    pub(super) fn prepare(
        &mut self,
        mode: Mode,
        scene: &Scene,
        options: &Options,
    ) -> Result<(), Error> {
        self.path = None;
        let others = self.gl().held_bytes();
        self.path = Some(mode.prepare(self.gl(), scene, options)?);
        (self.held_bytes, self.is_warm) = (self.gl().held_bytes() - others, false);
        Ok(())
    }

    pub(super) fn draw(
        &mut self,
        scene: &Scene,
        shot: &Shot,
        campfire: Option<&Campfire>,
    ) -> Result<(), Error> {
        let gl = self.gl().clone();
        let Some(path) = &mut self.path else {
            self.target.clear(shot.background);
            return Ok(());
        };
        let others = gl.held_bytes() - self.held_bytes;
        // The last frame's panel and swap are finished first, so that only the scene is timed.
        gl.finish();
        let start = Instant::now();
        self.renderer.draw(&self.target, scene, path, shot)?;
        gl.finish();
        if std::mem::replace(&mut self.is_warm, true) {
            self.history.push(path.mode, milliseconds(start.elapsed()));
        }
        (self.tally, self.held_bytes) = (gl.tally(), gl.held_bytes() - others);
        campfire.map_or(Ok(()), |campfire| self.renderer.draw_campfire(scene, campfire, shot))
    }
}
