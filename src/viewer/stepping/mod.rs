//! A walk through what a mode sends, one face at a time.

mod frame_order;
mod framing;
mod sequence;
mod stepper;
#[cfg(test)]
mod tests;

use anyhow::{Result, bail};
use frame_order::FrameOrder;
pub(super) use framing::project;
pub(super) use sequence::{Element, Sequence};
pub(super) use stepper::Stepper;

use super::session::Session;
use crate::{camera::Preset, draw::Options, text::grouped};

/// Triangles in the largest scene that can be stepped through.
pub(super) const MAX_TRIANGLES: usize = 2_500_000;
/// Vertices in a mesh that is small enough to show whole, with every one numbered.
pub(super) const SMALL_MESH: usize = 100;

impl Session {
    /// Moves to another face, starting from either end. Walking off an end stops the stepping.
    pub(super) fn step(&mut self, step: isize, skip: bool) -> Result<()> {
        match self.stepper.take() {
            None => self.start_stepping(if step > 0 { 0 } else { usize::MAX })?,
            Some(stepper) if skip => self.stepper = stepper.skipped(step),
            Some(stepper) => self.stepper = stepper.stepped(step),
        }
        self.bring_face_into_view();
        Ok(())
    }

    /// After a switch, goes on from the face with the same number in what is now sent.
    pub(super) fn follow_mode(&mut self) {
        self.stepper = self.stepper.take().and_then(|old| self.stepper_at(old.number));
        self.bring_face_into_view();
    }

    /// Returns whether there was any stepping to stop.
    pub(super) fn stop_stepping(&mut self) -> bool {
        let was_stepping = self.stepper.take().is_some();
        self.bring_face_into_view();
        was_stepping
    }

    fn stepper_at(&self, number: usize) -> Option<Stepper> {
        let mode = self.canvas.mode().filter(|mode| mode.is_exact() && !self.options.moving)?;
        Stepper::new(FrameOrder::new(self.canvas.gl(), mode, self.scene(), &self.options), number)
    }

    fn start_stepping(&mut self, number: usize) -> Result<()> {
        if self.triangles() > MAX_TRIANGLES {
            bail!("Stepping is for scenes of up to {} triangles.", grouped(MAX_TRIANGLES));
        } else if let Some(mode) = self.canvas.mode().filter(|mode| !mode.is_exact()) {
            bail!(
                "{mode} picks other triangles for each view. Choose another mode to step through."
            );
        } else if self.options.moving {
            self.choose_options(Options { moving: false, ..self.options })?;
        }
        self.stepper = self.stepper_at(number);
        // A small terrain is easiest to follow from where no hill hides a face.
        let (scene, size) = (&self.scenes.current().scene, self.canvas.size());
        if scene.as_terrain().is_some()
            && scene.sizes().vertices <= SMALL_MESH
            && self.controller.is_at(Preset::Overview)
        {
            let whole = framing::whole(scene, size, self.layout.covered_by_steps());
            self.controller.show(whole, scene.bounds(), size);
        }
        Ok(())
    }

    /// With no face, puts the camera back where the user had it.
    fn bring_face_into_view(&mut self) {
        let (scene, size) = (&self.scenes.current().scene, self.canvas.size());
        let Some(stepper) = &self.stepper else {
            return self.controller.restore(scene.bounds(), size);
        };
        let camera = self.controller.destination(scene.bounds(), size);
        let view = camera.view(scene.bounds(), size);
        let position = |&vertex| stepper.position(vertex, scene, &view, &self.flame);
        let corners: Vec<_> = stepper.wound_corners().iter().map(position).collect();
        if let Some(better) =
            framing::showing(&corners, camera, scene, size, self.layout.covered_by_steps())
        {
            self.controller.show(better, scene.bounds(), size);
        }
    }
}
