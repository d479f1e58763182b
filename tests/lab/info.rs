//! What the `info` command reports about a file.

use std::{io::Write, process::Output};

use assert_cmd::cargo::cargo_bin_cmd;
use image::{ExtendedColorType::Rgb8, ImageEncoder, codecs::png::PngEncoder};
use serde_json::{Value, json};

fn big_endian(heights: &[i16]) -> Vec<u8> {
    heights.iter().flat_map(|height| height.to_be_bytes()).collect()
}

fn info(name: &str, bytes: impl AsRef<[u8]>, options: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    let mut command = cargo_bin_cmd!("vertexlab");
    command.current_dir(folder.path()).args(["info", name]).args(options).output().unwrap()
}

fn json_of(output: Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn json_has_the_values_and_leaves_out_triangles_at_voids() {
    let grid = "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ndx 10\ndy 20\nnodata_value 0\n1 2 0\n4 5 8\n";
    let found = json_of(info("a.asc", grid, &["--json"]));
    let expected = json!({
        "width": 3, "height": 2, "min": 1.0, "max": 8.0, "mean": 4.0, "voids": 1,
        "corners": [1.0, null, 4.0, 8.0], "cell_size_m": [10.0, 20.0],
        "vertices": 6, "triangles": 3, "indices": 9, "index_bits": 16,
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key}");
    }
    assert_eq!(
        found["forms"][0],
        json!({"form": "list", "vertices": 9, "indices": 0, "bytes": 144})
    );
}

#[test]
fn text_says_how_the_file_was_read() {
    let output = info("a.raw", big_endian(&[1000, 1001, 1002, 1003]), &[]);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("u16be") && text.contains("1000 to 1003"), "{text}");
}

#[test]
fn a_refusal_names_an_option_that_works() {
    let mut tile = Vec::new();
    PngEncoder::new(&mut tile).write_image(&[1, 154, 40].repeat(4), 2, 2, Rgb8).unwrap();
    let refusal = info("a.png", &tile, &[]);
    assert_eq!((refusal.status.code(), refusal.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("--encoding terrain-rgb"));
    assert_eq!(
        json_of(info("a.png", &tile, &["--json", "--encoding", "terrain-rgb"]))["max"],
        500.0
    );
}

#[test]
fn options_override_a_headerless_file_s_shape_and_type() {
    let options = ["--json", "--raw-size", "3x2", "--encoding", "i16be"];
    let found = json_of(info("a.bin", big_endian(&[1, 2, 3, 4, 5, 6]), &options));
    assert_eq!(found["corners"], json!([1.0, 3.0, 4.0, 6.0]));
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let output = info(name, bytes, &[]);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

fn zipped(members: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in members {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

#[test]
fn a_guess_is_worded_as_one_and_names_the_option_that_overrides_it() {
    let grid = "ncols 2 nrows 2 xllcorner 10 yllcorner 60 cellsize 0.02 100 200 300 400";
    let text = String::from_utf8(info("a.asc", grid, &[]).stdout).unwrap();
    let line = text.lines().find(|line| line.contains("in degrees")).unwrap();
    assert!(line.starts_with("  assumed") && line.contains("--cell-size"), "{line}");
    for (size, cell) in [("0.02", [0.02; 2]), ("30x25", [30.0, 25.0])] {
        let found = json_of(info("a.asc", grid, &["--json", "--cell-size", size]));
        assert_eq!(found["cell_size_m"], json!(cell));
        assert!(!found["assumptions"].to_string().contains("--cell-size"));
    }
    assert_eq!(info("a.asc", grid, &["--cell-size", "0"]).status.code(), Some(2));
}

#[test]
fn a_format_that_gdal_reads_gets_the_command_that_converts_it() {
    for (name, file, command) in [
        ("dem.bil", vec![7; 32], "gdal_translate dem.bil dem-converted.tif"),
        ("a $b.xyz", vec![7; 32], "gdal_translate 'a $b.xyz' 'a $b-converted.tif'"),
        (
            "a.zip",
            zipped(&[("n44.dt1", "UHL1")]),
            "gdal_translate /vsizip/a.zip/n44.dt1 a-converted.tif",
        ),
    ] {
        let message = refusal(name, file);
        assert!(
            message.trim_end().ends_with(command) && !message.contains("--encoding"),
            "{message}"
        );
    }
}

#[test]
fn a_model_is_read_from_a_zip_or_a_gzip() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(TRIANGLE.as_bytes()).unwrap();
    let zip = zipped(&[("textures/wood.tif", "II"), ("chair.obj", TRIANGLE)]);
    for (name, file) in [("a.OBJ.gz", gzip.finish().unwrap()), ("a.zip", zip)] {
        let found = json_of(info(name, file, &["--json"]));
        assert_eq!((&found["scene"], &found["triangles"]), (&json!("model"), &json!(1)));
    }
}

#[test]
fn a_file_s_text_cannot_drive_the_terminal() {
    let grid = zipped(&[("\x1b[2J.asc", "ncols 2 nrows 2 1 2 3 4"), ("b.png", "")]);
    for text in [
        refusal("a.asc", "ncols 2 nrows 2 1 \x1b[2J"),
        refusal("a.obj", "f \x1b[2J"),
        refusal("a.zip", zipped(&[("\x1b[2J.bil", "1")])),
        String::from_utf8(info("a.zip", grid, &[]).stdout).unwrap(),
    ] {
        assert!(text.contains(r"\u{1b}[2J") && !text.contains('\x1b'), "{text}");
    }
}

#[test]
fn a_crowd_stores_fewer_triangles_than_it_draws() {
    let mut command = cargo_bin_cmd!("vertexlab");
    let found = json_of(command.args(["info", "--scene", "crowd", "--json"]).output().unwrap());
    let count = |key: &str| found[key].as_u64().unwrap();
    assert!(count("meshes") < count("objects") && count("stored_triangles") < count("triangles"));
}
