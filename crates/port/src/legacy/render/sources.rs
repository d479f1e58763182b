//! Where the vertex shader finds each attribute.

use std::mem::offset_of;

use vertexlab_gl::VertexSource;

use crate::{
    constants::FLOAT,
    legacy::vertex::{Extra, Vertex},
};

pub mod location {
    pub const POSITION: u32 = 0;
    pub const COLOUR: u32 = 1;
    pub const NORMAL: u32 = 2;
    /// Of unit 0; the other units follow.
    pub const TEX_COORD: u32 = 3;
    pub const SECONDARY_COLOUR: u32 = 7;
    pub const FOG_COORD: u32 = 8;
    pub const SHIFT: u32 = 9;
    pub const LINE_POINT: u32 = 10;
}

/// The attributes of `vertices`, and of `extras` if there are any; and how many that makes.
pub fn vertex_sources<'a>(
    vertices: &'a [Vertex],
    extras: &'a [Extra],
) -> ([VertexSource<'a>; 11], usize) {
    let source = |bytes: &'a [u8], stride, (location, components, offset)| VertexSource {
        location,
        components,
        kind: FLOAT,
        normalised: false,
        stride,
        bytes: bytes.get(offset..).unwrap_or_default(),
    };
    let common = |field| source(bytemuck::cast_slice(vertices), size_of::<Vertex>(), field);
    let extra = |field| source(bytemuck::cast_slice(extras), size_of::<Extra>(), field);
    let all = [
        common((location::POSITION, 4, offset_of!(Vertex, position))),
        common((location::COLOUR, 4, offset_of!(Vertex, colour))),
        // The fourth component is the object.
        common((location::NORMAL, 4, offset_of!(Vertex, normal))),
        common((location::TEX_COORD, 4, offset_of!(Vertex, tex_coord))),
        extra((location::TEX_COORD + 1, 4, offset_of!(Extra, tex_coords))),
        extra((location::TEX_COORD + 2, 4, offset_of!(Extra, tex_coords) + 16)),
        extra((location::TEX_COORD + 3, 4, offset_of!(Extra, tex_coords) + 32)),
        extra((location::SECONDARY_COLOUR, 3, offset_of!(Extra, secondary_colour))),
        extra((location::FOG_COORD, 1, offset_of!(Extra, fog_coord))),
        // The fourth component is the stipple counter.
        extra((location::SHIFT, 4, offset_of!(Extra, shift))),
        extra((location::LINE_POINT, 3, offset_of!(Extra, line_point))),
    ];
    (all, if extras.is_empty() { 4 } else { all.len() })
}
