//! OpenGL 1.5 for C and C++ programs, on core and ES contexts.
//!
//! The entry points are generated from the Khronos registry. Each finds this thread's legacy context
//! and converts its arguments; what a call means is in [`vertexlab_port::legacy`]. The C interface is
//! `include/vertexlab/gl.h`. The Rust items here are for the library behind `vertexlab run`.

#![expect(unsafe_code, reason = "this package is called from C")]
#![expect(non_snake_case, reason = "the names are OpenGL's")]

mod calls;
mod context;
mod current;
mod entries;
mod interface;
mod messages;
pub mod system;

pub use context::{Context, create, end_surveyed_frame, flush, is_current, refuse, set_current};
pub use entries::proc_address;
pub use interface::*;
pub use messages::say;
pub use vertexlab_port::legacy::Shared as ShareGroup;

/// OpenGL's types and constants, and the `vl…` entry points.
#[expect(missing_docs, reason = "the OpenGL specification describes them")]
pub mod gl {
    pub use crate::entries::*;

    pub type GLenum = u32;
    pub type GLbitfield = u32;
    pub type GLboolean = u8;
    pub type GLbyte = i8;
    pub type GLubyte = u8;
    pub type GLshort = i16;
    pub type GLushort = u16;
    pub type GLint = i32;
    pub type GLuint = u32;
    pub type GLsizei = i32;
    pub type GLfloat = f32;
    pub type GLdouble = f64;
    pub type GLintptr = isize;
    pub type GLsizeiptr = isize;

    include!(concat!(env!("OUT_DIR"), "/constants.rs"));
}
