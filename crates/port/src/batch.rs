//! The recorder's buffer: vertices of one kind of list, waiting to be drawn together.

use std::{mem::offset_of, ops::Range};

use bytemuck::{Pod, Zeroable};

use vertexlab_gl::{Attribute, Format, PackedVertex, Primitive, Vertex};

/// Vertices in a batch: whole lines, triangles and quads, few enough to stay in the CPU's cache.
pub(super) const CAPACITY: usize = 24_576;
/// Room for one vertex more, as a power of two so that indexing needs no check.
pub(super) const SLOTS: usize = (CAPACITY + 1).next_power_of_two();
/// OpenGL's initial normal.
pub(super) const FORWARD: [f32; 3] = [0.0, 0.0, 1.0];

/// Everything that a legacy vertex can carry: 40 bytes, where a position and a colour take 16.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(super) struct FullVertex {
    pub(super) position: [f32; 4],
    pub(super) colour: [u8; 4],
    pub(super) tex_coord: [f32; 2],
    pub(super) normal: [f32; 3],
}

impl Vertex for FullVertex {
    const ATTRIBUTES: &[Attribute] = &[
        Attribute::new(Attribute::POSITION, 4, Format::F32, offset_of!(Self, position)),
        Attribute::new(Attribute::COLOUR, 4, Format::U8Normalised, offset_of!(Self, colour)),
        Attribute::new(Attribute::TEX_COORD, 2, Format::F32, offset_of!(Self, tex_coord)),
        Attribute::new(Attribute::NORMAL, 3, Format::F32, offset_of!(Self, normal)),
    ];
}

impl From<PackedVertex> for FullVertex {
    fn from(PackedVertex { position: [x, y, z], colour }: PackedVertex) -> Self {
        Self { position: [x, y, z, 1.0], colour, tex_coord: [0.0; 2], normal: FORWARD }
    }
}

/// Aligned as the driver's buffers are, which makes the copy into them faster.
#[repr(C, align(64))]
#[derive(Clone, Copy, Zeroable)]
pub(super) struct Slots(pub(super) [PackedVertex; SLOTS]);

/// Finished blocks fill the slots below `len`; an open block writes from there up.
pub struct Batch {
    pub(super) narrow: Box<Slots>,
    /// Takes over from `narrow` for good once a vertex needs more than that holds.
    pub(super) wide: Option<Box<[FullVertex; CAPACITY]>>,
    pub(super) len: usize,
    /// Points, lines or triangles.
    pub(super) list: Primitive,
    /// Empty for as long as the vertices are a plain list.
    pub(super) indices: Vec<u16>,
}

impl Batch {
    pub(super) fn new() -> Self {
        let indices = Vec::with_capacity(3 * CAPACITY);
        Self {
            narrow: bytemuck::zeroed_box(),
            wide: None,
            len: 0,
            list: Primitive::Triangles,
            indices,
        }
    }

    /// Moves the first `used` slots to full vertices.
    #[cold]
    pub(super) fn widen(&mut self, used: usize) {
        let mut wide: Box<[FullVertex; CAPACITY]> = bytemuck::zeroed_box();
        wide.iter_mut()
            .zip(&self.narrow.0[..used])
            .for_each(|(wide, &narrow)| *wide = narrow.into());
        self.wide = Some(wide);
    }

    /// Adds the open block, which ends at slot `end`, less any incomplete primitive.
    #[inline(always)]
    pub(super) fn commit(&mut self, primitive: Primitive, end: usize) {
        let slots = self.len..self.len + primitive.complete(end - self.len);
        self.len = slots.end;
        if primitive != self.list || !self.indices.is_empty() {
            self.index(primitive, slots);
        }
    }

    #[inline(always)]
    fn index(&mut self, primitive: Primitive, slots: Range<usize>) {
        if self.indices.is_empty() && !slots.is_empty() {
            self.indices.extend(0..slots.start as u16);
        }
        primitive.assemble(slots, &mut self.indices, |slot| slot as u16);
    }

    /// Adds a later part of a line loop: a strip from slot 1, since slot 0 holds the loop's first
    /// vertex until it can be `closed`.
    #[cold]
    pub(super) fn commit_loop_part(&mut self, end: usize, closed: bool) {
        Primitive::LineStrip.assemble(1..end, &mut self.indices, |slot| slot as u16);
        if closed {
            self.indices.extend([end as u16 - 1, 0]);
        }
        self.len = end;
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
        self.indices.clear();
    }

    pub(super) fn copy_slot(&mut self, from: usize, to: usize) {
        match &mut self.wide {
            Some(wide) => wide[to] = wide[from],
            None => self.narrow.0[to] = self.narrow.0[from],
        }
    }
}

/// Of a block's first `count` vertices, those that its next primitive still needs.
pub(super) fn still_needed(primitive: Primitive, count: usize) -> impl Iterator<Item = usize> {
    use Primitive::*;
    let (first, tail) = match primitive {
        Points | Lines | Triangles | Quads => (None, primitive.complete(count)),
        LineStrip => (None, count.saturating_sub(1)),
        // Resuming on an even vertex keeps the winding.
        TriangleStrip | QuadStrip => (None, (count & !1).saturating_sub(2)),
        LineLoop | TriangleFan | Polygon => ((count > 1).then_some(0), count.saturating_sub(1)),
    };
    first.into_iter().chain(tail..count)
}
