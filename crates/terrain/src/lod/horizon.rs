//! What the nearer land hides.
//!
//! The ground plan ahead of the eye is cut into wedges, and across them into bands of depth. A
//! ray that is above the land at one band and under it at a later one has hit it, unless it went
//! through a void or under the map's edge, from where back-face culling lets it out again. So each
//! wedge keeps, band by band, the range of rays that are certain to have been occluded by then.

use rayon::prelude::*;

use super::Hierarchy;
use super::diamond::Point;
use super::frustum::Aabb;
use crate::Surface;
use crate::{Lens, View};

const WEDGES: usize = 128;
/// The wedges spread this much wider than a level picture, to serve a tilted one too.
const SPREAD: f32 = 1.15;
/// Bands are this many low bits of a float apart: 32 to each doubling of depth.
const BAND_SHIFT: u32 = f32::MANTISSA_DIGITS - 1 - 5;
/// The least depth of the first band, in world units. Nearer land is finer than the stored blocks.
const NEAREST: f32 = 8.0;
/// The cosine of the steepest pitch at which land hides enough to be worth the search.
const LEAST_LEVEL: f32 = 0.5;

/// Rays of one wedge, by their rise per unit of depth.
#[derive(Clone, Copy, Debug)]
struct Occluded {
    above: f32,
    below: f32,
}

/// Which rays have hit the drawn land, for each wedge and band.
#[derive(Debug)]
pub(super) struct Horizon {
    eye: [f32; 3],
    /// Level and of unit length, as world x and z.
    ahead: [f32; 2],
    /// Sideways distance per unit of depth that one wedge spans.
    wedge: f32,
    bands: Bands,
    /// Wedge by wedge, each from near to far.
    occluded: Vec<Occluded>,
}

/// Depths at equal steps of their bits, which is close to equal ratios and quick to look up.
#[derive(Clone, Copy, Debug, Default)]
struct Bands {
    nearest: f32,
    count: usize,
}

impl Bands {
    fn spanning(nearest: f32, farthest: f32) -> Self {
        let bits = farthest.max(nearest).to_bits() - nearest.to_bits();
        Self { nearest, count: (bits >> BAND_SHIFT) as usize + 1 }
    }

    fn depth(&self, band: usize) -> f32 {
        f32::from_bits(self.nearest.to_bits() + ((band as u32) << BAND_SHIFT))
    }

    #[inline]
    fn before(&self, depth: f32) -> Option<usize> {
        let band = || ((depth.to_bits() - self.nearest.to_bits()) >> BAND_SHIFT) as usize;
        (depth >= self.nearest).then(|| band().min(self.count - 1))
    }
}

impl Horizon {
    /// `None` for a view that it cannot help.
    pub fn build(
        hierarchy: &Hierarchy,
        surface: &Surface,
        view: &View,
        pixel_error: f32,
    ) -> Option<Self> {
        let Lens::Perspective { focal_pixels } = view.lens else { return None };
        let ahead = [-view.view[0][2], -view.view[2][2]];
        let level = ahead[0].hypot(ahead[1]);
        if level < LEAST_LEVEL || surface.height_scale() <= 0.0 {
            return None;
        }
        let mut horizon = Self {
            eye: view.eye,
            ahead: ahead.map(|part| part / level),
            wedge: SPREAD * view.size[0] as f32 / focal_pixels / WEDGES as f32,
            bands: Bands::default(),
            occluded: Vec::new(),
        };
        let [[west, _, north], [east, _, south]] = surface.bounds();
        let corners = [[west, north], [east, north], [west, south], [east, south]];
        let depths = corners.map(|corner| horizon.locate(corner)[1]).into_iter();
        let nearest = depths.clone().fold(f32::MAX, f32::min).max(NEAREST);
        horizon.bands = Bands::spanning(nearest, depths.fold(0.0, f32::max));

        let ([x, y, z], angular_error) = (view.eye, pixel_error / focal_pixels);
        let over_the_map = (west..=east).contains(&x) && (north..=south).contains(&z);
        if over_the_map && surface.height_at(x, z).is_some_and(|ground| ground >= y) {
            return None;
        }
        let mut occluded = vec![Occluded { above: 0.0, below: 0.0 }; WEDGES * horizon.bands.count];
        occluded.par_chunks_mut(horizon.bands.count).enumerate().for_each(|(wedge, occluded)| {
            horizon.march(hierarchy, surface, angular_error, wedge, occluded);
        });
        Some(Self { occluded, ..horizon })
    }

    /// `angular_error` is the angle by which the drawn land may differ from the true land.
    fn march(
        &self,
        hierarchy: &Hierarchy,
        surface: &Surface,
        angular_error: f32,
        wedge: usize,
        occluded: &mut [Occluded],
    ) {
        let ([west, north], per_row) = (surface.ground_plan(0, 0), 1.0 / surface.row_spacing());
        let ([x, y, z], [ahead_x, ahead_z]) = (self.eye, self.ahead);
        let sides = [wedge, wedge + 1].map(|side| (side as f32 - WEDGES as f32 / 2.0) * self.wedge);
        let cell = |aside: f32, depth: f32| -> Point {
            let column = x - west + (ahead_x - ahead_z * aside) * depth;
            let row = (z - north + (ahead_z + ahead_x * aside) * depth) * per_row;
            [(column + 1.0).max(0.0) as i32 - 1, (row + 1.0).max(0.0) as i32 - 1]
        };
        let stretch = 1.0 + sides[0].abs().max(sides[1].abs()).powi(2);
        let margin = |rise: f32| angular_error * (stretch + rise * rise);

        let mut rays = Occluded { above: f32::NEG_INFINITY, below: f32::NEG_INFINITY };
        let (mut near, mut behind) = (0.0, [cell(0.0, 0.0); 2]);
        for (band, occluded) in occluded.iter_mut().enumerate() {
            let depth = self.bands.depth(band);
            let across = [cell(sides[0], depth), cell(sides[1], depth)];
            let swept = [behind[0], behind[1], across[0], across[1]];
            if hierarchy.is_solid_among(swept) {
                let rise = (surface.elevation(hierarchy.heights_among(across)[0]) - y) / depth;
                rays.below = rays.below.max(rise - margin(rise));
            } else {
                let top = surface.elevation(hierarchy.heights_among(swept)[1]) - y;
                let rise = top / if top > 0.0 { near } else { depth };
                rays.above = rays.above.max(rise + margin(rise));
            }
            *occluded = rays;
            (near, behind) = (depth, across);
        }
    }

    /// The distance to the right of the line of sight, and along it.
    #[inline]
    fn locate(&self, [x, z]: [f32; 2]) -> [f32; 2] {
        let (x, z, [ahead_x, ahead_z]) = (x - self.eye[0], z - self.eye[2], self.ahead);
        [z * ahead_x - x * ahead_z, x * ahead_x + z * ahead_z]
    }

    /// Whether the drawn land is certain to hide all of a box.
    #[inline]
    pub fn hides(&self, aabb: &Aabb) -> bool {
        let Aabb { centre: [x, y, z], half: [half_x, half_y, half_z] } = *aabb;
        let ([aside, depth], [ahead_x, ahead_z]) = (self.locate([x, z]), self.ahead.map(f32::abs));
        let (wide, deep) =
            (half_x * ahead_z + half_z * ahead_x, half_x * ahead_x + half_z * ahead_z);
        let Some(band) = self.bands.before(depth - deep) else { return false };
        let per_depth = [1.0 / (depth - deep), 1.0 / (depth + deep)];
        let most = |distance: f32| distance * per_depth[usize::from(distance < 0.0)];
        let wedge = |aside: f32| aside / self.wedge + WEDGES as f32 / 2.0;
        let (left, right) = (wedge(-most(wide - aside)), wedge(most(wide + aside)));
        let (bottom, top) = (-most(self.eye[1] - y + half_y), most(y + half_y - self.eye[1]));
        left >= 0.0
            && right < WEDGES as f32
            && (left as usize..right as usize + 1).all(|wedge| {
                let rays = self.occluded[wedge * self.bands.count + band];
                rays.below > top && rays.above < bottom
            })
    }
}
