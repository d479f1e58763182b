use std::ops::Range;

use super::{
    Compiled, Recorder, Sink,
    batch::{Batch, FullVertex},
};
use crate::vertex_cache;
use vertexlab_gl::{Error, Gl, IndexSlice, PackedVertex, Primitive};

/// Recorded geometry as an indexed mesh in which equal vertices are one. It needs no context.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    vertices: Stored,
    indices: Vec<u32>,
    /// Each stretch of points, lines or triangles in `indices`.
    runs: Vec<(Primitive, Range<usize>)>,
}

#[derive(Clone, Debug)]
enum Stored {
    Narrow(Vec<PackedVertex>),
    Wide(Vec<FullVertex>),
}

impl Default for Stored {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

impl Recorder<Recording> {
    /// A recorder that keeps its geometry: `glNewList`.
    pub fn compiling() -> Self {
        Self::with_sink(Recording::default())
    }

    /// `glEndList`: welds equal vertices. The order of primitives is kept.
    pub fn finish(mut self) -> Recording {
        self.drain();
        self.sink.weld();
        self.sink
    }
}

/// The distinct vertices in the order of their first use. `indices` are changed to name them.
pub(crate) fn welded<V: Clone + Default>(vertices: &[V], indices: &mut [u32]) -> Vec<V> {
    // meshopt does not check this, although its function is not marked unsafe.
    assert!(IndexSlice::U32(indices).vertices_needed() <= vertices.len());
    let (count, renumbered) = meshopt::generate_vertex_remap(vertices, Some(indices));
    indices.iter_mut().for_each(|index| *index = renumbered[*index as usize]);
    meshopt::remap_vertex_buffer(vertices, count, &renumbered)
}

/// Welding compares bytes, and −0 equals 0 in everything but those.
fn without_negative_zero<const N: usize>(values: [f32; N]) -> [f32; N] {
    values.map(|value| value + 0.0)
}

impl Sink for Recording {
    fn accept(&mut self, batch: &Batch) {
        if let (Stored::Narrow(narrow), Some(_)) = (&self.vertices, &batch.wide) {
            self.vertices = Stored::Wide(narrow.iter().map(|&vertex| vertex.into()).collect());
        }
        let mut indices: Vec<u32> = match batch.indices.is_empty() {
            true => (0..batch.len as u32).collect(),
            false => batch.indices.iter().map(|&index| index.into()).collect(),
        };
        let (base, start) = (self.vertex_count() as u32, self.indices.len());
        // Welding each batch while it is in the cache leaves the last weld far less to do.
        match (&mut self.vertices, &batch.wide) {
            (Stored::Wide(vertices), Some(wide)) => {
                let canonical = wide[..batch.len].iter().map(|vertex| FullVertex {
                    position: without_negative_zero(vertex.position),
                    colour: vertex.colour,
                    tex_coord: without_negative_zero(vertex.tex_coord),
                    normal: without_negative_zero(vertex.normal),
                });
                vertices.extend(welded(&canonical.collect::<Vec<_>>(), &mut indices));
            }
            (Stored::Narrow(vertices), _) => {
                let canonical = batch.narrow.0[..batch.len].iter().map(|vertex| PackedVertex {
                    position: without_negative_zero(vertex.position),
                    ..*vertex
                });
                vertices.extend(welded(&canonical.collect::<Vec<_>>(), &mut indices));
            }
            (Stored::Wide(_), None) => unreachable!("a batch never narrows again"),
        }
        self.indices.extend(indices.iter().map(|index| base + index));
        match self.runs.last_mut() {
            Some((list, run)) if *list == batch.list => run.end = self.indices.len(),
            _ => self.runs.push((batch.list, start..self.indices.len())),
        }
    }
}

impl Recording {
    fn weld(&mut self) {
        match &mut self.vertices {
            Stored::Narrow(vertices) => *vertices = welded(vertices, &mut self.indices),
            Stored::Wide(vertices) => *vertices = welded(vertices, &mut self.indices),
        }
    }

    /// How many different vertices there are.
    pub fn vertex_count(&self) -> usize {
        match &self.vertices {
            Stored::Narrow(vertices) => vertices.len(),
            Stored::Wide(vertices) => vertices.len(),
        }
    }

    /// The indices of every point, line and triangle, in drawing order.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// Reorders triangles so that the vertex cache hits more often.
    ///
    /// This changes drawing order, which shows where triangles are blended or overlap without a
    /// depth test. Triangles never move past points or lines.
    pub fn optimise_vertex_cache(&mut self) {
        for (_, run) in self.runs.iter().filter(|(list, _)| *list == Primitive::Triangles) {
            let triangles = &mut self.indices[run.clone()];
            // Numbering from the run's own lowest vertex keeps many short runs from costing the
            // whole mesh each.
            let lowest = triangles.iter().copied().min().unwrap_or(0);
            triangles.iter_mut().for_each(|index| *index -= lowest);
            let reordered = vertex_cache::optimised(triangles);
            triangles.iter_mut().zip(reordered).for_each(|(index, new)| *index = new + lowest);
        }
        self.weld();
    }

    /// Puts the mesh in a VBO and an EBO.
    pub fn upload(&self, gl: &Gl) -> Result<Compiled, Error> {
        let (indices, runs) = (self.indices.clone(), self.runs.clone());
        match &self.vertices {
            Stored::Narrow(vertices) => Compiled::from_runs(gl, vertices, indices, runs),
            Stored::Wide(vertices) => Compiled::from_runs(gl, vertices, indices, runs),
        }
    }
}
