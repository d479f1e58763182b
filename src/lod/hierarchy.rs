//! What is worked out once for a map.

use std::sync::Arc;

use rayon::prelude::*;

use super::bounds::{Bounds, Heights};
use super::diamond::{Diamond, Point};
use super::fill::fill_voids;
use super::land::Land;
use super::lattice::Lattice;
use super::page::PAGE_CELLS;
use super::pyramid::Pyramid;
use crate::heightmap::Heightmap;

/// Smaller diamonds are fifteen in sixteen of all, and cost as little to measure as to look up.
const FINEST_STORED: u32 = 2;

/// The true error of every coarse triangle that can stand in for part of a map.
///
/// It depends on the heights alone, so one hierarchy serves every height scale, shading, light
/// and camera. It takes 1.5 bytes a sample, or about 6 for a map with voids.
#[derive(Debug)]
pub struct Hierarchy {
    map: Arc<Heightmap>,
    lattice: Lattice,
    bounds: Vec<Bounds>,
    lowest: Pyramid<f32>,
    voids: Option<Voids>,
}

#[derive(Debug)]
struct Voids {
    filled: Vec<f32>,
    land: Land,
}

impl Hierarchy {
    /// Measures a map, on every core.
    pub fn build(map: &Arc<Heightmap>) -> Self {
        let lattice = Lattice::new([map.width() as i32 - 1, map.height() as i32 - 1], PAGE_CELLS);
        let voids = (map.stats().voids > 0).then(|| {
            let mut filled = map.samples().to_vec();
            fill_voids(&mut filled, map.width());
            Voids { filled, land: Land::survey(map, lattice.depth()) }
        });
        let heights = heights(map, voids.as_ref(), &lattice);
        let bounds = measure(heights, &lattice);
        // Blocks are the square diamonds, which have been measured already.
        let lowest_in = |block: Point| {
            let square = Diamond(block.map(|at| (2 * at + 1) << FINEST_STORED));
            match lattice.index(square) {
                Some(index) => bounds[index].low,
                None => f32::INFINITY,
            }
        };
        let cells = lattice.last().map(|last| last as usize);
        let lowest =
            Pyramid::build(cells, FINEST_STORED + 1..=lattice.depth(), lowest_in, f32::min);
        Self { map: Arc::clone(map), lattice, bounds, lowest, voids }
    }

    /// The map that was measured.
    pub fn map(&self) -> &Arc<Heightmap> {
        &self.map
    }

    #[inline]
    pub(super) fn lattice(&self) -> &Lattice {
        &self.lattice
    }

    #[inline]
    pub(super) fn heights(&self) -> Heights<'_> {
        heights(&self.map, self.voids.as_ref(), &self.lattice)
    }

    /// `None` if the map has no voids.
    #[inline]
    pub(super) fn land(&self) -> Option<&Land> {
        self.voids.as_ref().map(|voids| &voids.land)
    }

    /// `index` is the diamond's number in the lattice.
    #[inline]
    pub(super) fn bounds(&self, diamond: Diamond, index: usize) -> Bounds {
        self.bounds.get(index).copied().unwrap_or_else(|| Bounds::measure(self.heights(), diamond))
    }

    /// A height that the land does not go below in the box around two cells. `None` unless both
    /// are on the map.
    #[inline]
    pub(super) fn lowest_among(&self, cells: [Point; 2]) -> Option<f32> {
        let on_the_map =
            |cell: &Point| (0..2).all(|axis| (0..self.lattice.last()[axis]).contains(&cell[axis]));
        cells
            .iter()
            .all(on_the_map)
            .then(|| self.lowest.around(cells).fold(f32::INFINITY, f32::min))
    }

    /// Whether there may be a void in the box around some cells.
    #[inline]
    pub(super) fn has_void_among(&self, cells: [Point; 4]) -> bool {
        self.land().is_some_and(|land| land.has_void_among(cells))
    }
}

#[inline]
fn heights<'a>(map: &'a Heightmap, voids: Option<&'a Voids>, lattice: &Lattice) -> Heights<'a> {
    Heights { samples: voids.map_or(map.samples(), |voids| &voids.filled), last: lattice.last() }
}

/// Every level reads the whole map once, in diamonds of very different sizes, so the work is
/// shared out level by level.
fn measure(heights: Heights, lattice: &Lattice) -> Vec<Bounds> {
    let mut bounds = Vec::with_capacity(lattice.count_down_to(FINEST_STORED));
    for level in (FINEST_STORED..lattice.depth()).rev() {
        let indices = bounds.len()..lattice.count_down_to(level);
        bounds.par_extend(indices.into_par_iter().map(|index| {
            let diamond = lattice.diamond(index);
            diamond.map(|diamond| Bounds::measure(heights, diamond)).unwrap_or_default()
        }));
    }
    bounds
}
