//! The campfire's controls and textures. Its formula is in `shaders/fire.frag`.

pub mod make;
mod textures;

use std::ops::RangeInclusive;

use cgmath::{InnerSpace, Vector3};
pub use textures::{FireTextures, Gradient, NoiseImage, TextureError};

use crate::{camera::View, terrain::Surface};

/// The flame's shape, and the moment at which it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flame {
    /// A multiple of the usual height.
    pub height: f32,
    /// A multiple of the usual width.
    pub width: f32,
    /// How far the tip is blown to the right, in half-widths of the usual card.
    pub wind: f32,
    /// Seconds. An `f32` would be down to 8 ms steps after a day.
    pub time: f64,
}

impl Flame {
    /// The heights and widths that are accepted.
    pub const SIZES: RangeInclusive<f32> = 0.05..=10.0;
    /// The winds that are accepted.
    pub const WINDS: RangeInclusive<f32> = -10.0..=10.0;

    /// How many times wider and taller the card grows from its base, so that its edge never cuts
    /// the flame off.
    pub fn card_scale(&self) -> [f32; 2] {
        [self.width + self.wind.abs(), 1.02 * self.height].map(|scale| scale.max(1.0))
    }
}

impl Default for Flame {
    fn default() -> Self {
        Self { height: 1.0, width: 1.0, wind: 0.0, time: 0.0 }
    }
}

/// A fire that stands on the terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Campfire {
    /// World x and z. The height follows the ground, whatever its scale.
    pub position: [f32; 2],
    /// Half the flame's usual height, in world units.
    pub scale: f32,
}

impl Campfire {
    /// A fire on the land in the middle of the picture, sized to be seen from there. If that is
    /// sky or a void, it stands on the land nearest the middle of the map.
    pub fn in_view(surface: &Surface, view: &View) -> Self {
        let eye = Vector3::from(view.eye);
        let ahead = -Vector3::from(view.axes()[2]);
        let spot = Vector3::from(
            surface.first_hit(view.eye, ahead.into()).unwrap_or_else(|| surface.middle()),
        );
        Self { position: [spot.x, spot.z], scale: 0.045 * (spot - eye).magnitude() }
    }
}
