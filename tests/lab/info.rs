//! What the `info` command reports about a file.

use std::process::Output;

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
