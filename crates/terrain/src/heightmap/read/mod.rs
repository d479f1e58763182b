//! One reader for each format. Each checks the size in the header before it decodes anything.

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

use super::crs::{Crs, prj};
use super::format::Format;
use super::raster::Raster;
use super::source::Source;
use super::{Fault, LoadOptions, Progress};

pub(super) fn any(
    source: &Source,
    options: &LoadOptions,
    progress: &Progress,
) -> Result<Raster, Fault> {
    let format = Format::of(source, options)?;
    let read = match format {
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
        Format::Zip | Format::Gzip => {
            return Err(Fault::unsupported("an archive inside an archive"));
        }
    };
    let mut raster = read(source, options, progress)?;
    let takes_prj = matches!(format, Format::Asc | Format::Tiff) && raster.crs.horizontal.is_none();
    if let Some(text) = source.prj.as_deref().filter(|_| takes_prj) {
        let crs = prj::parse(text);
        raster.note(if crs == Crs::default() {
            "a .prj file that is not understood"
        } else {
            "with its .prj file"
        });
        raster.crs = raster.crs.or(crs);
    }
    Ok(raster)
}
