//! Where a file puts its grid.

use super::crs::Axes;
use super::orientation::Orientation;

/// From columns and rows to the file's own x and y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct GeoTransform {
    /// The outer corner of the first stored sample.
    pub corner: [f64; 2],
    /// From one column to the next.
    pub column_step: [f64; 2],
    /// From one row to the next.
    pub row_step: [f64; 2],
}

impl GeoTransform {
    pub const IDENTITY: Self = Self::north_up([0.0; 2], [1.0, -1.0]);

    pub const fn north_up(north_west: [f64; 2], [x, y]: [f64; 2]) -> Self {
        Self { corner: north_west, column_step: [x, 0.0], row_step: [0.0, -y] }
    }

    /// The quarter turn or mirroring that brings north nearest to the top.
    pub fn orientation(&self, axes: Axes) -> Orientation {
        let [across, down] = [self.column_step, self.row_step].map(|it| axes.east_and_north(it));
        let transpose = (across[1] * down[0]).abs() > (across[0] * down[1]).abs();
        let (across, down) = if transpose { (down, across) } else { (across, down) };
        Orientation {
            transpose,
            mirror_east_west: across[0] < 0.0,
            mirror_north_south: down[1] > 0.0,
        }
    }

    /// Whether a western corner is within half a cell of (0, 0), as in a local survey.
    pub fn touches_origin(&self, [_, height]: [usize; 2]) -> bool {
        let [x, y] = self.steps();
        [0.0, height as f64].into_iter().any(|row| {
            let [east, north] = self.position(0.0, row);
            east.abs() <= 0.51 * x && north.abs() <= 0.51 * y
        })
    }

    /// The distance between columns and between rows.
    pub fn steps(&self) -> [f64; 2] {
        [self.column_step, self.row_step].map(|[x, y]| x.hypot(y))
    }

    pub fn centre(&self, [width, height]: [usize; 2]) -> [f64; 2] {
        self.position(width as f64 / 2.0, height as f64 / 2.0)
    }

    pub fn position(&self, column: f64, row: f64) -> [f64; 2] {
        [0, 1].map(|i| self.corner[i] + column * self.column_step[i] + row * self.row_step[i])
    }
}
