//! Writers of small files, and ways to load them.

use std::io::{Cursor, Write};

use exr::prelude::{AnyChannel, AnyChannels, FlatSamples, Image, Layer, WritableImage};
use image::{ExtendedColorType, ImageFormat};
use proptest::test_runner::{Config, RngSeed};
use vertexlab_terrain::heightmap::{
    Encoding, Heightmap, LoadError, LoadOptions, Loaded, Progress, Remedy, Setting, Units,
    generate, load,
};

/// `1 2 3 / 4 5 6`.
pub const SIX: [f32; 6] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0];

pub fn try_load(name: &str, bytes: &[u8], options: &LoadOptions) -> Result<Loaded, LoadError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    load(&path, options, &Progress::default())
}

#[track_caller]
pub fn loaded(name: &str, bytes: impl AsRef<[u8]>) -> Loaded {
    try_load(name, bytes.as_ref(), &LoadOptions::default()).unwrap()
}

#[track_caller]
pub fn map(name: &str, bytes: impl AsRef<[u8]>) -> Heightmap {
    loaded(name, bytes).map
}

pub fn encoded_as(encoding: Encoding) -> LoadOptions {
    LoadOptions { encoding: Some(encoding), ..LoadOptions::default() }
}

#[track_caller]
pub fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, words: &str) {
    let message = try_load(name, bytes.as_ref(), &LoadOptions::default()).unwrap_err().to_string();
    let cause = message.split_once(name).expect("the message names the file").1;
    assert!(cause.contains(words), "{message}");
}

#[track_caller]
pub fn remedy(name: &str, bytes: impl AsRef<[u8]>) -> Option<Remedy> {
    try_load(name, bytes.as_ref(), &LoadOptions::default()).unwrap_err().fault.remedy()
}

#[track_caller]
pub fn assert_remedy(name: &str, bytes: impl AsRef<[u8]>, expected: Remedy) {
    assert_eq!(remedy(name, bytes), Some(expected), "{name}");
}

pub fn assumes(loaded: &Loaded, setting: Setting) -> bool {
    loaded.assumptions.iter().any(|assumption| assumption.setting == Some(setting))
}

/// For a map of [`SIX`] in a unit of so many metres upward.
#[track_caller]
pub fn assert_height_unit(map: &Heightmap, metres: f32) {
    let is_close = |(found, stored): (&f32, f32)| (found / (stored * metres) - 1.0).abs() < 5e-7;
    assert!(map.samples().iter().zip(SIX).all(is_close), "{:?} for {metres}", map.samples());
}

/// `None` for a void, so that maps with voids compare equal.
pub fn heights(map: &Heightmap) -> Vec<Option<f32>> {
    map.samples().iter().map(|&sample| Some(sample).filter(|it| !it.is_nan())).collect()
}

#[track_caller]
pub fn assert_cell(map: &Heightmap, expected: [f64; 2]) {
    assert_cell_within(map, expected, 1e-3);
}

#[track_caller]
pub fn assert_cell_within(map: &Heightmap, expected: [f64; 2], share: f64) {
    let Units::Metres { cell } = map.units() else { panic!("no cell size: {map:?}") };
    let is_close = (0..2).all(|axis| (cell[axis] / expected[axis] - 1.0).abs() < share);
    assert!(is_close, "{cell:?} should be {expected:?}");
}

/// Every run tries the same cases, unless `PROPTEST_CASES` and `PROPTEST_RNG_SEED` say otherwise.
pub fn seeded() -> Config {
    let config = Config { failure_persistence: None, ..Config::default() };
    match config.rng_seed {
        RngSeed::Random => Config { rng_seed: RngSeed::Fixed(1), ..config },
        RngSeed::Fixed(_) => config,
    }
}

/// The top left of the generated terrain, with heights within `low` to `high`.
pub fn land([width, height]: [usize; 2], low: f32, high: f32) -> Vec<f32> {
    let whole = generate(width.max(height)).unwrap();
    let samples = (0..height).flat_map(|row| &whole.row(row)[..width]);
    samples.map(|sample| low + sample / 255.0 * (high - low)).collect()
}

pub fn rounded(samples: Vec<f32>) -> Vec<f32> {
    samples.into_iter().map(|sample| sample.round() + 0.0).collect()
}

pub fn bytes_of<const N: usize>(samples: &[f32], store: impl Fn(f32) -> [u8; N]) -> Vec<u8> {
    samples.iter().flat_map(|&sample| store(sample)).collect()
}

pub fn picture(
    format: ImageFormat,
    [width, height]: [u32; 2],
    colour: ExtendedColorType,
    pixels: &[u8],
) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::write_buffer_with_format(&mut file, pixels, width, height, colour, format).unwrap();
    file.into_inner()
}

pub fn png_file(
    [width, height]: [u32; 2],
    rows: &[u8],
    describe: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    describe(&mut encoder);
    encoder.write_header().unwrap().write_image_data(rows).unwrap();
    file
}

/// A grey PNG around scanlines that already have their filter bytes.
pub fn png_of_scanlines(size: [u32; 2], bits: u8, interlaced: bool, scanlines: &[u8]) -> Vec<u8> {
    let header = [size.map(u32::to_be_bytes).concat(), vec![bits, 0, 0, 0, interlaced.into()]];
    let (header, data) = (header.concat(), deflated(scanlines));
    let pieces = data.chunks(7).map(|piece| (b"IDAT", piece));
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, body) in
        [(b"IHDR", &header[..])].into_iter().chain(pieces).chain([(b"IEND", &[][..])])
    {
        let checked = [kind, body].concat();
        let mut crc = flate2::Crc::new();
        crc.update(&checked);
        file.extend(
            [&(body.len() as u32).to_be_bytes(), &checked[..], &crc.sum().to_be_bytes()].concat(),
        );
    }
    file
}

pub fn tga(kind: u8, size: [u16; 2], bits: u8, descriptor: u8, body: &[u8]) -> Vec<u8> {
    let start = [0, 0, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    [&start, &size.map(u16::to_le_bytes).concat()[..], &[bits, descriptor], body].concat()
}

pub fn exr_file(
    [width, height]: [usize; 2],
    encoding: exr::prelude::Encoding,
    channels: Vec<(&str, FlatSamples)>,
) -> Vec<u8> {
    let channels = channels.into_iter().map(|(name, samples)| AnyChannel::new(name, samples));
    let channels = AnyChannels::sort(channels.collect());
    let layer = Layer::new((width, height), Default::default(), encoding, channels);
    let mut file = Cursor::new(Vec::new());
    Image::from_layer(layer).write().non_parallel().to_buffered(&mut file).unwrap();
    file.into_inner()
}

/// A 3 × 2 grid with the given header lines after its size.
pub fn asc(header: &str, body: &str) -> String {
    format!("ncols 3\nnrows 2\n{header}\n{body}\n")
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn hgt(samples: &[f32]) -> Vec<u8> {
    bytes_of(samples, |sample| (sample as i16).to_be_bytes())
}
