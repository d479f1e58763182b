//! A map's cells and heights in metres: from what the file states, or else by assumption.

use super::crs::{FOOT, Horizontal, Projected};
use super::geotransform::GeoTransform;
use super::raster::Raster;
use super::{Setting, Stats};

/// More metres than lie between the lowest and highest points of Mars.
const GREATEST_RELIEF: f64 = 30_000.0;
/// No land is this steep on average. Degrees taken for metres make it 111,000 times steeper.
const STEEPEST_MEAN_SLOPE: f64 = 10.0;
/// Surveys are seldom in cells of fewer metres, and often in cells of fewer degrees.
const FINE_CELL: f64 = 0.05;
const FINEST_SURVEY_CELL: f64 = 0.001;
const ROWS_COMPARED: usize = 256;

/// Metres between the stored columns and between the stored rows, at the map's centre. `None` if
/// the file gives no usable size.
pub(super) fn cell_size(raster: &mut Raster) -> Option<[f64; 2]> {
    let transform = raster.transform?;
    let (centre, ellipsoid) = (transform.centre(raster.size), raster.crs.ellipsoid());
    let (horizontal, guess) = match raster.crs.horizontal {
        None if looks_like_degrees(raster, &transform) => (
            Horizontal::DEGREES,
            Some("cells are in degrees, as no unit is stated and they fit the globe"),
        ),
        // Editors label a map geographic by default, whatever its coordinates are.
        Some(Horizontal::Geographic { degrees_per_unit })
            if (centre[1] * degrees_per_unit).abs() > 90.0 =>
        {
            (
                Horizontal::Projected(Projected::default()),
                Some("cells are in metres, as degrees would lie beyond the pole"),
            )
        }
        None | Some(Horizontal::Projected(Projected { metres_per_unit: None, .. })) => {
            let stated =
                raster.crs.horizontal.unwrap_or(Horizontal::Projected(Projected::default()));
            (stated, Some("cells are in metres, as no unit is stated"))
        }
        Some(stated) => (stated, None),
    };

    let ([east, north], note) = match horizontal {
        Horizontal::Geographic { degrees_per_unit } => {
            let latitude = centre[1] * degrees_per_unit;
            let radii = ellipsoid.radii_at(latitude.to_radians());
            let metres = radii.map(|radius| radius * degrees_per_unit.to_radians());
            (metres, Some(format!("cells measured at latitude {latitude:.2}°")))
        }
        Horizontal::Projected(Projected {
            metres_per_unit, projection: Some(projection), ..
        }) => {
            let unit = metres_per_unit.unwrap_or(1.0);
            let ground = projection.ground_per_metre(centre.map(|along| along * unit), ellipsoid);
            let note = format!("{} cells corrected at the centre", projection.method);
            (ground.map(|metres| metres * unit), Some(note))
        }
        Horizontal::Projected(Projected { metres_per_unit, .. }) => (
            [metres_per_unit.unwrap_or(1.0); 2],
            metres_per_unit.map(|it| format!("cells in {}", unit_name(it))),
        ),
    };
    let cell =
        [transform.column_step, transform.row_step].map(|[x, y]| (x * east).hypot(y * north));
    if !cell.iter().all(|metres| (1e-9..1e9).contains(metres)) {
        return None;
    }
    raster.notes.extend(note);
    if let Some(guess) = guess {
        raster.assume(guess, Some(Setting::CellSize));
    }
    Some(cell)
}

/// The metres in a unit of height; `None` where heights are plainly not on the cells' scale.
pub(super) fn height_unit(raster: &mut Raster, cell: [f64; 2], stats: Stats) -> Option<f64> {
    if raster.crs.vertical.is_some() {
        return Some(1.0);
    }
    let unit = match raster.crs.horizontal {
        Some(Horizontal::Projected(Projected { metres_per_unit: Some(unit), .. }))
            if (unit / FOOT - 1.0).abs() < 1e-3 =>
        {
            unit
        }
        _ => 1.0,
    };
    let relief = (f64::from(stats.max) - f64::from(stats.min)) * unit;
    let extent = (cell[0] * raster.size[0] as f64).max(cell[1] * raster.size[1] as f64);
    let is_normalised = (stats.min, stats.max) == (0.0, 1.0) && extent > 1000.0;
    // Tools write unit cells at the origin for a map that has no position.
    let is_in_pixels = raster.crs.horizontal.is_none()
        && raster.transform.is_some_and(|it| it.steps() == cell && it.touches_origin(raster.size))
        && cell == [1.0; 2];
    if is_normalised || relief > GREATEST_RELIEF || (is_in_pixels && relief > extent) {
        let fitted =
            "heights are not on the scale of the cells, so the relief is fitted to the map";
        raster.assume(fitted, Some(Setting::HeightScale));
        return None;
    }
    let guess = format!("heights are in {}, as no unit is stated for them", unit_name(unit));
    raster.assume(guess, Some(Setting::HeightScale));
    Some(unit)
}

pub(super) fn unit_name(metres: f64) -> String {
    let is = |unit: f64| (metres / unit - 1.0).abs() < 1e-7;
    let known = [(1.0, "metres"), (FOOT, "feet"), (super::crs::US_SURVEY_FOOT, "US survey feet")];
    let name = known.iter().find(|(unit, _)| is(*unit));
    name.map_or_else(|| format!("units of {} m", metres as f32), |(_, name)| (*name).into())
}

fn looks_like_degrees(raster: &Raster, transform: &GeoTransform) -> bool {
    let ([east, north], [x, y]) = (transform.centre(raster.size), transform.steps());
    let [width, depth] = [x * raster.size[0] as f64, y * raster.size[1] as f64];
    let fits_globe = (-180.0 - x..).contains(&(east - width / 2.0))
        && east + width / 2.0 <= 360.0 + x
        && north.abs() + depth / 2.0 <= 90.0 + y;
    let step = x.max(y);
    let is_too_steep = || mean_rise(raster) / step > STEEPEST_MEAN_SLOPE;
    fits_globe
        && match transform.touches_origin(raster.size) {
            true => step < FINE_CELL && is_too_steep(),
            false => {
                let circles_globe = (width - 360.0).abs() <= 1.5 * x;
                circles_globe || step < FINEST_SURVEY_CELL || (step < 1.0 && is_too_steep())
            }
        }
}

/// The mean difference between neighbours that differ, so that lakes and seas do not count.
fn mean_rise(raster: &Raster) -> f64 {
    let ([width, height], samples) = (raster.size, &raster.samples);
    let rows = (0..height - 1).step_by(height.div_ceil(ROWS_COMPARED));
    let rises = rows
        .flat_map(|row| row * width..(row + 1) * width - 1)
        .flat_map(|at| [1, width].map(|next| f64::from((samples[at + next] - samples[at]).abs())))
        .filter(|&rise| rise > 0.0);
    let (sum, count) = rises.fold((0.0, 0.0), |(sum, count), rise| (sum + rise, count + 1.0));
    sum / f64::max(count, 1.0)
}
