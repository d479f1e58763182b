use super::Supply;
use crate::{
    MatrixStack, Primitive,
    legacy::{Capability, PolygonMode, RenderMode, ShadeModel, state::State},
};

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Something that a core profile or ES lacks, so that a port by hand must replace it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Feature {
            $($(#[$doc])* $name,)*
        }

        impl Feature {
            /// Every feature.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

features! {
    /// `glBegin` and `glEnd`
    ImmediateMode,
    /// Arrays in the program's memory.
    ClientArrays,
    /// `glCallList`
    DisplayLists,
    /// `GL_QUADS`, `GL_QUAD_STRIP` or `GL_POLYGON`
    Quads,
    /// A model-view or projection matrix that is not the identity.
    Matrices,
    /// `GL_LIGHTING`
    Lighting,
    /// `GL_COLOR_MATERIAL`
    ColourMaterial,
    /// `GL_LIGHT_MODEL_TWO_SIDE`
    TwoSidedLighting,
    /// `GL_FLAT`
    FlatShading,
    /// A texture that `glEnable` has turned on.
    Texturing,
    /// One on a unit other than the first.
    Multitexturing,
    /// `glTexGen`
    TexGen,
    /// `GL_FOG`
    Fog,
    /// `GL_ALPHA_TEST`
    AlphaTest,
    /// `glClipPlane`
    ClipPlanes,
    /// `GL_POINT_SMOOTH`
    SmoothPoints,
    /// Lines of more than one pixel.
    WideLines,
    /// `GL_LINE_STIPPLE` or `GL_POLYGON_STIPPLE`
    Stipple,
    /// Polygons that are drawn as lines or points.
    PolygonMode,
    /// `glMap1` or `glMap2`
    Evaluators,
    /// `glPushAttrib`
    AttributeStack,
    /// `GL_SELECT` or `GL_FEEDBACK`
    Selection,
    /// `glBitmap`, `glDrawPixels` or `glCopyPixels`
    Images,
    /// `glAccum`
    Accumulation,
}

impl Feature {
    /// One bit for each feature that a draw in this state uses.
    pub(super) fn of_draw(state: &State, supply: Supply, primitive: Primitive) -> u64 {
        use Capability::*;
        let enabled = state.enabled;
        let any = |capabilities: &[Capability]| capabilities.iter().any(|&one| enabled.has(one));
        let is_textured = |unit| enabled.targets(unit) != 0;
        let is_lit = enabled.has(Lighting);
        let [is_point, is_line, is_polygon] =
            [Primitive::Points, Primitive::Lines, Primitive::Triangles]
                .map(|shape| primitive.list() == shape);
        let is_used = |feature: &&Self| match feature {
            Self::ImmediateMode => supply == Supply::Blocks,
            Self::ClientArrays => supply == Supply::ClientArrays,
            Self::DisplayLists => supply == Supply::Lists,
            Self::Quads => !primitive.is_core(),
            Self::Matrices => [&state.matrices.modelview, &state.matrices.projection]
                .iter()
                .any(|stack| stack.top() != MatrixStack::IDENTITY),
            Self::Lighting => is_lit,
            Self::ColourMaterial => is_lit && enabled.has(ColourMaterial),
            Self::TwoSidedLighting => is_lit && is_polygon && state.lighting.two_side,
            Self::FlatShading => !is_point && state.lighting.shade_model == ShadeModel::Flat,
            Self::Texturing => (0..4).any(is_textured),
            Self::Multitexturing => (1..4).any(is_textured),
            Self::TexGen => (0..4).any(|unit| is_textured(unit) && enabled.generated(unit) != 0),
            Self::Fog => enabled.has(Fog),
            Self::AlphaTest => enabled.has(AlphaTest),
            Self::ClipPlanes => enabled.bits(ClipPlane0, 6) != 0,
            Self::SmoothPoints => is_point && enabled.has(PointSmooth),
            Self::WideLines => is_line && state.line.width.round() > 1.0,
            Self::Stipple => {
                is_line && enabled.has(LineStipple) || is_polygon && enabled.has(PolygonStipple)
            }
            Self::PolygonMode => is_polygon && state.polygon.modes != [PolygonMode::Fill; 2],
            Self::Evaluators => any(&[Map1Vertex3, Map1Vertex4, Map2Vertex3, Map2Vertex4]),
            Self::AttributeStack => state.attribute_stack.depth() > 0,
            Self::Selection => state.render_mode != RenderMode::Render,
            Self::Images | Self::Accumulation => false,
        };
        Self::ALL.iter().filter(is_used).map(|&feature| 1 << feature as u32).sum()
    }
}
