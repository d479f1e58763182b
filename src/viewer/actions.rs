//! What each action does to the session.

use std::{ops::RangeInclusive, path::Path};

use anyhow::{Context, Result, anyhow};
use strum::VariantArray;

use super::{contest::Contest, keys::Action, pilot::Pilot, session::Session, stepper::Stepper};
use crate::{
    bench::{Comparison, Questions, sampler::Schedule},
    camera::Preset,
    draw::{Mode, Pace},
    files,
    scene::{
        Look,
        fire::{Campfire, Flame},
    },
    text::grouped,
};

impl Session {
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
                    self.scene().bounds().ground.as_ref().map(|land| land.height_scale() * factor);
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
                let within = |value: f32, range: RangeInclusive<f32>| {
                    value.clamp(*range.start(), *range.end())
                };
                self.flame.height = within(self.flame.height + height, Flame::SIZES);
                self.flame.width = within(self.flame.width + width, Flame::SIZES);
                self.flame.wind = within(self.flame.wind + wind, Flame::WINDS);
            }
            Action::Compare => self.compare()?,
            Action::Step(_) if self.scene().sizes().triangles > Stepper::MAX_TRIANGLES => {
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

    fn choose(&mut self, mode: Mode) -> Result<()> {
        self.require(mode)?;
        let triangles = self.scene().sizes().triangles;
        let is_slow =
            mode.is_exact() && triangles > 10 * self.canvas.gl().driver().comfortable_triangles();
        if is_slow && self.warned_of.replace(mode) != Some(mode) {
            let warning = format!("{mode} draws all {} triangles", grouped(triangles));
            return Err(anyhow!("{warning}, and may freeze the window. Press again to go on."));
        }
        let previous = self.canvas.mode();
        let prepared = self.prepare(mode);
        match (&prepared, previous) {
            (Err(_), Some(previous)) => self.prepare(previous)?,
            _ => self.chosen = Some(mode),
        }
        prepared
    }

    fn toggle_campfire(&mut self) -> Result<()> {
        let view = self.next_shot().frame.view;
        let land = self
            .shelf
            .scene()
            .bounds()
            .ground
            .as_ref()
            .context("A campfire needs a terrain to stand on.")?;
        self.campfire = self.campfire.is_none().then(|| Campfire::in_view(land, &view));
        self.shot = None;
        Ok(())
    }

    fn compare(&mut self) -> Result<()> {
        // Past this a single frame of the slower modes would freeze the window.
        let limit = 2 * self.canvas.gl().driver().comfortable_triangles();
        if self.scene().sizes().triangles > limit {
            return Err(anyhow!(
                "The window compares up to {} triangles; use `vertexlab bench` for this.",
                grouped(limit)
            ));
        }
        self.contest = None;
        let (gl, scene, mut shot) = (self.canvas.gl(), self.shelf.scene(), self.next_shot());
        // Drivers draw the edges of strips and of quads by other rules, so wireframes differ.
        (shot.wireframe, shot.frame.pace) = (false, Pace::Complete);
        let variants = Questions::default().variants(gl.driver(), scene, self.launch.options);
        let camera = self.pilot.camera(scene.bounds(), self.canvas.size());
        self.contest = Some(Contest::new(Comparison::new(
            gl,
            scene.clone(),
            camera,
            shot,
            variants,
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
}

fn next<T: VariantArray + PartialEq + Copy>(current: T) -> T {
    let position = T::VARIANTS.iter().position(|&variant| variant == current).unwrap_or(0);
    T::VARIANTS[(position + 1) % T::VARIANTS.len()]
}
