//! Choosing a frame's triangles and pages.

use std::sync::Arc;

use super::horizon::Horizon;
use super::marks::Marks;
use super::refiner::Refiner;
use super::sight::Sight;
use super::workers::for_a_frame;
use super::{Audit, Batch, Hierarchy, Mesher, Page};
use crate::camera::View;
use crate::terrain::{Painter, Surface};

/// Each split adds a vertex, and a mesh has two triangles a vertex.
const TRIANGLES_PER_SPLIT: usize = 2;

/// The detail that one view needs. Keep it from frame to frame to reuse its memory.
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

    /// The same, but gives up once the mesh has about `budget` triangles, and returns about how
    /// many it has. From `budget` up, it has no cracks or holes but may not be within the error.
    pub fn select_within(
        &mut self,
        surface: &Surface,
        view: &View,
        pixel_error: f32,
        budget: usize,
    ) -> usize {
        self.marks.clear();
        self.pages.clear();
        let hierarchy = &*self.hierarchy;
        for_a_frame(|| {
            let horizon = Horizon::survey(hierarchy, surface, view, pixel_error);
            let sight = Sight::new(surface, view, horizon);
            let refiner = Refiner { hierarchy, sight, pixel_error, marks: &self.marks };
            refiner.gather(Page::root(hierarchy), &mut self.pages);
            refiner.refine(&self.pages, budget.div_ceil(TRIANGLES_PER_SPLIT)) * TRIANGLES_PER_SPLIT
        })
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
            while mesher.fill(&mut batch).is_some() {
                inspect(&batch.triangles().collect::<Vec<_>>());
            }
        })
    }
}
