//! The window's OpenGL side: draws a scene offscreen, once to time it and once to show it well.

use std::time::{Duration, Instant};

use super::{
    frame_times::{FrameTimes, Times},
    listing::{self, Line},
};
use crate::{
    bench::sampler::milliseconds,
    draw::{DrawPath, Mode, Options},
    gl::{Error, Framebuffer, Gl, Trace},
    render::{Renderer, Shot},
    scene::{
        Scene,
        fire::{Campfire, FireTextures},
    },
};

/// A geometry pass shorter than this is run again, and the quickest counts: the first one mostly
/// measures the caches that drawing the pixels has emptied.
const SHORT_PASS_MS: f64 = 2.0;
const SHORT_PASSES: usize = 3;

/// What to draw.
#[derive(Clone, Copy)]
pub(super) struct Subject<'a> {
    pub(super) scene: &'a Scene,
    pub(super) shot: &'a Shot,
    pub(super) campfire: Option<&'a Campfire>,
}

/// What the current mode was seen to do.
#[derive(Default)]
pub(super) struct Calls {
    pub(super) set_up: Trace,
    pub(super) set_up_lines: Vec<Line>,
    pub(super) frame: Trace,
    pub(super) frame_lines: Vec<Line>,
}

pub(super) struct Canvas {
    pub(super) renderer: Renderer,
    pub(super) times: FrameTimes,
    pub(super) calls: Calls,
    path: Option<DrawPath>,
    /// A path's first frame also compiles shaders, so it is neither plotted nor traced.
    is_warm: bool,
    /// When a moving picture can next spare the time for a geometry pass.
    next_geometry_pass: Instant,
    /// Timed frames go here. It is the same kind of target as `bench` has.
    timed: Framebuffer,
    /// Untimed frames go here, so that the timed ones do not overwrite them.
    shown: Framebuffer,
    multisampled: Option<Framebuffer>,
    shows_untimed: bool,
}

impl Canvas {
    pub(super) fn new(gl: &Gl, textures: FireTextures) -> Result<Self, Error> {
        Ok(Self {
            renderer: Renderer::new(gl, textures),
            times: FrameTimes::default(),
            calls: Calls::default(),
            path: None,
            is_warm: false,
            next_geometry_pass: Instant::now(),
            timed: Framebuffer::new(gl, [1, 1])?,
            shown: Framebuffer::new(gl, [1, 1])?,
            multisampled: None,
            shows_untimed: false,
        })
    }

    pub(super) fn gl(&self) -> &Gl {
        self.renderer.gl()
    }

    pub(super) fn size(&self) -> [u32; 2] {
        self.timed.size()
    }

    pub(super) fn resize(&mut self, size: [u32; 2]) -> Result<(), Error> {
        if size != self.size() {
            (self.multisampled, self.is_warm) = (None, false);
            self.timed = Framebuffer::new(self.gl(), size)?;
            self.shown = Framebuffer::new(self.gl(), size)?;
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
        let (path, set_up) = self.gl().witness(|| mode.prepare(self.gl(), scene, options));
        (self.path, self.is_warm) = (Some(path?), false);
        (self.calls.set_up_lines, self.calls.set_up) = (listing::of(&set_up), set_up);
        Ok(())
    }

    /// Records the calls of one untimed frame, which leaves the picture as it is.
    pub(super) fn trace(&mut self, Subject { scene, shot, .. }: Subject) -> Result<(), Error> {
        let Some(path) = &mut self.path else { return Ok(()) };
        let frame =
            self.renderer.trace(&self.timed, scene, path, &Shot { discard: true, ..*shot })?;
        (self.calls.frame_lines, self.calls.frame) = (listing::of(&frame), frame);
        Ok(())
    }

    /// Draws a frame and times it. A new picture replaces the one that is shown.
    pub(super) fn draw_timed(&mut self, subject: Subject, is_new: bool) -> Result<(), Error> {
        let (gl, Subject { scene, shot, campfire }) = (self.gl().clone(), subject);
        self.shows_untimed &= !is_new;
        let Some(path) = &mut self.path else {
            self.timed.clear(shot.background);
            return Ok(());
        };
        let mode = path.mode;
        let mut time = |shot: &Shot| {
            // The last frame's panel and swap are finished first, so that only the scene is timed.
            gl.finish();
            let start = Instant::now();
            self.renderer.draw(&self.timed, scene, path, shot)?;
            let submit = start.elapsed();
            gl.finish();
            Ok::<_, Error>([submit, start.elapsed()])
        };
        let [submit, frame] = time(shot)?;
        let has_time = !is_new || Instant::now() >= self.next_geometry_pass;
        if !std::mem::replace(&mut self.is_warm, true) {
            self.trace(subject)?;
        } else if has_time {
            let usual = self.times.recent().map_or(milliseconds(submit), |times| times.geometry);
            let mut geometry = Duration::MAX;
            for _ in 0..if usual < SHORT_PASS_MS { SHORT_PASSES } else { 1 } {
                geometry = geometry.min(time(&Shot { discard: true, ..*shot })?[1]);
            }
            self.next_geometry_pass = Instant::now() + 4 * geometry;
            let [submit, geometry, frame] = [submit, geometry, frame].map(milliseconds);
            self.times.push(mode, Times { submit, geometry, frame }, Instant::now());
        }
        campfire.map_or(Ok(()), |campfire| self.renderer.draw_campfire(scene, campfire, shot))
    }

    /// Draws the picture that is shown from now on, outside any timing.
    pub(super) fn draw_untimed(&mut self, subject: Subject, smooth: bool) -> Result<(), Error> {
        if smooth && self.multisampled.is_none() {
            // A driver that has no room for it shows plain edges.
            let target = Framebuffer::new(self.gl(), self.size());
            self.multisampled = target.ok().filter(|target| target.make_multisampled().is_ok());
        }
        let gl = self.gl().clone();
        let mut draw_to = |target| draw(&mut self.renderer, &mut self.path, target, subject);
        match self.multisampled.as_ref().filter(|_| smooth) {
            Some(multisampled) => {
                gl.with_wide_lines(|| draw_to(multisampled))?;
                multisampled.resolve_into(&self.shown);
            }
            None => draw_to(&self.shown)?,
        }
        self.shows_untimed = true;
        Ok(())
    }

    /// Draws a frame of any size on the side, exactly as `render` does.
    pub(super) fn draw_aside(&mut self, subject: Subject) -> Result<Framebuffer, Error> {
        let target = Framebuffer::new(self.gl(), subject.shot.frame.view.size)?;
        draw(&mut self.renderer, &mut self.path, &target, subject).map(|()| target)
    }

    /// The best picture that there is of the current frame.
    pub(super) fn picture(&self) -> &Framebuffer {
        if self.shows_untimed { &self.shown } else { &self.timed }
    }
}

fn draw(
    renderer: &mut Renderer,
    path: &mut Option<DrawPath>,
    target: &Framebuffer,
    Subject { scene, shot, campfire }: Subject,
) -> Result<(), Error> {
    let Some(path) = path else {
        target.clear(shot.background);
        return Ok(());
    };
    renderer.draw(target, scene, path, shot)?;
    campfire.map_or(Ok(()), |campfire| renderer.draw_campfire(scene, campfire, shot))
}
