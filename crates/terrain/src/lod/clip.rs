//! Cutting triangles off at the map's east and south edges.
//!
//! The hierarchy covers a power-of-two square. Cutting costs a few triangles, where refining down
//! to the edge would cost some for every sample along it.

use super::Submesh;
use super::Vertex;
use super::diamond::Point;
use crate::Surface;

/// `points` has the grid point of each of the submesh's vertices, and grows with them.
pub(super) fn clip(submesh: &mut Submesh, points: &mut Vec<Point>, surface: &Surface) {
    let last = [surface.map().width(), surface.map().height()].map(|count| count as i32 - 1);
    let is_outside = |point: &Point| (point[0] > last[0]) | (point[1] > last[1]);
    if !points.iter().any(is_outside) {
        return;
    }
    let straddles = |triangle: &mut [u16; 3]| {
        triangle.iter().any(|&vertex| is_outside(&points[usize::from(vertex)]))
    };
    let straddlers: Vec<_> = submesh.textured.extract_if(.., straddles).collect();
    let mut clipper = Clipper { vertices: &mut submesh.vertices, points, surface, last };
    for triangle in straddlers {
        let outline = clipper.cut(&triangle, 0);
        let outline = clipper.cut(&outline, 1);
        submesh
            .textured
            .extend(outline.windows(2).skip(1).map(|pair| [outline[0], pair[0], pair[1]]));
    }
}

struct Clipper<'a> {
    vertices: &'a mut Vec<Vertex>,
    points: &'a mut Vec<Point>,
    surface: &'a Surface,
    last: Point,
}

impl Clipper<'_> {
    /// The part of a convex outline that is not beyond the edge along one axis.
    fn cut(&mut self, outline: &[u16], axis: usize) -> Vec<u16> {
        let mut kept = Vec::new();
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let sides = [from, to].map(|vertex| self.beyond(vertex, axis).signum());
            if sides[0] <= 0 {
                kept.push(from);
            }
            match sides {
                [-1, 1] => kept.push(self.crossing(from, to, axis)),
                [1, -1] => kept.push(self.crossing(to, from, axis)),
                _ => {}
            }
        }
        kept
    }

    fn beyond(&self, vertex: u16, axis: usize) -> i32 {
        self.points[usize::from(vertex)][axis] - self.last[axis]
    }

    /// Always from the inside out, so that both triangles on an edge round alike. Edges run along
    /// the grid or at 45° to it, so the crossing is a grid point.
    fn crossing(&mut self, inner: u16, outer: u16, axis: usize) -> u16 {
        let (steps, excess) = (-self.beyond(inner, axis), self.beyond(outer, axis));
        let [from, to] = [inner, outer].map(|vertex| self.points[usize::from(vertex)]);
        let point = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]).signum() * steps);
        let [start, end] =
            [inner, outer].map(|vertex| self.vertices[usize::from(vertex)].position[1]);
        let y = start + (end - start) * (steps as f32 / (steps + excess) as f32);
        let [x, z] = self.surface.ground_plan(point[0] as usize, point[1] as usize);
        self.points.push(point);
        self.vertices.push(Vertex { position: [x, y, z], colour: [0; 4] });
        (self.points.len() - 1) as u16
    }
}
