//! Square tiles of the map's colours, at every power-of-two resolution.

use rayon::prelude::*;

use super::Hierarchy;
use super::diamond::{Diamond, Point};
use super::pyramid::quadrants;
use crate::terrain::{Painter, Surface};

/// Texel spacings along a page's side.
pub(super) const PAGE_CELLS: i32 = 256;

/// A tile of the colours that the full mesh would show, to be drawn on coarser triangles.
///
/// Texels sit on samples, and neighbours repeat the row or column that they share, so filtering
/// leaves no seam. Pages are painted on demand: no texture is ever as large as the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Page {
    level: u32,
    /// Counted in pages of this level.
    place: Point,
}

impl Page {
    /// Texels along each side.
    pub const TEXELS: usize = PAGE_CELLS as usize + 1;

    /// The page that covers a whole map.
    pub fn root(hierarchy: &Hierarchy) -> Self {
        Self { level: hierarchy.lattice().depth() - PAGE_CELLS.ilog2(), place: [0, 0] }
    }

    /// The page that covers this one at half the resolution.
    pub fn parent(self) -> Self {
        Self { level: self.level + 1, place: self.place.map(|at| at / 2) }
    }

    /// Cells between one texel and the next.
    pub fn texel_cells(self) -> u32 {
        1 << self.level
    }

    /// World x and z of the first texel, then texels per world unit along each.
    pub fn placement(self, surface: &Surface) -> [f32; 4] {
        let [column, row] = self.place.map(|at| (at * self.side()) as usize);
        let [x, z] = surface.ground_plan(column, row);
        let density = 1.0 / self.texel_cells() as f32;
        [x, z, density, density / surface.row_spacing()]
    }

    /// The texels, row by row. For a map with voids, alpha tells which halves of the block to a
    /// texel's south-east are land: 1 for the south-west half, plus 2 for the north-east.
    pub fn paint(self, hierarchy: &Hierarchy, painter: &Painter) -> Vec<[u8; 4]> {
        let first = self.place.map(|at| at * PAGE_CELLS);
        let [columns, rows] = [0, 1].map(|axis| {
            let last = (hierarchy.lattice().last()[axis] as u32).div_ceil(self.texel_cells());
            (last as usize + 1).saturating_sub(first[axis] as usize).min(Self::TEXELS)
        });
        let mut texels = vec![[0; 4]; Self::TEXELS * Self::TEXELS];
        texels.par_chunks_mut(Self::TEXELS).take(rows).enumerate().for_each(|(row, line)| {
            for (column, texel) in line[..columns].iter_mut().enumerate() {
                let place = [first[0] + column as i32, first[1] + row as i32];
                *texel = self.texel(hierarchy, painter, place);
            }
        });
        texels
    }

    /// The mean of up to four samples, spread evenly over the texel. The full mesh shows one
    /// sample a pixel, and reading them all would make a page cost as much as the land under it.
    fn texel(self, hierarchy: &Hierarchy, painter: &Painter, place: Point) -> [u8; 4] {
        let (map, last) = (hierarchy.map(), hierarchy.lattice().last());
        let spacing = self.texel_cells() as i32;
        let offsets = [spacing / 4, -(spacing + 3) / 4];
        let offsets = &offsets[..spacing.min(2) as usize];
        let (mut sum, mut count) = ([0; 3], 0);
        for south in offsets {
            for east in offsets {
                let column = (place[0] * spacing + east).clamp(0, last[0]) as usize;
                let row = (place[1] * spacing + south).clamp(0, last[1]) as usize;
                if !map.at(column, row).is_nan() {
                    let colour = painter.colour(column, row);
                    sum = std::array::from_fn(|channel| sum[channel] + u32::from(colour[channel]));
                    count += 1;
                }
            }
        }
        let [r, g, b] = sum.map(|sum| ((sum + count / 2) / count.max(1)) as u8);
        let Some(land) = hierarchy.land() else { return [r, g, b, u8::MAX] };
        let stand_in = (count == 0).then(|| land.sample_near(map, self.level, place)).flatten();
        let [r, g, b, _] =
            stand_in.map_or([r, g, b, 0], |[column, row]| painter.colour(column as _, row as _));
        [r, g, b, land.cover(map, self.level, place).halves()]
    }

    fn side(self) -> i32 {
        PAGE_CELLS << self.level
    }

    /// The square diamond that is this page's outline.
    pub(super) fn diamond(self) -> Diamond {
        Diamond(self.place.map(|at| at * self.side() + self.side() / 2))
    }

    /// `None` for a page that has a texel for every sample.
    pub(super) fn quadrants(self) -> Option<[Self; 4]> {
        let level = self.level.checked_sub(1)?;
        Some(quadrants(self.place).map(|place| Self { level, place }))
    }
}
