//! Draws the same geometry through every way OpenGL has of submitting vertices.

pub mod gl;
pub mod mesh;
mod port;

pub use gl::{Error, Gl, Texture, Wrap};
pub use mesh::{Attribute, Format, LayoutError, Primitive, Vertex};
pub use port::{
    Arrays, BasicShader, Block, Compiled, Index, Matrix, MatrixStack, Recorder, Recording, Sink,
    StackUnderflow, Stream,
};

#[cfg(feature = "lab")]
pub mod bench;
#[cfg(feature = "lab")]
pub mod camera;
#[cfg(feature = "lab")]
pub mod draw;
#[cfg(feature = "lab")]
pub mod files;
#[cfg(feature = "lab")]
pub mod heightmap;
#[cfg(feature = "lab")]
pub mod lod;
#[cfg(feature = "lab")]
mod noise;
#[cfg(feature = "lab")]
mod palette;
#[cfg(feature = "lab")]
pub mod picture;
#[cfg(feature = "lab")]
pub mod render;
#[cfg(feature = "lab")]
pub mod scene;
#[cfg(feature = "lab")]
pub mod terrain;
#[cfg(feature = "lab")]
mod text;

#[cfg(feature = "app")]
pub mod cli;
#[cfg(feature = "app")]
mod viewer;
