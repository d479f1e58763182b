//! Draws the same geometry through every way OpenGL has of submitting vertices.

#[cfg(feature = "lab")]
pub mod camera;
#[cfg(feature = "lab")]
pub mod heightmap;
#[cfg(feature = "lab")]
pub mod lod;
#[cfg(feature = "lab")]
mod noise;
#[cfg(feature = "lab")]
pub mod terrain;
