//! Tells signed integers that were read as unsigned.

use rayon::prelude::*;

use crate::heightmap::pixels::BAND;

/// Whether the samples gather at both ends of their range with nothing between, as land does
/// whose depths have wrapped round. Two flat levels, or peaks clipped at the top, do not count.
pub fn has_wrapped(samples: &[f32], bits: usize) -> bool {
    let range = (bits as f32).exp2();
    let is_void = |sample: f32| [range / 2.0, range / 2.0 + 1.0, range - 9999.0].contains(&sample);
    let is_low = |sample: f32| sample < range / 4.0;
    let is_high = |sample: f32| sample > range * 0.75;
    let any = |test: &(dyn Fn(&[f32]) -> bool + Sync)| samples.par_chunks(BAND).any(test);
    let varies = |is_in: &dyn Fn(f32) -> bool| {
        let mut part = samples.iter().filter(|&&sample| is_in(sample));
        part.next().is_some_and(|first| part.any(|sample| sample != first))
    };
    !any(&|band| band.iter().any(|&it| !is_low(it) && !is_high(it) && !is_void(it)))
        && any(&|band| !band.iter().fold(true, |all, &it| all & is_low(it)))
        && varies(&is_low)
        && (samples.iter().any(|&sample| is_void(sample)) || varies(&is_high))
}
