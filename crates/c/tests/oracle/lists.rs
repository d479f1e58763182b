//! Display lists.

use crate::{
    arrays::point_at,
    rig::*,
    shapes::{ball, noise},
};

fn triangle(gl: &Player) {
    for [x, y] in [[-0.21, -0.2], [0.2, -0.17], [0.03, 0.2]] {
        unsafe { gl.Vertex2f(x, y) };
    }
}

#[test]
fn a_list_inherits_current_values_and_leaves_its_own() {
    compare(|gl| unsafe {
        gl.list(1, || {
            gl.block(TRIANGLES, || {
                gl.Vertex2f(-0.3, -0.3);
                gl.Vertex2f(0.3, -0.3);
                gl.Color3f(0.0, 0.0, 1.0);
                gl.Vertex2f(0.0, 0.3);
            });
            gl.Normal3f(0.0, 0.6, 0.8);
            gl.Translatef(0.5, 0.1, 0.0);
        });
        gl.query(CURRENT_COLOR);
        for is_lit in [false, true] {
            gl.lamp();
            gl.set(LIGHTING, is_lit);
            gl.set(COLOR_MATERIAL, is_lit);
            gl.LoadIdentity();
            gl.Translatef(-0.6, 0.0, 0.0);
            gl.Color3f(1.0, 0.0, 0.0);
            gl.Normal3f(0.0, 0.0, 1.0);
            gl.CallList(1);
            gl.CallList(1);
            gl.block(TRIANGLES, || triangle(gl));
            gl.picture(format_args!("lit: {is_lit}"));
            gl.query(CURRENT_COLOR);
            gl.query(CURRENT_NORMAL);
        }
    });
}

#[test]
fn nested_lists_are_found_by_name_when_called() {
    compare(|gl| unsafe {
        gl.list(1, || {
            gl.CallList(2);
            gl.Translatef(0.4, 0.0, 0.0);
            gl.CallList(3);
        });
        gl.list(2, || gl.block(TRIANGLES, || triangle(gl)));
        gl.pushed(|| gl.CallList(1));
        gl.list(3, || gl.Rectf(0.0, 0.4, 0.3, 0.8));
        gl.DeleteLists(2, 1);
        gl.pushed(|| gl.CallList(1));
        gl.picture("one defined later, and one deleted");
        gl.numbers("glIsList", [0, 1, 2, 3, 4].map(|name| gl.IsList(name)));

        gl.list(4, || {
            gl.Translatef(0.01, 0.0, 0.0);
            gl.CallList(4);
        });
        gl.CallList(4);
        gl.query(MODELVIEW_MATRIX);
    });
}

#[test]
fn a_list_may_hold_part_of_a_block() {
    compare(|gl| unsafe {
        gl.list(1, || triangle(gl));
        gl.list(2, || gl.Begin(TRIANGLES));
        gl.list(3, || gl.End());
        gl.block(TRIANGLES, || gl.CallList(1));
        gl.Translatef(0.5, 0.5, 0.0);
        gl.CallList(2);
        gl.Color3f(0.0, 1.0, 0.0);
        triangle(gl);
        gl.CallList(3);
        gl.picture("vertices alone, and the ends alone");
    });
}

#[test]
fn compile_and_execute() {
    compare(|gl| unsafe {
        gl.NewList(1, COMPILE_AND_EXECUTE);
        gl.Translatef(0.3, 0.2, 0.0);
        gl.Color3f(1.0, 0.5, 0.0);
        gl.block(TRIANGLES, || triangle(gl));
        for name in [LIST_INDEX, LIST_MODE, CURRENT_COLOR, MODELVIEW_MATRIX] {
            gl.query(name);
        }
        gl.EndList();
        gl.CallList(1);
        gl.picture("once as compiled, and once called");
    });
}

#[test]
fn arrays_and_pixels_are_copied_when_compiled() {
    compare(|gl| unsafe {
        let (mut corners, mut texels) = (ball(), noise(64));
        gl.camera();
        point_at(gl, corners.as_ptr());
        gl.PixelStorei(UNPACK_SKIP_ROWS, 1);
        gl.list(1, || {
            gl.TexImage2D(TEXTURE_2D, 0, 3, 2, 2, 0, RGBA, UNSIGNED_BYTE, texels.as_ptr().cast());
            gl.filter(TEXTURE_2D, LINEAR);
            gl.Enable(TEXTURE_2D);
            gl.DrawArrays(TRIANGLES, 0, 360);
        });
        gl.PixelStorei(UNPACK_SKIP_ROWS, 0);
        corners.iter_mut().for_each(|corner| corner.position = [0.0; 3]);
        texels.fill(0);
        gl.CallList(1);
        gl.picture("a textured ball");
    });
}

#[test]
fn call_lists_adds_the_base_to_every_type() {
    compare(|gl| unsafe {
        let base = gl.GenLists(300);
        for offset in [0, 1, 2, 258] {
            gl.list(base + offset, || gl.Translatef(1.0 + offset as f32, 0.0, 0.0));
        }
        gl.ListBase(base + 1);
        let [two_bytes, three_bytes, four_bytes] = [0x1407, 0x1408, 0x1409];
        let bytes = [0_u8, 1, 1, 1, 0, 0, 0, 1];
        for (kind, count) in [
            (BYTE, 8),
            (UNSIGNED_BYTE, 3),
            (UNSIGNED_SHORT, 2),
            (two_bytes, 4),
            (three_bytes, 2),
            (four_bytes, 2),
        ] {
            gl.CallLists(count, kind, bytes.as_ptr().cast());
            gl.query(MODELVIEW_MATRIX);
        }
        gl.CallLists(2, INT, [-1, 257].as_ptr().cast());
        gl.CallLists(1, FLOAT, [1.0_f32].as_ptr().cast());
        gl.query(MODELVIEW_MATRIX);
    });
}

#[test]
fn many_lists_under_changing_matrices_and_materials() {
    compare(|gl| unsafe {
        gl.camera();
        gl.lamp();
        gl.Enable(NORMALIZE);
        gl.allow(6);
        gl.list(1, || gl.plain_ball());
        gl.list(2, || {
            gl.Materialfv(FRONT, EMISSION, [0.0, 0.0, 0.4, 1.0].as_ptr());
            gl.ShadeModel(FLAT);
            gl.block(TRIANGLES, || triangle(gl));
            gl.ShadeModel(SMOOTH);
        });
        for i in 0..700_u16 {
            gl.Materialfv(
                FRONT,
                DIFFUSE,
                [f32::from(i % 7) / 7.0, f32::from(i % 5) / 5.0, 0.2, 1.0].as_ptr(),
            );
            gl.pushed(|| {
                gl.Translatef(f32::from(i % 27) / 14.0 - 0.9, f32::from(i / 27) / 14.0 - 0.9, 0.0);
                gl.Scalef(0.04, 0.04, 0.04);
                gl.CallList(1 + u32::from(i % 50 > 44));
            });
        }
        gl.picture("a crowd");
    });
}

#[test]
fn errors_wait_until_the_list_is_called() {
    compare(|gl| unsafe {
        gl.list(1, || gl.Enable(0x1234));
        gl.error("compiling a bad enum");
        gl.CallList(1);
        gl.error("calling it");
        gl.list(1, || gl.PixelStorei(UNPACK_ALIGNMENT, 3));
        gl.error("a call that lists do not hold");
        gl.list(1, || gl.NewList(2, COMPILE));
        gl.error("a list inside a list");
        gl.EndList();
        gl.error("no list to end");
        gl.NewList(0, COMPILE);
        gl.error("list 0");
    });
}
