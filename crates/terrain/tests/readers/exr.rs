use exr::prelude::{Encoding, FlatSamples, f16};
use vertexlab_terrain::Surface;
use vertexlab_terrain::heightmap::{Encoding::Luma, Remedy};

use crate::fixtures::*;

fn floats(samples: &[f32]) -> FlatSamples {
    FlatSamples::F32(samples.into())
}

fn file(channels: &[(&str, [f32; 6])]) -> Vec<u8> {
    let channels = channels.iter().map(|(name, samples)| (*name, floats(samples)));
    exr_file([3, 2], Encoding::UNCOMPRESSED, channels.collect())
}

#[test]
fn a_tiny_range_has_the_sample_s_relief() {
    let map = map("a.exr", file(&[("Y", [0.0, 0.002, 0.004, 0.006, 0.008, 0.01])]));
    let [_, [_, top, _]] = Surface::new(map.into(), None).bounds();
    assert!((top - 2.0 * 12.75 / 63.0).abs() < 1e-5, "{top}");
}

#[test]
fn the_height_is_found_under_any_usual_channel_names() {
    let (zero, one) = ([0.0; 6], [1.0; 6]);
    for channels in [
        &[("Y", SIX)][..],
        &[("R", SIX)],
        &[("A", SIX)],
        &[("Z", SIX), ("A", one)],
        &[("R", SIX), ("G", SIX), ("B", SIX), ("A", one)],
        &[("R", SIX), ("G", zero), ("B", zero)],
        &[("Layer.Combined.R", SIX), ("Layer.Combined.G", SIX), ("Layer.Combined.B", SIX)],
        &[("flow", one), ("height", SIX)],
    ] {
        assert_eq!(map("a.exr", file(channels)).samples(), SIX, "{channels:?}");
    }
}

#[test]
fn halves_and_floats_read_from_lines_and_tiles() {
    let samples = rounded(land([150, 70], -100.0, 900.0));
    let halves = FlatSamples::F16(samples.iter().map(|&it| f16::from_f32(it)).collect());
    for encoding in
        [Encoding::FAST_LOSSLESS, Encoding::SMALL_LOSSLESS, Encoding::SMALL_FAST_LOSSLESS]
    {
        let mixed = vec![("R", halves.clone()), ("G", floats(&samples)), ("B", halves.clone())];
        for channels in [vec![("Y", halves.clone())], mixed] {
            assert!(map("a.exr", exr_file([150, 70], encoding, channels)).samples() == samples);
        }
    }
}

#[test]
fn dim_colours_and_unknown_channels_are_refused() {
    let dim = [("R", [0.001; 6]), ("G", [0.002; 6]), ("B", [0.003; 6])];
    assert_remedy("a.exr", file(&dim), Remedy::GiveColourEncoding(Luma));
    assert_refused("a.exr", file(&[("U", SIX), ("V", SIX)]), "U, V");
}
