use std::fmt;

use super::sea;
use super::voids::{self, VoidRule};

/// The most samples that a map may have: 16,385 a side, or as many in another shape.
pub const MAX_SAMPLES: usize = 16_385 * 16_385;
/// The most samples in a row or a column. Far more would not keep their positions in an `f32`.
pub const MAX_SIDE: usize = 1_000_000;

/// Why a set of samples is not a heightmap.
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum GridError {
    /// There is no cell to draw.
    #[error("the map is {0} × {1} samples; at least 2 × 2 are needed to draw a surface")]
    TooSmall(usize, usize),
    /// The map is past [`MAX_SAMPLES`] or [`MAX_SIDE`].
    #[error(
        "the map is {0} × {1} samples; the limit is 16385 × 16385, or as many in all \
         with up to 1000000 a side"
    )]
    TooLarge(usize, usize),
    /// The samples do not fill the stated size.
    #[error("expected {expected} samples, found {found}")]
    WrongCount {
        /// Width times height.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// No sample has a height.
    #[error("every sample is a void (no data), so there is nothing to draw")]
    AllVoid,
}

/// What the sample values measure, which decides the default relief.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Units {
    /// Grey levels of an 8-bit file: 0 to 255 spans the relief.
    Byte,
    /// Numbers with no ground scale: the data's own range spans the relief.
    Arbitrary,
    /// Elevations over cells of a known size, shown in true proportion.
    Metres {
        /// Ground distance between columns and between rows, at the map's centre.
        cell: [f64; 2],
    },
}

/// Summary of the samples that are not voids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stats {
    /// The lowest height.
    pub min: f32,
    /// The highest height.
    pub max: f32,
    /// The mean height.
    pub mean: f64,
    /// How many samples have no height.
    pub voids: usize,
}

/// Heights in rows from north to south, each from west to east. A void is NaN.
#[derive(Clone)]
pub struct Heightmap {
    width: usize,
    height: usize,
    samples: Vec<f32>,
    units: Units,
    stats: Stats,
    metres_per_unit: Option<f64>,
    has_sea: bool,
}

impl fmt::Debug for Heightmap {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { width, height, units, stats, .. } = self;
        write!(formatter, "{width} × {height} samples, {units:?}, {stats:?}")
    }
}

impl Heightmap {
    /// Checks a size before anything is allocated for it, and returns the number of samples.
    pub fn check_size(width: usize, height: usize) -> Result<usize, GridError> {
        match width.checked_mul(height) {
            _ if width < 2 || height < 2 => Err(GridError::TooSmall(width, height)),
            Some(count) if count <= MAX_SAMPLES && width.max(height) <= MAX_SIDE => Ok(count),
            _ => Err(GridError::TooLarge(width, height)),
        }
    }

    /// Takes `width × height` samples. Those that are not finite become voids.
    pub fn new(
        width: usize,
        height: usize,
        mut samples: Vec<f32>,
        units: Units,
    ) -> Result<Self, GridError> {
        let (expected, found) = (Self::check_size(width, height)?, samples.len());
        if found != expected {
            return Err(GridError::WrongCount { expected, found });
        }
        let stats = voids::mark(&mut samples, VoidRule::NOT_FINITE)?;
        let map = Self::summarised([width, height], samples, units, stats, Some(1.0));
        let has_sea = map.true_scale().is_some() && sea::is_on(&map, 1.0);
        Ok(map.with_sea(has_sea))
    }

    /// For samples whose size is checked and whose voids are marked and counted.
    pub(super) fn summarised(
        [width, height]: [usize; 2],
        samples: Vec<f32>,
        units: Units,
        stats: Stats,
        metres_per_unit: Option<f64>,
    ) -> Self {
        Self { width, height, samples, units, stats, metres_per_unit, has_sea: false }
    }

    pub(super) fn with_sea(self, has_sea: bool) -> Self {
        Self { has_sea, ..self }
    }

    /// Whether the samples are real elevations, and those below 0 are under water.
    pub fn has_sea(&self) -> bool {
        self.has_sea
    }

    /// Samples in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every sample, row by row.
    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    /// One row. Panics if it is outside the map.
    #[inline]
    pub fn row(&self, row: usize) -> &[f32] {
        &self.samples[row * self.width..][..self.width]
    }

    /// One sample, NaN for a void. Panics if it is outside the map.
    #[inline]
    pub fn at(&self, column: usize, row: usize) -> f32 {
        self.row(row)[column]
    }

    /// What the values measure.
    pub fn units(&self) -> Units {
        self.units
    }

    /// Cell widths per sample unit that show the land in true proportion. `None` without a cell
    /// size, or where the heights are plainly on another scale than the cells.
    pub fn true_scale(&self) -> Option<f64> {
        match self.units {
            Units::Metres { cell: [x, _] } => Some(self.metres_per_unit? / x),
            Units::Byte | Units::Arbitrary => None,
        }
    }

    /// Range, mean and voids.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Top left, top right, bottom left and bottom right, with north up; `None` for a void.
    pub fn corners(&self) -> [Option<f32>; 4] {
        let (right, bottom) = (self.width - 1, self.height - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)]
            .map(|(column, row)| Some(self.at(column, row)).filter(|value| !value.is_nan()))
    }
}
