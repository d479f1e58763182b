//! The two tags in which GDAL, and the tools built on it, keep nodata, scale, offset and unit.

use tiff::tags::Tag;

use super::directory::Directory;
use super::geokeys::Georeference;
use crate::heightmap::Fault;
use crate::heightmap::crs::{Vertical, length_named};
use crate::heightmap::raster::Raster;

const METADATA: u16 = 42112;

pub fn nodata(image: &mut Directory) -> Result<Option<f32>, Fault> {
    Ok(number(&image.text(Tag::GdalNodata)?).map(|nodata| nodata as f32))
}

/// What the metadata leaves out is taken from the GeoTIFF keys.
pub fn apply_metadata(
    image: &mut Directory,
    raster: &mut Raster,
    geo: &Georeference,
) -> Result<(), Fault> {
    let xml = image.text(Tag::from_u16_exhaustive(METADATA))?;
    let [scale, offset] = geo.height_scale_and_offset.unwrap_or([1.0, 0.0]);
    let finite = |role| item(&xml, role).and_then(number).filter(|value| value.is_finite());
    raster.scale = finite("scale").filter(|&scale| scale != 0.0).unwrap_or(scale);
    raster.offset = finite("offset").unwrap_or(offset);
    let unit = item(&xml, "unittype").and_then(length_named);
    raster.crs.vertical = Vertical::with_unit(geo.crs.vertical, unit);
    Ok(())
}

/// The text of the first band's `<Item name="SCALE" sample="0" role="scale">0.1</Item>`.
fn item<'a>(xml: &'a str, role: &str) -> Option<&'a str> {
    xml.split("<Item").skip(1).find_map(|item| {
        let (attributes, rest) = item.split_once('>')?;
        let attributes = attributes.to_lowercase().replace('\'', "\"");
        let has = |name, value| attributes.contains(&format!("{name}=\"{value}\""));
        (has("role", role) && has("sample", "0")).then(|| rest.split('<').next())?
    })
}

fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok()
}
