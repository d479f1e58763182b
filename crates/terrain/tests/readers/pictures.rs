//! PNG, TGA, BMP, JPEG, WebP and PGM.

use image::ExtendedColorType::{L8, L16, La8, Rgb8, Rgba8, Rgba16};
use image::ImageFormat::{Bmp, Jpeg, Png, Tga, WebP};
use proptest::prelude::*;
use proptest::sample::select;
use vertexlab_terrain::Surface;
use vertexlab_terrain::heightmap::{Encoding, Remedy, Units};

use crate::fixtures::*;

fn solid(colour: [u8; 3]) -> Vec<u8> {
    picture(Png, [2, 2], Rgb8, &colour.repeat(4))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn grey_levels_survive_every_lossless_form(
        size in [2..20_u32, 2..20_u32],
        levels in prop::collection::vec(any::<u8>(), 400),
        (format, name) in select(&[(Png, "a.png"), (Tga, "a.TGA"), (Bmp, "a.bmp"), (WebP, "a.webp")]),
        (colour, greys, alphas) in select(&[(L8, 1, 0), (La8, 1, 1), (Rgb8, 3, 0), (Rgba8, 3, 1)]),
    ) {
        let levels = &levels[..(size[0] * size[1]) as usize];
        let pixel = |&level: &u8| [vec![level; greys], vec![!level; alphas]].concat();
        let pixels: Vec<_> = levels.iter().flat_map(pixel).collect();
        let map = map(name, picture(format, size, colour, &pixels));
        prop_assert_eq!((map.width(), map.units()), (size[0] as usize, Units::Byte));
        prop_assert_eq!(map.samples(), levels.iter().map(|&it| f32::from(it)).collect::<Vec<_>>());
    }
}

#[test]
fn sixteen_bits_give_distinct_heights_and_the_classic_relief() {
    let levels: Vec<u16> = (1000..1008).collect();
    let map = map("a.png", picture(Png, [4, 2], L16, bytemuck::cast_slice(&levels)));
    assert_eq!(map.samples(), levels.into_iter().map(f32::from).collect::<Vec<_>>());
    let [_, [_, top, _]] = Surface::new(map.into(), None).bounds();
    assert!((top - 3.0 * 12.75 / 63.0).abs() < 1e-5, "{top}");
}

#[test]
fn five_by_three_is_twice_as_wide_as_deep() {
    let map = map("a.png", picture(Png, [5, 3], L8, &[0; 15]));
    let [_, [east, _, south]] = Surface::new(map.into(), None).bounds();
    assert_eq!([east, south], [2.0, 1.0]);
}

#[test]
fn constant_sixteen_bit_rgba_is_flat() {
    let pixels = [30000_u16, 30000, 30000, 50000].repeat(6);
    let file = picture(Png, [3, 2], Rgba16, bytemuck::cast_slice(&pixels));
    assert_eq!(map("a.png", file).samples(), [30000.0; 6]);
}

#[test]
fn large_pictures_keep_their_rows_in_order() {
    let samples = rounded(land([700, 500], 0.0, 255.0));
    for (colour, pixels) in
        [(L8, bytes_of(&samples, |it| [it as u8])), (Rgb8, bytes_of(&samples, |it| [it as u8; 3]))]
    {
        for format in [Png, Tga, Bmp] {
            let map = map("a.tga", picture(format, [700, 500], colour, &pixels));
            assert!(map.samples() == samples, "{format:?} {colour:?}");
        }
    }
}

#[test]
fn png_palettes_give_their_greys_with_no_gamma() {
    let file = png_file([2, 2], &[0, 1, 1, 0], |png| {
        png.set_color(png::ColorType::Indexed);
        png.set_palette(&[200, 200, 200, 10, 10, 10, 255, 0, 0]);
        png.set_source_gamma(png::ScaledFloat::new(0.45));
    });
    assert_eq!(map("a.png", file).samples(), [200.0, 10.0, 10.0, 200.0]);
}

#[test]
fn low_bit_depths_keep_their_numbers() {
    let map = map("a.png", png_of_scanlines([3, 2], 4, false, &[0, 0x12, 0x30, 0, 0x45, 0x60]));
    assert_eq!((map.samples(), map.units()), (&SIX[..], Units::Arbitrary));
}

#[test]
fn interlaced_passes_land_in_place() {
    let passes = [0, 1, 0, 3, 0, 2, 0, 4, 5, 6];
    assert_eq!(map("a.png", png_of_scanlines([3, 2], 8, true, &passes)).samples(), SIX);
    let passes = [0, 0x10, 0, 0x30, 0, 0x20, 0, 0x45, 0x60];
    assert_eq!(map("a.png", png_of_scanlines([3, 2], 4, true, &passes)).samples(), SIX);
}

#[test]
fn a_changed_pixel_fails_the_png_checksum() {
    let uncompressed =
        |png: &mut png::Encoder<&mut Vec<u8>>| png.set_compression(png::Compression::NoCompression);
    let mut file = png_file([2, 2], b"land", uncompressed);
    let at = file.windows(2).position(|it| it == b"la").unwrap();
    file[at] += 1;
    assert_refused("a.png", file, "damaged");
}

#[test]
fn the_transparent_grey_of_a_sixteen_bit_png_is_nodata() {
    let file = png_file([2, 2], &[0, 9, 0, 1, 0, 2, 0, 3], |png| {
        png.set_depth(png::BitDepth::Sixteen);
        png.set_trns(&[0, 9]);
    });
    assert_eq!(heights(&map("a.png", file)), [None, Some(1.0), Some(2.0), Some(3.0)]);
}

#[test]
fn tga_reads_from_any_origin_and_through_runs() {
    assert_eq!(map("a.tga", tga(3, [3, 2], 8, 0x00, &[4, 5, 6, 1, 2, 3])).samples(), SIX);
    assert_eq!(map("a.tga", tga(3, [3, 2], 8, 0x30, &[3, 2, 1, 6, 5, 4])).samples(), SIX);
    let runs = tga(11, [3, 2], 8, 0x20, &[0x83, 7, 1, 8, 9]);
    assert_eq!(map("a.tga", runs).samples(), [7.0, 7.0, 7.0, 7.0, 8.0, 9.0]);
}

#[test]
fn two_grey_bytes_of_tga_are_one_number_unless_one_is_alpha() {
    let pixels = [1, 2].repeat(4);
    assert_eq!(map("a.tga", tga(3, [2, 2], 16, 0, &pixels)).samples(), [513.0; 4]);
    assert_eq!(map("a.tga", tga(3, [2, 2], 16, 8, &pixels)).samples(), [1.0; 4]);
}

#[test]
fn pgm_values_are_not_stretched_to_the_maximum() {
    for file in [
        &b"P5 3 2 15\n\x01\x02\x03\x04\x05\x06"[..],
        b"P5\r\n3 2\r\n255\r\n\x01\x02\x03\x04\x05\x06",
        b"P5\n# note\n3 2\n1000\n\0\x01\0\x02\0\x03\0\x04\0\x05\0\x06",
        b"P2\n3 2\n10\n1 2 3\n4 5 6\n",
        b"P2\n3 2\n4095\n1 2 3\n4 5 6",
    ] {
        assert_eq!(map("a.pgm", file).samples(), SIX, "{}", file.escape_ascii());
    }
}

#[test]
fn a_jpeg_that_is_grey_up_to_noise_loads() {
    let samples = land([64, 64], 20.0, 230.0);
    let pixels = bytes_of(&samples, |it| [it as u8 + it as u8 % 5, it as u8, it as u8 - 3]);
    let map = map("a.jpg", picture(Jpeg, [64, 64], Rgb8, &pixels));
    let mean = samples.iter().sum::<f32>() / samples.len() as f32;
    assert!((map.stats().mean - f64::from(mean)).abs() < 1.0);
    assert_refused("a.jpg", picture(Jpeg, [8, 8], Rgb8, &[60, 140, 50].repeat(64)), "coloured");
}

#[test]
fn colours_are_refused_with_the_encoding_that_then_reads_them() {
    for (colour, encoding, height) in [
        ([1, 154, 40], Encoding::TerrainRgb, 500.0),
        ([129, 244, 64], Encoding::Terrarium, 500.25),
        ([200, 100, 100], Encoding::Luma, 129.9),
        ([200, 0, 0], Encoding::Red, 200.0),
    ] {
        assert_remedy("a.png", solid(colour), Remedy::GiveColourEncoding(encoding));
        let loaded = try_load("a.png", &solid(colour), &encoded_as(encoding)).unwrap();
        assert_eq!(loaded.map.samples(), [height; 4]);
    }
}

#[test]
fn an_encoding_that_contradicts_the_file_is_refused() {
    let grey = picture(Png, [2, 2], L8, &[0; 4]);
    for (encoding, words) in
        [(Encoding::Terrarium, "needs 8-bit RGB"), (Encoding::U8, "its own size")]
    {
        let message = try_load("a.png", &grey, &encoded_as(encoding)).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn content_outranks_the_extension() {
    for name in ["a.jpg", "a.raw", "a"] {
        assert_eq!(map(name, solid([9; 3])).samples(), [9.0; 4]);
    }
    assert_refused("a.png", "version https://git-lfs.github.com/spec/v1", "Git LFS");
    assert_refused("N00E000.hgt", "<!doctype html>", "web page");
    assert_refused("a.hdr", "NROWS 2", "open that one");
    assert_refused("a.stl", "solid", "export it as OBJ");
    assert_refused("a.doc", "words", "not recognised");
}

#[test]
fn a_webp_tile_gives_its_elevations_and_voids() {
    let pixels = [[1, 154, 40, 255], [1, 134, 160, 255], [1, 134, 60, 255], [0; 4]];
    let tile = picture(WebP, [2, 2], Rgba8, pixels.as_flattened());
    let loaded = try_load("0.webp", &tile, &encoded_as(Encoding::TerrainRgb)).unwrap();
    assert_eq!(heights(&loaded.map), [Some(500.0), Some(0.0), Some(-10.0), None]);
}

#[test]
fn formats_that_gdal_reads_are_to_be_converted() {
    for name in ["a.bil", "a.FLT", "a.xyz", "n44.dt2", "a.img", "a.dem"] {
        assert_remedy(name, [7; 32], Remedy::Convert);
    }
    for start in ["UHL1", "DSAA", "north: 10", "CDF\x01"] {
        assert_remedy("a.asc", start, Remedy::Convert);
    }
    assert_remedy("a.bin", [7; 32], Remedy::ConvertOrGiveSampleType);
}
