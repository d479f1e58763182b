//! Textures (section 3.8).
//!
//! The driver holds every colour texture as RGBA, and a swizzle makes it read as its legacy format
//! would. A 1D texture is one row of a 2D one.

mod binding;
mod functions;
mod images;
mod object;
mod parameters;
mod queries;

pub(super) use binding::{OwnTextures, SavedTextures};
pub(super) use functions::combiners;
pub(super) use object::{Sampler, Sampling, TextureObject};
pub use parameters::TexParameters;
