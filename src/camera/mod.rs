//! Where the picture is taken from. Nothing here knows OpenGL.

mod rig;
mod stage;
mod view;

pub use rig::{Camera, Preset};
pub use stage::Stage;
pub use view::{Lens, View};
