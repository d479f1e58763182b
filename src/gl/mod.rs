//! Contexts, and OpenGL objects that delete themselves.
//!
//! All of the crate's `unsafe` calls to the driver are here, behind types that know the size of
//! what they hold. No safe call can make the driver read out of bounds.

mod buffer;
#[cfg_attr(not(feature = "lab"), expect(dead_code))]
mod calls;
mod constants;
mod context;
mod driver;
mod error;
mod pixels;
mod program;
mod stream;
mod texture;
mod vao;
mod vertex_array;

#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn, unused)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/generated.rs"));
}

pub(crate) use buffer::Usage;
pub use calls::Tally;
pub use context::Gl;
pub use driver::{Driver, Profile};
pub use error::Error;
pub(crate) use program::{Inputs, Program, Uniform};
pub(crate) use stream::StreamArray;
pub use texture::{Texture, Wrap};
pub(crate) use vertex_array::VertexArray;

#[cfg(feature = "lab")]
mod flush;
#[cfg(feature = "lab")]
mod framebuffer;
#[cfg(feature = "lab")]
mod headless;
#[cfg(feature = "lab")]
mod legacy;
#[cfg(feature = "lab")]
mod native;
#[cfg(feature = "lab")]
mod query;
#[cfg(feature = "lab")]
mod state;
#[cfg(feature = "lab")]
mod tile;
#[cfg(feature = "lab")]
mod updates;

#[cfg(feature = "lab")]
pub use framebuffer::Framebuffer;
#[cfg(feature = "lab")]
pub use headless::{ContextOptions, Headless};
#[cfg(feature = "lab")]
pub(crate) use legacy::{DisplayList, Immediate, Legacy};
#[cfg(feature = "lab")]
pub(crate) use native::driver_environment;
#[cfg(feature = "lab")]
pub(crate) use query::Query;
#[cfg(feature = "lab")]
pub(crate) use state::RenderState;
#[cfg(feature = "lab")]
pub(crate) use tile::{Filter, Tile};
#[cfg(feature = "lab")]
pub(crate) use updates::{Fence, MappedArray};
#[cfg(feature = "lab")]
pub(crate) use vertex_array::BoundArray;

#[cfg(feature = "app")]
mod window;
#[cfg(feature = "app")]
pub(crate) use window::{Events, GlWindow};
