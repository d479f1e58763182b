use textwrap::core::display_width;

use super::{
    Document,
    table::{Column, Role, Table, Tone},
};
use crate::{palette, text::printable};

const WIDEST: usize = 100;
const GAP: usize = 2;
/// The fewest columns that are worth a bar.
const SHORTEST_BAR: usize = 6;
const BOLD: &str = "1";
const FAINT: &str = "2";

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
        match self.coloured && !code.is_empty() {
            true => format!("\x1b[{code}m{text}\x1b[0m"),
            false => text.into(),
        }
    }

    fn wrap(self, text: &str, first_indent: &str) -> Vec<String> {
        let options = textwrap::Options::new(self.columns)
            .initial_indent(first_indent)
            .subsequent_indent("  ")
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&printable(text), options).into_iter().map(Into::into).collect()
    }

    fn paragraph(self, code: &str, text: &str) -> Vec<String> {
        self.wrap(text, "").iter().map(|line| self.paint(code, line)).collect()
    }
}

/// Aligned tables with bars, and then the conclusions.
pub fn terminal(document: &Document, style: Style) -> String {
    let style = Style { columns: style.columns.clamp(20, WIDEST), ..style };
    let paragraphs = |code, texts: &[String]| -> Vec<String> {
        texts.iter().flat_map(|text| style.paragraph(code, text)).collect()
    };
    let mut lines = paragraphs(FAINT, &document.preamble);
    let mut follows_one_line = false;
    for section in &document.sections {
        let is_one_line = section.tables.is_empty() && section.notes.is_empty();
        if !(is_one_line && follows_one_line) {
            lines.push(String::new());
        }
        follows_one_line = is_one_line;
        let heading = format!("{}: {}", section.title, section.caption);
        lines.extend(style.paragraph(if is_one_line { "" } else { BOLD }, &heading));
        let tables: Vec<_> = section.tables.iter().flat_map(|it| parts(it, style)).collect();
        lines.extend(tables.join(&String::new()));
        lines.extend(section.notes.iter().flat_map(|note| style.wrap(note, "  ")));
    }
    lines.extend(paragraphs(FAINT, &document.findings));
    lines.push(String::new());
    lines.extend(paragraphs("", &document.conclusions));
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn width(column: &Column) -> usize {
    let widths = column.cells.iter().map(|cell| display_width(&printable(&cell.text)));
    widths.fold(display_width(&column.heading), usize::max)
}

fn span(columns: &[&Column]) -> usize {
    columns.iter().map(|column| width(column) + GAP).sum::<usize>().saturating_sub(GAP)
}

/// A table's lines. One that is too wide loses its extra columns, and is then split into parts.
fn parts(table: &Table, style: Style) -> Vec<Vec<String>> {
    let mut columns: Vec<&Column> = table.columns.iter().collect();
    while span(&columns) > style.columns
        && let Some(extra) = columns.iter().position(|column| column.role == Role::Extra)
    {
        columns.remove(extra);
    }
    let (names, others): (Vec<_>, Vec<_>) =
        columns.into_iter().partition(|it| it.role == Role::Name);
    let mut parts = vec![names.clone()];
    // A verdict stays beside its figures.
    for group in others.chunk_by(|_, next| next.role == Role::Words) {
        match parts.last_mut() {
            Some(last)
                if last.len() == names.len() || span(last) + GAP + span(group) <= style.columns =>
            {
                last.extend(group)
            }
            _ => parts.push([&names[..], group].concat()),
        }
    }
    let room = |part| style.columns.saturating_sub(span(part) + GAP);
    let has_bars = |part| parts.len() == 1 && !table.bars.is_empty() && room(part) >= SHORTEST_BAR;
    parts.iter().map(|part| lines(table, part, has_bars(part).then(|| room(part)), style)).collect()
}

fn lines(
    table: &Table,
    columns: &[&Column],
    bar_width: Option<usize>,
    style: Style,
) -> Vec<String> {
    let line = |cell: &dyn Fn(&Column) -> (String, String), end: String| {
        let padded = columns.iter().map(|column| {
            let (code, text) = cell(column);
            let padding = " ".repeat(width(column) - display_width(&text));
            let text = style.paint(&code, &text);
            if column.role.is_left_aligned() { text + &padding } else { padding + &text }
        });
        padded.chain([end]).collect::<Vec<_>>().join(&" ".repeat(GAP))
    };
    let bar_heading = bar_width.map(|_| style.paint(FAINT, "frame")).unwrap_or_default();
    let heading = line(&|column| (FAINT.into(), column.heading.clone()), bar_heading);
    let rows = (0..table.row_count()).map(|row| {
        let colour = || format!("38;5;{}", palette::terminal_code(table.colours[row]));
        let cell = |column: &Column| {
            let code = match column.cells[row].tone {
                Tone::Plain => "",
                Tone::Quiet => FAINT,
                Tone::Good => "32",
                Tone::Bad => "31",
            };
            (code.into(), printable(&column.cells[row].text))
        };
        let bar = bar_width.map(|full| style.paint(&colour(), &bar(table.bars[row], full, style)));
        line(&cell, bar.unwrap_or_default())
    });
    [heading].into_iter().chain(rows).collect()
}

fn bar(share: f64, full: usize, style: Style) -> String {
    let cells = share.clamp(0.0, 1.0) * full as f64;
    match style.coloured {
        false => "#".repeat(cells.round() as usize),
        true => {
            "█".repeat(cells as usize)
                + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][(cells.fract() * 8.0) as usize]
        }
    }
}
