use bytemuck::Pod;

/// How one component of an attribute is stored. The shader reads each as a float.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `f32`
    F32,
    /// `f64`, as `glVertex3d` takes.
    F64,
    /// `i16`, read as the whole number it is.
    I16,
    /// `i32`, read as the whole number it is.
    I32,
    /// `u8`, read as 0 to 1: the usual colour.
    U8Normalised,
    /// `i8`, read as −1 to 1.
    I8Normalised,
    /// `u16`, read as 0 to 1.
    U16Normalised,
    /// `i16`, read as −1 to 1.
    I16Normalised,
}

impl Format {
    pub(crate) fn bytes(self) -> usize {
        match self {
            Self::U8Normalised | Self::I8Normalised => 1,
            Self::I16 | Self::U16Normalised | Self::I16Normalised => 2,
            Self::F32 | Self::I32 => 4,
            Self::F64 => 8,
        }
    }
}

/// One field of a vertex, and the shader input that it feeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attribute {
    /// The shader's `layout(location = …)`, 0 to 15.
    pub location: u32,
    /// The type of each component.
    pub format: Format,
    /// 1 to 4.
    pub components: usize,
    /// Bytes from the start of the vertex; use [`std::mem::offset_of`].
    pub offset: usize,
}

impl Attribute {
    /// Where the recorder and the supplied shader put the position.
    pub const POSITION: u32 = 0;
    /// Where they put the colour.
    pub const COLOUR: u32 = 1;
    /// Where the recorder puts the normal. Some drivers share this location with `glNormal`.
    pub const NORMAL: u32 = 2;
    /// Where the recorder and the supplied shader put the texture coordinate.
    pub const TEX_COORD: u32 = 3;

    /// An attribute, with its fields in the order that `glVertexAttribPointer` takes them.
    pub const fn new(location: u32, components: usize, format: Format, offset: usize) -> Self {
        Self { location, format, components, offset }
    }

    /// How many elements fit in `bytes` that hold one every `stride`, from this offset on.
    pub(crate) fn elements_in(&self, bytes: usize, stride: usize) -> usize {
        bytes.checked_sub(self.end()).map_or(0, |spare| spare / stride + 1)
    }

    /// Panics unless every driver takes this attribute at this stride. One that refused it would
    /// keep the pointer that it had before.
    pub(crate) fn assert_valid(&self, stride: usize) {
        assert!(self.location < 16 && (1..=4).contains(&self.components));
        assert!((1..=2048).contains(&stride) && self.offset <= i32::MAX as usize);
    }

    fn end(&self) -> usize {
        self.offset.saturating_add(self.components * self.format.bytes())
    }
}

/// A vertex type whose layout is declared once. The stride is the type's size.
///
/// ```
/// use std::mem::offset_of;
/// # use vertexlab_gl as vertexlab;
/// use vertexlab::{Attribute, Format, Vertex};
///
/// #[repr(C)]
/// #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
/// struct Corner {
///     position: [f32; 3],
///     colour: [u8; 4],
/// }
///
/// impl Vertex for Corner {
///     const ATTRIBUTES: &[Attribute] = &[
///         Attribute::new(Attribute::POSITION, 3, Format::F32, offset_of!(Self, position)),
///         Attribute::new(Attribute::COLOUR, 4, Format::U8Normalised, offset_of!(Self, colour)),
///     ];
/// }
/// ```
pub trait Vertex: Pod {
    /// The fields that shaders read.
    const ATTRIBUTES: &'static [Attribute];
}

/// What is wrong with a [`Vertex`] declaration. A number in a variant is the attribute's location.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    /// There are no attributes.
    #[error("the vertex declares no attributes")]
    Empty,
    /// The type is larger than drivers must accept.
    #[error("the vertex is larger than 2048 bytes")]
    TooLarge,
    /// The location is one that drivers need not have.
    #[error("attribute location {0} is past 15, the last that every driver has")]
    Location(u32),
    /// Two attributes share a location.
    #[error("attribute location {0} is declared twice")]
    Repeated(u32),
    /// There are too few or too many components.
    #[error("attribute {0} must have 1 to 4 components")]
    Components(u32),
    /// The attribute does not fit in the type.
    #[error("attribute {0} ends past the end of the vertex")]
    PastEnd(u32),
    /// The offset or the type's size is not a multiple of the component's size.
    #[error("attribute {0} is not aligned to its component size; offsets are in bytes")]
    Misaligned(u32),
    /// Two attributes share bytes.
    #[error("attributes {0} and {1} overlap; offsets are in bytes")]
    Overlap(u32, u32),
}

/// The attributes of a vertex, checked to lie inside its stride.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    stride: usize,
    attributes: &'static [Attribute],
}

impl Layout {
    /// The layout that `V` declares, if that is sound.
    pub fn of<V: Vertex>() -> Result<Self, LayoutError> {
        let (stride, attributes) = (size_of::<V>(), V::ATTRIBUTES);
        if attributes.is_empty() {
            return Err(LayoutError::Empty);
        }
        if stride > 2048 {
            return Err(LayoutError::TooLarge);
        }
        for (seen, attribute) in attributes.iter().enumerate() {
            let Attribute { location, format, components, offset } = *attribute;
            let earlier = &attributes[..seen];
            let overlaps =
                |other: &&Attribute| other.offset < attribute.end() && offset < other.end();
            if location > 15 {
                return Err(LayoutError::Location(location));
            } else if earlier.iter().any(|other| other.location == location) {
                return Err(LayoutError::Repeated(location));
            } else if !(1..=4).contains(&components) {
                return Err(LayoutError::Components(location));
            } else if attribute.end() > stride {
                return Err(LayoutError::PastEnd(location));
            } else if offset % format.bytes() != 0 || stride % format.bytes() != 0 {
                return Err(LayoutError::Misaligned(location));
            } else if let Some(other) = earlier.iter().find(overlaps) {
                return Err(LayoutError::Overlap(other.location, location));
            }
        }
        Ok(Self { stride, attributes })
    }

    /// Bytes from one vertex to the next.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The fields that shaders read.
    pub fn attributes(&self) -> &'static [Attribute] {
        self.attributes
    }
}

/// An array of vertices as the driver sees it: bytes, and how to read them.
#[derive(Clone, Copy, Debug)]
pub struct VertexBytes<'a> {
    /// Whole vertices.
    pub bytes: &'a [u8],
    /// How to read them.
    pub layout: Layout,
}

impl<'a> VertexBytes<'a> {
    /// Fails as [`Layout::of`] does.
    pub fn of<V: Vertex>(vertices: &'a [V]) -> Result<Self, LayoutError> {
        Ok(Self { layout: Layout::of::<V>()?, bytes: bytemuck::cast_slice(vertices) })
    }

    /// How many vertices there are.
    pub fn count(&self) -> usize {
        self.bytes.len() / self.layout.stride
    }
}
