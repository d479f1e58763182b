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
    obj::parse(text.as_ref()).unwrap().model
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
        format!("vn 0 1 0\nvt 0 0\n{}", SQUARE.replace("1 2 3 4", "1/0/0 2//0 3/0 4/0/0")),
        format!("{SQUARE}f 1 2\nf 3\nf\n"),
        format!("{SQUARE}v nan nan nan\n"),
        SQUARE.replace(" 0\n", " 0 nan nan nan\n"),
        format!("f 1 2 3 4\n{}", SQUARE.replace("f 1 2 3 4", "")),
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
        let corners = mixed.vertices();
        assert_eq!(
            corners.iter().map(|corner| corner.colour).collect::<Vec<_>>(),
            [None, Some([1.0, 0.0, 0.0]), None].repeat(2)
        );
        assert_eq!([corners[0].normal, corners[3].normal], [[0.0, 0.0, 1.0], [0.0, 1.0, 0.0]]);
    }
}

#[test]
fn a_normal_that_is_no_number_is_computed_and_keeps_its_place_in_the_list() {
    let faces = SQUARE.replace("1 2 3 4", "1//1 2//1 3//2 4//1");
    for word in [
        "nan",
        "-NaN",
        "-nan(ind)",
        "nan(snan)",
        "-1.#IND00",
        "1.#QNAN0",
        "1.#INF",
        "inf",
        "∞",
        "0",
        "",
    ] {
        let square = model(format!("vn {word} {word} {word}\nvn 2 0 0\n{faces}"));
        let normals: Vec<_> = square.vertices().iter().map(|vertex| vertex.normal).collect();
        let [computed, stored] = [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0]];
        assert_eq!(normals, [computed, computed, stored, computed], "{word}");
    }
}

/// A cube with a line of its own before each face.
fn cube(before: [&str; 6]) -> Model {
    let corners = (0..8).map(|bits| format!("v {} {} {}\n", bits & 1, bits >> 1 & 1, bits >> 2));
    let faces = ["1 3 4 2", "5 6 8 7", "1 2 6 5", "3 7 8 4", "1 5 7 3", "2 4 8 6"];
    let faces = before.iter().zip(faces).map(|(line, face)| format!("{line}\nf {face}\n"));
    model(corners.chain(faces).collect::<String>())
}

#[test]
fn smoothing_groups_decide_which_edges_are_sharp() {
    let axes_of = |cube: &Model| -> Vec<usize> {
        let is_outward = |(normal, along): &(f32, f32)| normal * along > 0.0;
        let vertices = cube.vertices().iter();
        vertices
            .map(|it| it.normal.into_iter().zip(it.position).filter(is_outward).count())
            .collect()
    };
    for sharp in [[""; 6], ["s off"; 6], ["s 0"; 6], ["s 1", "s 1", "s 2", "s 2", "s 3", "s 3"]] {
        assert_eq!(axes_of(&cube(sharp)), [1; 24], "{sharp:?}");
    }
    let round = cube(["s 1", "", "", "", "", ""]);
    assert_eq!(axes_of(&round), [3; 8]);
    assert!(
        round
            .vertices()
            .iter()
            .flat_map(|it| it.normal)
            .all(|it| (it.abs() - 0.577_35).abs() < 1e-5)
    );
    let barrel = cube(["s off", "", "s 1", "", "", ""]);
    assert_eq!(axes_of(&barrel), [[1; 8], [2; 8]].concat());
}

/// An open tube around the y axis. Its texture has a seam, where the positions may repeat too.
fn tube(sides: usize, repeats_positions: bool, smoothing: &str) -> Model {
    let mut text = format!("{smoothing}\n");
    for step in 0..=sides {
        let (x, z) = ((step % sides) as f32 * std::f32::consts::TAU / sides as f32).sin_cos();
        text += &format!("v {x} -1 {z}\nv {x} 1 {z}\nvt {step} 0\nvt {step} 1\n");
    }
    for step in 0..sides {
        let corner = |at: usize| {
            format!("{}/{}", if repeats_positions { at } else { at % (2 * sides) } + 1, at + 1)
        };
        text += &format!("f {}\n", [0, 2, 3, 1].map(|offset| corner(2 * step + offset)).join(" "));
    }
    model(text)
}

#[test]
fn a_texture_s_seam_is_no_crease() {
    for (repeats_positions, smoothing) in [(false, ""), (true, ""), (false, "s 1"), (true, "s 1")] {
        let tube = tube(8, repeats_positions, smoothing);
        assert_eq!(tube.vertices().len(), 18);
        for vertex in tube.vertices() {
            let ([x, _, z], [nx, ny, nz]) = (vertex.position, vertex.normal);
            assert!((x - nx).abs() + ny.abs() + (z - nz).abs() < 1e-5, "{vertex:?}");
        }
    }
}

#[test]
fn without_smoothing_groups_the_angle_decides() {
    assert_eq!([6, 7].map(|sides| tube(sides, false, "").vertices().len()), [24, 16]);
    assert_eq!(tube(7, false, "s off").vertices().len(), 28);
    assert_eq!(
        obj::parse(SQUARE.as_bytes()).unwrap().assumptions,
        ["edges sharper than 55° are creases"]
    );
}

#[test]
fn the_two_sides_of_a_sheet_keep_their_own_normals() {
    let sheet = model(format!("s 1\n{SQUARE}f 4 3 2 1"));
    let normals: Vec<_> = sheet.vertices().iter().map(|vertex| vertex.normal[2]).collect();
    assert_eq!(normals, [[1.0; 4], [-1.0; 4]].concat());
}

#[test]
fn a_concave_face_is_cut_inside_its_outline() {
    for order in ["1 2 3 4 5 6", "6 5 4 3 2 1"] {
        let shape =
            model(format!("v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf {order}"));
        let areas = shape.triangles().as_chunks::<3>().0.iter().map(|triangle| {
            let [a, b, c] = triangle.map(|index| shape.vertices()[index as usize].position);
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
        (SQUARE.replace(" 3 4", ""), "no faces"),
        (format!("vn 0 0 1\n{}", SQUARE.replace("f 1", "f 1//2")), "line 6: there is no normal 2"),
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
        lines in prop::collection::vec("(v|v|vn|vt)( (-?[0-3]|1e308|-1e-320)){3,7}|s [01]|f( -?[1-3](/[12]?(/-?1)?)?){3,8}|\\PC{0,9}", 0..14),
    ) {
        if let Ok(obj::Loaded { model, .. }) = obj::parse(format!("{SQUARE}{}", lines.join("\n")).as_bytes()) {
            prop_assert!(model.vertices().iter().all(|it| it.normal.iter().all(|n| n.abs() <= 1.0)));
            let scene = Scene::model(Arc::new(model), Look::default());
            prop_assert!(scene.sizes().triangles >= 2);
            prop_assert!(scene.bounds().aabb.as_flattened().iter().all(|bound| bound.abs() <= 1.0));
        }
    }
}
