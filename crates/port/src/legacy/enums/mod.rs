//! OpenGL's constants, as one enum for each kind of argument.

mod capability;
mod fragment;
mod geometry;
mod lighting;
mod pixel;
mod texture;

pub use capability::*;
pub use fragment::*;
pub use geometry::*;
pub use lighting::*;
pub use pixel::*;
pub use texture::*;

/// A type whose values are `GLenum`s.
pub trait GlEnum: Copy {
    /// The value with this number, if this kind of argument takes it.
    fn from_gl(number: u32) -> Option<Self>;
    /// OpenGL's number for it.
    fn to_gl(self) -> u32;
}

/// Declares enums whose variants stand for OpenGL's constants. The first variant is the default,
/// and `as usize` counts from it.
macro_rules! gl_enums {
    ($($(#[$doc:meta])* $name:ident { $first:ident = $first_constant:ident
        $(, $variant:ident = $constant:ident)* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            #[doc = concat!("`GL_", stringify!($first_constant), "`")]
            #[default]
            $first,
            $(#[doc = concat!("`GL_", stringify!($constant), "`")] $variant,)*
        }

        impl $name {
            /// Every value.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant),*];
        }

        impl $crate::legacy::GlEnum for $name {
            #[inline]
            fn from_gl(number: u32) -> Option<Self> {
                match number {
                    $crate::constants::$first_constant => Some(Self::$first),
                    $($crate::constants::$constant => Some(Self::$variant),)*
                    _ => None,
                }
            }

            #[inline]
            fn to_gl(self) -> u32 {
                match self {
                    Self::$first => $crate::constants::$first_constant,
                    $(Self::$variant => $crate::constants::$constant,)*
                }
            }
        }
    )*};
}
pub(crate) use gl_enums;

/// Declares sets of OpenGL's bits.
macro_rules! gl_bits {
    ($($(#[$doc:meta])* $name:ident { $($bit:ident = $constant:ident),* $(,)? })*) => {$(
        bitflags::bitflags! {
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub struct $name: u32 {$(
                #[doc = concat!("`GL_", stringify!($constant), "`")]
                const $bit = $crate::constants::$constant;
            )*}
        }
    )*};
}

gl_bits! {
    /// What `glClear` clears.
    Buffers {
        COLOUR = COLOR_BUFFER_BIT, DEPTH = DEPTH_BUFFER_BIT, STENCIL = STENCIL_BUFFER_BIT,
        ACCUM = ACCUM_BUFFER_BIT,
    }
    /// What `glPushAttrib` saves.
    AttributeGroups {
        ACCUM_BUFFER = ACCUM_BUFFER_BIT, COLOUR_BUFFER = COLOR_BUFFER_BIT, CURRENT = CURRENT_BIT,
        DEPTH_BUFFER = DEPTH_BUFFER_BIT, ENABLE = ENABLE_BIT, EVAL = EVAL_BIT, FOG = FOG_BIT,
        HINT = HINT_BIT, LIGHTING = LIGHTING_BIT, LINE = LINE_BIT, LIST = LIST_BIT,
        MULTISAMPLE = MULTISAMPLE_BIT, PIXEL_MODE = PIXEL_MODE_BIT, POINT = POINT_BIT,
        POLYGON = POLYGON_BIT, POLYGON_STIPPLE = POLYGON_STIPPLE_BIT, SCISSOR = SCISSOR_BIT,
        STENCIL_BUFFER = STENCIL_BUFFER_BIT, TEXTURE = TEXTURE_BIT, TRANSFORM = TRANSFORM_BIT,
        VIEWPORT = VIEWPORT_BIT,
    }
    /// What `glPushClientAttrib` saves.
    ClientAttributeGroups {
        PIXEL_STORE = CLIENT_PIXEL_STORE_BIT, VERTEX_ARRAY = CLIENT_VERTEX_ARRAY_BIT,
    }
}

gl_enums! {
    /// What `glGetError` returns.
    ErrorCode {
        InvalidEnum = INVALID_ENUM, InvalidValue = INVALID_VALUE,
        InvalidOperation = INVALID_OPERATION, StackOverflow = STACK_OVERFLOW,
        StackUnderflow = STACK_UNDERFLOW, OutOfMemory = OUT_OF_MEMORY,
    }
    /// Whether a display list's commands are also executed as they are compiled.
    ListMode { Compile = COMPILE, CompileAndExecute = COMPILE_AND_EXECUTE }
    /// What becomes of primitives.
    RenderMode { Render = RENDER, Select = SELECT, Feedback = FEEDBACK }
    /// What feedback tells of each vertex.
    FeedbackType {
        Xy = _2D, Xyz = _3D, XyzColour = _3D_COLOR, XyzColourTexture = _3D_COLOR_TEXTURE,
        XyzwColourTexture = _4D_COLOR_TEXTURE,
    }
    /// What a hint is about.
    HintTarget {
        PerspectiveCorrection = PERSPECTIVE_CORRECTION_HINT, PointSmooth = POINT_SMOOTH_HINT,
        LineSmooth = LINE_SMOOTH_HINT, PolygonSmooth = POLYGON_SMOOTH_HINT, Fog = FOG_HINT,
        GenerateMipmap = GENERATE_MIPMAP_HINT, TextureCompression = TEXTURE_COMPRESSION_HINT,
    }
    /// What a hint asks for.
    Hint { DontCare = DONT_CARE, Fastest = FASTEST, Nicest = NICEST }
}
