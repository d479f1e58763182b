//! The rules that decide what is split.
//!
//! A triangle is split only if its own error shows. Splitting a diamond first splits its parents,
//! so no vertex lies on another triangle's edge, whatever the reasons for splitting were. The
//! outcome does not depend on the order of the splits, so threads need no more than shared marks.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::diamond::{Diamond, between, crosses_cells, opposite};
use super::marks::{Mark, Marks};
use super::sight::Sight;
use super::{Hierarchy, Page};

/// Cells wider on the screen than this many times the pixel error get their own two triangles.
const CLOSE_UP: f32 = 8.0;
/// Splits between one look at the budget and the next.
const SPLITS_PER_CHECK: usize = 256;

/// Marks the diamonds that one view needs.
pub(super) struct Refiner<'a> {
    pub hierarchy: &'a Hierarchy,
    pub sight: Sight<'a>,
    pub pixel_error: f32,
    pub marks: &'a Marks,
}

/// One thread's share of the work.
#[derive(Default)]
struct Task {
    /// Diamonds with a triangle that is too coarse.
    wanted: Vec<Diamond>,
    /// Those that have not been counted against the budget yet.
    splits: usize,
}

impl Refiner<'_> {
    /// Adds the coarsest pages under `page` that are sharp enough, nearest first.
    pub fn gather(&self, page: Page, pages: &mut Vec<Page>) {
        let diamond = page.diamond();
        let Some(index) = self.hierarchy.lattice().index(diamond) else { return };
        let bounds = self.hierarchy.bounds(diamond, index);
        let Some(scale) = self.sight.magnification(diamond, &bounds) else { return };
        // A void's outline is only as sharp as the texels that cut it out.
        let widest = if self.hierarchy.land().is_some() { self.pixel_error.min(1.0) } else { 1.0 };
        match page.quadrants().filter(|_| scale.cell * page.texel_cells() as f32 > widest) {
            Some(quadrants) => {
                let nearest = self.sight.nearest_quadrant(diamond);
                (0..4).for_each(|step| self.gather(quadrants[nearest ^ step], pages));
            }
            None => pages.push(page),
        }
    }

    /// Splits until every triangle is inside one page and fine enough, or there have been `budget`
    /// splits. Returns how many there were.
    pub fn refine(&self, pages: &[Page], budget: usize) -> usize {
        let splits = AtomicUsize::new(0);
        pages.par_iter().for_each_init(Task::default, |task, page| {
            self.split(page.diamond(), task);
            while let Some(diamond) = task.wanted.pop() {
                self.split(diamond, task);
                if task.splits >= SPLITS_PER_CHECK
                    && splits.fetch_add(std::mem::take(&mut task.splits), Relaxed) >= budget
                {
                    task.wanted.clear();
                }
            }
            splits.fetch_add(std::mem::take(&mut task.splits), Relaxed);
        });
        splits.into_inner()
    }

    #[inline(always)]
    fn split(&self, diamond: Diamond, task: &mut Task) {
        if let Some(index) = self.hierarchy.lattice().index(diamond)
            && self.marks.get(index) == Mark::Whole
        {
            self.split_whole(diamond, index, task);
        }
    }

    fn split_whole(&self, diamond: Diamond, index: usize, task: &mut Task) {
        let bounds = self.hierarchy.bounds(diamond, index);
        for parent in diamond.parents() {
            self.split(parent, task);
        }
        task.splits += 1;
        let Some(scale) = self.sight.magnification(diamond, &bounds) else {
            return self.marks.set(index, Mark::Unseen);
        };
        self.marks.set(index, Mark::Split);
        let close_up = scale.cell >= CLOSE_UP * self.pixel_error;
        let corners = diamond.corners();
        for (quarter, error) in bounds.errors.into_iter().enumerate() {
            if close_up || error * scale.height > self.pixel_error {
                let [a, b] = [corners[quarter], corners[(quarter + 1) % 4]];
                if let Some(child) = between(a, b) {
                    task.wanted.push(child);
                } else if crosses_cells(a, b) {
                    // Once both halves of a cell are in the mesh, they take its true diagonal.
                    task.wanted.push(Diamond(opposite([diamond.0, a, b])));
                }
            }
        }
    }
}
