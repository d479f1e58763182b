//! Truevision TGA.

use std::io::Read;

use image::codecs::tga::TgaDecoder;

use super::picture;
use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::{Number, Order};
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, Progress};

const HEADER_BYTES: usize = 18;
const IMAGE_TYPE: usize = 2;
const PIXEL_BITS: usize = 16;
const DESCRIPTOR: usize = 17;
const ALPHA_BITS: u8 = 0x0f;
const GREY_TYPES: [u8; 2] = [3, 11];

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let mut reader = source.at(0).reporting(progress).buffered();
    let mut header = [0; HEADER_BYTES];
    reader.read_exact(&mut header)?;

    // The decoder takes two grey bytes only as grey and alpha, and elsewhere rejects the wrong
    // counts of alpha bits that some writers leave. It needs no count to find the colours.
    let has_two_grey_bytes = GREY_TYPES.contains(&header[IMAGE_TYPE]) && header[PIXEL_BITS] == 16;
    let is_deep_grey = has_two_grey_bytes && header[DESCRIPTOR] & ALPHA_BITS == 0;
    header[DESCRIPTOR] = header[DESCRIPTOR] & !ALPHA_BITS | if has_two_grey_bytes { 8 } else { 0 };

    let decoder = TgaDecoder::new(header.chain(reader)).map_err(picture::fault)?;
    let pixels = if is_deep_grey {
        Pixels::new(Number::U16.stored(Order::Little), 1, options.encoding)?
    } else {
        picture::pixels(&decoder, options)?
    };
    picture::decode("TGA", decoder, pixels)
}
