use std::io::BufRead;

use base64::prelude::*;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    Document,
    chart::{self, Bar, Series},
    document::{Exhibit, Section},
    side_by_side::distinct_rows,
    table::{Column, Table, Tone},
};
use crate::{
    bench::{Row, Time, sweep::Sweep},
    palette::hex,
    picture::Picture,
    text::printable,
};

/// One page with its charts and pictures inside it, and no script.
pub fn html(document: &Document) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (document.title) ": " (printable(document.preamble.first().map_or("", String::as_str))) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { (document.title) }
                @for line in &document.preamble { p.quiet { (printable(line)) } }
                div.answer { @for line in &document.conclusions { p { (printable(line)) } } }
                @for line in &document.findings { p { (printable(line)) } }
                @for it in &document.sweeps { (sweep(it)) }
                @for it in &document.sections { (section(it)) }
            }
        }
    };
    page.into_string()
}

/// Whether a file starts as [`html()`] starts one.
pub fn is_html(contents: &mut dyn BufRead) -> bool {
    has_title(contents, &["vertexlab bench", "vertexlab report"])
}

/// Whether it is the page of a document with one of these titles.
pub(crate) fn has_title(contents: &mut dyn BufRead, titles: &[&str]) -> bool {
    let opening = super::opening(contents);
    titles.iter().any(|title| opening.contains(&format!("<title>{title}: ")))
}

fn section(section: &Section) -> Markup {
    let cases = || section.cases.iter().map(|(_, case)| *case);
    let picture = cases().find_map(|case| case.picture.as_ref());
    html! {
        h2 { (printable(&section.title)) }
        p.quiet { (section.caption) }
        div.row {
            @for time in [Time::Frame, Time::Submit] { (bars(section, time)) }
            @for exhibit in &section.exhibits {
                @match exhibit {
                    Exhibit::Picture(picture, caption) => (image(picture, caption)),
                    Exhibit::Bars(heading, bars) => (chart::bars(heading, bars)),
                }
            }
        }
        @for it in &section.tables { (table(it)) }
        @for note in &section.notes { p.quiet { (printable(note)) } }
        @if let Some(picture) = picture { (image(picture, "What the reference drew.")) }
        @for row in cases().flat_map(|case| &case.modes) {
            @if let Some(difference) = &row.difference {
                (image(difference, &format!("{} is wrong where this is magenta.", row.label())))
            }
        }
    }
}

fn table(table: &Table) -> Markup {
    let side = |column: &Column| if column.role.is_left_aligned() { "left" } else { "right" };
    let tone = |tone| match tone {
        Tone::Plain => "",
        Tone::Quiet => " quiet",
        Tone::Good => " good",
        Tone::Bad => " bad",
    };
    html! {
        div.figures { table {
            tr { th {} @for column in &table.columns { th class=(side(column)) { (column.heading) } } }
            @for row in 0..table.row_count() {
                tr {
                    td.swatch {
                        @if let Some(&colour) = table.colours.get(row) { span style={ "background:" (hex(colour)) } {} }
                    }
                    @for column in &table.columns {
                        @let cell = &column.cells[row];
                        td class={ (side(column)) (tone(cell.tone)) } { (printable(&cell.text)) }
                    }
                }
            }
        } }
    }
}

fn image(picture: &Picture, caption: &str) -> Markup {
    html! {
        figure.picture {
            img alt=(caption) src={ "data:image/png;base64," (BASE64_STANDARD.encode(picture.png())) };
            figcaption.quiet { (caption) }
        }
    }
}

/// A bar for each mode in each run.
fn bars(section: &Section, time: Time) -> Markup {
    let mut bars = Vec::new();
    if let [(None, case)] = &section.cases[..] {
        bars.extend(case.ranking().into_iter().filter_map(|(_, row)| {
            Some(Bar {
                label: row.label(),
                run: None,
                colour: row.colour(),
                figure: row.time(time)?,
            })
        }));
    } else {
        for row in distinct_rows(section.cases.iter().map(|(_, case)| *case)) {
            bars.extend(section.cases.iter().filter_map(|(letter, case)| {
                let figure = case.row(&row.label())?.time(time)?;
                Some(Bar {
                    label: row.label(),
                    run: letter.as_deref(),
                    colour: row.colour(),
                    figure,
                })
            }));
        }
    }
    chart::bars(time.heading(), &bars)
}

/// A line for each mode, where one can see them cross.
fn sweep(sweep: &Sweep) -> Markup {
    let rows = distinct_rows(sweep.cases.iter().copied());
    let series = |time| -> Vec<Series> {
        let line = |(number, row): (usize, &&Row)| Series {
            label: row.label(),
            colour: row.colour(),
            dashes: rows[..number].iter().filter(|earlier| earlier.mode == row.mode).count(),
            points: (sweep.cases.iter())
                .filter_map(|case| {
                    Some((sweep.axis.value(case)? as f64, case.row(&row.label())?.time(time)?))
                })
                .collect(),
        };
        rows.iter().enumerate().map(line).collect()
    };
    html! {
        h2 { (printable(sweep.title())) ", by " (sweep.axis.name()) }
        div.row {
            @for time in [Time::Frame, Time::Submit, Time::Geometry] {
                (chart::lines(sweep.axis.name(), time.heading(), &series(time)))
            }
        }
        p.legend { @for line in series(Time::Frame) { (chart::key(&line)) " " } }
    }
}
