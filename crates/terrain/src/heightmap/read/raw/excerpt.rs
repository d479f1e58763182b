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

/// So many likely magnitudes are no accident.
const MANY: usize = 32;
/// Floats have noisy low bits, so evident ones are favoured by this factor.
const EVIDENT: f64 = 1.0 / 16.0;

/// Whether bytes read as floats are heights, leaving zeros and voids aside.
#[derive(PartialEq)]
enum Floats {
    No,
    Few,
    Many,
}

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

    /// Comparable across types: 0 is flat, and infinity cannot be terrain.
    pub fn roughness(&self, sample: SampleType) -> f64 {
        let could_be_floats = |order| self.floats(Number::F32.stored(order), 0) != Floats::No;
        match sample.number {
            Number::F32 | Number::F64 => match self.floats(sample, 0) {
                Floats::No => f64::INFINITY,
                // Integers in a narrow range also read as heights, but do so from any offset.
                Floats::Many if self.floats(sample, sample.bytes() / 2) == Floats::No => {
                    self.step_bits(sample) * EVIDENT
                }
                Floats::Few | Floats::Many => self.step_bits(sample),
            },
            Number::U32 if [Order::Little, Order::Big].into_iter().any(could_be_floats) => {
                f64::INFINITY
            }
            _ => self.step_bits(sample),
        }
    }

    /// The bits needed to store each step to the next sample, as a share of the sample's own.
    fn step_bits(&self, sample: SampleType) -> f64 {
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

    fn floats(&self, sample: SampleType, offset: usize) -> Floats {
        let (mut all, mut judged, mut likely) = (0, 0, 0);
        let runs = self.0.iter().filter_map(|run| run.get(offset..));
        for bytes in runs.flat_map(|run| run.chunks_exact(sample.bytes())) {
            all += 1;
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
        if likely * 10 < judged * 9 {
            Floats::No
        } else if likely >= (all / 2).clamp(2, MANY) {
            Floats::Many
        } else {
            Floats::Few
        }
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
