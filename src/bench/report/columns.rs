//! The cells and captions that the terminal, Markdown and HTML tables share.

use crate::{
    bench::{Case, Report, Row, Status, stats::Figure},
    text::{bytes, counted, grouped, significant},
};

pub(super) struct Column {
    pub(super) heading: &'static str,
    cell: fn(&Row) -> Option<String>,
}

impl Column {
    pub(super) fn cell(&self, row: &Row) -> String {
        (self.cell)(row).unwrap_or_else(|| "-".into())
    }
}

/// How fast each mode is.
pub(super) const TIMES: [Column; 5] = [
    Column { heading: "submit ms", cell: |row| with_spread(&row.submit_ms, "") },
    Column { heading: "frame ms", cell: |row| with_spread(&row.frame_ms, "") },
    Column { heading: "speed-up", cell: |row| with_spread(&row.speedup, "×") },
    Column { heading: "geometry ms", cell: |row| with_spread(&row.geometry_ms, "") },
    Column { heading: "speed-up", cell: |row| with_spread(&row.geometry_speedup, "×") },
];

/// Why.
const COSTS: [Column; 6] = [
    Column { heading: "GL calls", cell: |row| row.gl_calls.map(grouped) },
    Column { heading: "sent/frame", cell: |row| row.bytes_per_frame.map(bytes) },
    Column {
        heading: "VS runs/tri",
        cell: |row| row.vertex_invocations_per_triangle.map(|runs| format!("{runs:.2}")),
    },
    Column {
        heading: "Mtri/s",
        cell: |row| row.triangles_per_second.map(|rate| significant(rate / 1e6)),
    },
    Column { heading: "GPU ms", cell: |row| with_spread(&row.gpu_ms, "") },
    Column { heading: "set-up ms", cell: |row| row.setup_ms.map(significant) },
];

/// Against a saved run.
const CHANGES: [Column; 5] = [
    Column { heading: "baseline ms", cell: |row| Some(significant(row.baseline?.frame_ms)) },
    Column { heading: "now ms", cell: |row| Some(significant(row.frame_ms.as_ref()?.median)) },
    Column { heading: "change", cell: |row| Some(percent(row.baseline?.ratio)) },
    Column { heading: "limit", cell: |row| Some(percent(row.baseline?.limit)) },
    Column { heading: "outcome", cell: |row| Some(row.baseline?.outcome.to_string()) },
];

/// The tables that follow a case's [`TIMES`].
pub(super) fn further_tables(case: &Case) -> impl Iterator<Item = &'static [Column]> {
    let has_baseline = case.modes.iter().any(|row| row.baseline.is_some());
    [&COSTS[..]].into_iter().chain(has_baseline.then_some(&CHANGES[..]))
}

fn percent(ratio: f64) -> String {
    format!("{:+.0}%", 100.0 * (ratio - 1.0))
}

fn with_spread(figure: &Option<Figure>, unit: &str) -> Option<String> {
    let figure = figure.as_ref()?;
    let value = if unit.is_empty() || figure.median >= 1.0 {
        significant(figure.median)
    } else {
        format!("{:.2}", figure.median)
    };
    Some(format!("{value}{unit} {:>4}", format!("±{:.0}%", 100.0 * figure.spread())))
}

pub(crate) fn verdict(case: &Case, row: &Row) -> String {
    match row.verdict {
        _ if row.status != Status::Ok => row.status.to_string(),
        _ if case.reference().is_some_and(|reference| std::ptr::eq(reference, row)) => {
            "reference".into()
        }
        Some(verdict) => verdict.to_string(),
        None => "-".into(),
    }
}

/// The rows that ran, which are the ones with cells.
pub(crate) fn measured(case: &Case) -> impl Iterator<Item = &Row> {
    case.modes.iter().filter(|row| row.status != Status::Unsupported)
}

/// A line for each reason that kept modes from running.
pub(super) fn unsupported(case: &Case) -> impl Iterator<Item = String> {
    case.modes.chunk_by(|a, b| a.reason == b.reason).filter_map(|rows| {
        let labels: Vec<_> = rows.iter().map(Row::label).collect();
        Some(format!("{}: unsupported: {}", labels.join(", "), rows[0].reason.as_ref()?))
    })
}

pub(crate) fn caption(case: &Case) -> String {
    let pictures = match case.modes.iter().any(|row| row.status == Status::Mismatch) {
        true => "pictures DIFFER",
        false if case.covered_pixels == Some(0) => "nothing visible",
        false if measured(case).count() < 2 => "no pictures to compare",
        false if measured(case).any(|row| row.approximate) => "pictures match or keep their bound",
        false => "pictures match",
    };
    format!(
        "{}, {}, {pictures}",
        counted(case.triangles, "triangle"),
        counted(case.rounds, "round")
    )
}

/// The driver, the machine and how to read the figures.
pub(super) fn preamble(report: &Report) -> Vec<String> {
    let (gl, machine) = (&report.gl, &report.machine);
    let size = report
        .settings
        .picture
        .get("size")
        .map(|size| format!(", {size} offscreen"))
        .unwrap_or_default();
    let mut lines = vec![
        format!("{}, OpenGL {}", gl.renderer, gl.version),
        format!(
            "{}, {} threads, {}{size}. Figures are medians ± their 95% interval.",
            machine.cpu.as_ref().unwrap_or(&machine.arch),
            machine.threads,
            machine.os
        ),
    ];
    lines.extend(report.software_note().map(Into::into));
    lines
}

/// The longest median of one figure in a case, which fills a bar.
pub(crate) fn longest(case: &Case, figure: fn(&Row) -> &Option<Figure>) -> f64 {
    case.modes
        .iter()
        .filter_map(|row| Some(figure(row).as_ref()?.median))
        .fold(f64::MIN_POSITIVE, f64::max)
}
