//! What the codes of the EPSG dataset mean.

use std::ops::RangeInclusive;

use super::epsg_table::{DEGREES, HORIZONTAL, METRES, VERTICAL};
use super::{Axes, Crs, Horizontal, Method, Projected, Projection, Vertical};

/// Each meaning, with the codes that have it.
pub(super) type Table<T> = &'static [(T, &'static [RangeInclusive<u32>])];

/// A geographic, projected, vertical or compound system. An unknown code states nothing.
pub fn system(code: u32) -> Crs {
    Crs { horizontal: find(HORIZONTAL, code), vertical: find(VERTICAL, code), ..Crs::default() }
}

pub fn metres_in(unit: u32) -> Option<f64> {
    find(METRES, unit)
}

pub fn degrees_in(unit: u32) -> Option<f64> {
    find(DEGREES, unit)
}

fn find<T: Copy>(table: Table<T>, code: u32) -> Option<T> {
    let row = table.iter().find(|(_, codes)| codes.iter().any(|run| run.contains(&code)));
    row.map(|&(meaning, _)| meaning)
}

// The words that the table is written in.

pub(super) const fn angles(degrees_per_unit: f64) -> Horizontal {
    Horizontal::Geographic { degrees_per_unit }
}

pub(super) const fn lengths(metres: f64, axes: Axes, projection: Option<Projection>) -> Horizontal {
    Horizontal::Projected(Projected { metres_per_unit: Some(metres), axes, projection })
}

pub(super) const fn by(
    method: Method,
    standard_parallel: Option<f64>,
    scale_factor: f64,
    false_origin: [f64; 2],
) -> Option<Projection> {
    Some(Projection { method, standard_parallel, scale_factor, false_origin })
}

pub(super) const fn up(metres_per_unit: f64) -> Vertical {
    Vertical::up(metres_per_unit)
}

pub(super) const fn down(metres_per_unit: f64) -> Vertical {
    Vertical { metres_per_unit, is_depth: true }
}
