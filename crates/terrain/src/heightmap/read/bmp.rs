//! Windows bitmaps.

use image::codecs::bmp::BmpDecoder;

use super::picture;
use crate::heightmap::palette::Palette;
use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::Number;
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, Progress};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let header = source.slice(0, 34)?;
    let reader = source.at(0).reporting(progress).buffered();
    let mut decoder = BmpDecoder::new(reader).map_err(picture::fault)?;
    let pixels = match decoder.get_palette().filter(|_| is_one_byte_a_pixel(&header)) {
        Some(colours) => {
            let palette = Palette::new(colours.iter().map(|colour| colour.map(f32::from)));
            decoder.set_indexed_color(true);
            Pixels::indexed(Number::U8.native(), palette, options.encoding)?
        }
        None => picture::pixels(&decoder, options)?,
    };
    picture::decode("BMP", decoder, pixels)
}

/// Whether the header states 8 bits and no compression. Only then can the decoder hand over
/// indices, which is several times faster than colours.
fn is_one_byte_a_pixel(header: &[u8]) -> bool {
    const INFO_HEADER_BYTES: u8 = 40;
    header.get(14) >= Some(&INFO_HEADER_BYTES) && header.ends_with(&[8, 0, 0, 0, 0, 0])
}
