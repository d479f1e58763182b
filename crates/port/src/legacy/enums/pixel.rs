use super::gl_enums;

gl_enums! {
    /// The components of a pixel in the program's memory.
    PixelFormat {
        Rgba = RGBA, Rgb = RGB, Bgra = BGRA, Bgr = BGR, Red = RED, Green = GREEN, Blue = BLUE,
        Alpha = ALPHA, Luminance = LUMINANCE, LuminanceAlpha = LUMINANCE_ALPHA,
        ColourIndex = COLOR_INDEX, StencilIndex = STENCIL_INDEX, DepthComponent = DEPTH_COMPONENT,
    }
    /// How those components are stored.
    PixelType {
        UnsignedByte = UNSIGNED_BYTE, Byte = BYTE, UnsignedShort = UNSIGNED_SHORT, Short = SHORT,
        UnsignedInt = UNSIGNED_INT, Int = INT, Float = FLOAT, Bitmap = BITMAP,
        UnsignedByte332 = UNSIGNED_BYTE_3_3_2, UnsignedByte233Rev = UNSIGNED_BYTE_2_3_3_REV,
        UnsignedShort565 = UNSIGNED_SHORT_5_6_5, UnsignedShort565Rev = UNSIGNED_SHORT_5_6_5_REV,
        UnsignedShort4444 = UNSIGNED_SHORT_4_4_4_4,
        UnsignedShort4444Rev = UNSIGNED_SHORT_4_4_4_4_REV,
        UnsignedShort5551 = UNSIGNED_SHORT_5_5_5_1,
        UnsignedShort1555Rev = UNSIGNED_SHORT_1_5_5_5_REV,
        UnsignedInt8888 = UNSIGNED_INT_8_8_8_8, UnsignedInt8888Rev = UNSIGNED_INT_8_8_8_8_REV,
        UnsignedInt1010102 = UNSIGNED_INT_10_10_10_2,
        UnsignedInt2101010Rev = UNSIGNED_INT_2_10_10_10_REV,
    }
    /// A table of `glPixelMap`.
    PixelMap {
        IToI = PIXEL_MAP_I_TO_I, SToS = PIXEL_MAP_S_TO_S, IToR = PIXEL_MAP_I_TO_R,
        IToG = PIXEL_MAP_I_TO_G, IToB = PIXEL_MAP_I_TO_B, IToA = PIXEL_MAP_I_TO_A,
        RToR = PIXEL_MAP_R_TO_R, GToG = PIXEL_MAP_G_TO_G, BToB = PIXEL_MAP_B_TO_B,
        AToA = PIXEL_MAP_A_TO_A,
    }
    /// What `glCopyPixels` copies.
    CopyType { Colour = COLOR, Depth = DEPTH, Stencil = STENCIL }
}
