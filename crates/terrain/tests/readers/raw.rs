use strum::VariantArray;
use vertexlab_terrain::heightmap::{Encoding, LoadOptions, Remedy};

use crate::fixtures::*;

fn asks_for_size(remedy: Remedy) -> bool {
    matches!(remedy, Remedy::GiveRawSize | Remedy::GiveRawSizeAndSampleType)
}

fn u16le(samples: &[f32]) -> Vec<u8> {
    bytes_of(samples, |it| (it as u16).to_le_bytes())
}

/// Little-endian samples of `N` bytes, and the same in the other byte order.
fn both_orders<const N: usize>(samples: &[f32], store: impl Fn(f32) -> [u8; N]) -> [Vec<u8>; 2] {
    let little = bytes_of(samples, store);
    let big = little.chunks(N).flat_map(|sample| sample.iter().rev().copied()).collect();
    [little, big]
}

#[test]
fn type_byte_order_and_size_are_worked_out() {
    for side in [17, 32, 33, 64, 129, 256] {
        let land = |low, high| land([side; 2], low, high);
        let whole = |low, high| rounded(land(low, high));
        let check = |names: &[&str], samples: Vec<f32>, files: &dyn Fn(&[f32]) -> [Vec<u8>; 2]| {
            for (name, file) in names.iter().flat_map(|name| files(&samples).map(|it| (name, it))) {
                let loaded = loaded(name, file);
                assert!(loaded.map.samples() == samples, "{name}, side {side}: {}", loaded.reading);
            }
        };
        check(&["a.raw", "a.r8"], whole(0.0, 255.0), &|it| both_orders(it, |it| [it as u8]));
        let stretched = whole(0.0, 255.0).iter().map(|it| it * 257.0).collect();
        for samples in [
            whole(0.0, 65535.0),
            whole(300.0, 900.0),
            whole(0.0, 200.0),
            whole(16000.0, 16500.0),
            stretched,
        ] {
            check(&["a.RAW", "a.r16"], samples, &|it| {
                both_orders(it, |it| (it as u16).to_le_bytes())
            });
        }
        for samples in [whole(-20.0, 2000.0), whole(-8000.0, 4000.0)] {
            check(&["a.raw", "a.r16"], samples, &|it| {
                both_orders(it, |it| (it as i16).to_le_bytes())
            });
        }
        for samples in [land(0.0, 1.0), land(-500.0, 3000.0), whole(0.0, 900.0)] {
            check(&["a.raw", "a.r32"], samples, &|it| both_orders(it, f32::to_le_bytes));
        }
        check(&["a.r32"], whole(-9e4, 9e5), &|it| both_orders(it, |it| (it as i32).to_le_bytes()));
        check(&["a.raw"], land(0.0, 900.0), &|it| {
            both_orders(it, |it| f64::from(it).to_le_bytes())
        });
    }
}

#[test]
fn a_few_samples_are_enough_for_the_byte_order() {
    let samples: Vec<_> = (1000..1009).map(|it| it as f32).collect();
    for file in both_orders(&samples, |it| (it as u16).to_le_bytes()) {
        assert_eq!(map("a.raw", file).samples(), samples);
    }
}

#[test]
fn cliffs_are_neither_signed_nor_misshapen() {
    for top in [32768.0, 60000.0, 65535.0] {
        let samples: Vec<_> = (0..32 * 32).map(|it| if it % 32 < 16 { 0.0 } else { top }).collect();
        let map = map("a.r16", u16le(&samples));
        assert_eq!((map.stats().min, map.stats().voids), (0.0, 0), "{top}");
    }
}

#[test]
fn one_void_shows_that_samples_are_signed() {
    let mut samples = rounded(land([300; 2], 0.0, 2000.0));
    samples[70_000] = -32768.0;
    assert_eq!(map("a.raw", hgt(&samples)).stats().voids, 1);
}

#[test]
fn other_shapes_ask_for_their_size() {
    for size in [[50, 30], [128, 64], [256, 64], [64, 256]] {
        let samples = rounded(land(size, 0.0, 30000.0));
        assert_eq!(remedy("a.raw", u16le(&samples)).map(asks_for_size), Some(true));
        let options = LoadOptions { raw_size: Some(size), ..LoadOptions::default() };
        let told = try_load("a.raw", &u16le(&samples), &options).unwrap().map;
        let named = map(&format!("box_{}x{}.raw", size[0], size[1]), u16le(&samples));
        for map in [told, named] {
            assert!(map.width() == size[0] && map.samples() == samples);
        }
    }
    assert_remedy(
        "a.raw",
        bytes_of(&land([256, 128], 0.0, 255.0), |it| [it as u8]),
        Remedy::GiveRawSizeAndSampleType,
    );
}

#[test]
fn noise_asks_for_its_type_unless_the_name_gives_it() {
    let mut random = fastrand::Rng::with_seed(1);
    let samples: Vec<_> = (0..64 * 64).map(|_| f32::from(random.u16(..))).collect();
    assert!(matches!(remedy("a.raw", u16le(&samples)), Some(Remedy::GiveSampleType(_))));
    assert!(map("a.r16", u16le(&samples)).samples() == samples);
}

#[test]
fn an_encoding_overrides_smoothness_and_the_name() {
    let file = u16le(&[1.0, 2.0, 3.0, 4.0]);
    let loaded = try_load("a.dat", &file, &encoded_as(Encoding::U16Be)).unwrap();
    assert_eq!(loaded.map.samples(), [256.0, 512.0, 768.0, 1024.0]);
}

#[test]
fn a_size_that_does_not_fit_is_refused() {
    let options = LoadOptions { raw_size: Some([5, 5]), ..LoadOptions::default() };
    let message = try_load("a.r16", &[0; 32], &options).unwrap_err().to_string();
    assert!(message.contains("32 bytes are not 5 × 5"), "{message}");
}

#[test]
fn samples_that_spell_a_short_signature_are_still_samples() {
    let samples = [19778.0, 19779.0, 19780.0, 19781.0];
    assert!(u16le(&samples).starts_with(b"BM"));
    assert_eq!(map("a.r16", u16le(&samples)).samples(), samples);
}

#[test]
fn encodings_parse_from_the_names_they_print() {
    assert_eq!(Encoding::TerrainRgb.to_string(), "terrain-rgb");
    assert_eq!("F32LE".parse(), Ok(Encoding::F32Le));
    for &encoding in Encoding::VARIANTS {
        assert_eq!(encoding.to_string().parse(), Ok(encoding));
    }
}
