//! A grid of heights with voids and a cell size, and the files it comes from.
//!
//! [`load`] recognises the format, one reader in `read/` decodes the stored numbers, and `raster`
//! applies what is common to all: voids, scale, orientation and cell size.

mod colour;
mod encoding;
mod error;
mod format;
mod generate;
mod grid;
mod ground;
mod load;
mod orientation;
mod pixels;
mod progress;
mod raster;
mod read;
mod sample_type;
mod source;
mod voids;

pub use encoding::Encoding;
pub use error::{Fault, LoadError};
pub use generate::generate;
pub use grid::{GridError, Heightmap, MAX_SAMPLES, Stats, Units};
pub use load::{LoadOptions, Loaded, from_bytes, load};
pub use progress::Progress;
