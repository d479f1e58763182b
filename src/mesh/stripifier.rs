//! Finds long triangle strips, whatever order the triangles come in.
//!
//! A strip starts at the free triangle with the fewest free neighbours, and grows at both ends
//! toward the neighbour with the fewest. It so peels the mesh from its edge, and strands few
//! triangles. Where it turns the same way twice it repeats a vertex, which is called a swap.

use super::{Strips, edges::for_each_edge};

/// Half-edge `3 t + k` runs from corner `k` of triangle `t` to the next corner.
type HalfEdge = u32;
const NO_TWIN: HalfEdge = u32::MAX;

/// The indices of `triangles` must all be below `vertex_count`.
pub(super) fn stripify(triangles: &[u32], vertex_count: usize) -> Strips {
    let mut free = FreeTriangles::new(triangles.as_chunks().0, vertex_count);
    let mut strips = Strips::default();
    while let Some(first) = free.take_least_connected() {
        let onward = free.walk(first);
        let back = free.walk(first);
        let crossings: Vec<_> =
            back.iter().rev().map(|&crossing| free.twin(crossing)).chain(onward).collect();
        let entered = crossings.iter().map(|&crossing| free.twin(crossing));
        strips.push(strip(triangles, crossings.first().map_or(3 * first + 1, |&it| it), entered));
    }
    strips
}

/// The strip that leaves its first triangle over `exit`, and enters the others over `entries`.
fn strip(triangles: &[u32], exit: HalfEdge, entries: impl Iterator<Item = HalfEdge>) -> Vec<u32> {
    let corners = |half_edge: HalfEdge| {
        [half_edge, next(half_edge), next(next(half_edge))].map(|at| triangles[at as usize])
    };
    let [from, to, apex] = corners(exit);
    let mut strip = vec![apex, from, to];
    for [from, to, apex] in entries.map(corners) {
        if ![from, to].contains(&strip[strip.len() - 2]) {
            strip.insert(strip.len() - 1, strip[strip.len() - 3]);
        }
        strip.push(apex);
    }
    strip
}

fn next(half_edge: HalfEdge) -> HalfEdge {
    if half_edge % 3 == 2 { half_edge - 2 } else { half_edge + 1 }
}

/// The triangles that are in no strip yet.
struct FreeTriangles {
    /// The half-edge that runs the other way in the neighbour, which so has the same winding.
    twins: Vec<HalfEdge>,
    /// How many free neighbours each has; `None` once it is taken.
    degrees: Vec<Option<u8>>,
    /// A triangle is listed again whenever its degree drops.
    by_degree: [Vec<u32>; 4],
}

impl FreeTriangles {
    fn new(triangles: &[[u32; 3]], vertex_count: usize) -> Self {
        let ends = triangles.iter().flat_map(|&[a, b, c]| match a != b && b != c && c != a {
            true => [[a, b], [b, c], [c, a]],
            false => [[a, a]; 3],
        });
        let mut twins = vec![NO_TWIN; 3 * triangles.len()];
        for_each_edge(&ends.collect::<Vec<_>>(), vertex_count, |one_way, other_way| {
            for (&a, &b) in one_way.iter().zip(other_way) {
                (twins[a as usize], twins[b as usize]) = (b, a);
            }
        });
        let degree = |twins: &[HalfEdge]| twins.iter().filter(|&&twin| twin != NO_TWIN).count();
        let mut by_degree: [Vec<u32>; 4] = Default::default();
        for (triangle, twins) in twins.chunks(3).enumerate().rev() {
            by_degree[degree(twins)].push(triangle as u32);
        }
        let degrees = twins.chunks(3).map(|twins| Some(degree(twins) as u8)).collect();
        Self { twins, degrees, by_degree }
    }

    fn twin(&self, half_edge: HalfEdge) -> HalfEdge {
        self.twins[half_edge as usize]
    }

    /// The degree of the free triangle across a half-edge, if there is one.
    fn degree_across(&self, half_edge: HalfEdge) -> Option<u8> {
        *self.degrees.get(self.twin(half_edge) as usize / 3)?
    }

    fn take(&mut self, triangle: u32) {
        self.degrees[triangle as usize] = None;
        for half_edge in 3 * triangle..3 * triangle + 3 {
            if let Some(degree) = self.degree_across(half_edge) {
                let neighbour = self.twin(half_edge) / 3;
                self.degrees[neighbour as usize] = Some(degree - 1);
                self.by_degree[usize::from(degree - 1)].push(neighbour);
            }
        }
    }

    fn take_least_connected(&mut self) -> Option<u32> {
        loop {
            let triangle = self.by_degree.iter_mut().find_map(Vec::pop)?;
            if self.degrees[triangle as usize].is_some() {
                self.take(triangle);
                return Some(triangle);
            }
        }
    }

    /// Takes a path of free triangles that starts beside `start`. Returns the half-edges over
    /// which it left each triangle.
    fn walk(&mut self, start: u32) -> Vec<HalfEdge> {
        let mut crossings = Vec::new();
        let (mut exits, mut turned_right) = ([3 * start, 3 * start + 1, 3 * start + 2], None);
        loop {
            let open = exits.iter().enumerate().filter_map(|(side, &exit)| {
                let is_swap = turned_right == Some(side == 0);
                Some((self.degree_across(exit)?, is_swap, side, exit))
            });
            let Some((.., side, exit)) = open.min() else { return crossings };
            turned_right = (!crossings.is_empty()).then_some(side == 0);
            crossings.push(exit);
            let entry = self.twin(exit);
            self.take(entry / 3);
            exits = [next(entry), next(next(entry)), entry];
        }
    }
}
