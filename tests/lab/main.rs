//! The library and the command line, on the real driver.
#![cfg(feature = "app")]
#![expect(unsafe_code, reason = "the tests look at the driver through their own bindings")]

mod answer;
mod baseline;
mod calls;
mod cli;
mod comparison;
mod destinations;
mod fire;
mod info;
mod lod_mesh;
mod lod_pages;
mod lod_pictures;
mod meshes;
mod modes;
mod obj;
mod reports;
mod rig;
mod runs;
mod statistics;
mod strips;
mod terrain;
