//! A bufferful of selected triangles.

use crate::mesh::PackedVertex;

/// Triangles of one [`Page`](super::Page), at most as many as 16-bit indices reach. However rough
/// the land, a frame holds only one batch at a time. Triangles are counter-clockwise from above.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// The corners, in world space. Only those of exact triangles have a colour.
    pub vertices: Vec<PackedVertex>,
    /// Triangles that stand for several of the full mesh, and take their colours from the page.
    pub coarse: Vec<[u16; 3]>,
    /// Triangles of the full mesh itself, coloured by their vertices.
    pub exact: Vec<[u16; 3]>,
}

impl Batch {
    /// The corners of every triangle, coarse and exact.
    pub fn triangles(&self) -> impl Iterator<Item = [[f32; 3]; 3]> {
        let position = |index: u16| self.vertices[usize::from(index)].position;
        self.coarse.iter().chain(&self.exact).map(move |triangle| triangle.map(position))
    }

    pub(super) fn clear(&mut self) {
        self.vertices.clear();
        self.coarse.clear();
        self.exact.clear();
    }
}
