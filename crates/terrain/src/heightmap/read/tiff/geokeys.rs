//! The GeoTIFF tags: where the grid lies, and what its coordinates and heights measure.

use tiff::tags::Tag;

use super::directory::Directory;
use crate::heightmap::Fault;
use crate::heightmap::ground::{Coordinates, Ellipsoid, FOOT, Placement, US_SURVEY_FOOT};

const MODEL_TYPE: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
const CITATION: u16 = 1026;
const GEOGRAPHIC_SYSTEM: u16 = 2048;
const ANGULAR_UNIT: u16 = 2054;
const SEMI_MAJOR_AXIS: u16 = 2057;
const PROJECTED_SYSTEM: u16 = 3072;
const PROJECTED_CITATION: u16 = 3073;
const PROJECTION_METHOD: u16 = 3075;
const LINEAR_UNIT: u16 = 3076;
const LINEAR_UNIT_SIZE: u16 = 3077;
const STANDARD_PARALLEL: u16 = 3078;
const FALSE_NORTHING: u16 = 3083;
const SCALE_AT_ORIGIN: u16 = 3092;
const VERTICAL_SYSTEM: u16 = 4096;
const VERTICAL_UNIT: u16 = 4099;

const PROJECTED: u16 = 1;
const GEOGRAPHIC: u16 = 2;
const PIXEL_IS_POINT: u16 = 2;
const MERCATOR_METHOD: u16 = 7;
const USER_DEFINED: u16 = 32767;
/// Web Mercator under its present and former codes, and World Mercator.
const MERCATOR_SYSTEMS: [u16; 3] = [3857, 3785, 3395];

pub struct Georeference {
    pub placement: Option<Placement>,
    /// In metres.
    pub height_unit: Option<f64>,
    pub height_scale_and_offset: Option<[f64; 2]>,
}

pub fn read(image: &mut Directory) -> Result<Georeference, Fault> {
    let keys = Keys {
        entries: image.tags.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag)?.unwrap_or_default(),
        doubles: image.doubles(Tag::GeoDoubleParamsTag)?,
        text: image.text(Tag::GeoAsciiParamsTag)?,
    };
    let scale = image.doubles(Tag::ModelPixelScaleTag)?;
    let tie = image.doubles(Tag::ModelTiepointTag)?;
    let matrix = image.doubles(Tag::ModelTransformationTag)?;

    let coordinates = keys.coordinates();
    // One point of the raster is tied to one of the world; the placement is then moved to fit.
    let tied = match (&scale[..], &tie[..], &matrix[..]) {
        (&[x, y, ..], &[column, row, _, east, north, ..], _) if x != 0.0 && y != 0.0 => {
            Some((Placement::north_up([east, north], [x, y], coordinates), [column, row]))
        }
        (_, _, &[a, b, _, east, c, d, _, north, ..]) => {
            let (corner, column_step, row_step) = ([east, north], [a, c], [b, d]);
            Some((Placement { corner, column_step, row_step, coordinates }, [0.0; 2]))
        }
        (&[x, y, ..], _, _) => Some((Placement::north_up([0.0; 2], [x, y], coordinates), [0.0; 2])),
        _ => None,
    };
    let to_corner = if keys.short(RASTER_TYPE) == Some(PIXEL_IS_POINT) { 0.5 } else { 0.0 };
    let placement = tied.map(|(placement, [column, row])| Placement {
        corner: placement.position(-column - to_corner, -row - to_corner),
        ..placement
    });

    // Writers leave any number in the third scale unless they name a vertical system.
    let height_scale_and_offset = match (&scale[..], &tie[..], keys.short(VERTICAL_SYSTEM)) {
        (&[_, _, z], &[_, _, stored, _, _, height], Some(_)) if z.is_normal() => {
            Some([z, height - stored * z])
        }
        _ => None,
    };
    Ok(Georeference {
        placement: placement.filter(|placement| !is_identity(placement)),
        height_unit: keys.height_unit(),
        height_scale_and_offset,
    })
}

/// Libraries write the identity for a picture with no position. It would also read as south up.
fn is_identity(placement: &Placement) -> bool {
    let Placement { corner, column_step, row_step, coordinates } = *placement;
    (corner, column_step, row_step, coordinates)
        == ([0.0, 0.0], [1.0, 0.0], [0.0, 1.0], Coordinates::Unstated)
}

struct Keys {
    /// After a header of four, each key is its id, the tag that holds its value or 0, a count,
    /// and the value or its index in that tag.
    entries: Vec<u16>,
    doubles: Vec<f64>,
    text: String,
}

impl Keys {
    fn entry(&self, key: u16, holder: u16) -> Option<[u16; 4]> {
        self.entries.as_chunks().0.iter().skip(1).copied().find(|it| it[..2] == [key, holder])
    }

    fn short(&self, key: u16) -> Option<u16> {
        Some(self.entry(key, 0)?[3]).filter(|&value| value != 0)
    }

    fn double(&self, key: u16) -> Option<f64> {
        let [.., index] = self.entry(key, Tag::GeoDoubleParamsTag.to_u16())?;
        self.doubles.get(usize::from(index)).copied().filter(|&value| value != 0.0)
    }

    fn text(&self, key: u16) -> Option<&str> {
        let [.., count, start] = self.entry(key, Tag::GeoAsciiParamsTag.to_u16())?.map(usize::from);
        self.text.get(start..self.text.len().min(start + count))
    }

    fn coordinates(&self) -> Coordinates {
        let (model, system) = (self.short(MODEL_TYPE), self.short(PROJECTED_SYSTEM));
        let citations = [CITATION, PROJECTED_CITATION].map(|key| self.text(key).unwrap_or(""));
        // A compound system is cited as "horizontal + vertical".
        let citation = citations.map(|it| it.split(" + ").next().unwrap_or(it)).join(" ");
        let cited = Coordinates::of_projection(&citation);
        let unit = self.short(LINEAR_UNIT).and_then(length_unit).or(self.double(LINEAR_UNIT_SIZE));
        let is_projected = model == Some(PROJECTED) || system.is_some() || unit.is_some();

        if model == Some(GEOGRAPHIC) || (!is_projected && self.short(GEOGRAPHIC_SYSTEM).is_some()) {
            self.angles()
        } else if cited == Coordinates::WEB_MERCATOR
            || system.is_some_and(|code| MERCATOR_SYSTEMS.contains(&code))
        {
            Coordinates::WEB_MERCATOR
        } else if self.short(PROJECTION_METHOD) == Some(MERCATOR_METHOD)
            && self.ellipsoid() == Ellipsoid::WGS84
            && unit.is_none_or(|it| it == 1.0)
        {
            let true_at = self.double(STANDARD_PARALLEL).unwrap_or(0.0).to_radians();
            let shrink = true_at.cos() * self.double(SCALE_AT_ORIGIN).unwrap_or(1.0);
            let false_northing = self.double(FALSE_NORTHING).unwrap_or(0.0);
            Coordinates::Mercator { scale: 1.0 / shrink, false_northing }
        } else if system.is_none() && model != Some(PROJECTED) && unit.is_none_or(|it| it == 1.0) {
            Coordinates::Unstated
        } else {
            unit.map_or(cited, |metres_per_unit| Coordinates::Lengths { metres_per_unit })
        }
    }

    fn angles(&self) -> Coordinates {
        let degrees_per_unit = match self.short(ANGULAR_UNIT) {
            Some(9101) => 1.0_f64.to_degrees(),
            Some(9103) => 1.0 / 60.0,
            Some(9104) => 1.0 / 3600.0,
            Some(9105 | 9106) => 0.9,
            _ => 1.0,
        };
        Coordinates::Angles { degrees_per_unit, ellipsoid: self.ellipsoid() }
    }

    /// The Earth's ellipsoids differ too little to matter; the Moon and Mars are near spheres.
    fn ellipsoid(&self) -> Ellipsoid {
        match self.double(SEMI_MAJOR_AXIS) {
            Some(radius) if (radius / Ellipsoid::WGS84.radius - 1.0).abs() > 0.01 => {
                Ellipsoid { radius, flattening: 0.0 }
            }
            _ => Ellipsoid::WGS84,
        }
    }

    fn height_unit(&self) -> Option<f64> {
        self.short(VERTICAL_UNIT).and_then(length_unit).or(match self.short(VERTICAL_SYSTEM) {
            None | Some(USER_DEFINED) => None,
            // NGVD29 and NAVD88 in US survey feet, and NAVD88 in feet.
            Some(5702 | 6360) => Some(US_SURVEY_FOOT),
            Some(8228) => Some(FOOT),
            Some(_) => Some(1.0),
        })
    }
}

/// An EPSG unit in metres.
fn length_unit(code: u16) -> Option<f64> {
    match code {
        9001 => Some(1.0),
        9002 | 9004..=9006 => Some(FOOT),
        9003 => Some(US_SURVEY_FOOT),
        9036 => Some(1000.0),
        _ => None,
    }
}
