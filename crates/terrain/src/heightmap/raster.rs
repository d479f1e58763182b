//! What every reader returns, and the steps that make a heightmap of it.

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::crs::{Crs, Ellipsoid, Horizontal, Vertical};
use super::geotransform::GeoTransform;
use super::orientation::Orientation;
use super::voids::{self, VoidRule};
use super::{Assumption, Fault, Heightmap, Loaded, Setting, Stats, Units, ground, sea};

/// Room for a map, if its size is within the limits.
pub(super) fn zeroed_samples([width, height]: [usize; 2]) -> Result<Vec<f32>, Fault> {
    zeroed(Heightmap::check_size(width, height)?)
}

pub(super) fn zeroed<T: Zeroable>(count: usize) -> Result<Vec<T>, Fault> {
    bytemuck::try_zeroed_vec(count).map_err(|()| Fault::OutOfMemory)
}

/// A file's stored numbers, and what it says about them.
pub(super) struct Raster {
    pub size: [usize; 2],
    pub samples: Vec<f32>,
    /// Whether the samples are the grey levels of an 8-bit file.
    pub is_byte: bool,
    /// The stored number that marks a void.
    pub nodata: Option<f32>,
    /// A height is the stored number times `scale`, plus `offset`.
    pub scale: f64,
    pub offset: f64,
    pub crs: Crs,
    pub transform: Option<GeoTransform>,
    /// Which way is up, for a file with no transform.
    pub orientation: Orientation,
    pub notes: Vec<String>,
    pub assumptions: Vec<Assumption>,
}

impl Raster {
    pub fn new(size: [usize; 2], samples: Vec<f32>, description: String) -> Self {
        Self {
            size,
            samples,
            is_byte: false,
            nodata: None,
            scale: 1.0,
            offset: 0.0,
            crs: Crs::default(),
            transform: None,
            orientation: Orientation::default(),
            notes: vec![description],
            assumptions: Vec::new(),
        }
    }

    /// Adds to the account of how the file was read.
    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    pub fn assume(&mut self, text: impl Into<String>, setting: Option<Setting>) {
        self.assumptions.push(Assumption { text: text.into(), setting });
    }

    /// For a file that uses fewer levels than its samples were decoded to.
    pub fn has_levels_up_to(&mut self, maximum: u32) {
        self.is_byte = false;
        self.note(format!("stored values up to {maximum}"));
    }

    /// `given_cell` overrides the file's cell size.
    pub fn finish(mut self, given_cell: Option<[f64; 2]>) -> Result<Loaded, Fault> {
        let stored = self.mark_voids()?;
        let stats = self.rescale()?.unwrap_or(stored);
        let axes = match self.crs.horizontal {
            Some(Horizontal::Projected(projected)) => projected.axes,
            _ => Default::default(),
        };
        let orientation = self.transform.map_or(self.orientation, |it| it.orientation(axes));
        let turned = |[a, b]: [f64; 2]| if orientation.transpose { [b, a] } else { [a, b] };
        if given_cell.is_some() {
            self.note("cell size as given");
            self.transform = None;
        }
        let cell = given_cell.map(turned).or_else(|| ground::cell_size(&mut self));
        let metres_per_unit = match cell {
            Some(cell) => ground::height_unit(&mut self, cell, stats),
            None => self.crs.vertical.map(|_| 1.0),
        };
        let units = match cell {
            Some(cell) => Units::Metres { cell: turned(cell) },
            None if self.is_byte => Units::Byte,
            None => Units::Arbitrary,
        };
        if orientation != Orientation::default() {
            orientation.apply(&mut self.size, &mut self.samples)?;
            self.note("turned north up");
        }
        let samples = std::mem::take(&mut self.samples);
        let map = Heightmap::summarised(self.size, samples, units, stats, metres_per_unit);
        let has_sea = metres_per_unit.is_some_and(|unit| self.has_sea(&map, unit));
        Ok(Loaded {
            map: map.with_sea(has_sea),
            reading: self.notes.join(", "),
            assumptions: self.assumptions,
        })
    }

    fn has_sea(&mut self, map: &Heightmap, metres_per_unit: f64) -> bool {
        if map.stats().min >= 0.0 || self.crs.ellipsoid() != Ellipsoid::EARTH {
            return false;
        }
        if self.crs.vertical.is_some_and(|vertical| vertical.is_depth) {
            return true;
        }
        let has_sea = sea::is_on(map, metres_per_unit);
        self.assume(
            format!("what lies below 0 is {}", if has_sea { "sea" } else { "dry land" }),
            None,
        );
        has_sea
    }

    fn mark_voids(&mut self) -> Result<Stats, Fault> {
        let (stats, undeclared) = voids::mark_in_file(&mut self.samples, self.nodata)?;
        if let Some(nodata) = self.nodata {
            self.note(format!("nodata {}", format!("{nodata:?}").trim_end_matches(".0")));
        }
        for marker in undeclared {
            self.assume(format!("{marker} marks a void"), None);
        }
        Ok(stats)
    }

    /// Applies scale, offset, unit and direction, and returns the new statistics if they change.
    fn rescale(&mut self) -> Result<Option<Stats>, Fault> {
        let Vertical { metres_per_unit, is_depth } = self.crs.vertical.unwrap_or(Vertical::METRES);
        let (scale, offset) = (self.scale, self.offset);
        let unit = if is_depth { -metres_per_unit } else { metres_per_unit };
        if self.crs.vertical.is_some() {
            let stored = format!(
                "{} in {}",
                if is_depth { "depths" } else { "heights" },
                ground::unit_name(metres_per_unit)
            );
            self.note(stored + if unit == 1.0 { "" } else { " converted to heights in metres" });
        }
        if (scale, offset, unit) == (1.0, 0.0, 1.0) {
            return Ok(None);
        }
        if (scale, offset) != (1.0, 0.0) {
            self.note(format!("scale {scale}, offset {offset}"));
        }
        self.is_byte = false;
        self.samples.par_chunks_mut(self.size[0]).flatten_iter().for_each(|sample| {
            // Adding zero keeps a depth of 0 from becoming a height of −0.
            *sample = ((f64::from(*sample) * scale + offset) * unit) as f32 + 0.0;
        });
        Ok(Some(voids::mark(&mut self.samples, VoidRule::NOT_FINITE)?))
    }
}
