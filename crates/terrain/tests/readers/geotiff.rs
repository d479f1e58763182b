use proptest::prelude::*;
use proptest::sample::select;
use tiff::tags::Tag;
use vertexlab_terrain::heightmap::{Encoding, Remedy, Units};

use crate::fixtures::*;
use crate::tiff_writer::Compression::{self, Deflate, Lzw, PackBits};
use crate::tiff_writer::Stored::*;
use crate::tiff_writer::{Flavour, Page, Value};

fn six() -> Page {
    Page::new([3, 2], I16, &SIX)
}

fn transformed([a, b, c, d]: [f64; 4]) -> Vec<u8> {
    let mut matrix = vec![a, b, 0.0, 5e5, c, d, 0.0, 4e6];
    matrix.resize(16, 0.0);
    six().with(Tag::ModelTransformationTag, Value::Doubles(matrix)).file()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_layout_gives_the_first_band(
        size in [2..40_usize, 2..40_usize],
        stored in select(&[U8, U16, I16, I32, F32, F64]),
        compression in select(&[Compression::None, Lzw, Deflate, PackBits]),
        tile in select(&[None, Some([16, 16]), Some([32, 16]), Some([64, 64])]),
        (rows_per_strip, bands, levels) in (1..50_usize, 1..4_usize, 1..=255_usize),
        [has_predictor, is_planar, big_endian, big_tiff] in any::<[bool; 4]>(),
    ) {
        let lowest = if matches!(stored, U8 | U16) { 0.0 } else { -100.0 };
        let sample = |index: usize| lowest + (index * index / 7 % levels) as f32;
        let samples: Vec<_> = (0..size[0] * size[1] * bands).map(sample).collect();
        let plain = Page::new(size, stored, &samples);
        let page = Page { compression, has_predictor, tile, rows_per_strip, is_planar, ..plain };
        let map = map("a.tif", Flavour { big_endian, big_tiff }.file(&[page]));
        prop_assert_eq!([map.width(), map.height()], size);
        prop_assert_eq!(map.samples(), samples.into_iter().step_by(bands).collect::<Vec<_>>());
    }
}

#[test]
fn lzw_tiles_at_the_right_edge_are_whole() {
    for width in 17..64 {
        let samples: Vec<_> = (0..width * 32).map(|index| (index / width / 9) as f32).collect();
        let page = Page::new([width, 32], I16, &samples);
        let page = Page { compression: Lzw, tile: Some([32, 32]), ..page };
        assert_eq!(map("a.tif", page.file()).samples(), samples);
    }
}

#[test]
fn one_long_strip_arrives_whole() {
    let samples = rounded(land([700, 500], 0.0, 255.0));
    for stored in [U8, I16, F32, F64] {
        let page = Page { rows_per_strip: 500, ..Page::new([700, 500], stored, &samples) };
        assert!(map("a.tif", page.file()).samples() == samples, "{stored:?}");
    }
}

#[test]
fn scale_and_offset_apply_after_nodata() {
    let file = six().nodata("2").band_items(&[("scale", "0.5"), ("offset", "100")]).file();
    let expected = [Some(100.5), None, Some(101.5), Some(102.0), Some(102.5), Some(103.0)];
    assert_eq!(heights(&map("a.tif", file)), expected);
}

#[test]
fn north_is_up_however_the_rows_are_stored() {
    let corners = |file| map("a.tif", file).corners().map(Option::unwrap);
    assert_eq!(corners(transformed([10.0, 0.0, 0.0, -10.0])), [1.0, 3.0, 4.0, 6.0]);
    assert_eq!(corners(transformed([10.0, 0.0, 0.0, 10.0])), [4.0, 6.0, 1.0, 3.0]);
    assert_eq!(corners(transformed([-10.0, 0.0, 0.0, -10.0])), [3.0, 1.0, 6.0, 4.0]);
    assert_eq!(corners(six().placed([5e5, 4e6], [10.0, -10.0]).file()), [4.0, 6.0, 1.0, 3.0]);
    assert_eq!(corners(six().short(Tag::Orientation, 4).file()), [4.0, 6.0, 1.0, 3.0]);
    assert_eq!(corners(six().short(Tag::Orientation, 6).file()), [4.0, 1.0, 6.0, 3.0]);
}

#[test]
fn rotated_grids_keep_their_cell_size() {
    assert_cell(&map("a.tif", transformed([8.0, 6.0, 6.0, -8.0])), [10.0, 10.0]);
    let columns_run_south = map("a.tif", transformed([0.0, 20.0, -10.0, 0.0]));
    assert_eq!(columns_run_south.samples(), [1.0, 4.0, 2.0, 5.0, 3.0, 6.0]);
    assert_cell(&columns_run_south, [20.0, 10.0]);
}

#[test]
fn an_identity_transform_is_no_position() {
    let map = map("a.tif", six().placed([0.0, 0.0], [1.0, -1.0]).file());
    assert_eq!((map.samples(), map.units()), (&SIX[..], Units::Arbitrary));
}

#[test]
fn previews_are_skipped_and_masks_make_voids() {
    let preview = Page::new([2, 2], I16, &[9.0; 4]).short(Tag::NewSubfileType, 1);
    let mask = Page::new([3, 2], Bit, &[1.0, 1.0, 0.0, 1.0, 1.0, 1.0])
        .short(Tag::NewSubfileType, 4)
        .short(Tag::PhotometricInterpretation, 4);
    let map = map("a.tif", Flavour::default().file(&[preview, six(), mask]));
    assert_eq!(map.corners(), [Some(1.0), None, Some(4.0), Some(6.0)]);
}

#[test]
fn alpha_makes_voids_only_in_a_map() {
    let page = Page::new([2, 2], U8, &[1.0, 0.0, 2.0, 255.0, 3.0, 255.0, 4.0, 255.0])
        .short(Tag::ExtraSamples, 2);
    assert_eq!(map("a.tif", page.clone().file()).samples(), [1.0, 2.0, 3.0, 4.0]);
    assert_eq!(map("a.tif", page.placed([5e5, 4e6], [1.0, 1.0]).file()).corners()[0], None);
}

#[test]
fn absent_chunks_are_nodata_or_else_zero() {
    for tile in [None, Some([16, 1])] {
        let sparse = Page { absent: vec![0], tile, ..six() };
        assert_eq!(map("a.tif", sparse.clone().file()).samples(), [0.0, 0.0, 0.0, 4.0, 5.0, 6.0]);
        assert_eq!(map("a.tif", sparse.nodata("-1").file()).stats().voids, 3);
    }
}

#[test]
fn a_palette_gives_its_greys() {
    let greys = (0..256).map(|index| (255 - index) * 257).cycle().take(768).collect();
    let page = Page::new([3, 2], U8, &SIX)
        .short(Tag::PhotometricInterpretation, 3)
        .with(Tag::ColorMap, Value::Shorts(greys));
    assert_eq!(map("a.tif", page.file()).samples(), SIX.map(|index| 255.0 - index));
}

#[test]
fn white_is_zero_inverts_a_picture_but_not_a_map() {
    let page = Page::new([3, 2], U8, &SIX).short(Tag::PhotometricInterpretation, 0);
    assert_eq!(map("a.tif", page.clone().file()).samples(), SIX.map(|it| 255.0 - it));
    assert_eq!(map("a.tif", page.placed([5e5, 4e6], [1.0, 1.0]).file()).samples(), SIX);
}

#[test]
fn separate_colour_planes_decode_as_terrarium() {
    let page = Page::new([2, 2], U8, &[129.0, 4.0, 128.0].repeat(4));
    let file = Page { is_planar: true, ..page }.short(Tag::PhotometricInterpretation, 2).file();
    assert_remedy("a.tif", &file, Remedy::GiveColourEncoding(Encoding::Terrarium));
    let loaded = try_load("a.tif", &file, &encoded_as(Encoding::Terrarium)).unwrap();
    assert_eq!(loaded.map.samples(), [260.5; 4]);
}

#[test]
fn metadata_need_not_be_ascii() {
    let file = six().band_items(&[("description", "Höhe"), ("offset", "10")]).file();
    assert_eq!(map("a.tif", file).stats().min, 11.0);
}

#[test]
fn a_compression_or_depth_that_is_not_read_is_to_be_converted() {
    assert_refused("a.tif", six().short(Tag::Compression, 34887).file(), "LERC");
    assert_remedy("a.tif", six().short(Tag::Compression, 34887).file(), Remedy::Convert);
    assert_remedy("a.tif", six().short(Tag::BitsPerSample, 12).file(), Remedy::ConvertToFloats);
}

#[test]
fn a_stray_link_after_the_image_is_ignored() {
    let mut file = six().file();
    *file.last_mut().unwrap() = 0x7f;
    assert_eq!(map("a.tif", file).samples(), SIX);
}
