//! What is worked out once for a map.

use std::sync::Arc;

use rayon::prelude::*;

use super::bounds::{DiamondBounds, Heights};
use super::diamond::{Diamond, Point};
use super::fill::fill_voids;
use super::land_mask::LandMask;
use super::lattice::Lattice;
use super::page::PAGE_CELLS;
use super::pyramid::Pyramid;
use crate::heightmap::Heightmap;

/// Smaller diamonds are fifteen in sixteen of all, and cost as little to measure as to look up.
const FINEST_STORED: u32 = 2;
const NO_HEIGHTS: [f32; 2] = [f32::INFINITY, f32::NEG_INFINITY];

/// The true error of every coarse triangle that can stand in for part of a map.
///
/// It depends on the heights alone, so one hierarchy serves every height scale, shading, light
/// and camera. It takes about 2 bytes a sample, or 6 for a map with voids.
#[derive(Debug)]
pub struct Hierarchy {
    map: Arc<Heightmap>,
    lattice: Lattice,
    bounds: Vec<DiamondBounds>,
    /// The lowest and highest height of each block.
    ranges: Pyramid<[f32; 2]>,
    voids: Option<Voids>,
}

#[derive(Debug)]
struct Voids {
    filled: Vec<f32>,
    land: LandMask,
}

impl Hierarchy {
    /// Measures a map, on every core.
    pub fn build(map: &Arc<Heightmap>) -> Self {
        let lattice = Lattice::new([map.width() as i32 - 1, map.height() as i32 - 1], PAGE_CELLS);
        let voids = (map.stats().voids > 0).then(|| {
            let mut filled = map.samples().to_vec();
            fill_voids(&mut filled, map.width());
            Voids { filled, land: LandMask::build(map, lattice.depth()) }
        });
        let heights = heights(map, voids.as_ref(), &lattice);
        let bounds = measure(heights, &lattice);
        // Blocks are the square diamonds, which have been measured already.
        let range_in = |block: Point| {
            let square = lattice.index(Diamond(block.map(|at| (2 * at + 1) << FINEST_STORED)));
            square.map_or(NO_HEIGHTS, |index| [bounds[index].low, bounds[index].high])
        };
        let cells = lattice.last().map(|last| last as usize);
        let ranges = Pyramid::build(cells, FINEST_STORED + 1..=lattice.depth(), range_in, widest);
        Self { map: Arc::clone(map), lattice, bounds, ranges, voids }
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
    pub(super) fn land(&self) -> Option<&LandMask> {
        self.voids.as_ref().map(|voids| &voids.land)
    }

    /// `index` is the diamond's number in the lattice.
    #[inline]
    pub(super) fn bounds(&self, diamond: Diamond, index: usize) -> DiamondBounds {
        self.bounds
            .get(index)
            .copied()
            .unwrap_or_else(|| DiamondBounds::measure(self.heights(), diamond))
    }

    /// The height at the centre of the diamond with a number, unless it is too small to be stored.
    #[inline]
    pub(super) fn middle(&self, index: usize) -> Option<f32> {
        self.bounds.get(index).map(|bounds| bounds.middle)
    }

    /// Heights that the land keeps between in the box around some cells.
    #[inline]
    pub(super) fn heights_among<const N: usize>(&self, cells: [Point; N]) -> [f32; 2] {
        self.ranges.around(cells).fold(NO_HEIGHTS, widest)
    }

    /// Whether the box around some cells is certain to be land throughout.
    #[inline]
    pub(super) fn is_solid_among(&self, cells: [Point; 4]) -> bool {
        let [east, south] = self.lattice.last();
        cells.iter().all(|[column, row]| (0..east).contains(column) && (0..south).contains(row))
            && !self.land().is_some_and(|land| land.has_void_among(cells))
    }
}

#[inline]
fn widest(a: [f32; 2], b: [f32; 2]) -> [f32; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}

#[inline]
fn heights<'a>(map: &'a Heightmap, voids: Option<&'a Voids>, lattice: &Lattice) -> Heights<'a> {
    Heights { samples: voids.map_or(map.samples(), |voids| &voids.filled), last: lattice.last() }
}

/// Every level reads the whole map once, in diamonds of very different sizes, so the work is
/// shared out level by level.
fn measure(heights: Heights, lattice: &Lattice) -> Vec<DiamondBounds> {
    let mut bounds = Vec::with_capacity(lattice.count_down_to(FINEST_STORED));
    for level in (FINEST_STORED..lattice.depth()).rev() {
        let indices = bounds.len()..lattice.count_down_to(level);
        bounds.par_extend(indices.into_par_iter().map(|index| {
            let diamond = lattice.diamond(index);
            diamond.map(|diamond| DiamondBounds::measure(heights, diamond)).unwrap_or_default()
        }));
    }
    bounds
}
