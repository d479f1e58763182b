use std::sync::{Arc, OnceLock};

use super::{IndexWidth, Indices, MeshSizes, Primitive, Strips, Vertices, cache, grid};
use crate::heightmap::Heightmap;

/// What an index array's faces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faces {
    /// Three indices each.
    Triangles,
    /// Four indices each.
    Quads,
}

impl Faces {
    /// Indices in one face.
    pub fn corners(self) -> usize {
        if self == Self::Quads { 4 } else { 3 }
    }

    /// The primitive that draws them.
    pub fn primitive(self) -> Primitive {
        if self == Self::Quads { Primitive::Quads } else { Primitive::Triangles }
    }

    /// Indices in a batch of so many triangles, rounded up to whole faces.
    pub fn indices_for(self, triangles: usize) -> usize {
        triangles.div_ceil(self.corners() - 2).saturating_mul(self.corners())
    }
}

/// Which way a quad a-b-c-d is cut in two. OpenGL leaves it to the driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    /// abc and acd
    Ac,
    /// abd and bcd
    Bd,
}

/// Vertices, and an index array that makes faces of them.
#[derive(Clone, Debug)]
pub struct Mesh {
    vertices: Arc<Vertices>,
    indices: Arc<Indices>,
    faces: Faces,
    /// The map that this is the grid of, whose columns make better strips than any search.
    grid: Option<Arc<Heightmap>>,
    /// Found once, and shared by every form of the same triangles.
    strips: Arc<OnceLock<Strips>>,
}

impl Mesh {
    /// A mesh, or `None` if an index is out of range or the last face is incomplete.
    pub fn new(vertices: Vertices, indices: Indices, faces: Faces) -> Option<Self> {
        let valid = indices.vertices_needed() <= vertices.count()
            && !indices.has_restarts()
            && indices.len().is_multiple_of(faces.corners());
        valid.then(|| Self {
            vertices: vertices.into(),
            indices: indices.into(),
            faces,
            grid: None,
            strips: Arc::default(),
        })
    }

    pub(super) fn on_grid(self, map: Arc<Heightmap>) -> Self {
        Self { grid: Some(map), ..self }
    }

    /// The vertices.
    pub fn vertices(&self) -> &Arc<Vertices> {
        &self.vertices
    }

    /// The index array.
    pub fn indices(&self) -> &Arc<Indices> {
        &self.indices
    }

    /// What the index array's faces are.
    pub fn faces(&self) -> Faces {
        self.faces
    }

    /// How many triangles there are; a quad is two.
    pub fn triangle_count(&self) -> usize {
        self.indices.len() / self.faces.corners() * (self.faces.corners() - 2)
    }

    /// Three indices for each triangle.
    pub fn triangles(&self, diagonal: Diagonal) -> Vec<u32> {
        if self.faces == Faces::Triangles {
            return self.indices.iter().collect();
        }
        // In this order a row of quads is one strip, with no degenerate triangle to turn on.
        let corners =
            if diagonal == Diagonal::Ac { [0, 2, 3, 0, 1, 2] } else { [0, 1, 3, 1, 2, 3] };
        let quads = (0..self.indices.len()).step_by(4);
        quads.flat_map(|first| corners.map(|corner| self.indices.at(first + corner))).collect()
    }

    /// The same mesh with no quads, which a core profile cannot draw.
    pub fn triangulated(&self, diagonal: Diagonal) -> Self {
        if self.faces == Faces::Triangles {
            return self.clone();
        }
        let indices = Indices::new(self.triangles(diagonal), self.indices.width()).into();
        // The other diagonal makes other triangles.
        Self { indices, faces: Faces::Triangles, strips: Arc::default(), ..self.clone() }
    }

    /// The same triangles as strips.
    pub fn strips(&self) -> &Strips {
        self.strips.get_or_init(|| match &self.grid {
            Some(map) => grid::strips(map),
            None => Strips::search(&self.triangles(Diagonal::Ac), self.vertices.count()),
        })
    }

    /// The same triangles in an order that suits the vertex cache. Quads stay as they are.
    pub fn in_cache_order(&self) -> Self {
        if self.faces == Faces::Quads {
            return self.clone();
        }
        // The strips are those of the file's order, whichever form asks for them first.
        self.strips();
        let reordered = cache::optimised(&self.triangles(Diagonal::Ac));
        Self { indices: Indices::new(reordered, self.indices.width()).into(), ..self.clone() }
    }

    /// The same triangles in the order of the [strips](Self::strips), which decides what shows
    /// where faces coincide. `None` if the strips have lost, gained or reversed one.
    pub fn in_strip_order(&self) -> Option<Self> {
        let as_set = |triangles: &[u32]| {
            let proper =
                triangles.as_chunks().0.iter().filter(|[a, b, c]| a != b && b != c && a != c);
            let mut set: Vec<[u32; 3]> =
                proper.map(|&[a, b, c]| [a, b, c].min([b, c, a]).min([c, a, b])).collect();
            set.sort_unstable();
            set
        };
        let reordered = self.strips().triangles();
        (as_set(&reordered) == as_set(&self.triangles(Diagonal::Ac))).then(|| Self {
            indices: Indices::new(reordered, self.indices.width()).into(),
            faces: Faces::Triangles,
            ..self.clone()
        })
    }

    /// What each form of this mesh takes.
    pub fn sizes(&self) -> MeshSizes {
        let strips = self.strips();
        MeshSizes {
            vertices: self.vertices.count(),
            vertex_bytes: self.vertices.vertex_bytes(),
            layout: self.vertices.layout(),
            triangles: self.triangle_count(),
            indices: self.indices.len(),
            index_width: self.indices.width(),
            strips: strips.ranges.len(),
            strip_vertices: strips.indices.len(),
        }
    }

    /// The same mesh with indices no narrower than `width`.
    pub fn with_index_width(&self, width: IndexWidth) -> Self {
        if width == self.indices.width() {
            return self.clone();
        }
        Self { indices: Indices::new(self.indices.iter().collect(), width).into(), ..self.clone() }
    }

    /// The lowest and highest corners of the box around the vertices that faces use.
    pub fn bounds(&self) -> [[f32; 3]; 2] {
        bounds_of(self.indices.iter().map(|index| self.vertices.position(index as usize)))
    }
}

pub(super) fn bounds_of(positions: impl Iterator<Item = [f32; 3]>) -> [[f32; 3]; 2] {
    positions.fold([[f32::MAX; 3], [f32::MIN; 3]], |[low, high], position| {
        [
            [0, 1, 2].map(|axis| low[axis].min(position[axis])),
            [0, 1, 2].map(|axis| high[axis].max(position[axis])),
        ]
    })
}
