//! Turning a selection into triangles.

use super::diamond::{Diamond, Point, between, crosses_cells, opposite};
use super::marks::{Mark, Marks};
use super::trim::trim;
use super::{Batch, Hierarchy, Page};
use crate::mesh::PackedVertex;
use crate::terrain::Painter;

/// A batch ends at about this many vertices. Trimming adds at most four for each, and the total
/// must fit 16-bit indices.
const FULL: usize = 8192;

/// A grid point and its vertex in the current batch.
#[derive(Clone, Copy)]
struct Corner {
    point: Point,
    vertex: u16,
}

/// Walks a [`Selection`](super::Selection), one [`Batch`] at a time.
pub struct Mesher<'a> {
    hierarchy: &'a Hierarchy,
    marks: &'a Marks,
    painter: &'a Painter,
    /// The first is the page that `pending` belongs to.
    pages: &'a [Page],
    /// Triangles that were still to be visited when the last batch filled up.
    pending: Vec<[Point; 3]>,
    /// Where each vertex of the current batch is.
    points: Vec<Point>,
}

impl<'a> Mesher<'a> {
    pub(super) fn new(
        hierarchy: &'a Hierarchy,
        marks: &'a Marks,
        painter: &'a Painter,
        pages: &'a [Page],
    ) -> Self {
        Self { hierarchy, marks, painter, pages, pending: Vec::new(), points: Vec::new() }
    }

    /// Replaces the contents of `batch` with the next triangles, and returns their page.
    pub fn fill(&mut self, batch: &mut Batch) -> Option<Page> {
        let page = *self.pages.first()?;
        batch.clear();
        self.points.clear();
        let mut triangles = std::mem::take(&mut self.pending);
        if triangles.is_empty() {
            let (centre, corners) = (page.diamond().0, page.diamond().corners());
            triangles.extend((0..4).map(|side| [centre, corners[side], corners[(side + 1) % 4]]));
        }
        for points in triangles {
            let [apex, a, b] = points.map(|point| self.corner(point));
            self.visit(apex, a, b, batch);
        }
        if self.pending.is_empty() {
            self.pages = &self.pages[1..];
        }
        // Heights are far apart in memory. Read in a loop of their own, many are fetched at once.
        self.place(batch);
        trim(batch, &mut self.points, self.painter.surface());
        self.colour(batch);
        Some(page)
    }

    /// The right angle comes first, then the others counter-clockwise.
    fn visit(&mut self, apex: Corner, a: Corner, b: Corner, batch: &mut Batch) {
        let Some(diamond) = between(a.point, b.point) else {
            return self.half_cell(apex, a, b, batch);
        };
        match self.mark(diamond) {
            Some(Mark::Whole) => batch.coarse.push([apex.vertex, a.vertex, b.vertex]),
            Some(Mark::Split) if self.points.len() >= FULL => {
                self.pending.push([apex.point, a.point, b.point]);
            }
            Some(Mark::Split) => {
                let middle = self.corner(diamond.0);
                self.visit(middle, apex, a, batch);
                self.visit(middle, b, apex, batch);
            }
            Some(Mark::Unseen) | None => {}
        }
    }

    /// The hierarchy gives every other cell the wrong diagonal. Where both halves of such a cell
    /// are in the mesh, each draws one of the true triangles instead.
    fn half_cell(&mut self, apex: Corner, a: Corner, b: Corner, batch: &mut Batch) {
        let [east, south] = self.hierarchy.lattice().last();
        if a.point[0].max(b.point[0]) > east || a.point[1].max(b.point[1]) > south {
            return;
        }
        let across = opposite([apex.point, a.point, b.point]);
        if !crosses_cells(a.point, b.point) {
            batch.exact.push([apex.vertex, a.vertex, b.vertex]);
        } else if self.mark(Diamond(across)) == Some(Mark::Whole) {
            batch.coarse.push([apex.vertex, a.vertex, b.vertex]);
        } else {
            batch.exact.push([apex.vertex, a.vertex, self.corner(across).vertex]);
        }
    }

    /// `None` outside the map.
    #[inline]
    fn mark(&self, diamond: Diamond) -> Option<Mark> {
        self.hierarchy.lattice().index(diamond).map(|index| self.marks.get(index))
    }

    #[inline]
    fn corner(&mut self, point: Point) -> Corner {
        self.points.push(point);
        Corner { point, vertex: (self.points.len() - 1) as u16 }
    }

    fn place(&self, batch: &mut Batch) {
        let (surface, heights) = (self.painter.surface(), self.hierarchy.heights());
        batch.vertices.extend(self.points.iter().map(|&point| {
            let [x, z] = surface.ground_plan(point[0] as usize, point[1] as usize);
            PackedVertex { position: [x, surface.elevation(heights.at(point)), z], colour: [0; 4] }
        }));
    }

    /// Gives exact triangles their colours, and leaves out those with a void corner.
    fn colour(&self, batch: &mut Batch) {
        let sample = |vertex: u16| self.points[usize::from(vertex)].map(|at| at as usize);
        if self.hierarchy.land().is_some() {
            let is_void = |[column, row]: [usize; 2]| self.hierarchy.map().at(column, row).is_nan();
            batch.exact.retain(|triangle| !triangle.iter().any(|&vertex| is_void(sample(vertex))));
        }
        for &vertex in batch.exact.as_flattened() {
            let colour = &mut batch.vertices[usize::from(vertex)].colour;
            if *colour == [0; 4] {
                let [column, row] = sample(vertex);
                *colour = self.painter.colour(column, row);
            }
        }
    }
}
