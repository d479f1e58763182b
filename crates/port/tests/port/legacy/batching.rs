use vertexlab_port::{Primitive, legacy::*};

use super::{GREEN, RED, WHITE, block, on_each_target, square};
use crate::allocations::allocations_in;

#[test]
fn objects_with_their_own_matrices_and_materials_share_one_draw() {
    on_each_target([16, 16], |canvas| {
        let gl = canvas.rig.gl().clone();
        canvas.context.new_list(1, ListMode::Compile);
        square(&mut canvas.context, 1.0);
        canvas.context.end_list();
        let arrays = VertexArrays::new(Array::new(&[[0_i32, 0], [1, 0], [1, 1], [0, 1]]));
        let (picture, trace) = gl.witness(|| {
            canvas.draw(|gl| {
                gl.enable(Capability::Lighting);
                gl.light_model(LightModelParameter::Ambient([0.0; 4]));
                for at in 0..=255_u8 {
                    gl.load_identity();
                    gl.translate([at % 16, at / 16, 0].map(f32::from));
                    gl.material(
                        Face::Front,
                        MaterialParameter::Emission([f32::from(at) / 255.0; 4]),
                    );
                    // State that is set and set back is no change.
                    gl.push_attrib(AttributeGroups::all());
                    gl.enable(Capability::Blend);
                    gl.shade_model(ShadeModel::Flat);
                    gl.pop_attrib();
                    match at % 3 {
                        0 => square(gl, 1.0),
                        1 => gl.call_list(1),
                        _ => gl.draw_arrays(Primitive::Quads, &arrays),
                    }
                }
            })
        });
        assert_eq!(picture.pixels, (0..=255).map(|at| [at, at, at, 255]).collect::<Vec<_>>());
        assert_eq!((trace.draws(), canvas.context.statistics().draws), (1, 1));
    });
}

#[test]
fn a_change_of_front_face_splits_no_run_of_small_objects() {
    on_each_target([64, 1], |canvas| {
        let picture = canvas.draw(|gl| {
            gl.enable(Capability::CullFace);
            gl.shade_model(ShadeModel::Flat);
            for at in 0..64 {
                gl.front_face(Winding::ALL[at % 2]);
                gl.push_matrix();
                gl.translate([at as f32 + 0.5, 0.0, 0.0]);
                gl.scale([[1.0, -1.0][at / 2 % 2], 1.0, 1.0]);
                gl.begin(Primitive::Triangles);
                for (corner, colour) in
                    [([-0.5, 0.0], GREEN), ([0.5, 0.0], GREEN), ([0.0, 2.0], RED)]
                {
                    gl.colour_bytes(colour);
                    gl.vertex_2d(corner);
                }
                gl.end();
                gl.pop_matrix();
            }
        });
        assert_eq!(picture.pixels, [RED, [0; 4], [0; 4], RED].repeat(16));
        assert_eq!(canvas.context.statistics().draws, 1);
    });
}

#[test]
fn buffers_that_are_used_again_within_a_frame_lose_no_draw() {
    on_each_target([256, 256], |canvas| {
        let colour = |at: u32, frame: u8| [at as u8, (at >> 8) as u8, frame, 255];
        for frame in 0..3 {
            // 4 MiB of vertices and 8 MiB of matrices, several times what the buffers hold.
            let picture = canvas.draw(|gl| {
                for at in 0..1 << 16 {
                    gl.load_identity();
                    gl.translate([(at % 256) as f32 + 0.5, (at / 256) as f32 + 0.5, 0.0]);
                    gl.colour_bytes(colour(at, frame));
                    block(gl, Primitive::Points, &[[0.0; 2]]);
                }
            });
            assert!(picture.pixels.into_iter().eq((0..1 << 16).map(|at| colour(at, frame))));
        }
    });
}

#[test]
fn a_draw_from_a_static_buffer_stops_being_sent() {
    on_each_target([2, 2], |canvas| {
        let positions = [[0.0_f32, 0.0], [4.0, 0.0], [0.0, 4.0]].repeat(1000);
        let (gl, bytes) = (&mut canvas.context, bytemuck::cast_slice(&positions));
        gl.bind_buffer(BufferTarget::Array, 1);
        gl.buffer_data(BufferTarget::Array, bytes.len(), Some(bytes), BufferUsage::StaticDraw);
        gl.pointer(ClientArray::Vertex, 2, DataType::Float, 0, 0);
        gl.set_array_enabled(ClientArray::Vertex, true);
        let sent = [(); 5].map(|()| {
            let before = canvas.context.statistics().bytes;
            let picture =
                canvas.draw(|gl| gl.draw_arrays_from(&[0][..], Primitive::Triangles, 0, 3000));
            assert_eq!(picture.pixels, [WHITE; 4]);
            canvas.context.statistics().bytes - before
        });
        assert!(sent[0] > 24_000 && sent[4] < 1000, "{sent:?}");
    });
}

#[test]
fn a_steady_frame_allocates_nothing() {
    on_each_target([16, 16], |canvas| {
        let gl = &mut canvas.context;
        let positions = vec![[0.0_f32; 3]; 3000];
        gl.new_list(1, ListMode::Compile);
        (0..100).for_each(|_| square(gl, 1.0));
        gl.end_list();
        let mut frame = || {
            let mut gl = gl.frame();
            gl.clear(Buffers::all());
            for at in 0..3000 {
                gl.push_matrix();
                gl.rotate(at as f32, [1.0, 2.0, 3.0]);
                gl.set_enabled(Capability::Lighting, at % 50 < 25);
                gl.light(Light::Light0, LightParameter::Position([1.0; 4]));
                gl.bind_texture(TextureTarget::Texture2D, at % 2);
                gl.polygon_mode(Face::Front, PolygonMode::ALL[at as usize / 1000]);
                square(&mut gl, 1.0);
                gl.pop_matrix();
            }
            gl.polygon_mode(Face::Front, PolygonMode::Fill);
            gl.push_attrib(AttributeGroups::all());
            gl.enable(Capability::Texture2D);
            gl.tex_image(
                ImageTarget::Texture2D,
                0,
                BaseFormat::Rgb,
                0,
                Pixels::rgba([1, 1], &[RED]),
            );
            gl.call_list(1);
            for count in [8, 3000] {
                gl.draw_arrays(
                    Primitive::Quads,
                    &VertexArrays::new(Array::new(&positions[..count])),
                );
            }
            gl.bitmap([8, 1], [0.0; 2], [0.0; 2], &[0x5a]);
            gl.draw_pixels(Pixels::rgba([1, 1], &[RED]));
            gl.pop_attrib();
        };
        (0..3).for_each(|_| frame());
        assert_eq!(allocations_in(frame), 0);
        assert_eq!(gl.get_error(), None);
    });
}
