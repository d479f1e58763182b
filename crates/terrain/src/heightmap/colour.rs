//! Whether an image is grey, and what its colours mean if it is not.

use super::Encoding;

/// The height of one colour. Without an encoding the image is taken to be grey.
#[inline]
pub(super) fn height(encoding: Option<Encoding>, [red, green, blue]: [f32; 3]) -> f32 {
    match encoding {
        Some(Encoding::TerrainRgb) => (red * 65536.0 + green * 256.0 + blue - 100_000.0) / 10.0,
        Some(Encoding::Terrarium) => (red - 128.0) * 256.0 + green + blue / 256.0,
        Some(Encoding::Red) => red,
        // Arranged so that a grey keeps its exact value.
        _ => green + 0.299 * (red - green) + 0.114 * (blue - green),
    }
}

/// Converts the first three channels of an 8-bit pixel, by the formula of JPEG.
pub(super) fn ycbcr_to_rgb(pixel: &mut [f32]) {
    let (luma, blue, red) = (pixel[0], pixel[1] - 128.0, pixel[2] - 128.0);
    pixel[0] = luma + 1.402 * red;
    pixel[1] = luma - 0.344_136 * blue - 0.714_136 * red;
    pixel[2] = luma + 1.772 * blue;
}

/// What has been seen of an image's colours.
#[derive(Clone, Copy)]
pub(super) struct ColourRange {
    /// The widest gap between two channels of one pixel.
    spread: f32,
    least_red: f32,
    most_red: f32,
    /// The largest magnitude in green and blue.
    most_other: f32,
}

impl ColourRange {
    pub const NONE: Self =
        Self { spread: 0.0, least_red: f32::MAX, most_red: f32::MIN, most_other: 0.0 };

    #[inline]
    pub fn of([red, green, blue]: [f32; 3]) -> Self {
        let spread = red.max(green).max(blue) - red.min(green).min(blue);
        Self { spread, least_red: red, most_red: red, most_other: green.abs().max(blue.abs()) }
    }

    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self {
            spread: self.spread.max(other.spread),
            least_red: self.least_red.min(other.least_red),
            most_red: self.most_red.max(other.most_red),
            most_other: self.most_other.max(other.most_other),
        }
    }

    pub fn spread(self) -> f32 {
        self.spread
    }

    /// Every height on Earth has a red of 0 to 2 in Terrain-RGB, and of 85 to 162 in Terrarium.
    pub fn likely_encoding(self, has_byte_channels: bool) -> Encoding {
        if self.most_other == 0.0 {
            Encoding::Red
        } else if has_byte_channels && (1.0..=2.0).contains(&self.most_red) {
            Encoding::TerrainRgb
        } else if has_byte_channels && self.least_red >= 85.0 && self.most_red <= 162.0 {
            Encoding::Terrarium
        } else {
            Encoding::Luma
        }
    }
}
