//! Rasterisation, the tests and operations on fragments, and the framebuffer as a whole.

use vertexlab_port::legacy::{
    Buffers, ClientArray,
    ErrorCode::{self, InvalidEnum, InvalidOperation, InvalidValue},
    GlEnum, PointParameter,
};

use super::{
    answer::{Answer, Asked},
    arguments::{Parameter, input, named, output, rectangle, require, unsigned},
};
use crate::{Context, gl::*};

/// Drivers take an array's name here too, and old programs rely on it.
#[inline]
fn set_enabled(gl: &mut Context, name: GLenum, enabled: bool) -> Result<(), ErrorCode> {
    match named(name) {
        Ok(capability) => gl.set_enabled(capability, enabled),
        Err(error) => gl.set_array_enabled(ClientArray::from_gl(name).ok_or(error)?, enabled),
    }
    Ok(())
}

fn samples_passed(target: GLenum) -> Result<(), ErrorCode> {
    require(target == SAMPLES_PASSED, InvalidEnum)
}

calls! {
    listed |gl| {
        fn enable(name: GLenum) = set_enabled(gl, name, true)?;
        fn disable(name: GLenum) = set_enabled(gl, name, false)?;
        fn hint(target: GLenum, hint: GLenum) = gl.hint(named(target)?, named(hint)?);

        fn point_size(size: f32) = gl.point_size(size);
        fn point_parameter(name: GLenum, value: impl Parameter) = {
            use PointParameter::*;
            gl.point_parameter(match name {
                POINT_SIZE_MIN => SizeMin(value.one()?),
                POINT_SIZE_MAX => SizeMax(value.one()?),
                POINT_FADE_THRESHOLD_SIZE => FadeThresholdSize(value.one()?),
                POINT_DISTANCE_ATTENUATION => DistanceAttenuation(value.floats()?),
                _ => Err(InvalidEnum)?,
            })
        };
        fn line_width(width: f32) = gl.line_width(width);
        fn line_stipple(factor: GLint, pattern: GLushort) = gl.line_stipple(factor, pattern);
        fn front_face(winding: GLenum) = gl.front_face(named(winding)?);
        fn cull_face(face: GLenum) = gl.cull_face(named(face)?);
        fn polygon_mode(face: GLenum, mode: GLenum) = gl.polygon_mode(named(face)?, named(mode)?);
        fn polygon_offset(factor: f32, units: f32) = gl.polygon_offset(factor, units);
        fn sample_coverage(value: f32, invert: GLboolean) = gl.sample_coverage(value, invert != 0);

        fn scissor(x: GLint, y: GLint, width: GLsizei, height: GLsizei) =
            gl.scissor(rectangle(x, y, width, height)?);
        fn alpha_func(test: GLenum, reference: f32) = gl.alpha_func(named(test)?, reference);
        fn stencil_func(test: GLenum, reference: GLint, mask: GLuint) =
            gl.stencil_func(named(test)?, reference, mask);
        fn stencil_op(fail: GLenum, depth_fail: GLenum, pass: GLenum) =
            gl.stencil_op(named(fail)?, named(depth_fail)?, named(pass)?);
        fn depth_func(test: GLenum) = gl.depth_func(named(test)?);
        fn blend_func(from: GLenum, to: GLenum) = gl.blend_func(named(from)?, named(to)?);
        fn blend_func_separate(from: GLenum, to: GLenum, from_alpha: GLenum, to_alpha: GLenum) =
            gl.blend_func_separate([named(from)?, named(to)?], [named(from_alpha)?, named(to_alpha)?]);
        fn blend_equation(equation: GLenum) = gl.blend_equation(named(equation)?);
        fn blend_color(r: f32, g: f32, b: f32, a: f32) = gl.blend_colour([r, g, b, a]);
        fn logic_op(operation: GLenum) = gl.logic_op(named(operation)?);
        fn begin_query(target: GLenum, name: GLuint) = samples_passed(target).map(|()| gl.begin_query(name))?;
        fn end_query(target: GLenum) = samples_passed(target).map(|()| gl.end_query())?;

        fn draw_buffer(buffer: GLenum) = gl.draw_buffer(named(buffer)?);
        fn read_buffer(buffer: GLenum) = gl.read_buffer(named(buffer)?);
        fn color_mask(r: GLboolean, g: GLboolean, b: GLboolean, a: GLboolean) =
            gl.colour_mask([r, g, b, a].map(|flag| flag != 0));
        fn depth_mask(flag: GLboolean) = gl.depth_mask(flag != 0);
        fn stencil_mask(mask: GLuint) = gl.stencil_mask(mask);
        fn index_mask(mask: GLuint) = gl.index_mask(mask);
        fn clear(mask: GLbitfield) = gl.clear(Buffers::from_bits(mask).ok_or(InvalidValue)?);
        fn clear_color(r: f32, g: f32, b: f32, a: f32) = gl.clear_colour([r, g, b, a]);
        fn clear_accum(r: f32, g: f32, b: f32, a: f32) = gl.clear_accum([r, g, b, a]);
        fn clear_depth(depth: f64) = gl.clear_depth(depth as f32);
        fn clear_stencil(value: GLint) = gl.clear_stencil(value);
        fn clear_index(index: f32) = gl.clear_index(index);
        fn accum(operation: GLenum, value: f32) = gl.accum(named(operation)?, value);
    }

    immediate |gl| {
        fn flush() = gl.flush();
        fn finish() = gl.finish();

        fn gen_queries(count: GLsizei, names: *mut GLuint) = gl.gen_queries(output(names, unsigned(count)?));
        fn delete_queries(count: GLsizei, names: *const GLuint) =
            gl.delete_queries(input(names, unsigned(count)?));
        fn is_query(name: GLuint) -> GLboolean = gl.is_query(name).into();
        fn get_query(target: GLenum, name: GLenum, out: *mut GLint) = {
            samples_passed(target)?;
            Answer::at(out).one(match name {
                CURRENT_QUERY => gl.current_query(),
                QUERY_COUNTER_BITS => gl.limits().query_counter_bits,
                _ => Err(InvalidEnum)?,
            })
        };
        fn get_query_object(query: GLuint, name: GLenum, out: *mut impl Asked) = {
            let result = match name {
                QUERY_RESULT => gl.query_result(query),
                QUERY_RESULT_AVAILABLE => gl.query_result_available(query).map(u32::from),
                _ => Err(InvalidEnum)?,
            };
            Answer::at(out).one(result.ok_or(InvalidOperation)?)
        };
    }
}
