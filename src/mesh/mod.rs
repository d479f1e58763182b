//! Vertices and indices. Nothing here knows OpenGL.

pub mod cache;
mod indices;
mod layout;
mod primitive;
mod vertices;

pub(crate) use indices::IndexSlice;
pub use indices::{IndexWidth, Indices};
pub use layout::{Attribute, Format, LayoutError, Vertex};
pub(crate) use layout::{Layout, VertexBytes};
pub use primitive::Primitive;
pub(crate) use vertices::pack_colour;
pub use vertices::{Arrangement, FloatVertex, Lone, PackedVertex, TexturedVertex, Vertices};

#[cfg(feature = "lab")]
mod forms;
#[cfg(feature = "lab")]
pub mod grid;
#[cfg(feature = "lab")]
mod indexed;
#[cfg(feature = "lab")]
pub mod model;
#[cfg(feature = "lab")]
pub mod obj;
#[cfg(feature = "lab")]
pub mod samples;
#[cfg(feature = "lab")]
mod strips;

#[cfg(feature = "lab")]
pub use forms::Forms;
#[cfg(feature = "lab")]
pub use indexed::{Diagonal, Faces, Mesh};
#[cfg(feature = "lab")]
pub use strips::Strips;
