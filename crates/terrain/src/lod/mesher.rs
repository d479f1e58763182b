//! Turning a selection into triangles.

use super::Vertex;
use super::clip::clip;
use super::diamond::{Diamond, Point, between, crosses_cells, opposite};
use super::marks::{Mark, Marks};
use super::{Hierarchy, Page, Submesh};
use crate::Painter;

/// A submesh ends at about this many vertices. Clipping adds at most four for each, and the total
/// must fit 16-bit indices.
const FULL: usize = 8192;

/// A grid point and its vertex in the current submesh.
#[derive(Clone, Copy)]
struct Corner {
    point: Point,
    vertex: u16,
}

/// Walks a [`Selection`](super::Selection), one [`Submesh`] at a time.
pub(super) struct Mesher<'a> {
    hierarchy: &'a Hierarchy,
    marks: &'a Marks,
    painter: &'a Painter,
    /// The first is the page that `pending` belongs to.
    pages: &'a [Page],
    /// Triangles that were still to be visited when the last submesh filled up.
    pending: Vec<[Point; 3]>,
    /// Where each vertex of the current submesh is.
    points: Vec<Point>,
    /// The number of the diamond whose centre it is, if that is known.
    diamonds: Vec<Option<u32>>,
}

impl<'a> Mesher<'a> {
    pub fn new(
        hierarchy: &'a Hierarchy,
        marks: &'a Marks,
        painter: &'a Painter,
        pages: &'a [Page],
    ) -> Self {
        let (pending, points, diamonds) = Default::default();
        Self { hierarchy, marks, painter, pages, pending, points, diamonds }
    }

    /// Replaces the contents of `submesh` with the next triangles, and returns their page.
    pub fn fill(&mut self, submesh: &mut Submesh) -> Option<Page> {
        let page = *self.pages.first()?;
        submesh.clear();
        self.points.clear();
        self.diamonds.clear();
        let mut triangles = std::mem::take(&mut self.pending);
        if triangles.is_empty() {
            let (centre, corners) = (page.diamond().0, page.diamond().corners());
            triangles.extend((0..4).map(|side| [centre, corners[side], corners[(side + 1) % 4]]));
        }
        for points in triangles {
            let [apex, a, b] = points.map(|point| self.corner(point, None));
            self.visit(apex, a, b, submesh);
        }
        if self.pending.is_empty() {
            self.pages = &self.pages[1..];
        }
        self.position(submesh);
        clip(submesh, &mut self.points, self.painter.surface());
        self.colour(submesh);
        Some(page)
    }

    /// The right angle comes first, then the others counter-clockwise.
    #[inline(always)]
    fn visit(&mut self, apex: Corner, a: Corner, b: Corner, submesh: &mut Submesh) {
        let Some(diamond) = between(a.point, b.point) else {
            return self.half_cell([apex, a, b], submesh);
        };
        let Some(index) = self.hierarchy.lattice().index(diamond) else { return };
        match self.marks.get(index) {
            Mark::Whole => self.keep([apex, a, b], diamond.radius() as u32, submesh),
            Mark::Split => self.split(apex, a, b, index, submesh),
            Mark::Unseen => {}
        }
    }

    fn split(&mut self, apex: Corner, a: Corner, b: Corner, index: usize, submesh: &mut Submesh) {
        if self.points.len() >= FULL {
            return self.pending.push([apex.point, a.point, b.point]);
        }
        let middle = self
            .corner([0, 1].map(|axis| (a.point[axis] + b.point[axis]) >> 1), Some(index as u32));
        self.visit(middle, apex, a, submesh);
        self.visit(middle, b, apex, submesh);
    }

    /// A triangle narrower than a texel can still be many pixels tall, as on a cliff. Its own
    /// corners have its colours, where the texel has those of the land around it.
    #[inline(always)]
    fn keep(&self, triangle: [Corner; 3], radius: u32, submesh: &mut Submesh) {
        let is_narrow = radius < self.pages[0].texel_cells();
        let list = match is_narrow && self.is_land(&triangle) {
            true => &mut submesh.coloured,
            false => &mut submesh.textured,
        };
        list.push([triangle[0].vertex, triangle[1].vertex, triangle[2].vertex]);
    }

    /// The hierarchy gives every other cell the wrong diagonal. Where both halves of such a cell
    /// are in the mesh, each draws one of the true triangles instead.
    #[inline(never)]
    fn half_cell(&mut self, mut triangle: [Corner; 3], submesh: &mut Submesh) {
        let points @ [_, a, b] = triangle.map(|corner| corner.point);
        if crosses_cells(a, b) {
            let across = opposite(points);
            let other = self.hierarchy.lattice().index(Diamond(across));
            if other.is_some_and(|other| self.marks.get(other) == Mark::Whole) {
                return self.keep(triangle, 1, submesh);
            }
            triangle[2] = self.corner(across, None);
        }
        if self.is_land(&triangle) {
            submesh.coloured.push(triangle.map(|corner| corner.vertex));
        }
    }

    /// Whether every corner is a sample with a height.
    #[inline]
    fn is_land(&self, triangle: &[Corner; 3]) -> bool {
        let (map, [east, south]) = (self.hierarchy.map(), self.hierarchy.lattice().last());
        triangle.iter().all(|&Corner { point: [column, row], .. }| {
            let is_void =
                || map.stats().voids > 0 && map.at(column as usize, row as usize).is_nan();
            column <= east && row <= south && !is_void()
        })
    }

    #[inline]
    fn corner(&mut self, point: Point, diamond: Option<u32>) -> Corner {
        self.points.push(point);
        self.diamonds.push(diamond);
        Corner { point, vertex: (self.points.len() - 1) as u16 }
    }

    /// Heights are far apart in memory. Read in a loop of their own, many are fetched at once.
    fn position(&self, submesh: &mut Submesh) {
        let (surface, heights) = (self.painter.surface(), self.hierarchy.heights());
        submesh.vertices.extend(self.points.iter().zip(&self.diamonds).map(|(&point, diamond)| {
            let stored = diamond.and_then(|index| self.hierarchy.middle(index as usize));
            let height = stored.unwrap_or_else(|| heights.at(point));
            let [x, z] = surface.ground_plan(point[0] as usize, point[1] as usize);
            Vertex { position: [x, surface.elevation(height), z], colour: [0; 4] }
        }));
    }

    fn colour(&self, submesh: &mut Submesh) {
        for &vertex in submesh.coloured.as_flattened() {
            let [column, row] = self.points[usize::from(vertex)];
            let colour = &mut submesh.vertices[usize::from(vertex)].colour;
            if *colour == [0; 4] {
                *colour = self.painter.colour(column as usize, row as usize);
            }
        }
    }
}
