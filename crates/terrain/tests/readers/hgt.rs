use vertexlab_terrain::heightmap::Units;

use crate::fixtures::*;

pub const NINE: [f32; 9] = [1.0, 2.0, 3.0, 4.0, -32768.0, 6.0, -7.0, 8.0, 9.0];

#[test]
fn samples_are_big_endian_and_signed() {
    let map = map("N00E011.hgt", hgt(&NINE));
    assert_eq!(map.corners(), [1.0, 3.0, -7.0, 9.0].map(Some));
    assert_eq!(map.stats().voids, 1);
}

#[test]
fn the_name_gives_the_latitude() {
    for name in ["N59W072.hgt", "s60e010.HGT", "N59E010.SRTMGL1.hgt", "copy of n59_w072 (1).hgt"] {
        assert_cell(&map(name, hgt(&NINE)), [56_639.0 / 2.0, 111_404.0 / 2.0]);
    }
}

#[test]
fn a_renamed_tile_says_why_it_has_no_cell_size() {
    let loaded = loaded("alps.hgt", hgt(&NINE));
    assert_eq!(loaded.map.units(), Units::Arbitrary);
    assert!(loaded.reading.contains("N44W072"), "{}", loaded.reading);
}

#[test]
fn northern_tiles_can_be_narrow() {
    let map = map("N59E010.hgt", vec![0; 601 * 1201 * 2]);
    assert_eq!([map.width(), map.height()], [601, 1201]);
    assert_cell(&map, [56_639.0 / 600.0, 111_404.0 / 1200.0]);
}
