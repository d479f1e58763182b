use std::ops::Range;

use super::{Indices, Primitive, stripifier::stripify};

/// Triangle strips, laid end to end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strips {
    /// The vertex numbers of every strip.
    pub indices: Vec<u32>,
    /// Where each strip lies in `indices`.
    pub ranges: Vec<Range<usize>>,
}

impl Strips {
    /// Finds strips in a triangle list whose indices are all below `vertex_count`.
    pub(super) fn search(triangles: &[u32], vertex_count: usize) -> Self {
        stripify(triangles, vertex_count)
    }

    pub(super) fn push(&mut self, strip: impl IntoIterator<Item = u32>) {
        let start = self.indices.len();
        self.indices.extend(strip);
        self.ranges.push(start..self.indices.len());
    }

    /// Three indices for each triangle, in the order that OpenGL assembles them.
    pub fn triangles(&self) -> Vec<u32> {
        let mut triangles = Vec::new();
        for strip in &self.ranges {
            Primitive::TriangleStrip.assemble(strip.clone(), &mut triangles, |at| self.indices[at]);
        }
        triangles
    }

    /// The strips, cut into overlapping pieces of at most `triangles` each.
    ///
    /// The count is rounded up to an even one: a piece that began on an odd triangle would wind
    /// backwards.
    pub fn pieces(&self, triangles: usize) -> impl Iterator<Item = Range<usize>> {
        let step = triangles.saturating_add(triangles % 2).max(2);
        self.ranges.iter().flat_map(move |strip| {
            let starts = (strip.start..strip.end - 2).step_by(step);
            starts.map(move |start| {
                start..start.saturating_add(step).saturating_add(2).min(strip.end)
            })
        })
    }

    /// The pieces joined by [`Indices::RESTART`] into draws of at most `triangles` each, and
    /// where each draw lies.
    pub fn restarted(&self, triangles: usize) -> (Vec<u32>, Vec<Range<usize>>) {
        let mut indices = Vec::with_capacity(self.indices.len() + self.ranges.len());
        let mut draws: Vec<Range<usize>> = Vec::new();
        let mut room = 0;
        for piece in self.pieces(triangles) {
            let count = piece.len() - 2;
            let start = if count <= room {
                indices.push(Indices::RESTART);
                draws.pop().map_or(0, |draw| draw.start)
            } else {
                room = triangles.max(count);
                indices.len()
            };
            room -= count;
            indices.extend_from_slice(&self.indices[piece]);
            draws.push(start..indices.len());
        }
        (indices, draws)
    }
}
