//! Choosing a frame's triangles and pages.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{channel, sync_channel};
use std::thread;

use super::frustum::Frustum;
use super::horizon::Horizon;
use super::marks::Marks;
use super::mesher::Mesher;
use super::refiner::Refiner;
use super::workers::for_a_frame;
use super::{Audit, Hierarchy, Page, Submesh};
use crate::View;
use crate::{Painter, Surface};

/// Each split adds a vertex, and a mesh has two triangles a vertex.
const TRIANGLES_PER_SPLIT: usize = 2;
/// Enough that an ordinary frame's submeshes never wait for room.
const SUBMESHES_AHEAD: usize = 32;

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
    /// full-resolution surface has it. `surface` must be of the hierarchy's own map.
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
            let horizon = Horizon::build(hierarchy, surface, view, pixel_error);
            let frustum = Frustum::new(surface, view, horizon);
            let refiner = Refiner { hierarchy, frustum, pixel_error, marks: &self.marks };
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
    /// makes the next few submeshes meanwhile.
    pub fn for_each_submesh<E>(
        &self,
        painter: &Painter,
        mut take: impl FnMut(Page, &Submesh) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut mesher = Mesher::new(&self.hierarchy, &self.marks, painter, &self.pages);
        thread::scope(|scope| {
            let ((send_full, full), (send_spent, spent)) =
                (sync_channel(SUBMESHES_AHEAD), channel());
            scope.spawn(move || {
                loop {
                    let mut submesh = spent.try_recv().unwrap_or_default();
                    let Some(page) = mesher.fill(&mut submesh) else { break };
                    let Ok(()) = send_full.send((page, submesh)) else { break };
                }
            });
            full.into_iter().try_for_each(|(page, submesh)| {
                take(page, &submesh)?;
                // After the last submesh nobody is left to reuse it.
                let _ = send_spent.send(submesh);
                Ok(())
            })
        })
    }

    /// Checks the selected triangles against every sample of the surface.
    pub fn audit(&self, painter: &Painter, view: &View) -> Audit {
        Audit::of(painter.surface(), view, |inspect| self.for_each_triangle_list(painter, inspect))
    }

    /// Hands over the corners of the selected triangles, a submesh at a time.
    pub fn for_each_triangle_list(
        &self,
        painter: &Painter,
        mut take: impl FnMut(&[[[f32; 3]; 3]]),
    ) {
        let Ok(()) = self.for_each_submesh(painter, |_, submesh| {
            take(&submesh.triangles().collect::<Vec<_>>());
            Ok::<_, Infallible>(())
        });
    }
}
