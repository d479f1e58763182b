//! Sharing the driver with the host's own drawing.

use glow::HasContext;
use vertexlab_port::{BasicShader, MatrixStack, Primitive, Recorder, legacy::*};

use super::{GREEN, RED, on_each_target, square};

#[test]
fn legacy_and_modern_drawing_take_turns_in_one_frame() {
    on_each_target([3, 1], |canvas| {
        let (gl, context) = (canvas.rig.gl(), &mut canvas.context);
        let (shader, mut recorder) =
            (BasicShader::new(gl).unwrap(), Recorder::streaming(gl).unwrap());
        context.enable(Capability::Blend);
        context.blend_func(BlendFactor::One, BlendFactor::One);
        context.enable(Capability::CullFace);
        context.colour_bytes(RED);
        let picture = canvas.rig.picture(|| {
            square(&mut context.frame(), 1.0);

            // Clockwise and unblended, so the legacy state would show.
            shader.bind(&MatrixStack::IDENTITY);
            let mut triangle = recorder.begin(Primitive::Triangles);
            triangle
                .colour_bytes(GREEN)
                .vertex_2d([-9.0, -9.0])
                .vertex_2d([0.0, 9.0])
                .vertex_2d([9.0, -9.0]);
            triangle.end();
            recorder.flush().unwrap();
            // SAFETY: no memory is read.
            unsafe {
                gl.glow().enable(glow::SCISSOR_TEST);
                gl.glow().scissor(0, 0, 0, 0);
                gl.glow().enable(glow::RASTERIZER_DISCARD);
                gl.glow().pixel_store_i32(glow::UNPACK_SKIP_ROWS, 9);
            }

            context.frame().rect([2.0, 0.0], [3.0, 1.0]);
        });
        assert_eq!(picture.pixels, [GREEN, GREEN, [255, 255, 0, 255]]);
    });
}

#[test]
fn a_context_of_another_share_group_is_refused() {
    on_each_target([1, 1], |canvas| {
        assert!(Context::sharing(Device::new(canvas.rig.gl()), &Shared::default()).is_err());
    });
}

#[test]
fn shared_lists_and_textures_outlive_the_context_that_made_them() {
    on_each_target([1, 1], |canvas| {
        let (gl, shared) = (canvas.rig.gl(), Shared::default());
        // SAFETY: the two have one context of the driver's, which shares with itself.
        let member =
            || Context::sharing(unsafe { Device::sharing(gl, shared.group()) }, &shared).unwrap();
        let (mut first, mut second) = (member(), member());
        first.bind_texture(TextureTarget::Texture2D, 5);
        first.tex_image(
            ImageTarget::Texture2D,
            0,
            BaseFormat::Rgb,
            0,
            Pixels::rgba([1, 1], &[RED]),
        );
        first.new_list(1, ListMode::Compile);
        first.end_list();
        second.call_list(1);
        first.new_list(1, ListMode::Compile);
        first.enable(Capability::Texture2D);
        first.bind_texture(TextureTarget::Texture2D, 5);
        (0..100).for_each(|_| square(&mut first, 1.0));
        first.end_list();
        first.frame().call_lists([1, 1]);
        drop(first);
        for _ in 0..2 {
            assert_eq!(canvas.rig.picture(|| second.frame().call_list(1)).pixels, [RED]);
        }
    });
}
