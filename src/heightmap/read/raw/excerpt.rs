//! Judges a reading of headerless bytes by how much it looks like terrain.

use std::io;

use crate::heightmap::sample_type::{Number, Order, SampleType};
use crate::heightmap::source::Source;

const RUNS: u64 = 64;
const RUN_BYTES: u64 = 512;
/// A multiple of every sample's size.
const ALIGNMENT: u64 = 8;

/// Magnitudes that heights have. Bytes of another type, read as floats, seldom stay within them.
const HEIGHTS: std::ops::Range<f64> = 1e-12..1e9;

/// Runs of bytes from all over a file.
pub struct Excerpt(Vec<Vec<u8>>);

impl Excerpt {
    pub fn of(source: &Source) -> io::Result<Self> {
        // The extra step keeps runs from all starting at the left edge, which is often sea.
        let stride = (source.len / RUNS).next_multiple_of(ALIGNMENT);
        let stride = if stride > RUN_BYTES { stride + 13 * ALIGNMENT } else { RUN_BYTES };
        let runs = (0..RUNS).map(|run| source.slice(run * stride, RUN_BYTES as usize));
        runs.collect::<io::Result<_>>().map(Self)
    }

    /// The bits needed to store each step to the next sample, as a share of the sample's own
    /// bits. That is comparable across types: 0 is flat, and infinity cannot be terrain.
    pub fn roughness(&self, sample: SampleType) -> f64 {
        if matches!(sample.number, Number::F32 | Number::F64) && !self.has_likely_magnitudes(sample)
        {
            return f64::INFINITY;
        }
        let (mut bits, mut steps) = (0.0, 0);
        for run in &self.0 {
            let values: Vec<_> =
                run.chunks_exact(sample.bytes()).map(|it| rank(it, sample)).collect();
            for pair in values.windows(2) {
                // The short way round, so that it makes no difference whether samples are signed.
                let step = pair[0].abs_diff(pair[1]);
                bits += (step.min((1 << (8 * sample.bytes())) - step) as f64 + 1.0).log2();
                steps += 1;
            }
        }
        bits / (steps.max(1) * 8 * sample.bytes()) as f64
    }

    /// Whether each sample is a narrower one written twice, as when 8 bits are stretched to 16.
    pub fn repeats_halves(&self, sample: SampleType) -> bool {
        let mut samples = self.0.iter().flat_map(|run| run.chunks_exact(sample.bytes()));
        samples.all(|bytes| bytes.starts_with(&bytes[bytes.len() / 2..]))
    }

    fn has_likely_magnitudes(&self, sample: SampleType) -> bool {
        let (mut judged, mut likely) = (0, 0);
        for bytes in self.0.iter().flat_map(|run| run.chunks_exact(sample.bytes())) {
            let bits = rank(bytes, sample);
            let value = match sample.number {
                Number::F32 => f32::from_bits(bits as u32).into(),
                _ => f64::from_bits(bits as u64),
            };
            let is_void = value.is_nan()
                || (3.4e38..3.5e38).contains(&value.abs())
                || value.abs() >= f64::MAX;
            if value != 0.0 && !is_void {
                judged += 1;
                likely += usize::from(HEIGHTS.contains(&value.abs()));
            }
        }
        likely * 10 >= judged * 9
    }
}

/// A sample as an integer, whose distance from a neighbour's tells how many of its bits changed.
fn rank(bytes: &[u8], sample: SampleType) -> u128 {
    let append = |value: u128, byte: &u8| value << 8 | u128::from(*byte);
    match sample.order {
        Order::Big => bytes.iter().fold(0, append),
        Order::Little => bytes.iter().rev().fold(0, append),
    }
}
