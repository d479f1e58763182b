//! The benchmark's picture check.

use std::{sync::Arc, time::Duration};

use vertexlab::{
    Error,
    bench::{Alternative, AlternativeMatch, Case, Comparison, Status, Variant, sampler::Schedule},
    camera::{Camera, Preset},
    draw::{DrawPath, Frame, Mode, ObjectUniforms, Options, Submit},
    mesh::{Diagonal, Faces, IndexWidth, Indices, Mesh, Vertices},
    scene::{BuiltIn, Scene},
};

use crate::rig::{Rig, built_in, grid};

/// Compares the profile's first mode with a path of the test's own.
pub fn challenge(rig: &mut Rig, scene: Scene, options: Options, path: DrawPath) -> Case {
    let camera = Camera::new(Preset::Overview, scene.bounds(), rig.target.size());
    let (shot, reference) =
        (rig.shot(&scene, Preset::Overview), Variant { mode: rig.modes()[0], options });
    let schedule = Schedule { time_each: Duration::ZERO, ..Schedule::default() };
    let mut comparison =
        Comparison::new(rig.gl(), Arc::new(scene), camera, shot, vec![reference], schedule)
            .unwrap();
    comparison.step(&mut rig.renderer).unwrap();
    comparison.add_path(&mut rig.renderer, Variant { mode: path.mode, options }, path).unwrap();
    while comparison.step(&mut rig.renderer).unwrap() {}
    comparison.case()
}

/// A `vbo` that draws the scene's triangles after `damage` has been at them.
pub fn broken(rig: &Rig, scene: &Scene, damage: impl FnOnce(&mut Vec<u32>)) -> DrawPath {
    let mut triangles = scene.mesh().triangles(Diagonal::Ac);
    damage(&mut triangles);
    let mesh = Mesh::new(
        Vertices::clone(scene.mesh().vertices()),
        Indices::new(triangles, IndexWidth::U16),
        Faces::Triangles,
    );
    rig.prepare(
        Mode::Vbo,
        &Scene::of_mesh(mesh.unwrap(), scene.bounds().clone()),
        &Options::default(),
    )
}

#[test]
fn one_lost_or_reversed_triangle_of_the_terrain_is_a_mismatch() {
    let mut rig = Rig::new([1280, 720]);
    const MIDDLE: usize = 3 * 4000;
    type Damage = fn(&mut Vec<u32>);
    let damages: [(Damage, Status); 3] = [
        (|_| {}, Status::Ok),
        (|triangles| _ = triangles.drain(MIDDLE..MIDDLE + 3), Status::Mismatch),
        (|triangles| triangles.swap(MIDDLE, MIDDLE + 1), Status::Mismatch),
    ];
    for (damage, status) in damages {
        let scene = built_in(BuiltIn::Terrain);
        let path = broken(&rig, &scene, damage);
        let case = challenge(&mut rig, scene, Options::default(), path);
        let row = &case.modes[1];
        assert_eq!((row.status, row.verdict.is_some()), (status, status == Status::Ok));
        let marked = row
            .difference
            .iter()
            .flat_map(|picture| picture.pixels())
            .filter(|&&pixel| pixel == [255, 0, 255]);
        assert_eq!(Some(marked.count()), row.differing_pixels);
    }
}

/// The outcome for a path that loses the first triangle that shows in exactly so many pixels.
fn losing_a_triangle_of(pixels: usize, scene: Scene, size: [u32; 2]) -> Status {
    let mut rig = Rig::new(size);
    let shot = rig.shot(&scene, Preset::Overview);
    let whole = rig.draw_with(Mode::Vbo, &scene, &Options::default(), &shot);
    let mut starts = (0..3 * scene.sizes().triangles).step_by(3 * 7);
    let path = starts.find_map(|start| {
        let mut path = broken(&rig, &scene, |triangles| _ = triangles.drain(start..start + 3));
        (rig.draw(&scene, &mut path, &shot).differing_pixels(&whole) == pixels).then_some(path)
    });
    challenge(&mut rig, scene, Options::default(), path.unwrap()).modes[1].status
}

#[test]
fn a_stray_pixel_is_allowed_but_no_patch_and_none_on_the_built_in_terrain() {
    assert_eq!(losing_a_triangle_of(1, built_in(BuiltIn::Terrain), [160, 100]), Status::Mismatch);
    assert_eq!(losing_a_triangle_of(1, grid(65), [160, 100]), Status::Ok);
    assert_eq!(losing_a_triangle_of(3, grid(150), [640, 400]), Status::Mismatch);
}

#[test]
fn the_quads_may_take_either_diagonal_but_nothing_else() {
    let mut rig = Rig::new([320, 200]);
    for (triangles, status) in [
        (vec![0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3], Status::Ok),
        (vec![0, 2, 1, 2, 3, 1, 2, 4, 3, 4, 5, 3], Status::Ok),
        (vec![0, 4, 5, 0, 5, 1], Status::Mismatch),
    ] {
        let scene = built_in(BuiltIn::Quads);
        let path = broken(&rig, &scene, |list| *list = triangles);
        let case = challenge(&mut rig, scene, Options::default(), path);
        assert_eq!([case.modes[0].status, case.modes[1].status], [Status::Ok, status]);
    }
}

#[test]
fn a_match_by_the_other_diagonal_is_reported_with_its_pixels() {
    let mut rig = Rig::new([320, 200]);
    let cases = [Diagonal::Ac, Diagonal::Bd].map(|cut| {
        let scene = built_in(BuiltIn::Quads);
        let path = broken(&rig, &scene, |list| *list = scene.mesh().triangles(cut));
        challenge(&mut rig, scene, Options::default(), path)
    });
    // Which of the two the reference draws is the driver's choice.
    let (other, same): (Vec<_>, Vec<_>) =
        cases.iter().partition(|case| case.modes[1].alternative.is_some());
    assert_eq!(same[0].picture_check(), "pictures match");
    assert!(other[0].picture_check().starts_with("pictures match, 1 by the other diagonal ("));
    let AlternativeMatch { kind, differing_pixels } = other[0].modes[1].alternative.unwrap();
    assert_eq!(kind, Alternative::OtherDiagonal);
    assert!(differing_pixels > other[0].covered_pixels.unwrap() / 3);
}

#[test]
fn moving_geometry_that_is_a_frame_late_is_a_mismatch() {
    struct Late(Box<dyn Submit>);
    impl Submit for Late {
        fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
            self.0.draw(&Frame { number: frame.number.saturating_sub(1), ..*frame }, uniforms)
        }
    }
    let (mut rig, scene) = (Rig::new([320, 200]), built_in(BuiltIn::Terrain));
    let options = Options { moving: true, ..Options::default() };
    let path = rig.prepare(Mode::Vbo, &scene, &options);
    let late = DrawPath { submit: Box::new(Late(path.submit)), ..path };
    assert_eq!(challenge(&mut rig, scene, options, late).modes[1].status, Status::Mismatch);
}
