//! Selection and feedback.

use vertexlab_port::legacy::{ErrorCode::InvalidValue, RenderMode};

use super::arguments::{named, output, require, unsigned};
use crate::gl::*;

fn copy<T: Copy>(from: &[T], to: &mut [T]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = *from);
}

calls! {
    listed |gl| {
        fn init_names() = gl.init_names();
        fn load_name(name: GLuint) = gl.load_name(name);
        fn push_name(name: GLuint) = gl.push_name(name);
        fn pop_name() = gl.pop_name();
        fn pass_through(marker: f32) = gl.pass_through(marker);
    }

    immediate |gl| {
        fn select_buffer(size: GLsizei, buffer: *mut GLuint) = {
            gl.select_buffer(unsigned(size)?);
            // In its own render mode, the call above fails and the old buffer stays.
            if gl.state().render_mode != RenderMode::Select {
                gl.select_buffer = buffer;
            }
        };
        fn feedback_buffer(size: GLsizei, kind: GLenum, buffer: *mut f32) = {
            require(size == 0 || !buffer.is_null(), InvalidValue)?;
            gl.feedback_buffer(unsigned(size)?, named(kind)?);
            if gl.state().render_mode != RenderMode::Feedback {
                gl.feedback_buffer = buffer;
            }
        };
        fn render_mode(mode: GLenum) -> GLint = {
            let (leaving, mode) = (gl.state().render_mode, named(mode)?);
            // Entering a mode empties its buffer, which must be copied first.
            let result = gl.render_mode(if mode == leaving { RenderMode::Render } else { mode });
            let (records, values) = (gl.selection().records(), gl.feedback().values());
            match leaving {
                RenderMode::Select => copy(records, output(gl.select_buffer, records.len())),
                RenderMode::Feedback => copy(values, output(gl.feedback_buffer, values.len())),
                RenderMode::Render => {}
            }
            if mode == leaving {
                gl.render_mode(mode);
            }
            result
        };
    }
}
