use std::sync::Arc;

use crate::heightmap::{Heightmap, Units};

/// The classic terrain demo's relief as a share of the map's longer side: 255 × 0.05 over 63 cells.
const CLASSIC_PROPORTION: f64 = 12.75 / 63.0;

/// A heightmap in world space: centred on the origin, x east, y up, z south, one unit a column.
///
/// The cell at (column, row) is two triangles that share its north-west to south-east diagonal.
/// A triangle with a void corner is left out.
#[derive(Clone, Debug)]
pub struct Surface {
    map: Arc<Heightmap>,
    height_scale: f32,
    /// The value at y = 0. Subtracting it keeps small relief on a high plateau precise.
    floor: f32,
    row_spacing: f32,
}

impl Surface {
    /// Puts a map in the world. `height_scale` is in cell widths per sample unit; `None` takes the map's
    /// [natural one](Self::natural_scale).
    pub fn new(map: Arc<Heightmap>, height_scale: Option<f32>) -> Self {
        let floor = if map.units() == Units::Byte { 0.0 } else { map.stats().min };
        let row_spacing = match map.units() {
            Units::Metres { cell: [x, y] } => (y / x) as f32,
            _ => 1.0,
        };
        let height_scale = height_scale.unwrap_or_else(|| Self::natural_scale(&map));
        Self { map, height_scale, floor, row_spacing }
    }

    /// True proportion for a map with a cell size, and the classic demo's for any other.
    pub fn natural_scale(map: &Heightmap) -> f32 {
        let relief = CLASSIC_PROPORTION * (map.width().max(map.height()) - 1) as f64;
        let range = f64::from(map.stats().max) - f64::from(map.stats().min);
        let scale = map.true_scale().unwrap_or(match map.units() {
            Units::Byte => relief / 255.0,
            _ if range > 0.0 => relief / range,
            _ => 1.0,
        });
        (scale as f32).min(f32::MAX)
    }

    /// The heights.
    pub fn map(&self) -> &Arc<Heightmap> {
        &self.map
    }

    /// Cell widths of height per sample unit.
    pub fn height_scale(&self) -> f32 {
        self.height_scale
    }

    /// World distance between rows; that between columns is 1.
    pub fn row_spacing(&self) -> f32 {
        self.row_spacing
    }

    /// World y of a sample value.
    #[inline]
    pub fn elevation(&self, value: f32) -> f32 {
        (value - self.floor) * self.height_scale
    }

    /// World x and z of a grid point.
    #[inline]
    pub fn ground_plan(&self, column: usize, row: usize) -> [f32; 2] {
        let centre = |count: usize| (count - 1) as f32 / 2.0;
        [
            column as f32 - centre(self.map.width()),
            (row as f32 - centre(self.map.height())) * self.row_spacing,
        ]
    }

    /// World position of a sample; y is NaN for a void.
    #[inline]
    pub fn position(&self, column: usize, row: usize) -> [f32; 3] {
        let [x, z] = self.ground_plan(column, row);
        [x, self.elevation(self.map.at(column, row)), z]
    }

    /// The lowest and highest corners of the box around the surface.
    pub fn bounds(&self) -> [[f32; 3]; 2] {
        let [west, north] = self.ground_plan(0, 0);
        let stats = self.map.stats();
        [[west, self.elevation(stats.min), north], [-west, self.elevation(stats.max), -north]]
    }

    /// World y of the drawn triangles at a point, or at the nearest point of the map's edge for
    /// one outside it. `None` over a void.
    pub fn height_at(&self, x: f32, z: f32) -> Option<f32> {
        let [west, north] = self.ground_plan(0, 0);
        let locate = |offset: f32, count: usize| {
            let offset = offset.clamp(0.0, (count - 1) as f32);
            let cell = (offset as usize).min(count - 2);
            (cell, offset - cell as f32)
        };
        let (column, u) = locate(x - west, self.map.width());
        let (row, v) = locate((z - north) / self.row_spacing, self.map.height());
        let y = |right: usize, down: usize| self.position(column + right, row + down)[1];
        let side = if u > v { y(1, 0) } else { y(0, 1) };
        let height = y(0, 0) + (side - y(0, 0)) * u.max(v) + (y(1, 1) - side) * u.min(v);
        (!height.is_nan()).then_some(height)
    }

    /// Where a ray with a unit direction first meets the land. It marches, so it can miss a spike.
    pub fn first_hit(&self, origin: [f32; 3], direction: [f32; 3]) -> Option<[f32; 3]> {
        const STEPS: usize = 4096;
        let [low, high] = self.bounds();
        let farthest =
            |axis: usize| (origin[axis] - low[axis]).abs().max((origin[axis] - high[axis]).abs());
        let stride = 1.01 * farthest(0).hypot(farthest(1)).hypot(farthest(2)) / STEPS as f32;
        let ground_above = |distance: f32| {
            let [x, y, z] = [0, 1, 2].map(|axis| origin[axis] + direction[axis] * distance);
            let ground =
                self.height_at(x, z).filter(|_| x.abs() <= high[0] && z.abs() <= high[2])?;
            (y <= ground).then_some([x, ground, z])
        };
        let first_under = (0..=STEPS).find(|&step| ground_above(stride * step as f32).is_some())?;
        let mut distance = stride * first_under as f32;
        for halvings in 1..=12 {
            let nearer = (distance - stride / (1 << halvings) as f32).max(0.0);
            distance = ground_above(nearer).map_or(distance, |_| nearer);
        }
        ground_above(distance)
    }

    /// The sample with a height that is nearest the middle of the nearest row that has one.
    pub fn middle(&self) -> [f32; 3] {
        let outward = |count: usize| {
            (0..=count)
                .map(move |n| {
                    (count / 2).wrapping_add_signed([1, -1][n % 2] * n.div_ceil(2) as isize)
                })
                .filter(move |&at| at < count)
        };
        let mut positions = outward(self.map.height()).flat_map(|row| {
            outward(self.map.width()).map(move |column| self.position(column, row))
        });
        positions.find(|position| !position[1].is_nan()).expect("a heightmap has a valid sample")
    }
}
