use super::Surface;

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
    /// A tint by height, lit by slope.
    #[default]
    Relief,
    /// Grey, lit by slope.
    Slope,
    /// The sample's uniform grey.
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

impl Default for Light {
    /// From the west, so that relief reads both on a north-up map and from the south.
    fn default() -> Self {
        Self { azimuth: 280.0, altitude: 42.0 }
    }
}

const GREY: [f32; 3] = [128.0; 3];
const AMBIENT: f32 = 0.28;
/// Colours at equal steps from the lowest point to the highest.
const TINTS: [[f32; 3]; 7] = [
    [72.0, 128.0, 80.0],
    [116.0, 158.0, 88.0],
    [176.0, 178.0, 108.0],
    [190.0, 156.0, 108.0],
    [168.0, 140.0, 120.0],
    [206.0, 200.0, 196.0],
    [255.0, 255.0, 255.0],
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
        let (east, north) = light.azimuth.to_radians().sin_cos();
        let (up, level) = light.altitude.to_radians().sin_cos();
        Self { surface, shading, to_sun: [east * level, up, -north * level] }
    }

    /// The surface being painted.
    pub fn surface(&self) -> &Surface {
        &self.surface
    }

    /// The opaque RGBA colour of one sample. That of a void has no meaning.
    #[inline]
    pub fn colour(&self, column: usize, row: usize) -> [u8; 4] {
        let rgb = match self.shading {
            Shading::Flat => GREY,
            Shading::Height => [255.0 * self.level(column, row); 3],
            Shading::Slope => [230.0 * self.brightness(column, row); 3],
            Shading::Relief => {
                let brightness = self.brightness(column, row);
                tint(self.level(column, row)).map(|channel| channel * brightness)
            }
        };
        let [r, g, b] = rgb.map(|channel| (channel + 0.5) as u8);
        [r, g, b, 255]
    }

    /// 0 at the lowest point and 1 at the highest; a flat map is half way.
    #[inline]
    fn level(&self, column: usize, row: usize) -> f32 {
        let map = self.surface.map();
        let (min, max) = (map.stats().min, map.stats().max);
        if max > min { (map.at(column, row) - min) / (max - min) } else { 0.5 }
    }

    #[inline]
    fn brightness(&self, column: usize, row: usize) -> f32 {
        let map = self.surface.map();
        let here = map.at(column, row);
        let near = |column: usize, row: usize| {
            if column < map.width() && row < map.height() { map.at(column, row) } else { f32::NAN }
        };
        let scale = self.surface.height_scale();
        let east = slope(near(column.wrapping_sub(1), row), here, near(column + 1, row)) * scale;
        let south = slope(near(column, row.wrapping_sub(1)), here, near(column, row + 1))
            * (scale / self.surface.row_spacing());
        let [x, y, z] = self.to_sun;
        let facing = (y - east * x - south * z) / (1.0 + east * east + south * south).sqrt();
        AMBIENT + (1.05 - AMBIENT) * facing.max(0.0)
    }
}

/// Rise per sample, from whichever neighbours are not voids.
#[inline]
fn slope(before: f32, here: f32, after: f32) -> f32 {
    match (before.is_nan(), after.is_nan()) {
        (false, false) => (after - before) / 2.0,
        (false, true) => here - before,
        (true, false) => after - here,
        (true, true) => 0.0,
    }
}

#[inline]
fn tint(level: f32) -> [f32; 3] {
    let along = level * (TINTS.len() - 1) as f32;
    let step = (along as usize).min(TINTS.len() - 2);
    let (from, to) = (TINTS[step], TINTS[step + 1]);
    std::array::from_fn(|channel| {
        from[channel] + (to[channel] - from[channel]) * (along - step as f32)
    })
}
