//! Thousands of small trees and rocks on the terrain: a frame whose cost is in its calls.

mod shapes;

use std::{f32::consts::TAU, ops::RangeInclusive};

use fastrand::Rng;
pub(super) use shapes::Shape;
use strum::VariantArray;

use super::{Material, Object};
use crate::{
    Matrix,
    terrain::{Noise, Surface},
};

/// How large a crowd is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowd {
    /// Trees and rocks. The ground is one object more.
    pub objects: usize,
    /// Tints, which the objects of each mesh share out evenly.
    pub materials: usize,
}

impl Default for Crowd {
    fn default() -> Self {
        Self { objects: 20_000, materials: 8 }
    }
}

impl Crowd {
    /// The numbers of objects and of materials that are accepted.
    pub const COUNTS: RangeInclusive<usize> = 1..=1_000_000;

    /// The first leaves the colours alone. The rest are warmer or cooler, and lighter or darker.
    pub(super) fn materials(self) -> Vec<Material> {
        let tint = |number: usize| {
            // Irrational steps never repeat, and keep any few tints well apart.
            let [warmth, brightness] = [0.618_033_988_7, 0.414_213_562_4]
                .map(|step| (number as f64 * step).fract() as f32);
            let (warmth, brightness) = (warmth.powi(3), 0.75 + 0.45 * brightness);
            [0.85 + 0.85 * warmth, 1.0, 1.05 - 0.4 * warmth].map(|channel| channel * brightness)
        };
        let tints = (1..self.materials).map(|number| Material::Tint(tint(number)));
        [Material::PLAIN].into_iter().chain(tints).collect()
    }

    /// The ground, and then the rest sorted by mesh and by material, as renderers sort them.
    pub(super) fn objects(self, ground: &Surface) -> Vec<Object> {
        let (mut random, woods) = (Rng::with_seed(1), Noise::new(7));
        let [[west, low, north], [east, high, south]] = ground.bounds();
        let mut objects = vec![Object::PLAIN];
        while objects.len() <= self.objects {
            let [x, z] = [west..east, north..south]
                .map(|side| side.start + (0.01 + 0.98 * random.f32()) * (side.end - side.start));
            let Some(y) = ground.height_at(x, z) else { continue };
            let altitude = if high > low { (y - low) / (high - low) } else { 0.3 };
            let wooded = 0.5 + 2.5 * woods.at((x - west) / 9.0, (z - north) / 9.0, [256; 2]);
            let shape = match altitude + 0.25 * (random.f32() - 0.5) {
                _ if random.f32() < 0.02 => Shape::Rock,
                _ if random.f32() > wooded => continue,
                ..0.22 => Shape::Broadleaf,
                ..0.6 => Shape::Conifer,
                _ if random.f32() < 0.25 => Shape::Rock,
                _ => continue,
            };
            let transform = transform([x, y, z], self.scale(), &mut random);
            objects.push(Object { mesh: 1 + shape as usize, transform, material: 0 });
        }
        objects.sort_by_key(|object| object.mesh);
        for same_mesh in objects.chunk_by_mut(|a, b| a.mesh == b.mesh) {
            let count = same_mesh.len();
            for (number, object) in same_mesh.iter_mut().enumerate() {
                object.material =
                    (number as u64 * self.materials.min(count) as u64 / count as u64) as usize;
            }
        }
        objects
    }

    /// The most that an object rises above the ground.
    pub(super) fn height(self) -> f32 {
        let tallest = Shape::VARIANTS.iter().map(|shape| shape.height()).fold(0.0, f32::max);
        1.5 * self.scale() * tallest
    }

    /// The more objects, the smaller, so that they fill about the same pixels.
    fn scale(self) -> f32 {
        (34.0 / (self.objects as f32).sqrt()).clamp(0.04, 1.2)
    }
}

/// Stands an object at `position`, with a size and a turn of its own.
///
/// Every number is a multiple of 1/256 and every mesh coordinate of 1/64, so transforming a vertex
/// rounds nothing. The modes that do it on the CPU then match those that do it in the shader.
fn transform([x, y, z]: [f32; 3], scale: f32, random: &mut Rng) -> Matrix {
    let width = scale * (0.7 + 0.55 * random.f32());
    let height = width * (0.85 + 0.35 * random.f32());
    // The light is worked into the mesh, so it may not turn far.
    let (sin, cos) = (0.2 * TAU * (random.f32() - 0.5)).sin_cos();
    [
        [width * cos, 0.0, -width * sin, 0.0],
        [0.0, height, 0.0, 0.0],
        [width * sin, 0.0, width * cos, 0.0],
        [x, y, z, 1.0],
    ]
    .map(|column| column.map(|number| (256.0 * number).round() / 256.0))
}
