//! One reader for each format. Each checks the size in the header before it decodes anything.

mod archive;
pub(super) mod asc;
mod exr;
mod hgt;
mod jpeg;
mod picture;
mod png;
mod pnm;
mod raw;
mod tga;
mod tiff;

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
        Format::Bmp => picture::read_bmp,
        Format::WebP => picture::read_webp,
        Format::Jpeg => jpeg::read,
        Format::Pnm => pnm::read,
        Format::Tiff => tiff::read,
        Format::Exr => exr::read,
        Format::Asc => asc::read,
        Format::Hgt => hgt::read,
        Format::Raw => raw::read,
        Format::Zip => archive::read_zip,
        Format::Gzip => archive::read_gzip,
    };
    read(source, options, progress)
}
