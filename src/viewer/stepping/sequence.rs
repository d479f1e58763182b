//! The order in which a mode sends one mesh's vertices, and how that splits into draws and faces.

use std::ops::Range;

use crate::{
    draw::{Mode, Options, Order, Topology},
    gl::Gl,
    mesh::{Diagonal, Faces, Indices, Mesh},
};

/// What a mode gives the driver for each corner of a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::viewer) enum Element {
    /// An index, so that a vertex is stored once and used many times.
    Index,
    /// The vertex, in calls of its own.
    Call,
    /// A copy of the vertex in a buffer.
    Copy,
}

impl Element {
    pub(in crate::viewer) fn of(mode: Mode) -> Self {
        match mode.topology() {
            Topology::Indexed | Topology::RestartedStrips | Topology::Instanced => Self::Index,
            Topology::Repeated | Topology::Strips if mode.is_buffered() => Self::Copy,
            Topology::Repeated | Topology::Strips => Self::Call,
        }
    }
}

pub(in crate::viewer) struct Sequence {
    pub(in crate::viewer) mesh: Mesh,
    /// The mesh's number for each vertex that is sent, or [`Indices::RESTART`].
    pub(in crate::viewer) vertices: Vec<u32>,
    /// Where each draw call or `glBegin` block lies in `vertices`.
    pub(in crate::viewer) draws: Vec<Range<usize>>,
    /// Where each strip lies; for a list of faces, the same as `draws`.
    pub(super) runs: Vec<Range<usize>>,
    /// `None` for strips.
    pub(super) faces: Option<Faces>,
    /// The number of faces up to the end of each run.
    run_ends: Vec<usize>,
}

/// A triangle or a quad of a sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::viewer) struct Face {
    pub(super) number: usize,
    /// Where its corners are in the sequence.
    pub(in crate::viewer) corners: Range<usize>,
    /// Where those are that the face before it in a strip did not have.
    pub(in crate::viewer) added: Range<usize>,
    pub(super) run: usize,
    pub(super) draw: usize,
}

impl Sequence {
    pub(in crate::viewer) fn new(gl: &Gl, mode: Mode, mesh: &Mesh, options: &Options) -> Self {
        let mesh =
            if options.order == Order::Optimised { mesh.in_cache_order() } else { mesh.clone() };
        let batch = options.batch.map_or(usize::MAX, Into::into);
        let list = |faces: Faces, vertices: Vec<u32>| {
            let (count, each) = (vertices.len(), faces.indices_for(batch));
            let draws =
                (0..count).step_by(each).map(|start| start..count.min(start.saturating_add(each)));
            (Some(faces), vertices, draws.collect())
        };
        let (faces, vertices, draws): (_, Vec<u32>, Vec<Range<usize>>) = match mode.topology() {
            Topology::Strips => {
                let strips = mesh.strips();
                let draws = strips.pieces(batch).collect();
                (None, strips.indices.clone(), draws)
            }
            Topology::RestartedStrips => {
                let (vertices, draws) = mesh.strips().restarted(batch);
                (None, vertices, draws)
            }
            // The loop of `batched` gives its quads to the recorder, which cuts them.
            _ if mode.draws_quads(gl) || mode == Mode::Batched => {
                list(mesh.faces(), mesh.indices().iter().collect())
            }
            _ => list(Faces::Triangles, mesh.triangles(Diagonal::Ac)),
        };
        let between_restarts = |draw: &Range<usize>| {
            let strips = vertices[draw.clone()].split(|&vertex| vertex == Indices::RESTART);
            strips.scan(draw.start, |start, strip| {
                let run = *start..*start + strip.len();
                *start = run.end + 1;
                Some(run)
            })
        };
        let runs: Vec<_> = draws.iter().flat_map(between_restarts).collect();
        let run_ends = runs.iter().scan(0, |total, run| {
            *total += faces.map_or_else(|| run.len() - 2, |faces| run.len() / faces.corners());
            Some(*total)
        });
        let run_ends = run_ends.collect();
        Self { mesh, vertices, draws, runs, faces, run_ends }
    }

    pub(super) fn face_count(&self) -> usize {
        self.run_ends.last().copied().unwrap_or(0)
    }

    /// The numbers of a run's faces.
    pub(super) fn faces_of(&self, run: usize) -> Range<usize> {
        run.checked_sub(1).map_or(0, |before| self.run_ends[before])..self.run_ends[run]
    }

    /// Panics past the last.
    pub(super) fn face(&self, number: usize) -> Face {
        let run = self.run_ends.partition_point(|&end| end <= number);
        let within = number - self.faces_of(run).start;
        let start = self.runs[run].start + within * self.faces.map_or(1, Faces::corners);
        let end = start + self.faces.map_or(3, Faces::corners);
        let added = if self.faces.is_none() && within > 0 { end - 1 } else { start }..end;
        let draw = self.draws.partition_point(|draw| draw.end < end);
        Face { number, corners: start..end, added, run, draw }
    }
}
