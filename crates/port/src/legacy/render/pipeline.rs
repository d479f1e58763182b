//! The state that the driver still has, and setting only what differs.

use vertexlab_gl::{Device, Limits, Profile};

use crate::legacy::{
    Capability::{self, *},
    ColourBuffer, GlEnum, Rectangle, Winding,
    state::{self, Blend, Depth, Enables, State, Stencil, Viewport},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pipeline {
    pub enabled: Enables,
    pub viewport: Viewport,
    pub scissor: Rectangle,
    pub line_width: f32,
    pub polygon: state::Polygon,
    pub sample_coverage: state::SampleCoverage,
    pub stencil: Stencil,
    pub depth: Depth,
    pub blend: Blend,
    pub colour_mask: [bool; 4],
}

const EVERYWHERE: &[Capability] = &[
    CullFace,
    PolygonOffsetFill,
    SampleAlphaToCoverage,
    SampleCoverage,
    ScissorTest,
    StencilTest,
    DepthTest,
    Capability::Blend,
    Dither,
];
/// A clip plane's number is that of the clip distance which stands in for it.
const NOT_IN_ES: &[Capability] = &[
    LineSmooth,
    PolygonSmooth,
    Multisample,
    SampleAlphaToOne,
    ColourLogicOp,
    ClipPlane0,
    ClipPlane1,
    ClipPlane2,
    ClipPlane3,
    ClipPlane4,
    ClipPlane5,
];

impl Pipeline {
    pub fn of(state: &State, limits: &Limits) -> Self {
        let is_drawn = state.colour_buffer.draw_buffer != ColourBuffer::None;
        Self {
            enabled: state
                .enabled
                .within(const { Enables::of(EVERYWHERE).with(Enables::of(NOT_IN_ES)) }),
            viewport: state.viewport,
            scissor: state.scissor,
            line_width: state.line.width.min(limits.line_width[1]),
            // Each draw has its own front face.
            polygon: state::Polygon { front_face: Winding::default(), ..state.polygon },
            sample_coverage: state.sample_coverage,
            stencil: state.stencil,
            depth: state.depth,
            blend: state.blend,
            colour_mask: state.colour_buffer.write_mask.map(|is_written| is_written && is_drawn),
        }
    }

    /// OpenGL's defaults, but for the rectangles, whose defaults depend on the window.
    pub fn initial(viewport: Rectangle, scissor: Rectangle) -> Self {
        Self {
            enabled: Enables::default(),
            viewport: Viewport { rectangle: viewport, ..Viewport::default() },
            scissor,
            line_width: 1.0,
            polygon: state::Polygon::default(),
            sample_coverage: state::SampleCoverage::default(),
            stencil: Stencil::default(),
            depth: Depth::default(),
            blend: Blend::default(),
            colour_mask: [true; 4],
        }
    }

    /// For triangles that stand in for something other than polygons.
    pub fn without_polygon_state(self) -> Self {
        let polygons = const { Enables::of(&[CullFace, PolygonOffsetFill, PolygonSmooth]) };
        Self { enabled: self.enabled.without(polygons), ..self }
    }

    /// Sets the driver's state, which is `before` if that is known.
    pub fn apply(&self, before: Option<&Self>, device: &Device) {
        macro_rules! differs {
            ($($field:ident).+) => {
                before.is_none_or(|before| before.$($field).+ != self.$($field).+)
            };
        }
        let is_es = device.gl().driver().profile == Profile::Es;
        if differs!(enabled) {
            for &capability in EVERYWHERE.iter().chain(if is_es { &[] } else { NOT_IN_ES }) {
                match (
                    before.map(|before| before.enabled.has(capability)),
                    self.enabled.has(capability),
                ) {
                    (None | Some(false), true) => device.enable(capability.to_gl()),
                    (None | Some(true), false) => device.disable(capability.to_gl()),
                    _ => {}
                }
            }
        }
        let Self { viewport, polygon, stencil, blend, .. } = self;
        let corners = |Rectangle { origin: [x, y], size }| {
            let [width, height] = size.map(|side| side.min(i32::MAX as u32) as i32);
            [x, y, width, height]
        };
        if differs!(viewport) {
            let [x, y, width, height] = corners(viewport.rectangle);
            device.viewport(x, y, width, height);
            device.depth_range(viewport.depth_range[0], viewport.depth_range[1]);
        }
        if differs!(scissor) {
            let [x, y, width, height] = corners(self.scissor);
            device.scissor(x, y, width, height);
        }
        if differs!(line_width) {
            device.line_width(self.line_width);
        }
        if differs!(polygon.front_face) {
            device.front_face(polygon.front_face.to_gl());
        }
        if differs!(polygon.cull_face) {
            device.cull_face(polygon.cull_face.to_gl());
        }
        if differs!(polygon.offset_factor) || differs!(polygon.offset_units) {
            device.polygon_offset(polygon.offset_factor, polygon.offset_units);
        }
        if differs!(sample_coverage) {
            device.sample_coverage(self.sample_coverage.value, self.sample_coverage.invert);
        }
        if differs!(stencil) {
            let [fail, depth_fail, pass] = stencil.operations.map(GlEnum::to_gl);
            device.stencil_func(stencil.comparison.to_gl(), stencil.reference, stencil.value_mask);
            device.stencil_op(fail, depth_fail, pass);
            device.stencil_mask(stencil.write_mask);
        }
        if differs!(depth) {
            device.depth_func(self.depth.comparison.to_gl());
            device.depth_mask(self.depth.write_mask);
        }
        if differs!(blend) {
            let [rgb, alpha] = [blend.rgb, blend.alpha].map(|factors| factors.map(GlEnum::to_gl));
            let [red, green, blue, opacity] = blend.colour;
            device.blend_func_separate(rgb[0], rgb[1], alpha[0], alpha[1]);
            device.blend_equation(blend.equation.to_gl());
            device.blend_color(red, green, blue, opacity);
        }
        if differs!(blend.logic_op) && !is_es {
            device.logic_op(blend.logic_op.to_gl());
        }
        if differs!(colour_mask) {
            let [red, green, blue, alpha] = self.colour_mask;
            device.color_mask(red, green, blue, alpha);
        }
    }
}
