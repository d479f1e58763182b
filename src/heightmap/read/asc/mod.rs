//! ESRI ASCII grids: a header of keys and values, then the numbers from the north-west corner.

mod body;
mod header;
mod projection;
mod words;

use self::header::Header;
pub use self::header::starts_with_key;
use crate::heightmap::ground::Coordinates;
use crate::heightmap::raster::Raster;
use crate::heightmap::samples::Samples;
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, Progress};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    if let Some(encoding) = options.encoding.filter(|encoding| encoding.is_packed()) {
        return Err(Fault::WrongOption(format!(
            "--encoding {encoding} needs 8-bit RGB, but the file is text; leave it out"
        )));
    }
    let header = Header::read(source)?;
    let mut samples = Samples::zeroed(header.size)?;
    let has_decimal_commas = body::read(source, &header, &mut samples, progress)?;

    let mut raster = Raster::new(header.size, samples, "ESRI ASCII grid".into());
    if has_decimal_commas {
        raster.note("decimal commas");
    }
    raster.nodata = header.nodata;
    let projection = source.projection.as_deref().map(String::from_utf8_lossy);
    let coordinates = projection.map_or(Coordinates::Unstated, |it| projection::coordinates(&it));
    raster.placement = header.placement(coordinates);
    Ok(raster)
}
