use bytemuck::{Pod, Zeroable};
use vertexlab_port::{Primitive, legacy::*};

use super::{GREEN, RED, block, on_each_target, square};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Corner {
    colour: [u8; 4],
    position: [f32; 3],
}

fn corners(count: usize) -> Vec<Corner> {
    let mut random = fastrand::Rng::with_seed(count as u64);
    let mut corner = || Corner {
        colour: [random.u8(..), random.u8(..), 99, 255],
        position: [(); 3].map(|()| 8.0 + 48.0 * random.f32()),
    };
    (0..count).map(|_| corner()).collect()
}

fn as_block(gl: &mut Context, primitive: Primitive, corners: &[Corner]) {
    gl.begin(primitive);
    for corner in corners {
        gl.colour_bytes(corner.colour);
        gl.vertex(corner.position);
    }
    gl.end();
}

/// The counts are those that are copied to the queue, that go as they are, and that overflow it.
#[test]
fn a_second_pass_sent_another_way_has_exactly_the_same_depths() {
    on_each_target([64, 64], |canvas| {
        canvas.context.enable(Capability::DepthTest);
        canvas.context.rotate(7.0, [1.0, 2.0, 3.0]);
        for (primitive, count) in
            Primitive::ALL.into_iter().flat_map(|one| [(one, 13), (one, 301), (one, 4203)])
        {
            let corners = corners(count);
            let arrays = VertexArrays::new(Array::field(&corners, |corner| &corner.position))
                .colours(Array::field(&corners, |corner| &corner.colour));
            let indices: Vec<u16> = (0..count as u16).collect();
            canvas.context.new_list(1, ListMode::Compile);
            as_block(&mut canvas.context, primitive, &corners);
            canvas.context.end_list();
            let ways: [&dyn Fn(&mut Context); 5] = [
                &|gl| as_block(gl, primitive, &corners),
                &|gl| gl.draw_arrays(primitive, &arrays),
                &|gl| gl.draw_elements(primitive, &arrays, &indices),
                &|gl| gl.call_list(1),
                &|gl| gl.call_list(1),
            ];
            let pictures = ways.map(|way| {
                canvas.draw(|gl| {
                    gl.depth_func(Comparison::Less);
                    gl.colour_mask([false; 4]);
                    ways[0](gl);
                    gl.depth_func(Comparison::Equal);
                    gl.colour_mask([true; 4]);
                    way(gl);
                })
            });
            for (way, picture) in pictures.iter().enumerate() {
                picture.assert_matches(&pictures[0], (primitive, count, way));
            }
        }
    });
}

#[test]
fn arrays_that_are_too_short_draw_nothing_and_set_an_error() {
    on_each_target([4, 4], |canvas| {
        let positions = [[0_i16, 0], [4, 0], [0, 4]];
        let arrays = VertexArrays::new(Array::new(&positions));
        let picture = canvas.draw(|gl| {
            for index in [3, -1, i64::MAX] {
                gl.draw_elements(Primitive::Triangles, &arrays, &[0, 1, index]);
                assert_eq!(gl.get_error(), Some(ErrorCode::InvalidOperation));
            }
            gl.draw_arrays(Primitive::Triangles, &arrays.normals(Array::new(&[[0.0_f32; 3]; 2])));
            assert_eq!(gl.get_error(), Some(ErrorCode::InvalidOperation));
            gl.draw_arrays(Primitive::Triangles, &arrays.normals(Array::new(&[[0.0_f32; 2]; 3])));
            assert_eq!(gl.get_error(), Some(ErrorCode::InvalidValue));
            gl.pointer(ClientArray::Vertex, 2, DataType::Short, 0, 4);
            gl.set_array_enabled(ClientArray::Vertex, true);
            gl.draw_arrays_from(
                bytemuck::cast_slice::<_, u8>(&positions),
                Primitive::Triangles,
                0,
                3,
            );
            assert_eq!(gl.get_error(), Some(ErrorCode::InvalidOperation));
        });
        assert_eq!(picture.covered_pixels(), 0);
    });
}

#[test]
fn a_missing_array_takes_the_current_value_at_each_draw() {
    on_each_target([2, 1], |canvas| {
        for count in [4, 400] {
            let positions: Vec<_> =
                [[0.0_f32, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].repeat(count / 4);
            let picture = canvas.draw(|gl| {
                gl.load_identity();
                for colour in [RED, GREEN] {
                    gl.colour_bytes(colour);
                    gl.draw_arrays(Primitive::Quads, &VertexArrays::new(Array::new(&positions)));
                    gl.translate([1.0, 0.0, 0.0]);
                }
            });
            assert_eq!(picture.pixels, [RED, GREEN]);
        }
    });
}

#[test]
fn an_outlined_quad_has_no_diagonal_and_keeps_its_edge_flags() {
    on_each_target([5, 5], |canvas| {
        let picture = canvas.draw(|gl| {
            gl.polygon_mode(Face::Front, PolygonMode::Line);
            gl.begin(Primitive::Quads);
            for (corner, is_boundary) in
                [([0.5, 0.5], true), ([4.5, 0.5], true), ([4.5, 4.5], true), ([0.5, 4.5], false)]
            {
                gl.edge_flag(is_boundary);
                gl.vertex_2d(corner);
            }
            gl.end();
        });
        assert_eq!(picture.rows()[1..4], ["....#"; 3]);
        assert!([0, 4].iter().all(|&row| picture.rows()[row].contains("####")));
    });
}

#[test]
fn lines_and_polygons_are_stippled_and_points_cover_whole_pixels() {
    on_each_target([8, 4], |canvas| {
        let picture = canvas.draw(|gl| {
            gl.enable(Capability::LineStipple);
            gl.line_stipple(2, 0b1101);
            block(gl, Primitive::LineStrip, &[[0.0, 3.5], [3.0, 3.5], [8.0, 3.5]]);
            gl.enable(Capability::PolygonStipple);
            gl.polygon_stipple(&[0b1010_0000; 128]);
            gl.rect([0.0, 0.0], [4.0, 1.0]);
            gl.point_size(1.8);
            block(gl, Primitive::Points, &[[6.0, 1.0]]);
            gl.point_size(1.0);
            block(gl, Primitive::Points, &[[3.0, 2.0]]);
        });
        assert_eq!(picture.rows(), ["##..####", "...#....", ".....##.", "#.#..##."]);
    });
}

#[test]
fn selection_finds_what_is_in_view_and_draws_nothing() {
    on_each_target([4, 4], |canvas| {
        let picture = canvas.draw(|gl| {
            gl.select_buffer(16);
            gl.render_mode(RenderMode::Select);
            gl.push_name(0);
            for (name, x) in [(7, -1.0), (8, 9.0)] {
                gl.load_name(name);
                gl.translate([x, 0.0, 0.0]);
                square(gl, 2.0);
            }
            assert_eq!(gl.render_mode(RenderMode::Render), 1);
        });
        assert!(matches!(canvas.context.selection().records(), [1, _, _, 7]));
        assert_eq!(picture.covered_pixels(), 0);
    });
}
