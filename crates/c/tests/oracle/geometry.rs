//! Blocks, rectangles, evaluators and transformations.

use crate::{rig::*, shapes};

/// Vertices for any primitive: around a circle, or from side to side for the strips.
pub fn outline(mode: u32, count: usize) -> impl Iterator<Item = [f32; 2]> {
    (0..count).map(move |i| match mode {
        TRIANGLE_STRIP | QUAD_STRIP => {
            [-0.87 + 0.41 * (i / 2) as f32, 0.61 - 1.13 * (i % 2) as f32]
        }
        _ => [0.87 * (0.67 * i as f32 + 0.1).cos(), 0.83 * (0.67 * i as f32 + 0.1).sin()],
    })
}

#[test]
fn every_primitive_has_its_provoking_vertex_and_drops_what_is_incomplete() {
    compare(|gl| unsafe {
        gl.ShadeModel(FLAT);
        for mode in POINTS..=POLYGON {
            gl.block(mode, || {
                for (i, [x, y]) in outline(mode, 9).enumerate() {
                    gl.Color3f(1.0 - i as f32 / 9.0, i as f32 / 9.0, (i % 2) as f32);
                    gl.Vertex2f(x, y);
                }
            });
            gl.picture(format_args!("primitive {mode}"));
        }
    });
}

#[test]
fn every_primitive_keeps_its_winding_and_is_shaded_smoothly() {
    compare(|gl| unsafe {
        gl.Enable(CULL_FACE);
        for mode in POINTS..=POLYGON {
            gl.block(mode, || {
                for [x, y] in outline(mode, 8) {
                    gl.Color3f(0.5 + 0.5 * x, 0.5 + 0.5 * y, 0.5);
                    gl.Vertex2f(x, y);
                }
            });
            gl.picture(format_args!("primitive {mode}"));
        }
    });
}

#[test]
fn each_spelling_converts_its_arguments() {
    compare(|gl| unsafe {
        let spellings: [(u32, &dyn Fn()); 16] = [
            (CURRENT_COLOR, &|| gl.Color3ub(255, 128, 0)),
            (CURRENT_COLOR, &|| gl.Color4usv([65_535, 1000, 0, 30_000].as_ptr())),
            (CURRENT_COLOR, &|| gl.Color3ui(u32::MAX, 1 << 30, 0)),
            (CURRENT_COLOR, &|| gl.Color4s(32_767, -32_768, 9000, 20_000)),
            (CURRENT_COLOR, &|| gl.Color3iv([i32::MAX, 1 << 29, 0].as_ptr())),
            (CURRENT_COLOR, &|| gl.Color4d(0.25, 0.5, 0.75, 0.125)),
            (CURRENT_SECONDARY_COLOR, &|| gl.SecondaryColor3ubv([1, 2, 200].as_ptr())),
            (CURRENT_NORMAL, &|| gl.Normal3b(127, -128, 127)),
            (CURRENT_NORMAL, &|| gl.Normal3dv([2.0, -3.0, 0.5].as_ptr())),
            (CURRENT_TEXTURE_COORDS, &|| gl.TexCoord4i(1, 2, 3, 4)),
            (CURRENT_TEXTURE_COORDS, &|| gl.TexCoord1s(7)),
            (CURRENT_TEXTURE_COORDS, &|| gl.MultiTexCoord3dv(TEXTURE0, [0.5, 1.5, 2.5].as_ptr())),
            (CURRENT_FOG_COORD, &|| gl.FogCoordd(2.5)),
            (EDGE_FLAG, &|| gl.EdgeFlagv(&0)),
            (CURRENT_RASTER_POSITION, &|| gl.RasterPos4sv([1, -1, 0, 2].as_ptr())),
            (CURRENT_RASTER_POSITION, &|| gl.WindowPos2i(5, 9)),
        ];
        for (name, call) in spellings {
            call();
            gl.query(name);
        }
        gl.block(TRIANGLES, || {
            gl.Vertex4i(-3, -2, 0, 4);
            gl.Vertex2sv([1, 0].as_ptr());
            gl.Vertex3d(0.1, 0.9, 0.3);
        });
        gl.picture("vertices");
    });
}

#[test]
fn rectangles() {
    compare(|gl| unsafe {
        gl.window();
        gl.Enable(CULL_FACE);
        gl.Recti(2, 2, 20, 30);
        gl.Color3f(1.0, 0.0, 0.0);
        gl.Rectfv([25.2, 4.1].as_ptr(), [40.3, 50.9].as_ptr());
        gl.Rectd(60.0, 2.0, 45.0, 30.0);
        gl.picture("two, and one that faces away");
    });
}

#[test]
fn blocks_longer_than_any_batch_stay_joined() {
    compare(|gl| unsafe {
        for mode in [TRIANGLE_STRIP, QUAD_STRIP, TRIANGLE_FAN, LINE_LOOP] {
            gl.block(mode, || {
                for i in 0..70_000 {
                    let [x, y] = outline(mode, 8).nth(i * 4 / 70_000 * 2 + i % 2).unwrap();
                    gl.Vertex2f(x, y);
                }
            });
            gl.picture(format_args!("primitive {mode}"));
        }
    });
}

#[test]
fn the_three_matrix_stacks() {
    compare(|gl| unsafe {
        gl.camera();
        gl.texture(RGB, 0);
        gl.allow(8);
        let shear =
            [1.0, 0.1, 0.0, 0.0, 0.3, 0.9, 0.0, 0.0, 0.0, 0.2, 1.0, 0.0, 0.1, 0.0, 0.0, 1.0];
        for (mode, matrix) in [
            (MODELVIEW, MODELVIEW_MATRIX),
            (PROJECTION, PROJECTION_MATRIX),
            (TEXTURE, TEXTURE_MATRIX),
        ] {
            gl.MatrixMode(mode);
            gl.pushed(|| {
                gl.Scaled(0.9, 0.7, 1.0);
                gl.Rotated(31.0, 0.0, 0.0, 2.0);
                gl.MultMatrixd(shear.as_ptr());
                gl.MultTransposeMatrixf(shear.map(|value| value as f32).as_ptr());
                gl.query(matrix);
                gl.ball();
            });
            gl.query(matrix);
            gl.picture(format_args!("matrix {mode:#x}"));
        }
    });
}

#[test]
fn clip_planes_stay_where_the_modelview_matrix_put_them() {
    compare(|gl| unsafe {
        gl.camera();
        gl.allow(6);
        for plane in 0..6 {
            gl.pushed(|| {
                gl.Rotatef(60.0 * plane as f32, 0.0, 0.2, 1.0);
                gl.ClipPlane(CLIP_PLANE0 + plane, [1.0, 0.1, -0.2, 0.5].as_ptr());
            });
            gl.Enable(CLIP_PLANE0 + plane);
            gl.answer("the plane", |out| gl.GetClipPlane(CLIP_PLANE0 + plane, out));
            gl.ball();
            gl.picture(format_args!("up to plane {plane}"));
        }
    });
}

#[test]
fn viewports_scissors_and_depth_ranges() {
    compare(|gl| unsafe {
        gl.camera();
        gl.DepthRange(0.5, 1.0);
        gl.ball();
        gl.Viewport(20, -5, 40, 50);
        gl.Scissor(10, 10, 35, 40);
        gl.Enable(SCISSOR_TEST);
        gl.DepthRange(0.0, 0.4);
        gl.ball();
        gl.picture("one ball before another");
    });
}

#[test]
fn evaluators() {
    compare(|gl| unsafe {
        let heights = shapes::noise(12);
        let patch: Vec<[f32; 4]> = (0..12)
            .map(|i| {
                [
                    (i / 3) as f32 * 0.5 - 0.75,
                    (i % 3) as f32 * 0.7 - 0.7,
                    f32::from(heights[i]) / 300.0,
                    1.0 + 0.02 * i as f32,
                ]
            })
            .collect();
        let colours =
            [1.0, 0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0];
        gl.camera();
        gl.allow(8);

        gl.Map1f(MAP1_VERTEX_3, 0.0, 2.0, 16, 3, patch.as_ptr().cast());
        gl.Map1d(MAP1_COLOR_4, 0.0, 2.0, 4, 4, colours.as_ptr());
        gl.Enable(MAP1_VERTEX_3);
        gl.Enable(MAP1_COLOR_4);
        gl.MapGrid1f(9, 0.0, 2.0);
        gl.EvalMesh1(LINE, 0, 9);
        gl.block(POINTS, || gl.EvalCoord1f(2.2));
        gl.query(CURRENT_COLOR);
        gl.picture("a curve");

        gl.Map2d(MAP2_COLOR_4, 0.0, 1.0, 4, 2, 0.0, 1.0, 8, 2, colours.as_ptr());
        gl.MapGrid2f(6, 0.0, 1.0, 5, 0.0, 1.0);
        for capability in [MAP2_COLOR_4, AUTO_NORMAL, COLOR_MATERIAL] {
            gl.Enable(capability);
        }
        gl.lamp();
        for target in [MAP2_VERTEX_3, MAP2_VERTEX_4] {
            gl.Map2f(target, 0.0, 1.0, 12, 4, 0.0, 1.0, 4, 3, patch.as_ptr().cast());
            gl.Enable(target);
            gl.answer("the order", |out| gl.GetMapiv(target, ORDER, out));
            gl.EvalMesh2(FILL, 0, 6, 0, 5);
            gl.picture(format_args!("surface {target:#x}"));
        }
        gl.EvalMesh2(POINT, 0, 6, 0, 5);
        gl.block(TRIANGLES, || {
            gl.EvalPoint2(0, 0);
            gl.EvalPoint2(4, 1);
            gl.EvalCoord2d(0.3, 0.8);
        });
        gl.picture("points of the surface");
        gl.answer("the colours", |out| gl.GetMapfv(MAP2_COLOR_4, COEFF, out));
    });
}
