//! The rules that decide what is split.
//!
//! A triangle is split if its own error shows, or its colours would. Splitting a diamond also splits its parents,
//! so no vertex lies on another triangle's edge, whatever the reasons for splitting were. The
//! outcome does not depend on the order of the splits, so threads need no more than shared marks.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::bounds::DiamondBounds;
use super::diamond::Diamond;
use super::frustum::{Frustum, Magnification};
use super::marks::{Mark, Marks};
use super::{Hierarchy, Page};

/// Cells wider on the screen than this many times the pixel error get their own two triangles.
const CLOSE_UP: f32 = 8.0;
/// In pixels, at a page's nearest corner: where a mipmap too would change to the next level.
const WIDEST_TEXEL: f32 = std::f32::consts::SQRT_2;
/// On the screen, as multiples of the pixel error.
const TALLEST_TEXEL: f32 = 8.0;
const TALLEST_BY_A_VOID: f32 = 3.0;
/// The most diamonds that go through each step together.
const MOST_AT_ONCE: usize = 512;

/// Marks the diamonds that one view needs.
pub(super) struct Refiner<'a> {
    pub hierarchy: &'a Hierarchy,
    pub frustum: Frustum<'a>,
    pub pixel_error: f32,
    pub marks: &'a Marks,
}

/// One thread's lists.
#[derive(Default)]
struct Work {
    /// Diamonds that must be split, if they have not been already.
    wanted: Vec<Diamond>,
    /// Those that this thread has just split, with their numbers.
    claimed: Vec<(Diamond, usize)>,
    bounds: Vec<DiamondBounds>,
}

impl Refiner<'_> {
    /// Adds the coarsest pages under `page` that are sharp enough, nearest first.
    pub fn gather(&self, page: Page, pages: &mut Vec<Page>) {
        let diamond = page.diamond();
        let Some(index) = self.hierarchy.lattice().index(diamond) else { return };
        let bounds = self.hierarchy.bounds(diamond, index);
        let Some(scale) = self.frustum.magnification(diamond, &bounds) else { return };
        let is_blurred = scale.cell * page.texel_cells() as f32 > self.widest_texel();
        match page.quadrants().filter(|_| is_blurred) {
            Some(quadrants) => {
                let nearest = self.frustum.nearest_quadrant(diamond);
                (0..4).for_each(|step| self.gather(quadrants[nearest ^ step], pages));
            }
            None => pages.push(page),
        }
    }

    /// Splits until every triangle is inside one page and fine enough, or there have been `budget`
    /// splits. Returns how many there were.
    pub fn refine(&self, pages: &[Page], budget: usize) -> usize {
        let splits = AtomicUsize::new(0);
        pages.par_iter().for_each_init(Work::default, |work, page| {
            work.wanted.push(page.diamond());
            while !work.wanted.is_empty() {
                self.claim(work);
                let may_refine = splits.fetch_add(work.claimed.len(), Relaxed) < budget;
                // Bounds are far apart in memory. Read in a loop of their own, many are fetched
                // at once.
                work.bounds.clear();
                work.bounds.extend(
                    work.claimed
                        .iter()
                        .map(|&(diamond, index)| self.hierarchy.bounds(diamond, index)),
                );
                for (&(diamond, index), bounds) in work.claimed.iter().zip(&work.bounds) {
                    work.wanted.extend(diamond.parents());
                    match self.frustum.magnification(diamond, bounds) {
                        Some(scale) if may_refine => {
                            self.want_finer(diamond, bounds, scale, &mut work.wanted)
                        }
                        Some(_) => {}
                        None => self.marks.set(index, Mark::Unseen),
                    }
                }
            }
        });
        splits.into_inner()
    }

    /// Splits those of the next wanted diamonds that are still whole.
    fn claim(&self, work: &mut Work) {
        work.claimed.clear();
        let newest = work.wanted.len().saturating_sub(MOST_AT_ONCE)..;
        for diamond in work.wanted.drain(newest) {
            if let Some(index) = self.hierarchy.lattice().index(diamond)
                && self.marks.get(index) == Mark::Whole
            {
                self.marks.set(index, Mark::Split);
                work.claimed.push((diamond, index));
            }
        }
    }

    #[inline]
    fn want_finer(
        &self,
        diamond: Diamond,
        bounds: &DiamondBounds,
        scale: Magnification,
        wanted: &mut Vec<Diamond>,
    ) {
        let close_up = scale.cell >= CLOSE_UP * self.pixel_error;
        let too_steep = self.too_steep(diamond, bounds, scale);
        // Which quarters are too coarse is as good as random, so it is counted and not branched on.
        let (children, mut count) = (diamond.children(), wanted.len());
        wanted.extend(children);
        for quarter in 0..4 {
            let too_coarse = bounds.errors[quarter] * scale.height > self.pixel_error;
            wanted[count] = children[quarter];
            count += usize::from(close_up | too_coarse | too_steep[quarter]);
        }
        wanted.truncate(count);
    }

    /// On a cliff, a texel that stands for several cells is a tall streak of the wrong colour, or
    /// a skirt across a void. This tells which quarters have such texels; once they are narrower
    /// than one, they do without.
    #[inline]
    fn too_steep(
        &self,
        diamond: Diamond,
        bounds: &DiamondBounds,
        scale: Magnification,
    ) -> [bool; 4] {
        let texel_cells = self.widest_texel() / scale.cell;
        let share = (texel_cells / (2 * diamond.radius()) as f32).min(1.0);
        let exceeds = |rise: f32, most: f32| rise * share * scale.height > most * self.pixel_error;
        if texel_cells < 2.0 || !exceeds(bounds.high - bounds.low, TALLEST_BY_A_VOID) {
            return [false; 4];
        }
        let corners = diamond.corners();
        let has_void = self.hierarchy.land().is_some_and(|land| land.has_void_among(corners));
        let rises = corners.map(|corner| self.hierarchy.heights().at(corner) - bounds.middle);
        std::array::from_fn(|quarter| {
            let (a, b) = (rises[quarter], rises[(quarter + 1) % 4]);
            let rise = a.abs().max(b.abs()).max((a - b).abs());
            exceeds(rise, if has_void { TALLEST_BY_A_VOID } else { TALLEST_TEXEL })
        })
    }

    /// In pixels. A void's outline is only as sharp as the texels that cut it out.
    fn widest_texel(&self) -> f32 {
        if self.hierarchy.land().is_some() { self.pixel_error.min(1.0) } else { WIDEST_TEXEL }
    }
}
