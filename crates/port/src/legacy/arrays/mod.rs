//! Vertex arrays and buffer objects (sections 2.8 and 2.9).

mod array;
mod buffers;
mod draw;
mod elements;
mod pointers;
mod retained;
mod survey;

pub use array::{Array, Component};
pub(super) use buffers::BufferObject;
pub use buffers::BufferParameters;
pub use pointers::ClientMemory;
pub(super) use retained::Retained;

use super::{
    ClientArray, DataType, ErrorCode, TextureUnit,
    machine::{Outcome, require},
};

/// One for each [`ClientArray`], and three more for the other units' texture coordinates.
pub(super) const SLOTS: usize = ClientArray::ALL.len() + 3;

#[inline]
pub(super) fn slot(array: ClientArray, unit: TextureUnit) -> usize {
    array as usize + if array == ClientArray::TexCoord { unit as usize } else { 0 }
}

impl ClientArray {
    /// Whether such an array can have elements of this size and type (table 2.4).
    #[inline]
    pub(super) fn check_layout(self, size: usize, kind: DataType) -> Outcome {
        use DataType::*;
        let is_usual = matches!(kind, Float | Double | Short | Int);
        let (sizes, takes_type) = match self {
            Self::Vertex => (2..=4, is_usual),
            Self::Colour => (3..=4, true),
            Self::Normal => (3..=3, is_usual || kind == Byte),
            Self::SecondaryColour => (3..=3, true),
            Self::FogCoord => (1..=1, matches!(kind, Float | Double)),
            Self::EdgeFlag => (1..=1, kind == UnsignedByte),
            Self::Index => (1..=1, is_usual || kind == UnsignedByte),
            Self::TexCoord => (1..=4, is_usual),
        };
        require(takes_type, ErrorCode::InvalidEnum)?;
        require(sizes.contains(&size), ErrorCode::InvalidValue)
    }
}

/// The arrays of one draw. An attribute that has none takes its current value.
///
/// ```
/// use vertexlab_port::legacy::{Array, VertexArrays};
///
/// let positions = [[0.0_f32, 0.0], [1.0, 0.0], [0.0, 1.0]];
/// let colours = [[255_u8, 0, 0], [0, 255, 0], [0, 0, 255]];
/// let arrays = VertexArrays::new(Array::new(&positions)).colours(Array::new(&colours));
/// ```
#[derive(Clone, Copy, Default)]
pub struct VertexArrays<'a>([Option<Array<'a>>; SLOTS]);

impl<'a> VertexArrays<'a> {
    /// `glVertexPointer`
    pub fn new(positions: Array<'a>) -> Self {
        Self::default().with(ClientArray::Vertex as usize, positions)
    }

    /// `glColorPointer`
    pub fn colours(self, array: Array<'a>) -> Self {
        self.with(ClientArray::Colour as usize, array)
    }

    /// `glNormalPointer`
    pub fn normals(self, array: Array<'a>) -> Self {
        self.with(ClientArray::Normal as usize, array)
    }

    /// `glTexCoordPointer`
    pub fn tex_coords(self, unit: TextureUnit, array: Array<'a>) -> Self {
        self.with(slot(ClientArray::TexCoord, unit), array)
    }

    /// `glSecondaryColorPointer`
    pub fn secondary_colours(self, array: Array<'a>) -> Self {
        self.with(ClientArray::SecondaryColour as usize, array)
    }

    /// `glFogCoordPointer`
    pub fn fog_coords(self, array: Array<'a>) -> Self {
        self.with(ClientArray::FogCoord as usize, array)
    }

    /// `glEdgeFlagPointer`
    pub fn edge_flags(self, array: Array<'a>) -> Self {
        self.with(ClientArray::EdgeFlag as usize, array)
    }

    fn with(mut self, slot: usize, array: Array<'a>) -> Self {
        self.0[slot] = Some(array);
        self
    }

    /// The arrays that there are, each with what it is.
    #[inline]
    fn each(&self) -> impl DoubleEndedIterator<Item = (Role, &Array<'a>)> {
        self.0
            .iter()
            .enumerate()
            .filter_map(|(slot, array)| array.as_ref().map(|array| (Role::of(slot), array)))
    }
}

/// What the array in a slot holds.
#[derive(Clone, Copy)]
struct Role {
    array: ClientArray,
    unit: TextureUnit,
}

impl Role {
    #[inline]
    fn of(slot: usize) -> Self {
        let first_unit = ClientArray::TexCoord as usize;
        Self {
            array: ClientArray::ALL[slot.min(first_unit)],
            unit: TextureUnit::ALL[slot.saturating_sub(first_unit)],
        }
    }

    /// Whether its integers stand for fractions.
    #[inline]
    fn is_normalised(self) -> bool {
        matches!(
            self.array,
            ClientArray::Colour | ClientArray::Normal | ClientArray::SecondaryColour
        )
    }
}
