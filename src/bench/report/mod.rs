//! A [`Report`](super::Report) as text, one format to a file.
//!
//! A [`Document`] says what is shown, and the terminal, Markdown and HTML each lay it out.

#![cfg_attr(not(feature = "app"), expect(dead_code, reason = "some parts are only for `compare`"))]

mod chart;
mod columns;
mod csv;
mod document;
mod html;
mod markdown;
mod side_by_side;
mod table;
mod terminal;

use std::io::{BufRead, Read};

pub use columns::verdict;
pub use csv::{csv, is_csv};
pub use document::{Detail, Document};
pub use html::{html, is_html};
pub use markdown::{is_markdown, markdown};
pub use side_by_side::Run;
pub use table::{Cell, Tone};
pub use terminal::{Style, terminal};

// `compare` lays out a document of its own.
#[cfg(feature = "app")]
pub(crate) use self::{
    chart::Bar,
    columns::{with_spread, worded},
    document::{Exhibit, Section},
    html::has_title,
    table::{Role, Table},
};

/// Every figure and sample, as JSON.
pub fn json(report: &impl serde::Serialize) -> String {
    serde_json::to_string_pretty(report).expect("a report's keys are all strings") + "\n"
}

/// As much of a file's start as it takes to know one of our own.
fn opening(contents: &mut dyn BufRead) -> String {
    let mut start = Vec::new();
    let _ = contents.take(512).read_to_end(&mut start);
    encoding_rs::UTF_8.decode(&start).0.into()
}
