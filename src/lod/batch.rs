//! A bufferful of selected triangles.

use std::ops::Range;

use super::Page;

/// A corner of a selected triangle.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// In world space.
    pub position: [f32; 3],
    /// The sample's own colour if an exact triangle uses the vertex, and otherwise zero.
    pub colour: [u8; 4],
}

/// As many triangles as 16-bit indices reach. However rough the land, a frame holds only one
/// batch at a time. Triangles are counter-clockwise from above.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Triangles that stand for several of the full mesh, and take their colours from a page.
    pub coarse: Vec<[u16; 3]>,
    /// The page for each stretch of `coarse`.
    pub runs: Vec<(Page, Range<usize>)>,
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
        self.runs.clear();
        self.exact.clear();
    }
}
