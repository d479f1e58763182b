//! Turning a selection into triangles.

use super::bounds::Heights;
use super::diamond::{Diamond, Point, between, crosses_cells, opposite};
use super::marks::{Mark, Marks};
use super::{Batch, Hierarchy, Page, Vertex};
use crate::terrain::Painter;

/// A batch ends here, which leaves room for the vertices of one more step.
const FULL: usize = u16::MAX as usize - 16;

/// A grid point and its vertex in the current batch.
#[derive(Clone, Copy)]
struct Corner {
    point: Point,
    vertex: u16,
}

/// The right angle first, then counter-clockwise.
type Triangle = [Corner; 3];

/// Walks a [`Selection`](super::Selection), one [`Batch`] at a time.
pub struct Mesher<'a> {
    hierarchy: &'a Hierarchy,
    heights: Heights<'a>,
    marks: &'a Marks,
    painter: &'a Painter,
    /// The first is the page that `pending` belongs to.
    pages: &'a [Page],
    /// Triangles that were still to be visited when the last batch filled up.
    pending: Vec<[Point; 3]>,
}

impl<'a> Mesher<'a> {
    pub(super) fn new(
        hierarchy: &'a Hierarchy,
        marks: &'a Marks,
        painter: &'a Painter,
        pages: &'a [Page],
    ) -> Self {
        Self { hierarchy, heights: hierarchy.heights(), marks, painter, pages, pending: Vec::new() }
    }

    /// Replaces the contents of `batch` with the next triangles. False once there are none.
    pub fn fill(&mut self, batch: &mut Batch) -> bool {
        batch.clear();
        while let Some(&page) = self.pages.first().filter(|_| batch.vertices.len() < FULL) {
            let mut triangles = std::mem::take(&mut self.pending);
            if triangles.is_empty() {
                let (centre, corners) = (page.diamond().0, page.diamond().corners());
                triangles
                    .extend((0..4).map(|side| [centre, corners[side], corners[(side + 1) % 4]]));
            }
            let first = batch.coarse.len();
            for points in triangles {
                if batch.vertices.len() < FULL {
                    let triangle = points.map(|point| self.corner(point, batch));
                    self.visit(triangle, batch);
                } else {
                    self.pending.push(points);
                }
            }
            if batch.coarse.len() > first {
                batch.runs.push((page, first..batch.coarse.len()));
            }
            if self.pending.is_empty() {
                self.pages = &self.pages[1..];
            }
        }
        !batch.vertices.is_empty()
    }

    fn visit(&mut self, triangle @ [apex, a, b]: Triangle, batch: &mut Batch) {
        if batch.vertices.len() >= FULL {
            return self.pending.push(triangle.map(|corner| corner.point));
        }
        let Some(diamond) = between(a.point, b.point) else {
            return self.half_cell(triangle, batch);
        };
        match self.mark(diamond) {
            Some(Mark::Whole) => self.coarse(triangle, batch),
            Some(Mark::Split) => {
                let middle = self.corner(diamond.0, batch);
                self.visit([middle, apex, a], batch);
                self.visit([middle, b, apex], batch);
            }
            Some(Mark::Unseen) | None => {}
        }
    }

    /// `None` outside the map.
    #[inline]
    fn mark(&self, diamond: Diamond) -> Option<Mark> {
        self.hierarchy.lattice().index(diamond).map(|index| self.marks.get(index))
    }

    #[inline]
    fn corner(&self, point: Point, batch: &mut Batch) -> Corner {
        self.corner_at(point, self.painter.surface().elevation(self.heights.at(point)), batch)
    }

    #[inline]
    fn corner_at(&self, point: Point, y: f32, batch: &mut Batch) -> Corner {
        let [x, z] = self.painter.surface().ground_plan(point[0] as usize, point[1] as usize);
        batch.vertices.push(Vertex { position: [x, y, z], colour: [0; 4] });
        Corner { point, vertex: (batch.vertices.len() - 1) as u16 }
    }

    #[inline]
    fn is_on_the_map(&self, triangle: &Triangle) -> bool {
        let [east, south] = self.heights.last;
        triangle.iter().all(|corner| corner.point[0] <= east && corner.point[1] <= south)
    }

    #[inline]
    fn coarse(&self, triangle: Triangle, batch: &mut Batch) {
        if self.is_on_the_map(&triangle) {
            batch.coarse.push(triangle.map(|corner| corner.vertex));
        } else {
            let outline = self.cut(&self.cut(&triangle, 0, batch), 1, batch);
            for pair in outline.windows(2).skip(1) {
                batch.coarse.push([outline[0], pair[0], pair[1]].map(|corner| corner.vertex));
            }
        }
    }

    /// The part of a convex outline that is not beyond the map's edge along one axis.
    #[cold]
    fn cut(&self, outline: &[Corner], axis: usize, batch: &mut Batch) -> Vec<Corner> {
        let beyond = |corner: &Corner| corner.point[axis] - self.heights.last[axis];
        let mut kept = Vec::new();
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            if beyond(&from) <= 0 {
                kept.push(from);
            }
            if beyond(&from).signum() * beyond(&to).signum() < 0 {
                // Always from the inside out, so that both triangles on an edge round alike.
                let [inner, outer] = if beyond(&from) < 0 { [from, to] } else { [to, from] };
                let point = [0, 1].map(|axis| {
                    let heading = (outer.point[axis] - inner.point[axis]).signum();
                    inner.point[axis] - heading * beyond(&inner)
                });
                let share = beyond(&inner) as f32 / (beyond(&inner) - beyond(&outer)) as f32;
                let [start, end] = [inner, outer]
                    .map(|corner| batch.vertices[usize::from(corner.vertex)].position[1]);
                kept.push(self.corner_at(point, start + (end - start) * share, batch));
            }
        }
        kept
    }

    /// The hierarchy gives every other cell the wrong diagonal. Where both halves of such a cell
    /// are in the mesh, each draws one of the true triangles instead.
    fn half_cell(&self, triangle @ [apex, a, b]: Triangle, batch: &mut Batch) {
        if !self.is_on_the_map(&triangle) {
            return;
        }
        let across = opposite(triangle.map(|corner| corner.point));
        if !crosses_cells(a.point, b.point) {
            self.exact(triangle, batch);
        } else if self.mark(Diamond(across)) == Some(Mark::Whole) {
            self.coarse(triangle, batch);
        } else {
            let across = self.corner(across, batch);
            self.exact([apex, a, across], batch);
        }
    }

    fn exact(&self, triangle: Triangle, batch: &mut Batch) {
        let samples = triangle.map(|corner| corner.point.map(|at| at as usize));
        let is_void = |&[column, row]: &[usize; 2]| self.hierarchy.map().at(column, row).is_nan();
        if self.hierarchy.land().is_some() && samples.iter().any(is_void) {
            return;
        }
        for (corner, [column, row]) in triangle.iter().zip(samples) {
            let colour = &mut batch.vertices[usize::from(corner.vertex)].colour;
            if *colour == [0; 4] {
                *colour = self.painter.colour(column, row);
            }
        }
        batch.exact.push(triangle.map(|corner| corner.vertex));
    }
}
