//! A summary of every aligned block of cells, for each power-of-two size.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::diamond::Point;

/// Level `n` has one value for each block of two to the power of `n` cells a side.
#[derive(Debug)]
pub(super) struct Pyramid<T> {
    finest: u32,
    layers: Vec<Layer<T>>,
}

#[derive(Debug)]
struct Layer<T> {
    size: [usize; 2],
    values: Vec<T>,
}

impl<T: Copy + Send + Sync> Layer<T> {
    fn build(size: [usize; 2], value: impl Fn(Point) -> T + Sync) -> Self {
        let block = |index: usize| [(index % size[0]) as i32, (index / size[0]) as i32];
        let values = (0..size[0] * size[1]).into_par_iter().map(|index| value(block(index)));
        Self { size, values: values.collect() }
    }

    #[inline]
    fn get(&self, block: Point) -> Option<T> {
        let [column, row] = block.map(|at| at as usize);
        (column < self.size[0] && row < self.size[1])
            .then(|| self.values[row * self.size[0] + column])
    }
}

impl<T: Copy + Send + Sync> Pyramid<T> {
    /// `summarise` gives the blocks of the finest level, and `merge` joins them into the rest.
    pub fn build(
        cells: [usize; 2],
        levels: RangeInclusive<u32>,
        summarise: impl Fn(Point) -> T + Sync,
        merge: impl Fn(T, T) -> T + Sync,
    ) -> Self {
        let finest = *levels.start();
        let size = |level: u32| cells.map(|cells| cells.div_ceil(1 << level));
        let mut layers = vec![Layer::build(size(finest), summarise)];
        for level in levels.skip(1) {
            let finer = &layers[layers.len() - 1];
            layers.push(Layer::build(size(level), |block| {
                let parts = quadrants(block).into_iter().filter_map(|part| finer.get(part));
                parts.reduce(&merge).expect("a block's north-west quadrant is on the map")
            }));
        }
        Self { finest, layers }
    }

    /// `None` for a block outside the map or a level that was not built.
    #[inline]
    pub fn get(&self, level: u32, block: Point) -> Option<T> {
        self.layers.get(level.wrapping_sub(self.finest) as usize)?.get(block)
    }

    /// The values of at most four blocks that cover what the map has of the box around `cells`.
    #[inline]
    pub fn around<const N: usize>(&self, cells: [Point; N]) -> impl Iterator<Item = T> {
        let ([mut west, mut north], [mut east, mut south]) = (cells[0], cells[0]);
        for [column, row] in cells {
            (west, east) = (west.min(column), east.max(column));
            (north, south) = (north.min(row), south.max(row));
        }
        (west, north) = (west.max(0), north.max(0));
        let wanted = ((east - west).max(south - north).max(0) as u32).next_power_of_two().ilog2();
        let layer = (wanted.saturating_sub(self.finest) as usize).min(self.layers.len() - 1);
        let (level, layer) = (self.finest + layer as u32, &self.layers[layer]);
        [[west, north], [east, north], [west, south], [east, south]]
            .into_iter()
            .filter_map(move |cell| layer.get(cell.map(|at| at >> level)))
    }
}

/// The four blocks of the next finer level: north-west, north-east, south-west, south-east.
#[inline]
pub(super) fn quadrants([column, row]: Point) -> [Point; 4] {
    [[0, 0], [1, 0], [0, 1], [1, 1]].map(|[right, down]| [2 * column + right, 2 * row + down])
}
