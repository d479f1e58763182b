use base64::prelude::*;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    chart,
    columns::{self, Column, TIMES},
};
use crate::{
    bench::{Case, Report, Row, stats::Figure},
    palette,
    picture::Picture,
    text::significant,
};

type Time = (&'static str, fn(&Row) -> &Option<Figure>);
const CHARTED: [Time; 2] =
    [("frame ms", |row| &row.frame_ms), ("geometry ms", |row| &row.geometry_ms)];

/// One page with its charts and pictures inside it, and no script.
pub fn html(report: &Report) -> String {
    let mut sizes: Vec<&Case> = report.cases.iter().filter(|case| case.grid.is_some()).collect();
    sizes.retain(|case| case.batch == report.cases[0].batch);
    sizes.sort_by_key(|case| case.triangles);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "vertexlab bench: " (report.gl.renderer) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                h1 { "vertexlab bench" }
                @for line in columns::preamble(report) { p.quiet { (line) } }
                ul { @for finding in report.findings() { li { (finding) } } }
                @for cases in report.batch_series() {
                    h2 { (cases[0].subject()) " by batch" }
                    (line_charts(&cases, ("triangles in a batch", |case| case.batch.unwrap_or(1))))
                }
                @if sizes.len() > 1 {
                    h2 { "terrain by size" }
                    (line_charts(&sizes, ("triangles", |case| case.triangles)))
                }
                @for case in &report.cases { (section(case)) }
            }
        }
    };
    page.into_string()
}

fn section(case: &Case) -> Markup {
    html! {
        h2 { (case.title()) }
        p.quiet { (columns::caption(case)) }
        div.row {
            @if let Some(picture) = &case.picture { figure { (image(picture, "What the reference drew")) } }
            @for time in CHARTED { (bars(case, time)) }
        }
        (figures(case, &TIMES, true))
        @for columns in columns::further_tables(case) { (figures(case, columns, false)) }
        @for line in columns::unsupported(case) { p.quiet { (line) } }
        @for row in &case.modes {
            @if let Some(difference) = &row.difference {
                p.mismatch { (row.label()) " is wrong where this is magenta:" }
                (image(difference, "The pixels that differ"))
            }
        }
    }
}

fn figures(case: &Case, columns: &[Column], with_verdict: bool) -> Markup {
    html! {
        div.figures { table {
            tr {
                th { "mode" }
                @for column in columns { th { (column.heading) } }
                @if with_verdict { th { "verdict" } }
            }
            @for row in columns::measured(case) {
                @let verdict = columns::verdict(case, row);
                tr {
                    td { (row.label()) }
                    @for column in columns { td { (column.cell(row)) } }
                    @if with_verdict { td class=(verdict) { (verdict) } }
                }
            }
        } }
    }
}

fn image(picture: &Picture, description: &str) -> Markup {
    html! { img alt=(description) src={ "data:image/png;base64," (BASE64_STANDARD.encode(picture.png())) }; }
}

fn background(index: usize) -> String {
    let [r, g, b] = palette::colour(index);
    format!("background:#{r:02x}{g:02x}{b:02x}")
}

/// A bar for each median, with its interval as a line across the end.
fn bars(case: &Case, (heading, figure): Time) -> Markup {
    let full = 1.1 * columns::longest(case, figure);
    let percent = |value: f64| format!("{:.1}%", (100.0 * value / full).min(100.0));
    html! {
        table {
            tr { th colspan="3" { (heading) } }
            @for (index, row) in case.modes.iter().enumerate() {
                @if let Some(Figure { median, low, high, .. }) = figure(row) {
                    tr {
                        td { (row.label()) }
                        td.track { div {
                            span.bar style={ (background(index)) ";width:" (percent(*median)) } {}
                            span.interval style={ "left:" (percent(*low)) ";width:" (percent(high.min(full) - low)) } {}
                        } }
                        td { (significant(*median)) }
                    }
                }
            }
        }
    }
}

fn line_charts(cases: &[&Case], x: (&str, fn(&Case) -> usize)) -> Markup {
    html! {
        div.row { @for svg in CHARTED.into_iter().filter_map(|time| chart::lines(cases, x, time)) { figure { (PreEscaped(svg)) } } }
        p { @for (index, row) in cases[0].modes.iter().enumerate() {
            @if row.frame_ms.is_some() { span.key style=(background(index)) {} (row.label()) " " }
        } }
    }
}
