//! OpenGL as safe calls, and objects that delete themselves.
//!
//! Every type knows the size of what it holds, so no safe call can make the driver read out of
//! bounds. This is a layer of [vertexlab](https://docs.rs/vertexlab), whose manual is the place to start.

#![expect(unsafe_code, reason = "this package calls the driver")]

mod buffer;
mod client_arrays;
mod constants;
mod context;
mod depth_on_es;
mod device;
mod draws;
mod driver;
mod error;
mod fence;
mod framebuffer;
mod indices;
mod layout;
mod legacy;
mod pixels;
mod primitive;
mod program;
mod query;
mod shader_inputs;
mod state;
mod stream;
mod texture;
mod tile;
mod vao;
mod vertex;
mod vertex_array;
mod vertex_buffer;
mod witness;

#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn, unused)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/generated.rs"));
}

pub use buffer::Usage;
pub use client_arrays::{ArrayBlock, ClientArrays, ClientState};
pub use context::{Gl, Owner};
pub use device::*;
pub use draws::{BoundArray, DrawCommand, IndirectBuffer, MultiDraw};
pub use driver::{Driver, Profile};
pub use error::Error;
pub use fence::Fence;
pub use framebuffer::Framebuffer;
pub use indices::{IndexSlice, IndexWidth, Indices};
pub use layout::{Attribute, Format, Layout, LayoutError, Vertex, VertexBytes};
pub use legacy::{DisplayList, Immediate, Legacy, OpenList};
pub use primitive::Primitive;
pub use program::{Program, Uniform, UniformLocation};
pub use query::Query;
pub use state::RenderState;
pub use stream::{Overrides, StreamArray};
pub use texture::{Texture, Wrap};
pub use tile::{Filter, Tile};
pub use vertex::{PackedVertex, pack_colour};
pub use vertex_array::{ArraySetup, VertexArray};
pub use vertex_buffer::BoundVertexBuffer;
pub use witness::{Call, Trace};
