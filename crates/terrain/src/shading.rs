use std::array::from_fn;

use super::Surface;
use crate::heightmap::Stats;

/// How the terrain's vertices are coloured.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Shading {
    /// A tint by height, or by depth under a sea, lit by slope.
    #[default]
    Relief,
    /// Grey, lit by slope.
    Slope,
    /// One uniform grey.
    Flat,
    /// Unlit, from black at the lowest point to white at the highest.
    Height,
}

/// Where the imitation sunlight comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// Degrees clockwise from north.
    pub azimuth: f32,
    /// Degrees above the horizon.
    pub altitude: f32,
}

impl Light {
    /// The unit vector toward it, in world space.
    pub fn to_sun(self) -> [f32; 3] {
        let (east, north) = self.azimuth.to_radians().sin_cos();
        let (up, level) = self.altitude.to_radians().sin_cos();
        [east * level, up, -north * level]
    }
}

impl Default for Light {
    /// From the west, so that relief reads both on a north-up map and from the south.
    fn default() -> Self {
        Self { azimuth: 280.0, altitude: 42.0 }
    }
}

const GREY: f32 = 128.0;
const AMBIENT: f32 = 0.28;
/// Colours at equal steps from the deepest water to the shallowest.
const SEA_TINTS: [[f32; 4]; 4] = [
    [18.0, 42.0, 104.0, 255.0],
    [34.0, 78.0, 152.0, 255.0],
    [62.0, 124.0, 194.0, 255.0],
    [134.0, 192.0, 226.0, 255.0],
];
/// Colours at equal steps from the lowest land to the highest.
const LAND_TINTS: [[f32; 4]; 7] = [
    [72.0, 128.0, 80.0, 255.0],
    [116.0, 158.0, 88.0, 255.0],
    [176.0, 178.0, 108.0, 255.0],
    [190.0, 156.0, 108.0, 255.0],
    [168.0, 140.0, 120.0, 255.0],
    [206.0, 200.0, 196.0, 255.0],
    [255.0, 255.0, 255.0, 255.0],
];

/// Gives each sample of a surface its colour.
#[derive(Clone, Debug)]
pub struct Painter {
    surface: Surface,
    shading: Shading,
    to_sun: [f32; 3],
}

impl Painter {
    /// A painter for one surface under one light.
    pub fn new(surface: Surface, shading: Shading, light: Light) -> Self {
        Self { surface, shading, to_sun: light.to_sun() }
    }

    /// The surface being painted.
    pub fn surface(&self) -> &Surface {
        &self.surface
    }

    /// The opaque RGBA colour of one sample. That of a void has no meaning.
    #[inline]
    pub fn colour(&self, column: usize, row: usize) -> [u8; 4] {
        self.colours([column], row)[0]
    }

    /// The same for several samples of one row. Each step is done for all of them before the
    /// next, which lets the compiler use vector instructions.
    #[inline]
    pub fn colours<const N: usize>(&self, columns: [usize; N], row: usize) -> [[u8; 4]; N] {
        let line = self.surface.map().row(row);
        let heights = from_fn(|lane| line[columns[lane]]);
        let grey = |value: f32| opaque([value; 4]);
        match self.shading {
            Shading::Flat => [grey(GREY); N],
            Shading::Height => self.levels(heights).map(|level| grey(255.0 * level)),
            Shading::Slope => {
                self.brightness(columns, row, heights).map(|light| grey(230.0 * light))
            }
            Shading::Relief => {
                let (tints, light) = (self.tints(heights), self.brightness(columns, row, heights));
                from_fn(|lane| opaque(tints[lane].map(|channel| channel * light[lane])))
            }
        }
    }

    #[inline]
    fn tints<const N: usize>(&self, heights: [f32; N]) -> [[f32; 4]; N] {
        if !self.surface.map().has_sea() {
            return self.levels(heights).map(|level| tint(&LAND_TINTS, level));
        }
        let Stats { min, max, .. } = self.surface.map().stats();
        heights.map(|height| match height < 0.0 {
            true => tint(&SEA_TINTS, level(height, min, max.min(0.0))),
            false => tint(&LAND_TINTS, height / max.max(f32::MIN_POSITIVE)),
        })
    }

    #[inline]
    fn levels<const N: usize>(&self, heights: [f32; N]) -> [f32; N] {
        let Stats { min, max, .. } = self.surface.map().stats();
        from_fn(|lane| level(heights[lane], min, max))
    }

    #[inline]
    fn brightness<const N: usize>(
        &self,
        columns: [usize; N],
        row: usize,
        heights: [f32; N],
    ) -> [f32; N] {
        let map = self.surface.map();
        let near = |right: isize, down: isize| -> [f32; N] {
            let row = row.wrapping_add_signed(down);
            let line = if row < map.height() { map.row(row) } else { &[] };
            from_fn(|lane| {
                line.get(columns[lane].wrapping_add_signed(right)).copied().unwrap_or(f32::NAN)
            })
        };
        let [west, east, north, south] = [near(-1, 0), near(1, 0), near(0, -1), near(0, 1)];
        let scale = self.surface.height_scale();
        let row_scale = scale / self.surface.row_spacing();
        let [x, y, z] = self.to_sun;
        let mut light = [0.0; N];
        for lane in 0..N {
            let east = slope(west[lane], heights[lane], east[lane]) * scale;
            let south = slope(north[lane], heights[lane], south[lane]) * row_scale;
            let facing = (y - east * x - south * z) / (1.0 + east * east + south * south).sqrt();
            light[lane] = AMBIENT + (1.05 - AMBIENT) * facing.max(0.0);
        }
        light
    }
}

/// Rise per sample, from whichever neighbours are not voids.
#[inline]
fn slope(before: f32, here: f32, after: f32) -> f32 {
    let or_here = |neighbour: f32| if neighbour.is_nan() { here } else { neighbour };
    let per_sample = if before.is_nan() | after.is_nan() { 1.0 } else { 0.5 };
    (or_here(after) - or_here(before)) * per_sample
}

/// 0 at `low` and 1 at `high`; half way if they are equal.
#[inline]
fn level(height: f32, low: f32, high: f32) -> f32 {
    if high > low { (height - low) / (high - low) } else { 0.5 }
}

#[inline]
fn tint<const N: usize>(tints: &[[f32; 4]; N], level: f32) -> [f32; 4] {
    let along = level * (N - 1) as f32;
    let step = (along as u8).min(N as u8 - 2);
    let (from, to) = (tints[usize::from(step)], tints[usize::from(step) + 1]);
    from_fn(|channel| from[channel] + (to[channel] - from[channel]) * (along - f32::from(step)))
}

/// Rounds red, green and blue, with halves going up.
#[inline]
fn opaque(colour: [f32; 4]) -> [u8; 4] {
    // Adding 2²³ leaves the nearest whole number in the low bits; unlike a cast, it vectorises.
    const SHIFT: f32 = 8_388_608.0;
    let [r, g, b, _] = colour.map(|channel| {
        let raised = if channel + 0.5 < 255.0 { channel + 0.5 } else { 255.0 };
        let nearest = raised + SHIFT;
        nearest.to_bits().wrapping_sub(u32::from(nearest - SHIFT > raised)) & 255
    });
    (r | g << 8 | b << 16 | 255 << 24).to_le_bytes()
}
