//! Where a map with voids has land, at every scale.

use super::diamond::Point;
use super::pyramid::Pyramid;
use crate::heightmap::Heightmap;

/// Which of the full mesh's triangles a block of cells has, as a set of bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Coverage(u8);

impl Coverage {
    const SOUTH_WEST: u8 = 1;
    const NORTH_EAST: u8 = 2;
    const LAND: u8 = Self::SOUTH_WEST | Self::NORTH_EAST;
    const VOID: u8 = 4;

    fn of_cell(map: &Heightmap, [column, row]: Point) -> Self {
        let (column, row) = (column as usize, row as usize);
        if column >= map.width() - 1 || row >= map.height() - 1 {
            return Self::default();
        }
        let valid = |right: usize, down: usize| !map.at(column + right, row + down).is_nan();
        let halves =
            u8::from(valid(0, 1)) * Self::SOUTH_WEST + u8::from(valid(1, 0)) * Self::NORTH_EAST;
        let halves = if valid(0, 0) && valid(1, 1) { halves } else { 0 };
        Self(if halves == Self::LAND { halves } else { halves | Self::VOID })
    }

    /// Any land in a block counts for both its halves, so that land is never lost.
    fn merge(self, other: Self) -> Self {
        let both = Self(self.0 | other.0);
        Self(both.0 | if both.has_land() { Self::LAND } else { 0 })
    }

    pub fn has_land(self) -> bool {
        self.0 & Self::LAND != 0
    }

    /// Bit 0 is the south-west half and bit 1 the north-east, as the shader reads them.
    pub fn halves(self) -> u8 {
        self.0 & Self::LAND
    }
}

/// The [`Coverage`] of every aligned block of two, four, eight… cells a side.
#[derive(Debug)]
pub(super) struct LandMask(Pyramid<Coverage>);

impl LandMask {
    pub fn build(map: &Heightmap, depth: u32) -> Self {
        let cells = [map.width() - 1, map.height() - 1];
        let block = |block: Point| {
            let cells = super::pyramid::quadrants(block).map(|cell| Coverage::of_cell(map, cell));
            cells.into_iter().fold(Coverage::default(), Coverage::merge)
        };
        Self(Pyramid::build(cells, 1..=depth, block, Coverage::merge))
    }

    /// `block` counts in blocks of two to the power of `level` cells.
    pub fn coverage(&self, map: &Heightmap, level: u32, block: Point) -> Coverage {
        match level {
            0 if block[0] < 0 || block[1] < 0 => Coverage::default(),
            0 => Coverage::of_cell(map, block),
            _ => self.0.get(level, block).unwrap_or_default(),
        }
    }

    /// Whether there may be a void in the box around some cells.
    pub fn has_void_among(&self, cells: [Point; 4]) -> bool {
        self.0.around(cells).any(|coverage| coverage.0 & Coverage::VOID != 0)
    }

    /// A sample with a height, from one of the four blocks around the block corner `corner`.
    pub fn sample_near(&self, map: &Heightmap, level: u32, corner: Point) -> Option<Point> {
        let with_land = |level: u32, blocks: [Point; 4]| {
            blocks.into_iter().find(|&block| self.coverage(map, level, block).has_land())
        };
        let around = [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[x, y]| [corner[0] - x, corner[1] - y]);
        (0..level).rev().try_fold(with_land(level, around)?, |block, level| {
            with_land(level, super::pyramid::quadrants(block))
        })
    }
}
