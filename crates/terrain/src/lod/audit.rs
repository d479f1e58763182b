//! Checks selected triangles against the full-resolution surface, point by point.
//!
//! It shares no arithmetic with the hierarchy: it sees only finished triangles, the surface and
//! the view's matrix.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use crate::Surface;
use crate::{Lens, View};

/// The most undrawn triangles whose line of sight is traced. Past it they are thinned evenly.
const MOST_TRACED: usize = 100_000;

/// Pixels that single-precision heights may add to the error.
const ROUNDING: f64 = 0.01;

/// A point on the ground plan in quarters of a cell, so that every point tested is whole.
type GridPoint = [i64; 2];
const CELL: i64 = 4;
/// A point inside each of a cell's triangles, whichever diagonal it has.
const PROBES: [GridPoint; 2] = [[1, 2], [3, 2]];

/// What is wrong with a mesh that stands in for a surface.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Audit {
    /// How many triangles were checked.
    pub triangles: usize,
    /// The farthest, in pixels, that a point in the picture is from where it belongs.
    pub pixel_error: f64,
    /// Edges with a vertex part-way along them, and points that have two heights.
    pub cracks: usize,
    /// Triangles of the full mesh that are in sight and have nothing drawn for them.
    pub holes: usize,
    /// Triangles that overlap another, face down or leave the map.
    pub misplaced: usize,
}

impl Audit {
    /// `mesh` hands over the triangles in as many lists as it likes. It is called twice.
    pub fn of(
        surface: &Surface,
        view: &View,
        mesh: impl Fn(&mut dyn FnMut(&[[[f32; 3]; 3]])),
    ) -> Self {
        let samples = surface.map().samples().len();
        let auditor = Auditor {
            surface,
            view,
            vertices: Bits::new(samples),
            covered: Bits::new(2 * samples),
        };
        let mut audit = Self::default();
        let mut off_sample_heights = HashMap::new();
        mesh(&mut |triangles| {
            for &corner in triangles.as_flattened() {
                let Some(sample) = auditor.sample(auditor.grid_point(corner)) else { continue };
                let true_height = surface.elevation(surface.map().samples()[sample]);
                let first = !auditor.vertices.insert(sample);
                if first && corner[1] != true_height {
                    off_sample_heights.insert(sample, corner[1]);
                }
                let agreed = off_sample_heights.get(&sample).copied().unwrap_or(true_height);
                audit.cracks += usize::from(corner[1] != agreed);
            }
        });
        mesh(&mut |triangles| {
            let each = triangles.par_iter().map(|&triangle| auditor.inspect(triangle));
            audit = audit.and(each.reduce(Self::default, Self::and));
        });
        Self { holes: auditor.holes(), ..audit }
    }

    /// How many things are wrong. Passing `pixel_error` by more than rounding counts as one.
    pub fn faults(&self, pixel_error: f32) -> usize {
        let too_coarse = self.pixel_error > f64::from(pixel_error) + ROUNDING;
        self.cracks + self.holes + self.misplaced + usize::from(too_coarse)
    }

    /// Whether the mesh is whole and within `pixel_error`.
    pub fn passes(&self, pixel_error: f32) -> bool {
        self.faults(pixel_error) == 0
    }

    fn and(self, other: Self) -> Self {
        Self {
            triangles: self.triangles + other.triangles,
            pixel_error: self.pixel_error.max(other.pixel_error),
            cracks: self.cracks + other.cracks,
            holes: self.holes + other.holes,
            misplaced: self.misplaced + other.misplaced,
        }
    }
}

struct Auditor<'a> {
    surface: &'a Surface,
    view: &'a View,
    /// For each sample, whether the mesh has a vertex there.
    vertices: Bits,
    /// For each of each cell's probes, whether a triangle lies over it.
    covered: Bits,
}

impl Auditor<'_> {
    fn grid_point(&self, [x, _, z]: [f32; 3]) -> GridPoint {
        let [west, north] = self.surface.ground_plan(0, 0);
        [x - west, (z - north) / self.surface.row_spacing()].map(|at| at.round() as i64 * CELL)
    }

    /// The number of the sample at the north-west corner of a grid point's cell.
    fn sample(&self, grid_point: GridPoint) -> Option<usize> {
        let (map, [column, row]) =
            (self.surface.map(), grid_point.map(|at| at.div_euclid(CELL) as usize));
        (column < map.width() && row < map.height()).then(|| row * map.width() + column)
    }

    fn inspect(&self, triangle: [[f32; 3]; 3]) -> Audit {
        let grid_points @ [a, b, c] = triangle.map(|corner| self.grid_point(corner));
        let mut audit = Audit { triangles: 1, ..Audit::default() };
        if area(a, b, c) <= 0
            || grid_points.iter().any(|&grid_point| self.sample(grid_point).is_none())
        {
            return Audit { misplaced: 1, ..audit };
        }
        audit.cracks =
            [[a, b], [b, c], [c, a]].into_iter().filter(|&edge| self.has_junction(edge)).count();
        let weights = |grid_point: GridPoint| {
            let weights = [area(grid_point, b, c), area(a, grid_point, c), area(a, b, grid_point)];
            weights.iter().all(|&weight| weight >= 0).then_some(weights)
        };
        let cells = |axis: usize| {
            a[axis].min(b[axis]).min(c[axis]) / CELL..=a[axis].max(b[axis]).max(c[axis]) / CELL
        };
        let per_area = 1.0 / area(a, b, c) as f64;
        for (column, row) in cells(1).flat_map(|row| cells(0).map(move |column| (column, row))) {
            let within = |[east, south]: GridPoint| [column * CELL + east, row * CELL + south];
            for grid_point in [[0, 0], [CELL / 2; 2]].map(within) {
                let Some(weights) = weights(grid_point) else { continue };
                let drawn = (0..3).map(|at| weights[at] as f64 * f64::from(triangle[at][1]));
                let error = self.displacement(grid_point, drawn.sum::<f64>() * per_area);
                audit.pixel_error = audit.pixel_error.max(error);
            }
            for (half, probe) in PROBES.map(within).into_iter().enumerate() {
                let (Some(weights), Some(cell)) = (weights(probe), self.sample(probe)) else {
                    continue;
                };
                let twice = self.covered.insert(2 * cell + half) && !weights.contains(&0);
                audit.misplaced |= usize::from(twice);
            }
        }
        audit
    }

    fn has_junction(&self, [from, to]: [GridPoint; 2]) -> bool {
        let span = [to[0] - from[0], to[1] - from[1]];
        let steps = span[0].abs().max(span[1].abs()) / CELL;
        let on_a_sample = |step: &i64| span.iter().all(|span| span * step % (steps * CELL) == 0);
        (1..steps).filter(on_a_sample).any(|step| {
            let grid_point = [0, 1].map(|axis| from[axis] + span[axis] * step / steps);
            self.sample(grid_point).is_some_and(|sample| self.vertices.contains(sample))
        })
    }

    /// The full mesh's point over a grid point; its height is NaN in a void.
    fn truth(&self, grid_point: GridPoint) -> [f64; 3] {
        let [column, row] = grid_point.map(|at| (at / CELL) as usize);
        let [east, south] = grid_point.map(|at| at % CELL);
        let side = if east > south { [1, 0] } else { [0, 1] };
        let shares = [CELL - east.max(south), (east - south).abs(), east.min(south)];
        let mut point = [0.0; 3];
        for ([right, down], share) in [[0, 0], side, [1, 1]].into_iter().zip(shares) {
            if share > 0 {
                let corner = self.surface.position(column + right, row + down);
                for (sum, part) in point.iter_mut().zip(corner) {
                    *sum += f64::from(part) * share as f64 / CELL as f64;
                }
            }
        }
        point
    }

    /// Pixels between the true point and the drawn one, if either is in the picture.
    fn displacement(&self, grid_point: GridPoint, drawn: f64) -> f64 {
        let truth @ [x, _, z] = self.truth(grid_point);
        match [truth, [x, drawn, z]].map(|point| project(self.view, point)) {
            [Some(a), Some(b)] if self.is_in_the_picture(a) || self.is_in_the_picture(b) => {
                ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
            }
            _ => 0.0,
        }
    }

    fn is_in_the_picture(&self, pixel: [f64; 2]) -> bool {
        (0..2).all(|axis| (0.0..=f64::from(self.view.size[axis])).contains(&pixel[axis]))
    }

    fn holes(&self) -> usize {
        let (width, height) = (self.surface.map().width(), self.surface.map().height());
        let undrawn_in = |row: usize| {
            (0..2 * (width - 1))
                .filter(move |probe| !self.covered.contains(2 * row * width + probe))
                .map(move |probe| {
                    let [east, south] = PROBES[probe % 2];
                    self.truth([(probe / 2) as i64 * CELL + east, row as i64 * CELL + south])
                })
                .filter(|&point| {
                    project(self.view, point).is_some_and(|at| self.is_in_the_picture(at))
                })
        };
        let rows = (0..height - 1).into_par_iter();
        let undrawn: usize = rows.clone().map(|row| undrawn_in(row).count()).sum();
        let stride = undrawn.div_ceil(MOST_TRACED).max(1);
        rows.flat_map_iter(|row| undrawn_in(row).skip(row % stride).step_by(stride))
            .filter(|&point| !self.is_behind_land(point))
            .count()
    }

    fn is_behind_land(&self, point: [f64; 3]) -> bool {
        if !matches!(self.view.lens, Lens::Perspective { .. }) {
            return false;
        }
        let to_eye: [f64; 3] =
            std::array::from_fn(|axis| f64::from(self.view.eye[axis]) - point[axis]);
        let cells = to_eye[0].hypot(to_eye[2] / f64::from(self.surface.row_spacing()));
        let steps = (2.0 * cells) as usize;
        (1..steps).any(|step| {
            let [x, y, z] = std::array::from_fn(|axis| {
                (point[axis] + to_eye[axis] * step as f64 / steps as f64) as f32
            });
            self.surface.height_at(x, z).is_some_and(|land| land > y)
        })
    }
}

/// Pixels from the picture's top left corner. `None` before the near plane or in a void.
#[inline]
pub fn project(view: &View, [x, y, z]: [f64; 3]) -> Option<[f64; 2]> {
    let clip = |row: usize| {
        let part = |column: usize| f64::from(view.view_projection[column][row]);
        part(0) * x + part(1) * y + part(2) * z + part(3)
    };
    let ([width, height], w) = (view.size, clip(3));
    let pixels = |along: f64, count: u32| (along / w + 1.0) * f64::from(count) / 2.0;
    (clip(2) >= -w).then(|| [pixels(clip(0), width), pixels(-clip(1), height)])
}

/// Twice a triangle's area, positive if it is counter-clockwise from above.
fn area(a: GridPoint, b: GridPoint, c: GridPoint) -> i64 {
    (b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1])
}

struct Bits(Vec<AtomicU64>);

impl Bits {
    fn new(count: usize) -> Self {
        Self((0..count.div_ceil(64)).map(|_| AtomicU64::new(0)).collect())
    }

    /// Returns whether the bit was set already.
    fn insert(&self, bit: usize) -> bool {
        self.0[bit / 64].fetch_or(1 << (bit % 64), Relaxed) >> (bit % 64) & 1 != 0
    }

    fn contains(&self, bit: usize) -> bool {
        self.0[bit / 64].load(Relaxed) >> (bit % 64) & 1 != 0
    }
}
