//! The GeoTIFF tags: where the grid lies, and what its coordinates and heights measure.

use tiff::tags::Tag;

use super::directory::Directory;
use crate::heightmap::Fault;
use crate::heightmap::crs::{
    Axes, Crs, Horizontal, Method, Projected, Projection, Vertical, epsg, wkt,
};
use crate::heightmap::geotransform::GeoTransform;

const MODEL_TYPE: u16 = 1024;
const RASTER_TYPE: u16 = 1025;
const CITATIONS: [u16; 3] = [1026, 2049, 3073];
const GEOGRAPHIC_SYSTEM: u16 = 2048;
const ANGULAR_UNIT: u16 = 2054;
const ANGULAR_UNIT_SIZE: u16 = 2055;
const SEMI_MAJOR_AXIS: u16 = 2057;
const PROJECTED_SYSTEM: u16 = 3072;
const PROJECTION_METHOD: u16 = 3075;
const LINEAR_UNIT: u16 = 3076;
const LINEAR_UNIT_SIZE: u16 = 3077;
/// The standard parallel, and the two latitudes of origin that writers put in its stead.
const STANDARD_PARALLELS: [u16; 3] = [3078, 3081, 3089];
const FALSE_ORIGIN: [u16; 2] = [3082, 3083];
const SCALE_AT_ORIGIN: u16 = 3092;
const VERTICAL_SYSTEM: u16 = 4096;
const VERTICAL_UNIT: u16 = 4099;

const PROJECTED: u32 = 1;
const GEOGRAPHIC: u32 = 2;
const PIXEL_IS_POINT: u32 = 2;
const USER_DEFINED: u32 = 32767;
const METHODS: [(u32, Method); 4] = [
    (7, Method::Mercator),
    (15, Method::PolarStereographic),
    (17, Method::EquidistantCylindrical),
    (28, Method::CylindricalEqualArea),
];
const SOUTH_ORIENTED_METHOD: u32 = 27;

pub struct Georeference {
    pub transform: Option<GeoTransform>,
    pub crs: Crs,
    pub unknown_codes: Vec<u32>,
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

    let crs = keys.crs();
    // One point of the raster is tied to one of the world; the transform is then moved to fit.
    let tied = match (&scale[..], &tie[..], &matrix[..]) {
        (&[x, y, ..], &[column, row, _, east, north, ..], _) if x != 0.0 && y != 0.0 => {
            Some((GeoTransform::north_up([east, north], [x, y]), [column, row]))
        }
        (_, _, &[a, b, _, east, c, d, _, north, ..]) => {
            let (corner, column_step, row_step) = ([east, north], [a, c], [b, d]);
            Some((GeoTransform { corner, column_step, row_step }, [0.0; 2]))
        }
        (&[x, y, ..], _, _) => Some((GeoTransform::north_up([0.0; 2], [x, y]), [0.0; 2])),
        _ => None,
    };
    let to_corner = if keys.short(RASTER_TYPE) == Some(PIXEL_IS_POINT) { 0.5 } else { 0.0 };
    let transform = tied.map(|(transform, [column, row])| GeoTransform {
        corner: transform.position(-column - to_corner, -row - to_corner),
        ..transform
    });

    // Writers leave any number in the third scale unless they name a vertical system.
    let height_scale_and_offset = match (&scale[..], &tie[..], keys.short(VERTICAL_SYSTEM)) {
        (&[_, _, z], &[_, _, stored, _, _, height], Some(_)) if z.is_normal() => {
            Some([z, height - stored * z])
        }
        _ => None,
    };
    let systems = [GEOGRAPHIC_SYSTEM, PROJECTED_SYSTEM, VERTICAL_SYSTEM].map(|key| keys.short(key));
    let is_unknown = |&code: &u32| code != USER_DEFINED && epsg::system(code) == Crs::default();
    Ok(Georeference {
        // Libraries write the identity for a picture with no position. It would read as south up.
        transform: transform.filter(|&it| it != GeoTransform::IDENTITY || crs.horizontal.is_some()),
        crs,
        unknown_codes: systems.into_iter().flatten().filter(is_unknown).collect(),
        height_scale_and_offset,
    })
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

    fn short(&self, key: u16) -> Option<u32> {
        Some(self.entry(key, 0)?[3].into()).filter(|&value| value != 0)
    }

    fn double(&self, key: u16) -> Option<f64> {
        let [.., index] = self.entry(key, Tag::GeoDoubleParamsTag.to_u16())?;
        self.doubles.get(usize::from(index)).copied().filter(|&value| value != 0.0)
    }

    fn text(&self, key: u16) -> Option<&str> {
        let [.., count, start] = self.entry(key, Tag::GeoAsciiParamsTag.to_u16())?.map(usize::from);
        self.text.get(start..self.text.len().min(start + count))
    }

    /// A key that states a unit overrides the system's code, and both override a citation.
    fn crs(&self) -> Crs {
        let system = |key| self.short(key).map(epsg::system).unwrap_or_default();
        let (geographic, projected) = (system(GEOGRAPHIC_SYSTEM), system(PROJECTED_SYSTEM));
        // ArcGIS and GDAL cite in full a system that the keys cannot describe.
        let citations =
            CITATIONS.iter().filter_map(|&key| self.text(key)?.split_once("ESRI PE String ="));
        let cited = citations.map(|(_, text)| wkt::parse(text)).fold(Crs::default(), Crs::or);

        let model = self.short(MODEL_TYPE);
        let unit =
            self.short(LINEAR_UNIT).and_then(epsg::metres_in).or(self.double(LINEAR_UNIT_SIZE));
        let is_projected = model == Some(PROJECTED)
            || self.short(PROJECTED_SYSTEM).or(self.short(PROJECTION_METHOD)).is_some();
        let has_only_angles =
            !is_projected && unit.is_none() && self.short(GEOGRAPHIC_SYSTEM).is_some();
        let horizontal = if model == Some(GEOGRAPHIC) || has_only_angles {
            let stated = self.short(ANGULAR_UNIT).and_then(epsg::degrees_in);
            let stated = stated.or(self.double(ANGULAR_UNIT_SIZE).map(f64::to_degrees));
            let stated = stated.map(|degrees_per_unit| Horizontal::Geographic { degrees_per_unit });
            stated.or(geographic.horizontal).or(Some(Horizontal::DEGREES))
        } else {
            match projected.horizontal.or(cited.horizontal) {
                Some(Horizontal::Projected(system)) => Some(Horizontal::Projected(Projected {
                    metres_per_unit: unit.or(system.metres_per_unit),
                    ..system
                })),
                // Writers state metres for a map with no system at all.
                None if is_projected || unit.is_some_and(|metres| metres != 1.0) => {
                    Some(Horizontal::Projected(self.user_defined(unit)))
                }
                other => other,
            }
        };
        let vertical = system(VERTICAL_SYSTEM).or(projected).or(cited).or(geographic).vertical;
        Crs {
            horizontal,
            vertical: Vertical::with_unit(
                vertical,
                self.short(VERTICAL_UNIT).and_then(epsg::metres_in),
            ),
            semi_major_axis: self.double(SEMI_MAJOR_AXIS).or(cited.semi_major_axis),
        }
    }

    fn user_defined(&self, metres_per_unit: Option<f64>) -> Projected {
        let code = self.short(PROJECTION_METHOD);
        let method = METHODS.iter().find(|&&(known, _)| code == Some(known));
        let projection = method.map(|&(_, method)| Projection {
            method,
            standard_parallel: STANDARD_PARALLELS.iter().find_map(|&key| self.double(key)),
            scale_factor: self.double(SCALE_AT_ORIGIN).unwrap_or(1.0),
            false_origin: FALSE_ORIGIN
                .map(|key| self.double(key).unwrap_or(0.0) * metres_per_unit.unwrap_or(1.0)),
        });
        let axes =
            if code == Some(SOUTH_ORIENTED_METHOD) { Axes::WestSouth } else { Axes::EastNorth };
        Projected { metres_per_unit, axes, projection }
    }
}
