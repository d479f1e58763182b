//! Cell sizes and units.

use vertexlab_terrain::heightmap::{Heightmap, LoadOptions, Progress, load};

use crate::fixtures::*;
use crate::tiff_writer::{Page, Stored};

/// Metres in a degree of longitude and of latitude, on WGS 84 at 60°.
const DEGREE_AT_60: [f64; 2] = [55_800.0, 111_412.0];
const GEOGRAPHIC: (u16, u16) = (1024, 2);
const PROJECTED: (u16, u16) = (1024, 1);
const CELLS_IN_FEET: (u16, u16) = (3076, 9002);

fn page(corner: [f64; 2], cell: [f64; 2], keys: &[(u16, u16)]) -> Page {
    Page::new([3, 2], Stored::F32, &SIX).placed(corner, cell).geo_keys(keys)
}

fn grid([west, south]: [f64; 2], cell: f64, body: &str) -> Heightmap {
    map("a.asc", asc(&format!("xllcorner {west}\nyllcorner {south}\ncellsize {cell}"), body))
}

#[test]
fn degrees_become_metres_at_the_centre() {
    let file = page([10.0, 62.0], [1.0, 2.0], &[GEOGRAPHIC]).file();
    assert_cell(&map("a.tif", file), [DEGREE_AT_60[0], 2.0 * DEGREE_AT_60[1]]);
}

#[test]
fn a_tie_point_can_be_a_cell_centre() {
    let file = page([10.0, 61.0], [1.0, 2.0], &[GEOGRAPHIC, (1025, 2)]).file();
    assert_cell(&map("a.tif", file), [DEGREE_AT_60[0], 2.0 * DEGREE_AT_60[1]]);
}

#[test]
fn degrees_are_recognised_with_no_projection() {
    let body = "100 200 300 400 500 600";
    for cell in [0.000_277_8, 0.01, 0.25] {
        assert_cell(&grid([-105.0, 60.0 - cell], cell, body), DEGREE_AT_60.map(|it| it * cell));
    }
    let file = page([10.0, -59.999], [0.001, 0.001], &[]).file();
    assert_cell(&map("a.tif", file), DEGREE_AT_60.map(|it| it / 1000.0));
    assert_cell(&grid([-180.0, -120.0], 120.0, body), [120.0 * 111_319.0, 120.0 * 110_574.0]);
}

#[test]
fn small_cells_in_metres_stay_metres() {
    assert_cell(&grid([0.0, 0.0], 0.5, "1 2 3 4 5 6"), [0.5; 2]);
    assert_cell(&grid([10.0, 20.0], 1.0, "100 200 300 400 500 600"), [1.0; 2]);
    assert_cell(&grid([5e5, 4e6], 0.02, "1 2 3 4 5 6"), [0.02; 2]);
    assert_cell(&grid([0.0, 0.0], 0.01, "0 0.001 0.002 0 0 0"), [0.01; 2]);
}

#[test]
fn web_mercator_is_halved_at_sixty_degrees() {
    let file = page([0.0, 8_399_738.0], [10.0, 20.0], &[PROJECTED, (3072, 3857)]).file();
    assert_cell(&map("a.tif", file), [5.0, 10.0]);
}

#[test]
fn declared_feet_become_metres() {
    let feet = page([5e5, 4e6], [10.0, 10.0], &[PROJECTED, CELLS_IN_FEET, (4099, 9002)]);
    let labelled = page([5e5, 4e6], [3.048, 3.048], &[PROJECTED]).band_items(&[("unittype", "ft")]);
    for page in [feet, labelled] {
        let map = map("a.tif", page.file());
        assert_cell(&map, [3.048; 2]);
        assert_eq!(map.stats().min, 0.3048);
    }
}

#[test]
fn undeclared_heights_on_cells_in_feet_keep_their_values_and_proportion() {
    let map = map("a.tif", page([5e5, 4e6], [10.0, 10.0], &[PROJECTED, CELLS_IN_FEET]).file());
    assert_eq!(map.samples(), SIX);
    assert!((map.true_scale().unwrap() - 0.1).abs() < 1e-9);
}

#[test]
fn heights_on_another_scale_have_no_true_proportion() {
    assert_eq!(grid([5e5, 4e6], 10.0, "1 2 3 4 5 6").true_scale(), Some(0.1));
    assert_eq!(grid([5e5, 4e6], 10.0, "0 2 3 4 5 65535").true_scale(), None);
    assert_eq!(grid([5e5, 4e6], 1000.0, "0 0.2 0.3 0.4 0.5 1").true_scale(), None);
    assert_eq!(grid([0.0, 0.0], 1.0, "0 20 30 40 50 255").true_scale(), None);
}

#[test]
fn a_projection_file_settles_the_units() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.asc");
    std::fs::write(&path, asc("xllcorner 10\nyllcorner 59\ncellsize 1", "1 2 3 4 5 6")).unwrap();
    for (projection, cell) in [
        (r#"GEOGCS["GCS_WGS_1984",UNIT["Degree",0.01745]]"#, DEGREE_AT_60),
        (r#"PROJCS["Plane",GEOGCS["NAD83"],UNIT["Foot_US",0.3048006]]"#, [0.3048; 2]),
        (r#"PROJCS["UTM",UNIT["Meter",1]],VERTCS["NAVD88",UNIT["Foot_US",0.3048]]"#, [1.0; 2]),
        ("Projection GEOGRAPHIC\nUnits DD", DEGREE_AT_60),
        ("Projection UTM\nZunits FEET\nUnits METERS", [1.0; 2]),
    ] {
        std::fs::write(path.with_extension("prj"), projection).unwrap();
        assert_cell(&load(&path, &LoadOptions::default(), &Progress::default()).unwrap().map, cell);
    }
}

#[test]
fn degrees_beyond_the_pole_are_mislabelled_metres() {
    assert_cell(&map("a.tif", page([0.0, 200.0], [5.0, 5.0], &[GEOGRAPHIC]).file()), [5.0; 2]);
}
