//! Cell sizes and units, from GeoTIFF keys or by assumption.

use tiff::tags::Tag;
use vertexlab_terrain::heightmap::{Heightmap, LoadOptions, Setting};

use crate::fixtures::*;
use crate::tiff_writer::{Page, Stored, Value};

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
fn degrees_beyond_the_pole_are_mislabelled_metres() {
    assert_cell(&map("a.tif", page([0.0, 200.0], [5.0, 5.0], &[GEOGRAPHIC]).file()), [5.0; 2]);
}

#[test]
fn a_fine_survey_near_the_origin_is_in_metres_by_assumption() {
    for corner in ["0", "0.5", "-3", "12.5"] {
        let header = format!("xllcorner {corner}\nyllcorner {corner}\ncellsize 0.02");
        let survey = loaded("a.asc", asc(&header, "101.20 101.21 101.25 101.22 101.26 101.33"));
        assert_cell(&survey.map, [0.02; 2]);
        assert!(assumes(&survey, Setting::CellSize) && assumes(&survey, Setting::HeightScale));
    }
}

#[test]
fn a_given_cell_size_overrides_any_other() {
    let options = LoadOptions { cell_size: Some([2.0, 3.0]), ..LoadOptions::default() };
    let turned = Page::new([3, 2], Stored::F32, &SIX).short(Tag::Orientation, 6);
    for (name, file) in [
        ("a.asc", asc("xllcorner 10\nyllcorner 60\ncellsize 0.001", "1 2 3 4 5 6").into_bytes()),
        ("a.tif", page([10.0, 62.0], [1.0, 2.0], &[GEOGRAPHIC]).file()),
        ("a.tif", turned.file()),
        ("a.pgm", b"P2 3 2 255 1 2 3 4 5 6".into()),
    ] {
        let loaded = try_load(name, &file, &options).unwrap();
        assert_cell(&loaded.map, [2.0, 3.0]);
        assert_eq!(
            (loaded.map.true_scale(), assumes(&loaded, Setting::CellSize)),
            (Some(0.5), false)
        );
    }
}

#[test]
fn a_system_s_code_alone_gives_its_unit() {
    // US survey feet, feet, Indian yards, links, chains, kilometres and metres.
    for (code, metres) in [
        (26743, 0.304_800_6),
        (2222, 0.3048),
        (24370, 0.914_398_5),
        (3140, 0.201_168),
        (29871, 20.116_765),
        (22300, 1000.0),
        (32631, 1.0),
    ] {
        let loaded = loaded("a.tif", page([5e5, 4e6], [1.0; 2], &[PROJECTED, (3072, code)]).file());
        assert_cell_within(&loaded.map, [metres; 2], 1e-6);
        assert!(!assumes(&loaded, Setting::CellSize));
    }
    let grads = page([0.0, 60.0 / 0.9 + 1.0], [1.0; 2], &[GEOGRAPHIC, (2048, 4807)]);
    assert_cell(&map("a.tif", grads.file()), DEGREE_AT_60.map(|it| it * 0.9));
}

#[test]
fn an_unknown_code_is_named_and_its_unit_is_an_assumption() {
    let loaded = loaded("a.tif", page([5e5, 4e6], [1.0; 2], &[PROJECTED, (3072, 1001)]).file());
    assert!(loaded.reading.contains("EPSG:1001") && assumes(&loaded, Setting::CellSize));
}

#[test]
fn a_vertical_code_gives_its_unit_and_direction_unless_a_key_gives_the_unit() {
    for (keys, metres) in [
        (&[(4096, 5703)][..], 1.0),
        (&[(4096, 5702)], 0.304_800_6),
        (&[(4096, 8052)], 0.304_800_6),
        (&[(4096, 8050)], 0.3048),
        (&[(4096, 5715)], -1.0),
        (&[(4096, 6358)], -0.304_800_6),
        (&[(4096, 5703), (4099, 9003)], 0.304_800_6),
        (&[(4096, 5715), (4099, 9014)], -1.8288),
        (&[(4096, 32767), (4099, 1033)], 0.01),
    ] {
        let keys = [&[PROJECTED, (3072, 26910)], keys].concat();
        let loaded = loaded("a.tif", page([5e5, 4e6], [10.0; 2], &keys).file());
        assert_height_unit(&loaded.map, metres);
        assert_eq!((loaded.map.has_sea(), loaded.assumptions), (metres < 0.0, Vec::new()));
    }
}

/// The points and the lengths on the ground are from PROJ.
#[test]
fn projections_that_stretch_are_corrected_at_the_centre() {
    for (code, [x, y], ground) in [
        (3832, [2_226_390.0, -6_413_525.0], [0.6441, 0.6441]),
        (3395, [1_113_195.0, 11_028_514.0], [0.3430, 0.3430]),
        (3994, [6_057_733.0, -5_537_618.0], [0.7606, 0.7606]),
        (3388, [0.0, 4_399_262.0], [0.9180, 0.9180]),
        (5641, [4_221_235.0, 6_519_918.0], [0.8673, 0.8673]),
        (3001, [3_567_082.0, 126_424.0], [0.9957, 0.9957]),
        (4087, [1_113_195.0, 4_452_780.0], [0.7671, 0.9974]),
        (6933, [964_863.0, 6_351_420.0], [0.5783, 1.7291]),
        (3031, [0.0, 108_655.0], [1.0279, 1.0279]),
        (3413, [0.0, -3_092_569.0], [0.9708, 0.9708]),
        (32661, [2_143_763.0, 1_463_469.0], [1.0041, 1.0041]),
    ] {
        let file = page([x - 1.5, y + 1.0], [1.0; 2], &[PROJECTED, (3072, code)]).file();
        assert_cell_within(&map("a.tif", file), ground, 5e-3);
    }
}

#[test]
fn a_mercator_of_the_file_s_own_is_corrected_in_its_own_unit() {
    // In feet, true at 60°, with a false northing that puts the map on the equator.
    let keys = [
        [1, 1, 0, 5],
        [1024, 0, 1, 1],
        [3075, 0, 1, 7],
        [3076, 0, 1, 9002],
        [3078, 34736, 1, 0],
        [3083, 34736, 1, 1],
    ];
    let file = page([0.0, 9e6], [10.0; 2], &[])
        .with(Tag::GeoKeyDirectoryTag, Value::Shorts(keys.concat()))
        .with(Tag::GeoDoubleParamsTag, Value::Doubles(vec![60.0, 9e6]));
    assert_cell_within(&map("a.tif", file.file()), [6.096; 2], 5e-3);
}

#[test]
fn axes_that_run_west_and_south_are_turned_north_up() {
    let corners = |code| {
        map("a.tif", page([5e4, 3e6], [1.0; 2], &[PROJECTED, (3072, code)]).file()).corners()
    };
    assert_eq!(corners(2053), [6.0, 4.0, 3.0, 1.0].map(Some));
    assert_eq!(corners(5513), [1.0, 4.0, 3.0, 6.0].map(Some));
}

#[test]
fn a_sea_is_told_from_a_depression() {
    let has_sea = |height: fn(usize, usize) -> f32, keys: &[(u16, u16)]| {
        let samples: Vec<_> = (0..400).map(|index| height(index % 20, index / 20)).collect();
        let page = Page::new([20, 20], Stored::F32, &samples);
        let page =
            if keys.is_empty() { page } else { page.placed([5e5, 4e6], [90.0; 2]).geo_keys(keys) };
        map("a.tif", page.file()).has_sea()
    };
    let coast = |column, _| column as f32 * 10.0 - 40.0;
    assert!(has_sea(coast, &[PROJECTED]));
    assert!(has_sea(
        |column, row| if [column, row] == [9, 9] { -2000.0 } else { 5.0 },
        &[PROJECTED]
    ));

    let basin =
        |column: usize, row: usize| (column.abs_diff(9) + row.abs_diff(9)) as f32 * 60.0 - 420.0;
    assert!(!has_sea(basin, &[PROJECTED]));
    let valley = |column: usize, _| column.abs_diff(9) as f32 * 90.0 - 86.0;
    assert!(!has_sea(valley, &[PROJECTED]));
    let polder = |column, _| column as f32 / 2.0 - 6.0;
    assert!(!has_sea(polder, &[PROJECTED]));
    assert!(!has_sea(coast, &[]), "numbers with no scale are no elevations");
}
