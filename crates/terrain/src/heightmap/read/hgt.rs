//! SRTM tiles: one degree square of big-endian metres, named after the south-west corner.

use std::path::Path;

use crate::heightmap::crs::{Horizontal, Vertical};
use crate::heightmap::geotransform::GeoTransform;
use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::{Number, Order};
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, Progress, Remedy};

/// Tiles far from the equator can have fewer columns than rows.
const NARROW_TILES: [[usize; 2]; 3] = [[1801, 3601], [1201, 3601], [601, 1201]];

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let pixels = Pixels::new(Number::I16.stored(Order::Big), 1, options.encoding)?;
    let side = (source.len / 2).isqrt() as usize;
    let mut sizes = NARROW_TILES.into_iter().chain([[side, side]]);
    let size = sizes.find(|&[width, height]| 2 * width as u64 * height as u64 == source.len);
    let size = size.ok_or_else(|| {
        let cause = format!("{} bytes are not a square of 16-bit samples: the file is truncated, or has another shape", source.len);
        Fault::Remediable(cause, Remedy::GiveRawSize)
    })?;
    let samples = pixels.read_stored(source, 0, size, progress)?;
    let mut raster = pixels.finish("SRTM tile", size, samples)?;
    raster.nodata = Some(i16::MIN.into());
    raster.crs.vertical = Some(Vertical::METRES);

    // Inside an archive, the archive's name may be the one that has the corner.
    let names = source.path.ancestors().take(if source.is_unpacked { 2 } else { 1 });
    match names.filter_map(Path::file_name).find_map(|name| corner(name.as_encoded_bytes())) {
        Some([west, south]) => {
            // The outer samples lie on the tile's edges.
            let [x, y] = size.map(|count| 1.0 / (count - 1) as f64);
            let north_west = [west - x / 2.0, south + 1.0 + y / 2.0];
            raster.transform = Some(GeoTransform::north_up(north_west, [x, y]));
            raster.crs.horizontal = Some(Horizontal::DEGREES);
        }
        None => raster.note("no latitude such as N44W072 in its name"),
    }
    Ok(raster)
}

/// Longitude and latitude from a name with `N44W072` or `n44_w072` anywhere in it.
fn corner(name: &[u8]) -> Option<[f64; 2]> {
    let name: Vec<u8> = name.to_ascii_uppercase().into_iter().filter(|&c| c != b'_').collect();
    let angle = |text: &[u8], [positive, negative]: [u8; 2]| {
        let degrees = f64::from(str::from_utf8(&text[1..]).ok()?.parse::<u8>().ok()?);
        (text[0] == positive).then_some(degrees).or((text[0] == negative).then_some(-degrees))
    };
    name.windows(7).find_map(|text| {
        let latitude = angle(&text[..3], *b"NS").filter(|it| (-90.0..90.0).contains(it))?;
        Some([angle(&text[3..], *b"EW")?, latitude])
    })
}
