use vertexlab_gl::Profile;
use vertexlab_port::legacy::*;

use super::{GREEN, RED, WHITE, on_each_target, square};

#[test]
fn bitmaps_are_drawn_in_the_raster_colour_and_advance() {
    on_each_target([8, 3], |canvas| {
        let picture = canvas.draw(|gl| {
            gl.unpack_store(PixelStoreParameter::Alignment(1));
            gl.colour_bytes(RED);
            gl.raster_pos([1.0, 1.0, 0.0, 1.0]);
            gl.colour_bytes(GREEN);
            (0..2).for_each(|_| {
                gl.bitmap([3, 2], [0.0, 1.0], [4.0, 1.0], &[0b1110_0000, 0b1010_0000])
            });
        });
        assert_eq!(picture.rows(), [".....#.#", ".#.#.###", ".###...."]);
        picture.assert_pixel([1, 0], RED);
    });
}

#[test]
fn pixels_are_drawn_zoomed_copied_and_read() {
    on_each_target([4, 2], |canvas| {
        let mut read = [0; 3];
        let picture = canvas.draw(|gl| {
            gl.pixel_zoom([2.0, 1.0]);
            gl.draw_pixels(Pixels::rgba([2, 1], &[RED, GREEN]));
            gl.pixel_zoom([-1.0, 1.0]);
            gl.window_pos([4.0, 1.0, 0.0]);
            gl.copy_pixels(Rectangle::of_size([4, 1]), CopyType::Colour);
            gl.read_pixels(
                Rectangle::of_size([1, 1]),
                PixelFormat::Bgr,
                PixelType::UnsignedByte,
                &mut read,
            );
        });
        assert_eq!(picture.pixels, [RED, RED, GREEN, GREEN, GREEN, GREEN, RED, RED]);
        assert_eq!(read, [0, 0, 255]);
    });
}

#[test]
fn too_few_bytes_are_refused() {
    on_each_target([2, 2], |canvas| {
        let (gl, short) = (&mut canvas.context, Pixels::rgba([2, 2], &[RED; 3]));
        let calls: [&dyn Fn(&mut Context); 3] = [
            &|gl| gl.draw_pixels(short),
            &|gl| gl.tex_image(ImageTarget::Texture2D, 0, BaseFormat::Rgba, 0, short),
            &|gl| {
                gl.read_pixels(
                    Rectangle::of_size([2, 2]),
                    PixelFormat::Rgba,
                    PixelType::UnsignedByte,
                    &mut [0; 15],
                )
            },
        ];
        for call in calls {
            call(gl);
            assert_eq!(gl.get_error(), Some(ErrorCode::InvalidOperation));
        }
    });
}

#[test]
fn a_texture_is_read_back_with_its_generated_mipmaps() {
    on_each_target([1, 1], |canvas| {
        canvas.draw(|gl| {
            gl.tex_parameter(TextureTarget::Texture2D, TexParameter::GenerateMipmap(true));
            gl.tex_image(
                ImageTarget::Texture2D,
                0,
                BaseFormat::Luminance,
                0,
                Pixels::rgba([2, 1], &[[100; 4], [200; 4]]),
            );
            let mut texel = [0; 4];
            gl.get_tex_image(
                ImageTarget::Texture2D,
                1,
                PixelFormat::Rgba,
                PixelType::UnsignedByte,
                &mut texel,
            );
            assert_eq!(texel, [150, 0, 0, 255]);
        });
    });
}

#[test]
fn a_texel_read_as_luminance_is_its_red() {
    on_each_target([1, 1], |canvas| {
        let (gl, mut texel) = (&mut canvas.context, [0]);
        gl.tex_image(
            ImageTarget::Texture2D,
            0,
            BaseFormat::Rgba,
            0,
            Pixels::rgba([1, 1], &[[10, 20, 30, 40]]),
        );
        gl.get_tex_image(
            ImageTarget::Texture2D,
            0,
            PixelFormat::Luminance,
            PixelType::UnsignedByte,
            &mut texel,
        );
        assert_eq!(texel, [10]);
    });
}

#[test]
fn the_accumulation_buffer_averages_frames() {
    on_each_target([1, 1], |canvas| {
        let picture = canvas.draw(|gl| {
            for (colour, share) in [(RED, 0.6), (GREEN, 0.4)] {
                gl.colour_bytes(colour);
                square(gl, 1.0);
                gl.accum(AccumOp::Accum, share);
            }
            gl.accum(AccumOp::Return, 1.0);
        });
        picture.assert_pixel([0, 0], [153, 102, 0, 255]);
    });
}

#[test]
fn what_es_lacks_is_reported_once() {
    on_each_target([1, 1], |canvas| {
        let picture = canvas.draw(|gl| {
            gl.logic_op(LogicOp::Xor);
            for _ in 0..2 {
                gl.enable(Capability::ColourLogicOp);
                square(gl, 1.0);
                gl.disable(Capability::ColourLogicOp);
            }
        });
        let expected = match canvas.rig.gl().driver().profile {
            Profile::Es => (vec![WHITE], vec![Unsupported::LogicOp]),
            _ => (vec![[0; 4]], vec![]),
        };
        assert_eq!((picture.pixels, canvas.reports.lock().unwrap().clone()), expected);
    });
}

#[test]
fn the_accumulation_buffer_keeps_its_contents_as_the_viewport_changes() {
    on_each_target([4, 1], |canvas| {
        let picture = canvas.draw(|gl| {
            square(gl, 4.0);
            gl.viewport(Rectangle::of_size([1, 1]));
            gl.accum(AccumOp::Load, 1.0);
            gl.clear(Buffers::COLOUR);
            gl.viewport(Rectangle::of_size([8, 2]));
            gl.accum(AccumOp::Return, 1.0);
        });
        assert_eq!(picture.pixels, [WHITE; 4]);
    });
}
