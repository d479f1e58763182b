//! The order in which a mode sends a mesh's vertices, and how that splits into draws and faces.

use std::ops::Range;

use crate::{
    draw::{Mode, Options},
    mesh::{Diagonal, Faces, Indices, Mesh},
};

/// What a mode gives the driver for each corner of a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Element {
    /// An index, so that a vertex is stored once and used many times.
    Index,
    /// The whole vertex, in calls of its own.
    Call,
    /// A copy of the vertex in a buffer.
    Copy,
}

impl Element {
    pub(super) fn of(mode: Mode) -> Self {
        match mode {
            Mode::Immediate | Mode::Batched => Self::Call,
            Mode::TriangleList | Mode::Strips => Self::Copy,
            _ => Self::Index,
        }
    }
}

pub(super) struct Sequence {
    pub(super) element: Element,
    /// The mesh's number for each vertex that is sent, or [`Indices::RESTART`].
    pub(super) vertices: Vec<u32>,
    /// Where each draw call or `glBegin` block lies in `vertices`.
    pub(super) draws: Vec<Range<usize>>,
    /// Where each strip lies; for a list of faces, the same as `draws`.
    pub(super) runs: Vec<Range<usize>>,
    pub(super) is_strip: bool,
    corners: usize,
    /// The number of faces up to the end of each run.
    run_ends: Vec<usize>,
}

/// A triangle or a quad of a sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Face {
    /// Where its corners are in the sequence.
    pub(super) corners: Range<usize>,
    /// Where those are that the face before it in a strip did not have.
    pub(super) added: Range<usize>,
    pub(super) run: usize,
    pub(super) draw: usize,
}

impl Sequence {
    pub(super) fn new(mode: Mode, mesh: &Mesh, options: &Options) -> Self {
        let batch = options.batch.map_or(usize::MAX, Into::into);
        let list = |faces: Faces, vertices: Vec<u32>| {
            let (count, each) = (vertices.len(), faces.indices_for(batch));
            let draws =
                (0..count).step_by(each).map(|start| start..count.min(start.saturating_add(each)));
            (Some(faces), vertices, draws.collect())
        };
        let (faces, vertices, draws): (_, Vec<u32>, Vec<Range<usize>>) = match mode {
            Mode::Strips => {
                let strips = mesh.strips();
                let draws = strips.pieces(batch).collect();
                (None, strips.indices.clone(), draws)
            }
            Mode::StripRestart => {
                let (vertices, draws) = mesh.strips().restarted(batch);
                (None, vertices, draws)
            }
            Mode::Vbo | Mode::TriangleList => list(Faces::Triangles, mesh.triangles(Diagonal::Ac)),
            _ => list(mesh.faces(), mesh.indices().iter().collect()),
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
        let corners = faces.map_or(3, Faces::corners);
        let run_ends = runs.iter().scan(0, |total, run| {
            *total += if faces.is_some() { run.len() / corners } else { run.len() - 2 };
            Some(*total)
        });
        let run_ends = run_ends.collect();
        Self {
            element: Element::of(mode),
            vertices,
            draws,
            runs,
            is_strip: faces.is_none(),
            corners,
            run_ends,
        }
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
        let start = self.runs[run].start + within * if self.is_strip { 1 } else { self.corners };
        let end = start + self.corners;
        let added = if self.is_strip && within > 0 { end - 1 } else { start }..end;
        Face {
            corners: start..end,
            added,
            run,
            draw: self.draws.partition_point(|draw| draw.end < end),
        }
    }
}
