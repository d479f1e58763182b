//! A heightmap placed in the world and coloured. Nothing here knows OpenGL.

mod shading;
mod surface;

pub use shading::{Light, Painter, Shading};
pub use surface::Surface;
