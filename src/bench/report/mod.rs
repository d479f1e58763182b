//! A [`Report`] as text, one format to a file.

mod chart;
pub(crate) mod columns;
mod csv;
mod html;
mod markdown;
mod terminal;

pub use csv::csv;
pub use html::html;
pub use markdown::markdown;
pub use terminal::{Style, terminal};

use super::Report;

/// Every figure and sample, as JSON.
pub fn json(report: &Report) -> String {
    serde_json::to_string_pretty(report).expect("a report's keys are all strings") + "\n"
}
