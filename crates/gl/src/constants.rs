//! OpenGL's numbers for the types in this crate.

use super::generated;
use crate::{Format, IndexWidth, Primitive};

#[inline]
pub(crate) fn primitive(primitive: Primitive) -> u32 {
    match primitive {
        Primitive::Points => glow::POINTS,
        Primitive::Lines => glow::LINES,
        Primitive::LineStrip => glow::LINE_STRIP,
        Primitive::LineLoop => glow::LINE_LOOP,
        Primitive::Triangles => glow::TRIANGLES,
        Primitive::TriangleStrip => glow::TRIANGLE_STRIP,
        Primitive::TriangleFan => glow::TRIANGLE_FAN,
        Primitive::Quads => glow::QUADS,
        Primitive::QuadStrip => generated::QUAD_STRIP,
        Primitive::Polygon => generated::POLYGON,
    }
}

#[inline]
pub(crate) fn index_type(width: IndexWidth) -> u32 {
    match width {
        IndexWidth::U16 => glow::UNSIGNED_SHORT,
        IndexWidth::U32 => glow::UNSIGNED_INT,
    }
}

/// The type, and whether it is normalised.
pub(crate) fn component_type(format: Format) -> (u32, bool) {
    match format {
        Format::F32 => (glow::FLOAT, false),
        Format::F64 => (glow::DOUBLE, false),
        Format::I16 => (glow::SHORT, false),
        Format::I32 => (glow::INT, false),
        Format::U8Normalised => (glow::UNSIGNED_BYTE, true),
        Format::I8Normalised => (glow::BYTE, true),
        Format::U16Normalised => (glow::UNSIGNED_SHORT, true),
        Format::I16Normalised => (glow::SHORT, true),
    }
}
