//! The classic loop, once for both `immediate` and `batched`: a block, and inside it an attribute
//! call and a vertex call for each index.

use std::sync::Arc;

use super::{
    Frame,
    geometry::{Geometry, Poses},
};
use crate::mesh::{
    Colour, Faces, FloatVertex, IndexSlice, Indices, PackedVertex, Position, Primitive,
    TexturedVertex, Vertices,
};

/// Something with a `glBegin`.
pub(super) trait Begin {
    /// Opens a block, which ends when it is dropped.
    fn begin(&mut self, primitive: Primitive) -> impl Calls;
}

/// The calls inside a block.
pub(super) trait Calls {
    fn colour(&mut self, colour: &[f32; 3]);
    fn colour_bytes(&mut self, colour: &[u8; 4]);
    fn tex_coord(&mut self, tex_coord: &[f32; 2]);
    fn vertex(&mut self, position: &[f32; 3]);
}

pub(super) struct PerIndexLoop {
    poses: Poses,
    indices: Arc<Indices>,
    faces: Faces,
    block_len: usize,
}

impl PerIndexLoop {
    pub(super) fn new(geometry: &Geometry) -> Self {
        let (indices, faces) = (geometry.mesh.indices().clone(), geometry.mesh.faces());
        let block_len = geometry.batches(faces, indices.len()).each;
        Self { poses: geometry.poses.clone(), indices, faces, block_len }
    }

    /// Every choice is made out here, so that each loop is as tight as one written for its mesh.
    pub(super) fn run(&self, target: &mut impl Begin, frame: &Frame) {
        match self.poses.at(frame) {
            Vertices::Interleaved(vertices) => self.each(target, &vertices[..]),
            Vertices::Packed(vertices) => self.each(target, &vertices[..]),
            Vertices::Separate(positions, colours) => {
                self.each(target, (&positions[..], &colours[..]))
            }
            Vertices::Textured(vertices) => self.each(target, &vertices[..]),
        }
    }

    fn each(&self, target: &mut impl Begin, vertices: impl Emit) {
        match (self.indices.as_slice(), self.faces) {
            (IndexSlice::U16(indices), Faces::Triangles) => {
                self.blocks::<3, _>(target, vertices, indices)
            }
            (IndexSlice::U32(indices), Faces::Triangles) => {
                self.blocks::<3, _>(target, vertices, indices)
            }
            (IndexSlice::U16(indices), Faces::Quads) => {
                self.blocks::<4, _>(target, vertices, indices)
            }
            (IndexSlice::U32(indices), Faces::Quads) => {
                self.blocks::<4, _>(target, vertices, indices)
            }
        }
    }

    #[inline(never)]
    fn blocks<const CORNERS: usize, I: Copy + Into<u32>>(
        &self,
        target: &mut impl Begin,
        vertices: impl Emit,
        indices: &[I],
    ) {
        let primitive = if CORNERS == 4 { Primitive::Quads } else { Primitive::Triangles };
        for indices in indices.chunks(self.block_len) {
            let mut block = target.begin(primitive);
            for &index in indices {
                vertices.emit(index.into() as usize, &mut block);
            }
        }
    }
}

/// Vertices that can make the calls for one of their number.
trait Emit: Copy {
    fn emit(self, index: usize, block: &mut impl Calls);
}

impl Emit for &[FloatVertex] {
    #[inline(always)]
    fn emit(self, index: usize, block: &mut impl Calls) {
        block.colour(&self[index].colour);
        block.vertex(&self[index].position);
    }
}

impl Emit for &[PackedVertex] {
    #[inline(always)]
    fn emit(self, index: usize, block: &mut impl Calls) {
        block.colour_bytes(&self[index].colour);
        block.vertex(&self[index].position);
    }
}

impl Emit for &[TexturedVertex] {
    #[inline(always)]
    fn emit(self, index: usize, block: &mut impl Calls) {
        block.tex_coord(&self[index].tex_coord);
        block.vertex(&self[index].position);
    }
}

impl Emit for (&[Position], &[Colour]) {
    #[inline(always)]
    fn emit(self, index: usize, block: &mut impl Calls) {
        let (positions, colours) = self;
        block.colour(&colours[index].0);
        block.vertex(&positions[index].0);
    }
}
