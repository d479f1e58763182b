//! Medians, their intervals, and the verdict drawn from them.

use serde::{Deserialize, Serialize};

/// The fewest samples whose range is a 95% interval for their median.
pub const MIN_SAMPLES: usize = 6;
/// A speed-up within this factor of 1 is too small to call a difference.
pub const NEGLIGIBLE: f64 = 1.03;
/// Two times are shown to be equal when their ratio's whole interval is within this factor of 1.
pub const EQUIVALENT: f64 = 1.05;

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

    /// `combine` of each round's two samples, so that whatever slowed a whole round cancels.
    pub fn paired(
        first: &[f64],
        second: &[f64],
        combine: impl Fn(f64, f64) -> f64,
    ) -> Option<Self> {
        let values = first.iter().zip(second).map(|(&first, &second)| combine(first, second));
        let values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
        Self::of(&values).map(|figure| Self { samples: Vec::new(), ..figure })
    }

    /// `reference ÷ own`, round by round.
    pub fn speedup(reference: &[f64], own: &[f64]) -> Option<Self> {
        Self::paired(reference, own, |reference, own| reference / own)
    }

    /// `self ÷ other` for figures from separate runs, whose relative errors add in quadrature.
    pub fn over(&self, other: &Self) -> Self {
        let median = self.median / other.median;
        let error = |own: f64, others: f64| own.ln().hypot(others.ln()).exp();
        Self {
            median,
            low: median / error(self.median / self.low, other.high / other.median),
            high: median * error(self.high / self.median, other.median / other.low),
            samples: Vec::new(),
        }
    }

    /// The lowest sample. Noise only adds to a time, so this moves least without cause.
    pub fn fastest(&self) -> f64 {
        self.samples.iter().copied().fold(self.low, f64::min)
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

/// How a mode compares with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// The whole interval is above [`NEGLIGIBLE`].
    Faster,
    /// The whole interval is below its inverse.
    Slower,
    /// The whole interval is within [`EQUIVALENT`] of 1.
    Same,
    /// The interval is too wide to tell.
    Unclear,
}

impl Verdict {
    /// The verdict on a speed-up.
    pub fn of(speedup: &Figure) -> Self {
        if speedup.low > NEGLIGIBLE {
            Self::Faster
        } else if speedup.high < 1.0 / NEGLIGIBLE {
            Self::Slower
        } else if speedup.low >= 1.0 / EQUIVALENT && speedup.high <= EQUIVALENT {
            Self::Same
        } else {
            Self::Unclear
        }
    }

    /// Whether sampling may stop early on this speed-up.
    ///
    /// Stopping at the first difference would give noise one chance in every round. So a difference
    /// ends the sampling only when it is clear of 1 by its interval's own width, which noise almost
    /// never is. Any other is judged once, when the time is up.
    pub(crate) fn is_settled(speedup: &Figure) -> bool {
        let width = speedup.high / speedup.low;
        match Self::of(speedup) {
            Self::Faster => speedup.low > width,
            Self::Slower => speedup.high < 1.0 / width,
            Self::Same => true,
            Self::Unclear => false,
        }
    }
}
