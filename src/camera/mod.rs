//! Where the picture is taken from. Nothing here knows OpenGL.

mod bounds;
mod rig;

pub use bounds::Bounds;
pub use rig::{Camera, Preset};
pub use vertexlab_terrain::{Lens, View};
