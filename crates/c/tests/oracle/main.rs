//! The driver's compatibility profile is the oracle. Each test makes the same calls through one table
//! of functions, loaded first from the driver and then from this library, and compares the pictures,
//! the answers to queries and the errors.

#![cfg(target_os = "linux")]
#![expect(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "these are C's calls")]

mod egl;
mod rig;
mod shapes;

mod arrays;
mod contexts;
mod geometry;
mod lighting;
mod lists;
mod pixels;
mod random;
mod rasterisation;
mod selection;
mod state;
mod textures;

#[allow(clippy::all, unsafe_op_in_unsafe_fn, unused)]
mod table {
    include!(concat!(env!("OUT_DIR"), "/table.rs"));
}
