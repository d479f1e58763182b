use std::io::Write;

use vertexlab_terrain::heightmap::{Archive, LoadOptions, Progress, load};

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
fn heights_are_told_from_other_layers_by_name_and_then_by_format() {
    for (wanted, others) in [
        ("heightmap.png", &["ao.tif", "normal.exr", "albedo.tif"][..]),
        ("heightmap.png", &["layer2.tif"]),
        ("Rock_Height.png", &["Rock_AO.tif", "Rock_BaseColor.tif"]),
        ("TerrainHeightMap.png", &["TerrainColorMap.tif"]),
        ("island.png", &["island_ao.tif", "flow.r16"]),
        ("north_slope_dem.tif", &["north_slope.tif", "dem_hillshade.tif"]),
        ("colorado.tif", &["colorado.png"]),
        ("N00E006_dem.tif", &["N00E006_num.tif"]),
        ("island.r16", &["heightmap.png"]),
        ("n44w072.bil", &["n44w072.jpg"]),
        ("chair.OBJ", &["wood.tif", "wood_height.png", "chair.mtl"]),
    ] {
        let members: Vec<_> =
            others.iter().chain([&wanted]).map(|&name| (name, &[0][..])).collect();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.zip");
        std::fs::write(&path, zipped(&members)).unwrap();
        let archive = Archive::open(&path, &LoadOptions::default()).unwrap().unwrap();
        assert_eq!(archive.note(), format!("from {wanted} in a zip"));
        assert_eq!(archive.holds_model(), wanted == "chair.OBJ");
        assert!(archive.assumption().unwrap().text.starts_with(wanted));
    }
}

#[test]
fn a_gzipped_grid_uses_the_prj_file_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.asc.gz");
    std::fs::write(&path, gzipped(asc("cellsize 10", "1 2 3 4 5 6").as_bytes())).unwrap();
    std::fs::write(folder.path().join("a.prj"), "Projection STATEPLANE\nUnits FEET").unwrap();
    assert_cell(
        &load(&path, &LoadOptions::default(), &Progress::default()).unwrap().map,
        [3.048; 2],
    );
}

/// `start`, then 20 GiB of one byte.
fn endless_gzip(start: &[u8], byte: u8) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(&vec![byte; 4 << 20]).unwrap();
    [gzipped(start), encoder.finish().unwrap().repeat(5 << 10)].concat()
}

#[test]
fn an_archive_of_the_wrong_bytes_is_refused_from_its_head() {
    let zeros = endless_gzip(b"", 0);
    assert_refused("z.tif.gz", &zeros, "lacks the signature of a TIFF");
    assert_refused("z.gz", &zeros, "not recognised");
    assert_refused("z.tar.gz", endless_gzip(&[&[0; 257][..], b"ustar"].concat(), 0), "tar archive");
}

#[test]
fn an_archive_that_grows_out_of_all_proportion_is_refused() {
    const LIMIT: &str = "over 256 MiB and over 100 times its size";
    assert_refused("z.asc.gz", endless_gzip(b"ncols 2 nrows 2", b' '), LIMIT);

    let mut zip = zipped(&[("z.raw", &[0; 1000])]);
    let directory = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    let stated_size = directory + 24..directory + 28;
    zip[stated_size].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert_refused("z.zip", zip, LIMIT);

    assert_eq!(map("N00E000.hgt.gz", gzipped(&vec![0; 2 * 1201 * 1201])).stats().max, 0.0);
}
