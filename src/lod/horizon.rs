//! What the nearer land hides from an eye that stands over the map.
//!
//! The ground plan ahead of the eye is cut into wedges, and across them into bands of depth. A
//! ray that starts above the land and is under it at some band has hit it. So each wedge keeps,
//! band by band, the steepest rise from the eye that is certain to be underground by then.

use super::Hierarchy;
use super::diamond::Point;
use super::sight::Region;
use crate::camera::{Lens, View};
use crate::terrain::Surface;

const WEDGES: usize = 128;
/// The wedges reach this much wider than a level picture, to serve a tilted one too.
const SPREAD: f32 = 1.15;
/// A band is a value of a float's exponent and first five mantissa bits: 32 to each doubling.
const BAND_SHIFT: u32 = f32::MANTISSA_DIGITS - 1 - 5;
/// The depth of the first band, in world units. Nearer land is finer than the stored minima.
const NEAREST: f32 = 8.0;

/// For each band and wedge, the rise per unit of depth below which everything farther is hidden.
#[derive(Debug)]
pub(super) struct Horizon {
    eye: [f32; 3],
    /// Level and of unit length, as world x and z.
    ahead: [f32; 2],
    /// Sideways distance per unit of depth that one wedge spans.
    wedge: f32,
    bands: Vec<[f32; WEDGES]>,
}

impl Horizon {
    /// `None` if rays may start under the land or pass beneath its edge, from where back-face
    /// culling lets them out again.
    pub fn survey(
        hierarchy: &Hierarchy,
        surface: &Surface,
        view: &View,
        pixel_error: f32,
    ) -> Option<Self> {
        let Lens::Perspective { focal_pixels } = view.lens else { return None };
        let ([x, y, z], [[west, _, north], [east, _, south]]) = (view.eye, surface.bounds());
        let over_the_map = (west..=east).contains(&x) && (north..=south).contains(&z);
        let ahead = [-view.view[0][2], -view.view[2][2]];
        let level = ahead[0].hypot(ahead[1]);
        if !(over_the_map
            && y > surface.height_at(x, z)?
            && surface.height_scale() > 0.0
            && level > 0.5)
        {
            return None;
        }
        let mut horizon = Self {
            eye: view.eye,
            ahead: ahead.map(|part| part / level),
            wedge: SPREAD * view.size[0] as f32 / focal_pixels / WEDGES as f32,
            bands: Vec::new(),
        };
        let corners = [[west, north], [east, north], [west, south], [east, south]];
        let farthest =
            corners.map(|corner| horizon.locate(corner)[1]).into_iter().fold(0.0, f32::max);
        horizon.march(hierarchy, surface, farthest, pixel_error / focal_pixels);
        Some(horizon)
    }

    /// `sag` is the angle by which the drawn land may be lower than the true land.
    fn march(&mut self, hierarchy: &Hierarchy, surface: &Surface, farthest: f32, sag: f32) {
        let ([west, north], per_row) = (surface.ground_plan(0, 0), 1.0 / surface.row_spacing());
        let ([x, y, z], [ahead_x, ahead_z]) = (self.eye, self.ahead);
        let aside = |side: usize| (side as f32 - WEDGES as f32 / 2.0) * self.wedge;
        let cell = |side: usize, depth: f32| {
            let column = x - west + (ahead_x - ahead_z * aside(side)) * depth;
            let row = (z - north + (ahead_z + ahead_x * aside(side)) * depth) * per_row;
            [column, row].map(|at| (at + 1.0) as i32 - 1)
        };
        let mut rises = [f32::NEG_INFINITY; WEDGES];
        // Past a void or the map's edge, being under the land no longer proves a hit.
        let mut closed = [true; WEDGES];
        let mut previous = [cell(0, 0.0); WEDGES + 1];
        let mut bands = Vec::new();
        for depth in (0..).map(depth_of).take_while(|&depth| depth < farthest) {
            let cells: [Point; WEDGES + 1] = std::array::from_fn(|side| cell(side, depth));
            for wedge in 0..WEDGES {
                let [left, right] = [cells[wedge], cells[wedge + 1]];
                let swept = [left, right, previous[wedge], previous[wedge + 1]];
                closed[wedge] = closed[wedge] && !hierarchy.has_void_among(swept);
                if let Some(lowest) =
                    closed[wedge].then(|| hierarchy.lowest_among([left, right])).flatten()
                {
                    let rise = (surface.elevation(lowest) - y) / depth;
                    let stretch = 1.0 + (aside(wedge).abs() + self.wedge).powi(2);
                    rises[wedge] = rises[wedge].max(rise - sag * (stretch + rise * rise));
                }
            }
            bands.push(rises);
            previous = cells;
        }
        self.bands = bands;
    }

    /// The distance to the right of the line of sight, and along it.
    #[inline]
    fn locate(&self, [x, z]: [f32; 2]) -> [f32; 2] {
        let (x, z, [ahead_x, ahead_z]) = (x - self.eye[0], z - self.eye[2], self.ahead);
        [z * ahead_x - x * ahead_z, x * ahead_x + z * ahead_z]
    }

    /// Whether the drawn land is certain to hide all of a region.
    #[inline]
    pub fn hides(&self, region: &Region) -> bool {
        let Region { centre: [x, y, z], half: [half_x, half_y, half_z] } = *region;
        let ([aside, depth], [ahead_x, ahead_z]) = (self.locate([x, z]), self.ahead.map(f32::abs));
        let (wide, deep) =
            (half_x * ahead_z + half_z * ahead_x, half_x * ahead_x + half_z * ahead_z);
        let Some(rises) = band_before(depth - deep).and_then(|band| self.bands.get(band)) else {
            return false;
        };
        let per_depth = [1.0 / (depth - deep), 1.0 / (depth + deep)];
        let most = |distance: f32| distance * per_depth[usize::from(distance < 0.0)];
        let [left, right] = [-most(wide - aside), most(wide + aside)]
            .map(|side| side / self.wedge + WEDGES as f32 / 2.0);
        let top = most(y + half_y - self.eye[1]);
        let wedges = rises.get(left as usize..=right as usize).filter(|_| left >= 0.0);
        wedges.is_some_and(|wedges| wedges.iter().all(|&rise| rise > top))
    }
}

fn depth_of(band: u32) -> f32 {
    f32::from_bits(NEAREST.to_bits() + (band << BAND_SHIFT))
}

#[inline]
fn band_before(depth: f32) -> Option<usize> {
    (depth >= NEAREST).then(|| ((depth.to_bits() - NEAREST.to_bits()) >> BAND_SHIFT) as usize)
}
