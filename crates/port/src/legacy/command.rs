//! Every call that a display list can hold, as data.
//!
//! One line of the table gives a call its variant of [`Command`], its method on [`Context`], and
//! the way from either to the method of [`Machine`] that holds its meaning.

use std::sync::Arc;

use super::{
    Context,
    enums::*,
    evaluators::Map,
    image::{Image, ImageUse},
    machine::{Machine, Outcome},
    parameters::*,
    state::Rectangle,
    vertex::Attribute,
};
use crate::{Matrix, Primitive};

/// Lets a command that cannot fail return nothing.
trait IntoOutcome {
    fn into_outcome(self) -> Outcome;
}

impl IntoOutcome for () {
    fn into_outcome(self) -> Outcome {
        Ok(())
    }
}

impl IntoOutcome for Outcome {
    fn into_outcome(self) -> Outcome {
        self
    }
}

macro_rules! commands {
    ($($place:ident {$(
        $(#[$doc:meta])* $variant:ident: $vis:vis fn $name:ident($($argument:ident: $kind:ty),*);
    )*})*) => {
        #[derive(Clone, Debug)]
        pub(super) enum Command {
            $($($variant { $($argument: $kind),* },)*)*
        }

        impl Machine {
            pub(super) fn execute(&mut self, command: &Command) {
                let outcome = match command {$($(
                    Command::$variant { $($argument),* } => match self.$place() {
                        Ok(()) => self.$name($(Clone::clone($argument)),*).into_outcome(),
                        refusal => refusal,
                    },
                )*)*};
                self.note(outcome);
            }
        }

        impl Context {$($(
            $(#[$doc])*
            #[inline(always)]
            $vis fn $name(&mut self, $($argument: $kind),*) {
                #[inline(never)]
                fn compile(context: &mut Context, $($argument: $kind),*) {
                    context.compile(Command::$variant { $($argument),* });
                }
                if self.compiler.is_some() {
                    std::hint::cold_path();
                    return compile(self, $($argument),*);
                }
                let machine = &mut self.machine;
                let outcome = match machine.$place() {
                    Ok(()) => machine.$name($($argument),*).into_outcome(),
                    refusal => refusal,
                };
                machine.note(outcome);
            }
        )*)*}
    };
}

// The busiest commands take separate floats, which stay in registers where an array would go through
// memory. `spellings.rs` has their public methods.
commands! {
    anywhere {
        /// Sets OpenGL's error, as a call with a bad argument would: later, if it is compiled.
        Raise: pub fn raise(error: ErrorCode);
        /// `glEnd`
        End: pub fn end();
        Vertex: pub(super) fn add_vertex(x: f32, y: f32, z: f32, w: f32);
        SetCurrent: pub(super) fn set_current(attribute: Attribute, x: f32, y: f32, z: f32, w: f32);
        /// `glMaterial`
        Material: pub fn material(face: Face, parameter: MaterialParameter);
        /// `glEvalCoord1`
        EvalCoord1: pub fn eval_coord_1(u: f32);
        /// `glEvalCoord2`
        EvalCoord2: pub fn eval_coord_2(uv: [f32; 2]);
        /// `glEvalPoint1`
        EvalPoint1: pub fn eval_point_1(i: i32);
        /// `glEvalPoint2`
        EvalPoint2: pub fn eval_point_2(ij: [i32; 2]);
        /// `glCallList`
        CallList: pub fn call_list(name: u32);
        CallListFromBase: pub(super) fn call_list_from_base(offset: u32);
    }

    between_blocks {
        /// `glBegin`
        Begin: pub fn begin(primitive: Primitive);
        /// `glRect`, between two opposite corners.
        Rect: pub fn rect(from: [f32; 2], to: [f32; 2]);
        /// `glListBase`
        ListBase: pub fn list_base(base: u32);
        /// `glEnable` or `glDisable`
        SetEnabled: pub fn set_enabled(capability: Capability, enabled: bool);
        /// `glHint`
        Hint: pub fn hint(target: HintTarget, hint: Hint);
        /// `glPushAttrib`
        PushAttrib: pub fn push_attrib(groups: AttributeGroups);
        /// `glPopAttrib`
        PopAttrib: pub fn pop_attrib();

        /// `glMatrixMode`
        MatrixMode: pub fn matrix_mode(mode: MatrixMode);
        /// `glPushMatrix`
        PushMatrix: pub fn push_matrix();
        /// `glPopMatrix`
        PopMatrix: pub fn pop_matrix();
        /// `glLoadIdentity`
        LoadIdentity: pub fn load_identity();
        /// `glLoadMatrix`
        LoadMatrix: pub fn load_matrix(matrix: Matrix);
        /// `glMultMatrix`
        MultMatrix: pub fn mult_matrix(matrix: Matrix);
        Translate: pub(super) fn translate_by(x: f32, y: f32, z: f32);
        Rotate: pub(super) fn rotate_about(degrees: f32, x: f32, y: f32, z: f32);
        Scale: pub(super) fn scale_by(x: f32, y: f32, z: f32);
        /// `glOrtho`
        Ortho: pub fn ortho(left: f32, right: f32, bottom: f32, top: f32, near: f32, far: f32);
        /// `glFrustum`
        Frustum: pub fn frustum(left: f32, right: f32, bottom: f32, top: f32, near: f32, far: f32);
        /// `glClipPlane`
        ClipPlane: pub fn clip_plane(plane: ClipPlane, equation: [f32; 4]);
        /// `glViewport`
        Viewport: pub fn viewport(rectangle: Rectangle);
        /// `glDepthRange`
        DepthRange: pub fn depth_range(near: f32, far: f32);

        /// `glLight`
        Light: pub fn light(light: Light, parameter: LightParameter);
        /// `glLightModel`
        LightModel: pub fn light_model(parameter: LightModelParameter);
        /// `glColorMaterial`
        ColourMaterial: pub fn colour_material(face: Face, mode: ColourMaterial);
        /// `glShadeModel`
        ShadeModel: pub fn shade_model(model: ShadeModel);
        /// `glFog`
        Fog: pub fn fog(parameter: FogParameter);

        /// `glPointSize`
        PointSize: pub fn point_size(size: f32);
        /// `glPointParameter`
        PointParameter: pub fn point_parameter(parameter: PointParameter);
        /// `glLineWidth`
        LineWidth: pub fn line_width(width: f32);
        /// `glLineStipple`
        LineStipple: pub fn line_stipple(factor: i32, pattern: u16);
        /// `glFrontFace`
        FrontFace: pub fn front_face(winding: Winding);
        /// `glCullFace`
        CullFace: pub fn cull_face(face: Face);
        /// `glPolygonMode`
        PolygonMode: pub fn polygon_mode(face: Face, mode: PolygonMode);
        /// `glPolygonOffset`
        PolygonOffset: pub fn polygon_offset(factor: f32, units: f32);
        /// `glSampleCoverage`
        SampleCoverage: pub fn sample_coverage(value: f32, invert: bool);

        /// `glActiveTexture`
        ActiveTexture: pub fn active_texture(unit: TextureUnit);
        /// `glBindTexture`
        BindTexture: pub fn bind_texture(target: TextureTarget, name: u32);
        /// `glTexParameter`
        TexParameter: pub fn tex_parameter(target: TextureTarget, parameter: TexParameter);
        /// `glPrioritizeTextures`, for one texture.
        PrioritiseTexture: pub fn prioritise_texture(name: u32, priority: f32);
        /// `glTexEnv`
        TexEnv: pub fn tex_env(parameter: TexEnvParameter);
        /// `glTexGen`
        TexGen: pub fn tex_gen(coordinate: Coordinate, parameter: TexGenParameter);
        /// `glCopyTexImage1D` (with a height of 1) or `glCopyTexImage2D`
        CopyTexImage: pub fn copy_tex_image(
            target: ImageTarget, level: u32, format: InternalFormat, source: Rectangle, border: u32);
        /// `glCopyTexSubImage1D`, `2D` or `3D`
        CopyTexSubImage: pub fn copy_tex_sub_image(
            target: ImageTarget, level: u32, offset: [i32; 3], source: Rectangle);

        /// `glScissor`
        Scissor: pub fn scissor(rectangle: Rectangle);
        /// `glAlphaFunc`
        AlphaFunc: pub fn alpha_func(comparison: Comparison, reference: f32);
        /// `glStencilFunc`
        StencilFunc: pub fn stencil_func(comparison: Comparison, reference: i32, mask: u32);
        /// `glStencilOp`
        StencilOp: pub fn stencil_op(fail: StencilOp, depth_fail: StencilOp, pass: StencilOp);
        /// `glDepthFunc`
        DepthFunc: pub fn depth_func(comparison: Comparison);
        /// `glBlendFuncSeparate`, given a source and a destination factor for each.
        BlendFuncSeparate: pub fn blend_func_separate(
            rgb: [BlendFactor; 2], alpha: [BlendFactor; 2]);
        /// `glBlendEquation`
        BlendEquation: pub fn blend_equation(equation: BlendEquation);
        /// `glBlendColor`
        BlendColour: pub fn blend_colour(colour: Colour);
        /// `glLogicOp`
        LogicOp: pub fn logic_op(operation: LogicOp);
        /// `glBeginQuery`, for `GL_SAMPLES_PASSED`.
        BeginQuery: pub fn begin_query(name: u32);
        /// `glEndQuery`, for `GL_SAMPLES_PASSED`.
        EndQuery: pub fn end_query();

        /// `glDrawBuffer`
        DrawBuffer: pub fn draw_buffer(buffer: ColourBuffer);
        /// `glReadBuffer`
        ReadBuffer: pub fn read_buffer(buffer: ColourBuffer);
        /// `glColorMask`
        ColourMask: pub fn colour_mask(mask: [bool; 4]);
        /// `glDepthMask`
        DepthMask: pub fn depth_mask(mask: bool);
        /// `glStencilMask`
        StencilMask: pub fn stencil_mask(mask: u32);
        /// `glIndexMask`, which has no effect on an RGBA framebuffer.
        IndexMask: pub fn index_mask(mask: u32);
        /// `glClear`
        Clear: pub fn clear(buffers: Buffers);
        /// `glClearColor`
        ClearColour: pub fn clear_colour(colour: Colour);
        /// `glClearDepth`
        ClearDepth: pub fn clear_depth(depth: f32);
        /// `glClearStencil`
        ClearStencil: pub fn clear_stencil(value: i32);
        /// `glClearAccum`
        ClearAccum: pub fn clear_accum(colour: Colour);
        /// `glClearIndex`, which has no effect on an RGBA framebuffer.
        ClearIndex: pub fn clear_index(index: f32);
        /// `glAccum`
        Accum: pub fn accum(operation: AccumOp, value: f32);

        /// `glRasterPos4f`
        RasterPos: pub fn raster_pos(position: [f32; 4]);
        /// `glWindowPos3f`
        WindowPos: pub fn window_pos(position: [f32; 3]);
        /// `glPixelZoom`
        PixelZoom: pub fn pixel_zoom(factors: [f32; 2]);
        /// `glPixelTransfer`
        PixelTransfer: pub fn pixel_transfer(parameter: PixelTransferParameter);
        SetPixelMap: pub(super) fn set_pixel_map(map: PixelMap, values: Arc<[f32]>);
        /// `glCopyPixels`
        CopyPixels: pub fn copy_pixels(source: Rectangle, kind: CopyType);
        UseKeptImage: pub(super) fn use_kept_image(kept: Arc<(ImageUse, Image<'static>)>);

        SetMap1: pub(super) fn set_map_1(target: Map1Target, map: Arc<Map>);
        SetMap2: pub(super) fn set_map_2(target: Map2Target, map: Arc<Map>);
        /// `glMapGrid1`
        MapGrid1: pub fn map_grid_1(steps: u32, domain: [f32; 2]);
        /// `glMapGrid2`, given u's values and then v's.
        MapGrid2: pub fn map_grid_2(steps: [u32; 2], domain: [[f32; 2]; 2]);
        /// `glEvalMesh1`, from the first grid point to the last.
        EvalMesh1: pub fn eval_mesh_1(mode: PolygonMode, i: [i32; 2]);
        /// `glEvalMesh2`
        EvalMesh2: pub fn eval_mesh_2(mode: PolygonMode, i: [i32; 2], j: [i32; 2]);

        /// `glInitNames`
        InitNames: pub fn init_names();
        /// `glLoadName`
        LoadName: pub fn load_name(name: u32);
        /// `glPushName`
        PushName: pub fn push_name(name: u32);
        /// `glPopName`
        PopName: pub fn pop_name();
        /// `glPassThrough`
        PassThrough: pub fn pass_through(token: f32);
    }
}
