use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};

use crate::gl::{Attribute, Format, PackedVertex, Vertex, VertexBytes, pack_colour};

const POSITION: Attribute = Attribute::new(Attribute::POSITION, 3, Format::F32, 0);

/// Three position floats, then three colour floats: 24 bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct FloatVertex {
    /// x, y, z
    pub position: [f32; 3],
    /// Red, green and blue, 0 to 1.
    pub colour: [f32; 3],
}

impl Vertex for FloatVertex {
    const ATTRIBUTES: &[Attribute] =
        &[POSITION, Attribute::new(Attribute::COLOUR, 3, Format::F32, offset_of!(Self, colour))];
}

/// Three position floats, then a texture coordinate: 20 bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct TexturedVertex {
    /// x, y, z
    pub position: [f32; 3],
    /// s, t
    pub tex_coord: [f32; 2],
}

impl Vertex for TexturedVertex {
    const ATTRIBUTES: &[Attribute] = &[
        POSITION,
        Attribute::new(Attribute::TEX_COORD, 2, Format::F32, offset_of!(Self, tex_coord)),
    ];
}

/// A position, in an array that holds nothing else.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Position(pub [f32; 3]);

impl Vertex for Position {
    const ATTRIBUTES: &[Attribute] = &[POSITION];
}

/// A colour, in an array that holds nothing else.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Colour(pub [f32; 3]);

impl Vertex for Colour {
    const ATTRIBUTES: &[Attribute] = &[Attribute::new(Attribute::COLOUR, 3, Format::F32, 0)];
}

/// How positions and colours are with_layout in memory.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum VertexLayout {
    /// One array of [`FloatVertex`].
    Interleaved,
    /// One array of [`PackedVertex`].
    Packed,
    /// An array of positions and an array of float colours.
    Separate,
}

impl VertexLayout {
    /// Bytes that one vertex takes.
    pub fn vertex_bytes(self) -> usize {
        if self == Self::Packed { size_of::<PackedVertex>() } else { size_of::<FloatVertex>() }
    }
}

/// The vertices of a mesh, in one of the forms that the samples use.
#[derive(Clone, Debug, PartialEq)]
pub enum Vertices {
    /// Position and float colour.
    Interleaved(Vec<FloatVertex>),
    /// Position and packed colour.
    Packed(Vec<PackedVertex>),
    /// Positions, and as many colours.
    Separate(Vec<Position>, Vec<Colour>),
    /// Position and texture coordinate.
    Textured(Vec<TexturedVertex>),
}

/// The same, borrowed. A loop over a slice need not look its start up again after each call.
#[derive(Clone, Copy)]
pub(crate) enum VertexSlice<'a> {
    Interleaved(&'a [FloatVertex]),
    Packed(&'a [PackedVertex]),
    Separate(&'a [Position], &'a [Colour]),
    Textured(&'a [TexturedVertex]),
}

impl Vertices {
    pub(crate) fn as_slice(&self) -> VertexSlice<'_> {
        match self {
            Self::Interleaved(vertices) => VertexSlice::Interleaved(vertices),
            Self::Packed(vertices) => VertexSlice::Packed(vertices),
            Self::Separate(positions, colours) => VertexSlice::Separate(positions, colours),
            Self::Textured(vertices) => VertexSlice::Textured(vertices),
        }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.arrays().map(|array| array.count()).min().unwrap_or(0)
    }

    /// Bytes that one vertex takes.
    pub fn vertex_bytes(&self) -> usize {
        self.arrays().map(|array| array.layout.stride()).sum()
    }

    /// The layout; `None` for vertices with no colour.
    pub fn layout(&self) -> Option<VertexLayout> {
        match self {
            Self::Interleaved(_) => Some(VertexLayout::Interleaved),
            Self::Packed(_) => Some(VertexLayout::Packed),
            Self::Separate(..) => Some(VertexLayout::Separate),
            Self::Textured(_) => None,
        }
    }

    /// Where one vertex is. Panics past the end.
    pub fn position(&self, index: usize) -> [f32; 3] {
        self.unpacked(index).position
    }

    fn unpacked(&self, index: usize) -> FloatVertex {
        let (position, colour) = match self {
            Self::Interleaved(vertices) => return vertices[index],
            Self::Packed(vertices) => {
                let PackedVertex { position, colour: [r, g, b, _] } = vertices[index];
                (position, [r, g, b].map(|channel| f32::from(channel) / 255.0))
            }
            Self::Separate(positions, colours) => (positions[index].0, colours[index].0),
            Self::Textured(vertices) => (vertices[index].position, [1.0; 3]),
        };
        FloatVertex { position, colour }
    }

    /// The same vertices in another layout. Those with no colour stay as they are.
    pub fn with_layout(&self, layout: VertexLayout) -> Self {
        let all = (0..self.count()).map(|index| self.unpacked(index));
        match (self, layout) {
            (Self::Textured(_), _) => self.clone(),
            (_, VertexLayout::Interleaved) => Self::Interleaved(all.collect()),
            (_, VertexLayout::Packed) => Self::Packed(
                all.map(|FloatVertex { position, colour: [r, g, b] }| PackedVertex {
                    position,
                    colour: pack_colour([r, g, b, 1.0]),
                })
                .collect(),
            ),
            (_, VertexLayout::Separate) => {
                let (positions, colours) =
                    all.map(|v| (Position(v.position), Colour(v.colour))).unzip();
                Self::Separate(positions, colours)
            }
        }
    }

    /// A copy of the vertex at each index in turn. Panics on one that is out of range.
    pub fn gathered(&self, indices: &[u32]) -> Self {
        fn gather<V: Copy>(vertices: &[V], indices: &[u32]) -> Vec<V> {
            indices.iter().map(|&index| vertices[index as usize]).collect()
        }
        match self {
            Self::Interleaved(vertices) => Self::Interleaved(gather(vertices, indices)),
            Self::Packed(vertices) => Self::Packed(gather(vertices, indices)),
            Self::Separate(a, b) => Self::Separate(gather(a, indices), gather(b, indices)),
            Self::Textured(vertices) => Self::Textured(gather(vertices, indices)),
        }
    }

    /// The same vertices, each passed through `shift`.
    pub fn moved(&self, shift: impl Fn(&mut [f32; 3])) -> Self {
        let mut copy = self.clone();
        match &mut copy {
            Self::Interleaved(vertices) => vertices.iter_mut().for_each(|v| shift(&mut v.position)),
            Self::Packed(vertices) => vertices.iter_mut().for_each(|v| shift(&mut v.position)),
            Self::Separate(positions, _) => positions.iter_mut().for_each(|v| shift(&mut v.0)),
            Self::Textured(vertices) => vertices.iter_mut().for_each(|v| shift(&mut v.position)),
        }
        copy
    }

    /// Several arrays end to end. Panics unless there is one, and all are of its kind.
    pub(crate) fn joined(parts: impl Iterator<Item = Self>) -> Self {
        let joined = parts.reduce(|mut all, part| {
            match (&mut all, part) {
                (Self::Interleaved(all), Self::Interleaved(part)) => all.extend(part),
                (Self::Packed(all), Self::Packed(part)) => all.extend(part),
                (Self::Textured(all), Self::Textured(part)) => all.extend(part),
                (Self::Separate(positions, colours), Self::Separate(a, b)) => {
                    positions.extend(a);
                    colours.extend(b);
                }
                _ => panic!("a scene's meshes have one kind of vertex"),
            }
            all
        });
        joined.expect("a scene has a mesh")
    }

    /// The one or two arrays that hold them.
    pub(crate) fn arrays(&self) -> impl Iterator<Item = VertexBytes<'_>> {
        let (first, second) = match self {
            Self::Interleaved(vertices) => (VertexBytes::of(vertices), None),
            Self::Packed(vertices) => (VertexBytes::of(vertices), None),
            Self::Separate(a, b) => (VertexBytes::of(a), Some(VertexBytes::of(b))),
            Self::Textured(vertices) => (VertexBytes::of(vertices), None),
        };
        [first].into_iter().chain(second).map(|array| array.expect("our own layouts are valid"))
    }
}
