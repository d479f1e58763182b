//! A grid of heights with voids and a cell size, and the files it comes from.

mod generate;
mod grid;

pub use generate::generate;
pub use grid::{GridError, Heightmap, MAX_SAMPLES, Stats, Units};
