//! From a file's coordinates to metres on the ground.

use super::Stats;
use super::orientation::Orientation;

pub(super) const FOOT: f64 = 0.3048;
pub(super) const US_SURVEY_FOOT: f64 = 1200.0 / 3937.0;

/// More metres than lie between the lowest and highest points of Mars.
const GREATEST_RELIEF: f64 = 30_000.0;
/// Land is seldom surveyed in cells of fewer metres, and often in cells of fewer degrees.
const FINEST_METRE_CELL: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ellipsoid {
    pub radius: f64,
    pub flattening: f64,
}

impl Ellipsoid {
    pub const WGS84: Self = Self { radius: 6_378_137.0, flattening: 1.0 / 298.257_223_563 };

    /// Metres in a radian of longitude and in a radian of latitude.
    fn radii_at(self, latitude: f64) -> [f64; 2] {
        let eccentricity_squared = self.flattening * (2.0 - self.flattening);
        let bulge = 1.0 - eccentricity_squared * latitude.sin().powi(2);
        let across = self.radius / bulge.sqrt();
        [across * latitude.cos(), across * (1.0 - eccentricity_squared) / bulge]
    }
}

/// What a file's coordinates measure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Coordinates {
    Unstated,
    Angles {
        degrees_per_unit: f64,
        ellipsoid: Ellipsoid,
    },
    /// `scale` is the ground length of a unit on the equator.
    Mercator {
        scale: f64,
        false_northing: f64,
    },
    Lengths {
        metres_per_unit: f64,
    },
}

impl Coordinates {
    pub const DEGREES: Self = Self::Angles { degrees_per_unit: 1.0, ellipsoid: Ellipsoid::WGS84 };
    pub const WEB_MERCATOR: Self = Self::Mercator { scale: 1.0, false_northing: 0.0 };
    pub const METRES: Self = Self::Lengths { metres_per_unit: 1.0 };

    /// From the name or the well-known text of a projection.
    pub fn of_projection(text: &str) -> Self {
        let text = text.to_lowercase().replace(['_', '-'], " ");
        let names = ["pseudo mercator", "web mercator", "mercator auxiliary", "world mercator"];
        if names.iter().any(|name| text.contains(name)) {
            return Self::WEB_MERCATOR;
        }
        Self::Lengths { metres_per_unit: feet_named_in(&text).unwrap_or(1.0) }
    }
}

/// The length in metres of the foot that a text names, if it names one.
pub(super) fn feet_named_in(text: &str) -> Option<f64> {
    let text = text.to_lowercase();
    let has = |names: &[&str]| text.split(|c: char| !c.is_alphabetic()).any(|w| names.contains(&w));
    let foot = if has(&["us", "ftus", "survey"]) { US_SURVEY_FOOT } else { FOOT };
    has(&["ft", "ftus", "foot", "feet"]).then_some(foot)
}

/// Where a file puts its grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    /// East and north of the outer corner of the first stored sample.
    pub corner: [f64; 2],
    /// How far east and north the next column lies.
    pub column_step: [f64; 2],
    /// How far east and north the next row lies.
    pub row_step: [f64; 2],
    pub coordinates: Coordinates,
}

/// The scale of a placed map.
pub(super) struct Ground {
    /// Metres between columns and between rows, with north up.
    pub cell: [f64; 2],
    /// The size of a unit of height; `None` where heights are plainly not on the cells' scale.
    pub metres_per_unit: Option<f64>,
    pub notes: Vec<String>,
}

impl Placement {
    pub fn north_up(north_west: [f64; 2], [x, y]: [f64; 2], coordinates: Coordinates) -> Self {
        Self { corner: north_west, column_step: [x, 0.0], row_step: [0.0, -y], coordinates }
    }

    /// The quarter turn or mirroring that brings north nearest to the top.
    pub fn orientation(&self) -> Orientation {
        let (across, down) = (self.column_step, self.row_step);
        let transpose = (across[1] * down[0]).abs() > (across[0] * down[1]).abs();
        let (across, down) = if transpose { (down, across) } else { (across, down) };
        Orientation {
            transpose,
            mirror_east_west: across[0] < 0.0,
            mirror_north_south: down[1] > 0.0,
        }
    }

    /// `size` is as stored. `None` if the numbers give no usable cell size.
    pub fn ground(&self, size: [usize; 2], stats: Stats, known_metres: bool) -> Option<Ground> {
        let relief = f64::from(stats.max) - f64::from(stats.min);
        let coordinates = match self.coordinates {
            Coordinates::Unstated if self.looks_like_degrees(size, relief) => Coordinates::DEGREES,
            // Editors label a map geographic by default, whatever its coordinates are.
            Coordinates::DEGREES if self.centre(size)[1].abs() > 90.0 => Coordinates::METRES,
            stated => stated,
        };
        let ([east, north], note) = metres_per_coordinate(coordinates, self.centre(size)[1]);
        let mut cell = [self.column_step, self.row_step].map(|[x, y]| (x * east).hypot(y * north));
        if !cell.iter().all(|metres| (1e-9..1e9).contains(metres)) {
            return None;
        }
        let extent = (cell[0] * size[0] as f64).max(cell[1] * size[1] as f64);
        if self.orientation().transpose {
            cell.reverse();
        }

        let mut notes = vec![note];
        let mut metres_per_unit = match coordinates {
            Coordinates::Lengths { metres_per_unit } if !known_metres => Some(metres_per_unit),
            _ => Some(1.0),
        };
        let normalised = (stats.min, stats.max) == (0.0, 1.0) && extent > 1000.0;
        let stretched = relief * metres_per_unit.unwrap_or(1.0) > GREATEST_RELIEF;
        if !known_metres
            && (normalised || stretched || (self.is_in_pixels(size) && relief > extent))
        {
            metres_per_unit = None;
            notes.push("heights are not on the scale of the cells, so the relief is fitted".into());
        } else if metres_per_unit != Some(1.0) {
            notes.push("heights taken to be in the same unit".into());
        }
        Some(Ground { cell, metres_per_unit, notes })
    }

    /// Whether this is what tools write for a map with no position: unit cells at the origin.
    pub fn is_in_pixels(&self, size: [usize; 2]) -> bool {
        self.coordinates == Coordinates::Unstated
            && self.steps() == [1.0, 1.0]
            && self.touches_origin(size)
    }

    fn looks_like_degrees(&self, size: [usize; 2], relief: f64) -> bool {
        let ([east, north], [x, y]) = (self.centre(size), self.steps());
        let [width, depth] = [x * size[0] as f64, y * size[1] as f64];
        let fits_globe = (-180.0 - x..).contains(&(east - width / 2.0))
            && east + width / 2.0 <= 360.0 + x
            && north.abs() + depth / 2.0 <= 90.0 + y;
        let (step, extent) = (x.max(y), width.max(depth));
        let could_be_a_model = self.touches_origin(size) && relief > 0.0 && relief < extent;
        let circles_globe = (width - 360.0).abs() <= 1.5 * x && !self.touches_origin(size);
        let too_steep_for_metres =
            step < 1.0 && relief > 5.0 * extent && !self.touches_origin(size);
        fits_globe
            && (circles_globe
                || too_steep_for_metres
                || step < FINEST_METRE_CELL && !could_be_a_model)
    }

    /// Whether a western corner is within half a cell of (0, 0), as in a local survey.
    fn touches_origin(&self, [_, height]: [usize; 2]) -> bool {
        let [x, y] = self.steps();
        [0.0, height as f64].into_iter().any(|row| {
            let [east, north] = self.position(0.0, row);
            east.abs() <= 0.51 * x && north.abs() <= 0.51 * y
        })
    }

    fn steps(&self) -> [f64; 2] {
        [self.column_step, self.row_step].map(|[x, y]| x.hypot(y))
    }

    fn centre(&self, [width, height]: [usize; 2]) -> [f64; 2] {
        self.position(width as f64 / 2.0, height as f64 / 2.0)
    }

    pub fn position(&self, column: f64, row: f64) -> [f64; 2] {
        [0, 1].map(|i| self.corner[i] + column * self.column_step[i] + row * self.row_step[i])
    }
}

/// Metres in a unit of east and of north at the given northing, and a note that says why.
fn metres_per_coordinate(coordinates: Coordinates, north: f64) -> ([f64; 2], String) {
    match coordinates {
        Coordinates::Unstated => ([1.0; 2], "cells taken to be in metres".into()),
        Coordinates::METRES => ([1.0; 2], "cells in metres".into()),
        Coordinates::Lengths { metres_per_unit } => {
            ([metres_per_unit; 2], format!("cells in units of {metres_per_unit:.4} m"))
        }
        Coordinates::Angles { degrees_per_unit, ellipsoid } => {
            let latitude = north * degrees_per_unit;
            let radii = ellipsoid.radii_at(latitude.to_radians());
            let metres = radii.map(|radius| radius * degrees_per_unit.to_radians());
            (metres, format!("cells in degrees at latitude {latitude:.2}"))
        }
        Coordinates::Mercator { scale, false_northing } => {
            let latitude =
                ((north - false_northing) * scale / Ellipsoid::WGS84.radius).sinh().atan();
            let note = format!("Mercator cells corrected at latitude {:.2}", latitude.to_degrees());
            ([scale * latitude.cos(); 2], note)
        }
    }
}
