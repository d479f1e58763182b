//! Where the picture is taken from. Nothing here knows OpenGL.

mod bounds;
mod orbit;
mod viewpoint;

pub use bounds::Bounds;
pub use orbit::{Camera, Preset};
pub use vertexlab_terrain::{Lens, View};
pub use viewpoint::Viewpoint;
