//! From state and geometry to the driver's draws.
//!
//! State reaches the driver in five ways, from the cheapest to change to the dearest:
//!
//! | What | Holds | Changing it |
//! |---|---|---|
//! | [`object`] | matrices and materials, in a table that the shader indexes | splits no draw |
//! | textures | one for each unit | splits the draw |
//! | [`environment`] | lights, fog and the like, in a uniform buffer | splits the draw |
//! | [`pipeline`] | the driver's own switches and functions | splits the draw |
//! | [`key`] | the features that the shader is compiled with | may compile a shader |

mod backend;
mod defines;
mod environment;
mod key;
mod merge;
mod object;
mod pacing;
mod pipeline;
mod prepare;
mod queue;
mod shaders;
mod sources;

pub(super) use backend::Backend;
pub(super) use key::{ImageKind, Key, Shape, Style};
pub(super) use object::read_material;
pub(super) use pipeline::Pipeline;
pub(super) use prepare::Prepared;
pub(super) use queue::{Queue, Source};
pub(super) use sources::{location, vertex_sources};
