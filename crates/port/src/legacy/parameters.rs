//! The calls that take a parameter's name and a value take one of these, which hold both.

use super::enums::*;

/// Red, green, blue and alpha, usually from 0 to 1.
pub type Colour = [f32; 4];

/// Declares enums with one variant for each of a call's parameter names.
macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident($value:ty) = $constant:ident,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum $name {
            $(#[doc = concat!("`GL_", stringify!($constant), "`")] $variant($value),)*
        }
    )*};
}

parameters! {
    /// An argument of `glLight`.
    LightParameter {
        Ambient(Colour) = AMBIENT,
        Diffuse(Colour) = DIFFUSE,
        Specular(Colour) = SPECULAR,
        Position([f32; 4]) = POSITION,
        SpotDirection([f32; 3]) = SPOT_DIRECTION,
        SpotExponent(f32) = SPOT_EXPONENT,
        SpotCutoff(f32) = SPOT_CUTOFF,
        ConstantAttenuation(f32) = CONSTANT_ATTENUATION,
        LinearAttenuation(f32) = LINEAR_ATTENUATION,
        QuadraticAttenuation(f32) = QUADRATIC_ATTENUATION,
    }
    /// An argument of `glLightModel`.
    LightModelParameter {
        Ambient(Colour) = LIGHT_MODEL_AMBIENT,
        LocalViewer(bool) = LIGHT_MODEL_LOCAL_VIEWER,
        TwoSide(bool) = LIGHT_MODEL_TWO_SIDE,
        ColourControl(ColourControl) = LIGHT_MODEL_COLOR_CONTROL,
    }
    /// An argument of `glMaterial`.
    MaterialParameter {
        Ambient(Colour) = AMBIENT,
        Diffuse(Colour) = DIFFUSE,
        AmbientAndDiffuse(Colour) = AMBIENT_AND_DIFFUSE,
        Specular(Colour) = SPECULAR,
        Emission(Colour) = EMISSION,
        Shininess(f32) = SHININESS,
        ColourIndexes([f32; 3]) = COLOR_INDEXES,
    }
    /// An argument of `glFog`.
    FogParameter {
        Mode(FogMode) = FOG_MODE,
        Density(f32) = FOG_DENSITY,
        Start(f32) = FOG_START,
        End(f32) = FOG_END,
        Colour(Colour) = FOG_COLOR,
        Index(f32) = FOG_INDEX,
        CoordSource(FogCoordSource) = FOG_COORD_SRC,
    }
    /// An argument of `glPointParameter`.
    PointParameter {
        SizeMin(f32) = POINT_SIZE_MIN,
        SizeMax(f32) = POINT_SIZE_MAX,
        FadeThresholdSize(f32) = POINT_FADE_THRESHOLD_SIZE,
        DistanceAttenuation([f32; 3]) = POINT_DISTANCE_ATTENUATION,
    }
    /// An argument of `glTexGen`.
    TexGenParameter {
        Mode(TexGenMode) = TEXTURE_GEN_MODE,
        ObjectPlane([f32; 4]) = OBJECT_PLANE,
        EyePlane([f32; 4]) = EYE_PLANE,
    }
    /// An argument of `glTexEnv`.
    TexEnvParameter {
        Mode(TextureFunction) = TEXTURE_ENV_MODE,
        Colour(Colour) = TEXTURE_ENV_COLOR,
        CombineRgb(CombineFunction) = COMBINE_RGB,
        CombineAlpha(CombineFunction) = COMBINE_ALPHA,
        Src0Rgb(CombineSource) = SRC0_RGB,
        Src1Rgb(CombineSource) = SRC1_RGB,
        Src2Rgb(CombineSource) = SRC2_RGB,
        Src0Alpha(CombineSource) = SRC0_ALPHA,
        Src1Alpha(CombineSource) = SRC1_ALPHA,
        Src2Alpha(CombineSource) = SRC2_ALPHA,
        Operand0Rgb(CombineOperand) = OPERAND0_RGB,
        Operand1Rgb(CombineOperand) = OPERAND1_RGB,
        Operand2Rgb(CombineOperand) = OPERAND2_RGB,
        Operand0Alpha(CombineOperand) = OPERAND0_ALPHA,
        Operand1Alpha(CombineOperand) = OPERAND1_ALPHA,
        Operand2Alpha(CombineOperand) = OPERAND2_ALPHA,
        RgbScale(f32) = RGB_SCALE,
        AlphaScale(f32) = ALPHA_SCALE,
        LodBias(f32) = TEXTURE_LOD_BIAS,
        CoordReplace(bool) = COORD_REPLACE_ARB,
    }
    /// An argument of `glTexParameter`.
    TexParameter {
        MinFilter(Filter) = TEXTURE_MIN_FILTER,
        MagFilter(Filter) = TEXTURE_MAG_FILTER,
        WrapS(WrapMode) = TEXTURE_WRAP_S,
        WrapT(WrapMode) = TEXTURE_WRAP_T,
        WrapR(WrapMode) = TEXTURE_WRAP_R,
        BorderColour(Colour) = TEXTURE_BORDER_COLOR,
        Priority(f32) = TEXTURE_PRIORITY,
        MinLod(f32) = TEXTURE_MIN_LOD,
        MaxLod(f32) = TEXTURE_MAX_LOD,
        BaseLevel(u32) = TEXTURE_BASE_LEVEL,
        MaxLevel(u32) = TEXTURE_MAX_LEVEL,
        LodBias(f32) = TEXTURE_LOD_BIAS,
        DepthTextureMode(DepthTextureMode) = DEPTH_TEXTURE_MODE,
        CompareMode(CompareMode) = TEXTURE_COMPARE_MODE,
        CompareFunc(Comparison) = TEXTURE_COMPARE_FUNC,
        GenerateMipmap(bool) = GENERATE_MIPMAP,
    }
    /// An argument of `glPixelTransfer`.
    PixelTransferParameter {
        MapColour(bool) = MAP_COLOR,
        MapStencil(bool) = MAP_STENCIL,
        IndexShift(i32) = INDEX_SHIFT,
        IndexOffset(i32) = INDEX_OFFSET,
        RedScale(f32) = RED_SCALE,
        GreenScale(f32) = GREEN_SCALE,
        BlueScale(f32) = BLUE_SCALE,
        AlphaScale(f32) = ALPHA_SCALE,
        DepthScale(f32) = DEPTH_SCALE,
        RedBias(f32) = RED_BIAS,
        GreenBias(f32) = GREEN_BIAS,
        BlueBias(f32) = BLUE_BIAS,
        AlphaBias(f32) = ALPHA_BIAS,
        DepthBias(f32) = DEPTH_BIAS,
    }
    /// An argument of `glPixelStore`, for packing or for unpacking.
    PixelStoreParameter {
        SwapBytes(bool) = UNPACK_SWAP_BYTES,
        LsbFirst(bool) = UNPACK_LSB_FIRST,
        RowLength(u32) = UNPACK_ROW_LENGTH,
        ImageHeight(u32) = UNPACK_IMAGE_HEIGHT,
        SkipPixels(u32) = UNPACK_SKIP_PIXELS,
        SkipRows(u32) = UNPACK_SKIP_ROWS,
        SkipImages(u32) = UNPACK_SKIP_IMAGES,
        Alignment(u32) = UNPACK_ALIGNMENT,
    }
}
