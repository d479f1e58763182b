//! Wavefront models.

use std::sync::Arc;

use proptest::prelude::*;
use vertexlab::{
    camera::Preset,
    draw::{Mode, Options},
    mesh::{model::Model, obj},
    scene::{Look, Scene},
};

use crate::rig::{Rig, assert_match, seeded};

const SQUARE: &str = "v 0 0 0\nv 1.5 0 0\nv 1.5 1.5 0\nv 0 1.5 0\nf 1 2 3 4\n";

fn model(text: impl AsRef<[u8]>) -> Model {
    obj::parse(text.as_ref()).unwrap().0
}

/// A torus of coloured quads.
pub fn torus(steps: usize) -> String {
    let cells = || (0..steps).flat_map(|i| (0..steps).map(move |j| (i, j)));
    let vertices = cells().map(|(i, j)| {
        let [a, b] = [i, j].map(|step| step as f32 * std::f32::consts::TAU / steps as f32);
        format!(
            "v {} {} {} {} 0.5 1\n",
            (2.0 + b.cos()) * a.cos(),
            b.sin(),
            (2.0 + b.cos()) * a.sin(),
            a / 7.0
        )
    });
    let at = |i: usize, j: usize| i % steps * steps + j % steps + 1;
    vertices
        .chain(cells().map(|(i, j)| {
            format!("f {} {} {} {}\n", at(i, j), at(i, j + 1), at(i + 1, j + 1), at(i + 1, j))
        }))
        .collect()
}

#[test]
fn files_as_exporters_and_editors_write_them_read_alike() {
    let clean = model(SQUARE);
    assert_eq!(clean.triangles(), [0, 1, 2, 0, 2, 3]);
    assert_eq!(clean.bounds(), [[-1.0, -1.0, 0.0], [1.0, 1.0, 0.0]]);
    let utf16: Vec<u8> =
        format!("\u{feff}{SQUARE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(model(utf16), clean);
    assert_eq!(model([b"# Z\xfcrich\n", SQUARE.as_bytes()].concat()), clean);
    for variant in [
        format!("\u{feff}{SQUARE}"),
        format!("mtllib missing.mtl\no thing\nusemtl gone\ns off\n{SQUARE}l 1 2\n"),
        SQUARE.replace('\n', "\r\n"),
        SQUARE.replace('\n', "\r"),
        SQUARE.replace('\n', " # note\n\n"),
        SQUARE.replace(' ', " \t"),
        SQUARE.replace('.', ","),
        SQUARE.replace(" 0\n", " 0 1.0\n"),
        SQUARE.replace("1 2 3 4", "-4 -3 -2 -1"),
        SQUARE.replace("1 2 3 4", "1 2 \\\n3 4"),
        SQUARE.replace("1 2 3 4", "1/1/1 2/2/2 3//3 4/4/"),
        SQUARE.replace("v 0 ", "v 4500000 ").replace("v 1.5 ", "v 4500001.5 "),
        SQUARE.trim_end().into(),
    ] {
        assert_eq!(model(&variant), clean, "{variant:?}");
    }
}

#[test]
fn colours_and_normals_belong_to_their_own_vertices() {
    for white in [1, 255] {
        let mixed = model(format!(
            "v 0 0 0\nv 1 0 0 {white} 0 0\nv 0 1 0\nvn 0 1 0\nf 1 2 3\nf 1//1 2//1 3//1"
        ));
        let corners = mixed.corners();
        assert_eq!(
            corners.iter().map(|corner| corner.colour).collect::<Vec<_>>(),
            [None, Some([1.0, 0.0, 0.0]), None].repeat(2)
        );
        assert_eq!(
            [corners[0].normal, corners[3].normal],
            [Some([0.0, 0.0, 4.0]), Some([0.0, 1.0, 0.0])]
        );
    }
}

#[test]
fn a_concave_face_is_cut_inside_its_outline() {
    for order in ["1 2 3 4 5 6", "6 5 4 3 2 1"] {
        let shape =
            model(format!("v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf {order}"));
        let areas = shape.triangles().as_chunks::<3>().0.iter().map(|triangle| {
            let [a, b, c] = triangle.map(|index| shape.corners()[index as usize].position);
            ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2.0
        });
        assert_eq!(areas.clone().map(f32::abs).sum::<f32>(), 3.0);
        assert_eq!(areas.sum::<f32>(), if order.starts_with('1') { 3.0 } else { -3.0 });
    }
}

#[test]
fn faults_are_named_with_their_line() {
    for (text, cause) in [
        (SQUARE.replace("3 4", "3 5"), "line 5: there is no vertex 5"),
        (SQUARE.replace("f 1", "f 0"), "line 5: there is no vertex 0"),
        (SQUARE.replace("f 1", "f -9"), "line 5: there is no vertex -9"),
        (SQUARE.replace(" 3 4", ""), "line 5: a face needs 3"),
        (SQUARE.replace("v 1.5 0 0", "v 1.5 0"), "line 2: a vertex needs 3 numbers"),
        (
            SQUARE.replace("v 1.5 0 0", "v nan 0 0").replace('\n', "\r\n"),
            "line 2: `nan` is not a finite number",
        ),
        (String::new(), "no faces"),
        ("v 1 1 1\nf 1 1 1".into(), "one point"),
    ] {
        let error = obj::parse(text.as_bytes()).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_mode_but_lod_draws_a_model() {
    let (mut rig, scene) =
        (Rig::new([320, 200]), Scene::model(Arc::new(model(torus(24))), Look::default()));
    let shot = rig.shot(&scene, Preset::Overview);
    let expected = rig.draw_with(rig.modes()[0], &scene, &Options::default(), &shot);
    for mode in rig.exact_modes() {
        assert_match(&expected, &rig.draw_with(mode, &scene, &Options::default(), &shot), mode);
    }
    assert!(Mode::Lod.check(rig.gl(), &scene, &Options::default()).is_err());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_statements_give_a_sound_mesh_or_an_error(
        lines in prop::collection::vec("(v|v|vn|vt)( (-?[0-3]|1e308|-1e-320)){3,7}|f( -?[1-3](/[12]?(/-?1)?)?){3,8}|\\PC{0,9}", 0..14),
    ) {
        if let Ok((model, _)) = obj::parse(format!("{SQUARE}{}", lines.join("\n")).as_bytes()) {
            let scene = Scene::model(Arc::new(model), Look::default());
            prop_assert!(scene.sizes().triangles >= 2);
            prop_assert!(scene.bounds().aabb.as_flattened().iter().all(|bound| bound.abs() <= 1.0));
        }
    }
}
