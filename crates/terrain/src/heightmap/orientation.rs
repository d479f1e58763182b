use rayon::prelude::*;

use super::Fault;
use super::raster::zeroed_samples;

/// What turns stored rows into rows from north to south, each from west to east. The steps apply
/// in the order of the fields.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Orientation {
    pub transpose: bool,
    pub mirror_east_west: bool,
    pub mirror_north_south: bool,
}

impl Orientation {
    /// From the orientation tag of TIFF and Exif.
    pub fn from_tag(value: u16) -> Self {
        Self {
            transpose: matches!(value, 5..=8),
            mirror_east_west: matches!(value, 2 | 3 | 6 | 7),
            mirror_north_south: matches!(value, 3 | 4 | 7 | 8),
        }
    }

    pub fn apply(self, size: &mut [usize; 2], samples: &mut Vec<f32>) -> Result<(), Fault> {
        if self.transpose {
            let [width, height] = *size;
            *size = [height, width];
            let mut turned = zeroed_samples(*size)?;
            turned.par_chunks_mut(height).enumerate().for_each(|(column, row)| {
                let stored = samples[column..].iter().step_by(width);
                row.iter_mut().zip(stored).for_each(|(sample, stored)| *sample = *stored);
            });
            *samples = turned;
        }
        let [width, height] = *size;
        if self.mirror_east_west {
            samples.par_chunks_mut(width).for_each(<[f32]>::reverse);
        }
        if self.mirror_north_south {
            let (top, bottom) = samples.split_at_mut(height / 2 * width);
            let pairs = top.par_chunks_mut(width).zip(bottom.par_rchunks_mut(width));
            pairs.for_each(|(top, bottom)| top.swap_with_slice(bottom));
        }
        Ok(())
    }
}
