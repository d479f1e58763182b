//! The smallest useful vertex.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};

use crate::{Attribute, Format, Vertex};

/// Three position floats, then a colour packed in 32 bits: 16 bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct PackedVertex {
    /// x, y, z
    pub position: [f32; 3],
    /// Red, green, blue and alpha.
    pub colour: [u8; 4],
}

impl Vertex for PackedVertex {
    const ATTRIBUTES: &[Attribute] = &[
        Attribute::new(Attribute::POSITION, 3, Format::F32, offset_of!(Self, position)),
        Attribute::new(Attribute::COLOUR, 4, Format::U8Normalised, offset_of!(Self, colour)),
    ];
}

/// A colour of 0 to 1 as bytes, clamped and rounded as OpenGL does it.
#[inline]
pub fn pack_colour(colour: [f32; 4]) -> [u8; 4] {
    // Adding 2²³ rounds to an integer in the low bits, and unlike a cast it vectorises.
    colour.map(|channel| (channel.clamp(0.0, 1.0) * 255.0 + 8_388_608.0).to_bits() as u8)
}
