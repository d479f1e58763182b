//! Heights for voids, so that coarse triangles can span them.

use rayon::prelude::*;

/// Replaces each NaN with a smooth blend of the nearest heights. At least one is not NaN.
pub(super) fn fill_voids(samples: &mut [f32], width: usize) {
    if !samples.par_iter().any(|sample| sample.is_nan()) {
        return;
    }
    let height = samples.len() / width;
    let [coarse_width, coarse_height] = [width, height].map(|count| count.div_ceil(2));
    let mut coarse = vec![0.0; coarse_width * coarse_height];
    coarse.par_iter_mut().enumerate().for_each(|(index, sample)| {
        let near = |at: usize, count: usize| (2 * at).saturating_sub(1)..(2 * at + 2).min(count);
        let columns = near(index % coarse_width, width);
        let rows = near(index / coarse_width, height);
        *sample = mean(rows.flat_map(|row| &samples[row * width..][columns.clone()]).copied());
    });
    fill_voids(&mut coarse, coarse_width);
    samples.par_chunks_mut(width).enumerate().for_each(|(row, line)| {
        let around = |at: usize, count: usize| [at / 2, at.div_ceil(2).min(count - 1)];
        let lines = around(row, coarse_height).map(|row| &coarse[row * coarse_width..]);
        for (column, sample) in line.iter_mut().enumerate().filter(|(_, sample)| sample.is_nan()) {
            let columns = around(column, coarse_width);
            *sample = mean(lines.into_iter().flat_map(|line| columns.map(|column| line[column])));
        }
    });
}

/// Of the values that are not NaN; NaN if there are none.
fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values
        .filter(|value| !value.is_nan())
        .fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    (sum / count) as f32
}
