use super::gl_enums;

gl_enums! {
    /// What `glEnable` turns on.
    Capability {
        // Each texture unit has its own of the first eight.
        Texture1D = TEXTURE_1D, Texture2D = TEXTURE_2D, Texture3D = TEXTURE_3D,
        TextureCubeMap = TEXTURE_CUBE_MAP,
        TextureGenS = TEXTURE_GEN_S, TextureGenT = TEXTURE_GEN_T, TextureGenR = TEXTURE_GEN_R,
        TextureGenQ = TEXTURE_GEN_Q,

        Normalize = NORMALIZE, RescaleNormal = RESCALE_NORMAL,
        ClipPlane0 = CLIP_PLANE0, ClipPlane1 = CLIP_PLANE1, ClipPlane2 = CLIP_PLANE2,
        ClipPlane3 = CLIP_PLANE3, ClipPlane4 = CLIP_PLANE4, ClipPlane5 = CLIP_PLANE5,

        Lighting = LIGHTING, ColourMaterial = COLOR_MATERIAL,
        Light0 = LIGHT0, Light1 = LIGHT1, Light2 = LIGHT2, Light3 = LIGHT3,
        Light4 = LIGHT4, Light5 = LIGHT5, Light6 = LIGHT6, Light7 = LIGHT7,

        Fog = FOG, ColourSum = COLOR_SUM,

        PointSmooth = POINT_SMOOTH, PointSprite = POINT_SPRITE_ARB,
        LineSmooth = LINE_SMOOTH, LineStipple = LINE_STIPPLE,
        CullFace = CULL_FACE, PolygonSmooth = POLYGON_SMOOTH,
        PolygonOffsetPoint = POLYGON_OFFSET_POINT, PolygonOffsetLine = POLYGON_OFFSET_LINE,
        PolygonOffsetFill = POLYGON_OFFSET_FILL, PolygonStipple = POLYGON_STIPPLE,

        Multisample = MULTISAMPLE, SampleAlphaToCoverage = SAMPLE_ALPHA_TO_COVERAGE,
        SampleAlphaToOne = SAMPLE_ALPHA_TO_ONE, SampleCoverage = SAMPLE_COVERAGE,

        ScissorTest = SCISSOR_TEST, StencilTest = STENCIL_TEST, DepthTest = DEPTH_TEST,
        AlphaTest = ALPHA_TEST, Blend = BLEND, Dither = DITHER, IndexLogicOp = INDEX_LOGIC_OP,
        ColourLogicOp = COLOR_LOGIC_OP,

        AutoNormal = AUTO_NORMAL,
        Map1Colour4 = MAP1_COLOR_4, Map1Index = MAP1_INDEX, Map1Normal = MAP1_NORMAL,
        Map1TextureCoord1 = MAP1_TEXTURE_COORD_1, Map1TextureCoord2 = MAP1_TEXTURE_COORD_2,
        Map1TextureCoord3 = MAP1_TEXTURE_COORD_3, Map1TextureCoord4 = MAP1_TEXTURE_COORD_4,
        Map1Vertex3 = MAP1_VERTEX_3, Map1Vertex4 = MAP1_VERTEX_4,
        Map2Colour4 = MAP2_COLOR_4, Map2Index = MAP2_INDEX, Map2Normal = MAP2_NORMAL,
        Map2TextureCoord1 = MAP2_TEXTURE_COORD_1, Map2TextureCoord2 = MAP2_TEXTURE_COORD_2,
        Map2TextureCoord3 = MAP2_TEXTURE_COORD_3, Map2TextureCoord4 = MAP2_TEXTURE_COORD_4,
        Map2Vertex3 = MAP2_VERTEX_3, Map2Vertex4 = MAP2_VERTEX_4,
    }
}
