//! OpenGL as safe calls, and objects that delete themselves.
//!
//! Every type knows the size of what it holds, so no safe call can make the driver read out of
//! bounds. This is a layer of [vertexlab](https://docs.rs/vertexlab), whose manual is the place to start.

#![expect(unsafe_code, reason = "this package calls the driver")]

mod buffer;
mod calls;
mod constants;
mod context;
mod driver;
mod error;
mod flush;
mod framebuffer;
mod indices;
mod layout;
mod legacy;
mod pixels;
mod primitive;
mod program;
mod query;
mod state;
mod stream;
mod texture;
mod tile;
mod updates;
mod vao;
mod vertex;
mod vertex_array;

#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn, unused)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/generated.rs"));
}

pub use buffer::Usage;
pub use calls::Tally;
pub use context::Gl;
pub use driver::{Driver, Profile};
pub use error::Error;
pub use framebuffer::Framebuffer;
pub use indices::{IndexSlice, IndexWidth, Indices};
pub use layout::{Attribute, Format, Layout, LayoutError, Vertex, VertexBytes};
pub use legacy::{ClientArrays, DisplayList, Immediate, Legacy};
pub use primitive::Primitive;
pub use program::{Program, Uniform};
pub use query::Query;
pub use state::RenderState;
pub use stream::StreamArray;
pub use texture::{Texture, Wrap};
pub use tile::{Filter, Tile};
pub use updates::{Fence, MappedArray};
pub use vertex::{PackedVertex, pack_colour};
pub use vertex_array::{BoundArray, VertexArray};
