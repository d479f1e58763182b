//! How a terrain is shaped and coloured.

use std::sync::Arc;

use vertexlab::{
    heightmap::{Heightmap, Units},
    scene::{Look, Scene},
};

#[test]
fn exaggeration_multiplies_the_true_or_the_given_scale() {
    let heights = vec![100.0, 100.0, 100.0, 160.0];
    let map = Arc::new(Heightmap::new(2, 2, heights, Units::Metres { cell: [30.0; 2] }).unwrap());
    for (height_scale, exaggeration, top) in
        [(None, 1.0, 2.0), (None, 3.0, 6.0), (Some(0.5), 3.0, 90.0)]
    {
        let scene =
            Scene::terrain(map.clone(), Look { height_scale, exaggeration, ..Look::default() });
        assert!((scene.bounds().aabb[1][1] - top).abs() < 1e-5);
    }
}

#[test]
fn a_sea_is_blue_and_its_shore_is_lowland_and_so_is_a_depression() {
    let strongest_channels = |middle_row: [f32; 5], rim: f32| {
        let heights = [[rim; 5], middle_row, [rim; 5]].concat();
        let map = Heightmap::new(5, 3, heights, Units::Metres { cell: [1e5; 2] }).unwrap();
        let scene = Scene::terrain(Arc::new(map), Look::default());
        [1, 2, 3].map(|column| {
            let colour = scene.as_terrain().unwrap().painter().colour(column, 1);
            ["red", "green", "blue"][(0..3).max_by_key(|&channel| colour[channel]).unwrap()]
        })
    };
    assert_eq!(
        strongest_channels([0.0, -9000.0, -1.0, 20.0, 5000.0], 0.0),
        ["blue", "blue", "green"]
    );
    assert_eq!(strongest_channels([0.0, -86.0, -1.0, 20.0, 3000.0], 900.0), ["green"; 3]);
}
