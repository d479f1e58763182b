//! Switching to another mode, other options, another look or another scene.

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, anyhow, bail};

use super::{
    choices, controller::CameraController, keys::Action, lesson::Lesson, loader::Loader,
    scenes::Entry, session::Session,
};
use crate::{
    camera::Viewpoint,
    draw::{Mode, Options},
    heightmap::LoadOptions,
    scene::{Content, Look, Origin},
    text::grouped,
};

/// A mode that draws this many times the comfortable number of triangles may freeze the window.
const FREEZING: usize = 10;

impl Session {
    /// Fails with what to tell the user if a mode cannot draw the current scene that way.
    pub(super) fn check(&self, mode: Mode, options: &Options) -> Result<()> {
        let checked = mode.check(self.canvas.gl(), self.scene(), options);
        checked.with_context(|| format!("{mode} is unsupported"))
    }

    pub(super) fn supports(&self, mode: Mode) -> bool {
        self.check(mode, &self.options).is_ok()
    }

    /// Whether the scene has over so many times the triangles that the driver draws in comfort.
    pub(super) fn is_heavier_than(&self, times: usize) -> bool {
        self.triangles() > times * self.canvas.gl().driver().comfortable_triangles()
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) -> Result<()> {
        self.check(mode, &self.options)?;
        let is_slow = mode.is_exact() && self.is_heavier_than(FREEZING);
        if is_slow && self.warned_of.replace(mode) != Some(mode) {
            let triangles = grouped(self.triangles());
            bail!(
                "{mode} draws all {triangles} triangles, and may freeze the window. Press again to go on."
            );
        }
        self.switch_to(mode, self.options)?;
        self.chosen = Some(mode);
        Ok(())
    }

    pub(super) fn choose_options(&mut self, options: Options) -> Result<()> {
        let Some(mode) = self.canvas.mode() else { return Ok(()) };
        self.check(mode, &options)?;
        self.switch_to(mode, options)?;
        self.canvas.times.forget_modes();
        Ok(())
    }

    /// Takes the first choice that works. If none does, it tells why the first did not.
    pub(super) fn choose_first(&mut self, choices: impl Iterator<Item = Options>) -> Result<()> {
        let mut first_error = None;
        for options in choices {
            let Err(error) = self.choose_options(options) else { return Ok(()) };
            first_error.get_or_insert(error);
        }
        first_error.map_or(Ok(()), Err)
    }

    /// If the driver refuses, it goes back to what was drawing before.
    fn switch_to(&mut self, mode: Mode, options: Options) -> Result<()> {
        let previous = self.canvas.mode();
        self.canvas.times.mark_change();
        let prepared = self.prepare(mode, options);
        if let (Err(_), Some(previous)) = (&prepared, previous) {
            self.prepare(previous, self.options)?;
        }
        prepared
    }

    fn prepare(&mut self, mode: Mode, options: Options) -> Result<()> {
        (self.shot, self.warned_of) = (None, None);
        let scene = self.scenes.current().scene.clone();
        self.canvas
            .prepare(mode, &scene, &options)
            .with_context(|| format!("{mode} is unsupported"))?;
        self.options = options;
        self.lesson = Some(Lesson::new(&mut self.canvas, mode, &scene, &options)?);
        self.follow_mode();
        Ok(())
    }

    /// Takes the scene in its new look, if that is ready within `patience`.
    pub(super) fn restyle(&mut self, patience: Duration) {
        let Some(mode) = self.canvas.mode() else { return };
        if self.scenes.current_mut().restyle(mode.is_exact(), patience)
            && let Err(error) = self.prepare(mode, self.options)
        {
            self.complain(&error);
        }
    }

    /// Waits until the scene has the look that the controls show.
    pub(super) fn finish_restyling(&mut self) {
        while self.canvas.mode().is_some() && self.scenes.current().is_restyling() {
            self.restyle(Duration::MAX);
        }
    }

    /// Starts to open a dropped file. The scene stays until it is ready.
    pub(super) fn open(&mut self, path: PathBuf) {
        let options = LoadOptions { encoding: self.encoding, ..Default::default() };
        // How steep one map was made says nothing about the next.
        let exaggeration = self.launch.look.exaggeration;
        let look = Look { height_scale: None, exaggeration, ..self.scenes.current().look };
        self.loading = Some(Loader::start(Origin::File(path, options), look));
    }

    /// The current scene a size heavier or lighter, counting from one that is still being made.
    pub(super) fn resized(&self, step: isize) -> Option<Origin> {
        let pending = self.loading.as_ref().filter(|loader| loader.is_resize);
        let origin = pending.map_or(&self.scenes.current().origin, |loader| &loader.origin);
        // A crowd has no `lod` to fall back on, so it stops short of freezing the window.
        let most_objects = self.canvas.gl().driver().comfortable_triangles() / 4;
        choices::resized(origin, step, most_objects)
    }

    pub(super) fn resize_scene(&mut self, step: isize) -> Result<()> {
        let origin = self.resized(step).ok_or_else(|| match self.resized(-step) {
            Some(_) => {
                anyhow!("The scene is as {} as it gets.", if step > 0 { "heavy" } else { "light" })
            }
            None => {
                anyhow!("Only the built-in terrain and the crowd can be made heavier or lighter.")
            }
        })?;
        self.loading =
            Some(Loader { is_resize: true, ..Loader::start(origin, self.scenes.current().look) });
        Ok(())
    }

    pub(super) fn next_scene(&mut self, step: isize) -> Result<()> {
        self.loading.take_if(|loader| loader.is_resize);
        self.scenes.advance(step);
        self.enter_scene(None)
    }

    /// Takes a scene that has finished loading. Only a failure of the very first one is fatal.
    pub(super) fn receive(&mut self) -> Result<()> {
        let outcome = self.loading.as_mut().and_then(|loader| loader.job.take(Duration::ZERO));
        let Some((outcome, loader)) =
            outcome.and_then(|outcome| Some((outcome, self.loading.take()?)))
        else {
            return Ok(());
        };
        match outcome.and_then(|content| self.accept(content, loader)) {
            Err(error) if self.started => self.complain(&error),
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

    fn accept(&mut self, content: Content, loader: Loader) -> Result<()> {
        let Content { scene, assumptions, .. } = content;
        if scene.as_terrain().is_none() {
            let fits = Mode::Vbo.check(self.canvas.gl(), &scene, &self.launch.options);
            fits.context("the scene does not fit")?;
        }
        let mut entry = Entry::new(scene, loader.origin, loader.look);
        self.stop_stepping();
        let viewpoint = loader.is_resize.then(|| {
            let old = self.scenes.current();
            (entry.look, entry.first_look) = (old.look, old.first_look);
            let viewpoint = self.controller.viewpoint(old.scene.bounds(), self.canvas.size());
            Viewpoint { target: None, ..viewpoint }
        });
        self.scenes.put(entry);
        self.notice = None;
        if !assumptions.is_empty() {
            self.show(format!("Assumed: {}", assumptions.join("\nAssumed: ")), false, 12);
        }
        self.enter_scene(viewpoint)
    }

    /// Where the camera starts. A target is a point in the command line's scene only.
    pub(super) fn first_viewpoint(&self) -> Viewpoint {
        let is_first = self.scenes.current().origin.to_string() == self.launch.origin.to_string();
        Viewpoint {
            target: self.launch.viewpoint.target.filter(|_| is_first),
            ..self.launch.viewpoint
        }
    }

    /// Keeps the chosen mode and options if they suit the scene. Only the command line can insist
    /// on drawing every triangle of a huge map from the start.
    ///
    /// `resized_from` is the viewpoint in the same scene at its last size.
    fn enter_scene(&mut self, resized_from: Option<Viewpoint>) -> Result<()> {
        (self.stepper, self.comparison, self.campfire) = (None, None, None);
        self.controller = CameraController::new(resized_from.unwrap_or(self.first_viewpoint()));
        if resized_from.is_none() {
            self.canvas.times = Default::default();
        }
        self.canvas.times.mark_change();
        self.canvas.times.forget_modes();

        let insisted = self.chosen.filter(|_| !self.started);
        if let Some(Err(refusal)) = insisted.map(|mode| self.check(mode, &self.options)) {
            self.complain(&refusal);
        }
        // Whoever makes a scene heavier wants to see the mode slow down.
        let is_huge = self.is_heavier_than(if resized_from.is_some() { FREEZING } else { 1 });
        let modes =
            [insisted, is_huge.then_some(Mode::Lod), self.chosen, Some(Mode::Vbo), Some(Mode::Lod)];
        let candidates = modes
            .into_iter()
            .flatten()
            .flat_map(|mode| [(mode, self.options), (mode, self.launch.options)]);
        let suitable =
            candidates.into_iter().find(|(mode, options)| self.check(*mode, options).is_ok());
        let (mode, options) = suitable.unwrap_or((Mode::Vbo, self.launch.options));
        self.prepare(mode, options)
    }
}
