use crate::fixtures::*;
use crate::hgt::NINE;

#[test]
fn the_tile_is_found_among_a_download_s_other_files() {
    let tile = hgt(&NINE);
    let archive = zipped(&[
        ("__MACOSX/tiles/._N59E010.hgt", b"metadata"),
        ("tiles/preview.png", b"picture"),
        ("tiles/N59E010.num", b"counts"),
        ("tiles/N59E010.HGT", &tile),
    ]);
    let (unpacked, plain) = (map("download.zip", archive), map("N59E010.hgt", &tile));
    assert_eq!((heights(&unpacked), unpacked.units()), (heights(&plain), plain.units()));
}

#[test]
fn the_archive_s_name_can_give_the_latitude() {
    let (tile, cell) = (hgt(&NINE), [56_639.0 / 2.0, 111_404.0 / 2.0]);
    assert_cell(&map("N59E010.zip", zipped(&[("tile.hgt", &tile)])), cell);
    assert_cell(&map("N59E010.hgt.gz", gzipped(&tile)), cell);
}

#[test]
fn a_long_member_arrives_whole() {
    let samples = rounded(land([600, 600], 0.0, 3000.0));
    let tile = hgt(&samples);
    assert!(map("a.zip", zipped(&[("N00E000.hgt", &tile)])).samples() == samples);
    assert!(map("N00E000.hgt.gz", gzipped(&tile)).samples() == samples);
}

#[test]
fn a_projection_in_the_archive_is_used() {
    let grid = asc("cellsize 10", "1 2 3 4 5 6");
    let archive = zipped(&[("a.asc", grid.as_bytes()), ("a.prj", br#"PROJCS["",UNIT["Foot"]]"#)]);
    assert_cell(&map("a.zip", archive), [3.048; 2]);
}

#[test]
fn none_or_several_heightmaps_are_refused() {
    assert_refused("a.zip", zipped(&[("readme.txt", b"")]), "holds no file");
    let several = zipped(&[("N00E000.hgt", b""), ("N00E001.hgt", b"")]);
    assert_refused("a.zip", several, "N00E000.hgt and N00E001.hgt");
    assert_refused("a.gz", gzipped(&gzipped(b"ncols")), "an archive inside an archive");
}

#[test]
fn a_member_s_name_cannot_drive_the_terminal() {
    let reading = loaded("a.zip", zipped(&[("\x1b[2J.hgt", &hgt(&NINE))])).reading;
    assert!(reading.contains(r"\u{1b}[2J.hgt"), "{reading}");
}
