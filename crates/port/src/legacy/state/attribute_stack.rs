//! `glPushAttrib` and `glPopAttrib` (section 6.1.15).

use super::*;
use crate::legacy::{
    AttributeGroups as Groups, Capability, ErrorCode,
    machine::{Outcome, Stale, require},
    texture::SavedTextures,
};

/// How many entries each of the two attribute stacks can hold.
pub(crate) const MAX_DEPTH: usize = 16;

#[derive(Default)]
pub struct AttributeStack(Vec<Entry>);

impl AttributeStack {
    pub const MAX_DEPTH: usize = MAX_DEPTH;

    pub fn depth(&self) -> usize {
        self.0.len()
    }
}

struct Entry {
    groups: Groups,
    enabled: Enables,
    values: Values,
    textures: Option<SavedTextures>,
}

/// Declares which state each group saves.
macro_rules! saved_values {
    ($($group:ident { $($name:ident: $kind:ty = $($place:ident).+),* })*) => {
        struct Values {
            $($($name: Option<$kind>,)*)*
        }

        impl Values {
            fn save(state: &State, groups: Groups) -> Self {
                Self {$($(
                    $name: groups.contains(Groups::$group).then(|| Clone::clone(&state.$($place).+)),
                )*)*}
            }

            fn restore(self, state: &mut State) {
                $($(if let Some(value) = self.$name {
                    state.$($place).+ = value;
                })*)*
            }
        }
    };
}

saved_values! {
    ACCUM_BUFFER { clear_accum: Colour = clear.accum }
    COLOUR_BUFFER {
        alpha_test: AlphaTest = alpha_test, blend: Blend = blend,
        colour_buffer: ColourBufferControl = colour_buffer, clear_colour: Colour = clear.colour,
        clear_index: f32 = clear.index
    }
    CURRENT { current: Current = current, raster: RasterPosition = raster }
    DEPTH_BUFFER { depth: Depth = depth, clear_depth: f32 = clear.depth }
    EVAL { grids: Grids = grids }
    FOG { fog: Fog = fog }
    HINT { hints: [Hint; HintTarget::ALL.len()] = hints }
    LIGHTING { lighting: Lighting = lighting }
    LINE { line: Line = line }
    LIST { list_base: u32 = list_base }
    MULTISAMPLE { sample_coverage: SampleCoverage = sample_coverage }
    PIXEL_MODE { pixel: PixelMode = pixel }
    POINT { point: Point = point }
    POLYGON { polygon: Polygon = polygon }
    POLYGON_STIPPLE { polygon_stipple: PolygonStipple = polygon_stipple }
    SCISSOR { scissor: Rectangle = scissor }
    STENCIL_BUFFER { stencil: Stencil = stencil, clear_stencil: i32 = clear.stencil }
    TEXTURE { texturing: Texturing = texturing }
    TRANSFORM { transform: Transform = transform }
    VIEWPORT { viewport: Viewport = viewport }
}

/// The capabilities that each group saves.
const CAPABILITIES: [(Groups, Enables); 15] = {
    use Capability::*;
    [
        (Groups::ENABLE, Enables::ALL),
        (Groups::COLOUR_BUFFER, Enables::span(AlphaTest, ColourLogicOp)),
        (Groups::DEPTH_BUFFER, Enables::of(&[DepthTest])),
        (Groups::EVAL, Enables::span(AutoNormal, Map2Vertex4)),
        (Groups::FOG, Enables::span(Fog, ColourSum)),
        (Groups::LIGHTING, Enables::span(Lighting, Light7)),
        (Groups::LINE, Enables::span(LineSmooth, LineStipple)),
        (Groups::MULTISAMPLE, Enables::span(Multisample, SampleCoverage)),
        (Groups::POINT, Enables::span(PointSmooth, PointSprite)),
        (Groups::POLYGON, Enables::span(CullFace, PolygonStipple)),
        (Groups::SCISSOR, Enables::of(&[ScissorTest])),
        (Groups::STENCIL_BUFFER, Enables::of(&[StencilTest])),
        (Groups::TEXTURE, Enables::TEXTURING),
        (Groups::TRANSFORM, Enables::span(Normalize, RescaleNormal)),
        (Groups::TRANSFORM, Enables::span(ClipPlane0, ClipPlane5)),
    ]
};

impl Machine {
    pub fn push_attrib(&mut self, groups: Groups) -> Outcome {
        require(self.state.attribute_stack.depth() < MAX_DEPTH, ErrorCode::StackOverflow)?;
        self.state.track_colour();
        let textures = groups.contains(Groups::TEXTURE).then(|| self.save_textures());
        let values = Values::save(&self.state, groups);
        let enabled = self.state.enabled;
        self.state.attribute_stack.0.push(Entry { groups, enabled, values, textures });
        Ok(())
    }

    pub fn pop_attrib(&mut self) -> Outcome {
        let Entry { groups, enabled, values, textures } =
            self.state.attribute_stack.0.pop().ok_or(ErrorCode::StackUnderflow)?;
        // These two are the driver's state as well. It has taken both values before.
        if let Some(saved) = &values.colour_buffer {
            self.draw_buffer(saved.draw_buffer).ok();
        }
        if let Some(saved) = &values.pixel {
            self.read_buffer(saved.read_buffer).ok();
        }
        self.state.track_colour();
        values.restore(&mut self.state);
        self.front_face(self.state.polygon.front_face);
        let saved = CAPABILITIES.iter().filter(|(group, _)| groups.contains(*group));
        let saved = saved.fold(Enables::NONE, |all, (_, some)| all.with(*some));
        self.state.enabled = self.state.enabled.without(saved).with(enabled.within(saved));
        if let Some(textures) = textures {
            self.restore_textures(textures);
        }
        for (causes, stale) in [
            (Groups::ENABLE | Groups::LIGHTING, Stale::LIGHTS),
            (Groups::ENABLE | Groups::TEXTURE, Stale::TEXTURES),
            (Groups::TEXTURE, Stale::UNITS),
        ] {
            self.stale.set(stale, self.stale.contains(stale) || groups.intersects(causes));
        }
        self.stale |= Stale::OBJECT | Stale::KEY | Stale::ENVIRONMENT | Stale::PIPELINE;
        Ok(())
    }
}
