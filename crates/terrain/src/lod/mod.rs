//! Level of detail: only as much terrain as a view can show. Nothing here knows OpenGL.
//!
//! A [`Hierarchy`] is built once for a map. Each frame a [`Selection`] picks triangles from it and
//! hands them out in [`Batch`]es, and [`Page`]s give them the full map's colours.

mod audit;
mod batch;
mod bounds;
mod cache;
mod diamond;
mod fill;
mod governor;
mod hierarchy;
mod horizon;
mod land;
mod lattice;
mod marks;
mod mesher;
mod page;
mod pyramid;
mod refiner;
mod selection;
mod sight;
mod trim;
mod workers;

pub use audit::{Audit, project};
pub use batch::{Batch, Vertex};
pub use cache::PageCache;
pub use governor::Governor;
pub use hierarchy::Hierarchy;
pub use page::Page;
pub use selection::Selection;
