//! TIFF, BigTIFF and GeoTIFF: the first full-size image.

mod chunks;
mod directory;
mod entries;
mod gdal;
mod geokeys;
mod patched;

use tiff::TiffError;
use tiff::tags::Tag;

use self::directory::{Directory, Photometric};
use crate::heightmap::crs::Crs;
use crate::heightmap::foreign::needs_converting;
use crate::heightmap::orientation::Orientation;
use crate::heightmap::pixels::{ColourModel, Pixels};
use crate::heightmap::raster::{Raster, zeroed_samples};
use crate::heightmap::sample_type::Number;
use crate::heightmap::source::Source;
use crate::heightmap::{Encoding, Fault, LoadOptions, Progress};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let mut image = Directory::first_image(source)?;
    let mut samples = zeroed_samples(image.size)?;
    let geo = geokeys::read(&mut image)?;
    let is_map = geo.transform.is_some();
    let format = if is_map { "GeoTIFF" } else { "TIFF" };
    let nodata = gdal::nodata(&mut image)?;

    let pixels = pixels(&mut image, is_map, nodata, options.encoding)?;
    let is_palette = image.photometric == Photometric::Palette;
    // Nodata, scale and offset describe stored numbers, not what is derived from colours.
    let keeps_numbers = !is_palette && !options.encoding.is_some_and(Encoding::is_packed);
    let missing = if keeps_numbers { nodata.unwrap_or(0.0) } else { f32::NAN };
    chunks::read(&image, &pixels, missing, &mut samples, progress)?;

    let mut raster = pixels.finish(format, image.size, samples)?;
    if keeps_numbers {
        raster.nodata = nodata;
        gdal::apply_metadata(&mut image, &mut raster, &geo)?;
        if image.bits < 8 {
            raster.has_levels_up_to((1 << image.bits) - 1);
        }
    }
    let is_unsigned = matches!(image.number, Number::U8 | Number::U16);
    if image.photometric == Photometric::WhiteIsZero && is_unsigned && !is_map {
        let white = ((1 << image.bits) - 1) as f32;
        raster.samples.iter_mut().for_each(|sample| *sample = white - *sample);
        raster.nodata = raster.nodata.map(|nodata| white - nodata);
        raster.note("inverted, as white is stored as zero");
    }
    if let Some(mask) = image.mask()? {
        chunks::apply_mask(&mask, &mut raster.samples, progress)?;
        raster.note("masked pixels are voids");
    }
    raster.crs = Crs { vertical: raster.crs.vertical, ..geo.crs };
    raster.transform = geo.transform;
    raster.notes.extend(geo.unknown_codes.iter().map(|code| format!("EPSG:{code} is not known")));
    raster.orientation = Orientation::from_tag(image.unsigned(Tag::Orientation)?.unwrap_or(1));
    Ok(raster)
}

fn pixels(
    image: &mut Directory,
    is_map: bool,
    nodata: Option<f32>,
    encoding: Option<Encoding>,
) -> Result<Pixels, Fault> {
    let channel = image.number.native();
    let model = match image.photometric {
        Photometric::Palette if image.channels == 1 => {
            return Pixels::indexed(channel, palette(image, nodata)?, encoding);
        }
        Photometric::Palette => return Err(needs_converting("TIFF with a palette and alpha")),
        Photometric::Rgb => ColourModel::Rgb,
        Photometric::YCbCr => ColourModel::YCbCr,
        _ if encoding.is_some() => ColourModel::Rgb,
        _ => ColourModel::Grey,
    };
    // A picture's alpha says nothing about its heights; a map's marks where it has none.
    let alpha_marks_voids = is_map && image.ends_in_alpha()?;
    let skips_planes = image.is_planar && model == ColourModel::Grey && !alpha_marks_voids;
    let channels = if skips_planes { 1 } else { image.channels };
    let pixels = Pixels::with_model(channel, channels, model, encoding)?;
    let pixels = if alpha_marks_voids { pixels.with_transparent_voids() } else { pixels };
    Ok(if image.is_lossy { pixels.lossy() } else { pixels })
}

/// The table holds every red, then every green, then every blue.
fn palette(image: &mut Directory, nodata: Option<f32>) -> Result<Vec<[f32; 3]>, Fault> {
    let table = image.tags.get_tag_u16_vec(Tag::ColorMap)?;
    let entries = table.len() / 3;
    // Levels should span 16 bits, but some writers store bytes.
    let shift = if table.iter().any(|&level| level > 255) { 8 } else { 0 };
    let fits_bytes =
        table.iter().all(|&level| level <= 255 || level % 257 == 0 || level % 256 == 0);
    let level = |stored: u16| {
        if fits_bytes { f32::from(stored >> shift) } else { f32::from(stored) / 257.0 }
    };
    Ok((0..entries)
        .map(|index| match nodata == Some(index as f32) {
            true => [f32::NAN; 3],
            false => [0, 1, 2].map(|channel| level(table[channel * entries + index])),
        })
        .collect())
}

impl From<TiffError> for Fault {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::UnsupportedError(feature) => {
                needs_converting(format!("TIFF with {feature}"))
            }
            other => Self::damaged(other),
        }
    }
}
