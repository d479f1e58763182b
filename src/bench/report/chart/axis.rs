//! Axes that end on round numbers, and have their ticks on them.

use crate::text::grouped;

const ROUND: [f64; 3] = [1.0, 2.0, 5.0];
/// Values are kept within this, so that a saved file's wildest still make a chart.
const RANGE: (f64, f64) = (1e-9, 1e12);

pub(super) struct Axis {
    /// Rising, and at least two.
    pub(super) ticks: Vec<f64>,
    is_logarithmic: bool,
}

impl Axis {
    /// From 0 to `highest` or a little more, in at most six steps.
    pub(super) fn linear(highest: f64) -> Self {
        let highest = within_range(highest);
        let step = round_numbers(&ROUND).find(|step| 6.0 * step >= highest).unwrap_or(highest);
        let ticks = (0..=(highest / step).ceil() as u32).map(|count| f64::from(count) * step);
        Self { ticks: ticks.collect(), is_logarithmic: false }
    }

    /// Around all the values, with ticks at 1, 2 and 5, or over a wide span at powers of ten alone.
    pub(super) fn logarithmic(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values
            .map(within_range)
            .fold((RANGE.1, RANGE.0), |(low, high), value| (low.min(value), high.max(value)));
        let round: Vec<f64> =
            round_numbers(if high / low > 500.0 { &ROUND[..1] } else { &ROUND }).collect();
        let first = round.partition_point(|&tick| tick <= low).saturating_sub(1);
        let last = round.partition_point(|&tick| tick < high).max(first + 1);
        Self { ticks: round[first..=last].into(), is_logarithmic: true }
    }

    /// How far along a value is, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f64 {
        let value = if self.is_logarithmic { within_range(value) } else { value };
        let scale = |value: f64| if self.is_logarithmic { value.ln() } else { value };
        let [low, high] = [self.ticks[0], self.ticks[self.ticks.len() - 1]].map(scale);
        ((scale(value) - low) / (high - low)).clamp(0.0, 1.0)
    }
}

/// A tick's text: `0.05`, `2.5`, `20,000` or `5M`.
pub(super) fn label(tick: f64) -> String {
    match tick {
        1e6.. => format!("{}M", grouped((tick / 1e6).round())),
        1e3.. => grouped(tick.round()),
        _ => format!("{tick:.10}").trim_end_matches('0').trim_end_matches('.').into(),
    }
}

fn within_range(value: f64) -> f64 {
    value.max(RANGE.0).min(RANGE.1)
}

fn round_numbers(mantissas: &[f64]) -> impl Iterator<Item = f64> {
    (-10..=13)
        .flat_map(move |power| mantissas.iter().map(move |mantissa| mantissa * 10f64.powi(power)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis) -> String {
        axis.ticks.into_iter().map(label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_enclose_the_values() {
        let around = |values: &[f64]| labels(Axis::logarithmic(values.iter().copied()));
        assert_eq!(around(&[7938.0, 130_050.0]), "5,000 10,000 20,000 50,000 100,000 200,000");
        assert_eq!(around(&[7938.0, 8e6]), "1,000 10,000 100,000 1M 10M");
        assert_eq!(around(&[0.031, 0.032]), "0.02 0.05");
        assert_eq!(around(&[2.0]), "2 5");
        assert_eq!(labels(Axis::linear(14.9)), "0 5 10 15");
        assert_eq!(labels(Axis::linear(0.0052)), "0 0.001 0.002 0.003 0.004 0.005 0.006");
    }

    #[test]
    fn any_value_makes_an_axis() {
        for value in [0.0, -1.0, f64::MAX, f64::NAN] {
            assert!(Axis::linear(value).ticks.len() >= 2);
            assert!(Axis::logarithmic([value].into_iter()).share(value).is_finite());
        }
    }
}
