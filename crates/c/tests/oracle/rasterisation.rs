//! Polygon modes, stipples, wide lines and points, and the operations on fragments.

use crate::{geometry::outline, rig::*, shapes::noise};

fn figure(gl: &Player, mode: u32) {
    gl.block(mode, || outline(mode, 8).for_each(|[x, y]| unsafe { gl.Vertex2f(x, y) }));
}

#[test]
fn outlines_have_no_inner_diagonals() {
    compare(|gl| unsafe {
        gl.allow(10);
        for polygon_mode in [LINE, POINT] {
            gl.PolygonMode(FRONT_AND_BACK, polygon_mode);
            for mode in TRIANGLES..=POLYGON {
                figure(gl, mode);
                gl.picture(format_args!("primitive {mode} as {polygon_mode:#x}"));
            }
        }
    });
}

#[test]
fn outlines_are_shaded_as_their_polygons() {
    compare(|gl| unsafe {
        let coloured = |mode| {
            gl.block(mode, || {
                for (i, [x, y]) in outline(mode, 8).enumerate() {
                    gl.Color3f(1.0 - i as f32 / 8.0, i as f32 / 8.0, (i % 2) as f32);
                    gl.Vertex2f(x, y);
                }
            });
        };
        gl.allow(10);
        gl.PolygonMode(FRONT_AND_BACK, LINE);
        gl.ShadeModel(FLAT);
        for mode in TRIANGLES..=POLYGON {
            coloured(mode);
            gl.picture(format_args!("flat primitive {mode}"));
        }
        gl.ShadeModel(SMOOTH);
        gl.camera();
        gl.lamp();
        // The triangles at its poles have no area, and so may show either side.
        gl.allow(60);
        gl.LightModeli(LIGHT_MODEL_TWO_SIDE, 1);
        gl.Materialfv(BACK, EMISSION, [0.0, 0.0, 0.9, 1.0].as_ptr());
        gl.list(1, || gl.ball());
        gl.CallList(1);
        gl.picture("a ball from a list, lit on both sides");
    });
}

#[test]
fn edge_flags() {
    compare(|gl| unsafe {
        let flags = [1_u8, 0, 1, 1, 0, 1, 0, 1];
        let positions: Vec<_> = outline(POLYGON, 8).collect();
        gl.allow(6);
        gl.PolygonMode(FRONT_AND_BACK, LINE);
        gl.VertexPointer(2, FLOAT, 0, positions.as_ptr().cast());
        gl.EdgeFlagPointer(0, flags.as_ptr().cast());
        gl.EnableClientState(VERTEX_ARRAY);
        gl.EnableClientState(EDGE_FLAG_ARRAY);
        for mode in [TRIANGLES, QUADS, POLYGON] {
            let draw = || {
                gl.block(mode, || {
                    for (position, flag) in positions.iter().zip(flags) {
                        gl.EdgeFlag(flag);
                        gl.Vertex2fv(position.as_ptr());
                    }
                });
            };
            draw();
            gl.picture(format_args!("primitive {mode}"));
            gl.list(1, draw);
            gl.CallList(1);
            gl.picture(format_args!("primitive {mode} from a list"));
            gl.DrawArrays(mode, 0, 8);
            gl.picture(format_args!("primitive {mode} from arrays"));
        }
    });
}

#[test]
fn a_mode_for_each_face_and_culling() {
    compare(|gl| unsafe {
        gl.allow(10);
        for (front, back, is_culled) in
            [(FILL, LINE, false), (POINT, FILL, false), (LINE, LINE, true)]
        {
            gl.PolygonMode(FRONT, front);
            gl.PolygonMode(BACK, back);
            gl.set(CULL_FACE, is_culled);
            for side in [1.0, -1.0] {
                gl.pushed(|| {
                    gl.Translatef(0.5 * side, 0.0, 0.0);
                    gl.Scalef(0.5 * side, 1.0, 1.0);
                    figure(gl, QUADS);
                });
            }
            gl.picture(format_args!("{front:#x} and {back:#x}"));
        }
    });
}

#[test]
fn polygon_offset() {
    compare(|gl| unsafe {
        gl.camera();
        gl.allow(12);
        for (capability, mode) in [(POLYGON_OFFSET_FILL, FILL), (POLYGON_OFFSET_LINE, LINE)] {
            gl.PolygonMode(FRONT_AND_BACK, FILL);
            gl.card();
            gl.PolygonMode(FRONT_AND_BACK, mode);
            gl.PolygonOffset(-2.0, -4.0);
            gl.Enable(capability);
            gl.Color3f(0.0, 0.0, 1.0);
            figure(gl, POLYGON);
            gl.Disable(capability);
            gl.picture(format_args!("mode {mode:#x}"));
        }
    });
}

#[test]
fn stipples() {
    compare(|gl| unsafe {
        gl.PolygonStipple(noise(128).as_ptr());
        gl.Enable(POLYGON_STIPPLE);
        gl.card();
        figure(gl, LINES);
        gl.picture("a polygon, and lines that are not stippled");
        let mut pattern = [0; 128];
        gl.GetPolygonStipple(pattern.as_mut_ptr());
        gl.numbers("the pattern", pattern);

        gl.window();
        gl.Enable(LINE_STIPPLE);
        gl.allow(4);
        for (mode, factor) in [(LINES, 1), (LINE_STRIP, 2), (LINE_LOOP, 3)] {
            gl.LineStipple(factor, 0x1c47);
            let corners = [[4.5, 4.5], [57.5, 4.5], [57.5, 50.5], [4.5, 50.5]];
            gl.block(mode, || corners.iter().for_each(|corner| gl.Vertex2fv(corner.as_ptr())));
            gl.picture(format_args!("primitive {mode}"));
        }
    });
}

#[test]
fn wide_lines_and_points() {
    compare(|gl| unsafe {
        for size in [1.0, 2.0, 5.0] {
            gl.allow(2 + 6 * size as usize);
            gl.LineWidth(size);
            figure(gl, LINES);
            gl.picture(format_args!("lines {size} wide"));
            gl.allow(2);
            gl.PointSize(size);
            figure(gl, POINTS);
            gl.picture(format_args!("points {size} wide"));
        }
        gl.Translatef(0.0, 0.0, -0.5);
        gl.PointSize(12.0);
        gl.PointParameterfv(POINT_DISTANCE_ATTENUATION, [0.0, 0.0, 16.0].as_ptr());
        gl.block(POINTS, || gl.Vertex2f(0.0, 0.0));
        gl.picture("a point that shrinks with distance");
    });
}

#[test]
fn smooth_lines() {
    compare(|gl| unsafe {
        gl.Enable(BLEND);
        gl.BlendFunc(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
        gl.Enable(LINE_SMOOTH);
        gl.allow(4);
        for width in [1.0, 2.5] {
            gl.LineWidth(width);
            figure(gl, LINE_LOOP);
            gl.picture(format_args!("a loop {width} wide"));
        }
        // In perspective Mesa's coverage is skewed, so only its sum is compared.
        gl.camera();
        let ends = [[-0.3, 0.7, -1.0], [0.3, 0.9, 9.0]];
        gl.block(LINES, || ends.iter().for_each(|end| gl.Vertex3fv(end.as_ptr())));
        let covered: f64 = gl.pixels().iter().map(|pixel| f64::from(pixel[0]) / 255.0).sum();
        gl.numbers_within(0.15, "a line that runs behind the eye", [covered.ln()]);
    });
}

#[test]
fn points_of_fractional_sizes() {
    compare(|gl| unsafe {
        // Drivers agree on which pixels a smooth point has, but not on their coverage.
        gl.ColorMask(1, 1, 1, 0);
        for (is_smooth, size) in [false, true]
            .into_iter()
            .flat_map(|it| [0.5, 1.0, 1.5, 2.0, 2.5, 3.3].map(|size| (it, size)))
        {
            gl.set(POINT_SMOOTH, is_smooth);
            gl.PointSize(size);
            figure(gl, POINTS);
            gl.picture(format_args!("points {size} wide, smooth: {is_smooth}"));
        }
    });
}

#[test]
fn point_sprites() {
    compare(|gl| unsafe {
        gl.texture(RGB, 0);
        gl.PointSize(12.0);
        gl.Enable(POINT_SPRITE_ARB);
        for replaces in [1, 0] {
            gl.TexEnvi(POINT_SPRITE_ARB, COORD_REPLACE_ARB, replaces);
            gl.answer("the setting", |out| {
                gl.GetTexEnviv(POINT_SPRITE_ARB, COORD_REPLACE_ARB, out)
            });
            figure(gl, POINTS);
            gl.picture(format_args!("replaced: {replaces}"));
        }
    });
}

#[test]
fn blending_keeps_the_order_of_draws() {
    compare(|gl| unsafe {
        gl.Enable(BLEND);
        gl.BlendColor(0.2, 0.4, 0.6, 0.8);
        gl.list(1, || gl.ball());
        for (from, to, equation) in [
            (SRC_ALPHA, ONE_MINUS_SRC_ALPHA, FUNC_ADD),
            (CONSTANT_COLOR, DST_COLOR, FUNC_SUBTRACT),
            (SRC_ALPHA_SATURATE, ONE, FUNC_ADD),
            (ONE, ONE, MAX),
        ] {
            gl.BlendFuncSeparate(from, to, ONE, ONE_MINUS_DST_ALPHA);
            gl.BlendEquation(equation);
            gl.card();
            gl.CallList(1);
            figure(gl, LINE_LOOP);
            figure(gl, QUADS);
            gl.picture(format_args!("{from:#x}, {to:#x}, {equation:#x}"));
        }
    });
}

#[test]
fn stencil_and_masks() {
    compare(|gl| unsafe {
        gl.Enable(STENCIL_TEST);
        gl.StencilOp(KEEP, KEEP, INCR_WRAP);
        gl.ColorMask(0, 0, 1, 1);
        gl.ball();
        gl.ColorMask(1, 1, 0, 1);
        gl.StencilMask(0);
        gl.StencilFunc(EQUAL, 2, 0xff);
        gl.card();
        gl.picture("a card inside a ball's outline");
    });
}

#[test]
fn logic_operations_and_occlusion_queries() {
    compare_on_desktop(|gl| unsafe {
        gl.card();
        gl.Enable(COLOR_LOGIC_OP);
        gl.LogicOp(XOR);
        gl.Color4ub(255, 255, 0, 0);
        gl.BeginQuery(SAMPLES_PASSED, 5);
        gl.Rectf(-0.5, -0.5, 0.5, 0.5);
        gl.EndQuery(SAMPLES_PASSED);
        gl.Rectf(0.6, 0.6, 0.8, 0.8);
        gl.answer("the samples", |out| gl.GetQueryObjectuiv(5, QUERY_RESULT, out));
        gl.picture("exclusive or");
    });
}
