//! The images of textures.

use std::ffi::c_void;

use vertexlab_port::legacy::{
    ErrorCode::{self, InvalidEnum, InvalidOperation, InvalidValue},
    ImageTarget, InternalFormat, LevelParameter, Pixels,
    state::Rectangle,
};

use super::{
    answer::{Answer, Asked},
    arguments::{named, output, rectangle, require, unsigned},
    pixels::image,
};
use crate::{Context, gl::*, say};

/// The target of a call whose name ends in `{dimensions}D`.
fn target_of(dimensions: usize, target: GLenum) -> Result<ImageTarget, ErrorCode> {
    let target: ImageTarget = named(target)?;
    require(target.dimensions() == dimensions, InvalidEnum).map(|()| target)
}

fn define(
    gl: &mut Context,
    target: ImageTarget,
    [level, internal, border]: [GLint; 3],
    pixels: Pixels,
) -> Result<(), ErrorCode> {
    let internal: InternalFormat = named(internal as GLenum).map_err(|_| InvalidValue)?;
    gl.tex_image(target, unsigned(level)?, internal, unsigned(border)?, pixels);
    Ok(())
}

fn copy(
    gl: &mut Context,
    target: ImageTarget,
    level: GLint,
    internal: GLenum,
    source: Rectangle,
    border: GLint,
) -> Result<(), ErrorCode> {
    // Unlike `glTexImage`, it does not take a number of components.
    require(internal > 4, InvalidEnum)?;
    gl.copy_tex_image(target, unsigned(level)?, named(internal)?, source, unsigned(border)?);
    Ok(())
}

type Data = *const c_void;

calls! {
    listed |gl| {
        fn tex_image_1d(
            target: GLenum, level: GLint, internal: GLint, width: GLsizei, border: GLint,
            format: GLenum, kind: GLenum, start: Data
        ) = {
            let (target, pixels) = (target_of(1, target)?, image(gl, [width], format, kind, start)?);
            define(gl, target, [level, internal, border], pixels)?
        };
        fn tex_image_2d(
            target: GLenum, level: GLint, internal: GLint, width: GLsizei, height: GLsizei, border: GLint,
            format: GLenum, kind: GLenum, start: Data
        ) = {
            let (target, pixels) = (target_of(2, target)?, image(gl, [width, height], format, kind, start)?);
            define(gl, target, [level, internal, border], pixels)?
        };
        fn tex_image_3d(
            target: GLenum, level: GLint, internal: GLint, width: GLsizei, height: GLsizei, depth: GLsizei,
            border: GLint, format: GLenum, kind: GLenum, start: Data
        ) = {
            let (target, pixels) = (target_of(3, target)?, image(gl, [width, height, depth], format, kind, start)?);
            define(gl, target, [level, internal, border], pixels)?
        };

        fn tex_sub_image_1d(
            target: GLenum, level: GLint, x: GLint, width: GLsizei, format: GLenum, kind: GLenum, start: Data
        ) = {
            let (target, pixels) = (target_of(1, target)?, image(gl, [width], format, kind, start)?);
            gl.tex_sub_image(target, unsigned(level)?, [x, 0, 0], pixels)
        };
        fn tex_sub_image_2d(
            target: GLenum, level: GLint, x: GLint, y: GLint, width: GLsizei, height: GLsizei,
            format: GLenum, kind: GLenum, start: Data
        ) = {
            let (target, pixels) = (target_of(2, target)?, image(gl, [width, height], format, kind, start)?);
            gl.tex_sub_image(target, unsigned(level)?, [x, y, 0], pixels)
        };
        fn tex_sub_image_3d(
            target: GLenum, level: GLint, x: GLint, y: GLint, z: GLint, width: GLsizei, height: GLsizei,
            depth: GLsizei, format: GLenum, kind: GLenum, start: Data
        ) = {
            let (target, pixels) = (target_of(3, target)?, image(gl, [width, height, depth], format, kind, start)?);
            gl.tex_sub_image(target, unsigned(level)?, [x, y, z], pixels)
        };

        fn copy_tex_image_1d(
            target: GLenum, level: GLint, internal: GLenum, x: GLint, y: GLint, width: GLsizei, border: GLint
        ) = copy(gl, target_of(1, target)?, level, internal, rectangle(x, y, width, 1)?, border)?;
        fn copy_tex_image_2d(
            target: GLenum, level: GLint, internal: GLenum, x: GLint, y: GLint, width: GLsizei, height: GLsizei,
            border: GLint
        ) = copy(gl, target_of(2, target)?, level, internal, rectangle(x, y, width, height)?, border)?;

        fn copy_tex_sub_image_1d(target: GLenum, level: GLint, s: GLint, x: GLint, y: GLint, width: GLsizei) =
            gl.copy_tex_sub_image(target_of(1, target)?, unsigned(level)?, [s, 0, 0], rectangle(x, y, width, 1)?);
        fn copy_tex_sub_image_2d(
            target: GLenum, level: GLint, s: GLint, t: GLint, x: GLint, y: GLint, width: GLsizei, height: GLsizei
        ) = gl.copy_tex_sub_image(target_of(2, target)?, unsigned(level)?, [s, t, 0], rectangle(x, y, width, height)?);
        fn copy_tex_sub_image_3d(
            target: GLenum, level: GLint, s: GLint, t: GLint, r: GLint, x: GLint, y: GLint, width: GLsizei,
            height: GLsizei
        ) = gl.copy_tex_sub_image(target_of(3, target)?, unsigned(level)?, [s, t, r], rectangle(x, y, width, height)?);
    }

    immediate |gl| {
        fn get_tex_image(target: GLenum, level: GLint, format: GLenum, kind: GLenum, out: *mut c_void) = {
            let (target, level, format, kind) = (named::<ImageTarget>(target)?, unsigned(level)?, named(format)?, named(kind)?);
            require(!target.is_proxy(), InvalidEnum)?;
            let size = [LevelParameter::Width, LevelParameter::Height, LevelParameter::Depth]
                .map(|side| gl.tex_level_parameter(target, level, side).unwrap_or(0));
            let len = gl.pack_len(target.dimensions(), size, format, kind);
            gl.get_tex_image(target, level, format, kind, output(out.cast(), len))
        };
        fn get_compressed_tex_image(_target: GLenum, _level: GLint, _out: *mut c_void) = Err(InvalidOperation)?;
        fn get_tex_level_parameter(target: GLenum, level: GLint, name: GLenum, out: *mut impl Asked) =
            if let Some(value) = gl.tex_level_parameter(named(target)?, unsigned(level)?, named(name)?) {
                Answer::at(out).one(value);
            };
    }

    // OpenGL 1.5 asks for no compressed format, and there is none.
    listed |_gl| {
        fn compressed(_arguments: impl Sized) = {
            say("compressed texture images are not implemented");
            Err(InvalidEnum)?
        };
    }
}
