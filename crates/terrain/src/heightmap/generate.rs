use rayon::prelude::*;

use super::{GridError, Heightmap, Units};
use crate::noise::Noise;

const SEED: u32 = 11;
/// Features across the map in the first octave.
const BASE_FREQUENCY: f32 = 2.6;

/// The project's own mountains and valleys, `side` samples square, with heights from 0 to 255.
///
/// Every size shows the same land; a larger one adds finer ridges.
pub fn generate(side: usize) -> Result<Heightmap, GridError> {
    let mut samples = vec![0.0; Heightmap::check_size(side, side)?];
    let noise = Noise::new(SEED);
    // The last octave has a feature about every three samples.
    let octaves = (side as f32 / (3.0 * BASE_FREQUENCY)).log2().max(1.0) as u32 + 1;
    let step = 1.0 / (side - 1) as f32;
    samples.par_chunks_mut(side).enumerate().for_each(|(row, line)| {
        for (column, sample) in line.iter_mut().enumerate() {
            *sample = ridges(&noise, column as f32 * step, row as f32 * step, octaves);
        }
    });
    let low = samples.par_iter().copied().reduce(|| f32::MAX, f32::min);
    let high = samples.par_iter().copied().reduce(|| f32::MIN, f32::max);
    samples.par_iter_mut().for_each(|sample| *sample = (*sample - low) / (high - low) * 255.0);
    Heightmap::new(side, side, samples, Units::Byte)
}

/// Ridged noise in which each octave is scaled by the land so far, so valleys stay smooth.
fn ridges(noise: &Noise, x: f32, y: f32, octaves: u32) -> f32 {
    let (mut x, mut y) = (x * BASE_FREQUENCY + 0.3, y * BASE_FREQUENCY + 0.6);
    let massif = (0.6 + 1.1 * noise.at(0.7 * x + 40.2, 0.7 * y + 17.4, [256; 2])).clamp(0.1, 1.0);
    let (mut height, mut amplitude, mut roughness) = (0.0, 1.0, 1.0);
    for _ in 0..octaves {
        let ridge = (1.0 - 1.5 * noise.at(x, y, [256; 2]).abs()).max(0.0).powi(2);
        height += ridge * amplitude * roughness;
        roughness = (0.15 + 0.75 * height * massif).min(1.0);
        amplitude *= 0.48;
        (x, y) = (2.03 * x + 5.2, 1.97 * y + 1.3);
    }
    height * massif
}
