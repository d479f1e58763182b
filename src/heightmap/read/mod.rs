//! One reader for each format. Each checks the size in the header before it decodes anything.

pub(super) mod asc;
mod bmp;
mod jpeg;
mod picture;
mod png;
mod pnm;
mod tga;

use super::format::Format;
use super::raster::Raster;
use super::source::Source;
use super::{Fault, LoadOptions, Progress};

pub(super) fn any(
    source: &Source,
    options: &LoadOptions,
    progress: &Progress,
) -> Result<Raster, Fault> {
    let read = match Format::of(source, options)? {
        Format::Png => png::read,
        Format::Tga => tga::read,
        Format::Bmp => bmp::read,
        Format::Jpeg => jpeg::read,
        Format::Pnm => pnm::read,
        other => return Err(Fault::unsupported(other)),
    };
    read(source, options, progress)
}
