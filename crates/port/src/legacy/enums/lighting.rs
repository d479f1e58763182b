use super::gl_enums;

gl_enums! {
    /// One of the eight lights.
    Light {
        Light0 = LIGHT0, Light1 = LIGHT1, Light2 = LIGHT2, Light3 = LIGHT3, Light4 = LIGHT4,
        Light5 = LIGHT5, Light6 = LIGHT6, Light7 = LIGHT7,
    }
    /// Whether colours are interpolated across a primitive.
    ShadeModel { Smooth = SMOOTH, Flat = FLAT }
    /// Which of a material's colours follow the current colour.
    ColourMaterial {
        AmbientAndDiffuse = AMBIENT_AND_DIFFUSE, Emission = EMISSION, Ambient = AMBIENT,
        Diffuse = DIFFUSE, Specular = SPECULAR,
    }
    /// Whether highlights are added before texturing or after it.
    ColourControl { SingleColour = SINGLE_COLOR, SeparateSpecularColour = SEPARATE_SPECULAR_COLOR }
    /// How fog thickens with distance.
    FogMode { Exp = EXP, Exp2 = EXP2, Linear = LINEAR }
    /// Where fog takes its distance from.
    FogCoordSource { FragmentDepth = FRAGMENT_DEPTH, FogCoord = FOG_COORD }
}
