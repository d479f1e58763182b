//! A walk through what a mode sends, one face at a time.

use anyhow::{Result, bail};

use super::{
    framing,
    sequence::{Element, Face, Sequence},
    session::Session,
};
use crate::{
    camera::{Camera, Preset},
    draw::{Mode, Options},
    mesh::Indices,
    scene::Scene,
    text::grouped,
};

/// Triangles in the largest scene that can be stepped through.
pub(super) const MAX_TRIANGLES: usize = 2_500_000;
/// Vertices in a mesh that is small enough to show whole, with every one numbered.
pub(super) const SMALL_MESH: usize = 100;

pub(super) struct Stepper {
    pub(super) sequence: Sequence,
    /// The face's number in the whole frame, from 0.
    number: usize,
    pub(super) face: Face,
    /// How often each vertex has been named, up to and including this face.
    pub(super) uses: Vec<u32>,
    /// Such as `face 2 of 2: 2 4 5 3, reusing 2 and 3`.
    pub(super) description: String,
    /// Where the user had the camera, if stepping has moved it since.
    camera_before: Option<Option<Camera>>,
}

impl Stepper {
    /// At a face, or at the last if there are fewer. `None` if there is none.
    fn new(mode: Mode, scene: &Scene, options: &Options, number: usize) -> Option<Self> {
        let sequence = Sequence::new(mode, scene.mesh(), options);
        let number = number.min(sequence.face_count().checked_sub(1)?);
        let (face, uses) = (sequence.face(number), vec![0; scene.mesh().vertices().count()]);
        let mut stepper =
            Self { sequence, number, face, uses, description: String::new(), camera_before: None };
        stepper.go_to(number);
        Some(stepper)
    }

    fn go_to(&mut self, number: usize) {
        (self.number, self.face) = (number, self.sequence.face(number));
        self.uses.fill(0);
        let so_far = &self.sequence.vertices[..self.face.corners.end];
        for &vertex in so_far.iter().filter(|&&vertex| vertex != Indices::RESTART) {
            self.uses[vertex as usize] += 1;
        }
        self.description = self.describe();
    }

    /// The next or previous face, or with `skip` the first of the next or previous run.
    fn neighbour(&self, step: isize, skip: bool) -> Option<usize> {
        let run = self.sequence.faces_of(self.face.run);
        let number = match (skip, step > 0) {
            (false, _) => self.number.checked_add_signed(step)?,
            (true, true) => run.end,
            (true, false) => {
                self.sequence.faces_of(self.sequence.face(self.number.checked_sub(1)?).run).start
            }
        };
        (number < self.sequence.face_count()).then_some(number)
    }

    pub(super) fn corners(&self) -> &[u32] {
        &self.sequence.vertices[self.face.corners.clone()]
    }

    /// The faces of this run that came just before, the latest first.
    pub(super) fn trail(&self) -> impl Iterator<Item = &[u32]> {
        let earlier = (self.sequence.faces_of(self.face.run).start..self.number).rev();
        earlier.map(|number| &self.sequence.vertices[self.sequence.face(number).corners])
    }

    fn describe(&self) -> String {
        let (sequence, face) = (&self.sequence, &self.face);
        let list = |vertices: &[u32], separator| {
            vertices.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
        };
        let nth = |noun: &str, index: usize, count: usize| {
            format!("{noun} {} of {}", grouped(index + 1), grouped(count))
        };

        let mut place = vec![nth("face", self.number, sequence.face_count())];
        if sequence.is_strip {
            place.push(nth("strip", face.run, sequence.runs.len()));
        }
        if sequence.draws.len() > 1 {
            let noun = if sequence.element == Element::Call { "block" } else { "draw" };
            place.push(nth(noun, face.draw, sequence.draws.len()));
        }

        let added = &sequence.vertices[face.added.clone()];
        let mut facts = vec![list(self.corners(), " ")];
        if added.len() == 1 {
            facts.push(format!("adding only {}", added[0]));
        } else if sequence.vertices[..face.corners.start].last() == Some(&Indices::RESTART) {
            facts.push("after a restart".into());
        }
        let mut again: Vec<u32> =
            added.iter().copied().filter(|&vertex| self.uses[vertex as usize] > 1).collect();
        again.dedup();
        if !again.is_empty() {
            let again = match again.split_last() {
                Some((last, rest @ [_, ..])) => format!("{} and {last}", list(rest, ", ")),
                _ => list(&again, ""),
            };
            facts.push(match sequence.element {
                Element::Index => format!("reusing {again}"),
                Element::Call => format!("sending {again} again"),
                Element::Copy => format!("storing {again} again"),
            });
        }
        format!("{}: {}", place.join(", "), facts.join(", "))
    }
}

impl Session {
    /// Moves to another face, starting from either end. Walking off an end stops the stepping.
    pub(super) fn step(&mut self, step: isize, skip: bool) -> Result<()> {
        match &mut self.stepper {
            None => self.start_stepping(if step > 0 { 0 } else { usize::MAX })?,
            Some(stepper) => match stepper.neighbour(step, skip) {
                Some(number) => stepper.go_to(number),
                None => _ = self.stop_stepping(),
            },
        }
        self.bring_face_into_view();
        Ok(())
    }

    fn start_stepping(&mut self, number: usize) -> Result<()> {
        let Some(mode) = self.canvas.mode() else { return Ok(()) };
        if self.scene().sizes().triangles > MAX_TRIANGLES {
            bail!("Stepping is for scenes of up to {} triangles.", grouped(MAX_TRIANGLES));
        } else if !mode.is_exact() {
            bail!(
                "{mode} picks other triangles for each view. Choose another mode to step through."
            );
        } else if self.options.moving {
            self.choose_options(Options { moving: false, ..self.options })?;
        }
        self.stepper = Stepper::new(mode, self.scene(), &self.options, number);
        // A small terrain is easiest to follow from where no hill hides a face.
        let is_small =
            self.scene().as_terrain().is_some() && self.scene().sizes().vertices <= SMALL_MESH;
        if is_small
            && self.controller.moved().is_none()
            && self.controller.start == Preset::Overview.into()
        {
            self.glide_to(framing::whole(
                self.scene(),
                self.canvas.size(),
                self.layout.covered_by_steps(),
            ));
        }
        Ok(())
    }

    /// Puts the camera back, and returns whether there was any stepping to stop.
    pub(super) fn stop_stepping(&mut self) -> bool {
        let Some(stepper) = self.stepper.take() else { return false };
        if let Some(camera) = stepper.camera_before {
            self.controller.glide_to(
                camera,
                self.scenes.current().scene.bounds(),
                self.canvas.size(),
            );
        }
        true
    }

    /// After a switch, goes on from the face with the same number in what is now sent.
    pub(super) fn follow_mode(&mut self) {
        let steppable = self.canvas.mode().filter(|mode| mode.is_exact() && !self.options.moving);
        let followed = self.stepper.as_ref().zip(steppable).and_then(|(old, mode)| {
            let new = Stepper::new(mode, self.scene(), &self.options, old.number)?;
            Some(Stepper { camera_before: old.camera_before, ..new })
        });
        match followed {
            Some(stepper) => self.stepper = Some(stepper),
            None => _ = self.stop_stepping(),
        }
        self.bring_face_into_view();
    }

    fn bring_face_into_view(&mut self) {
        let (scene, size) = (self.scene(), self.canvas.size());
        let Some(stepper) = &self.stepper else { return };
        let camera = self.controller.destination(scene.bounds(), size);
        let view = camera.view(scene.bounds(), size);
        let position = |&vertex| framing::position(scene, &view, &self.flame, vertex);
        let corners: Vec<_> = stepper.corners().iter().map(position).collect();
        if let Some(better) =
            framing::showing(&corners, camera, scene, size, self.layout.covered_by_steps())
        {
            self.glide_to(better);
        }
    }

    fn glide_to(&mut self, camera: Camera) {
        let Some(stepper) = &mut self.stepper else { return };
        stepper.camera_before.get_or_insert(self.controller.moved());
        self.controller.glide_to(
            Some(camera),
            self.scenes.current().scene.bounds(),
            self.canvas.size(),
        );
    }
}
