//! Texture objects, their parameters, and how textures are applied.

use vertexlab_port::legacy::{
    Coordinate, ErrorCode::InvalidEnum, TexEnvParameter, TexGenParameter, TexParameter,
};

use super::{
    answer::{Answer, Asked},
    arguments::{Parameter, input, named, output, require, unsigned},
};
use crate::gl::*;

/// `GL_EXT_texture`'s own number for `GL_REPLACE`.
const REPLACE_EXT: GLenum = 0x8062;

/// Two parameters of `glTexEnv` have a target of their own.
fn env_target(name: GLenum) -> GLenum {
    match name {
        TEXTURE_LOD_BIAS => TEXTURE_FILTER_CONTROL,
        COORD_REPLACE_ARB => POINT_SPRITE_ARB,
        _ => TEXTURE_ENV,
    }
}

calls! {
    listed |gl| {
        fn active_texture(unit: GLenum) = gl.active_texture(named(unit)?);
        fn bind_texture(target: GLenum, name: GLuint) = gl.bind_texture(named(target)?, name);
        fn prioritize_textures(count: GLsizei, names: *const GLuint, priorities: *const f32) = {
            let count = unsigned(count)?;
            for (&name, &priority) in input(names, count).iter().zip(input(priorities, count)) {
                gl.prioritise_texture(name, priority);
            }
        };

        fn tex_parameter(target: GLenum, name: GLenum, value: impl Parameter) = {
            use TexParameter::*;
            gl.tex_parameter(named(target)?, match name {
                TEXTURE_MIN_FILTER => MinFilter(value.named()?),
                TEXTURE_MAG_FILTER => MagFilter(value.named()?),
                TEXTURE_WRAP_S => WrapS(value.named()?),
                TEXTURE_WRAP_T => WrapT(value.named()?),
                TEXTURE_WRAP_R => WrapR(value.named()?),
                TEXTURE_BORDER_COLOR => BorderColour(value.colour()?),
                TEXTURE_PRIORITY => Priority(value.one()?),
                TEXTURE_MIN_LOD => MinLod(value.one()?),
                TEXTURE_MAX_LOD => MaxLod(value.one()?),
                TEXTURE_BASE_LEVEL => BaseLevel(unsigned(value.integer()?)?),
                TEXTURE_MAX_LEVEL => MaxLevel(unsigned(value.integer()?)?),
                TEXTURE_LOD_BIAS => LodBias(value.one()?),
                DEPTH_TEXTURE_MODE => DepthTextureMode(value.named()?),
                TEXTURE_COMPARE_MODE => CompareMode(value.named()?),
                TEXTURE_COMPARE_FUNC => CompareFunc(value.named()?),
                GENERATE_MIPMAP => GenerateMipmap(value.flag()?),
                _ => Err(InvalidEnum)?,
            })
        };

        fn tex_env(target: GLenum, name: GLenum, value: impl Parameter) = {
            use TexEnvParameter::*;
            require(target == env_target(name), InvalidEnum)?;
            gl.tex_env(match name {
                TEXTURE_ENV_MODE if value.floats()? == [REPLACE_EXT as f32] => Mode(named(REPLACE)?),
                TEXTURE_ENV_MODE => Mode(value.named()?),
                TEXTURE_ENV_COLOR => Colour(value.colour()?),
                COORD_REPLACE_ARB => CoordReplace(value.flag()?),
                COMBINE_RGB => CombineRgb(value.named()?),
                COMBINE_ALPHA => CombineAlpha(value.named()?),
                SRC0_RGB => Src0Rgb(value.named()?),
                SRC1_RGB => Src1Rgb(value.named()?),
                SRC2_RGB => Src2Rgb(value.named()?),
                SRC0_ALPHA => Src0Alpha(value.named()?),
                SRC1_ALPHA => Src1Alpha(value.named()?),
                SRC2_ALPHA => Src2Alpha(value.named()?),
                OPERAND0_RGB => Operand0Rgb(value.named()?),
                OPERAND1_RGB => Operand1Rgb(value.named()?),
                OPERAND2_RGB => Operand2Rgb(value.named()?),
                OPERAND0_ALPHA => Operand0Alpha(value.named()?),
                OPERAND1_ALPHA => Operand1Alpha(value.named()?),
                OPERAND2_ALPHA => Operand2Alpha(value.named()?),
                RGB_SCALE => RgbScale(value.one()?),
                ALPHA_SCALE => AlphaScale(value.one()?),
                TEXTURE_LOD_BIAS => LodBias(value.one()?),
                _ => Err(InvalidEnum)?,
            })
        };

        fn tex_gen(coordinate: GLenum, name: GLenum, value: impl Parameter) = {
            use TexGenParameter::*;
            gl.tex_gen(named(coordinate)?, match name {
                TEXTURE_GEN_MODE => Mode(value.named()?),
                OBJECT_PLANE => ObjectPlane(value.floats()?),
                EYE_PLANE => EyePlane(value.floats()?),
                _ => Err(InvalidEnum)?,
            })
        };
    }

    immediate |gl| {
        fn gen_textures(count: GLsizei, names: *mut GLuint) = gl.gen_textures(output(names, unsigned(count)?));
        fn delete_textures(count: GLsizei, names: *const GLuint) =
            gl.delete_textures(input(names, unsigned(count)?));
        fn is_texture(name: GLuint) -> GLboolean = gl.is_texture(name).into();
        fn are_textures_resident(count: GLsizei, names: *const GLuint, _each: *mut GLboolean) -> GLboolean = {
            let are_textures = input(names, unsigned(count)?).iter().all(|&name| gl.is_texture(name));
            require(are_textures, vertexlab_port::legacy::ErrorCode::InvalidValue)?;
            1
        };

        fn get_tex_parameter(target: GLenum, name: GLenum, out: *mut impl Asked) = {
            let (texture, out) = (gl.tex_parameters(named(target)?), Answer::at(out));
            match name {
                TEXTURE_MIN_FILTER => out.named(texture.min_filter),
                TEXTURE_MAG_FILTER => out.named(texture.mag_filter),
                TEXTURE_WRAP_S => out.named(texture.wrap[0]),
                TEXTURE_WRAP_T => out.named(texture.wrap[1]),
                TEXTURE_WRAP_R => out.named(texture.wrap[2]),
                TEXTURE_BORDER_COLOR => out.fractions(texture.border_colour),
                TEXTURE_PRIORITY => out.fractions([texture.priority]),
                TEXTURE_RESIDENT => out.one(true),
                TEXTURE_MIN_LOD => out.one(texture.min_lod),
                TEXTURE_MAX_LOD => out.one(texture.max_lod),
                TEXTURE_BASE_LEVEL => out.one(texture.base_level),
                TEXTURE_MAX_LEVEL => out.one(texture.max_level),
                TEXTURE_LOD_BIAS => out.one(texture.lod_bias),
                DEPTH_TEXTURE_MODE => out.named(texture.depth_texture_mode),
                TEXTURE_COMPARE_MODE => out.named(texture.compare_mode),
                TEXTURE_COMPARE_FUNC => out.named(texture.compare_func),
                GENERATE_MIPMAP => out.one(texture.generate_mipmap),
                _ => Err(InvalidEnum)?,
            }
        };

        fn get_tex_env(target: GLenum, name: GLenum, out: *mut impl Asked) = {
            require(target == env_target(name), InvalidEnum)?;
            let (env, out) = (&gl.state().texturing.unit().environment, Answer::at(out));
            let nth = |first: GLenum| (name - first) as usize;
            match name {
                TEXTURE_ENV_MODE => out.named(env.function),
                TEXTURE_ENV_COLOR => out.fractions(env.colour),
                COMBINE_RGB => out.named(env.rgb.function),
                COMBINE_ALPHA => out.named(env.alpha.function),
                SRC0_RGB..=SRC2_RGB => out.named(env.rgb.sources[nth(SRC0_RGB)]),
                SRC0_ALPHA..=SRC2_ALPHA => out.named(env.alpha.sources[nth(SRC0_ALPHA)]),
                OPERAND0_RGB..=OPERAND2_RGB => out.named(env.rgb.operands[nth(OPERAND0_RGB)]),
                OPERAND0_ALPHA..=OPERAND2_ALPHA => out.named(env.alpha.operands[nth(OPERAND0_ALPHA)]),
                RGB_SCALE => out.one(env.rgb.scale),
                ALPHA_SCALE => out.one(env.alpha.scale),
                TEXTURE_LOD_BIAS => out.one(env.lod_bias),
                COORD_REPLACE_ARB => out.one(env.coord_replace),
                _ => Err(InvalidEnum)?,
            }
        };

        fn get_tex_gen(coordinate: GLenum, name: GLenum, out: *mut impl Asked) = {
            let generation = &gl.state().texturing.unit().generation[named::<Coordinate>(coordinate)? as usize];
            let out = Answer::at(out);
            match name {
                TEXTURE_GEN_MODE => out.named(generation.mode),
                OBJECT_PLANE => out.all(generation.object_plane),
                EYE_PLANE => out.all(generation.eye_plane),
                _ => Err(InvalidEnum)?,
            }
        };
    }
}
