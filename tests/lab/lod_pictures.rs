//! `lod` against `vbo`, in pictures from the real driver.

use std::sync::Arc;

use strum::VariantArray;
use vertexlab::bench::{Comparison, Status, Variant, sampler::Schedule};
use vertexlab::camera::{Camera, Preset};
use vertexlab::draw::{Frame, Mode, Options, Pace};
use vertexlab::gl::{Framebuffer, Profile};
use vertexlab::heightmap::{Heightmap, Units, generate};
use vertexlab::picture::Picture;
use vertexlab::render::Shot;
use vertexlab::scene::{Look, Scene};
use vertexlab::terrain::Shading;

use crate::rig::Rig;

const SIZE: [u32; 2] = [256, 144];

fn within(pixel_error: f32) -> Options {
    Options { pixel_error, ..Options::default() }
}

/// The pictures of `vbo` and of `lod`.
fn both(rig: &mut Rig, scene: &Scene, preset: Preset, pixel_error: f32) -> [Picture; 2] {
    let shot = rig.shot(scene, preset);
    [Mode::Vbo, Mode::Lod].map(|mode| rig.draw_with(mode, scene, &within(pixel_error), &shot))
}

/// A part of the generated land that is no power of two, with `edit` applied to each sample.
fn land(shading: Shading, edit: impl Fn(usize, usize, f32) -> f32) -> Scene {
    let (whole, [width, height]) = (generate(450).unwrap(), [450, 380]);
    let sample = |index: usize| edit(index % width, index / width, whole.samples()[index]);
    let map = Heightmap::new(width, height, (0..width * height).map(sample).collect(), Units::Byte);
    Scene::terrain(Arc::new(map.unwrap()), Look { shading, ..Look::default() })
}

fn mountains(shading: Shading) -> Scene {
    land(shading, |_, _, height| height)
}

fn cliffs() -> Scene {
    land(Shading::Relief, |_, _, height| (height / 60.0).floor() * 60.0)
}

/// Two levels, with one row at `between`, on a map that is too large for the finest pages.
fn step(between: f32) -> Scene {
    let [width, height] = [1100, 300];
    let sample = |index: usize| match index / width {
        ..201 => 200.0,
        201 => between,
        202.. => 0.0,
    };
    let map = Heightmap::new(width, height, (0..width * height).map(sample).collect(), Units::Byte);
    Scene::terrain(Arc::new(map.unwrap()), Look { shading: Shading::Slope, ..Look::default() })
}

fn with_a_lake(shading: Shading) -> Scene {
    let is_lake =
        |column: usize, row: usize| column.abs_diff(300).pow(2) + row.abs_diff(200).pow(2) < 4900;
    land(shading, |column, row, height| if is_lake(column, row) { f32::NAN } else { height })
}

/// Pixels that `picture` covers, or leaves bare, with none like them in `other` within one.
fn stray_pixels(picture: &Picture, other: &Picture) -> impl Iterator<Item = usize> {
    let [width, height] = SIZE.map(|side| side as usize);
    let is_stray = move |&pixel: &usize| {
        let near = |at: usize, count: usize| at.saturating_sub(1)..(at + 2).min(count);
        let mut around = near(pixel / width, height)
            .flat_map(|row| near(pixel % width, width).map(move |column| row * width + column));
        around.all(|near| other.covered()[near] != picture.covered()[pixel])
    };
    (0..width * height).filter(is_stray)
}

/// How much green differs in all, with `b` moved `shift` pixels left, where both are covered.
fn difference(a: &Picture, b: &Picture, shift: usize) -> usize {
    (shift..b.pixels().len())
        .filter(|&pixel| a.covered()[pixel - shift] && b.covered()[pixel])
        .map(|pixel| usize::from(a.pixels()[pixel - shift][1].abs_diff(b.pixels()[pixel][1])))
        .sum()
}

#[test]
fn the_silhouette_is_within_a_pixel_of_the_full_mesh() {
    let scenes = [mountains(Shading::Relief), with_a_lake(Shading::Relief), cliffs()];
    let mut rig = Rig::with_profile(Profile::Core, SIZE);
    for (number, scene) in scenes.iter().enumerate() {
        for &preset in Preset::VARIANTS {
            let [exact, lod] = both(&mut rig, scene, preset, 1.0);
            assert!(exact.covered().iter().filter(|&&covered| covered).count() > 5000);
            let (extra, holes): (Vec<_>, Vec<_>) =
                stray_pixels(&lod, &exact).partition(|&pixel| lod.covered()[pixel]);
            // A slope at the map's edge that is all but edge-on may face the eye in one mesh, and
            // be culled in the other.
            assert!(
                holes.is_empty() && extra.len() <= 3,
                "scene {number}, {preset}: {holes:?} {extra:?}"
            );
        }
    }
}

#[test]
fn a_few_triangles_keep_the_shading_of_all_of_them() {
    let mut rig = Rig::new(SIZE);
    for &shading in Shading::VARIANTS {
        let [exact, lod] = both(&mut rig, &with_a_lake(shading), Preset::Top, 1.0);
        let (scene, options) = (with_a_lake(shading), Options::default());
        assert!(
            rig.trace(Mode::Lod, &scene, &options, &rig.shot(&scene, Preset::Top)).vertices
                < 3 * 100
        );
        let (found, one_pixel_off) = (difference(&exact, &lod, 0), difference(&exact, &exact, 1));
        assert!(2 * found <= one_pixel_off, "{shading}: {found} against {one_pixel_off}");
    }
}

#[test]
fn a_cliff_narrower_than_a_texel_keeps_its_own_shade() {
    let scene = step(100.0);
    let [exact, lod] = both(&mut Rig::new(SIZE), &scene, Preset::Overview, 1.0);
    let count_dark = |picture: &Picture| {
        picture.pixels().iter().filter(|pixel| (60..80).contains(&pixel[1])).count()
    };
    assert!(count_dark(&exact) > 1000);
    assert!(count_dark(&lod).abs_diff(count_dark(&exact)) < count_dark(&exact) / 20);
}

#[test]
fn a_void_narrower_than_a_texel_but_many_pixels_tall_stays_open() {
    let scene = step(f32::NAN);
    let [exact, lod] = both(&mut Rig::new(SIZE), &scene, Preset::Overview, 1.0);
    assert_eq!(stray_pixels(&lod, &exact).count(), 0);
}

#[test]
fn with_no_error_allowed_the_picture_is_that_of_vbo() {
    let mut rig = Rig::new(SIZE);
    let [exact, lod] = both(&mut rig, &with_a_lake(Shading::Relief), Preset::Overview, 0.0);
    assert_eq!(lod.differing_pixels(&exact), 0);
}

#[test]
fn a_map_wider_than_the_largest_texture_is_drawn() {
    let mut rig = Rig::new(SIZE);
    let [width, height] = [rig.gl().driver().max_texture_size as usize + 3, 140];
    let ramp = (0..width * height).map(|index| (index % width) as f32).collect();
    let map = Arc::new(Heightmap::new(width, height, ramp, Units::Arbitrary).unwrap());
    let scene = Scene::terrain(map, Look { shading: Shading::Height, ..Look::default() });
    let size = [2048, 64];
    rig.target = Framebuffer::new(rig.gl(), size).unwrap();
    let shot = rig.shot(&scene, Preset::Top);
    let picture = rig.draw_with(Mode::Lod, &scene, &within(1.0), &shot);
    for x in 0..size[0] {
        assert!(picture.pixel(x, 32)[0].abs_diff((x / 8) as u8) <= 1, "at {x}");
    }
}

#[test]
fn the_windows_frames_are_whole_at_once_and_end_as_the_complete_picture() {
    let (mut rig, scene) = (Rig::new(SIZE), mountains(Shading::Relief));
    let complete = rig.shot(&scene, Preset::Ground);
    let prompt = Shot { frame: Frame { pace: Pace::Interactive, ..complete.frame }, ..complete };
    let expected = rig.draw_with(Mode::Lod, &scene, &within(1.0), &complete);
    let mut path = rig.prepare(Mode::Lod, &scene, &within(1.0));
    // Every frame paints at least one page, and this map has five.
    let frames: Vec<_> = (0..5).map(|_| rig.draw(&scene, &mut path, &prompt)).collect();
    assert!(frames[0].covered() == expected.covered());
    assert_eq!(frames[4], expected);
    let trace = rig.renderer.trace(&rig.target, &scene, &mut path, &prompt).unwrap();
    assert_eq!(trace.calls_to("glTexImage2D"), 0);
}

#[test]
fn the_benchmark_passes_lod_and_fails_one_that_is_coarser_than_it_claims() {
    let (mut rig, scene) = (Rig::new(SIZE), Arc::new(with_a_lake(Shading::Relief)));
    let camera = Camera::new(Preset::Overview, scene.bounds(), SIZE);
    let shot = rig.shot(&scene, Preset::Overview);
    let mut comparison =
        Comparison::new(rig.gl(), scene.clone(), camera, shot, Vec::new(), Schedule::default())
            .unwrap();
    for pixel_error in [1.0, 6.0] {
        let claim = Variant { mode: Mode::Lod, options: Options::default() };
        let path = rig.prepare(Mode::Lod, &scene, &within(pixel_error));
        comparison.add_path(&mut rig.renderer, claim, path).unwrap();
    }
    let statuses: Vec<_> = comparison.case().modes.iter().map(|row| row.status).collect();
    assert_eq!(statuses, [Status::Ok, Status::Mismatch]);
}
