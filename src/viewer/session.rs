//! What the window is showing, and how that moves on from frame to frame.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{
    Launch,
    canvas::Canvas,
    choices,
    comparison::LiveComparison,
    controller::CameraController,
    layout::{Layout, Visible},
    lesson::Lesson,
    loader::Loader,
    pacing::Pacing,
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
    pub(super) pacing: Pacing,
    /// Whether the user is dragging a slider.
    pub(super) is_sliding: bool,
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
            pacing: Pacing::default(),
            is_sliding: false,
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
        // A slow scene would make the slider jerk, so it follows when that is let go.
        if !(self.is_sliding && self.is_slow()) {
            self.restyle(Duration::ZERO);
        }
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
}
