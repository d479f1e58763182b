use super::columns::{self, Column, TIMES};
use crate::{
    bench::{Case, Report, Row, Status, stats::Verdict},
    text::printable,
};

const WIDEST: usize = 100;
/// A longer label gets a line of its own.
const LONGEST_LABEL: usize = 24;

/// What the output can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Escape sequences and block characters, in place of bars of `#`.
    pub coloured: bool,
    /// Its width. No more than 100 columns are used.
    pub columns: usize,
}

impl Style {
    /// For a pipe or a file.
    pub const PLAIN: Self = Self { coloured: false, columns: WIDEST };

    fn paint(self, code: &str, text: &str) -> String {
        if self.coloured { format!("\x1b[{code}m{text}\x1b[0m") } else { text.into() }
    }
}

/// Aligned tables with bars, and then the findings.
pub fn terminal(report: &Report, style: Style) -> String {
    let style = Style { columns: style.columns.clamp(20, WIDEST), ..style };
    let wrap = |text: &str, indent| wrap(text, indent, style.columns);
    let mut lines: Vec<String> =
        columns::preamble(report).iter().flat_map(|line| wrap(line, "")).collect();
    for case in &report.cases {
        lines.push(String::new());
        let title = format!("{}: {}", case.title(), columns::caption(case));
        lines.extend(wrap(&title, "").iter().map(|line| style.paint("1", line)));
        if case.reference().is_some() {
            lines.extend(table(case, &TIMES, style, |row, room| match row {
                Some(row) => verdict_and_bar(case, row, room, style),
                None => style.paint("2", if room >= 15 { "verdict   frame" } else { "verdict" }),
            }));
            for columns in columns::further_tables(case) {
                lines.push(String::new());
                lines.extend(table(case, columns, style, |_, _| String::new()));
            }
        }
        lines.extend(columns::unsupported(case).flat_map(|line| wrap(&line, "  ")));
    }
    lines.push(String::new());
    lines.extend(report.findings().iter().flat_map(|paragraph| wrap(paragraph, "  ")));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn wrap(text: &str, indent: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .subsequent_indent(indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text), options).into_iter().map(Into::into).collect()
}

/// `tail` ends the heading (`None`) and each row, given the room that is left.
fn table(
    case: &Case,
    columns: &[Column],
    style: Style,
    tail: impl Fn(Option<&Row>, usize) -> String,
) -> Vec<String> {
    let rows = || columns::measured(case);
    let width = |column: &Column| {
        rows().map(|row| column.cell(row).chars().count()).fold(column.heading.len(), usize::max)
    };
    let widths: Vec<usize> = columns.iter().map(width).collect();
    let gap = if style.columns < 90 { " " } else { "  " };
    let room =
        style.columns.saturating_sub(widths.iter().sum::<usize>() + (widths.len() + 1) * gap.len());
    let longest = rows().map(|row| row.label().len()).fold("mode".len(), usize::max);
    let label_width = longest.min(LONGEST_LABEL).min(room.saturating_sub("reference".len()));
    let line = |label: &str, cell: &dyn Fn(&Column) -> String| {
        let cells = columns
            .iter()
            .zip(&widths)
            .map(|(column, width)| format!("{gap}{:>width$}", cell(column)));
        format!("{label:label_width$}{}{gap}", cells.collect::<String>())
    };
    let heading = style.paint("2", &line("mode", &|column| column.heading.into()));
    let mut lines = vec![heading + &tail(None, room - label_width)];
    for row in rows() {
        let mut label = printable(row.label());
        if label.len() > label_width {
            lines.push(std::mem::take(&mut label));
        }
        lines.push(line(&label, &|column| column.cell(row)) + &tail(Some(row), room - label_width));
    }
    lines
}

fn verdict_and_bar(case: &Case, row: &Row, room: usize, style: Style) -> String {
    let colour = match (row.status, row.verdict) {
        (Status::Mismatch, _) | (_, Some(Verdict::Slower)) => "31",
        (_, Some(Verdict::Faster)) => "32",
        _ => "39",
    };
    let share = row
        .frame_ms
        .as_ref()
        .map_or(0.0, |frame| frame.median / columns::longest(case, |row| &row.frame_ms));
    let cells = share * room.saturating_sub(10) as f64;
    let bar = match style.coloured {
        false => "#".repeat(cells.round() as usize),
        true => {
            "█".repeat(cells as usize)
                + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][(cells.fract() * 8.0) as usize]
        }
    };
    style.paint(colour, format!("{:9} {bar}", columns::verdict(case, row)).trim_end())
}
