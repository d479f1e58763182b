//! A part of the selected triangles.

use bytemuck::{Pod, Zeroable};

/// A corner of a triangle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    /// x, y, z
    pub position: [f32; 3],
    /// Red, green, blue and alpha.
    pub colour: [u8; 4],
}

/// Triangles of one [`Page`](super::Page), at most as many as 16-bit indices allow. However rough
/// the land, a frame holds only one submesh at a time. Triangles are counter-clockwise from above.
#[derive(Clone, Debug, Default)]
pub struct Submesh {
    /// The corners, in world space. Only those that `coloured` uses have a colour.
    pub vertices: Vec<Vertex>,
    /// Triangles that stand for several of the full mesh, and take their colours from the page.
    pub textured: Vec<[u16; 3]>,
    /// Triangles of the full mesh itself, and any others that are smaller than a texel.
    pub coloured: Vec<[u16; 3]>,
}

impl Submesh {
    /// The corners of every triangle.
    pub fn triangles(&self) -> impl Iterator<Item = [[f32; 3]; 3]> {
        let position = |index: u16| self.vertices[usize::from(index)].position;
        self.textured.iter().chain(&self.coloured).map(move |triangle| triangle.map(position))
    }

    pub(super) fn clear(&mut self) {
        self.vertices.clear();
        self.textured.clear();
        self.coloured.clear();
    }
}
