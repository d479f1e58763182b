//! SVG charts of medians with their intervals.

mod axis;

use axis::Axis;
use maud::{Markup, html};

use crate::{
    bench::stats::Figure,
    palette::hex,
    text::{printable, significant},
};

const BARS_WIDTH: f64 = 560.0;
const BAR_PITCH: f64 = 20.0;
/// The room that one character of a label takes.
const CHARACTER: f64 = 7.0;
const LINES_SIZE: [f64; 2] = [400.0, 330.0];
/// Left, right, top and bottom of a line chart's plot.
const PLOT: [f64; 4] = [52.0, 372.0, 28.0, 286.0];
const DASHES: [&str; 6] = ["none", "7 3", "2 3", "9 3 2 3", "13 4", "4 7"];

pub(crate) struct Bar<'a> {
    pub(crate) label: String,
    /// Its run's letter, where there are several.
    pub(crate) run: Option<&'a str>,
    pub(crate) colour: [u8; 3],
    pub(crate) figure: &'a Figure,
}

pub(super) struct Series<'a> {
    pub(super) label: String,
    pub(super) colour: [u8; 3],
    /// Tells the variants of one mode apart: 0 is a solid line.
    pub(super) dashes: usize,
    pub(super) points: Vec<(f64, &'a Figure)>,
}

/// Horizontal bars from zero. The bars of one label in several runs form a group.
pub(super) fn bars(heading: &str, bars: &[Bar]) -> Markup {
    // One wild interval must not squash every bar.
    let extents = bars.iter().map(|bar| bar.figure.high.min(1.3 * bar.figure.median));
    let Some(highest) = extents.reduce(f64::max) else { return html! {} };
    let axis = Axis::linear(highest);
    let letters = |bar: &Bar| bar.label.chars().count() + bar.run.map_or(0, |run| run.len() + 2);
    let left = (CHARACTER * bars.iter().map(letters).max().unwrap_or(0) as f64 + 8.0)
        .min(BARS_WIDTH / 2.0);
    let x = |value: f64| tenths(left + (BARS_WIDTH - left - 62.0) * axis.share(value));
    let (top, mut bottom) = (24.0, 24.0);
    let mut placed = Vec::new();
    for group in bars.chunk_by(|a, b| a.run.is_some() && a.label == b.label) {
        for (number, bar) in group.iter().enumerate() {
            let pitch = if bar.run.is_some() { 0.75 * BAR_PITCH } else { BAR_PITCH };
            placed.push((bar, number, bottom + pitch / 2.0));
            bottom += pitch;
        }
        bottom += if group[0].run.is_some() { 6.0 } else { 0.0 };
    }
    html! {
        svg role="img" aria-label=(heading) viewBox={ "0 0 " (BARS_WIDTH) " " (bottom + 22.0) } {
            text.heading x=(left) y="14" { (heading) }
            @for &tick in &axis.ticks {
                line.grid x1=(x(tick)) x2=(x(tick)) y1=(top) y2=(bottom) {}
                text.tick x=(x(tick)) y=(bottom + 16.0) text-anchor="middle" { (axis::label(tick)) }
            }
            @for (bar, number, y) in placed {
                @let Figure { median, low, high, .. } = *bar.figure;
                @let label_end = left - 6.0 - bar.run.map_or(0.0, |run| CHARACTER * (run.len() + 1) as f64);
                @if number == 0 { text x=(label_end) y=(y + 4.0) text-anchor="end" { (printable(&bar.label)) } }
                @if let Some(run) = bar.run { text.tick x=(left - 5.0) y=(y + 4.0) text-anchor="end" { (run) } }
                rect x=(left) y=(y - 6.5) width=(tenths(x(median) - left).max(1.0)) height="13" fill=(hex(bar.colour)) {}
                path.interval d={ "M" (x(low)) " " (y - 3.0) "v6m0 -3H" (x(high)) "m0 -3v6" } {}
                text x=(x(high) + 5.0) y=(y + 4.0) { (significant(median)) }
            }
        }
    }
}

/// Lines on logarithmic axes.
pub(super) fn lines(x_name: &str, y_name: &str, series: &[Series]) -> Markup {
    let points = || series.iter().flat_map(|line| &line.points);
    if points().next().is_none() {
        return html! {};
    }
    let across = Axis::logarithmic(points().map(|(x, _)| *x));
    let up = Axis::logarithmic(points().flat_map(|(_, figure)| [figure.low, figure.high]));
    let [left, right, top, bottom] = PLOT;
    let x = |value: f64| tenths(left + (right - left) * across.share(value));
    let y = |value: f64| tenths(bottom - (bottom - top) * up.share(value));
    // Every tick has its line, but long labels have room only at every other one.
    let widest = across.ticks.iter().map(|&tick| axis::label(tick).len()).max().unwrap_or(0);
    let stride =
        (CHARACTER * (widest * across.ticks.len()) as f64 / (right - left + 40.0)).ceil() as usize;
    html! {
        svg role="img" aria-label={ (y_name) " by " (x_name) } viewBox={ "0 0 " (LINES_SIZE[0]) " " (LINES_SIZE[1]) } {
            text.heading x=(left) y="14" { (y_name) }
            text x=(left.midpoint(right)) y=(bottom + 38.0) text-anchor="middle" { (x_name) }
            @for (number, &tick) in across.ticks.iter().enumerate() {
                line.grid x1=(x(tick)) x2=(x(tick)) y1=(top) y2=(bottom) {}
                @if number % stride == 0 {
                    text.tick x=(x(tick)) y=(bottom + 18.0) text-anchor="middle" { (axis::label(tick)) }
                }
            }
            @for &tick in &up.ticks {
                line.grid x1=(left) x2=(right) y1=(y(tick)) y2=(y(tick)) {}
                text.tick x=(left - 6.0) y=(y(tick) + 4.0) text-anchor="end" { (axis::label(tick)) }
            }
            @for line in series {
                g stroke=(hex(line.colour)) fill=(hex(line.colour)) {
                    title { (printable(&line.label)) }
                    polyline stroke-dasharray=(line.pattern()) points={
                        @for (along, figure) in &line.points { (x(*along)) "," (y(figure.median)) " " }
                    } {}
                    @for (along, figure) in &line.points {
                        path.whisker d={ "M" (x(*along) - 4.0) " " (y(figure.low)) "h8m-4 0V" (y(figure.high)) "m-4 0h8" } {}
                        circle cx=(x(*along)) cy=(y(figure.median)) r="2" {}
                    }
                }
            }
        }
    }
}

/// A series' entry in a legend.
pub(super) fn key(line: &Series) -> Markup {
    html! {
        span {
            svg viewBox="0 0 28 10" {
                polyline stroke=(hex(line.colour)) stroke-dasharray=(line.pattern()) points="0,5 28,5" {}
            }
            (printable(&line.label))
        }
    }
}

impl Series<'_> {
    fn pattern(&self) -> &'static str {
        DASHES[self.dashes % DASHES.len()]
    }
}

fn tenths(coordinate: f64) -> f64 {
    (10.0 * coordinate).round() / 10.0
}
