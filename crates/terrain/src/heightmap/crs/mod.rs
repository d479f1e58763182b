//! What a file's coordinates and heights measure: as much of its coordinate reference system
//! (CRS) as the shape of the land depends on.

pub(super) mod epsg;
#[rustfmt::skip]
mod epsg_table;
pub(super) mod prj;
mod projection;
pub(super) mod wkt;

pub(super) use projection::{Ellipsoid, Method, Projection};

pub(super) const FOOT: f64 = 0.3048;
pub(super) const US_SURVEY_FOOT: f64 = 1200.0 / 3937.0;

/// A part is `None` if the file does not state it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Crs {
    pub horizontal: Option<Horizontal>,
    pub vertical: Option<Vertical>,
    /// In metres.
    pub semi_major_axis: Option<f64>,
}

impl Crs {
    /// Each part that this lacks is taken from `other`.
    pub fn or(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal.or(other.horizontal),
            vertical: self.vertical.or(other.vertical),
            semi_major_axis: self.semi_major_axis.or(other.semi_major_axis),
        }
    }

    /// The Earth's ellipsoids differ too little to matter; the Moon and Mars are near spheres.
    pub fn ellipsoid(&self) -> Ellipsoid {
        match self.semi_major_axis {
            Some(radius)
                if radius > 0.0 && (radius / Ellipsoid::EARTH.radius - 1.0).abs() > 0.01 =>
            {
                Ellipsoid { radius, flattening: 0.0 }
            }
            _ => Ellipsoid::EARTH,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Horizontal {
    Geographic { degrees_per_unit: f64 },
    Projected(Projected),
}

impl Horizontal {
    pub const DEGREES: Self = Self::Geographic { degrees_per_unit: 1.0 };
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Projected {
    pub metres_per_unit: Option<f64>,
    pub axes: Axes,
    /// `None` for the projections that keep lengths close to true wherever they are used.
    pub projection: Option<Projection>,
}

/// Which way x and y grow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Axes {
    #[default]
    EastNorth,
    WestSouth,
    SouthWest,
    NorthWest,
}

impl Axes {
    pub fn east_and_north(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::EastNorth => [x, y],
            Self::WestSouth => [-x, -y],
            Self::SouthWest => [-y, -x],
            Self::NorthWest => [-y, x],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Vertical {
    pub metres_per_unit: f64,
    /// Whether the numbers grow downward.
    pub is_depth: bool,
}

impl Vertical {
    pub const METRES: Self = Self::up(1.0);

    pub const fn up(metres_per_unit: f64) -> Self {
        Self { metres_per_unit, is_depth: false }
    }

    /// A unit that is stated apart from the system overrides the system's own.
    pub fn with_unit(system: Option<Self>, metres_per_unit: Option<f64>) -> Option<Self> {
        let is_depth = system.is_some_and(|system| system.is_depth);
        metres_per_unit.map(|metres_per_unit| Self { metres_per_unit, is_depth }).or(system)
    }
}

/// The metres in a unit, for the few fields that hold only its name.
pub(super) fn length_named(name: &str) -> Option<f64> {
    let name = name.to_lowercase().replace("meter", "metre");
    let words: Vec<_> = name.split(|c: char| !c.is_alphabetic()).collect();
    let is_survey = words.iter().any(|word| ["us", "ftus", "survey"].contains(word));
    words.iter().find_map(|&word| match word {
        "m" | "metre" | "metres" => Some(1.0),
        "km" | "kilometre" | "kilometres" => Some(1000.0),
        "dm" | "decimetre" | "decimetres" => Some(0.1),
        "cm" | "centimetre" | "centimetres" => Some(0.01),
        "mm" | "millimetre" | "millimetres" => Some(0.001),
        "ft" | "ftus" | "foot" | "feet" => Some(if is_survey { US_SURVEY_FOOT } else { FOOT }),
        "yd" | "yard" | "yards" => Some(3.0 * FOOT),
        "fath" | "fathom" | "fathoms" => Some(6.0 * FOOT),
        _ => None,
    })
}
