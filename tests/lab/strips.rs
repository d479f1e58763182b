//! The strips and the cache order that are found for a model.

use proptest::prelude::*;
use vertexlab::mesh::{Faces, IndexWidth, Indices, Mesh, PackedVertex, Vertices, cache};

use crate::rig::seeded;

fn mesh(triangles: &[[u32; 3]]) -> Mesh {
    let count = triangles.as_flattened().iter().max().map_or(0, |&last| last as usize + 1);
    let vertices = vec![PackedVertex { position: [0.0; 3], colour: [0; 4] }; count];
    let indices = Indices::new(triangles.concat(), IndexWidth::U32);
    Mesh::new(Vertices::Packed(vertices), indices, Faces::Triangles).unwrap()
}

/// Each triangle from its lowest index, so that only the winding tells two apart.
fn proper_triangles(indices: &[u32]) -> Vec<[u32; 3]> {
    let proper = indices.as_chunks().0.iter().filter(|[a, b, c]| a != b && b != c && a != c);
    let mut triangles: Vec<_> =
        proper.map(|&[a, b, c]| [a, b, c].min([b, c, a]).min([c, a, b])).collect();
    triangles.sort();
    triangles
}

#[test]
fn strips_are_long_whatever_the_order_and_the_diagonals() {
    const SIDE: u32 = 100;
    let mut random = fastrand::Rng::with_seed(1);
    let cells = (0..SIDE * SIDE).flat_map(|cell| {
        let corner = cell + cell / SIDE;
        let mut quad = [corner, corner + SIDE + 1, corner + SIDE + 2, corner + 1];
        quad.rotate_left(random.usize(..4));
        [[quad[0], quad[1], quad[2]], [quad[0], quad[2], quad[3]]]
    });
    let mut triangles: Vec<_> = cells.collect();
    random.shuffle(&mut triangles);
    let mesh = mesh(&triangles);
    let strips = mesh.strips();
    assert_eq!(proper_triangles(&strips.triangles()), proper_triangles(triangles.as_flattened()));
    assert!(strips.ranges.len() < triangles.len() / 30, "{} strips", strips.ranges.len());
    assert!(strips.indices.len() < triangles.len() * 3 / 2, "{} vertices", strips.indices.len());
}

/// Work that grew with the square of the fan would take many minutes.
#[test]
fn a_huge_fan_is_one_strip_and_is_ordered_for_the_cache() {
    const FACES: u32 = 1_000_000;
    let fan: Vec<_> = (1..=FACES).map(|rim| [0, rim, rim % FACES + 1]).collect();
    assert_eq!(mesh(&fan).strips().ranges.len(), 1);
    let optimised = cache::optimised(fan.as_flattened());
    assert!(proper_triangles(&optimised) == proper_triangles(fan.as_flattened()));
    assert!(cache::miss_ratio(&optimised) < 1.2);
}

proptest! {
    #![proptest_config(seeded(500))]

    /// So few vertices give repeated, reversed and degenerate triangles, and crowded edges.
    #[test]
    fn strips_keep_every_triangle_and_its_winding(
        triangles in prop::collection::vec([0..7u32, 0..7u32, 0..7u32], 0..60),
    ) {
        let found = mesh(&triangles).strips().triangles();
        prop_assert_eq!(proper_triangles(&found), proper_triangles(triangles.as_flattened()));
    }
}
