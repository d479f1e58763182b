//! Choosing a frame's triangles and pages.

use std::sync::Arc;

use super::diamond::{Diamond, between, crosses_cells, opposite};
use super::horizon::Horizon;
use super::marks::{Mark, Marks};
use super::sight::{Magnification, Sight};
use super::{Audit, Batch, Hierarchy, Mesher, Page};
use crate::camera::View;
use crate::terrain::{Painter, Surface};

/// Cells wider on the screen than this many times the pixel error get their own two triangles.
pub(super) const CLOSE_UP: f32 = 8.0;

/// The detail that one view needs. Keep it from frame to frame to reuse its memory.
///
/// A triangle is split only if its own error shows. Splitting a diamond first splits its parents,
/// so no vertex lies on another triangle's edge, whatever the reasons for splitting were.
#[derive(Debug)]
pub struct Selection {
    hierarchy: Arc<Hierarchy>,
    marks: Marks,
    pages: Vec<Page>,
}

impl Selection {
    /// A selection of nothing.
    pub fn new(hierarchy: Arc<Hierarchy>) -> Self {
        let marks = Marks::new(hierarchy.lattice().count_down_to(0));
        Self { hierarchy, marks, pages: Vec::new() }
    }

    /// Selects a mesh of which no visible point is more than `pixel_error` pixels from where the
    /// full-resolution surface has it. `surface` places the hierarchy's own map.
    pub fn select(&mut self, surface: &Surface, view: &View, pixel_error: f32) {
        self.select_within(surface, view, pixel_error, usize::MAX);
    }

    /// The same, but gives up and returns false once the mesh has passed about `triangles`.
    /// What was selected by then has no cracks or holes, but is not within the error.
    pub fn select_within(
        &mut self,
        surface: &Surface,
        view: &View,
        pixel_error: f32,
        triangles: usize,
    ) -> bool {
        self.marks.clear();
        self.pages.clear();
        let hierarchy = &*self.hierarchy;
        let mut refiner = Refiner {
            hierarchy,
            sight: Sight::new(
                surface,
                view,
                Horizon::survey(hierarchy, surface, view, pixel_error),
            ),
            pixel_error,
            // A void's outline is only as sharp as the texels that cut it out.
            texel_pixels: if hierarchy.land().is_some() { pixel_error.min(1.0) } else { 1.0 },
            marks: &mut self.marks,
            wanted: Vec::new(),
            splits_left: (triangles / 2) as isize,
        };
        let [west, north] = surface.ground_plan(0, 0);
        let eye = [view.eye[0] - west, (view.eye[2] - north) / surface.row_spacing()];
        refiner.gather(Page::root(hierarchy), eye, &mut self.pages);
        refiner.refine();
        refiner.splits_left > 0
    }

    /// The hierarchy that is selected from.
    pub fn hierarchy(&self) -> &Arc<Hierarchy> {
        &self.hierarchy
    }

    /// The pages that colour the visible land, nearest first. They do not overlap.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The selected triangles, page by page.
    pub fn mesher<'a>(&'a self, painter: &'a Painter) -> Mesher<'a> {
        Mesher::new(&self.hierarchy, &self.marks, painter, &self.pages)
    }

    /// Checks the selected triangles against every sample of the surface.
    pub fn audit(&self, painter: &Painter, view: &View) -> Audit {
        Audit::of(painter.surface(), view, |inspect| {
            let (mut mesher, mut batch) = (self.mesher(painter), Batch::default());
            while mesher.fill(&mut batch) {
                inspect(&batch.triangles().collect::<Vec<_>>());
            }
        })
    }
}

struct Refiner<'a> {
    hierarchy: &'a Hierarchy,
    sight: Sight<'a>,
    pixel_error: f32,
    texel_pixels: f32,
    marks: &'a mut Marks,
    /// Diamonds with a triangle that is too coarse.
    wanted: Vec<Diamond>,
    splits_left: isize,
}

impl Refiner<'_> {
    /// Finds the coarsest pages that are sharp enough, and keeps every triangle inside one.
    fn gather(&mut self, page: Page, eye: [f32; 2], pages: &mut Vec<Page>) {
        let diamond = page.diamond();
        let Some(index) = self.hierarchy.lattice().index(diamond) else { return };
        let Some(scale) = self.look(diamond, &self.hierarchy.bounds(diamond, index)) else {
            return;
        };
        let blurred = scale.cell * page.texel_cells() as f32 > self.texel_pixels;
        match page.quadrants().filter(|_| blurred) {
            Some(quadrants) => {
                let beyond = |axis: usize| usize::from(eye[axis] > diamond.0[axis] as f32);
                let nearest = beyond(0) + 2 * beyond(1);
                for step in 0..4 {
                    self.gather(quadrants[nearest ^ step], eye, pages);
                }
            }
            None => {
                self.split(diamond);
                pages.push(page);
            }
        }
    }

    /// `None` if there is nothing to see of a diamond.
    #[inline]
    fn look(&self, diamond: Diamond, bounds: &super::bounds::Bounds) -> Option<Magnification> {
        self.sight.magnification(diamond, bounds)
    }

    #[inline]
    fn split(&mut self, diamond: Diamond) {
        let index = self.hierarchy.lattice().index(diamond);
        if let Some(index) = index.filter(|&index| self.marks.get(index) == Mark::Whole) {
            self.split_whole(diamond, index);
        }
    }

    fn split_whole(&mut self, diamond: Diamond, index: usize) {
        for parent in diamond.parents() {
            self.split(parent);
        }
        self.splits_left -= 1;
        let bounds = self.hierarchy.bounds(diamond, index);
        let Some(scale) = self.look(diamond, &bounds) else {
            return self.marks.set(index, Mark::Unseen);
        };
        self.marks.set(index, Mark::Split);
        let close_up = scale.cell >= CLOSE_UP * self.pixel_error;
        let corners = diamond.corners();
        for (quarter, error) in bounds.errors.into_iter().enumerate() {
            if close_up || error * scale.height > self.pixel_error {
                let [a, b] = [corners[quarter], corners[(quarter + 1) % 4]];
                // Once both halves of a cell are in the mesh, they take its true diagonal.
                let other_half =
                    || crosses_cells(a, b).then(|| Diamond(opposite([diamond.0, a, b])));
                self.wanted.extend(between(a, b).or_else(other_half));
            }
        }
    }

    fn refine(&mut self) {
        while let Some(diamond) = self.wanted.pop().filter(|_| self.splits_left > 0) {
            self.split(diamond);
        }
    }
}
