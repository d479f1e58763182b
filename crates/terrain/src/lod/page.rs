//! Square tiles of the map's colours, at every power-of-two resolution.

use std::array::from_fn;

use rayon::prelude::*;

use super::Hierarchy;
use super::diamond::{Diamond, Point};
use super::land_mask::LandMask;
use super::pyramid::quadrants;
use super::workers::for_a_frame;
use crate::{Painter, Surface};

/// Texel spacings along a page's side.
pub(super) const PAGE_CELLS: i32 = 256;
/// Texels that are painted together.
const GROUP: usize = 16;

/// A tile of the colours that the full mesh would show, to be drawn on coarser triangles.
///
/// Texels sit on samples, and neighbours repeat the row or column that they share, so filtering
/// leaves no seam. Pages are painted on demand: no texture is ever as large as the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Page {
    level: u32,
    /// Its column and row, counted in pages of this level.
    coordinates: Point,
}

impl Page {
    /// Texels along each side.
    pub const TEXELS: usize = PAGE_CELLS as usize + 1;

    /// The page that covers a whole map.
    pub fn root(hierarchy: &Hierarchy) -> Self {
        Self { level: hierarchy.lattice().depth() - PAGE_CELLS.ilog2(), coordinates: [0, 0] }
    }

    /// The page that covers this one at half the resolution.
    pub fn parent(self) -> Self {
        Self { level: self.level + 1, coordinates: self.coordinates.map(|at| at / 2) }
    }

    /// Cells between one texel and the next.
    pub fn texel_cells(self) -> u32 {
        1 << self.level
    }

    /// World x and z of the first texel, then texels per world unit along each.
    pub fn texture_transform(self, surface: &Surface) -> [f32; 4] {
        let [column, row] = self.coordinates.map(|at| (at * self.side()) as usize);
        let [x, z] = surface.ground_plan(column, row);
        let density = 1.0 / self.texel_cells() as f32;
        [x, z, density, density / surface.row_spacing()]
    }

    /// The texels, row by row. For a map with voids, alpha tells which halves of the block to a
    /// texel's south-east are land: 1 for the south-west half, plus 2 for the north-east.
    pub fn paint(self, hierarchy: &Hierarchy, painter: &Painter) -> Vec<[u8; 4]> {
        let first = self.coordinates.map(|at| at * PAGE_CELLS);
        let [columns, rows] = [0, 1].map(|axis| {
            let last = (hierarchy.lattice().last()[axis] as u32).div_ceil(self.texel_cells());
            (last as usize + 1).saturating_sub(first[axis] as usize).min(Self::TEXELS)
        });
        let mut texels = vec![[0; 4]; Self::TEXELS * Self::TEXELS];
        let paint_line = |(row, line): (usize, &mut [[u8; 4]])| {
            let (start, line) = ([first[0], first[1] + row as i32], &mut line[..columns]);
            for (index, group) in line.chunks_mut(GROUP).enumerate() {
                let start = [start[0] + (index * GROUP) as i32, start[1]];
                group.copy_from_slice(&self.group(hierarchy, painter, start)[..group.len()]);
            }
            if let Some(land) = hierarchy.land() {
                self.mark_land(land, painter, start, line);
            }
        };
        let lines = texels.par_chunks_mut(Self::TEXELS).take(rows).enumerate();
        for_a_frame(|| lines.for_each(paint_line));
        texels
    }

    /// Each texel is the mean of up to four samples, spread evenly over it; alpha is zero if all
    /// are voids. The full mesh shows only one sample a pixel, and reading every one would make a
    /// page cost as much as the land under it.
    fn group(self, hierarchy: &Hierarchy, painter: &Painter, start: Point) -> [[u8; 4]; GROUP] {
        let (last, spacing) = (hierarchy.lattice().last(), self.texel_cells() as i32);
        let offsets = [spacing / 4, -(spacing + 3) / 4];
        let offsets = &offsets[..spacing.min(2) as usize];
        let sample = |axis: usize, texel: i32, offset: i32| {
            texel.saturating_mul(spacing).saturating_add(offset).max(0).min(last[axis]) as usize
        };
        let mut sums = [[0u16; 4]; GROUP];
        for &east in offsets {
            let columns: [usize; GROUP] = from_fn(|lane| sample(0, start[0] + lane as i32, east));
            for row in offsets.iter().map(|&south| sample(1, start[1], south)) {
                let mut colours = painter.colours(columns, row);
                if hierarchy.land().is_some() {
                    let line = hierarchy.map().row(row);
                    colours =
                        from_fn(
                            |lane| {
                                if line[columns[lane]].is_nan() { [0; 4] } else { colours[lane] }
                            },
                        );
                }
                for (sum, &channel) in
                    sums.as_flattened_mut().iter_mut().zip(colours.as_flattened())
                {
                    *sum += u16::from(channel);
                }
            }
        }
        // Each sample that counted has added 255 to alpha.
        sums.map(|sum| match sum[3] / 255 {
            4 => sum.map(|sum| ((sum + 2) / 4) as u8),
            3 => sum.map(|sum| ((sum + 1) / 3) as u8),
            2 => sum.map(|sum| sum.div_ceil(2) as u8),
            _ => sum.map(|sum| sum as u8),
        })
    }

    /// Filtering blends in texels that lie in a void, so they borrow the colour of land nearby.
    fn mark_land(self, land: &LandMask, painter: &Painter, start: Point, line: &mut [[u8; 4]]) {
        let map = painter.surface().map();
        for (column, texel) in (start[0]..).zip(line) {
            let block = [column, start[1]];
            if texel[3] == 0
                && let Some([column, row]) = land.sample_near(map, self.level, block)
            {
                *texel = painter.colour(column as usize, row as usize);
            }
            texel[3] = land.coverage(map, self.level, block).halves();
        }
    }

    fn side(self) -> i32 {
        PAGE_CELLS << self.level
    }

    /// The square diamond that is this page's outline.
    pub(super) fn diamond(self) -> Diamond {
        Diamond(self.coordinates.map(|at| at * self.side() + self.side() / 2))
    }

    /// `None` for a page that has a texel for every sample.
    pub(super) fn quadrants(self) -> Option<[Self; 4]> {
        let level = self.level.checked_sub(1)?;
        Some(quadrants(self.coordinates).map(|coordinates| Self { level, coordinates }))
    }
}
