use super::{GlEnum, gl_enums};

gl_enums! {
    /// One of the four texture units.
    TextureUnit { Texture0 = TEXTURE0, Texture1 = TEXTURE1, Texture2 = TEXTURE2, Texture3 = TEXTURE3 }
    /// What a texture is bound as. Of those that are enabled, the last here is used.
    TextureTarget {
        Texture1D = TEXTURE_1D, Texture2D = TEXTURE_2D, Texture3D = TEXTURE_3D,
        CubeMap = TEXTURE_CUBE_MAP,
    }
    /// Where a texture image goes. A proxy only asks whether the image would fit.
    ImageTarget {
        Texture1D = TEXTURE_1D, Texture2D = TEXTURE_2D, Texture3D = TEXTURE_3D,
        PositiveX = TEXTURE_CUBE_MAP_POSITIVE_X, NegativeX = TEXTURE_CUBE_MAP_NEGATIVE_X,
        PositiveY = TEXTURE_CUBE_MAP_POSITIVE_Y, NegativeY = TEXTURE_CUBE_MAP_NEGATIVE_Y,
        PositiveZ = TEXTURE_CUBE_MAP_POSITIVE_Z, NegativeZ = TEXTURE_CUBE_MAP_NEGATIVE_Z,
        Proxy1D = PROXY_TEXTURE_1D, Proxy2D = PROXY_TEXTURE_2D, Proxy3D = PROXY_TEXTURE_3D,
        ProxyCubeMap = PROXY_TEXTURE_CUBE_MAP,
    }
    /// The components that a texture keeps.
    BaseFormat {
        Rgba = RGBA, Rgb = RGB, Alpha = ALPHA, Luminance = LUMINANCE,
        LuminanceAlpha = LUMINANCE_ALPHA, Intensity = INTENSITY, DepthComponent = DEPTH_COMPONENT,
    }
    /// How a texture is sampled. Magnification takes only the first two.
    Filter {
        Nearest = NEAREST, Linear = LINEAR, NearestMipmapNearest = NEAREST_MIPMAP_NEAREST,
        LinearMipmapNearest = LINEAR_MIPMAP_NEAREST, NearestMipmapLinear = NEAREST_MIPMAP_LINEAR,
        LinearMipmapLinear = LINEAR_MIPMAP_LINEAR,
    }
    /// What a texture shows outside 0 to 1.
    WrapMode {
        Repeat = REPEAT, Clamp = CLAMP, ClampToEdge = CLAMP_TO_EDGE,
        ClampToBorder = CLAMP_TO_BORDER, MirroredRepeat = MIRRORED_REPEAT,
    }
    /// What a depth texture's value is taken for.
    DepthTextureMode { Luminance = LUMINANCE, Intensity = INTENSITY, Alpha = ALPHA }
    /// Whether a depth texture is compared with r.
    CompareMode { None = NONE, CompareRToTexture = COMPARE_R_TO_TEXTURE }
    /// How a texture is applied.
    TextureFunction {
        Modulate = MODULATE, Replace = REPLACE, Decal = DECAL, Blend = BLEND, Add = ADD,
        Combine = COMBINE,
    }
    /// What [`TextureFunction::Combine`] does with its arguments.
    CombineFunction {
        Modulate = MODULATE, Replace = REPLACE, Add = ADD, AddSigned = ADD_SIGNED,
        Interpolate = INTERPOLATE, Subtract = SUBTRACT, Dot3Rgb = DOT3_RGB, Dot3Rgba = DOT3_RGBA,
    }
    /// Where such an argument comes from.
    CombineSource {
        Texture = TEXTURE, Previous = PREVIOUS, Constant = CONSTANT, PrimaryColour = PRIMARY_COLOR,
        Texture0 = TEXTURE0, Texture1 = TEXTURE1, Texture2 = TEXTURE2, Texture3 = TEXTURE3,
    }
    /// Which part of its source it is.
    CombineOperand {
        SrcColour = SRC_COLOR, OneMinusSrcColour = ONE_MINUS_SRC_COLOR, SrcAlpha = SRC_ALPHA,
        OneMinusSrcAlpha = ONE_MINUS_SRC_ALPHA,
    }
    /// A texture coordinate.
    Coordinate { S = S, T = T, R = R, Q = Q }
    /// How a texture coordinate is generated.
    TexGenMode {
        EyeLinear = EYE_LINEAR, ObjectLinear = OBJECT_LINEAR, SphereMap = SPHERE_MAP,
        ReflectionMap = REFLECTION_MAP, NormalMap = NORMAL_MAP,
    }
    /// What `glGetTexLevelParameter` tells.
    LevelParameter {
        Width = TEXTURE_WIDTH, Height = TEXTURE_HEIGHT, Depth = TEXTURE_DEPTH,
        Border = TEXTURE_BORDER, InternalFormat = TEXTURE_INTERNAL_FORMAT,
        RedSize = TEXTURE_RED_SIZE, GreenSize = TEXTURE_GREEN_SIZE, BlueSize = TEXTURE_BLUE_SIZE,
        AlphaSize = TEXTURE_ALPHA_SIZE, LuminanceSize = TEXTURE_LUMINANCE_SIZE,
        IntensitySize = TEXTURE_INTENSITY_SIZE, DepthSize = TEXTURE_DEPTH_SIZE,
        Compressed = TEXTURE_COMPRESSED, CompressedImageSize = TEXTURE_COMPRESSED_IMAGE_SIZE,
    }
}

impl ImageTarget {
    /// The kind of texture that the image belongs to.
    pub fn texture(self) -> TextureTarget {
        match self {
            Self::Texture1D | Self::Proxy1D => TextureTarget::Texture1D,
            Self::Texture2D | Self::Proxy2D => TextureTarget::Texture2D,
            Self::Texture3D | Self::Proxy3D => TextureTarget::Texture3D,
            _ => TextureTarget::CubeMap,
        }
    }

    /// 1, 2 or 3: the `D` of the calls that take it.
    pub fn dimensions(self) -> usize {
        match self.texture() {
            TextureTarget::Texture1D => 1,
            TextureTarget::Texture2D | TextureTarget::CubeMap => 2,
            TextureTarget::Texture3D => 3,
        }
    }

    /// Whether it is one of the four proxies.
    pub fn is_proxy(self) -> bool {
        matches!(self, Self::Proxy1D | Self::Proxy2D | Self::Proxy3D | Self::ProxyCubeMap)
    }
}

/// A texture's internal format: a [`BaseFormat`], and the number that it was asked for by.
///
/// Whatever size that number suggests, colours are kept to 8 bits and depths to 24 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InternalFormat {
    base: BaseFormat,
    number: u32,
}

impl InternalFormat {
    /// The components that it keeps.
    pub fn base(self) -> BaseFormat {
        self.base
    }
}

impl From<BaseFormat> for InternalFormat {
    fn from(base: BaseFormat) -> Self {
        Self { base, number: base.to_gl() }
    }
}

impl GlEnum for InternalFormat {
    fn from_gl(number: u32) -> Option<Self> {
        use crate::constants::*;
        let base = match number {
            ALPHA4..=ALPHA16 | COMPRESSED_ALPHA => BaseFormat::Alpha,
            1 | LUMINANCE4..=LUMINANCE16 | COMPRESSED_LUMINANCE => BaseFormat::Luminance,
            2 | LUMINANCE4_ALPHA4..=LUMINANCE16_ALPHA16 | COMPRESSED_LUMINANCE_ALPHA => {
                BaseFormat::LuminanceAlpha
            }
            INTENSITY4..=INTENSITY16 | COMPRESSED_INTENSITY => BaseFormat::Intensity,
            3 | R3_G3_B2 | RGB4..=RGB16 | COMPRESSED_RGB => BaseFormat::Rgb,
            4 | RGBA2..=RGBA16 | COMPRESSED_RGBA => BaseFormat::Rgba,
            DEPTH_COMPONENT16..=DEPTH_COMPONENT32 => BaseFormat::DepthComponent,
            _ => BaseFormat::from_gl(number)?,
        };
        Some(Self { base, number })
    }

    fn to_gl(self) -> u32 {
        self.number
    }
}
