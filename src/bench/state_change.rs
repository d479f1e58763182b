//! What it costs to change a uniform between two draws.

use serde::{Deserialize, Serialize};

use super::{sampler::Samples, stats::Figure};
use crate::text::{grouped, significant};

/// The geometry time of `vbo`, less that of the same draws with nothing changed between them,
/// shared out over the changes. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateChange {
    /// Changes of a transform or a material in one frame.
    pub per_frame: u64,
    /// Nanoseconds for each.
    pub cost_ns: Figure,
}

impl StateChange {
    /// From samples of the same rounds; `None` if there are none, or no changes.
    pub fn new(changing: &Samples, unchanging: &Samples, per_frame: u64) -> Option<Self> {
        let each = |with: f64, without: f64| 1e6 * (with - without) / per_frame as f64;
        Some(Self {
            per_frame,
            cost_ns: Figure::paired(&changing.geometry, &unchanging.geometry, each)?,
        })
    }
}

impl std::fmt::Display for StateChange {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { per_frame, cost_ns } = self;
        let cost = match cost_ns.low > 0.0 {
            true => format!("{} ns ±{:.0}%", significant(cost_ns.median), 100.0 * cost_ns.spread()),
            false => "too little to tell from noise".into(),
        };
        write!(
            formatter,
            "A state change between draws costs {cost}; vbo makes {} a frame.",
            grouped(per_frame)
        )
    }
}
