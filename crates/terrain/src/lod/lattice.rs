//! Which diamonds a map has, and a dense numbering of them.

use super::diamond::{Diamond, Point};

/// Each block of a level numbers the diamonds on its north side, on its west side and in its
/// middle.
const PER_BLOCK: usize = 3;

/// The diamonds of the power-of-two square around a map that overlap the map.
#[derive(Clone, Debug)]
pub(super) struct Lattice {
    last: Point,
    levels: Vec<Level>,
}

#[derive(Clone, Copy, Debug)]
struct Level {
    first: usize,
    blocks: [usize; 2],
}

impl Level {
    fn end(&self) -> usize {
        self.first + self.blocks[0] * self.blocks[1] * PER_BLOCK
    }
}

impl Lattice {
    /// `last` is the map's south-east sample. The square has at least `least_side` cells.
    pub fn new(last: Point, least_side: i32) -> Self {
        let side = (last[0].max(last[1]).max(least_side) as u32).next_power_of_two();
        let mut levels = Vec::new();
        for level in (0..side.ilog2()).rev() {
            let blocks = last.map(|last| ((last + (1 << level) - 1) >> (level + 1)) as usize + 1);
            levels.push(Level { first: levels.last().map_or(0, Level::end), blocks });
        }
        levels.reverse();
        Self { last, levels }
    }

    /// The map's south-east sample.
    #[inline]
    pub fn last(&self) -> Point {
        self.last
    }

    /// The square's side is two to this power.
    pub fn depth(&self) -> u32 {
        self.levels.len() as u32
    }

    /// Diamonds are numbered from the largest down; those of `level` and above come before this.
    pub fn count_down_to(&self, level: u32) -> usize {
        self.levels[level as usize].end()
    }

    /// A diamond's number, or `None` if it is outside the map or larger than the square.
    #[inline]
    pub fn index(&self, diamond: Diamond) -> Option<usize> {
        let ([column, row], level) = (diamond.0, diamond.level());
        let Level { first, blocks } = self.levels.get(level as usize)?;
        let (column_steps, row_steps) = ((column >> level) as usize, (row >> level) as usize);
        let overlaps = |centre: i32, last: i32| (centre as u32) < (last + (1 << level)) as u32;
        (overlaps(column, self.last[0]) && overlaps(row, self.last[1])).then(|| {
            let block = row_steps / 2 * blocks[0] + column_steps / 2;
            first + block * PER_BLOCK + (column_steps & 1) + 2 * (row_steps & 1) - 1
        })
    }

    /// The diamond with a number; `None` for the few spare numbers along the map's edge.
    pub fn diamond(&self, index: usize) -> Option<Diamond> {
        let level = self.levels.iter().position(|level| level.first <= index)?;
        let Level { first, blocks } = self.levels[level];
        let (block, kind) = ((index - first) / PER_BLOCK, (index - first) % PER_BLOCK + 1);
        let steps = [block % blocks[0] * 2 + kind % 2, block / blocks[0] * 2 + kind / 2];
        let diamond = Diamond(steps.map(|steps| (steps as i32) << level));
        self.index(diamond).map(|_| diamond)
    }
}
