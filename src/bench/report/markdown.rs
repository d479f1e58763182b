use super::columns::{self, Column, TIMES};
use crate::{
    bench::{Case, Report},
    text::printable,
};

/// The tables and findings as GitHub-flavoured Markdown.
pub fn markdown(report: &Report) -> String {
    let mut blocks = vec!["# vertexlab bench".to_owned()];
    blocks.extend(columns::preamble(report).iter().map(|line| escaped(line)));
    for case in &report.cases {
        blocks.extend([format!("## {}", escaped(&case.title())), columns::caption(case)]);
        if case.reference().is_some() {
            blocks.push(table(case, &TIMES, true));
            blocks.extend(columns::further_tables(case).map(|columns| table(case, columns, false)));
        }
        blocks.extend(columns::unsupported(case).map(|line| escaped(&line)));
    }
    let findings = report.findings();
    let items: Vec<_> = findings.iter().map(|finding| format!("- {}", escaped(finding))).collect();
    blocks.extend(["## Findings".into(), items.join("\n")]);
    blocks.join("\n\n") + "\n"
}

fn table(case: &Case, columns: &[Column], with_verdict: bool) -> String {
    let line = |first: String, cell: &dyn Fn(&Column) -> String, last: String| {
        let cells =
            [first].into_iter().chain(columns.iter().map(cell)).chain(with_verdict.then_some(last));
        format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
    };
    let heading = line("mode".into(), &|column| column.heading.into(), "verdict".into());
    let rule = line("---".into(), &|_| "--:".into(), "---".into());
    let rows = columns::measured(case).map(|row| {
        line(escaped(&row.label()), &|column| column.cell(row), columns::verdict(case, row))
    });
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
