//! BMP and WebP, and what all the formats that the `image` crate decodes have in common.

use image::codecs::{bmp::BmpDecoder, webp::WebPDecoder};
use image::{ImageDecoder, ImageError};

use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::{Raster, zeroed_samples};
use crate::heightmap::sample_type::Number;
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, Progress};

pub fn read_bmp(
    source: &Source,
    options: &LoadOptions,
    progress: &Progress,
) -> Result<Raster, Fault> {
    let decoder = BmpDecoder::new(source.at(0).reporting(progress).buffered()).map_err(fault)?;
    let pixels = pixels(&decoder, options)?;
    decode("BMP", decoder, pixels)
}

pub fn read_webp(
    source: &Source,
    options: &LoadOptions,
    progress: &Progress,
) -> Result<Raster, Fault> {
    let decoder = WebPDecoder::new(source.at(0).reporting(progress).buffered()).map_err(fault)?;
    let pixels = pixels(&decoder, options)?.lossy();
    decode("WebP", decoder, pixels)
}

/// The pixels that a decoder will produce.
pub fn pixels(decoder: &impl ImageDecoder, options: &LoadOptions) -> Result<Pixels, Fault> {
    let colour = decoder.color_type();
    let channels = colour.channel_count();
    let number = if colour.bytes_per_pixel() == channels { Number::U8 } else { Number::U16 };
    Pixels::new(number.native(), channels.into(), options.encoding)
}

pub fn size(decoder: &impl ImageDecoder) -> [usize; 2] {
    let (width, height) = decoder.dimensions();
    [width as usize, height as usize]
}

pub fn decode(format: &str, decoder: impl ImageDecoder, pixels: Pixels) -> Result<Raster, Fault> {
    let size = size(&decoder);
    let mut samples = zeroed_samples(size)?;
    pixels.decode_into(&mut samples, |bytes| decoder.read_image(bytes).map_err(fault))?;
    pixels.finish(format, size, samples)
}

pub fn fault(error: ImageError) -> Fault {
    match error {
        ImageError::IoError(error) => error.into(),
        ImageError::Unsupported(feature) => Fault::Unsupported(feature.to_string()),
        other => Fault::decoding(other),
    }
}
