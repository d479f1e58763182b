use super::{IndexWidth, VertexLayout};

/// The sizes of one mesh as an indexed list, a plain triangle list and strips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeshSizes {
    /// Vertices of the indexed form.
    pub vertices: usize,
    /// Bytes that one vertex takes.
    pub vertex_bytes: usize,
    /// How its position and colour are with_layout; `None` if it has no colour.
    pub layout: Option<VertexLayout>,
    /// Triangles, in any form.
    pub triangles: usize,
    /// Indices of the indexed form.
    pub indices: usize,
    /// Their width.
    pub index_width: IndexWidth,
    /// How many strips there are.
    pub strips: usize,
    /// Vertices in all the strips.
    pub strip_vertices: usize,
}

impl MeshSizes {
    /// Of several meshes of one layout, each so many times. There must be at least one.
    pub(crate) fn total(meshes: impl Iterator<Item = (Self, usize)>) -> Self {
        let mut meshes = meshes.peekable();
        let (first, _) = *meshes.peek().expect("a scene has an object");
        let none =
            Self { vertices: 0, triangles: 0, indices: 0, strips: 0, strip_vertices: 0, ..first };
        meshes.fold(none, |sum, (mesh, times)| Self {
            vertices: sum.vertices + times * mesh.vertices,
            triangles: sum.triangles + times * mesh.triangles,
            indices: sum.indices + times * mesh.indices,
            index_width: sum.index_width.max(mesh.index_width),
            strips: sum.strips + times * mesh.strips,
            strip_vertices: sum.strip_vertices + times * mesh.strip_vertices,
            ..sum
        })
    }

    /// Bytes of the vertices and indices of the indexed form.
    pub fn indexed_bytes(&self) -> usize {
        self.vertices * self.vertex_bytes + self.indices * self.index_width.bytes()
    }

    /// Vertices of the triangle list.
    pub fn list_vertices(&self) -> usize {
        3 * self.triangles
    }

    /// Bytes of the triangle list.
    pub fn list_bytes(&self) -> usize {
        self.list_vertices() * self.vertex_bytes
    }

    /// Bytes of the unindexed strips.
    pub fn strip_bytes(&self) -> usize {
        self.strip_vertices * self.vertex_bytes
    }
}
