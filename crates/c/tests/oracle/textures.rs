//! Texture images, sampling, environments and generated coordinates.

use std::ptr;

use crate::{rig::*, shapes::noise};

const BASE_FORMATS: [u32; 6] = [ALPHA, LUMINANCE, LUMINANCE_ALPHA, INTENSITY, RGB, RGBA];

fn env(gl: &Player, name: u32, value: u32) {
    unsafe { gl.TexEnvi(TEXTURE_ENV, name, value as i32) };
}

fn image(gl: &Player, target: u32, level: i32, side: i32, seed: usize) {
    let texels = noise((side * side * 4) as usize + seed);
    unsafe {
        gl.TexImage2D(target, level, 4, side, side, 0, RGBA, UNSIGNED_BYTE, texels.as_ptr().cast())
    };
}

#[test]
fn each_format_under_each_function() {
    compare(|gl| unsafe {
        gl.TexEnvfv(TEXTURE_ENV, TEXTURE_ENV_COLOR, [0.9, 0.2, 0.4, 0.7].as_ptr());
        for format in BASE_FORMATS.into_iter().chain([1, 2, 3, 4, LUMINANCE8, INTENSITY8, RGB8]) {
            gl.texture(format, 0);
            let has_colour = matches!(format, RGB | RGBA | 3 | 4 | RGB8);
            for function in
                [REPLACE, MODULATE, BLEND, ADD].into_iter().chain(has_colour.then_some(DECAL))
            {
                env(gl, TEXTURE_ENV_MODE, function);
                gl.card();
                gl.picture(format_args!("format {format:#x}, function {function:#x}"));
            }
        }
    });
}

#[test]
fn combiners_on_four_units() {
    compare(|gl| unsafe {
        let mut random = fastrand::Rng::with_seed(1);
        for unit in 0..4 {
            gl.ActiveTexture(TEXTURE0 + unit);
            gl.BindTexture(TEXTURE_2D, 10 + unit);
            gl.texture([RGBA, LUMINANCE_ALPHA, RGB, INTENSITY][unit as usize], unit as usize);
            gl.TexEnvfv(
                TEXTURE_ENV,
                TEXTURE_ENV_COLOR,
                [0.7, 0.2 * unit as f32, 0.4, 0.6].as_ptr(),
            );
        }
        gl.card();
        gl.picture("four units that modulate");
        let functions =
            [REPLACE, MODULATE, ADD, ADD_SIGNED, INTERPOLATE, SUBTRACT, DOT3_RGB, DOT3_RGBA];
        let sources = [TEXTURE, PREVIOUS, CONSTANT, PRIMARY_COLOR, TEXTURE0, TEXTURE2];
        gl.ActiveTexture(TEXTURE1);
        env(gl, TEXTURE_ENV_MODE, COMBINE);
        for (i, function) in functions.into_iter().enumerate() {
            env(gl, COMBINE_RGB, function);
            env(gl, COMBINE_ALPHA, functions[(i + 1) % 6]);
            env(gl, RGB_SCALE, 1 << (i % 2));
            env(gl, ALPHA_SCALE, 1 << (i % 3));
            for argument in 0..3 {
                env(gl, SRC0_RGB + argument, sources[random.usize(..6)]);
                env(gl, SRC0_ALPHA + argument, sources[random.usize(..6)]);
                env(gl, OPERAND0_RGB + argument, random.u32(SRC_COLOR..=ONE_MINUS_SRC_ALPHA));
                env(gl, OPERAND0_ALPHA + argument, random.u32(SRC_ALPHA..=ONE_MINUS_SRC_ALPHA));
            }
            gl.card();
            gl.picture(format_args!("function {function:#x}"));
            for name in
                [COMBINE_ALPHA, SRC1_RGB, SRC2_ALPHA, OPERAND2_RGB, OPERAND0_ALPHA, RGB_SCALE]
            {
                gl.answer("the combiner", |out| gl.GetTexEnviv(TEXTURE_ENV, name, out));
            }
        }
    });
}

#[test]
fn wrap_modes() {
    compare(|gl| unsafe {
        gl.texture(RGBA, 0);
        gl.TexParameterfv(TEXTURE_2D, TEXTURE_BORDER_COLOR, [0.1, 0.9, 0.5, 0.8].as_ptr());
        for wrap in [REPEAT, CLAMP, CLAMP_TO_EDGE, CLAMP_TO_BORDER, MIRRORED_REPEAT] {
            for filter in [NEAREST, LINEAR] {
                gl.TexParameteri(TEXTURE_2D, TEXTURE_WRAP_S, wrap as i32);
                gl.TexParameterf(TEXTURE_2D, TEXTURE_WRAP_T, wrap as f32);
                gl.filter(TEXTURE_2D, filter);
                gl.card();
                gl.picture(format_args!("wrap {wrap:#x}, filter {filter:#x}"));
            }
        }
    });
}

#[test]
fn every_target_and_their_precedence() {
    compare(|gl| unsafe {
        let texels = noise(4 * 4 * 4 * 3);
        let start = texels.as_ptr().cast();
        gl.allow(8);
        gl.TexImage1D(TEXTURE_1D, 0, 3, 8, 0, RGB, UNSIGNED_BYTE, start);
        gl.TexSubImage1D(TEXTURE_1D, 0, 2, 3, BGR, UNSIGNED_BYTE, start);
        image(gl, TEXTURE_2D, 0, 4, 0);
        gl.TexImage3D(TEXTURE_3D, 0, 3, 4, 4, 4, 0, RGB, UNSIGNED_BYTE, start);
        gl.TexSubImage3D(TEXTURE_3D, 0, 1, 1, 1, 2, 2, 2, LUMINANCE, UNSIGNED_BYTE, start);
        (0..6).for_each(|face| image(gl, TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 4, face as usize));
        for target in [TEXTURE_1D, TEXTURE_2D, TEXTURE_3D, TEXTURE_CUBE_MAP] {
            gl.filter(target, NEAREST);
            gl.Enable(target);
            gl.card();
            gl.picture(format_args!("up to target {target:#x}"));
        }
    });
}

#[test]
fn mipmaps_and_incomplete_textures() {
    compare(|gl| unsafe {
        gl.Enable(TEXTURE_2D);
        gl.card();
        gl.picture("no image");
        for level in 0..7 {
            let side = 64 >> level;
            let texels = [[255, 40 * level as u8, 255 - 40 * level as u8, 255]; 64 * 64];
            gl.TexImage2D(
                TEXTURE_2D,
                level,
                4,
                side,
                side,
                0,
                RGBA,
                UNSIGNED_BYTE,
                texels.as_ptr().cast(),
            );
            gl.card();
            gl.picture(format_args!("levels up to {level}"));
        }
        gl.TexParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST_MIPMAP_NEAREST as i32);
        for (name, value) in [
            (TEXTURE_LOD_BIAS, 2),
            (TEXTURE_MAX_LOD, 2),
            (TEXTURE_BASE_LEVEL, 4),
            (TEXTURE_MAX_LEVEL, 4),
        ] {
            gl.TexParameteri(TEXTURE_2D, name, value);
            gl.answer("the parameter", |out| gl.GetTexParameteriv(TEXTURE_2D, name, out));
            gl.card();
            gl.picture(format_args!("parameter {name:#x}"));
        }
        gl.BindTexture(TEXTURE_2D, 1);
        gl.TexParameteri(TEXTURE_2D, GENERATE_MIPMAP, 1);
        image(gl, TEXTURE_2D, 0, 8, 0);
        gl.TexParameteri(TEXTURE_2D, TEXTURE_BASE_LEVEL, 2);
        gl.card();
        gl.picture("a generated level");
    });
}

#[test]
fn generated_and_projected_coordinates() {
    compare(|gl| unsafe {
        gl.camera();
        gl.texture(RGB, 0);
        gl.filter(TEXTURE_2D, LINEAR);
        for mode in [OBJECT_LINEAR, EYE_LINEAR, SPHERE_MAP, REFLECTION_MAP, NORMAL_MAP] {
            for (coordinate, plane) in [(S, [0.7, 0.2, 0.1, 0.3]), (T, [-0.1, 0.5, 0.4, 0.0])] {
                gl.TexGeni(coordinate, TEXTURE_GEN_MODE, mode as i32);
                gl.TexGendv(coordinate, OBJECT_PLANE, plane.as_ptr());
                gl.TexGendv(coordinate, EYE_PLANE, plane.map(|value| 1.0 - value).as_ptr());
                gl.Enable(TEXTURE_GEN_S + coordinate - S);
                gl.answer("the eye plane", |out| gl.GetTexGenfv(coordinate, EYE_PLANE, out));
            }
            gl.plain_ball();
            gl.picture(format_args!("mode {mode:#x}"));
        }
        gl.TexGeni(Q, TEXTURE_GEN_MODE, OBJECT_LINEAR as i32);
        gl.TexGenfv(Q, OBJECT_PLANE, [0.5, 0.3, 0.0, 1.5].as_ptr());
        gl.Enable(TEXTURE_GEN_Q);
        gl.plain_ball();
        gl.picture("a q that varies");
    });
}

#[test]
fn a_draw_keeps_the_texture_that_it_had() {
    compare(|gl| unsafe {
        let mut column = -0.75;
        let mut draw = || {
            gl.pushed(|| {
                gl.Translatef(column, 0.0, 0.0);
                gl.Scalef(0.25, 1.0, 1.0);
                gl.card();
            });
            column += 0.5;
        };
        gl.texture(RGB, 0);
        gl.BindTexture(TEXTURE_2D, 1234);
        gl.texture(RGB, 1);
        draw();
        gl.TexSubImage2D(TEXTURE_2D, 0, 1, 1, 2, 2, RGBA, UNSIGNED_BYTE, noise(16).as_ptr().cast());
        draw();
        gl.texture(LUMINANCE, 2);
        draw();
        gl.DeleteTextures(1, &1234);
        draw();
        gl.picture("changed, replaced, and deleted");
        gl.numbers("glIsTexture", [gl.IsTexture(1234), gl.IsTexture(0)]);
        gl.query(TEXTURE_BINDING_2D);
    });
}

#[test]
fn copies_from_the_framebuffer() {
    compare(|gl| unsafe {
        gl.filter(TEXTURE_2D, NEAREST);
        for format in BASE_FORMATS {
            gl.Disable(TEXTURE_2D);
            gl.ball();
            gl.CopyTexImage2D(TEXTURE_2D, 0, format, 20, 20, 16, 16, 0);
            gl.CopyTexSubImage2D(TEXTURE_2D, 0, 4, 2, 40, 40, 8, 8);
            gl.Enable(TEXTURE_2D);
            gl.card();
            gl.picture(format_args!("format {format:#x}"));
        }
    });
}

#[test]
fn images_read_back_and_proxies() {
    compare(|gl| unsafe {
        for format in BASE_FORMATS {
            gl.texture(format, 0);
            let mut texels = [0_u8; 64];
            gl.GetTexImage(TEXTURE_2D, 0, RGBA, UNSIGNED_BYTE, texels.as_mut_ptr().cast());
            gl.numbers(format_args!("format {format:#x}"), texels);
        }
        for side in [16, 1 << 20] {
            gl.TexImage2D(
                PROXY_TEXTURE_2D,
                1,
                RGB8 as i32,
                side,
                8,
                0,
                RGB,
                UNSIGNED_BYTE,
                ptr::null(),
            );
            for name in [TEXTURE_WIDTH, TEXTURE_HEIGHT, TEXTURE_RED_SIZE, TEXTURE_ALPHA_SIZE] {
                gl.answer(format_args!("a proxy {side} wide"), |out| {
                    gl.GetTexLevelParameteriv(PROXY_TEXTURE_2D, 1, name, out)
                });
            }
        }
    });
}

#[test]
fn depth_textures() {
    compare(|gl| unsafe {
        gl.TexImage2D(
            TEXTURE_2D,
            0,
            DEPTH_COMPONENT as i32,
            4,
            4,
            0,
            DEPTH_COMPONENT,
            UNSIGNED_BYTE,
            noise(16).as_ptr().cast(),
        );
        gl.filter(TEXTURE_2D, NEAREST);
        gl.Enable(TEXTURE_2D);
        gl.allow(8);
        for (mode, comparison) in
            [(LUMINANCE, NONE), (INTENSITY, COMPARE_R_TO_TEXTURE), (ALPHA, COMPARE_R_TO_TEXTURE)]
        {
            gl.TexParameteri(TEXTURE_2D, DEPTH_TEXTURE_MODE, mode as i32);
            gl.TexParameteri(TEXTURE_2D, TEXTURE_COMPARE_MODE, comparison as i32);
            gl.card();
            gl.picture(format_args!("mode {mode:#x}"));
        }
    });
}
