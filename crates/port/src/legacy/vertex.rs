//! What a vertex carries, and the current values that it takes them from.

use bytemuck::{Pod, Zeroable};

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
    padding: [u32; 3],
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

/// The value of one attribute.
#[derive(Clone, Copy, Debug)]
pub(super) enum CurrentValue {
    Colour(Colour),
    Normal([f32; 3]),
    TexCoord(TextureUnit, [f32; 4]),
    SecondaryColour([f32; 3]),
    FogCoord(f32),
    EdgeFlag(bool),
    Index(f32),
}

impl CurrentValue {
    pub fn attribute(self) -> Attributes {
        match self {
            Self::Colour(_) => Attributes::COLOUR,
            Self::Normal(_) => Attributes::NORMAL,
            Self::TexCoord(unit, _) => Attributes::tex_coord(unit as usize),
            Self::SecondaryColour(_) => Attributes::SECONDARY_COLOUR,
            Self::FogCoord(_) => Attributes::FOG_COORD,
            Self::EdgeFlag(_) => Attributes::EDGE_FLAG,
            Self::Index(_) => Attributes::empty(),
        }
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
        *self = Self { vertex: Vertex { object: self.vertex.object, ..before.vertex }, ..before };
    }

    #[inline]
    pub(super) fn set(&mut self, value: CurrentValue) {
        match value {
            CurrentValue::Colour(colour) => self.vertex.colour = colour,
            CurrentValue::Normal(normal) => self.vertex.normal = normal,
            CurrentValue::TexCoord(TextureUnit::Texture0, value) => self.vertex.tex_coord = value,
            CurrentValue::TexCoord(unit, value) => self.extra.tex_coords[unit as usize - 1] = value,
            CurrentValue::SecondaryColour(colour) => self.extra.secondary_colour = colour,
            CurrentValue::FogCoord(distance) => self.extra.fog_coord = distance,
            CurrentValue::EdgeFlag(is_boundary) => self.extra.edge_flag = is_boundary.into(),
            CurrentValue::Index(index) => self.index = index,
        }
    }

    /// The values of `attributes`.
    pub(super) fn values(self, attributes: Attributes) -> impl Iterator<Item = CurrentValue> {
        let tex_coords = TextureUnit::ALL.iter();
        [
            CurrentValue::Colour(self.colour()),
            CurrentValue::Normal(self.normal()),
            CurrentValue::SecondaryColour(self.secondary_colour()),
            CurrentValue::FogCoord(self.fog_coord()),
            CurrentValue::EdgeFlag(self.edge_flag()),
        ]
        .into_iter()
        .chain(tex_coords.map(move |&unit| CurrentValue::TexCoord(unit, self.tex_coord(unit))))
        .filter(move |value| attributes.contains(value.attribute()))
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
