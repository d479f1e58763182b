use std::num::NonZeroUsize;

use crate::mesh::{IndexWidth, MeshSizes, VertexLayout};

/// Bytes that a mesh and the modes drawing it may take together, unless told otherwise.
pub const DEFAULT_MEMORY_BUDGET: usize = (4u64 << 30) as usize;

/// How moving vertices get into a VBO each frame.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Upload {
    /// `glBufferSubData` over the old ones.
    #[default]
    SubData,
    /// `glBufferData(NULL)` first, so that the driver need not wait.
    Orphan,
    /// A copy into a buffer that stays mapped, guarded by fences.
    Persistent,
}

/// The order of a mesh's triangles in its index array.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    /// As the file has them; a terrain's row by row.
    #[default]
    File,
    /// Rearranged so that a vertex is used again while it is still in the vertex cache.
    Optimised,
}

/// Variations on how a mode submits. None changes the picture, except `moving` and `pixel_error`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Triangles in each draw call or `glBegin` block; `None` for as many as possible.
    pub batch: Option<NonZeroUsize>,
    /// The layout of positions and colours; `None` for the scene's own.
    pub layout: Option<VertexLayout>,
    /// The width of the indices; `None` for the scene's own.
    pub index_width: Option<IndexWidth>,
    /// The order of the triangles.
    pub order: Order,
    /// Whether a wave runs through the vertices, so that every frame has new ones.
    pub moving: bool,
    /// How moving vertices get into a VBO.
    pub upload: Upload,
    /// The most that an approximate mode may be off by, in pixels.
    pub pixel_error: f32,
    /// A mode that would need more bytes than this is unsupported.
    pub memory_budget: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            batch: None,
            layout: None,
            index_width: None,
            order: Order::default(),
            moving: false,
            upload: Upload::default(),
            pixel_error: 1.0,
            memory_budget: DEFAULT_MEMORY_BUDGET,
        }
    }
}

impl Options {
    /// A mesh's sizes under these options.
    pub(super) fn applied_to(&self, sizes: MeshSizes) -> MeshSizes {
        let layout = sizes.layout.map(|own| self.layout.unwrap_or(own));
        MeshSizes {
            layout,
            vertex_bytes: layout.map_or(sizes.vertex_bytes, VertexLayout::vertex_bytes),
            index_width: self
                .index_width
                .unwrap_or(sizes.index_width)
                .max(IndexWidth::fitting(sizes.vertices)),
            ..sizes
        }
    }
}
