//! PGM and the other Netpbm formats. Samples keep their stored values, whatever the maximum.

use std::io::{Read, Seek};

use image::ImageDecoder;
use image::codecs::pnm::{PnmDecoder, PnmSubtype, SampleEncoding};

use super::picture;
use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::{Number, Order};
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, Progress};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let decoder = PnmDecoder::new(source.at(0).reporting(progress).buffered());
    let decoder = decoder.map_err(picture::fault)?;
    let (subtype, size) = (decoder.subtype(), picture::size(&decoder));
    let format = match subtype {
        PnmSubtype::Graymap(_) => "PGM",
        PnmSubtype::Pixmap(_) => "PPM",
        PnmSubtype::ArbitraryMap => "PAM",
        PnmSubtype::Bitmap(_) => {
            let pixels = picture::pixels(&decoder, options)?;
            return picture::decode("PBM", decoder, pixels);
        }
    };
    let channels = decoder.color_type().channel_count().into();
    let (mut body, header) = decoder.into_inner();
    let maximum = header.maximal_sample();
    let (number, full_range) = if maximum > 255 { (Number::U16, 65535) } else { (Number::U8, 255) };

    let mut raster = if subtype.sample_encoding() == SampleEncoding::Ascii {
        // The decoder stretches samples to the full range, unless told that they span it.
        let magic = subtype.magic_constant().escape_ascii();
        let header = format!("{magic} {} {} {full_range}\n", size[0], size[1]);
        let decoder = PnmDecoder::new(header.as_bytes().chain(body)).map_err(picture::fault)?;
        let pixels = picture::pixels(&decoder, options)?;
        picture::decode(format, decoder, pixels)?
    } else {
        let pixels = Pixels::new(number.stored(Order::Big), channels, options.encoding)?;
        let mut start = body.stream_position()?;
        // The header should end in one byte of white space, but on Windows often ends in two.
        let needed = size[0] as u128 * size[1] as u128 * pixels.bytes() as u128;
        let has_spare_byte = u128::from(source.len - start) > needed;
        if has_spare_byte && source.slice(start - 1, 2)? == b"\r\n" {
            start += 1;
        }
        let samples = pixels.read_stored(source, start, size, progress)?;
        pixels.finish(format, size, samples)?
    };
    if maximum != full_range {
        raster.has_levels_up_to(maximum);
    }
    Ok(raster)
}
