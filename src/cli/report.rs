//! `vertexlab report`, and the writing of reports that it shares with `bench`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{
    bench_args::{FormatArgs, SavedRunArgs},
    destination::{Destination, FileKind},
    output,
};
use crate::{
    bench::{
        Report,
        report::{self, Detail, Document, Run, Style},
        saved,
    },
    text::printable,
};

pub(super) fn run(SavedRunArgs { runs: paths, formats }: &SavedRunArgs) -> Result<()> {
    let inputs: Vec<&Path> = paths.iter().map(AsRef::as_ref).collect();
    let outputs = Outputs::new(formats, None, &inputs)?;
    let load =
        |path: &&Path| Ok(Run { name: printable(path.display()), report: saved::load(path)? });
    let runs = inputs.iter().map(load).collect::<Result<Vec<_>>>()?;
    let reports: Vec<&Report> = runs.iter().map(|run| &run.report).collect();
    outputs.write(|detail| Document::side_by_side(&runs, detail), &reports)
}

/// Where the tables and the reports go.
pub(super) struct Outputs {
    csv: Option<Destination>,
    markdown: Option<Destination>,
    html: Option<Destination>,
    detail: Detail,
    /// A report there moves the tables to standard error.
    is_standard_output_taken: bool,
}

impl Outputs {
    /// Checks every destination, together with one that the caller writes itself.
    pub(super) fn new(
        formats: &FormatArgs,
        other: Option<&Destination>,
        inputs: &[&Path],
    ) -> Result<Self> {
        let open = |path: &Option<PathBuf>, name, recognise| {
            path.as_deref()
                .map(|path| Destination::new(path, FileKind { name, recognise }))
                .transpose()
        };
        let csv = open(&formats.csv, "a CSV report", report::is_csv)?;
        let markdown = open(&formats.markdown, "a Markdown report", report::is_markdown)?;
        let html = open(&formats.html, "an HTML report", report::is_html)?;
        let all = || other.into_iter().chain([&csv, &markdown, &html].into_iter().flatten());
        Destination::check_all(all(), inputs)?;
        let is_standard_output_taken = all().any(Destination::is_standard_output);
        let detail = if formats.details { Detail::Full } else { Detail::Summary };
        Ok(Self { csv, markdown, html, detail, is_standard_output_taken })
    }

    /// Prints the tables and writes every file, even after one has failed. Files hold every detail.
    pub(super) fn write<'a>(
        &self,
        document: impl Fn(Detail) -> Document<'a>,
        reports: &[&Report],
    ) -> Result<()> {
        let printed = print_tables(&document(self.detail), self.is_standard_output_taken);
        let save = |destination: &Option<Destination>, text: &dyn Fn() -> String| {
            destination.as_ref().map_or(Ok(()), |it| it.save(text().as_bytes()))
        };
        printed
            .and(save(&self.csv, &|| report::csv(reports)))
            .and(save(&self.markdown, &|| report::markdown(&document(Detail::Full))))
            .and(save(&self.html, &|| report::html(&document(Detail::Full))))
    }
}

/// To standard output, or where a report has taken that, to standard error.
pub(super) fn print_tables(document: &Document, is_standard_output_taken: bool) -> Result<()> {
    if is_standard_output_taken {
        output::say(report::terminal(document, Style::PLAIN).trim_end());
        return Ok(());
    }
    output::print(report::terminal(document, style()))
}

fn style() -> Style {
    let coloured = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let terminal = terminal_size::terminal_size_of(std::io::stdout());
    terminal.map_or(Style::PLAIN, |(width, _)| Style { coloured, columns: width.0.into() })
}
