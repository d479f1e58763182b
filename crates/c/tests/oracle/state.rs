//! Queries, the attribute stacks and errors.

use std::ptr;

use crate::{rig::*, shapes::noise};

/// What `glGet` tells that does not depend on the driver or the framebuffer.
pub fn portable_state() -> impl Iterator<Item = u32> {
    let ranges = [
        CURRENT_COLOR..=CURRENT_RASTER_COLOR,
        CURRENT_RASTER_TEXTURE_COORDS..=CURRENT_RASTER_DISTANCE,
        POINT_SMOOTH..=POINT_SIZE,
        LINE_SMOOTH..=LINE_WIDTH,
        LINE_STIPPLE..=LINE_STIPPLE_REPEAT,
        LIST_BASE..=LIST_INDEX,
        POLYGON_MODE..=FRONT_FACE,
        LIGHTING..=COLOR_MATERIAL,
        FOG..=FOG_COLOR,
        DEPTH_RANGE..=DEPTH_FUNC,
        STENCIL_TEST..=STENCIL_FUNC,
        STENCIL_FAIL..=STENCIL_REF,
        MATRIX_MODE..=TEXTURE_MATRIX,
        ATTRIB_STACK_DEPTH..=CLIENT_ATTRIB_STACK_DEPTH,
        ALPHA_TEST..=ALPHA_TEST_REF,
        BLEND_DST..=BLEND,
        LOGIC_OP_MODE..=COLOR_LOGIC_OP,
        SCISSOR_BOX..=SCISSOR_TEST,
        COLOR_CLEAR_VALUE..=COLOR_WRITEMASK,
        PERSPECTIVE_CORRECTION_HINT..=FOG_HINT,
        TEXTURE_GEN_S..=TEXTURE_GEN_Q,
        PIXEL_MAP_I_TO_I_SIZE..=PIXEL_MAP_A_TO_A_SIZE,
        UNPACK_SWAP_BYTES..=UNPACK_ALIGNMENT,
        PACK_SWAP_BYTES..=PACK_ALIGNMENT,
        MAP_COLOR..=DEPTH_BIAS,
        MAP1_COLOR_4..=MAP1_VERTEX_4,
        MAP2_COLOR_4..=MAP2_VERTEX_4,
        MAP1_GRID_DOMAIN..=MAP2_GRID_SEGMENTS,
        TEXTURE_1D..=TEXTURE_2D,
        POLYGON_OFFSET_UNITS..=POLYGON_OFFSET_LINE,
        CLIP_PLANE0..=CLIP_PLANE5,
        LIGHT0..=LIGHT7,
        POLYGON_OFFSET_FILL..=POLYGON_OFFSET_FACTOR,
        TEXTURE_BINDING_1D..=UNPACK_IMAGE_HEIGHT,
        VERTEX_ARRAY..=VERTEX_ARRAY_STRIDE,
        COLOR_ARRAY_SIZE..=COLOR_ARRAY_STRIDE,
        MULTISAMPLE..=SAMPLE_COVERAGE,
        BLEND_DST_RGB..=BLEND_SRC_ALPHA,
        ACTIVE_TEXTURE..=CLIENT_ACTIVE_TEXTURE,
        TRANSPOSE_MODELVIEW_MATRIX..=TRANSPOSE_TEXTURE_MATRIX,
    ];
    let others = [
        ACCUM_CLEAR_VALUE,
        DITHER,
        RENDER_MODE,
        RGBA_MODE,
        AUTO_NORMAL,
        BLEND_COLOR,
        BLEND_EQUATION,
        RESCALE_NORMAL,
        LIGHT_MODEL_COLOR_CONTROL,
        FOG_COORD_SRC,
        COLOR_SUM,
        NAME_STACK_DEPTH,
        POINT_SIZE_MIN,
        POINT_DISTANCE_ATTENUATION,
        NORMAL_ARRAY_TYPE,
        TEXTURE_COORD_ARRAY_SIZE,
    ];
    ranges.into_iter().flatten().chain(others)
}

/// Changes something in every attribute group.
unsafe fn change_everything(gl: &Player) {
    unsafe {
        gl.Color4f(0.1, 0.2, 0.3, 0.4);
        gl.RasterPos2f(0.25, 0.5);
        gl.ClearAccum(0.5, -0.5, 0.25, 1.0);
        gl.ClearColor(0.5, 0.25, 0.125, 1.0);
        gl.ClearDepth(0.5);
        gl.ClearStencil(3);
        gl.AlphaFunc(GEQUAL, 0.25);
        gl.BlendFunc(SRC_ALPHA, DST_COLOR);
        gl.ColorMask(1, 0, 1, 0);
        gl.DepthFunc(GREATER);
        gl.MapGrid2f(3, 1.0, 2.0, 4, 3.0, 4.0);
        gl.Fogf(FOG_END, 7.0);
        gl.Hint(FOG_HINT, NICEST);
        gl.ShadeModel(FLAT);
        gl.LightModeli(LIGHT_MODEL_TWO_SIDE, 1);
        gl.LineStipple(3, 0xf0f0);
        gl.ListBase(9);
        gl.PixelZoom(2.0, 3.0);
        gl.PixelTransferf(GREEN_BIAS, 0.5);
        gl.PointSize(3.0);
        gl.PolygonMode(BACK, LINE);
        gl.PolygonStipple(noise(128).as_ptr());
        gl.Scissor(1, 2, 3, 4);
        gl.StencilOp(INCR, DECR, INVERT);
        gl.BindTexture(TEXTURE_2D, 5);
        gl.MatrixMode(TEXTURE);
        gl.Viewport(4, 3, 20, 10);
        gl.DepthRange(0.25, 0.75);
        for capability in [
            ALPHA_TEST,
            BLEND,
            DEPTH_TEST,
            AUTO_NORMAL,
            MAP1_NORMAL,
            FOG,
            LIGHT3,
            LINE_STIPPLE,
            POINT_SMOOTH,
            CULL_FACE,
            SCISSOR_TEST,
            STENCIL_TEST,
            TEXTURE_2D,
            TEXTURE_GEN_T,
            NORMALIZE,
            CLIP_PLANE2,
            SAMPLE_COVERAGE,
        ] {
            gl.Enable(capability);
        }
    }
}

#[test]
fn state_starts_as_specified_and_is_told_in_every_type() {
    compare(|gl| unsafe {
        for _ in 0..2 {
            for name in portable_state() {
                gl.query(name);
                gl.answer(format_args!("glGetDoublev({name:#06x})"), |out| {
                    gl.GetDoublev(name, out)
                });
                // Mesa scales a matrix as if it were a colour.
                if !matches!(name, MODELVIEW_MATRIX..=TEXTURE_MATRIX | TRANSPOSE_MODELVIEW_MATRIX..=TRANSPOSE_TEXTURE_MATRIX)
                {
                    gl.answer(format_args!("glGetIntegerv({name:#06x})"), |out| {
                        gl.GetIntegerv(name, out)
                    });
                }
                gl.answer(format_args!("glGetBooleanv({name:#06x})"), |out| {
                    gl.GetBooleanv(name, out)
                });
                gl.error(format_args!("{name:#06x}"));
            }
            change_everything(gl);
        }
        (RED_BITS..=STENCIL_BITS).for_each(|name| gl.query(name));
    });
}

#[test]
fn each_attribute_group_restores_its_own_state() {
    for group in (0..20).map(|bit| 1 << bit).chain([MULTISAMPLE_BIT]) {
        compare_on(&PORTED[..1], |gl| unsafe {
            gl.PushAttrib(group);
            change_everything(gl);
            gl.PopAttrib();
            // Mesa leaves the lights out of the enable group.
            for name in portable_state().filter(|&name| (group, name) != (ENABLE_BIT, LIGHT3)) {
                gl.answer(format_args!("{name:#06x} after group {group:#x}"), |out| {
                    gl.GetFloatv(name, out)
                });
            }
        });
    }
    compare(|gl| unsafe {
        gl.PushAttrib(ALL_ATTRIB_BITS);
        change_everything(gl);
        gl.card();
        gl.PopAttrib();
        gl.Clear(COLOR_BUFFER_BIT);
        gl.card();
        gl.picture("with everything restored");
    });
}

#[test]
fn the_texture_group_holds_the_bound_textures_parameters() {
    compare(|gl| unsafe {
        gl.BindTexture(TEXTURE_2D, 3);
        gl.texture(RGB, 0);
        gl.PushAttrib(TEXTURE_BIT);
        gl.filter(TEXTURE_2D, LINEAR);
        gl.TexEnvi(TEXTURE_ENV, TEXTURE_ENV_MODE, ADD as i32);
        gl.BindTexture(TEXTURE_2D, 4);
        gl.PopAttrib();
        gl.card();
        gl.picture("the first texture, unfiltered");
    });
}

#[test]
fn the_client_attribute_stack() {
    compare(|gl| unsafe {
        for group in [CLIENT_PIXEL_STORE_BIT, CLIENT_VERTEX_ARRAY_BIT] {
            gl.PushClientAttrib(CLIENT_ALL_ATTRIB_BITS);
            gl.PushClientAttrib(group);
            gl.PixelStorei(PACK_ROW_LENGTH, 9);
            gl.VertexPointer(2, SHORT, 12, ptr::null());
            gl.EnableClientState(COLOR_ARRAY);
            gl.ClientActiveTexture(TEXTURE1);
            gl.PopClientAttrib();
            portable_state().for_each(|name| gl.query(name));
            gl.PopClientAttrib();
        }
    });
}

#[test]
fn bad_arguments_set_the_error_and_change_nothing() {
    compare(|gl| unsafe {
        let (ones, mut out) = ([1.0_f32; 16], [0; 64]);
        let out = out.as_mut_ptr();
        let image = |level, internal, width, border, format, kind| {
            gl.TexImage2D(
                TEXTURE_2D,
                level,
                internal,
                width,
                1,
                border,
                format,
                kind,
                ones.as_ptr().cast(),
            );
        };
        macro_rules! each {
            ($($call:expr;)*) => {$($call; gl.error(stringify!($call));)*};
        }
        each! {
            gl.Begin(0x77); gl.End(); gl.Enable(0x77); gl.IsEnabled(0x77); gl.GetIntegerv(0x77, out);
            gl.GetString(0x77); gl.MatrixMode(FOG); gl.PopMatrix(); gl.PopAttrib(); gl.PopClientAttrib();
            gl.Frustum(0.0, 1.0, 0.0, 1.0, 0.0, 1.0); gl.Ortho(1.0, 1.0, 0.0, 1.0, 0.0, 1.0);
            gl.Viewport(0, 0, -1, 1); gl.Scissor(0, 0, 1, -1); gl.Clear(1);
            gl.Lightf(LIGHT0, SPOT_CUTOFF, 100.0); gl.Lightf(LIGHT0, SPOT_EXPONENT, -1.0);
            gl.Lightfv(LIGHT0, SHININESS, ones.as_ptr()); gl.Lightf(FOG, SPOT_CUTOFF, 1.0);
            gl.Materialf(FRONT, SHININESS, -1.0); gl.GetMaterialiv(FRONT_AND_BACK, AMBIENT, out);
            gl.Fogf(FOG_DENSITY, -1.0); gl.Fogi(FOG_MODE, 1); gl.ShadeModel(FILL);
            gl.PointSize(0.0); gl.LineWidth(-1.0); gl.PolygonMode(FRONT, FLAT); gl.BlendFunc(FOG, ONE);
            gl.TexEnvi(TEXTURE_2D, TEXTURE_ENV_MODE, ADD as i32); gl.TexEnvf(TEXTURE_ENV, RGB_SCALE, 3.0);
            gl.TexGeni(R, TEXTURE_GEN_MODE, SPHERE_MAP as i32);
            gl.TexParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR_MIPMAP_LINEAR as i32);
            gl.TexParameteri(TEXTURE_2D, TEXTURE_BASE_LEVEL, -1);
            image(-1, 4, 1, 0, RGBA, FLOAT); image(0, 5, 1, 0, RGBA, FLOAT); image(0, 4, -1, 0, RGBA, FLOAT);
            image(0, 4, 1, 2, RGBA, FLOAT); image(0, 4, 1, 0, RGBA, UNSIGNED_BYTE_3_3_2);
            image(0, 4, 1, 0, RGBA, FOG); image(0, 4, 1, 0, DEPTH_COMPONENT, FLOAT);
            gl.TexSubImage2D(TEXTURE_2D, 3, 0, 0, 1, 1, RGBA, FLOAT, ones.as_ptr().cast());
            gl.BindTexture(TEXTURE_1D, 8); gl.BindTexture(TEXTURE_2D, 8); gl.BindTexture(TEXTURE_1D, 0);
            gl.GenTextures(-1, out.cast()); gl.GenLists(-1);
            gl.VertexPointer(1, FLOAT, 0, ptr::null());
            gl.NormalPointer(UNSIGNED_BYTE, 0, ptr::null()); gl.DrawArrays(POINTS, 0, -1);
            gl.DrawElements(POINTS, 1, FLOAT, ones.as_ptr().cast());
            gl.BufferData(ARRAY_BUFFER, 4, ptr::null(), STATIC_DRAW); gl.UnmapBuffer(ARRAY_BUFFER);
            gl.PixelStorei(PACK_ALIGNMENT, 3); gl.PixelStorei(UNPACK_ROW_LENGTH, -1);
            gl.PixelMapfv(PIXEL_MAP_I_TO_R, 3, ones.as_ptr()); gl.DrawPixels(-1, 1, RGBA, FLOAT, ones.as_ptr().cast());
            gl.Map1f(MAP1_VERTEX_3, 0.0, 0.0, 3, 2, ones.as_ptr()); gl.Map1f(MAP1_VERTEX_3, 0.0, 1.0, 2, 2, ones.as_ptr());
            gl.MapGrid1f(0, 0.0, 1.0); gl.EvalMesh1(FILL, 0, 1); gl.EndQuery(SAMPLES_PASSED);
        }
        portable_state().for_each(|name| gl.query(name));

        gl.VertexPointer(3, FLOAT, -4, ptr::null());
        gl.PopMatrix();
        gl.error("two errors, of which the first is kept");
        while gl.GetError() != NO_ERROR {}
        (0..1000).for_each(|_| gl.PushMatrix());
        gl.error("too many matrices");
    });
}

#[test]
fn calls_inside_a_block_are_refused() {
    compare(|gl| unsafe {
        let calls: [&dyn Fn(); 10] = [
            &|| gl.Begin(POINTS),
            &|| gl.Enable(FOG),
            &|| gl.Translatef(1.0, 0.0, 0.0),
            &|| gl.Clear(COLOR_BUFFER_BIT),
            &|| gl.BindTexture(TEXTURE_2D, 1),
            &|| gl.NewList(1, COMPILE),
            &|| gl.Rectf(0.0, 0.0, 1.0, 1.0),
            &|| gl.Flush(),
            &|| gl.query(FOG),
            &|| gl.error("asking for it"),
        ];
        for (i, call) in calls.into_iter().enumerate() {
            gl.block(TRIANGLES, || {
                gl.Vertex2f(-0.5, -0.4);
                call();
                gl.Vertex2f(0.5, -0.3);
                gl.Vertex2f(0.0, 0.6);
            });
            gl.picture(format_args!("call {i}"));
        }
    });
}
