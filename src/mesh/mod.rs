//! Vertices and indices. Nothing here calls OpenGL.

pub mod built_in;
mod edges;
pub mod grid;
mod indexed;
pub mod model;
pub mod obj;
mod sizes;
mod stripifier;
mod strips;
mod vertices;

pub use indexed::{Diagonal, Faces, Mesh};
pub use sizes::MeshSizes;
pub use strips::Strips;
pub(crate) use vertexlab_gl::{IndexSlice, Layout, VertexBytes, pack_colour};
pub use vertexlab_gl::{IndexWidth, Indices, PackedVertex, Primitive};
pub use vertexlab_port::vertex_cache as cache;
pub(crate) use vertices::VertexSlice;
pub use vertices::{Colour, FloatVertex, Position, TexturedVertex, VertexLayout, Vertices};
