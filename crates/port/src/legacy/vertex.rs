//! What a vertex carries, and the current values that it takes them from.

use bytemuck::{Pod, Zeroable};
use wide::f32x4;

use super::{Colour, TextureUnit};

/// The attributes that nearly every program uses: one cache line.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(super) struct Vertex {
    pub position: [f32; 4],
    pub colour: Colour,
    pub normal: [f32; 3],
    /// Where its matrices and material are in the queue's table of objects.
    pub object: f32,
    pub tex_coord: [f32; 4],
}

/// A CPU stalls when it loads a vector that has just been stored in pieces. So wherever a vertex is
/// built, it is written as four whole vectors.
impl Vertex {
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [f32x4; 4] {
        bytemuck::must_cast_mut(self)
    }

    #[inline(always)]
    fn lanes(&self) -> &[f32x4; 4] {
        bytemuck::must_cast_ref(self)
    }

    /// The same attributes at another position.
    #[inline(always)]
    pub fn at(&self, position: [f32; 4]) -> Self {
        let [_, colour, normal, tex_coord] = *self.lanes();
        bytemuck::must_cast([f32x4::from_array(position), colour, normal, tex_coord])
    }

    /// The same, with all that its colour comes from taken from another.
    #[inline(always)]
    pub fn shaded_as(&self, provoking: &Self) -> Self {
        let ([position, _, _, tex_coord], [_, colour, normal, _]) =
            (*self.lanes(), *provoking.lanes());
        bytemuck::must_cast([position, colour, normal, tex_coord])
    }

    /// What adds `self`'s object and its attributes that are not `given` to a vertex in which they
    /// are all 0.
    #[inline(always)]
    pub fn completer(&self, given: Attributes) -> impl Fn(&Self) -> Self + use<> {
        let rest = self.without(given);
        move |vertex| {
            bytemuck::must_cast::<[f32x4; 4], _>(std::array::from_fn(|at| {
                vertex.lanes()[at] | rest.lanes()[at]
            }))
        }
    }

    /// With 0 for the position and for these attributes.
    #[inline(always)]
    fn without(&self, attributes: Attributes) -> Self {
        let [_, colour, normal, tex_coord] = *self.lanes();
        let unless = |attribute, value, cleared| {
            if attributes.contains(attribute) { cleared } else { value }
        };
        bytemuck::must_cast([
            f32x4::ZERO,
            unless(Attributes::COLOUR, colour, f32x4::ZERO),
            unless(Attributes::NORMAL, normal, f32x4::from_array([0.0, 0.0, 0.0, self.object])),
            unless(Attributes::TEX_COORD_0, tex_coord, f32x4::ZERO),
        ])
    }
}

/// The other attributes. They are kept and sent only while the state needs them.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub(super) struct Extra {
    /// Those of texture units 1 to 3.
    pub tex_coords: [[f32; 4]; 3],
    pub secondary_colour: [f32; 3],
    pub fog_coord: f32,
    /// A shift in normalised device coordinates, which widens a line or offsets a polygon's edge.
    pub shift: [f32; 3],
    /// How many pixels of a stippled line come before this vertex.
    pub stipple_counter: f32,
    /// 1 if the edge that starts here is a boundary, else 0.
    pub edge_flag: u32,
    /// In pixels from a smooth line's middle: across it, along it, and to where its end has faded.
    pub line_point: [f32; 3],
}

impl Extra {
    /// As [`Vertex::shaded_as`].
    pub fn shaded_as(&self, provoking: &Self) -> Self {
        Self { secondary_colour: provoking.secondary_colour, ..*self }
    }
}

bitflags::bitflags! {
    /// A set of a vertex's attributes, other than its position.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(super) struct Attributes: u16 {
        const COLOUR = 1;
        const NORMAL = 1 << 1;
        const TEX_COORD_0 = 1 << 2;
        const TEX_COORD_1 = 1 << 3;
        const TEX_COORD_2 = 1 << 4;
        const TEX_COORD_3 = 1 << 5;
        const SECONDARY_COLOUR = 1 << 6;
        const FOG_COORD = 1 << 7;
        const EDGE_FLAG = 1 << 8;
    }
}

impl Attributes {
    /// Those in a [`Vertex`].
    pub const COMMON: Self = Self::COLOUR.union(Self::NORMAL).union(Self::TEX_COORD_0);
    /// Those in an [`Extra`].
    pub const EXTRA: Self = Self::all().difference(Self::COMMON);

    pub fn tex_coord(unit: usize) -> Self {
        Self::from_bits_retain(Self::TEX_COORD_0.bits() << unit)
    }
}

/// One of a vertex's attributes, other than its position. Each value is given as four floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attribute {
    Colour,
    Normal,
    TexCoord0,
    TexCoord1,
    TexCoord2,
    TexCoord3,
    SecondaryColour,
    FogCoord,
    EdgeFlag,
    Index,
}

impl Attribute {
    /// In the order of their bits in [`Attributes`].
    const DRAWN: [Self; 9] = {
        use Attribute::*;
        [
            Colour,
            Normal,
            TexCoord0,
            TexCoord1,
            TexCoord2,
            TexCoord3,
            SecondaryColour,
            FogCoord,
            EdgeFlag,
        ]
    };

    #[inline]
    pub fn tex_coord(unit: TextureUnit) -> Self {
        Self::DRAWN[Self::TexCoord0 as usize + unit as usize]
    }

    /// Empty for the colour index, which nothing is drawn with.
    #[inline]
    pub fn as_set(self) -> Attributes {
        Attributes::from_bits_truncate(1 << self as u16)
    }
}

/// The current values: what the next vertex will carry.
#[derive(Clone, Copy, Debug)]
pub struct Current {
    pub(super) vertex: Vertex,
    pub(super) extra: Extra,
    /// `GL_CURRENT_INDEX`
    pub index: f32,
}

impl Default for Current {
    fn default() -> Self {
        let origin = [0.0, 0.0, 0.0, 1.0];
        let normal = [0.0, 0.0, 1.0];
        Self {
            vertex: Vertex {
                position: origin,
                colour: [1.0; 4],
                normal,
                object: 0.0,
                tex_coord: origin,
            },
            extra: Extra { tex_coords: [origin; 3], edge_flag: 1, ..Extra::default() },
            index: 1.0,
        }
    }
}

impl Current {
    pub(super) fn of(vertex: Vertex, extra: Extra) -> Self {
        Self { vertex, extra, index: 1.0 }
    }

    /// Goes back to earlier values, but not to their object, which may have been submitted since.
    #[inline]
    pub(super) fn restore(&mut self, before: Self) {
        let object = self.vertex.object;
        *self = before;
        self.set_object(object);
    }

    #[inline]
    pub(super) fn set_object(&mut self, object: f32) {
        let [x, y, z] = self.vertex.normal;
        self.vertex.lanes_mut()[2] = f32x4::from_array([x, y, z, object]);
    }

    #[inline(always)]
    pub(super) fn set(&mut self, attribute: Attribute, value @ [x, y, z, _]: [f32; 4]) {
        let object = self.vertex.object;
        match attribute {
            Attribute::Colour => self.vertex.lanes_mut()[1] = f32x4::from_array(value),
            Attribute::Normal => self.vertex.lanes_mut()[2] = f32x4::from_array([x, y, z, object]),
            Attribute::TexCoord0 => self.vertex.lanes_mut()[3] = f32x4::from_array(value),
            Attribute::TexCoord1 => self.extra.tex_coords[0] = value,
            Attribute::TexCoord2 => self.extra.tex_coords[1] = value,
            Attribute::TexCoord3 => self.extra.tex_coords[2] = value,
            Attribute::SecondaryColour => self.extra.secondary_colour = [x, y, z],
            Attribute::FogCoord => self.extra.fog_coord = x,
            Attribute::EdgeFlag => self.extra.edge_flag = (x != 0.0).into(),
            Attribute::Index => self.index = x,
        }
    }

    /// The values of `attributes`.
    pub(super) fn values(
        self,
        attributes: Attributes,
    ) -> impl Iterator<Item = (Attribute, [f32; 4])> {
        let given =
            Attribute::DRAWN.into_iter().filter(move |one| attributes.contains(one.as_set()));
        given.map(move |attribute| {
            let ([x, y, z], [red, green, blue]) = (self.normal(), self.secondary_colour());
            (
                attribute,
                match attribute {
                    Attribute::Colour => self.colour(),
                    Attribute::Normal => [x, y, z, 0.0],
                    Attribute::TexCoord0 => self.vertex.tex_coord,
                    Attribute::TexCoord1 => self.extra.tex_coords[0],
                    Attribute::TexCoord2 => self.extra.tex_coords[1],
                    Attribute::TexCoord3 => self.extra.tex_coords[2],
                    Attribute::SecondaryColour => [red, green, blue, 0.0],
                    Attribute::FogCoord => [self.fog_coord(); 4],
                    Attribute::EdgeFlag => [self.extra.edge_flag as f32; 4],
                    Attribute::Index => [self.index; 4],
                },
            )
        })
    }

    /// `GL_CURRENT_COLOR`
    pub fn colour(&self) -> Colour {
        self.vertex.colour
    }

    /// `GL_CURRENT_NORMAL`
    pub fn normal(&self) -> [f32; 3] {
        self.vertex.normal
    }

    /// `GL_CURRENT_TEXTURE_COORDS`
    pub fn tex_coord(&self, unit: TextureUnit) -> [f32; 4] {
        match unit {
            TextureUnit::Texture0 => self.vertex.tex_coord,
            _ => self.extra.tex_coords[unit as usize - 1],
        }
    }

    /// `GL_CURRENT_SECONDARY_COLOR`
    pub fn secondary_colour(&self) -> [f32; 3] {
        self.extra.secondary_colour
    }

    /// `GL_CURRENT_FOG_COORD`
    pub fn fog_coord(&self) -> f32 {
        self.extra.fog_coord
    }

    /// `GL_EDGE_FLAG`
    pub fn edge_flag(&self) -> bool {
        self.extra.edge_flag != 0
    }
}
