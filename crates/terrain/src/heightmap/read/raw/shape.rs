//! A map of 4:1 or 1:4 is as long as a square one. These are the signs that one was read so.

const ROWS_COMPARED: usize = 64;
/// How many times larger one difference must be than another to mean something.
const PLAINLY: f64 = 3.0;

pub fn is_misshapen(samples: &[f32], [width, height]: [usize; 2]) -> bool {
    if width < 4 || height < 3 {
        return false;
    }
    // The mean step from the given columns to the samples that come `distance` later.
    let step = |columns: std::ops::Range<usize>, distance: usize| {
        let rows = (0..height - 2).step_by(height.div_ceil(ROWS_COMPARED));
        let steps: Vec<_> = rows
            .flat_map(|row| columns.clone().map(move |column| row * width + column))
            .map(|index| f64::from((samples[index] - samples[index + distance]).abs()))
            .filter(|step| step.is_finite())
            .collect();
        steps.iter().sum::<f64>() / steps.len() as f64
    };
    let half = width / 2;
    let (next_row, row_after) = (step(0..width, width), step(0..width, 2 * width));
    let (other_half, seam) = (step(0..half, half), step(half - 1..half, 1));

    // Each row of a wide map takes up two; two rows of a tall one lie side by side.
    let is_wide = row_after > 0.0 && next_row > PLAINLY * row_after;
    let is_tall =
        other_half > 0.0 && other_half < next_row && seam > PLAINLY * step(0..half - 1, 1);
    is_wide || is_tall
}
