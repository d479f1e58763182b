//! Windows bitmaps.

use image::codecs::bmp::BmpDecoder;

use super::picture;
use crate::heightmap::raster::Raster;
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, Progress};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let reader = source.at(0).reporting(progress).buffered();
    let decoder = BmpDecoder::new(reader).map_err(picture::fault)?;
    let pixels = picture::pixels(&decoder, options)?;
    picture::decode("BMP", decoder, pixels)
}
