//! A user's program, on the driver's legacy path and through the port.
//!
//! | Step | Where |
//! |---|---|
//! | The program runs once, under the library of `crates/probe` | `launch`, `family`, `messages`, `recording` |
//! | It runs both ways in turns | `rounds` |
//! | The runs become a report | `pictures`, `frame`, `advice`, `report` |
//! | The report is laid out as the benchmark's are | `document` |

mod advice;
mod document;
mod failure;
mod family;
mod frame;
mod launch;
mod messages;
mod pictures;
mod recording;
mod report;
mod rounds;
mod wording;

pub(crate) use document::is_html;
pub(crate) use failure::Interrupted;
pub(crate) use launch::{Program, Way};
pub(crate) use pictures::Outcome;
pub(crate) use report::{Report, is_json};
pub(crate) use rounds::compare;
