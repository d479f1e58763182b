//! Legacy OpenGL on core and ES contexts. The `vertexlab` crate re-exports all of this.
//!
//! [`legacy`] is the whole fixed-function pipeline. [`Recorder`], [`Arrays`] and [`Compiled`] are
//! the lower level, which draws with the caller's own shaders.

mod arrays;
mod batch;
mod compiled;
mod constants;
mod current;
pub mod legacy;
mod matrix;
mod matrix_stack;
mod recorder;
mod recording;
mod shader;
mod stream;
mod transform;
pub mod vertex_cache;

pub use arrays::{Arrays, Index};
pub use compiled::Compiled;
pub use matrix::Matrix;
pub use matrix_stack::{MatrixStack, StackUnderflow};
pub use recorder::{Block, Recorder, Sink};
pub use recording::Recording;
pub use shader::BasicShader;
pub use stream::Stream;
pub use vertexlab_gl::Primitive;
