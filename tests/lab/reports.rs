//! The reports' layout, sentences and escaping.

use vertexlab::{
    bench::{
        Report,
        report::{self, Style},
        stats::{Figure, Verdict},
    },
    draw::Options,
    scene::BuiltIn,
};

use crate::{
    baseline::saved,
    comparison::{broken, challenge},
    rig::{Rig, built_in},
};

fn exactly(median: f64) -> Option<Figure> {
    Some(Figure { median, low: median, high: median, samples: Vec::new() })
}

/// The saved run, in which the reference takes 8 ms and 2 of geometry, and `vbo` the times given.
fn with_vbo(frame: f64, geometry: f64) -> Report {
    let mut report = saved();
    let rows = &mut report.cases[0].modes;
    rows.retain(|row| ["batched", "vbo"].contains(&row.mode.as_str()));
    for (row, (frame, geometry)) in rows.iter_mut().zip([(8.0, 2.0), (frame, geometry)]) {
        (row.frame_ms, row.geometry_ms) = (exactly(frame), exactly(geometry));
        (row.speedup, row.geometry_speedup) = (exactly(8.0 / frame), exactly(2.0 / geometry));
        row.verdict = row.speedup.as_ref().map(Verdict::of);
    }
    report
}

#[test]
fn the_findings_say_what_won_and_what_limits_the_frame() {
    assert_eq!(
        with_vbo(4.0, 0.5).cases[0].findings(),
        "vbo won, 2.00× as fast as batched. On geometry alone vbo was 4.00× as fast. \
         Geometry is 25% of the frame in batched, so rasterising limits it."
    );
    assert!(
        with_vbo(12.0, 2.0).cases[0].findings().starts_with(
            "No mode drew the same frame faster than batched. vbo took 1.50× as long."
        )
    );
}

#[test]
fn the_findings_and_the_page_show_where_batches_cross() {
    let mut report = saved();
    report.cases = [(32, 0.5), (2, 8.0)]
        .map(|(batch, geometry)| vertexlab::bench::Case {
            batch: Some(batch),
            ..with_vbo(8.0, geometry).cases.remove(0)
        })
        .into();
    assert!(
        report.findings().concat().contains("vbo at about 8 triangles a batch (between 2 and 32)")
    );
    assert_eq!(report::html(&report).matches("<svg").count(), 2);
}

#[test]
fn the_terminal_table_fits_100_columns_whatever_it_holds() {
    let mut report = with_vbo(123_456.0, 0.00001);
    report.cases[0].file = Some("long name ".repeat(30));
    let row = &mut report.cases[0].modes[1];
    (row.layout, row.index_bits, row.upload) =
        (Some("interleaved".into()), Some(32), Some("persistent".into()));
    for report in [saved(), report] {
        let text = report::terminal(&report, Style::PLAIN);
        assert!(text.lines().all(|line| line.chars().count() <= 100), "{text}");
        assert!(!text.contains('\x1b') && text.contains("software renderer"));
    }
    let narrow = report::terminal(&saved(), Style { columns: 80, ..Style::PLAIN });
    assert!(narrow.lines().all(|line| line.chars().count() <= 80), "{narrow}");
    assert!(report::terminal(&saved(), Style { coloured: true, ..Style::PLAIN }).contains('█'));
}

#[test]
fn a_files_name_stays_text_in_every_format() {
    let mut report = saved();
    report.cases[0].file = Some("=SUM(A1),\"<script>|*\x1b[2J".into());
    assert!(!report::terminal(&report, Style::PLAIN).contains('\x1b'));
    let page = report::html(&report);
    assert!(!page.contains("<script") && page.contains("&lt;script&gt;"));
    assert!(report::markdown(&report).contains(r"&lt;script\>\|\*"));
    let table = report::csv(&report);
    let record = csv::Reader::from_reader(table.as_bytes()).into_records().next().unwrap().unwrap();
    assert!(record[1].starts_with("'=SUM(A1),\"<script>"));
}

#[test]
fn a_mismatch_is_in_every_report_and_the_page_needs_no_other_file() {
    let (mut rig, scene) = (Rig::new([160, 100]), built_in(BuiltIn::Terrain));
    let path = broken(&rig, &scene, |triangles| triangles.truncate(3000));
    let mut report = Report::new(rig.gl().driver(), Default::default());
    report.cases.push(challenge(&mut rig, scene, Options::default(), path));
    assert!(report.has_mismatch());
    let page = report::html(&report);
    assert_eq!(
        [page.matches("src=").count(), page.matches("src=\"data:image/png").count()],
        [2, 2]
    );
    let texts = [
        report::terminal(&report, Style::PLAIN),
        report::markdown(&report),
        report::csv(&report),
        report::json(&report),
        page,
    ];
    assert!(texts.iter().all(|text| text.contains("mismatch")));
}
