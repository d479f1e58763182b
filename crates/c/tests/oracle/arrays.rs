//! Client arrays and buffer objects.

use std::{ffi::c_void, mem::offset_of, ptr};

use crate::{
    geometry::outline,
    rig::*,
    shapes::{Corner, ball},
};

/// Points the four usual arrays at corners that start at `start`, and enables them.
pub unsafe fn point_at(gl: &Player, start: *const Corner) {
    let field = |offset| start.cast::<c_void>().wrapping_byte_add(offset);
    let stride = size_of::<Corner>() as i32;
    unsafe {
        gl.VertexPointer(3, FLOAT, stride, field(offset_of!(Corner, position)));
        gl.ColorPointer(4, FLOAT, stride, field(offset_of!(Corner, colour)));
        gl.NormalPointer(FLOAT, stride, field(offset_of!(Corner, normal)));
        gl.TexCoordPointer(2, FLOAT, stride, field(offset_of!(Corner, tex_coord)));
        for array in [VERTEX_ARRAY, COLOR_ARRAY, NORMAL_ARRAY, TEXTURE_COORD_ARRAY] {
            gl.EnableClientState(array);
        }
    }
}

/// Rows of `size` numbers of this type with a gap after each, and their stride. Integers are
/// multiplied by `scale`, or with none by the type's largest value.
fn encode(rows: &[[f32; 4]], size: usize, kind: u32, scale: Option<f32>) -> (Vec<u8>, i32) {
    macro_rules! integer {
        ($type:ty, $value:expr) => {
            (($value * scale.unwrap_or(<$type>::MAX as f32)) as $type).to_ne_bytes().to_vec()
        };
    }
    let number = |&value: &f32| match kind {
        BYTE => integer!(i8, value),
        UNSIGNED_BYTE => integer!(u8, value),
        SHORT => integer!(i16, value),
        UNSIGNED_SHORT => integer!(u16, value),
        INT => integer!(i32, value),
        UNSIGNED_INT => integer!(u32, value),
        FLOAT => (value * scale.unwrap_or(1.0)).to_ne_bytes().to_vec(),
        _ => f64::from(value * scale.unwrap_or(1.0)).to_ne_bytes().to_vec(),
    };
    let bytes: Vec<u8> =
        rows.iter().flat_map(|row| row[..size].iter().flat_map(number).chain([9; 8])).collect();
    let stride = bytes.len() / rows.len();
    (bytes, stride as i32)
}

#[test]
fn every_type_and_size() {
    compare(|gl| unsafe {
        let positions = [[-0.8, -0.7, 0.1, 0.01], [0.9, -0.3, 0.2, 0.01], [0.1, 0.8, -0.3, 0.01]];
        let colours = [[1.0, 0.2, 0.1, 0.5], [0.1, 0.9, 0.3, 1.0], [0.2, 0.3, 0.8, 0.7]];
        let draw = |label: &str, kind: u32, size: usize| {
            gl.DrawArrays(TRIANGLES, 0, 3);
            gl.picture(format_args!("{size} {label} of type {kind:#x}"));
        };
        gl.Scalef(0.01, 0.01, 0.01);
        gl.EnableClientState(VERTEX_ARRAY);
        let mut kept;
        for (kind, size) in [SHORT, INT, FLOAT, DOUBLE]
            .into_iter()
            .flat_map(|kind| [2, 3, 4].map(|size| (kind, size)))
        {
            kept = encode(&positions, size, kind, Some(100.0));
            gl.VertexPointer(size as i32, kind, kept.1, kept.0.as_ptr().cast());
            draw("positions", kind, size);
        }
        let (bytes, stride) = encode(&positions, 3, FLOAT, Some(100.0));
        gl.VertexPointer(3, FLOAT, stride, bytes.as_ptr().cast());

        gl.EnableClientState(COLOR_ARRAY);
        for (kind, size) in (BYTE..=FLOAT).chain([DOUBLE]).flat_map(|kind| [(kind, 3), (kind, 4)]) {
            let (bytes, stride) = encode(&colours, size, kind, None);
            gl.ColorPointer(size as i32, kind, stride, bytes.as_ptr().cast());
            draw("colours", kind, size);
        }
        gl.DisableClientState(COLOR_ARRAY);
        gl.Color3f(1.0, 1.0, 1.0);

        gl.lamp();
        gl.Enable(NORMALIZE);
        gl.EnableClientState(NORMAL_ARRAY);
        for kind in [BYTE, SHORT, INT, FLOAT, DOUBLE] {
            let (bytes, stride) = encode(&colours, 3, kind, None);
            gl.NormalPointer(kind, stride, bytes.as_ptr().cast());
            draw("normals", kind, 3);
        }
        gl.DisableClientState(NORMAL_ARRAY);
        gl.Disable(LIGHTING);

        gl.texture(RGB, 0);
        gl.filter(TEXTURE_2D, LINEAR);
        gl.EnableClientState(TEXTURE_COORD_ARRAY);
        for (kind, size) in [(SHORT, 1), (INT, 2), (FLOAT, 3), (DOUBLE, 4), (SHORT, 4)] {
            let (bytes, stride) = encode(&colours, size, kind, Some(2.0));
            gl.TexCoordPointer(size as i32, kind, stride, bytes.as_ptr().cast());
            draw("texture coordinates", kind, size);
        }
    });
}

#[test]
fn every_draw_call() {
    compare(|gl| unsafe {
        let corners = ball();
        gl.camera();
        gl.lamp();
        gl.Enable(COLOR_MATERIAL);
        point_at(gl, corners.as_ptr());
        let bytes: Vec<u8> = (30..=254).collect();
        let shorts: Vec<u16> = (150..360).collect();
        let ints: Vec<u32> = (0..360).rev().collect();

        gl.DrawArrays(TRIANGLES, 30, 200);
        gl.picture("glDrawArrays");
        gl.DrawElements(TRIANGLES, 225, UNSIGNED_BYTE, bytes.as_ptr().cast());
        gl.picture("byte indices");
        gl.DrawRangeElements(TRIANGLES, 150, 359, 210, UNSIGNED_SHORT, shorts.as_ptr().cast());
        gl.picture("glDrawRangeElements");
        gl.DrawElements(TRIANGLES, 360, UNSIGNED_INT, ints.as_ptr().cast());
        gl.picture("32-bit indices");
        gl.MultiDrawArrays(TRIANGLES, [0, 90, 300].as_ptr(), [45, 0, 60].as_ptr(), 3);
        gl.picture("glMultiDrawArrays");
        let starts = [ints.as_ptr().cast::<c_void>(), ints[300..].as_ptr().cast()];
        gl.MultiDrawElements(TRIANGLES, [60, 30].as_ptr(), UNSIGNED_INT, starts.as_ptr(), 2);
        gl.picture("glMultiDrawElements");
        gl.block(TRIANGLES, || (0..180).for_each(|index| gl.ArrayElement(index)));
        gl.picture("glArrayElement");
    });
}

#[test]
fn every_primitive() {
    compare(|gl| unsafe {
        gl.ShadeModel(FLAT);
        let colours = crate::shapes::noise(27);
        gl.ColorPointer(3, UNSIGNED_BYTE, 0, colours.as_ptr().cast());
        gl.EnableClientState(VERTEX_ARRAY);
        gl.EnableClientState(COLOR_ARRAY);
        for mode in POINTS..=POLYGON {
            let positions: Vec<_> = outline(mode, 9).collect();
            gl.VertexPointer(2, FLOAT, 0, positions.as_ptr().cast());
            gl.DrawArrays(mode, 0, 9);
            gl.picture(format_args!("primitive {mode}"));
            gl.DrawElements(mode, 7, UNSIGNED_BYTE, [2_u8, 3, 4, 5, 6, 7, 8].as_ptr().cast());
            gl.picture(format_args!("indexed primitive {mode}"));
        }
    });
}

#[test]
fn memory_is_read_before_the_call_returns_and_a_missing_array_is_the_current_value() {
    compare(|gl| unsafe {
        let mut corners = ball();
        gl.camera();
        point_at(gl, corners.as_ptr());
        gl.DisableClientState(COLOR_ARRAY);
        for step in 0..3 {
            gl.Color3f(1.0, 0.4 * step as f32, 0.0);
            gl.DrawArrays(TRIANGLES, 0, 360);
            (0..360).for_each(|i| (*corners.as_mut_ptr().add(i)).position[0] += 0.3);
        }
        gl.picture("three balls");
    });
}

#[test]
fn interleaved_arrays() {
    compare(|gl| unsafe {
        let corners = ball();
        gl.camera();
        gl.texture(RGB, 0);
        gl.filter(TEXTURE_2D, LINEAR);
        gl.InterleavedArrays(T2F_C4F_N3F_V3F, 0, corners.as_ptr().cast());
        gl.DrawArrays(TRIANGLES, 0, 360);
        gl.picture("the whole corner");
        for format in V2F..=T4F_C4F_N3F_V4F {
            gl.InterleavedArrays(format, 0, ptr::null());
            for name in VERTEX_ARRAY..=EDGE_FLAG_ARRAY {
                gl.query(name);
            }
            gl.query(VERTEX_ARRAY_SIZE);
            gl.query(VERTEX_ARRAY_STRIDE);
            let mut offset = ptr::null_mut();
            gl.GetPointerv(VERTEX_ARRAY_POINTER, &raw mut offset);
            gl.numbers("the position's offset", [offset.addr() as u32]);
        }
    });
}

#[test]
fn buffer_objects() {
    compare(|gl| unsafe {
        let (mut corners, mut names) = (ball(), [0; 2]);
        let (indices, size) = ((0..360).collect::<Vec<u16>>(), size_of_val(&corners[..]) as isize);
        let draw = || gl.DrawElements(TRIANGLES, 330, UNSIGNED_SHORT, ptr::without_provenance(60));
        gl.camera();
        gl.GenBuffers(2, names.as_mut_ptr());
        gl.BindBuffer(ARRAY_BUFFER, names[0]);
        gl.BufferData(ARRAY_BUFFER, size, corners.as_ptr().cast(), DYNAMIC_DRAW);
        gl.BindBuffer(ELEMENT_ARRAY_BUFFER, names[1]);
        gl.BufferData(ELEMENT_ARRAY_BUFFER, 720, indices.as_ptr().cast(), STATIC_DRAW);
        point_at(gl, ptr::null());
        draw();
        corners.iter_mut().for_each(|corner| corner.position[0] += 0.4);
        gl.BufferSubData(ARRAY_BUFFER, 0, size, corners.as_ptr().cast());
        draw();
        gl.picture("before and after glBufferSubData");

        draw();
        let mapped = gl.MapBuffer(ARRAY_BUFFER, READ_WRITE).cast::<Corner>();
        (0..360).for_each(|i| (*mapped.add(i)).position[1] -= 0.5);
        for name in [BUFFER_SIZE, BUFFER_USAGE, BUFFER_ACCESS, BUFFER_MAPPED] {
            gl.answer("the buffer", |out| gl.GetBufferParameteriv(ARRAY_BUFFER, name, out));
        }
        gl.numbers("glUnmapBuffer", [gl.UnmapBuffer(ARRAY_BUFFER)]);
        draw();
        gl.picture("before and after mapping");
        gl.answer("the contents", |out: *mut f32| {
            gl.GetBufferSubData(ARRAY_BUFFER, 48, 48, out.cast())
        });

        let colours = crate::shapes::noise(360 * 3);
        gl.BindBuffer(ARRAY_BUFFER, 0);
        gl.ColorPointer(3, UNSIGNED_BYTE, 0, colours.as_ptr().cast());
        draw();
        gl.picture("a buffer and the program's memory together");

        gl.BufferSubData(ELEMENT_ARRAY_BUFFER, 700, 40, indices.as_ptr().cast());
        gl.error("writing past the end");
        gl.DeleteBuffers(1, &names[1]);
        gl.numbers("glIsBuffer", names.map(|name| gl.IsBuffer(name)));
        gl.query(ELEMENT_ARRAY_BUFFER_BINDING);
    });
}

#[test]
fn a_second_pass_sent_another_way_has_equal_depths() {
    compare(|gl| unsafe {
        let corners = ball();
        let indices: Vec<u16> = (0..360).collect();
        gl.camera();
        gl.Scalef(1.1, 0.93, 0.77);
        gl.list(1, || gl.plain_ball());
        gl.list(2, || gl.pushed(|| gl.CallList(1)));
        gl.BindBuffer(ARRAY_BUFFER, 1);
        gl.BufferData(
            ARRAY_BUFFER,
            size_of_val(&corners[..]) as isize,
            corners.as_ptr().cast(),
            STATIC_DRAW,
        );
        let from = |buffer, start| {
            gl.BindBuffer(ARRAY_BUFFER, buffer);
            point_at(gl, start);
            gl.DisableClientState(COLOR_ARRAY);
            gl.DrawElements(TRIANGLES, 360, UNSIGNED_SHORT, indices.as_ptr().cast());
        };
        let ways: [&dyn Fn(); 5] = [
            &|| gl.plain_ball(),
            &|| gl.CallList(1),
            &|| gl.CallList(2),
            &|| from(0, corners.as_ptr()),
            &|| from(1, ptr::null()),
        ];
        for (first, second) in (0..5).flat_map(|first| (0..5).map(move |second| (first, second))) {
            gl.DepthFunc(LESS);
            gl.Color3f(1.0, 0.0, 0.0);
            gl.lamp();
            ways[first]();
            gl.Disable(LIGHTING);
            gl.DepthFunc(EQUAL);
            gl.Color3f(0.0, 1.0, 0.0);
            ways[second]();
            assert!(
                gl.pixels().iter().all(|pixel| pixel[0] == 0),
                "way {second} after way {first}"
            );
            gl.picture(format_args!("way {second} after way {first}"));
        }
    });
}

#[test]
fn an_array_that_is_enabled_and_not_needed_is_not_read() {
    compare(|gl| unsafe {
        let positions = [[-0.8_f32, -0.7], [0.8, -0.7], [0.1, 0.8]];
        gl.VertexPointer(2, FLOAT, 0, positions.as_ptr().cast());
        for array in [VERTEX_ARRAY, NORMAL_ARRAY, TEXTURE_COORD_ARRAY] {
            gl.EnableClientState(array);
        }
        for mode in [FILL, LINE] {
            gl.PolygonMode(FRONT_AND_BACK, mode);
            gl.DrawArrays(TRIANGLES, 0, 3);
            gl.picture(format_args!("mode {mode:#x}"));
        }
    });
}

#[test]
fn static_buffers_follow_every_change_after_they_are_kept() {
    compare(|gl| unsafe {
        let (mut corners, mut indices) = (ball(), (0..360).collect::<Vec<u16>>());
        let size = size_of_val(&corners[..]) as isize;
        let frames = |label| {
            for frame in 0..5 {
                gl.DrawElements(TRIANGLES, 330, UNSIGNED_SHORT, ptr::without_provenance(60));
                gl.DrawArrays(POINTS, 30, 90);
                gl.Finish();
                gl.picture(format_args!("{label}, frame {frame}"));
            }
        };
        gl.camera();
        gl.allow(8);
        gl.BindBuffer(ARRAY_BUFFER, 1);
        gl.BufferData(ARRAY_BUFFER, size, corners.as_ptr().cast(), STATIC_DRAW);
        gl.BindBuffer(ELEMENT_ARRAY_BUFFER, 2);
        gl.BufferData(ELEMENT_ARRAY_BUFFER, 720, indices.as_ptr().cast(), STATIC_DRAW);
        point_at(gl, ptr::null());
        frames("at first");
        gl.lamp();
        frames("with normals");
        corners.iter_mut().for_each(|corner| corner.position[0] *= 0.5);
        gl.BufferSubData(ARRAY_BUFFER, 0, size, corners.as_ptr().cast());
        frames("with other vertices");
        indices[180..].fill(0);
        gl.MapBuffer(ELEMENT_ARRAY_BUFFER, WRITE_ONLY)
            .cast::<u16>()
            .copy_from(indices.as_ptr(), 360);
        gl.UnmapBuffer(ELEMENT_ARRAY_BUFFER);
        frames("with other indices");
        gl.Disable(LIGHTING);
        gl.DisableClientState(COLOR_ARRAY);
        for colour in [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]] {
            gl.Color3fv(colour.as_ptr());
            frames("in the current colour");
        }
    });
}
