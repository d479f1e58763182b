//! Which samples have no height, and the statistics of the rest.

use rayon::prelude::*;

use super::{GridError, Stats};

/// Floating-point files mark voids with the lowest or highest float, often rounded in print.
const BEYOND_ANY_HEIGHT: f32 = 1e30;
const SRTM_VOID: f32 = -32768.0;
/// Markers that files use without declaring them. Some are possible depths too.
const CUSTOMARY_MARKERS: [f32; 5] = [-9999.0, -32767.0, -99999.0, -999_999.0, i32::MIN as f32];

const BLOCK: usize = 1 << 15;
const LANES: usize = 8;

/// A sample is a void if it is NaN, equals `marker`, or is as large as `limit`.
#[derive(Clone, Copy)]
pub(super) struct VoidRule {
    marker: f32,
    limit: f32,
}

impl VoidRule {
    pub const NOT_FINITE: Self = Self { marker: f32::NAN, limit: f32::INFINITY };

    fn marked_by(marker: f32) -> Self {
        Self { marker, limit: BEYOND_ANY_HEIGHT }
    }

    #[inline]
    fn keeps(self, sample: f32) -> bool {
        (sample.abs() < self.limit) & (sample != self.marker)
    }
}

/// Marks a file's declared and undeclared voids. Also returns the undeclared markers it found.
pub(super) fn mark_in_file(
    samples: &mut [f32],
    nodata: Option<f32>,
) -> Result<(Stats, Vec<f32>), GridError> {
    let mut stats = mark(samples, VoidRule::marked_by(nodata.unwrap_or(f32::NAN)))?;
    let mut undeclared = Vec::new();
    while stats.min == SRTM_VOID || (nodata.is_none() && is_lone_marker(samples, stats.min)) {
        undeclared.push(stats.min);
        stats = mark(samples, VoidRule::marked_by(stats.min))?;
    }
    Ok((stats, undeclared))
}

/// A marker lies far below all the land. A real trench has slopes, and so other samples in its
/// lower half.
fn is_lone_marker(samples: &[f32], lowest: f32) -> bool {
    let is_slope = |&sample: &f32| sample > lowest && sample < lowest / 2.0;
    CUSTOMARY_MARKERS.contains(&lowest)
        && !samples.par_chunks(BLOCK).any(|block| block.iter().any(is_slope))
}

/// Turns every void into NaN and summarises the other samples.
pub(super) fn mark(samples: &mut [f32], rule: VoidRule) -> Result<Stats, GridError> {
    // Summed in order, so that the mean does not depend on how threads shared the work.
    let blocks: Vec<_> = samples.par_chunks_mut(BLOCK).map(|it| mark_block(it, rule)).collect();
    let Summary { min, max, sum, kept } = blocks.into_iter().fold(Summary::EMPTY, Summary::join);
    if kept == 0 {
        return Err(GridError::AllVoid);
    }
    Ok(Stats { min, max, mean: sum / kept as f64, voids: samples.len() - kept })
}

#[derive(Clone, Copy)]
struct Summary {
    min: f32,
    max: f32,
    sum: f64,
    kept: usize,
}

impl Summary {
    const EMPTY: Self = Self { min: f32::INFINITY, max: f32::NEG_INFINITY, sum: 0.0, kept: 0 };

    fn join(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
            sum: self.sum + other.sum,
            kept: self.kept + other.kept,
        }
    }
}

fn mark_block(block: &mut [f32], rule: VoidRule) -> Summary {
    let kept = block.iter().map(|&sample| u32::from(rule.keeps(sample))).sum::<u32>() as usize;
    if kept < block.len() {
        for sample in block.iter_mut() {
            *sample = if rule.keeps(*sample) { *sample } else { f32::NAN };
        }
    }
    // Separate lanes and no branches let the compiler use vector instructions.
    let (mut min, mut max) = ([Summary::EMPTY.min; LANES], [Summary::EMPTY.max; LANES]);
    let mut sum = [0.0; LANES];
    let (groups, rest) = block.as_chunks::<LANES>();
    let mut last = [f32::NAN; LANES];
    last[..rest.len()].copy_from_slice(rest);
    for groups in [groups, &[last]] {
        for group in groups {
            for (lane, &sample) in group.iter().enumerate() {
                min[lane] = if sample < min[lane] { sample } else { min[lane] };
                max[lane] = if sample > max[lane] { sample } else { max[lane] };
            }
        }
        for group in groups {
            for (sum, &sample) in sum.iter_mut().zip(group) {
                *sum += f64::from(if sample.is_nan() { 0.0 } else { sample });
            }
        }
    }
    (0..LANES)
        .map(|lane| Summary { min: min[lane], max: max[lane], sum: sum[lane], kept: 0 })
        .fold(Summary { kept, ..Summary::EMPTY }, Summary::join)
}
