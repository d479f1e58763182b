//! What `lod` promises of its triangles, with no OpenGL.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use proptest::prelude::*;
use vertexlab::camera::{Bounds, Camera, Preset, View};
use vertexlab::heightmap::{Heightmap, Units, generate};
use vertexlab::lod::{Audit, Governor, Hierarchy, Selection};
use vertexlab::terrain::{Light, Painter, Shading, Surface};

use crate::rig::seeded;

type Triangle = [[f32; 3]; 3];

/// Small enough that a map of a few hundred samples has detail to drop.
const SIZE: [u32; 2] = [160, 90];

struct Terrain {
    painter: Painter,
    selection: Selection,
}

impl Terrain {
    fn new(map: Heightmap, height_scale: Option<f32>) -> Self {
        let map = Arc::new(map);
        let selection = Selection::new(Arc::new(Hierarchy::build(&map)));
        let surface = Surface::new(map, height_scale);
        Self { painter: Painter::new(surface, Shading::Relief, Light::default()), selection }
    }

    fn surface(&self) -> &Surface {
        self.painter.surface()
    }

    fn view(&self, preset: Preset, steer: impl FnOnce(&mut Camera, &Bounds)) -> View {
        let bounds = Bounds::from(self.surface());
        let mut camera = Camera::new(preset, &bounds, SIZE);
        steer(&mut camera, &bounds);
        camera.view(&bounds, SIZE)
    }

    fn preset(&self, preset: Preset) -> View {
        self.view(preset, |_, _| {})
    }

    fn audit(&mut self, view: &View, pixel_error: f32) -> Audit {
        self.selection.select(self.painter.surface(), view, pixel_error);
        self.selection.audit(&self.painter, view)
    }

    fn triangles(&mut self, view: &View, pixel_error: f32) -> Vec<Triangle> {
        self.selection.select(self.painter.surface(), view, pixel_error);
        let mut triangles = Vec::new();
        self.selection.for_each_triangle_list(&self.painter, |list| triangles.extend(list));
        triangles
    }
}

fn map([width, height]: [usize; 2], mut sample: impl FnMut(usize, usize) -> f32) -> Heightmap {
    let samples = (0..width * height).map(|index| sample(index % width, index / width)).collect();
    Heightmap::new(width, height, samples, Units::Arbitrary).unwrap()
}

#[derive(Clone, Copy, Debug)]
enum Relief {
    Hills,
    Cliffs,
    Noise,
    Spikes,
    /// Level along the hierarchy's diagonals and not along the cells'.
    Chequers,
}

#[derive(Clone, Copy, Debug)]
enum Voids {
    None,
    Scattered,
    Lakes,
}

fn landscape(
    size: [usize; 2],
    relief: Relief,
    voids: Voids,
    row_spacing: f64,
    seed: u64,
) -> Heightmap {
    let mut random = fastrand::Rng::with_seed(seed);
    let phase = random.f32() * 9.0;
    let hills = |x: f32, y: f32| (x / 23.0 + phase).sin() * (y / 17.0 + x / 41.0).cos() * 14.0;
    let sample = |index: usize| {
        let (column, row) = (index % size[0], index / size[0]);
        let (x, y) = (column as f32, row as f32);
        let is_void = match voids {
            Voids::None => false,
            Voids::Scattered => random.f32() < 0.1,
            Voids::Lakes => hills(y, x) > 8.0,
        };
        match relief {
            _ if is_void && index > 0 => f32::NAN,
            Relief::Hills => hills(x, y) + random.f32() * 0.4,
            Relief::Cliffs => (hills(x, y) / 9.0).floor() * 12.0,
            Relief::Noise => random.f32() * 6.0,
            Relief::Spikes if random.f32() < 0.002 => (random.f32() - 0.5) * 60.0,
            Relief::Spikes => 0.0,
            Relief::Chequers => ((column + row) % 2) as f32 * (1.0 + hills(x, y) / 14.0),
        }
    };
    let samples = (0..size[0] * size[1]).map(sample).collect();
    Heightmap::new(size[0], size[1], samples, Units::Metres { cell: [1.0, row_spacing] }).unwrap()
}

fn landscapes() -> impl Strategy<Value = ([usize; 2], Relief, Voids, f64, u64)> {
    use Relief::{Chequers, Cliffs, Hills, Noise, Spikes};
    let side = || prop_oneof![1 => 2..6usize, 4 => 6..200usize, 1 => 255..260usize];
    (
        [side(), side()],
        prop::sample::select(&[Hills, Cliffs, Noise, Spikes, Chequers][..]),
        prop::sample::select(&[Voids::None, Voids::None, Voids::Scattered, Voids::Lakes][..]),
        prop::sample::select(&[1.0, 0.6, 1.4][..]),
        any::<u64>(),
    )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_view_of_any_map_is_watertight_and_within_the_error(
        (size, relief, voids, row_spacing, seed) in landscapes(),
        preset in prop::sample::select(&[Preset::Overview, Preset::Ground, Preset::Top][..]),
        (yaw, pitch, zoom) in (-3.2f32..3.2, -0.9f32..0.5, 0.1f32..2.0),
        pixel_error in prop::sample::select(&[0.3f32, 1.0, 4.0][..]),
        height_scale in 0.2f32..3.0,
    ) {
        let map = landscape(size, relief, voids, row_spacing, seed);
        let mut terrain = Terrain::new(map, Some(height_scale));
        let view = terrain.view(preset, |camera, bounds| {
            camera.orbit(yaw, pitch);
            camera.zoom(zoom, bounds);
        });
        let audit = terrain.audit(&view, pixel_error);
        prop_assert!(audit.passes(pixel_error), "{audit:?}");
    }

    #[test]
    fn nothing_in_sight_is_culled_from_an_eye_on_the_ground(
        (size, relief, voids, row_spacing, seed) in landscapes(),
        (yaw, pitch, stride) in (-3.2f32..3.2, -0.4f32..0.4, 0.0f32..30.0),
    ) {
        let map = landscape(size.map(|side| side.max(120)), relief, voids, row_spacing, seed);
        let mut terrain = Terrain::new(map, None);
        let view = terrain.view(Preset::Ground, |camera, bounds| {
            camera.fly([0.0, -1.0, 1.0], stride / 10.0, bounds);
            camera.look(yaw, pitch);
        });
        let audit = terrain.audit(&view, 1.0);
        prop_assert!(audit.passes(1.0), "{audit:?}");
    }
}

#[test]
fn a_distant_map_needs_few_triangles_and_uses_the_error_that_it_is_allowed() {
    let mut terrain = Terrain::new(generate(600).unwrap(), None);
    let audit = terrain.audit(&terrain.preset(Preset::Overview), 1.0);
    assert!(audit.passes(1.0) && audit.pixel_error > 0.9, "{audit:?}");
    assert!(audit.triangles < 2 * 599 * 599 / 100, "{audit:?}");
}

#[test]
fn a_one_sample_spike_or_pit_is_a_vertex_wherever_it_is() {
    for (at, height) in [([1, 1], 40.0), ([77, 130], -40.0), ([299, 51], 40.0), ([128, 199], -40.0)]
    {
        let map = map([300, 200], |column, row| if [column, row] == at { height } else { 0.0 });
        let mut terrain = Terrain::new(map, Some(1.0));
        let triangles = terrain.triangles(&terrain.preset(Preset::Overview), 1.0);
        assert!(triangles.as_flattened().contains(&terrain.surface().position(at[0], at[1])));
        assert!(triangles.len() < 200, "{} triangles", triangles.len());
    }
}

/// Each triangle's corners as bits, starting from the least.
fn canonical(triangles: impl IntoIterator<Item = Triangle>) -> BTreeSet<[[u32; 3]; 3]> {
    let turned = |triangle: Triangle| {
        let mut corners = triangle.map(|corner| corner.map(f32::to_bits));
        let least = (0..3).min_by_key(|&corner| corners[corner]).unwrap();
        corners.rotate_left(least);
        corners
    };
    triangles.into_iter().map(turned).collect()
}

fn full_mesh(surface: &Surface) -> Vec<Triangle> {
    let (width, height) = (surface.map().width(), surface.map().height());
    let cell = |index: usize| {
        let at = |[right, down]: [usize; 2]| {
            surface.position(index % (width - 1) + right, index / (width - 1) + down)
        };
        [[[0, 0], [0, 1], [1, 1]].map(at), [[0, 0], [1, 1], [1, 0]].map(at)]
    };
    let is_land = |triangle: &Triangle| triangle.iter().all(|corner| !corner[1].is_nan());
    (0..(width - 1) * (height - 1)).flat_map(cell).filter(is_land).collect()
}

#[test]
fn close_up_or_with_no_error_allowed_it_is_the_full_mesh() {
    // The larger takes several submeshes.
    for (size, pixel_error) in [([7, 5], 1.0), ([300, 270], 0.0)] {
        let mut terrain =
            Terrain::new(landscape(size, Relief::Spikes, Voids::Scattered, 1.4, 1), None);
        let triangles = terrain.triangles(&terrain.preset(Preset::Top), pixel_error);
        let full = full_mesh(terrain.surface());
        assert_eq!(triangles.len(), full.len());
        assert!(canonical(triangles) == canonical(full));
    }
}

#[test]
fn land_outside_the_view_or_behind_a_ridge_is_left_out() {
    let mut random = fastrand::Rng::with_seed(2);
    let ridge = |_, row| if (300..340).contains(&row) { 90.0 } else { random.f32() * 3.0 };
    let mut terrain = Terrain::new(map([512, 512], ridge), Some(1.0));
    let view = terrain.preset(Preset::Ground);
    assert!(terrain.audit(&view, 1.0).passes(1.0));
    let triangles = terrain.triangles(&view, 1.0);
    let beyond = |row: usize| {
        let z = terrain.surface().ground_plan(0, row)[1];
        triangles.iter().filter(|triangle| triangle.iter().all(|corner| corner[2] < z)).count()
    };
    assert!(beyond(280) < 100 && beyond(460) > 1000, "{} and {}", beyond(280), beyond(460));
    assert_eq!(
        terrain
            .triangles(&terrain.view(Preset::Overview, |camera, _| camera.look(3.1, -1.0)), 1.0)
            .len(),
        0
    );
}

#[test]
fn a_selection_that_runs_out_of_triangles_says_so_and_is_still_watertight() {
    let mut terrain = Terrain::new(landscape([200, 200], Relief::Noise, Voids::None, 1.0, 3), None);
    let view = terrain.preset(Preset::Overview);
    assert!(terrain.selection.select_within(terrain.painter.surface(), &view, 1.0, 2000) >= 2000);
    let audit = terrain.selection.audit(&terrain.painter, &view);
    assert!(audit.passes(f32::INFINITY) && audit.triangles < 5000, "{audit:?}");
}

#[test]
fn the_audit_notices_each_kind_of_fault() {
    let terrain = Terrain::new(map([3, 3], |column, row| ((column * row) % 2) as f32), Some(0.5));
    let (surface, view) = (terrain.surface(), terrain.preset(Preset::Overview));
    let audit = |triangles: &[Triangle]| Audit::of(surface, &view, |inspect| inspect(triangles));
    let full = full_mesh(surface);
    let half =
        |corners: [[usize; 2]; 3]| corners.map(|[column, row]| surface.position(column, row));
    let [south_west, north_east] = [[[0, 0], [0, 2], [2, 2]], [[0, 0], [2, 2], [2, 0]]].map(half);
    let quarters = [[[1, 1], [2, 2], [2, 0]], [[1, 1], [2, 0], [0, 0]]].map(half);

    assert!(audit(&full).passes(0.0));
    assert_eq!(audit(&full[..7]).holes, 1);
    assert_eq!(audit(&[&full[..], &full[..1]].concat()).misplaced, 1);
    assert_eq!(audit(&[south_west, quarters[0], quarters[1]]).cracks, 1);
    assert!(audit(&[south_west, north_east]).pixel_error > 5.0);
}

#[test]
fn a_moving_camera_over_noise_keeps_to_a_budget_and_regains_the_error_at_rest() {
    let mut terrain =
        Terrain::new(landscape([600, 600], Relief::Noise, Voids::None, 1.0, 4), Some(9.0));
    let (view, start) = (terrain.preset(Preset::Overview), Instant::now());
    let mut governor = Governor::new(1.0);
    let mut frame = |seconds: u64| {
        let now = start + Duration::from_secs(seconds);
        governor.select(&mut terrain.selection, terrain.painter.surface(), &view, now);
        let audit = terrain.selection.audit(&terrain.painter, &view);
        assert!(audit.passes(governor.pixel_error()), "{audit:?}");
        (audit.triangles < 400_000, governor.pixel_error() == 1.0)
    };
    assert_eq!(frame(0), (true, false));
    assert_eq!(frame(1), (false, true));
}
