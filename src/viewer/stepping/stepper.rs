use cgmath::{Matrix4, Point3, Transform, Vector3};

use super::{
    frame_order::{FrameOrder, Location},
    sequence::{Element, Sequence},
};
use crate::{
    camera::View,
    mesh::Indices,
    scene::{Material, Scene, fire::Flame},
    text::grouped,
};

/// One face of a frame, and what is known about it.
pub(in crate::viewer) struct Stepper {
    order: FrameOrder,
    /// The face's number in the whole frame, from 0.
    pub(super) number: usize,
    pub(in crate::viewer) location: Location,
    /// How often this object has named each vertex, up to and including this face.
    pub(in crate::viewer) uses: Vec<u32>,
    /// Such as `face 2 of 2: 2 4 5 3, reusing 2 and 3`.
    pub(in crate::viewer) description: String,
}

impl Stepper {
    /// At a face, or at the last if there are fewer. `None` if there is none.
    pub(super) fn new(order: FrameOrder, number: usize) -> Option<Self> {
        let number = number.min(order.face_count().checked_sub(1)?);
        let location = order.locate(number)?;
        let sequence = &order.groups[location.group].sequence;
        let mut uses = vec![0; sequence.mesh.vertices().count()];
        let so_far = &sequence.vertices[..location.face.corners.end];
        so_far
            .iter()
            .filter(|&&vertex| vertex != Indices::RESTART)
            .for_each(|&vertex| uses[vertex as usize] += 1);
        let stepper = Self { order, number, location, uses, description: String::new() };
        Some(Self {
            description: format!("{}: {}", stepper.whereabouts(), stepper.facts()),
            ..stepper
        })
    }

    /// The next or previous face; `None` past either end.
    pub(super) fn stepped(self, step: isize) -> Option<Self> {
        let number = self.number.checked_add_signed(step)?;
        (number < self.order.face_count()).then(|| Self::new(self.order, number))?
    }

    /// The first face of the next or previous strip, draw or instance, or the face at that end.
    pub(super) fn skipped(self, step: isize) -> Option<Self> {
        let number = match step > 0 {
            true => self.order.run_of(self.number)?.end,
            false => self.order.run_of(self.number.saturating_sub(1))?.start,
        };
        Self::new(self.order, number)
    }

    pub(in crate::viewer) fn sequence(&self) -> &Sequence {
        &self.order.groups[self.location.group].sequence
    }

    pub(in crate::viewer) fn element(&self) -> Element {
        Element::of(self.order.mode)
    }

    pub(in crate::viewer) fn corners(&self) -> &[u32] {
        &self.sequence().vertices[self.location.face.corners.clone()]
    }

    /// The corners in the order that makes the face's front. Every second triangle of a strip is
    /// sent the other way round.
    pub(super) fn wound_corners(&self) -> Vec<u32> {
        let (sequence, face, mut corners) =
            (self.sequence(), &self.location.face, self.corners().to_vec());
        if sequence.faces.is_none() && (face.number - sequence.faces_of(face.run).start) % 2 == 1 {
            corners.swap(0, 1);
        }
        corners
    }

    /// The corners of the faces that came just before in this strip or draw, the latest first.
    pub(in crate::viewer) fn trail(&self) -> impl Iterator<Item = &[u32]> {
        let (sequence, face) = (self.sequence(), &self.location.face);
        let earlier = (sequence.faces_of(face.run).start..face.number).rev();
        earlier.map(|number| &sequence.vertices[sequence.face(number).corners])
    }

    /// The number by which the driver knows one of the mesh's vertices.
    pub(in crate::viewer) fn name(&self, vertex: u32) -> String {
        (self.location.base_vertex + vertex as usize).to_string()
    }

    /// Where one of the current object's vertices is in the world.
    pub(in crate::viewer) fn position(
        &self,
        vertex: u32,
        scene: &Scene,
        view: &View,
        flame: &Flame,
    ) -> [f32; 3] {
        let object = scene.objects()[self.location.object];
        let [x, y, z] = self.sequence().mesh.vertices().position(vertex as usize);
        if scene.materials()[object.material] != Material::Flame {
            return Matrix4::from(object.transform).transform_point(Point3::new(x, y, z)).into();
        }
        // The flame's vertex shader turns it to face the viewer.
        let ([right, up, _], [wider, taller]) =
            (view.axes().map(Vector3::from), flame.card_scale());
        (right * (x * wider) + up * (y * taller - 1.0)).into()
    }

    fn whereabouts(&self) -> String {
        let (order, location) = (&self.order, &self.location);
        let nth = |noun: &str, index: usize, count: usize| {
            format!("{noun} {} of {}", grouped(index + 1), grouped(count))
        };
        let mut parts = vec![nth("face", self.number, order.face_count())];
        if self.sequence().faces.is_none() {
            parts.push(nth("strip", location.face.run, self.sequence().runs.len()));
        }
        let objects = &order.groups[location.group].objects;
        let all_objects = order.groups.last().map_or(0, |last| last.objects.end);
        if order.is_instanced() {
            parts.push(nth("instance", location.object - objects.start, objects.len()));
        } else if all_objects > 1 {
            parts.push(nth("object", location.object, all_objects));
        }
        if order.draw_count() > 1 {
            let noun = if self.element() == Element::Call { "block" } else { "draw" };
            parts.push(nth(noun, location.draw, order.draw_count()));
        }
        parts.join(", ")
    }

    fn facts(&self) -> String {
        let (vertices, face) = (&self.sequence().vertices, &self.location.face);
        let names =
            |vertices: &[u32]| Vec::from_iter(vertices.iter().map(|&vertex| self.name(vertex)));
        let mut facts = vec![names(self.corners()).join(" ")];
        let added = &vertices[face.added.clone()];
        if matches!(self.corners(), [a, b, c] if a == b || b == c || a == c) {
            return format!("{}, which has no area and draws nothing", facts[0]);
        } else if let &[vertex] = added {
            facts.push(format!("adding only {}", self.name(vertex)));
        } else if vertices[..face.corners.start].last() == Some(&Indices::RESTART) {
            facts.push("after a restart".into());
        }
        let again =
            Vec::from_iter(added.iter().copied().filter(|&vertex| self.uses[vertex as usize] > 1));
        let again = match &names(&again)[..] {
            [] => return facts.join(", "),
            [only] => only.clone(),
            [others @ .., last] => format!("{} and {last}", others.join(", ")),
        };
        facts.push(match self.element() {
            Element::Index => format!("reusing {again}"),
            Element::Call => format!("sending {again} again"),
            Element::Copy => format!("storing {again} again"),
        });
        facts.join(", ")
    }
}
