//! Makes the campfire's two textures. `cargo run --example make_assets` saves them.

use crate::terrain::Noise;

/// The noise texture's width and height.
pub const NOISE_SIDE: u32 = 256;

/// The gradient: 256 colours from cold to hottest.
pub fn gradient() -> Vec<[u8; 3]> {
    // As in a real flame, red rises first, then green, and blue only near white heat.
    let rise = |heat: f32, from: f32, to: f32| {
        let along = ((heat - from) / (to - from)).clamp(0.0, 1.0);
        along * along * (3.0 - 2.0 * along)
    };
    let colour = |step: u8| {
        let heat = f32::from(step) / 255.0;
        [rise(heat, 0.0, 0.36), 0.93 * rise(heat, 0.08, 1.0), 0.62 * rise(heat, 0.55, 1.1)]
            .map(|channel| (channel * 255.0).round() as u8)
    };
    (0..=255).map(colour).collect()
}

/// Grey levels that tile both ways, in swirls taller than they are wide.
pub fn noise() -> Vec<u8> {
    let (streaks, swirl) = (Noise::new(3), Noise::new(8));
    let level = |pixel: u32| {
        let [x, y] =
            [pixel % NOISE_SIDE, pixel / NOISE_SIDE].map(|at| at as f32 / NOISE_SIDE as f32);
        let x = x
            + 1.0
            + 0.07 * swirl.at(2.0 * x, 2.0 * y, [2, 2])
            + 0.03 * swirl.at(4.0 * x, 4.0 * y, [4, 4]);
        let octave = |&(across, up, weight): &(usize, usize, f32)| {
            weight * streaks.at(x * across as f32, y * up as f32, [across, up])
        };
        let sum: f32 = [(4, 2, 0.5), (8, 2, 0.5), (16, 4, 0.26), (32, 8, 0.11), (64, 16, 0.04)]
            .iter()
            .map(octave)
            .sum();
        (255.0 * (0.45 + 0.5 * (2.0 * sum).tanh()).max(0.0)).round() as u8
    };
    (0..NOISE_SIDE * NOISE_SIDE).map(level).collect()
}
