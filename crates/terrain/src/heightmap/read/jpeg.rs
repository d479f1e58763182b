//! JPEG, grey or stored in three channels.

use std::io::Cursor;

use image::ImageDecoder;
use image::codecs::jpeg::JpegDecoder;

use super::picture;
use crate::heightmap::orientation::Orientation;
use crate::heightmap::raster::Raster;
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, Heightmap, LoadOptions, Progress};

/// Room for the metadata that comes before the size.
const HEADER_BYTES: usize = 4 << 20;
const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

pub fn read(source: &Source, options: &LoadOptions, _: &Progress) -> Result<Raster, Fault> {
    // The decoder takes in the whole file before it looks at the header.
    if let Ok(header) = JpegDecoder::new(Cursor::new(source.slice(0, HEADER_BYTES)?)) {
        let [width, height] = picture::size(&header);
        Heightmap::check_size(width, height)?;
    }
    if !last_scan_ends(source)? {
        return Err(Fault::Truncated);
    }
    let mut decoder = JpegDecoder::new(source.buffered()).map_err(picture::fault)?;
    let orientation = decoder.orientation().map_err(picture::fault)?.to_exif();
    let pixels = picture::pixels(&decoder, options)?.lossy();
    let mut raster = picture::decode("JPEG", decoder, pixels)?;
    raster.orientation = Orientation::from_tag(orientation.into());
    Ok(raster)
}

/// The decoder would fill a missing end with grey, which reads as a plateau.
fn last_scan_ends(source: &Source) -> Result<bool, Fault> {
    const STEP: usize = 1 << 16;
    for block in (0..source.len.div_ceil(STEP as u64)).rev() {
        let bytes = source.slice(block * STEP as u64, STEP + 1)?;
        let marker = bytes.windows(2).rfind(|&pair| pair == START_OF_SCAN || pair == END_OF_IMAGE);
        if let Some(marker) = marker {
            return Ok(marker == END_OF_IMAGE);
        }
    }
    Ok(false)
}
