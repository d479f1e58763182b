//! The order of a whole frame's faces: through the meshes, their objects and their draws.

use std::ops::Range;

use super::sequence::{Face, Sequence};
use crate::{
    draw::{Mode, Options, Topology},
    gl::Gl,
    scene::Scene,
};

pub(super) struct FrameOrder {
    pub(super) mode: Mode,
    pub(super) groups: Vec<Group>,
}

/// One mesh, and the objects that are drawn with it.
pub(super) struct Group {
    pub(super) sequence: Sequence,
    pub(super) objects: Range<usize>,
}

/// Where a face is in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::viewer) struct Location {
    pub(super) group: usize,
    /// Which of the scene's objects.
    pub(super) object: usize,
    /// Which of the frame's draws.
    pub(super) draw: usize,
    pub(in crate::viewer) face: Face,
    /// The vertices and the indices before this object's, where meshes share their buffers.
    pub(in crate::viewer) base_vertex: usize,
    pub(in crate::viewer) first_index: usize,
}

impl FrameOrder {
    pub(super) fn new(gl: &Gl, mode: Mode, scene: &Scene, options: &Options) -> Self {
        let mut end = 0;
        let groups = scene.objects().chunk_by(|a, b| a.mesh == b.mesh).map(|objects| {
            end += objects.len();
            let sequence = Sequence::new(gl, mode, &scene.meshes()[objects[0].mesh], options);
            Group { sequence, objects: end - objects.len()..end }
        });
        Self { mode, groups: groups.collect() }
    }

    pub(super) fn is_instanced(&self) -> bool {
        self.mode.topology() == Topology::Instanced
    }

    pub(super) fn face_count(&self) -> usize {
        self.groups.iter().map(Group::face_count).sum()
    }

    pub(super) fn draw_count(&self) -> usize {
        self.groups.iter().map(|group| self.draws_of(group)).sum()
    }

    fn draws_of(&self, group: &Group) -> usize {
        group.sequence.draws.len() * if self.is_instanced() { 1 } else { group.objects.len() }
    }

    /// How many copies of a mesh lie in the buffers that all meshes share, for so many objects.
    fn merged_copies(&self, objects: usize) -> usize {
        match self.mode {
            Mode::MultiDraw => objects,
            Mode::Indirect => 1,
            _ => 0,
        }
    }

    /// `None` past the last face.
    pub(super) fn locate(&self, mut number: usize) -> Option<Location> {
        let (mut draw, mut base_vertex, mut first_index) = (0, 0, 0);
        for (index, group) in self.groups.iter().enumerate() {
            let (sequence, objects) = (&group.sequence, group.objects.len());
            let (vertices, indices) = (sequence.mesh.vertices().count(), sequence.vertices.len());
            if let Some(later) = number.checked_sub(group.face_count()) {
                (number, draw) = (later, draw + self.draws_of(group));
                base_vertex += self.merged_copies(objects) * vertices;
                first_index += self.merged_copies(objects) * indices;
                continue;
            }
            // An instanced draw goes through all the objects before the next draw begins.
            let repeated = match self.is_instanced() {
                true => sequence.faces_of(sequence.face(number / objects).run),
                false => 0..sequence.face_count(),
            };
            let within = number - repeated.start * objects;
            let (object, face) =
                (within / repeated.len(), sequence.face(repeated.start + within % repeated.len()));
            let earlier_copies = self.merged_copies(object + 1).saturating_sub(1);
            return Some(Location {
                group: index,
                object: group.objects.start + object,
                draw: draw
                    + face.draw
                    + if self.is_instanced() { 0 } else { object * sequence.draws.len() },
                face,
                base_vertex: base_vertex + earlier_copies * vertices,
                first_index: first_index + earlier_copies * indices,
            });
        }
        None
    }

    /// The numbers of the faces in the same strip, draw or instance as this one.
    pub(super) fn run_of(&self, number: usize) -> Option<Range<usize>> {
        let Location { group, face, .. } = self.locate(number)?;
        let run = self.groups[group].sequence.faces_of(face.run);
        let start = number - (face.number - run.start);
        Some(start..start + run.len())
    }
}

impl Group {
    fn face_count(&self) -> usize {
        self.sequence.face_count() * self.objects.len()
    }
}
