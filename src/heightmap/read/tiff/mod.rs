//! TIFF, BigTIFF and GeoTIFF: the first full-size image.

mod chunks;
mod directory;
mod gdal;
mod geokeys;
mod palette;

use tiff::TiffError;
use tiff::tags::Tag;

use self::directory::{Directory, Photometric};
use crate::heightmap::orientation::Orientation;
use crate::heightmap::pixels::{Model, Pixels};
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::Number;
use crate::heightmap::samples::Samples;
use crate::heightmap::source::Source;
use crate::heightmap::{Encoding, Fault, LoadOptions, Progress};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let mut image = Directory::first_image(source)?;
    let mut samples = Samples::zeroed(image.size)?;
    let geo = geokeys::read(&mut image)?;
    let is_map = geo.placement.is_some();
    let format = if is_map { "GeoTIFF" } else { "TIFF" };
    let nodata = gdal::nodata(&mut image)?;

    let is_packed = options.encoding.is_some_and(Encoding::is_packed);
    let model = match image.photometric {
        Photometric::Rgb => Model::Rgb,
        Photometric::YCbCr => Model::YCbCr,
        _ if options.encoding.is_some() => Model::Rgb,
        _ => Model::Grey,
    };
    let is_palette = image.photometric == Photometric::Palette;
    let encoding = options.encoding.filter(|_| !is_palette);
    // A picture's alpha says nothing about its heights; a map's marks where it has none.
    let alpha_marks_voids = is_map && image.ends_in_alpha()?;
    let channels = image.channels_to_read(model == Model::Grey && !alpha_marks_voids);
    let mut pixels = Pixels::with_model(image.number.native(), channels, model, encoding)?;
    if alpha_marks_voids {
        pixels = pixels.with_transparent_voids();
    }
    if image.is_lossy {
        pixels = pixels.lossy();
    }
    chunks::read(&image, &pixels, nodata.unwrap_or(0.0), &mut samples, progress)?;

    let mut raster = if is_palette {
        palette::look_up(&mut image, format, samples, nodata, options.encoding)?
    } else {
        pixels.finish(format, image.size, samples)?
    };
    if !is_packed && !is_palette {
        raster.nodata = nodata;
        gdal::apply_metadata(&mut image, &mut raster, &geo)?;
    }
    if image.bits < 8 && !is_palette {
        raster.is_byte = false;
        raster.note(format!("stored values up to {}", (1 << image.bits) - 1));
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
    raster.placement = geo.placement;
    raster.orientation = Orientation::from_tag(image.unsigned(Tag::Orientation)?.unwrap_or(1));
    Ok(raster)
}

impl From<TiffError> for Fault {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::UnsupportedError(feature) => {
                Self::Unsupported(format!("TIFF with {feature}"))
            }
            other => Self::damaged(other),
        }
    }
}
