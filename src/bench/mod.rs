//! The comparison of draw modes: check the pictures, then time the modes in shuffled rounds.
//!
//! A [`Comparison`] runs one scene a step at a time, so that a caller can show progress or stop.
//! Its [`Case`]s make up a [`Report`], and give the [`Answer`].

mod answer;
pub mod baseline;
mod check;
mod comparison;
mod findings;
mod lod_check;
mod machine;
mod ranking;
pub mod report;
mod results;
mod row;
pub mod sampler;
pub mod saved;
mod state_change;
pub mod stats;
mod sweep;
mod variant;

pub use answer::Answer;
pub use comparison::Comparison;
#[cfg(feature = "app")]
pub(crate) use machine::CpuTime;
pub use machine::Machine;
pub(crate) use machine::load_caution;
pub use ranking::{Rank, is_enough_to_rank};
pub use results::{Case, FORMAT, GlInfo, Report, Settings};
pub use row::{Alternative, AlternativeMatch, Row, Status, Time};
pub use state_change::StateChange;
pub use variant::{Questions, Variant};
