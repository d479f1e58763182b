//! What the window is showing, and how that moves on from frame to frame.

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result, anyhow};

use super::{
    Launch, canvas::Canvas, contest::Contest, history::History, keys::Action, loader::Loader,
    pilot::Pilot, shelf::Shelf, stepper::Stepper,
};
use crate::{
    draw::{Mode, Pace},
    gl::Gl,
    heightmap::{Encoding, LoadOptions},
    render::Shot,
    scene::{
        Look, Origin, Scene,
        fire::{Campfire, Flame},
    },
    text::{say, significant},
};

/// A message over the scene.
pub(super) struct Notice {
    pub(super) text: String,
    pub(super) is_error: bool,
    pub(super) since: Instant,
}

pub(super) struct Session {
    pub(super) launch: Launch,
    pub(super) canvas: Canvas,
    pub(super) shelf: Shelf,
    pub(super) pilot: Pilot,
    /// The mode that the user last chose. A scene that it does not suit gets another.
    pub(super) chosen: Option<Mode>,
    /// The slow mode that a second press will switch to.
    pub(super) warned_of: Option<Mode>,
    pub(super) wireframe: bool,
    pub(super) flame: Flame,
    pub(super) paused: bool,
    pub(super) campfire: Option<Campfire>,
    pub(super) encoding: Option<Encoding>,
    pub(super) loading: Option<Loader>,
    /// Whether the scene from the command line has arrived.
    pub(super) started: bool,
    pub(super) contest: Option<Contest>,
    pub(super) stepper: Option<Stepper>,
    pub(super) notice: Option<Notice>,
    pub(super) shows_panel: bool,
    pub(super) shows_help: bool,
    pub(super) wants_to_quit: bool,
    /// The last frame that was drawn.
    pub(super) shot: Option<Shot>,
    /// Pixels at the window's left that the scene leaves to the panel.
    pub(super) inset: u32,
    clock: Instant,
}

impl Session {
    pub(super) fn new(gl: &Gl, size: [u32; 2], mut launch: Launch, loader: Loader) -> Result<Self> {
        Ok(Self {
            canvas: Canvas::new(gl, size, std::mem::take(&mut launch.textures))?,
            shelf: Shelf::new(launch.look),
            pilot: Pilot::new(launch.camera),
            chosen: launch.mode,
            warned_of: None,
            wireframe: launch.wireframe,
            flame: launch.flame,
            paused: launch.paused,
            campfire: None,
            encoding: launch.encoding,
            loading: Some(loader),
            started: false,
            contest: None,
            stepper: None,
            notice: None,
            shows_panel: true,
            shows_help: false,
            wants_to_quit: false,
            shot: None,
            inset: 0,
            clock: Instant::now(),
            launch,
        })
    }

    pub(super) fn scene(&self) -> &Scene {
        self.shelf.scene()
    }

    /// Why a mode cannot draw the current scene, if it cannot.
    pub(super) fn obstacle(&self, mode: Mode) -> Option<String> {
        mode.check(self.canvas.gl(), self.scene(), &self.launch.options)
            .err()
            .map(|reason| reason.to_string())
    }

    /// Fails with what to tell the user if a mode cannot draw the current scene.
    pub(super) fn require(&self, mode: Mode) -> Result<()> {
        self.obstacle(mode).map_or(Ok(()), |reason| Err(anyhow!("{mode} is unsupported: {reason}")))
    }

    /// The title, but for the frame time.
    pub(super) fn heading(&self) -> String {
        let mut parts = vec!["vertexlab".to_owned()];
        parts.extend(
            self.canvas.mode().into_iter().flat_map(|mode| [self.shelf.title(), mode.to_string()]),
        );
        parts.extend(self.stepper.map(|stepper| stepper.describe(self.scene().mesh())));
        parts.extend(self.loading.as_ref().map(|loader| format!("loading {}", loader.origin)));
        parts.extend(
            self.contest
                .as_ref()
                .map(|contest| contest.progress().map_or("compared", |_| "comparing").into()),
        );
        parts.join(" | ")
    }

    pub(super) fn frame_time(&self) -> Option<String> {
        Some(format!("{} ms", significant(self.canvas.history.recent(self.canvas.mode()?)?)))
    }

    /// Starts to open a dropped file. The scene stays until it is ready.
    pub(super) fn open(&mut self, path: PathBuf) {
        let origin = Origin::File(path, LoadOptions { encoding: self.encoding, raw_size: None });
        let look = Look { height_scale: None, ..self.shelf.look() };
        self.loading = Some(Loader::start(origin, look));
    }

    pub(super) fn tell(&mut self, text: String, is_error: bool) {
        say(&text);
        self.notice = Some(Notice { text, is_error, since: Instant::now() });
    }

    pub(super) fn prepare(&mut self, mode: Mode) -> Result<()> {
        (self.shot, self.warned_of) = (None, None);
        self.canvas
            .prepare(mode, self.shelf.scene(), &self.launch.options)
            .with_context(|| format!("{mode} is unsupported"))
    }

    pub(super) fn restyle(&mut self, look: Look) {
        let restyled = self.canvas.mode().filter(|_| self.shelf.restyle(look));
        if let Some(Err(error)) = restyled.map(|mode| self.prepare(mode)) {
            self.tell(format!("{error:#}"), true);
        }
    }

    /// Keeps the chosen mode if it suits the scene. Only the command line can insist on drawing
    /// every triangle of a huge map from the start.
    pub(super) fn enter_scene(&mut self) -> Result<()> {
        (self.stepper, self.contest, self.campfire, self.canvas.history) =
            (None, None, None, History::default());
        self.pilot = Pilot::new(self.launch.camera);
        let is_huge =
            self.scene().sizes().triangles > self.canvas.gl().driver().comfortable_triangles();
        let insisted = self.chosen.filter(|_| !self.started);
        if let Some(Err(refusal)) = insisted.map(|mode| self.require(mode)) {
            self.tell(refusal.to_string(), true);
        }
        let preferences =
            [insisted, is_huge.then_some(Mode::Lod), self.chosen, Some(Mode::Vbo), Some(Mode::Lod)];
        let mode = preferences.into_iter().flatten().find(|&mode| self.obstacle(mode).is_none());
        self.prepare(mode.unwrap_or(Mode::Vbo))
    }

    pub(super) fn next_shot(&self) -> Shot {
        let (scene, size) = (self.scene(), self.canvas.size());
        let mut shot = Shot::new(scene, &self.pilot.camera(scene.bounds(), size), size);
        shot.frame.pace = Pace::Interactive;
        Shot {
            background: self.launch.background,
            wireframe: self.wireframe,
            flame: self.flame,
            ..shot
        }
    }

    /// Takes a scene that has finished loading. Only a failure of the very first one is fatal.
    fn receive(&mut self) -> Result<()> {
        let Some(loader) = &mut self.loading else { return Ok(()) };
        let Some(outcome) = loader.poll() else { return Ok(()) };
        let (look, file_name) = (loader.look, loader.origin.file_name());
        self.loading = None;
        let entered = outcome.map_err(|error| anyhow!(error)).and_then(|scene| {
            if scene.as_terrain().is_none() {
                Mode::Vbo
                    .check(self.canvas.gl(), &scene, &self.launch.options)
                    .context("the model does not fit")?;
            }
            self.shelf.put(scene, look, file_name);
            self.notice = None;
            self.enter_scene()
        });
        match entered {
            Err(error) if self.started => self.tell(format!("{error:#}"), true),
            Err(error) => return Err(error),
            Ok(()) if self.started => {}
            Ok(()) => {
                self.started = true;
                if self.launch.campfire {
                    self.apply(Action::Campfire);
                }
            }
        }
        Ok(())
    }

    /// Moves everything on to the present, and draws the scene offscreen, leaving out `inset`
    /// pixels of the window's width for the panel.
    pub(super) fn frame(&mut self, [width, height]: [u32; 2], inset: u32) -> Result<()> {
        let size = [width - inset, height];
        self.inset = inset;
        self.canvas.resize(size)?;
        self.receive()?;
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.clock, now)).as_secs_f64();
        let is_comparing =
            self.contest.as_ref().is_some_and(|contest| contest.progress().is_some());
        if !self.paused && !is_comparing {
            self.flame.time += seconds;
        }
        self.pilot.advance(seconds as f32, self.shelf.scene().bounds(), size);
        let shot = self.next_shot();
        // A comparison gets all the time that an unchanged picture would take.
        if self.shot.replace(shot) != Some(shot) || !is_comparing || self.frame_time().is_none() {
            self.canvas.draw(self.shelf.scene(), &shot, self.campfire.as_ref())?;
        }
        if let Some(Err(error)) =
            self.contest.as_mut().map(|contest| contest.advance(&mut self.canvas.renderer))
        {
            self.contest = None;
            self.tell(format!("The comparison failed: {error}"), true);
        }
        Ok(())
    }
}
