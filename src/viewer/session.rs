//! What the window is showing, and how that moves on from frame to frame.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{
    Launch,
    canvas::{Canvas, Subject},
    choices,
    comparison::LiveComparison,
    controller::CameraController,
    layout::{Layout, Visible},
    lesson::Lesson,
    loader::Loader,
    scenes::Scenes,
    stepping::Stepper,
};
use crate::{
    draw::{Mode, Options, Pace},
    gl::Gl,
    heightmap::Encoding,
    render::Shot,
    scene::{
        BuiltIn, Scene,
        fire::{Campfire, Flame},
    },
    text::{counted, say, significant},
};

/// How long a picture must stand still before it is drawn for the last time. The title's median
/// needs that long, and so does `lod`, to add the detail that it leaves out while moving.
const SETTLING: Duration = Duration::from_millis(600);
/// Shapes a second that the wave goes through. A new one every frame would flicker.
const WAVE_RATE: f64 = 4.0;

/// A message over the scene.
pub(super) struct Notice {
    pub(super) text: String,
    pub(super) is_error: bool,
    pub(super) until: Instant,
}

pub(super) struct Session {
    pub(super) launch: Launch,
    pub(super) canvas: Canvas,
    pub(super) scenes: Scenes,
    pub(super) controller: CameraController,
    pub(super) options: Options,
    /// The mode that the user last chose. A scene that it does not suit gets another.
    pub(super) chosen: Option<Mode>,
    /// The slow mode that a second press will switch to.
    pub(super) warned_of: Option<Mode>,
    /// `None` until the first scene has arrived.
    pub(super) lesson: Option<Lesson>,
    pub(super) wireframe: bool,
    pub(super) smooth: bool,
    pub(super) flame: Flame,
    pub(super) paused: bool,
    pub(super) campfire: Option<Campfire>,
    pub(super) encoding: Option<Encoding>,
    pub(super) loading: Option<Loader>,
    /// Whether the scene from the command line has arrived.
    pub(super) started: bool,
    pub(super) comparison: Option<LiveComparison>,
    pub(super) stepper: Option<Stepper>,
    pub(super) notice: Option<Notice>,
    pub(super) visible: Visible,
    pub(super) layout: Layout,
    pub(super) is_full_screen: bool,
    pub(super) wants_to_quit: bool,
    /// The frame that is showing; `None` if it has to be drawn again.
    pub(super) shot: Option<Shot>,
    /// When that frame will be drawn for the last time; `None` once it has been.
    settles_at: Option<Instant>,
    /// When the last frame began; `None` if the window has been idle since.
    clock: Option<Instant>,
}

impl Session {
    pub(super) fn new(gl: &Gl, mut launch: Launch, loader: Loader) -> Result<Self> {
        let visible = Visible::default();
        Ok(Self {
            canvas: Canvas::new(gl, std::mem::take(&mut launch.textures))?,
            scenes: Scenes::new(launch.look),
            controller: CameraController::new(launch.viewpoint),
            options: launch.options,
            chosen: launch.mode,
            warned_of: None,
            lesson: None,
            wireframe: launch.wireframe,
            smooth: true,
            flame: launch.flame,
            paused: launch.paused,
            campfire: None,
            encoding: launch.encoding,
            loading: Some(loader),
            started: false,
            comparison: None,
            stepper: None,
            notice: None,
            layout: Layout::new(launch.size, 1.0, &visible),
            visible,
            is_full_screen: false,
            wants_to_quit: false,
            shot: None,
            settles_at: None,
            clock: None,
            launch,
        })
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.scenes.current().scene
    }

    pub(super) fn triangles(&self) -> usize {
        self.scenes.current().triangles
    }

    /// The title, but for the times.
    pub(super) fn heading(&self) -> String {
        let mut parts = vec!["vertexlab".to_owned()];
        if let Some(mode) = self.canvas.mode() {
            parts.extend([self.scenes.current().title(), mode.to_string()]);
            parts.extend(choices::describe(&self.options));
            parts.push(match &self.stepper {
                Some(stepper) => stepper.description.clone(),
                None => counted(self.triangles(), "triangle"),
            });
        }
        parts.extend(self.loading.as_ref().map(|loader| format!("loading {}", loader.origin)));
        parts.extend(self.scenes.current().is_restyling().then(|| "shading".into()));
        let state = if self.is_comparing() { "comparing" } else { "compared" };
        parts.extend(self.comparison.as_ref().map(|_| state.into()));
        parts.join(" | ")
    }

    pub(super) fn times_text(&self) -> Option<String> {
        let times = self.canvas.times.recent()?;
        let [geometry, fill] = [times.geometry, times.fill()].map(significant);
        Some(format!("geometry {geometry} ms, fill {fill} ms"))
    }

    /// Shows a message, and writes it to standard error.
    pub(super) fn tell(&mut self, text: String) {
        say(&text);
        self.show(text, false, 4);
    }

    /// The same for an error, which stays long enough to be read twice.
    pub(super) fn complain(&mut self, error: &anyhow::Error) {
        say(format!("{error:#}"));
        self.show(format!("{error:#}"), true, 12);
    }

    pub(super) fn show(&mut self, text: String, is_error: bool, seconds: u64) {
        let until = Instant::now() + Duration::from_secs(seconds);
        self.notice = Some(Notice { text, is_error, until });
    }

    pub(super) fn shows_fire(&self) -> bool {
        self.scene().kind() == Some(BuiltIn::Fire) || self.campfire.is_some()
    }

    fn is_comparing(&self) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| comparison.progress().is_some())
    }

    fn is_animated(&self) -> bool {
        (self.shows_fire() || self.options.moving) && !self.paused && !self.is_comparing()
    }

    fn is_plotting(&self) -> bool {
        self.visible.panel && self.visible.plot && !self.is_comparing()
    }

    /// Whether another frame is needed even if the user does nothing.
    pub(super) fn is_busy(&self) -> bool {
        let is_working =
            self.loading.is_some() || self.scenes.current().is_restyling() || self.is_comparing();
        let is_changing = self.shot != Some(self.shot_at(self.canvas.size(), Pace::Interactive))
            || self.is_animated()
            || self.controller.is_moving();
        is_working || is_changing || self.settles_at.is_some() || self.is_plotting()
    }

    /// The present frame, for a picture of `size` pixels.
    pub(super) fn shot_at(&self, size: [u32; 2], pace: Pace) -> Shot {
        let scene = self.scene();
        let mut shot = Shot::new(scene, &self.controller.camera(scene.bounds(), size), size);
        shot.frame.pace = pace;
        if self.options.moving {
            shot.frame.number = (self.flame.time.abs() * WAVE_RATE) as usize;
        }
        Shot {
            background: self.launch.background,
            wireframe: self.wireframe,
            flame: self.flame,
            ..shot
        }
    }

    /// Moves everything on to the present, and draws the scene offscreen.
    pub(super) fn frame(&mut self, layout: Layout) -> Result<()> {
        let (size, now) = (layout.scene_size(), Instant::now());
        self.layout = layout;
        self.canvas.resize(size)?;
        self.receive()?;
        self.restyle(Duration::ZERO);
        let seconds = self.clock.map_or(0.0, |last| (now - last).as_secs_f64());
        if self.is_animated() {
            self.flame.time += seconds;
        }
        self.controller.advance(seconds as f32, self.scenes.current().scene.bounds(), size);
        self.draw(self.shot_at(size, Pace::Interactive), now)?;
        let advanced = self.comparison.as_mut().map(|live| live.advance(&mut self.canvas.renderer));
        if let Some(Err(error)) = advanced {
            self.comparison = None;
            self.complain(&anyhow::anyhow!("The comparison failed: {error}"));
        }
        self.clock = self.is_busy().then_some(now);
        Ok(())
    }

    fn draw(&mut self, mut shot: Shot, now: Instant) -> Result<()> {
        let is_new = self.shot.replace(shot) != Some(shot);
        if is_new {
            self.settles_at = Some(now + SETTLING);
        }
        let (scene, campfire) = (&*self.scenes.current().scene, self.campfire.as_ref());
        if self.settles_at.is_some() || self.is_plotting() {
            self.canvas.draw_timed(Subject { scene, shot: &shot, campfire }, is_new)?;
        }
        let has_times = self.canvas.times.recent().is_some();
        if self.settles_at.take_if(|&mut moment| now >= moment && has_times).is_some() {
            // `lod` may finish its detail, unless it has found this view to be over its budget.
            if self.canvas.pixel_error().is_none_or(|error| error <= self.options.pixel_error) {
                shot.frame.pace = Pace::Complete;
            }
            self.canvas.draw_untimed(Subject { scene, shot: &shot, campfire }, self.smooth)?;
            // Its calls depend on the view.
            if self.canvas.mode().is_some_and(|mode| !mode.is_exact()) {
                self.canvas.trace(Subject { scene, shot: &shot, campfire })?;
            }
        } else if self.smooth
            && self.settles_at.is_some()
            && !self.canvas.gl().driver().is_software()
        {
            // A GPU has the time to smooth a moving picture too.
            self.canvas.draw_untimed(Subject { scene, shot: &shot, campfire }, true)?;
        }
        Ok(())
    }
}
