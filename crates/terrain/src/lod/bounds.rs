//! How far a diamond's quarters stray from the full-resolution surface.
//!
//! Both surfaces are piecewise linear, so they are farthest apart at a vertex of one or where
//! their edges cross. Those are the samples under the quarter, and the middle of each cell that a
//! south-west to north-east edge cuts against its diagonal. Measuring all of them makes the error
//! a bound; measuring only the hypotenuse's midpoint, as is usual, does not.

use std::array::from_fn;

use super::diamond::{Diamond, Point, crosses_cells, directions};

/// Heights with no voids, continued level beyond the edges.
#[derive(Clone, Copy)]
pub(super) struct Heights<'a> {
    pub samples: &'a [f32],
    pub last: Point,
}

impl Heights<'_> {
    #[inline]
    pub fn at(&self, [column, row]: Point) -> f32 {
        self.samples[self.offset([column.clamp(0, self.last[0]), row.clamp(0, self.last[1])])]
    }

    #[inline]
    fn offset(&self, [column, row]: Point) -> usize {
        row as usize * (self.last[0] as usize + 1) + column as usize
    }
}

/// What selection knows of one diamond, in the map's own units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct DiamondBounds {
    /// The greatest vertical distance between each quarter and the surface.
    pub errors: [f32; 4],
    /// The height at the centre. A huge map's own samples are too far apart to read each frame.
    pub middle: f32,
    /// No mesh is lower than this anywhere on the diamond.
    pub low: f32,
    /// No mesh is higher than this anywhere on the diamond.
    pub high: f32,
}

impl DiamondBounds {
    /// Reads every sample under a diamond.
    pub fn measure(heights: Heights, diamond: Diamond) -> Self {
        let (centre @ [column, row], radius) = (diamond.0, diamond.radius());
        let on_map = [[-column, heights.last[0] - column], [-row, heights.last[1] - row]];
        let whole = on_map.iter().all(|&[back, on]| back <= -radius && on >= radius);
        match (whole, radius, diamond.is_square()) {
            (true, 1, false) => Self::of_small::<1, false>(heights, centre),
            (true, 1, true) => Self::of_small::<1, true>(heights, centre),
            (true, 2, false) => Self::of_small::<2, false>(heights, centre),
            (true, 2, true) => Self::of_small::<2, true>(heights, centre),
            (true, 4, false) => Self::of_small::<4, false>(heights, centre),
            (true, 4, true) => Self::of_small::<4, true>(heights, centre),
            (_, _, square) => Measurement { heights, centre, radius, square, on_map }.bounds(),
        }
    }

    /// Small diamonds are the many. With their shape a constant, the loops unroll.
    #[inline(never)]
    fn of_small<const RADIUS: i32, const SQUARE: bool>(heights: Heights, centre: Point) -> Self {
        let on_map = [[-RADIUS, RADIUS]; 2];
        Measurement { heights, centre, radius: RADIUS, square: SQUARE, on_map }.bounds()
    }
}

/// The measuring of one diamond. Its points are offsets from the centre.
struct Measurement<'a> {
    heights: Heights<'a>,
    centre: Point,
    radius: i32,
    square: bool,
    /// For each axis, the least and greatest offset that is on the map.
    on_map: [Point; 2],
}

impl Measurement<'_> {
    #[inline(always)]
    fn bounds(&self) -> DiamondBounds {
        let [a, b, c, d] = [self.quarter(0), self.quarter(1), self.quarter(2), self.quarter(3)];
        let across = |lanes: [f32; LANES], pick: fn(f32, f32) -> f32| {
            pick(pick(lanes[0], lanes[1]), pick(lanes[2], lanes[3]))
        };
        let all = |[a, b, c, d]: [[f32; LANES]; 4], pick: fn(f32, f32) -> f32| {
            across(from_fn(|lane| pick(pick(a[lane], b[lane]), pick(c[lane], d[lane]))), pick)
        };
        DiamondBounds {
            errors: [
                across(a.error, greater),
                across(b.error, greater),
                across(c.error, greater),
                across(d.error, greater),
            ],
            middle: self.height([0, 0]),
            low: all([a.low, b.low, c.low, d.low], lesser),
            high: all([a.high, b.high, c.high, d.high], greater),
        }
    }

    #[inline(always)]
    fn quarter(&self, quarter: usize) -> Extremes {
        let (a, b) = (self.corner(quarter), self.corner(quarter + 1));
        let (middle, ends) = (self.height([0, 0]), [self.height(a), self.height(b)]);
        let plane = Plane::through(middle, [a, b], [ends[0] - middle, ends[1] - middle]);
        let mut extremes = Extremes::between(middle, ends[0]);
        let [across, [top, bottom]] = self.on_map;
        for south in a[1].min(b[1]).min(0).max(top)..a[1].max(b[1]).max(0).min(bottom) + 1 {
            let [west, east] = self.span(quarter, south);
            let [west, east] = [west.max(across[0]), east.min(across[1])];
            if west <= east {
                let samples = self.samples([west, south], (east - west + 1) as usize);
                extremes.take_row(samples, &plane, [west as f32, south as f32]);
            }
        }
        self.cut_cells([0, 0], a, &plane, &mut extremes);
        self.cut_cells(a, b, &plane, &mut extremes);
        self.cut_cells(b, [0, 0], &plane, &mut extremes);
        extremes
    }

    /// Takes in the middle of each cell that an edge cuts against its diagonal.
    #[inline(always)]
    fn cut_cells(&self, from: Point, to: Point, plane: &Plane, extremes: &mut Extremes) {
        if !crosses_cells(from, to) {
            return;
        }
        let [[left, right], [top, bottom]] = self.on_map;
        let start = [from[0].min(to[0]), from[1].max(to[1])];
        let first = (left - start[0]).max(start[1] - bottom).max(0);
        for cell in first..(right - start[0]).min(start[1] - top).min((from[0] - to[0]).abs()) {
            let [east, south] = [start[0] + cell, start[1] - cell - 1];
            let diagonal =
                [self.samples([east, south], 1)[0], self.samples([east + 1, south + 1], 1)[0]];
            extremes.take_cell(diagonal, plane, [east as f32 + 0.5, south as f32 + 0.5]);
        }
    }

    /// The first and last column of a quarter in one row.
    #[inline(always)]
    fn span(&self, quarter: usize, south: i32) -> [i32; 2] {
        let away = south.abs();
        match (self.square, quarter) {
            (true, 0) => [-self.radius, -away],
            (true, 2) => [away, self.radius],
            (true, _) => [-away, away],
            (false, 0 | 1) => [away - self.radius, 0],
            (false, _) => [0, self.radius - away],
        }
    }

    #[inline(always)]
    fn corner(&self, corner: usize) -> Point {
        let [east, south] = directions(self.square)[corner % 4];
        [east * self.radius, south * self.radius]
    }

    #[inline(always)]
    fn height(&self, [east, south]: Point) -> f32 {
        let [[left, right], [top, bottom]] = self.on_map;
        self.samples([east.max(left).min(right), south.max(top).min(bottom)], 1)[0]
    }

    #[inline(always)]
    fn samples(&self, [east, south]: Point, count: usize) -> &[f32] {
        let start = self.heights.offset([self.centre[0] + east, self.centre[1] + south]);
        &self.heights.samples[start..start + count]
    }
}

/// A quarter's plane, over offsets from the diamond's centre.
struct Plane {
    middle: f32,
    slopes: [f32; 2],
}

impl Plane {
    /// The corners are at right angles and equally far from the centre.
    #[inline(always)]
    fn through(middle: f32, [a, b]: [Point; 2], rises: [f32; 2]) -> Self {
        let per_length = 1.0 / ((a[0] as f32).powi(2) + (a[1] as f32).powi(2));
        let slope = |axis: usize| {
            rises[0] * (a[axis] as f32 * per_length) + rises[1] * (b[axis] as f32 * per_length)
        };
        Self { middle, slopes: [slope(0), slope(1)] }
    }

    #[inline(always)]
    fn rise(&self, [east, south]: [f32; 2]) -> f32 {
        self.slopes[0] * east + self.slopes[1] * south
    }

    #[inline(always)]
    fn errors(&self, mut heights: [f32; LANES], columns: [f32; LANES], south: f32) -> [f32; LANES] {
        for (height, east) in heights.iter_mut().zip(columns) {
            *height = *height - self.middle - self.rise([east, south]);
        }
        heights
    }
}

const LANES: usize = 4;

/// Running extremes, in independent lanes so that the compiler can use vector instructions.
struct Extremes {
    error: [f32; LANES],
    low: [f32; LANES],
    high: [f32; LANES],
}

impl Extremes {
    #[inline(always)]
    fn between(a: f32, b: f32) -> Self {
        Self { error: [0.0; LANES], low: [lesser(a, b); LANES], high: [greater(a, b); LANES] }
    }

    #[inline(always)]
    fn take(&mut self, heights: [f32; LANES], errors: [f32; LANES]) {
        for lane in 0..LANES {
            self.error[lane] = greater(self.error[lane], errors[lane].abs());
            self.low[lane] = lesser(self.low[lane], heights[lane]);
            self.high[lane] = greater(self.high[lane], heights[lane]);
        }
    }

    /// Some samples are taken twice, to fill the lanes, which does an extreme no harm.
    #[inline(always)]
    fn take_row(&mut self, samples: &[f32], plane: &Plane, [west, south]: [f32; 2]) {
        let mut columns = [west, west + 1.0, west + 2.0, west + 3.0];
        let last = samples.len() - 1;
        for &group in samples[..last].as_chunks().0 {
            self.take(group, plane.errors(group, columns, south));
            for column in &mut columns {
                *column += LANES as f32;
            }
        }
        let back = [3.min(last), 2.min(last), 1.min(last), 0];
        let (mut tail, east) = ([0.0; LANES], west + last as i32 as f32);
        for lane in 0..LANES {
            (tail[lane], columns[lane]) =
                (samples[last - back[lane]], east - back[lane] as i32 as f32);
        }
        self.take(tail, plane.errors(tail, columns, south));
    }

    /// `diagonal` is the heights of the cell's north-west and south-east corners.
    #[inline(always)]
    fn take_cell(&mut self, [a, b]: [f32; 2], plane: &Plane, middle: [f32; 2]) {
        let error = (a - plane.middle) / 2.0 + (b - plane.middle) / 2.0 - plane.rise(middle);
        self.take([a, b, a, b], [error; LANES]);
    }
}

/// One instruction, which `f32::max` is not because of how it treats NaN.
#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}
