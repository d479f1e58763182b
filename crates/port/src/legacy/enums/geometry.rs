use super::{GlEnum, gl_enums};
use crate::Primitive;

impl GlEnum for Primitive {
    #[inline]
    fn from_gl(number: u32) -> Option<Self> {
        use Primitive::*;
        let by_number = [
            Points,
            Lines,
            LineLoop,
            LineStrip,
            Triangles,
            TriangleStrip,
            TriangleFan,
            Quads,
            QuadStrip,
            Polygon,
        ];
        by_number.get(number as usize).copied()
    }

    fn to_gl(self) -> u32 {
        (0..).find(|&number| Self::from_gl(number) == Some(self)).unwrap_or_default()
    }
}

gl_enums! {
    /// Which stack the matrix commands work on.
    MatrixMode { Modelview = MODELVIEW, Projection = PROJECTION, Texture = TEXTURE }
    /// One of the six planes of `glClipPlane`.
    ClipPlane {
        Plane0 = CLIP_PLANE0, Plane1 = CLIP_PLANE1, Plane2 = CLIP_PLANE2, Plane3 = CLIP_PLANE3,
        Plane4 = CLIP_PLANE4, Plane5 = CLIP_PLANE5,
    }
    /// A side of a polygon, or both.
    Face { Front = FRONT, Back = BACK, FrontAndBack = FRONT_AND_BACK }
    /// The way round that a front face goes.
    Winding { CounterClockwise = CCW, Clockwise = CW }
    /// How a polygon is rasterised.
    PolygonMode { Fill = FILL, Line = LINE, Point = POINT }
    /// What `glEnableClientState` turns on.
    ClientArray {
        Vertex = VERTEX_ARRAY, Colour = COLOR_ARRAY, Normal = NORMAL_ARRAY,
        SecondaryColour = SECONDARY_COLOR_ARRAY, FogCoord = FOG_COORD_ARRAY,
        EdgeFlag = EDGE_FLAG_ARRAY, Index = INDEX_ARRAY, TexCoord = TEXTURE_COORD_ARRAY,
    }
    /// The type of an array's components.
    DataType {
        Float = FLOAT, Double = DOUBLE, Byte = BYTE, UnsignedByte = UNSIGNED_BYTE, Short = SHORT,
        UnsignedShort = UNSIGNED_SHORT, Int = INT, UnsignedInt = UNSIGNED_INT,
    }
    /// The type of `glDrawElements`' indices.
    IndexType {
        UnsignedByte = UNSIGNED_BYTE, UnsignedShort = UNSIGNED_SHORT, UnsignedInt = UNSIGNED_INT,
    }
    /// A layout of `glInterleavedArrays`.
    InterleavedFormat {
        V2f = V2F, V3f = V3F, C4ubV2f = C4UB_V2F, C4ubV3f = C4UB_V3F, C3fV3f = C3F_V3F,
        N3fV3f = N3F_V3F, C4fN3fV3f = C4F_N3F_V3F, T2fV3f = T2F_V3F, T4fV4f = T4F_V4F,
        T2fC4ubV3f = T2F_C4UB_V3F, T2fC3fV3f = T2F_C3F_V3F, T2fN3fV3f = T2F_N3F_V3F,
        T2fC4fN3fV3f = T2F_C4F_N3F_V3F, T4fC4fN3fV4f = T4F_C4F_N3F_V4F,
    }
    /// What a buffer object is bound as.
    BufferTarget { Array = ARRAY_BUFFER, ElementArray = ELEMENT_ARRAY_BUFFER }
    /// How a buffer object will be used.
    BufferUsage {
        StaticDraw = STATIC_DRAW, StaticRead = STATIC_READ, StaticCopy = STATIC_COPY,
        StreamDraw = STREAM_DRAW, StreamRead = STREAM_READ, StreamCopy = STREAM_COPY,
        DynamicDraw = DYNAMIC_DRAW, DynamicRead = DYNAMIC_READ, DynamicCopy = DYNAMIC_COPY,
    }
    /// What a buffer object is mapped for.
    BufferAccess { ReadWrite = READ_WRITE, ReadOnly = READ_ONLY, WriteOnly = WRITE_ONLY }
    /// What a one-dimensional evaluator gives.
    Map1Target {
        Colour4 = MAP1_COLOR_4, Index = MAP1_INDEX, Normal = MAP1_NORMAL,
        TextureCoord1 = MAP1_TEXTURE_COORD_1, TextureCoord2 = MAP1_TEXTURE_COORD_2,
        TextureCoord3 = MAP1_TEXTURE_COORD_3, TextureCoord4 = MAP1_TEXTURE_COORD_4,
        Vertex3 = MAP1_VERTEX_3, Vertex4 = MAP1_VERTEX_4,
    }
    /// What a two-dimensional evaluator gives.
    Map2Target {
        Colour4 = MAP2_COLOR_4, Index = MAP2_INDEX, Normal = MAP2_NORMAL,
        TextureCoord1 = MAP2_TEXTURE_COORD_1, TextureCoord2 = MAP2_TEXTURE_COORD_2,
        TextureCoord3 = MAP2_TEXTURE_COORD_3, TextureCoord4 = MAP2_TEXTURE_COORD_4,
        Vertex3 = MAP2_VERTEX_3, Vertex4 = MAP2_VERTEX_4,
    }
}

impl DataType {
    /// The size of one component.
    pub fn bytes(self) -> usize {
        match self {
            Self::Byte | Self::UnsignedByte => 1,
            Self::Short | Self::UnsignedShort => 2,
            Self::Float | Self::Int | Self::UnsignedInt => 4,
            Self::Double => 8,
        }
    }
}

impl IndexType {
    /// The size of one index.
    pub fn bytes(self) -> usize {
        1 << self as usize
    }
}

impl Face {
    /// 0 for the front and 1 for the back.
    pub(crate) fn sides(self) -> std::ops::Range<usize> {
        match self {
            Self::Front => 0..1,
            Self::Back => 1..2,
            Self::FrontAndBack => 0..2,
        }
    }
}
