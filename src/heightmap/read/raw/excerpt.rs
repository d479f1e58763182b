//! Judges a reading of headerless bytes by how much it looks like terrain.

use std::io;

use crate::heightmap::sample_type::{Number, Order, SampleType};
use crate::heightmap::source::Source;

const RUNS: u64 = 64;
const RUN_BYTES: u64 = 512;
/// A multiple of every sample's size.
const ALIGNMENT: u64 = 8;

/// Magnitudes that heights have. Bytes of another type, read as floats, seldom stay within them.
const HEIGHTS: std::ops::Range<f32> = 1e-12..1e9;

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
        let is_possible = match sample.number {
            Number::F32 | Number::F64 => self.has_likely_magnitudes(sample),
            Number::I16 => self.crosses_zero(sample),
            _ => true,
        };
        if !is_possible {
            return f64::INFINITY;
        }
        let (mut bits, mut steps) = (0.0, 0);
        for run in &self.0 {
            let values: Vec<_> =
                run.chunks_exact(sample.bytes()).map(|it| rank(it, sample)).collect();
            for pair in values.windows(2) {
                bits += (pair[0].abs_diff(pair[1]) as f64 + 1.0).log2();
                steps += 1;
            }
        }
        bits / (steps.max(1) * 8 * sample.bytes()) as f64
    }

    fn values(&self, sample: SampleType) -> Vec<f32> {
        let bytes = self.0.concat();
        let mut values = vec![0.0; bytes.len() / sample.bytes()];
        sample.convert(&bytes, &mut values);
        values
    }

    fn has_likely_magnitudes(&self, sample: SampleType) -> bool {
        let is_zero_or_void = |value: f32| value == 0.0 || value.is_nan() || value.abs() > 3e38;
        let mut values = self.values(sample);
        // Narrowing takes most misread doubles to zero or infinity, so those count against them.
        let count = values.len();
        values.retain(|&value| !is_zero_or_void(value));
        let likely = values.iter().filter(|value| HEIGHTS.contains(&value.abs())).count();
        let judged =
            if sample.number == Number::F64 { count - self.zero_doubles() } else { values.len() };
        likely * 10 >= judged * 9
    }

    fn zero_doubles(&self) -> usize {
        self.0.iter().flat_map(|run| run.as_chunks::<8>().0).filter(|&&it| it == [0; 8]).count()
    }

    /// Unsigned heights often reach 65535, which as a signed −1 must not count as a shore.
    fn crosses_zero(&self, sample: SampleType) -> bool {
        self.values(sample).iter().any(|&value| value < -1.0)
    }
}

/// A sample as an integer, whose distance from a neighbour's tells how many of its bits changed.
fn rank(bytes: &[u8], sample: SampleType) -> i128 {
    let append = |value: u64, byte: &u8| value << 8 | u64::from(*byte);
    let bits = match sample.order {
        Order::Big => bytes.iter().fold(0, append),
        Order::Little => bytes.iter().rev().fold(0, append),
    };
    match sample.number {
        Number::I16 => (bits as i16).into(),
        Number::I32 => (bits as i32).into(),
        _ => bits.into(),
    }
}
