//! How far a diamond's quarters stray from the full-resolution surface.
//!
//! Both surfaces are piecewise linear, so they are farthest apart at a vertex of one or where
//! their edges cross. Those are the samples under the quarter, and the middle of each cell that a
//! south-west to north-east edge cuts against its diagonal. Measuring all of them makes the error
//! a bound; measuring only the hypotenuse's midpoint, as is usual, does not.

use super::diamond::{Diamond, Point, crosses_cells, directions};

/// Heights with no voids, continued level beyond the east and south edges.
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
pub(super) struct Bounds {
    /// The greatest vertical distance between each quarter and the surface.
    pub errors: [f32; 4],
    /// No mesh is lower than this anywhere on the diamond.
    pub low: f32,
    /// No mesh is higher than this anywhere on the diamond.
    pub high: f32,
}

impl Bounds {
    /// Reads every sample under a diamond.
    pub fn measure(heights: Heights, diamond: Diamond) -> Self {
        let ([column, row], radius) = (diamond.0, diamond.radius());
        let reach = [[-column, heights.last[0] - column], [-row, heights.last[1] - row]];
        let inside = reach.iter().all(|&[back, on]| back <= -radius && on >= radius);
        // Small diamonds are the many. With their shape a constant, the loops unroll.
        match (inside, radius, diamond.is_square()) {
            (true, 1, false) => survey_whole::<1, false>(heights, diamond.0),
            (true, 1, true) => survey_whole::<1, true>(heights, diamond.0),
            (true, 2, false) => survey_whole::<2, false>(heights, diamond.0),
            (true, 2, true) => survey_whole::<2, true>(heights, diamond.0),
            (true, 4, false) => survey_whole::<4, false>(heights, diamond.0),
            (true, 4, true) => survey_whole::<4, true>(heights, diamond.0),
            (_, _, square) => survey(heights, diamond.0, radius, square, reach),
        }
    }
}

fn survey_whole<const RADIUS: i32, const SQUARE: bool>(heights: Heights, centre: Point) -> Bounds {
    survey(heights, centre, RADIUS, SQUARE, [[-RADIUS, RADIUS]; 2])
}

/// `reach` is the least and greatest offset from the centre that is on the map, for each axis.
#[inline(always)]
fn survey(heights: Heights, centre: Point, radius: i32, square: bool, reach: [Point; 2]) -> Bounds {
    let height = |[east, south]: Point| heights.at([centre[0] + east, centre[1] + south]);
    let middle = height([0, 0]);
    let corners = directions(square).map(|direction| direction.map(|step| step * radius));
    let rises = corners.map(|corner| height(corner) - middle);
    let mut bounds = Bounds { errors: [0.0; 4], low: middle, high: middle };
    let mut quarter = |quarter: usize| {
        let ends = [quarter, (quarter + 1) % 4];
        let [a, b] = ends.map(|end| corners[end]);
        let plane = Plane::through(middle, [a, b], ends.map(|end| rises[end]));
        let mut extremes = Extremes::around(height(a));
        for south in a[1].min(b[1]).min(0).max(reach[1][0])..=a[1].max(b[1]).max(0).min(reach[1][1])
        {
            let [west, east] = span(square, quarter, radius, south);
            let [west, east] = [west.max(reach[0][0]), east.min(reach[0][1])];
            if west <= east {
                let start = heights.offset([centre[0] + west, centre[1] + south]);
                let samples = &heights.samples[start..][..(east - west + 1) as usize];
                extremes.take_row(samples, &plane, [west as f32, south as f32]);
            }
        }
        for [from, to] in [[[0, 0], a], [a, b], [b, [0, 0]]] {
            if crosses_cells(from, to) {
                let (west, bottom) = (from[0].min(to[0]), from[1].max(to[1]));
                let first = (reach[0][0] - west).max(bottom - reach[1][1]).max(0);
                let end =
                    (reach[0][1] - west).min(bottom - reach[1][0]).min((from[0] - to[0]).abs());
                for cell in first..end {
                    let [east, south] = [west + cell, bottom - cell - 1];
                    let diagonal = [height([east, south]), height([east + 1, south + 1])];
                    extremes.take_cell(diagonal, &plane, [east as f32 + 0.5, south as f32 + 0.5]);
                }
            }
        }
        bounds.errors[quarter] = extremes.error.into_iter().fold(0.0, greater);
        bounds.low = extremes.low.into_iter().fold(bounds.low, lesser);
        bounds.high = extremes.high.into_iter().fold(bounds.high, greater);
    };
    for index in 0..4 {
        quarter(index);
    }
    bounds
}

/// The first and last column of a quarter in one row, all as offsets from the centre.
#[inline(always)]
fn span(square: bool, quarter: usize, radius: i32, south: i32) -> [i32; 2] {
    let away = south.abs();
    match (square, quarter) {
        (true, 0) => [-radius, -away],
        (true, 2) => [away, radius],
        (true, _) => [-away, away],
        (false, 0 | 1) => [away - radius, 0],
        (false, _) => [0, radius - away],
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
    fn around(height: f32) -> Self {
        Self { error: [0.0; LANES], low: [height; LANES], high: [height; LANES] }
    }

    #[inline(always)]
    fn take(&mut self, lane: usize, height: f32, error: f32) {
        self.error[lane] = greater(self.error[lane], error.abs());
        self.low[lane] = lesser(self.low[lane], height);
        self.high[lane] = greater(self.high[lane], height);
    }

    #[inline(always)]
    fn take_row(&mut self, samples: &[f32], plane: &Plane, [west, south]: [f32; 2]) {
        let mut take_group = |group: &[f32], west: f32| {
            for (lane, &height) in group.iter().enumerate() {
                let rise = plane.rise([west + lane as f32, south]);
                self.take(lane, height, height - plane.middle - rise);
            }
        };
        let Some(tail) = samples.last_chunk::<LANES>() else {
            return take_group(samples, west);
        };
        // The tail overlaps the last whole group, which does an extreme no harm.
        take_group(tail, west + (samples.len() - LANES) as i32 as f32);
        for (index, group) in samples[..samples.len() - 1].as_chunks::<LANES>().0.iter().enumerate()
        {
            take_group(group, west + (index * LANES) as i32 as f32);
        }
    }

    /// `diagonal` is the heights of the cell's north-west and south-east corners.
    #[inline(always)]
    fn take_cell(&mut self, diagonal: [f32; 2], plane: &Plane, middle: [f32; 2]) {
        let rises = diagonal.map(|height| (height - plane.middle) / 2.0);
        let error = rises[0] + rises[1] - plane.rise(middle);
        for lane in 0..LANES {
            self.take(lane, diagonal[lane % 2], error);
        }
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
