//! How large a part of the terrain can look from one viewpoint.

use super::bounds::DiamondBounds;
use super::diamond::Diamond;
use super::horizon::Horizon;
use crate::Surface;
use crate::{Lens, View};

/// Cells added around a diamond before it is culled. The finest triangles swap halves of a cell
/// with their neighbours, and so extend this far beyond it.
const CULLING_MARGIN: f32 = 1.0;

/// Four linear functions of world position, a lane each. The rows are x, y, z and the constant.
#[derive(Clone, Copy, Debug)]
struct Planes([[f32; 4]; 4]);

impl Planes {
    /// `of` maps a clip-space vector to the four values.
    fn new(view: &View, of: impl Fn([f32; 4]) -> [f32; 4]) -> Self {
        Self(view.view_projection.map(of))
    }

    #[inline]
    fn at(&self, [x, y, z]: [f32; 3]) -> [f32; 4] {
        let [by_x, by_y, by_z, constant] = &self.0;
        std::array::from_fn(|lane| {
            by_x[lane] * x + by_y[lane] * y + by_z[lane] * z + constant[lane]
        })
    }

    /// The most that each function changes between the centre of a box and a corner.
    #[inline]
    fn spread(&self, [x, y, z]: [f32; 3]) -> [f32; 4] {
        let [by_x, by_y, by_z, _] = &self.0;
        std::array::from_fn(|lane| {
            by_x[lane].abs() * x + by_y[lane].abs() * y + by_z[lane].abs() * z
        })
    }
}

/// The most pixels that a unit covers anywhere on a diamond. Infinite beside the eye.
#[derive(Clone, Copy, Debug)]
pub(super) struct Magnification {
    /// For one of the map's units of height.
    pub height: f32,
    /// For the side of a cell.
    pub cell: f32,
}

/// A box in world space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aabb {
    pub centre: [f32; 3],
    /// From the centre to a corner.
    pub half: [f32; 3],
}

/// The view frustum over one surface, and the horizon inside it.
#[derive(Debug)]
pub(super) struct Frustum<'a> {
    surface: &'a Surface,
    north_west: [f32; 2],
    eye: [f32; 3],
    /// Positive inside the left, right, bottom and top of the picture.
    sides: Planes,
    /// Raising a point by `e` moves it on the screen by exactly `e × (a, b) ÷ (w × w′)` pixels,
    /// where `w` and `w′` are its clip depths before and after. The lanes are `a`, `b` and `w`.
    screen_shift: Planes,
    cell_pixels_at_unit_depth: f32,
    horizon: Option<Horizon>,
}

impl<'a> Frustum<'a> {
    pub fn new(surface: &'a Surface, view: &View, horizon: Option<Horizon>) -> Self {
        let [half_width, half_height] = view.size.map(|pixels| pixels as f32 / 2.0);
        let [up_x, up_y, _, up_w] = view.view_projection[1];
        let (Lens::Perspective { focal_pixels: pixels }
        | Lens::Orthographic { pixels_per_unit: pixels }) = view.lens;
        Self {
            surface,
            north_west: surface.ground_plan(0, 0),
            eye: view.eye,
            sides: Planes::new(view, |[x, y, _, w]| [w + x, w - x, w + y, w - y]),
            screen_shift: Planes::new(view, |[x, y, _, w]| {
                [(up_x * w - x * up_w) * half_width, (up_y * w - y * up_w) * half_height, w, 0.0]
            }),
            cell_pixels_at_unit_depth: pixels * surface.row_spacing().max(1.0),
            horizon,
        }
    }

    /// Of a square diamond: 0 for the north-west, plus 1 for east and 2 for south.
    pub fn nearest_quadrant(&self, diamond: Diamond) -> usize {
        let [x, z] = self.surface.ground_plan(diamond.0[0] as usize, diamond.0[1] as usize);
        usize::from(self.eye[0] > x) + 2 * usize::from(self.eye[2] > z)
    }

    /// `None` if the diamond is outside the picture or behind nearer land.
    #[inline]
    pub fn magnification(&self, diamond: Diamond, bounds: &DiamondBounds) -> Option<Magnification> {
        let ([column, row], radius) = (diamond.0.map(|at| at as f32), diamond.radius() as f32);
        let [low, high] = [bounds.low, bounds.high].map(|value| self.surface.elevation(value));
        let (spacing, [west, north]) = (self.surface.row_spacing(), self.north_west);
        let centre = [west + column, (low + high) / 2.0, north + row * spacing];
        let half = |radius: f32| [radius, (high - low).abs() / 2.0, radius * spacing];
        if !self.shows(&Aabb { centre, half: half(radius + CULLING_MARGIN) }) {
            return None;
        }
        let (screen_shift, slack) =
            (self.screen_shift.at(centre), self.screen_shift.spread(half(radius)));
        let [a, b] = [0, 1].map(|lane| screen_shift[lane].abs() + slack[lane]);
        let nearness = 1.0 / (screen_shift[2] - slack[2]).max(0.0);
        let per_world_unit = (a * a + b * b).sqrt() * nearness * nearness;
        Some(Magnification {
            height: per_world_unit * self.surface.height_scale().abs(),
            cell: self.cell_pixels_at_unit_depth * nearness,
        })
    }

    #[inline]
    fn shows(&self, aabb: &Aabb) -> bool {
        let (inside, slack) = (self.sides.at(aabb.centre), self.sides.spread(aabb.half));
        (0..4).fold(true, |within, side| within & (inside[side] + slack[side] >= 0.0))
            && !self.horizon.as_ref().is_some_and(|horizon| horizon.hides(aabb))
    }
}
