//! What the formats that the `image` crate decodes have in common.

use image::{ImageDecoder, ImageError};

use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::Number;
use crate::heightmap::samples::Samples;
use crate::heightmap::{Fault, LoadOptions};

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
    let mut samples = Samples::zeroed(size)?;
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
