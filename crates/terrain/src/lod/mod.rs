//! Level of detail: only as much terrain as a view can show. Nothing here knows OpenGL.
//!
//! A [`Hierarchy`] is built once for a map. Each frame a [`Selection`] picks triangles from it and
//! hands them out in [`Submesh`]es, and [`Page`]s give them the full map's colours.

mod audit;
mod bounds;
mod cache;
mod clip;
mod diamond;
mod fill;
mod frustum;
mod governor;
mod hierarchy;
mod horizon;
mod land_mask;
mod lattice;
mod marks;
mod mesher;
mod page;
mod pyramid;
mod refiner;
mod selection;
mod submesh;
mod workers;

pub use audit::{Audit, project};
pub use cache::PageCache;
pub use governor::Governor;
pub use hierarchy::Hierarchy;
pub use page::Page;
pub use selection::Selection;
pub use submesh::{Submesh, Vertex};
