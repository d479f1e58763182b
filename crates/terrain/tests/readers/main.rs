//! Loads files that the tests write, and checks every value.

mod archives;
mod asc;
mod exr;
mod fixtures;
mod fuzz;
mod geotiff;
mod ground;
mod hgt;
mod limits;
mod pictures;
mod prj;
mod raw;
mod tiff_writer;
mod voids;
