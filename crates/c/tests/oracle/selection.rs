//! Selection and feedback.

use crate::rig::*;

#[test]
fn selection_records_what_is_in_view() {
    compare(|gl| unsafe {
        gl.camera();
        gl.list(1, || gl.plain_ball());
        for capacity in [64, 6] {
            let mut records = [0; 64];
            gl.SelectBuffer(capacity, records.as_mut_ptr());
            gl.RenderMode(SELECT);
            gl.InitNames();
            gl.PushName(7);
            gl.CallList(1);
            gl.PushName(0);
            for (name, x) in [(1, 0.5), (2, 9.0), (3, -0.3)] {
                gl.LoadName(name);
                gl.Rectf(x, 0.0, x + 0.2, 0.2);
            }
            gl.query(NAME_STACK_DEPTH);
            gl.PopName();
            gl.block(POINTS, || gl.Vertex3f(0.0, 0.0, 1.0));
            gl.numbers("the hits", [gl.RenderMode(RENDER)]);
            gl.numbers("the records", records);
        }
        gl.any_picture("nothing drawn", gl.pixels());
    });
}

#[test]
fn entering_selection_again_gives_the_records_so_far() {
    compare(|gl| unsafe {
        let mut records = [0; 8];
        gl.SelectBuffer(8, records.as_mut_ptr());
        gl.RenderMode(SELECT);
        gl.PushName(7);
        gl.Rectf(0.0, 0.0, 0.2, 0.2);
        gl.numbers("the hits", [gl.RenderMode(SELECT)]);
        gl.numbers("the records", records);
        gl.numbers("no more hits", [gl.RenderMode(RENDER)]);
    });
}

#[test]
fn feedback_has_each_vertex_in_its_own_material() {
    compare(|gl| unsafe {
        let mut values = [0.0; 16];
        gl.lamp();
        gl.FeedbackBuffer(16, 0x0602, values.as_mut_ptr());
        gl.RenderMode(FEEDBACK);
        gl.block(POINTS, || {
            for colour in [[1.0, 0.0, 0.0, 1.0], [0.0, 0.0, 1.0, 1.0]] {
                gl.Materialfv(FRONT, DIFFUSE, colour.as_ptr());
                gl.Vertex2f(0.0, 0.0);
            }
        });
        gl.RenderMode(RENDER);
        gl.numbers_within(0.01, "two points", values);
    });
}

#[test]
fn feedback_records_what_would_be_drawn() {
    compare(|gl| unsafe {
        gl.camera();
        gl.lamp();
        gl.Enable(CULL_FACE);
        // From `GL_2D` to `GL_3D_COLOR_TEXTURE`.
        for kind in 0x0600..=0x0603 {
            let mut values = [0.0; 128];
            gl.FeedbackBuffer(128, kind, values.as_mut_ptr());
            gl.RenderMode(FEEDBACK);
            gl.TexCoord2f(0.25, 0.75);
            gl.PassThrough(4.5);
            for (mode, side) in
                [(POINTS, 1.0), (LINE_STRIP, 1.0), (TRIANGLES, 1.0), (TRIANGLES, -1.0)]
            {
                let corners = [[0.1 * side, 0.0], [0.6 * side, 0.1], [0.3 * side, 0.5]];
                gl.block(mode, || corners.iter().for_each(|corner| gl.Vertex2fv(corner.as_ptr())));
            }
            gl.block(POINTS, || gl.Vertex2f(9.0, 0.0));
            gl.numbers("the count", [gl.RenderMode(RENDER)]);
            // Mesa does not always mark the line that starts a strip.
            let values = values.map(|value| {
                if value == LINE_RESET_TOKEN as f32 { LINE_TOKEN as f32 } else { value }
            });
            gl.numbers_within(0.01, format_args!("type {kind:#x}"), values);
        }
    });
}
