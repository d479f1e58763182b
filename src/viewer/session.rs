//! What the window is showing, and what each action does to it.

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, anyhow};
use strum::VariantArray;

use super::{
    Launch, canvas::Canvas, contest::Contest, history::History, keys::Action, loader::Loader,
    pilot::Pilot, shelf::Shelf, stepper::Stepper,
};
use crate::{
    bench::{Comparison, Questions, sampler::Schedule},
    camera::Preset,
    draw::{Mode, Pace},
    files,
    gl::Gl,
    heightmap::{Encoding, LoadOptions},
    render::Shot,
    scene::{
        Look, Origin, Scene,
        fire::{Campfire, Flame},
    },
    text::{grouped, say, significant},
};

/// A message over the scene.
pub(super) struct Notice {
    pub(super) text: String,
    pub(super) is_error: bool,
    pub(super) since: Instant,
}

pub(super) struct Session {
    launch: Launch,
    pub(super) canvas: Canvas,
    pub(super) shelf: Shelf,
    pub(super) pilot: Pilot,
    /// The mode that the user last chose. A scene that it does not suit gets another.
    chosen: Option<Mode>,
    pub(super) wireframe: bool,
    pub(super) flame: Flame,
    pub(super) paused: bool,
    pub(super) campfire: Option<Campfire>,
    pub(super) encoding: Option<Encoding>,
    pub(super) loading: Option<Loader>,
    /// Whether the scene from the command line has arrived.
    started: bool,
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

    /// Does what was asked, or shows why not.
    pub(super) fn apply(&mut self, action: Action) {
        if let Err(error) = self.perform(action) {
            self.tell(format!("{error:#}"), true);
        }
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let look = self.shelf.look();
        match action {
            Action::Quit => self.wants_to_quit = true,
            Action::Panel => self.shows_panel ^= true,
            Action::Help => self.shows_help ^= true,
            Action::Back => {
                self.wants_to_quit = !(std::mem::take(&mut self.shows_help)
                    || self.contest.take().is_some()
                    || self.stepper.take().is_some());
            }
            _ if !self.started => {}
            Action::Mode(mode) => self.choose(mode)?,
            Action::NextMode => {
                let after_current = Mode::ALL
                    .iter()
                    .cycle()
                    .skip(self.canvas.mode().map_or(0, |mode| mode as usize + 1));
                let next = after_current
                    .take(Mode::ALL.len())
                    .find(|&&mode| self.obstacle(mode).is_none());
                next.map_or(Ok(()), |&mode| self.choose(mode))?;
            }
            Action::NextScene => {
                self.shelf.next();
                self.enter_scene()?;
            }
            Action::Wireframe => self.wireframe ^= true,
            Action::NextShading => self.restyle(Look { shading: next(look.shading), ..look }),
            Action::Exaggerate(factor) => {
                let scale =
                    self.scene().stage().ground.as_ref().map(|land| land.height_scale() * factor);
                self.restyle(Look { height_scale: scale.map(|scale| scale.min(1e9)), ..look });
            }
            Action::NextCamera => self.pilot = Pilot::new(next::<Preset>(self.pilot.preset)),
            Action::Orbit => self.pilot.flying = false,
            Action::Reset => {
                self.pilot = Pilot::new(self.launch.camera);
                self.flame = Flame { time: self.flame.time, ..self.launch.flame };
                self.restyle(self.shelf.first_look());
            }
            Action::Campfire => self.toggle_campfire()?,
            Action::Pause => self.paused ^= true,
            Action::Nudge([height, width, wind]) => {
                let within = |value: f32, range: std::ops::RangeInclusive<f32>| {
                    value.clamp(*range.start(), *range.end())
                };
                self.flame.height = within(self.flame.height + height, Flame::SIZES);
                self.flame.width = within(self.flame.width + width, Flame::SIZES);
                self.flame.wind = within(self.flame.wind + wind, Flame::WINDS);
            }
            Action::Compare => self.compare()?,
            Action::Step(_) if self.scene().forms().triangles > Stepper::MAX_TRIANGLES => {
                return Err(anyhow!(
                    "Stepping is for meshes of up to {} triangles.",
                    grouped(Stepper::MAX_TRIANGLES)
                ));
            }
            Action::Step(faces) => {
                self.stepper = Stepper::step(self.stepper, faces, self.scene().mesh())
            }
            Action::Screenshot => self.screenshot()?,
        }
        Ok(())
    }

    fn tell(&mut self, text: String, is_error: bool) {
        say(&text);
        self.notice = Some(Notice { text, is_error, since: Instant::now() });
    }

    fn choose(&mut self, mode: Mode) -> Result<()> {
        if let Some(reason) = self.obstacle(mode) {
            return Err(anyhow!("{mode} is unsupported: {reason}"));
        }
        let previous = self.canvas.mode();
        let prepared = self.prepare(mode);
        match (&prepared, previous) {
            (Err(_), Some(previous)) => self.prepare(previous)?,
            _ => self.chosen = Some(mode),
        }
        prepared
    }

    fn prepare(&mut self, mode: Mode) -> Result<()> {
        self.shot = None;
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
    fn enter_scene(&mut self) -> Result<()> {
        (self.stepper, self.contest, self.campfire, self.canvas.history) =
            (None, None, None, History::default());
        self.pilot = Pilot::new(self.launch.camera);
        let is_huge = self.scene().forms().triangles > self.canvas.comfortable_triangles();
        let insisted = self.chosen.filter(|_| !self.started);
        if let Some(reason) = insisted
            .and_then(|mode| Some(format!("{mode} is unsupported: {}", self.obstacle(mode)?)))
        {
            self.tell(reason, true);
        }
        let preferences =
            [insisted, is_huge.then_some(Mode::Lod), self.chosen, Some(Mode::Vbo), Some(Mode::Lod)];
        let mode = preferences.into_iter().flatten().find(|&mode| self.obstacle(mode).is_none());
        self.prepare(mode.unwrap_or(Mode::Vbo))
    }

    fn toggle_campfire(&mut self) -> Result<()> {
        let view = self.next_shot().frame.view;
        let land = self
            .shelf
            .scene()
            .stage()
            .ground
            .as_ref()
            .context("A campfire needs a terrain to stand on.")?;
        self.campfire = self.campfire.is_none().then(|| Campfire::in_view(land, &view));
        self.shot = None;
        Ok(())
    }

    fn compare(&mut self) -> Result<()> {
        // Past this a single frame of the slower modes would freeze the window.
        let limit = 5 * self.canvas.comfortable_triangles();
        if self.scene().forms().triangles > limit {
            return Err(anyhow!(
                "The window compares up to {} triangles; use `vertexlab bench` for this.",
                grouped(limit)
            ));
        }
        self.contest = None;
        let (gl, scene, mut shot) = (self.canvas.gl(), self.shelf.scene(), self.next_shot());
        // Drivers draw the edges of strips and of quads by other rules, so wireframes differ.
        (shot.wireframe, shot.frame.pace) = (false, Pace::Complete);
        let contenders = Questions::default().contenders(gl.driver(), scene, self.launch.options);
        let camera = self.pilot.camera(scene.stage(), self.canvas.size());
        self.contest = Some(Contest::new(Comparison::new(
            gl,
            scene.clone(),
            camera,
            shot,
            contenders,
            Schedule::default(),
        )?));
        Ok(())
    }

    fn screenshot(&mut self) -> Result<()> {
        // It is drawn afresh: as wide as the whole window, and with no detail left for later.
        let [width, height] = self.canvas.size();
        self.canvas.resize([width + std::mem::take(&mut self.inset), height])?;
        self.shot = None;
        let mut shot = self.next_shot();
        shot.frame.pace = Pace::Complete;
        self.canvas.draw(self.shelf.scene(), &shot, self.campfire.as_ref())?;
        let saved = files::write_numbered(
            Path::new("."),
            "vertexlab",
            "png",
            &self.canvas.target.picture().png(),
        );
        let path = saved.context("cannot save a screenshot in the current folder")?;
        self.tell(format!("Saved {}", path.display()), false);
        Ok(())
    }

    fn next_shot(&self) -> Shot {
        let (scene, size) = (self.scene(), self.canvas.size());
        let mut shot = Shot::new(scene, &self.pilot.camera(scene.stage(), size), size);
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
        self.pilot.advance(seconds as f32, self.shelf.scene().stage(), size);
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

fn next<T: VariantArray + PartialEq + Copy>(current: T) -> T {
    let position = T::VARIANTS.iter().position(|&variant| variant == current).unwrap_or(0);
    T::VARIANTS[(position + 1) % T::VARIANTS.len()]
}
