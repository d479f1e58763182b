//! The comparison of draw modes: check the pictures, then time the modes in shuffled rounds.
//!
//! A [`Comparison`] runs one scene a step at a time, so that a caller can show progress or stop.
//! Its [`Case`]s make up a [`Report`].

pub mod baseline;
mod check;
mod comparison;
mod findings;
mod lod_check;
mod machine;
pub mod report;
mod results;
pub mod sampler;
pub mod stats;
mod variant;

pub use comparison::Comparison;
pub use machine::Machine;
pub use results::{Case, FORMAT, GlInfo, Report, Row, Settings, Status};
pub use variant::{Questions, Variant};
