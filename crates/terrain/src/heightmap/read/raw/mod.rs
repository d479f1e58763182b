//! Headerless samples, row by row from the top.

mod excerpt;
mod shape;
mod sign;

use std::cmp::Ordering;
use std::path::Path;

use self::excerpt::Excerpt;
use self::shape::is_misshapen;
use crate::heightmap::Encoding::{self, *};
use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::SampleType;
use crate::heightmap::source::{Source, extension, stem};
use crate::heightmap::{Fault, Heightmap, LoadOptions, Progress, Remedy, Setting};

/// Steps between random samples need about two bits fewer than a sample has.
const NOISE_BITS_SHORT: f64 = 2.6;
/// With fewer samples, roughness cannot overrule a reading that fits the length.
const CONVINCING_SAMPLES: usize = 256;
/// How much smoother a reading must be to win over a more usual one.
const MARGIN: f64 = 0.97;

/// The same for narrower samples: the noisy low bits of any wide one read a little smoother so.
const NARROWER_MARGIN: f64 = 0.6;

#[derive(Clone, Copy)]
struct Reading {
    encoding: Encoding,
    sample: SampleType,
    /// `None` if the samples fill no known shape.
    size: Option<[usize; 2]>,
    roughness: f64,
}

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    if let Some([width, height]) = options.raw_size {
        Heightmap::check_size(width, height)?;
    }
    let stated = options.encoding.filter(|encoding| encoding.sample_type().is_some());
    let encodings = if stated.is_some() { stated.as_slice() } else { by_extension(&source.path) };
    let (reading, size) = choose(source, encodings, options.raw_size)?;

    let mut encoding = reading.encoding;
    let mut pixels = Pixels::new(reading.sample, 1, options.encoding)?;
    let mut samples = pixels.read_stored(source, 0, size, progress)?;
    let is_convincing = samples.len() >= CONVINCING_SAMPLES;
    if let Some(signed) = signed_twin(encoding).filter(|_| stated.is_none() && is_convincing)
        && let Some(sample) = signed.sample_type()
        && sign::has_wrapped(&samples, 8 * sample.bytes())
    {
        drop(samples);
        (encoding, pixels) = (signed, Pixels::new(sample, 1, options.encoding)?);
        samples = pixels.read_stored(source, 0, size, progress)?;
    }
    if options.raw_size.is_none()
        && is_convincing
        && size[0] == size[1]
        && is_misshapen(&samples, size)
    {
        let cause =
            format!("the rows do not line up as {0} × {0}, so the map has another shape", size[0]);
        return Err(Fault::Remediable(cause, Remedy::GiveRawSize));
    }
    let mut raster = pixels.finish("headerless", size, samples)?;
    if stated.is_some() {
        raster.note(format!("{encoding} as given"));
    } else if encodings.len() > 1 {
        let guess = format!("samples are {encoding}, the smoothest reading that fits");
        raster.assume(guess, Some(Setting::Encoding));
    }
    if options.raw_size.or(size_in_name(&source.path)) != Some(size) {
        raster.assume("the map is square", Some(Setting::RawSize));
    }
    Ok(raster)
}

fn signed_twin(encoding: Encoding) -> Option<Encoding> {
    match encoding {
        U16Le => Some(I16Le),
        U16Be => Some(I16Be),
        U32Le => Some(I32Le),
        U32Be => Some(I32Be),
        _ => None,
    }
}

/// The sample types that a name allows, the more usual first.
fn by_extension(path: &Path) -> &'static [Encoding] {
    match extension(path).as_str() {
        "r8" => &[U8],
        "r16" => &[U16Le, U16Be],
        "r32" | "f32" => &[F32Le, F32Be, U32Le, U32Be],
        "hgt" => &[I16Be],
        _ => &[U16Le, U16Be, U8, F32Le, F32Be, U32Le, U32Be, F64Le, F64Be],
    }
}

fn choose(
    source: &Source,
    encodings: &[Encoding],
    stated_size: Option<[usize; 2]>,
) -> Result<(Reading, [usize; 2]), Fault> {
    let excerpt = Excerpt::of(source)?;
    let mut readings: Vec<_> = encodings
        .iter()
        .filter_map(|&encoding| {
            let sample = encoding.sample_type()?;
            let fills_a_cell = source.len >= 4 * sample.bytes() as u64;
            let roughness = if fills_a_cell { excerpt.roughness(sample) } else { f64::INFINITY };
            Some(Reading { encoding, sample, size: None, roughness })
        })
        .collect();
    let fit = |readings: &mut [Reading], shape: &dyn Fn(u64) -> [usize; 2]| {
        for reading in readings.iter_mut() {
            let bytes = reading.sample.bytes() as u64;
            let size @ [width, height] = shape(source.len / bytes);
            let needed = width as u128 * height as u128 * u128::from(bytes);
            reading.size = (needed == u128::from(source.len)).then_some(size);
        }
        let best = smoothest(readings.iter().filter(|reading| reading.size.is_some()))?;
        Some((best, best.size?))
    };

    if let Some(size @ [width, height]) = stated_size {
        return fit(&mut readings, &|_| size).ok_or_else(|| {
            let types = if let [only] = encodings { format!(" of {only}") } else { String::new() };
            let cause = format!(
                "{} bytes are not {width} × {height} samples{types}; the file may be truncated",
                source.len
            );
            Fault::Remediable(cause, Remedy::GiveRawSizeAndSampleType)
        });
    }
    if let Some(found) = size_in_name(&source.path).and_then(|it| fit(&mut readings, &|_| it)) {
        return Ok(found);
    }
    let not_square = |detail: String| {
        let cause =
            format!("{} bytes are not a square of {detail}; the file may be truncated", source.len);
        Fault::Remediable(cause, Remedy::GiveRawSizeAndSampleType)
    };
    let (square, size) = fit(&mut readings, &|count| [count.isqrt() as usize; 2])
        .ok_or_else(|| not_square("samples".into()))?;
    if Heightmap::check_size(size[0], size[1])? < CONVINCING_SAMPLES {
        return Ok((square, size));
    }
    // 1024 × 512 samples of 16 bits are as long as 1024 × 1024 bytes.
    let is_rival = |other: &&Reading| match other.sample.bytes().cmp(&square.sample.bytes()) {
        Ordering::Greater => other.roughness < square.roughness * MARGIN,
        Ordering::Less => {
            other.roughness < square.roughness * NARROWER_MARGIN
                && !excerpt.repeats_halves(square.sample)
        }
        Ordering::Equal => false,
    };
    if let Some(rival) = smoothest(readings.iter().filter(is_rival)) {
        return Err(not_square(format!("{}, the reading that looks like terrain", rival.encoding)));
    }
    let name_gives_type = encodings.iter().all(|&it| it != U8) || encodings.len() == 1;
    let has_alternative = readings.iter().filter(|it| it.size.is_some()).count() > 1;
    let bits = 8.0 * square.sample.bytes() as f64;
    if square.roughness * bits > bits - NOISE_BITS_SHORT && !name_gives_type && has_alternative {
        let cause = "no sample type gives a smooth surface".into();
        return Err(Fault::Remediable(cause, Remedy::GiveSampleType(square.encoding)));
    }
    Ok((square, size))
}

fn smoothest<'a>(readings: impl Iterator<Item = &'a Reading>) -> Option<Reading> {
    readings
        .copied()
        .reduce(|best, it| if it.roughness < best.roughness * MARGIN { it } else { best })
}

/// From a name such as `island_1025x513.r16`.
fn size_in_name(path: &Path) -> Option<[usize; 2]> {
    let stem = stem(path);
    stem.match_indices('x').find_map(|(at, _)| {
        let not_digit = |c: char| !c.is_ascii_digit();
        let width = stem[..at].rsplit(not_digit).next()?.parse().ok()?;
        Some([width, stem[at + 1..].split(not_digit).next()?.parse().ok()?])
    })
}
