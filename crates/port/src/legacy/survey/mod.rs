//! What a frame is made of, in more detail than [`Statistics`] can afford to keep.

mod feature;

use std::{hash::BuildHasher, mem};

use bytemuck::{Pod, Zeroable};
pub use feature::Feature;
use foldhash::{HashSet, quality::FixedState};

use super::{
    Break, Context, Statistics,
    machine::Machine,
    vertex::{Attributes, Vertex},
};
use crate::Primitive;

/// How geometry came to the context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// Between `glBegin` and `glEnd`.
    Blocks,
    /// From arrays in the program's memory.
    ClientArrays,
    /// From arrays in buffer objects.
    Buffers,
    /// From a display list.
    Lists,
}

impl Supply {
    /// Every way.
    pub const ALL: [Self; 4] = [Self::Blocks, Self::ClientArrays, Self::Buffers, Self::Lists];
}

/// The geometry of one kind in a frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Geometry {
    /// Blocks, or calls that draw from arrays.
    pub draws: u64,
    /// Their vertices.
    pub vertices: u64,
    /// Those that the frame before had too, with the same colour, normal and texture coordinates.
    pub same_vertices: u64,
    /// Those whose position the frame before had too.
    pub same_positions: u64,
}

/// What one frame was made of.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Survey {
    /// By [`Supply`], and then by [`Primitive`].
    pub geometry: [[Geometry; Primitive::ALL.len()]; Supply::ALL.len()],
    /// The `glBegin` blocks outside lists, by [`Self::BLOCK_SIZES`].
    pub blocks_by_size: [u64; Survey::BLOCK_SIZES.len() + 1],
    /// Bitmaps and pixel rectangles.
    pub images: u64,
    /// As in [`Statistics`].
    pub lists_called: u64,
    /// As in [`Statistics`].
    pub object_changes: u64,
    /// As in [`Statistics`].
    pub state_changes: u64,
    /// As in [`Statistics`].
    pub draws: u64,
    /// As in [`Statistics`].
    pub bytes: u64,
    /// As in [`Statistics`].
    pub breaks: [u64; Break::ALL.len()],
    /// One bit for each [`Feature`].
    features: u64,
}

impl Survey {
    /// The most vertices in each class of blocks but the last.
    pub const BLOCK_SIZES: [u64; 4] = [4, 16, 64, 1024];

    /// Whether anything was drawn with this feature.
    pub fn uses(&self, feature: Feature) -> bool {
        self.features >> feature as u32 & 1 != 0
    }
}

#[derive(Default)]
pub(super) struct Surveyor {
    frame: Survey,
    at_start: Statistics,
    vertices: Seen,
    positions: Seen,
    /// Whether the open block only draws what has been counted.
    is_block_counted: bool,
}

/// The hashes of some values, in this frame and in the one before.
#[derive(Default)]
struct Seen {
    now: HashSet<u64>,
    before: HashSet<u64>,
}

impl Seen {
    /// Returns whether the frame before had the value.
    fn note(&mut self, value: &impl Pod) -> bool {
        let hash = FixedState::default().hash_one(bytemuck::bytes_of(value));
        self.now.insert(hash);
        self.before.contains(&hash)
    }

    fn end_frame(&mut self) {
        mem::swap(&mut self.now, &mut self.before);
        self.now.clear();
    }
}

impl Surveyor {
    /// Counts one draw, of whose vertices the shader reads these attributes.
    fn add(&mut self, supply: Supply, primitive: Primitive, read: Attributes, all: &[Vertex]) {
        let geometry = &mut self.frame.geometry[supply as usize][primitive as usize];
        geometry.draws += 1;
        geometry.vertices += all.len() as u64;
        for vertex in all {
            let is_read = |attribute| read.contains(attribute);
            let as_read = Vertex {
                position: vertex.position,
                colour: if is_read(Attributes::COLOUR) { vertex.colour } else { [0.0; 4] },
                normal: if is_read(Attributes::NORMAL) { vertex.normal } else { [0.0; 3] },
                object: 0.0,
                tex_coord: if is_read(Attributes::TEX_COORD_0) {
                    vertex.tex_coord
                } else {
                    [0.0; 4]
                },
            };
            geometry.same_vertices += u64::from(self.vertices.note(&as_read));
            geometry.same_positions += u64::from(self.positions.note(&vertex.position));
        }
    }
}

impl Context {
    /// Starts to look at every vertex, which makes drawing several times slower.
    pub fn start_survey(&mut self) {
        let at_start = self.machine.statistics.clone();
        self.machine.surveyor = Some(Box::new(Surveyor { at_start, ..Surveyor::default() }));
    }

    /// Draws what is queued, and tells what has been drawn since this was last called. `None`
    /// before [`start_survey`](Self::start_survey).
    pub fn end_surveyed_frame(&mut self) -> Option<Survey> {
        self.submit();
        let (surveyor, now) = (self.machine.surveyor.as_mut()?, &self.machine.statistics);
        let before = mem::replace(&mut surveyor.at_start, now.clone());
        surveyor.vertices.end_frame();
        surveyor.positions.end_frame();
        Some(Survey {
            lists_called: now.lists_called - before.lists_called,
            object_changes: now.object_changes - before.object_changes,
            state_changes: now.state_changes - before.state_changes,
            draws: now.draws - before.draws,
            bytes: now.bytes - before.bytes,
            breaks: std::array::from_fn(|cause| now.breaks[cause] - before.breaks[cause]),
            ..mem::take(&mut surveyor.frame)
        })
    }
}

impl Machine {
    #[inline(always)]
    pub(super) fn is_surveyed(&self) -> bool {
        self.surveyor.is_some()
    }

    /// Counts a draw that is no block of the queue's.
    #[cold]
    pub(super) fn survey_draw(
        &mut self,
        supply: Supply,
        primitive: Primitive,
        vertices: &[Vertex],
    ) {
        let Some(surveyor) = &mut self.surveyor else { return };
        surveyor.frame.features |= Feature::of_draw(&self.state, supply, primitive);
        surveyor.add(supply, primitive, self.prepared.attributes, vertices);
    }

    /// Counts the block whose vertices are the queue's from `start` on.
    #[cold]
    pub(super) fn survey_block(&mut self, primitive: Primitive, start: usize) {
        let Some(surveyor) = self.surveyor.as_mut().filter(|it| !it.is_block_counted) else {
            return;
        };
        let vertices = &self.queue.vertices[start..];
        let supply = if self.callables.is_calling() { Supply::Lists } else { Supply::Blocks };
        if supply == Supply::Blocks {
            let class = Survey::BLOCK_SIZES.partition_point(|&most| most < vertices.len() as u64);
            surveyor.frame.blocks_by_size[class] += 1;
        }
        surveyor.frame.features |= Feature::of_draw(&self.state, supply, primitive);
        surveyor.add(supply, primitive, self.prepared.attributes, vertices);
    }

    /// Says whether the blocks that follow only draw what has been counted.
    pub(super) fn survey_skips_blocks(&mut self, skips: bool) {
        if let Some(surveyor) = &mut self.surveyor {
            surveyor.is_block_counted = skips;
        }
    }

    /// Notes a feature that is no state of a draw.
    pub(super) fn survey_feature(&mut self, feature: Feature) {
        if let Some(surveyor) = &mut self.surveyor {
            surveyor.frame.features |= 1 << feature as u32;
            surveyor.frame.images += u64::from(feature == Feature::Images);
        }
    }
}
