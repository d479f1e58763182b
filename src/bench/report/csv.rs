use std::{fmt::Display, io::BufRead};

use crate::{
    bench::{Case, Report, Row, stats::Figure},
    text::printable,
};

/// A row for each mode of each case of each run, with three columns for each figure.
pub fn csv(reports: &[&Report]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let cases =
        reports.iter().flat_map(|report| report.cases.iter().map(move |case| (report, case)));
    let rows = cases
        .flat_map(|(report, case)| case.modes.iter().map(move |row| fields(report, case, row)));
    for (number, fields) in rows.enumerate() {
        let (names, values): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
        for record in (number == 0).then_some(names).into_iter().chain([values]) {
            writer.write_record(record).expect("every record has the same fields");
        }
    }
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory cannot fail")).into()
}

/// Whether a file starts as [`csv`](fn@csv) starts one.
pub fn is_csv(contents: &mut dyn BufRead) -> bool {
    super::opening(contents).starts_with("scene,file,width,height,batch,moving,mode,")
}

fn fields(report: &Report, case: &Case, row: &Row) -> Vec<(String, String)> {
    let mut fields: Vec<(String, String)> = [
        ("scene", cell(Some(&case.scene))),
        ("file", cell(case.file.as_ref())),
        ("width", cell(case.grid.map(|grid| grid[0]))),
        ("height", cell(case.grid.map(|grid| grid[1]))),
        ("batch", cell(case.batch)),
        ("moving", cell(Some(case.moving))),
        ("mode", cell(Some(&row.mode))),
        ("layout", cell(row.layout.as_ref())),
        ("index_bits", cell(row.index_bits)),
        ("upload", cell(row.upload.as_ref())),
        ("approximate", cell(Some(row.approximate))),
        ("status", cell(Some(row.status))),
        ("reason", cell(row.reason.as_ref())),
        ("verdict", cell(row.verdict)),
        ("differing_pixels", cell(row.differing_pixels)),
        ("triangles", cell(row.triangles)),
        ("gl_calls", cell(row.gl_calls)),
        ("bytes_per_frame", cell(row.bytes_per_frame)),
        ("setup_ms", cell(row.setup_ms)),
        ("vertex_invocations_per_triangle", cell(row.vertex_invocations_per_triangle)),
        ("triangles_per_second", cell(row.triangles_per_second)),
    ]
    .map(|(name, value)| (name.into(), value))
    .into();
    let figures = [
        ("submit_ms", &row.submit_ms),
        ("frame_ms", &row.frame_ms),
        ("geometry_ms", &row.geometry_ms),
        ("gpu_ms", &row.gpu_ms),
        ("speedup", &row.speedup),
        ("geometry_speedup", &row.geometry_speedup),
    ];
    fields.extend(figures.into_iter().flat_map(|(name, figure)| interval(name, figure.as_ref())));
    let variables =
        report.machine.driver_environment.iter().map(|(name, value)| format!("{name}={value}"));
    let last = [
        ("baseline_frame_ms", cell(row.baseline.map(|change| change.frame_ms))),
        ("baseline_outcome", cell(row.baseline.map(|change| change.outcome))),
        ("renderer", cell(Some(&report.gl.renderer))),
        ("driver_environment", cell(Some(variables.collect::<Vec<_>>().join(" ")))),
        ("objects", cell(case.objects)),
        ("materials", cell(case.materials)),
        ("order", cell(row.order.as_ref())),
        ("rank", cell(row.rank)),
        ("submit_verdict", cell(row.submit_verdict)),
        ("alternative_differing_pixels", cell(row.alternative.map(|other| other.differing_pixels))),
        ("draws", cell(row.draws)),
        ("draws_per_second", cell(row.draws_per_second)),
        ("objects_per_second", cell(row.objects_per_second)),
    ];
    fields.extend(last.map(|(name, value)| (name.into(), value)));
    fields.extend(interval("submit_speedup", row.submit_speedup.as_ref()));
    fields.extend(interval("state_change_ns", case.state_change.as_ref().map(|it| &it.cost_ns)));
    fields
}

fn interval(name: &str, figure: Option<&Figure>) -> [(String, String); 3] {
    [
        (name.into(), cell(figure.map(|figure| figure.median))),
        (format!("{name}_low"), cell(figure.map(|figure| figure.low))),
        (format!("{name}_high"), cell(figure.map(|figure| figure.high))),
    ]
}

/// An apostrophe keeps a spreadsheet from running a file's name as a formula.
fn cell(value: Option<impl Display>) -> String {
    let text = value.map(printable).unwrap_or_default();
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
