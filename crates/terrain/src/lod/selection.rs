//! Choosing a frame's triangles and pages.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{channel, sync_channel};
use std::thread;

use super::horizon::Horizon;
use super::marks::Marks;
use super::mesher::Mesher;
use super::refiner::Refiner;
use super::sight::Sight;
use super::workers::for_a_frame;
use super::{Audit, Batch, Hierarchy, Page};
use crate::View;
use crate::{Painter, Surface};

/// Each split adds a vertex, and a mesh has two triangles a vertex.
const TRIANGLES_PER_SPLIT: usize = 2;
/// Enough that an ordinary frame's batches never wait for room.
const BATCHES_AHEAD: usize = 32;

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

    /// Hands over the selected triangles, nearest page first, until `take` fails. Another thread
    /// makes the next few batches meanwhile.
    pub fn for_each_batch<E>(
        &self,
        painter: &Painter,
        mut take: impl FnMut(Page, &Batch) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut mesher = Mesher::new(&self.hierarchy, &self.marks, painter, &self.pages);
        thread::scope(|scope| {
            let ((send_full, full), (send_spent, spent)) = (sync_channel(BATCHES_AHEAD), channel());
            scope.spawn(move || {
                loop {
                    let mut batch = spent.try_recv().unwrap_or_default();
                    let Some(page) = mesher.fill(&mut batch) else { break };
                    let Ok(()) = send_full.send((page, batch)) else { break };
                }
            });
            full.into_iter().try_for_each(|(page, batch)| {
                take(page, &batch)?;
                // After the last batch nobody is left to reuse it.
                let _ = send_spent.send(batch);
                Ok(())
            })
        })
    }

    /// Checks the selected triangles against every sample of the surface.
    pub fn audit(&self, painter: &Painter, view: &View) -> Audit {
        Audit::of(painter.surface(), view, |inspect| self.for_each_lot(painter, inspect))
    }

    /// Hands over the corners of the selected triangles, a batch at a time.
    pub fn for_each_lot(&self, painter: &Painter, mut take: impl FnMut(&[[[f32; 3]; 3]])) {
        let Ok(()) = self.for_each_batch(painter, |_, batch| {
            take(&batch.triangles().collect::<Vec<_>>());
            Ok::<_, Infallible>(())
        });
    }
}
