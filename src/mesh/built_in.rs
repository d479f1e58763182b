//! The two samples whose meshes are small enough to write out.

use super::{Faces, FloatVertex, IndexWidth, Indices, Mesh, TexturedVertex, Vertices};

/// Two quads in the plane y = 0 that share vertices 2 and 3.
pub fn two_quads() -> Mesh {
    let vertices = [
        ([0.0, 0.0, 0.0], [1.0, 1.0, 1.0]),
        ([0.0, 0.0, 1.0], [1.0, 0.0, 0.0]),
        ([1.0, 0.0, 0.0], [0.0, 1.0, 0.0]),
        ([1.0, 0.0, 1.0], [0.0, 0.0, 1.0]),
        ([2.0, 0.0, 0.0], [1.0, 1.0, 0.0]),
        ([2.0, 0.0, 1.0], [1.0, 0.0, 1.0]),
    ]
    .map(|(position, colour)| FloatVertex { position, colour });
    let indices = Indices::new(vec![0, 2, 3, 1, 2, 4, 5, 3], IndexWidth::U32);
    Mesh::new(Vertices::Interleaved(vertices.into()), indices, Faces::Quads).expect("a valid mesh")
}

/// The vertices and triangles of [`flame_card`].
pub const FLAME_CARD: ([TexturedVertex; 4], [u32; 6]) = {
    const fn corner(x: f32, y: f32) -> TexturedVertex {
        TexturedVertex { position: [x, y + 1.0, 0.0], tex_coord: [x, y] }
    }
    (
        [corner(-1.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)],
        [0, 1, 2, 0, 2, 3],
    )
};

/// The square that the campfire is painted on: standing on the origin, 2 units a side, with
/// texture coordinates from −1 to 1.
pub fn flame_card() -> Mesh {
    let (vertices, indices) = FLAME_CARD;
    let indices = Indices::new(indices.into(), IndexWidth::U16);
    Mesh::new(Vertices::Textured(vertices.into()), indices, Faces::Triangles).expect("a valid mesh")
}
