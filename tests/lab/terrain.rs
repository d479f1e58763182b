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
