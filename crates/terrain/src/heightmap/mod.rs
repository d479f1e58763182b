//! A grid of heights with voids and a cell size, and the files it comes from.
//!
//! [`load`] recognises the format, one reader in `read/` decodes the stored numbers, and `raster`
//! applies what is common to all: voids, units, orientation and cell size.

mod archive;
mod colour;
mod crs;
mod encoding;
mod error;
mod foreign;
mod format;
mod generate;
mod geotransform;
mod grid;
mod ground;
mod load;
mod orientation;
mod pixels;
mod progress;
mod raster;
mod read;
mod sample_type;
mod sea;
mod source;
mod voids;

pub use archive::Archive;
pub use encoding::Encoding;
pub use error::{Fault, LoadError, Remedy};
pub use generate::generate;
pub use grid::{GridError, Heightmap, MAX_SAMPLES, MAX_SIDE, Stats, Units};
pub use load::{Assumption, LoadOptions, Loaded, Setting, from_bytes, load};
pub use progress::Progress;
pub use source::is_model;
