//! Pixels between the program's memory and ours: sections 3.6 and 4.3 of the specification.

mod elements;
mod pack;
mod store;
mod transfer;
mod unpack;

pub(crate) use pack::{pack_bitmap, pack_colours, pack_depths, pack_stencil};
pub use store::{Packing, PixelStore};
pub(crate) use transfer::Transfer;
pub use transfer::{PixelMaps, PixelTransfer};
pub(crate) use unpack::{unpack_bitmap, unpack_colours, unpack_depths, unpack_stencil};
