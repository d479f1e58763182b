//! What each action does to the session.

use std::{io::Write, mem::take, ops::RangeInclusive, path::Path};

use anyhow::{Context, Result, bail};

use super::{
    canvas::Subject,
    choices::{Choices, next},
    comparison::LiveComparison,
    controller::CameraController,
    keys::Action,
    render_options,
    session::Session,
};
use crate::{
    bench::{Comparison, Questions, sampler::Schedule},
    draw::{Mode, Pace},
    files,
    gl::RenderState,
    picture,
    render::Shot,
    scene::fire::{Campfire, Flame},
    text::grouped,
};

const EXAGGERATIONS: RangeInclusive<f32> = 0.001..=1e4;

impl Session {
    /// Does what was asked, or shows why not.
    pub(super) fn apply(&mut self, action: Action) {
        if let Err(error) = self.perform(action) {
            self.complain(&error);
        }
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let within =
            |value: f32, range: RangeInclusive<f32>| value.clamp(*range.start(), *range.end());
        let look = &mut self.scenes.current_mut().look;
        match action {
            Action::Quit => self.wants_to_quit = true,
            Action::Panel => self.visible.panel ^= true,
            Action::Plot => self.visible.plot ^= true,
            Action::Code => self.visible.code ^= true,
            Action::Help => self.visible.help ^= true,
            Action::ScalePanel(steps) => self.visible.rescale(steps),
            Action::FullScreen => self.is_full_screen ^= true,
            Action::Back => {
                self.wants_to_quit = !(take(&mut self.visible.help)
                    || self.comparison.take().is_some()
                    || self.stop_stepping()
                    || take(&mut self.is_full_screen));
            }
            _ if !self.started => {}
            Action::Mode(mode) => self.choose_mode(mode)?,
            Action::NextMode => {
                let current = self.canvas.mode().map_or(0, |mode| mode as usize + 1);
                let mut following = Mode::ALL.iter().cycle().skip(current).take(Mode::ALL.len());
                let next = following.find(|&&mode| self.supports(mode));
                next.map_or(Ok(()), |&mode| self.choose_mode(mode))?;
            }
            Action::NextScene(step) => self.next_scene(step)?,
            Action::Heavier(step) => self.resize_scene(step)?,
            Action::NextBatch(step) => {
                let batches = Choices::batches(self.options, self.launch.options.batch);
                self.choose_first(batches.following(step))?;
            }
            Action::NextLayout(step) => {
                let layouts = Choices::layouts(self.options, self.scene());
                self.choose_first(
                    layouts.context("These vertices have only one layout.")?.following(step),
                )?;
            }
            Action::NextUpload(step) => {
                self.choose_first(Choices::uploads(self.options).following(step))?
            }
            Action::SetOptions(options) => self.choose_options(options)?,
            Action::Compare => self.compare()?,
            Action::Step(step) => self.step(step, false)?,
            Action::Skip(step) => self.step(step, true)?,
            Action::Wireframe => {
                // It fails on a profile that has none.
                self.canvas
                    .gl()
                    .set_state(RenderState { wireframe: true, ..RenderState::default() })?;
                self.canvas.gl().set_state(RenderState::default())?;
                self.wireframe ^= true;
                self.canvas.times.mark_change();
                self.canvas.times.forget_modes();
            }
            Action::Smooth => (self.smooth, self.shot) = (!self.smooth, None),
            Action::NextShading => look.shading = next(look.shading),
            Action::Exaggerate(factor) => {
                look.exaggeration = within(look.exaggeration * factor, EXAGGERATIONS)
            }
            Action::NextCamera => {
                self.controller = CameraController::new(next(self.controller.start.preset).into())
            }
            Action::Orbit => self.controller.flying = false,
            Action::Reset => self.reset()?,
            Action::Campfire => self.toggle_campfire()?,
            Action::Pause => self.paused ^= true,
            Action::AdjustFlame([height, width, wind]) => {
                self.flame.height = within(self.flame.height + height, Flame::SIZES);
                self.flame.width = within(self.flame.width + width, Flame::SIZES);
                self.flame.wind = within(self.flame.wind + wind, Flame::WINDS);
            }
            Action::Screenshot => self.screenshot()?,
            Action::PrintView => {
                self.finish_restyling();
                let options = render_options::of(self);
                writeln!(std::io::stdout(), "{options}").context("cannot print the options")?;
                self.show(format!("Printed the options for this view:\n{options}"), false, 12);
            }
        }
        Ok(())
    }

    fn reset(&mut self) -> Result<()> {
        self.controller = CameraController::new(self.first_viewpoint());
        self.flame = Flame { time: self.flame.time, ..self.launch.flame };
        let entry = self.scenes.current_mut();
        entry.look = entry.first_look;
        if self.options == self.launch.options {
            Ok(())
        } else {
            self.choose_options(self.launch.options)
        }
    }

    fn toggle_campfire(&mut self) -> Result<()> {
        let view = self.shot_at(self.canvas.size(), Pace::Complete).frame.view;
        let land = self.scene().bounds().ground.as_ref();
        let campfire =
            Campfire::in_view(land.context("A campfire needs a terrain to stand on.")?, &view);
        (self.campfire, self.shot) = (self.campfire.is_none().then_some(campfire), None);
        Ok(())
    }

    fn compare(&mut self) -> Result<()> {
        // Past this a single frame of the slower modes would freeze the window.
        if self.is_heavier_than(2) {
            let limit = grouped(2 * self.canvas.gl().driver().comfortable_triangles());
            bail!("The window compares up to {limit} triangles; use `vertexlab bench` for this.");
        }
        self.comparison = None;
        self.finish_restyling();
        let (gl, scene, size) =
            (self.canvas.gl(), &self.scenes.current().scene, self.canvas.size());
        // Drivers draw the edges of strips and of quads by other rules, so wireframes differ.
        let shot = Shot { wireframe: false, ..self.shot_at(size, Pace::Complete) };
        let questions = Questions {
            layouts: self.options.layout.into_iter().collect(),
            uploads: self.options.moving.then_some(self.options.upload).into_iter().collect(),
            ..Questions::default()
        };
        let variants = questions.variants(gl.driver(), scene, self.options);
        let camera = self.controller.camera(scene.bounds(), size);
        let comparison =
            Comparison::new(gl, scene.clone(), camera, shot, variants, Schedule::default())?;
        self.comparison = Some(LiveComparison::new(comparison));
        Ok(())
    }

    /// It is drawn afresh: as large as the whole window, and with no detail left for later.
    fn screenshot(&mut self) -> Result<()> {
        self.finish_restyling();
        picture::check_read_back(self.canvas.gl()).context("cannot take a screenshot")?;
        let shot = &self.shot_at(self.layout.window, Pace::Complete);
        let (scene, campfire) = (&*self.scenes.current().scene, self.campfire.as_ref());
        let picture = self.canvas.draw_aside(Subject { scene, shot, campfire })?.picture();
        let saved = files::write_numbered(Path::new("."), "vertexlab", "png", &picture.png());
        let path = saved.context("cannot save a screenshot in the current folder")?;
        self.tell(format!("Saved {}", path.display()));
        Ok(())
    }
}
