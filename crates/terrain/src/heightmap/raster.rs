//! What every reader returns, and the steps that make a heightmap of it.

use bytemuck::Zeroable;
use rayon::prelude::*;

use super::ground::Placement;
use super::orientation::Orientation;
use super::voids::{self, VoidRule};
use super::{Fault, Heightmap, Loaded, Stats, Units};
use crate::text::printable;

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
    /// The unit of that height in metres, if the file states it.
    pub height_unit: Option<f64>,
    pub placement: Option<Placement>,
    /// Which way is up, for a file with no placement.
    pub orientation: Orientation,
    notes: Vec<String>,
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
            height_unit: None,
            placement: None,
            orientation: Orientation::default(),
            notes: vec![description],
        }
    }

    /// Adds to the account of how the file was read.
    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// For a file that uses fewer levels than its samples were decoded to.
    pub fn has_levels_up_to(&mut self, maximum: u32) {
        self.is_byte = false;
        self.note(format!("stored values up to {maximum}"));
    }

    pub fn finish(mut self) -> Result<Loaded, Fault> {
        let stored = self.mark_voids()?;
        let stats = self.rescale()?.unwrap_or(stored);
        let known_metres = self.height_unit.is_some();
        let ground = self.placement.and_then(|it| it.ground(self.size, stats, known_metres));
        let (units, metres_per_unit) = match ground {
            Some(ground) => {
                self.notes.extend(ground.notes);
                (Units::Metres { cell: ground.cell }, ground.metres_per_unit)
            }
            None if self.is_byte => (Units::Byte, None),
            None => (Units::Arbitrary, None),
        };
        let orientation = self.placement.map_or(self.orientation, |it| it.orientation());
        if orientation != Orientation::default() {
            orientation.apply(&mut self.size, &mut self.samples)?;
            self.note("turned north up");
        }
        Ok(Loaded {
            map: Heightmap::summarised(self.size, self.samples, units, stats, metres_per_unit),
            reading: printable(self.notes.join(", ")),
        })
    }

    fn mark_voids(&mut self) -> Result<Stats, Fault> {
        let (stats, undeclared) = voids::mark_in_file(&mut self.samples, self.nodata)?;
        if let Some(nodata) = self.nodata {
            self.note(format!("nodata {}", format!("{nodata:?}").trim_end_matches(".0")));
        }
        for marker in undeclared {
            self.note(format!("{marker} taken as a void"));
        }
        Ok(stats)
    }

    /// Applies scale, offset and unit, and returns the new statistics if anything changed.
    fn rescale(&mut self) -> Result<Option<Stats>, Fault> {
        let (scale, offset, unit) = (self.scale, self.offset, self.height_unit.unwrap_or(1.0));
        if (scale, offset, unit) == (1.0, 0.0, 1.0) {
            return Ok(None);
        }
        if (scale, offset) != (1.0, 0.0) {
            self.note(format!("scale {scale}, offset {offset}"));
        }
        if unit != 1.0 {
            self.note(format!("heights converted to metres from units of {unit:.4} m"));
        }
        self.is_byte = false;
        self.samples.par_chunks_mut(self.size[0]).flatten_iter().for_each(|sample| {
            *sample = ((f64::from(*sample) * scale + offset) * unit) as f32;
        });
        Ok(Some(voids::mark(&mut self.samples, VoidRule::NOT_FINITE)?))
    }
}
