//! ESRI ASCII grids: a header of keys and values, then the numbers from the north-west corner.

mod body;
mod header;
mod words;

use std::io::Read;

use encoding_rs::UTF_8;

pub use self::header::starts_with_key;
use self::header::{HEADER_BYTES, Header};
use crate::heightmap::raster::{Raster, zeroed_samples};
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, Heightmap, LoadOptions, Progress, Remedy};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    if let Some(encoding) = options.encoding.filter(|encoding| encoding.is_packed()) {
        let cause = format!("{encoding} needs 8-bit RGB, but the file is text");
        return Err(Fault::Remediable(cause, Remedy::OmitEncoding));
    }
    // The numbers are parsed as bytes, which suits every encoding but UTF-16.
    let head = source.slice(0, HEADER_BYTES)?;
    let (head, encoding, _) = UTF_8.decode(&head);
    if encoding == UTF_8 {
        return read_bytes(source, progress);
    }
    let [width, height] = Header::read(&Source::in_memory("", head.as_bytes()))?.size;
    Heightmap::check_size(width, height)?;
    let mut bytes = Vec::new();
    source.at(0).read_to_end(&mut bytes)?;
    read_bytes(&Source::in_memory("", UTF_8.decode(&bytes).0.as_bytes()), progress)
}

fn read_bytes(text: &Source, progress: &Progress) -> Result<Raster, Fault> {
    let header = Header::read(text)?;
    let mut samples = zeroed_samples(header.size)?;
    let has_decimal_commas = body::read(text, &header, &mut samples, progress)?;

    let mut raster = Raster::new(header.size, samples, "ESRI ASCII grid".into());
    if has_decimal_commas {
        raster.note("decimal commas");
    }
    raster.nodata = header.nodata;
    raster.transform = header.transform();
    Ok(raster)
}
