//! Seeded gradient noise, behind both the generated terrain and the fire's texture.

use std::f32::consts::TAU;

const TABLE: usize = 256;

/// Smooth noise over the plane, about −0.7 to 0.7, with features one unit apart.
pub struct Noise {
    shuffle: [u8; TABLE],
    gradients: [[f32; 2]; TABLE],
}

impl Noise {
    /// The same seed always gives the same noise.
    pub fn new(seed: u32) -> Self {
        // A fixed hash and not a library generator, so that the assets never change under us.
        let hash = |index: u8| {
            let mixed =
                (u32::from(index) ^ seed.wrapping_mul(0x9e37_79b9)).wrapping_mul(0x85eb_ca6b);
            (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35)
        };
        let mut shuffle: [u8; TABLE] = std::array::from_fn(|index| index as u8);
        shuffle.sort_by_key(|&index| hash(index));
        let gradients = std::array::from_fn(|index| {
            let (sin, cos) = (index as f32 * TAU / TABLE as f32).sin_cos();
            [cos, sin]
        });
        Self { shuffle, gradients }
    }

    /// The value at a point with no negative coordinate. It repeats along each axis with that
    /// axis's period, a power of two up to 256.
    #[inline]
    pub fn at(&self, x: f32, y: f32, periods: [usize; 2]) -> f32 {
        let (column, row) = (x as u32, y as u32);
        let (u, v) = (x - column as f32, y - row as f32);
        let wrap = |axis: usize, index: u32| (index as usize & (periods[axis] - 1)) as u8;
        let corner = |right: u32, down: u32| {
            let mixed = self.shuffle[usize::from(wrap(0, column + right))]
                .wrapping_add(wrap(1, row + down));
            let [dx, dy] = self.gradients[usize::from(self.shuffle[usize::from(mixed)])];
            dx * (u - right as f32) + dy * (v - down as f32)
        };
        let ease = |a: f32, b: f32, t: f32| a + (b - a) * t * t * (3.0 - 2.0 * t);
        ease(ease(corner(0, 0), corner(1, 0), u), ease(corner(0, 1), corner(1, 1), u), v)
    }
}
