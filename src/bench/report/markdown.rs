use std::io::BufRead;

use super::{
    Document,
    table::{Column, Table},
};
use crate::text::printable;

/// The conclusions, findings and tables as GitHub-flavoured Markdown.
pub fn markdown(document: &Document) -> String {
    let paragraphs = |texts: &[String]| texts.iter().map(|text| escaped(text)).collect::<Vec<_>>();
    let mut blocks = vec![format!("# {}", document.title)];
    for texts in [&document.conclusions, &document.findings, &document.preamble] {
        blocks.extend(paragraphs(texts));
    }
    for section in &document.sections {
        blocks.extend([format!("## {}", escaped(&section.title)), escaped(&section.caption)]);
        blocks.extend(section.tables.iter().map(table).chain(paragraphs(&section.notes)));
    }
    blocks.join("\n\n") + "\n"
}

/// Whether a file starts as [`markdown`] starts one.
pub fn is_markdown(contents: &mut dyn BufRead) -> bool {
    matches!(
        super::opening(contents).lines().next(),
        Some("# vertexlab bench" | "# vertexlab report")
    )
}

fn table(table: &Table) -> String {
    let line = |cell: &dyn Fn(&Column) -> String| {
        format!("| {} |", table.columns.iter().map(cell).collect::<Vec<_>>().join(" | "))
    };
    let heading = line(&|column| escaped(&column.heading));
    let rule = line(&|column| if column.role.is_left_aligned() { "---" } else { "--:" }.into());
    let rows =
        (0..table.row_count()).map(|row| line(&|column| escaped(column.cells[row].text.trim())));
    [heading, rule].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text).chars() {
        match character {
            '<' => escaped.push_str("&lt;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '|' | '&' | '~' | '#' | '$' => {
                escaped.extend(['\\', character])
            }
            _ => escaped.push(character),
        }
    }
    escaped
}
