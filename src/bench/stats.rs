//! Medians, their intervals, and the verdict drawn from them.

use serde::{Deserialize, Serialize};

/// The fewest samples whose range is a 95% interval for their median.
pub const MIN_SAMPLES: usize = 6;
/// A speed-up within this factor of 1 is too small to matter.
pub const NEGLIGIBLE: f64 = 1.03;

/// A median with its 95% interval.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// The median.
    pub median: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
    /// The samples in the order of their rounds. A speed-up has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub samples: Vec<f64>,
}

impl Figure {
    /// The figure of some samples; `None` if there are none.
    ///
    /// The interval runs between two of the sorted samples, chosen by the binomial distribution,
    /// so it assumes nothing about their shape. Below [`MIN_SAMPLES`] it is their whole range.
    pub fn of(samples: &[f64]) -> Option<Self> {
        let mut sorted = samples.to_vec();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len().checked_sub(1)?;
        let outside = samples_outside(sorted.len());
        Some(Self {
            median: sorted[last / 2].midpoint(sorted[last.div_ceil(2)]),
            low: sorted[outside],
            high: sorted[last - outside],
            samples: samples.to_vec(),
        })
    }

    /// `reference ÷ own`, round by round, so that whatever slowed a whole round cancels.
    pub fn speedup(reference: &[f64], own: &[f64]) -> Option<Self> {
        let ratios: Vec<f64> =
            reference.iter().zip(own).map(|(reference, own)| reference / own).collect();
        Self::of(&ratios).map(|figure| Self { samples: Vec::new(), ..figure })
    }

    /// The farther end of the interval, as a share of the median.
    pub fn spread(&self) -> f64 {
        if self.median > 0.0 {
            (self.high - self.median).max(self.median - self.low) / self.median
        } else {
            0.0
        }
    }
}

/// The most samples that can be left off each end with at most a 2.5% chance of passing the median.
fn samples_outside(count: usize) -> usize {
    // In logarithms, since 2⁻ⁿ underflows.
    let (mut log_chance, mut total) = (-(count as f64) * 2f64.ln(), 0.0);
    let first_too_likely = (0..count).find(|&below| {
        total += log_chance.exp();
        log_chance += ((count - below) as f64 / (below + 1) as f64).ln();
        total > 0.025
    });
    first_too_likely.unwrap_or(0).saturating_sub(1)
}

/// How a mode compares with the reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// The whole interval is above [`NEGLIGIBLE`].
    Faster,
    /// The whole interval is below its inverse.
    Slower,
    /// The difference is within the noise, or too small to matter.
    Same,
}

impl Verdict {
    /// The verdict on a speed-up.
    pub fn of(speedup: &Figure) -> Self {
        if speedup.low > NEGLIGIBLE {
            Self::Faster
        } else if speedup.high < 1.0 / NEGLIGIBLE {
            Self::Slower
        } else {
            Self::Same
        }
    }

    /// Whether more samples could well turn `same` into a difference.
    pub(super) fn is_open(speedup: &Figure) -> bool {
        Self::of(speedup) == Self::Same && speedup.high.max(1.0 / speedup.low) > NEGLIGIBLE.powi(2)
    }
}
