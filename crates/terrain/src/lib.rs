//! Heightmaps: their files, their shape and colours in the world, and their level of detail.
//! Nothing here knows OpenGL.

#![forbid(unsafe_code)]

pub mod heightmap;
pub mod lod;
mod noise;
mod shading;
mod surface;
mod view;

pub use noise::Noise;
pub use shading::{Light, Painter, Shading};
pub use surface::Surface;
pub use view::{Lens, View};
