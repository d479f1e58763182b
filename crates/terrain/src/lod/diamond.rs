//! The geometry of the right-triangle hierarchy.

/// A grid point: column and row. It may lie beyond the map's east or south edge.
pub(super) type Point = [i32; 2];

/// The two right triangles that share a hypotenuse, named by the grid point in its middle.
///
/// Splitting a diamond adds that point to the mesh and leaves four triangles around it, its
/// *quarters*. Each quarter is half of a smaller diamond, a child. A diamond is either a square
/// along the grid or one standing on its corner, and the two kinds alternate down the hierarchy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Diamond(pub Point);

impl Diamond {
    /// The power of two in [`Self::radius`].
    #[inline]
    pub fn level(self) -> u32 {
        (self.0[0] | self.0[1]).trailing_zeros()
    }

    /// Cells from the centre to each side of the box around the diamond.
    #[inline]
    pub fn radius(self) -> i32 {
        1 << self.level()
    }

    /// Whether the sides run along the grid.
    #[inline]
    pub fn is_square(self) -> bool {
        self.0[0] & self.0[1] & self.radius() != 0
    }

    /// Counter-clockwise from above. Quarter `k` is the centre with corners `k` and `k + 1`.
    #[inline]
    pub fn corners(self) -> [Point; 4] {
        let ([column, row], radius) = (self.0, self.radius());
        directions(self.is_square())
            .map(|[east, south]| [column + east * radius, row + south * radius])
    }

    /// For each quarter, the diamond whose splitting makes it finer.
    ///
    /// The smallest quarters are half a cell and have no child. Two of them cross the cell's
    /// diagonal, which is put right once the other half is in the mesh: for them this is the
    /// diamond that has that half. The other two are exact, and give this diamond itself.
    #[inline]
    pub fn children(self) -> [Self; 4] {
        let ([column, row], radius) = (self.0, self.radius());
        let (steps, step) = match (self.is_square(), radius) {
            (true, _) => ([[-1, 0], [0, 1], [1, 0], [0, -1]], radius),
            (false, 1) => ([[-1, -1], [0, 0], [1, 1], [0, 0]], 1),
            (false, _) => (directions(true), radius / 2),
        };
        steps.map(|[east, south]| Self([column + east * step, row + south * step]))
    }

    /// The diamonds that must be split before this one can be.
    #[inline]
    pub fn parents(self) -> [Self; 2] {
        let ([column, row], radius) = (self.0, self.radius());
        let [east, south] = if !self.is_square() {
            [row & radius, column & radius]
        } else if (column ^ row) & (2 * radius) == 0 {
            [radius, -radius]
        } else {
            [radius, radius]
        };
        [Self([column - east, row - south]), Self([column + east, row + south])]
    }
}

/// From a diamond's centre to its corners, in units of its radius.
#[inline]
pub(super) const fn directions(square: bool) -> [Point; 4] {
    if square { [[-1, -1], [-1, 1], [1, 1], [1, -1]] } else { [[0, -1], [-1, 0], [0, 1], [1, 0]] }
}

/// The diamond whose hypotenuse joins two points; `None` if they are corners of one cell.
#[inline]
pub(super) fn between(a: Point, b: Point) -> Option<Diamond> {
    let sum = [a[0] + b[0], a[1] + b[1]];
    (sum[0] & 1 == 0).then_some(Diamond([sum[0] >> 1, sum[1] >> 1]))
}

/// The fourth corner of the diamond that a triangle is half of.
#[inline]
pub(super) fn opposite([apex, a, b]: [Point; 3]) -> Point {
    [a[0] + b[0] - apex[0], a[1] + b[1] - apex[1]]
}

/// Whether a line runs from south-west to north-east, against the cells' own diagonals.
#[inline]
pub(super) fn crosses_cells(a: Point, b: Point) -> bool {
    a[0] - b[0] == b[1] - a[1]
}
