//! The samples' numbers, and the forms of a grid.

use proptest::prelude::*;
use vertexlab::{
    camera::{Camera, Preset},
    heightmap,
    mesh::{Diagonal, Faces, IndexWidth, Indices, Mesh, Strips, Vertices, grid},
    scene::{BuiltIn, Look, Scene, built_in_map, fire},
    terrain::{Light, Shading},
};

use crate::rig::{self, built_in, rough_map, seeded};

#[test]
fn the_quads_have_the_samples_vertices_and_indices() {
    let mesh = vertexlab::mesh::built_in::two_quads();
    let Vertices::Interleaved(vertices) = &**mesh.vertices() else {
        panic!("not interleaved floats")
    };
    #[rustfmt::skip]
    assert_eq!(bytemuck::cast_slice::<_, f32>(vertices), [
        0., 0., 0.,  1., 1., 1.,    0., 0., 1.,  1., 0., 0.,    1., 0., 0.,  0., 1., 0.,
        1., 0., 1.,  0., 0., 1.,    2., 0., 0.,  1., 1., 0.,    2., 0., 1.,  1., 0., 1.,
    ]);
    assert_eq!(mesh.indices().iter().collect::<Vec<_>>(), [0, 2, 3, 1, 2, 4, 5, 3]);
    assert_eq!((mesh.indices().width(), mesh.faces()), (IndexWidth::U32, Faces::Quads));
    assert_eq!(mesh.strips().indices, [1, 0, 3, 2, 5, 4]);
}

#[test]
fn the_terrain_has_the_samples_counts_and_first_indices() {
    let scene = built_in(BuiltIn::Terrain);
    let (mesh, sizes) = (scene.mesh(), scene.sizes());
    assert_eq!(mesh.indices().iter().take(6).collect::<Vec<_>>(), [0, 64, 65, 0, 65, 1]);
    assert_eq!((sizes.vertices, sizes.indices, sizes.triangles), (4096, 23_814, 7938));
    assert_eq!((sizes.list_vertices(), sizes.strips, sizes.strip_vertices), (23_814, 63, 8064));
    assert_eq!((sizes.vertex_bytes, sizes.index_width), (16, IndexWidth::U16));
    assert_eq!(mesh.sizes(), sizes);
}

#[test]
fn terrain_vertices_are_centred_and_scaled_by_a_twentieth() {
    let scene =
        Scene::built_in(BuiltIn::Terrain, Look { shading: Shading::Flat, ..Look::default() });
    let Vertices::Packed(vertices) = &**scene.mesh().vertices() else { panic!("not packed") };
    for (index, (vertex, value)) in vertices.iter().zip(built_in_map().samples()).enumerate() {
        assert_eq!(
            vertex.position,
            [(index % 64) as f32 - 31.5, value * 0.05, (index / 64) as f32 - 31.5]
        );
        assert_eq!(vertex.colour, [0x80, 0x80, 0x80, 0xff]);
    }
}

#[test]
fn slopes_that_face_the_light_are_brighter() {
    let ridge = [0.0, 1.0, 2.0, 1.0, 0.0].repeat(2);
    let map = std::sync::Arc::new(
        heightmap::Heightmap::new(5, 2, ridge, heightmap::Units::Arbitrary).unwrap(),
    );
    for (azimuth, lit, shaded) in [(270.0, 1, 3), (90.0, 3, 1)] {
        let look = Look {
            shading: Shading::Slope,
            light: Light { azimuth, altitude: 40.0 },
            ..Look::default()
        };
        let scene = Scene::terrain(map.clone(), look);
        let grey = |column| scene.as_terrain().unwrap().painter().colour(column, 0)[0];
        assert!(grey(lit) > grey(2) && grey(2) > grey(shaded));
    }
}

#[test]
fn indices_are_16_bit_exactly_where_they_fit() {
    assert_eq!(rig::grid(256).mesh().indices().width(), IndexWidth::U16);
    assert_eq!(rig::grid(257).mesh().indices().width(), IndexWidth::U32);
    let restarted = |highest| Indices::new(vec![highest, Indices::RESTART], IndexWidth::U16);
    assert_eq!(
        [65_534, 65_535].map(|highest| restarted(highest).width()),
        [IndexWidth::U16, IndexWidth::U32]
    );
    assert_eq!(restarted(65_534).at(1), Indices::RESTART);
}

#[test]
fn a_mesh_refuses_an_index_that_names_no_vertex() {
    let mesh = |indices: &[u32]| {
        let vertices = Vertices::clone(vertexlab::mesh::built_in::two_quads().vertices());
        Mesh::new(vertices, Indices::new(indices.into(), IndexWidth::U16), Faces::Triangles)
    };
    assert!(mesh(&[0, 1, 5]).is_some());
    assert!(
        mesh(&[0, 1, 6]).is_none() && mesh(&[0, 1]).is_none() && mesh(&[0, 1, u32::MAX]).is_none()
    );
}

#[test]
fn the_fires_assets_are_what_the_generators_make() {
    let (gradient, noise) = fire::FireTextures::default().resolve();
    assert_eq!(
        gradient.0.iter().map(|&[r, g, b, _]| [r, g, b]).collect::<Vec<_>>(),
        fire::make::gradient()
    );
    let top_first = noise.values.chunks(256).rev().flatten();
    // Another platform's `tanh` may round the other way.
    assert!(
        top_first
            .zip(fire::make::noise())
            .all(|(value, made)| (value * 255.0 - f32::from(made)).abs() < 1.01)
    );
}

#[test]
fn the_noise_tiles() {
    let noise = fire::make::noise();
    let step = |a: usize, b: usize, along: usize| {
        (0..256)
            .map(|i| u32::from(noise[a + i * along].abs_diff(noise[b + i * along])))
            .sum::<u32>()
    };
    assert!(step(255, 0, 256) <= (0..255).map(|x| step(x, x + 1, 256)).max().unwrap());
    assert!(
        step(255 * 256, 0, 1) <= (0..255).map(|y| step(y * 256, y * 256 + 256, 1)).max().unwrap()
    );
}

#[test]
fn zooming_keeps_the_spot_under_the_pointer() {
    let (scene, size) = (built_in(BuiltIn::Terrain), [800, 400]);
    let mut camera = Camera::new(Preset::Overview, scene.bounds(), size);
    let place = |camera: &Camera| {
        let matrix = camera.view(scene.bounds(), size).view_projection;
        let [x, y, _, w] =
            [0, 1, 2, 3].map(|row| 20.0 * matrix[0][row] - 15.0 * matrix[2][row] + matrix[3][row]);
        [x / w, y / w / 2.0]
    };
    let (before, eye) = (place(&camera), camera.eye());
    camera.zoom_toward(before, 0.5, scene.bounds());
    assert!(
        camera.eye()[1] < eye[1]
            && place(&camera).iter().zip(before).all(|(a, b)| (a - b).abs() < 1e-4)
    );
    (0..30).for_each(|_| camera.zoom_toward(before, 0.5, scene.bounds()));
    let [x, y, z] = camera.eye();
    assert!((0.0..0.1).contains(&(y - scene.bounds().ground_height(x, z).unwrap())));
}

/// Each triangle from its lowest index, so that only the winding tells two apart.
fn sorted(triangles: impl Iterator<Item = [u32; 3]>) -> Vec<[u32; 3]> {
    let proper = triangles.filter(|[a, b, c]| a != b && b != c && a != c);
    let mut triangles: Vec<_> =
        proper.map(|[a, b, c]| [a, b, c].min([b, c, a]).min([c, a, b])).collect();
    triangles.sort();
    triangles
}

fn unstripped(strip: &[u32]) -> impl Iterator<Item = [u32; 3]> {
    strip.windows(3).enumerate().map(|(at, three)| [three[at % 2], three[1 - at % 2], three[2]])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_form_of_a_grid_has_the_same_triangles(
        width in 2..12usize, height in 2..12usize, void_every in 2..40u32, seed: u64, batch in 1..30usize,
    ) {
        let Some(map) = rough_map(width, height, void_every, seed) else { return Ok(()) };
        let scene = Scene::terrain(map.clone(), Look::default());
        let list = scene.mesh().triangles(Diagonal::Ac);
        prop_assert!(list.iter().all(|&index| !map.samples()[index as usize].is_nan()));
        prop_assert_eq!(grid::sizes(&map), scene.mesh().sizes());

        let expected = sorted(list.as_chunks().0.iter().copied());
        let strips: &Strips = scene.mesh().strips();
        prop_assert_eq!(&sorted(strips.pieces(batch).flat_map(|piece| unstripped(&strips.indices[piece]))), &expected);

        let (joined, draws) = strips.restarted(batch);
        let strips_of = |draw: &std::ops::Range<usize>| joined[draw.clone()].split(|&index| index == Indices::RESTART);
        prop_assert_eq!(&sorted(draws.iter().flat_map(strips_of).flat_map(unstripped)), &expected);
        prop_assert!(draws.iter().all(|draw| strips_of(draw).flat_map(unstripped).count() <= batch + batch % 2));
    }
}

#[test]
fn the_built_in_terrain_is_the_generated_one() {
    let generated = heightmap::generate(64).unwrap();
    let rounded: Vec<f32> = generated.samples().iter().map(|height| height.round()).collect();
    assert_eq!(built_in_map().samples(), rounded);
    assert_eq!(built_in_map().units(), heightmap::Units::Byte);
}
