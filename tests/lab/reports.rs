//! The reports' layout, charts and escaping.

use std::fs;

use vertexlab::{
    bench::{
        Case, Report,
        report::{self, Detail, Document, Run, Style},
    },
    draw::{Mode, Options},
    scene::BuiltIn,
};

use crate::{
    cli::Folder,
    comparison::{broken, challenge},
    rig::{Rig, built_in},
    runs::{self, FORMAT_1, format_1},
};

/// `immediate` at 8 ms, of which 2 are geometry, and `vbo` at the times given.
fn with_vbo(frame: f64, geometry: f64) -> Case {
    runs::case(&[(Mode::Immediate, 8.0, 2.0, 0.0), (Mode::Vbo, frame, geometry, 0.0)])
}

fn terminal(report: &Report, detail: Detail) -> String {
    report::terminal(&Document::new(report, detail), Style::PLAIN)
}

fn html(report: &Report) -> String {
    report::html(&Document::new(report, Detail::Full))
}

#[test]
fn a_small_scene_gets_one_line_and_the_details_give_the_rest() {
    let quads = Case { scene: "quads".into(), grid: None, triangles: 4, ..with_vbo(8.0, 2.0) };
    let report = runs::report([with_vbo(4.0, 0.5), quads]);
    let [summary, details] =
        [Detail::Summary, Detail::Full].map(|detail| terminal(&report, detail));
    assert!(
        summary.contains(
            "\n\nquads: 4 triangles, too few to rank; pictures match\n\nvbo against immediate"
        ),
        "{summary}"
    );
    let tables = |text: &str| text.matches("frame speed").count();
    assert_eq!([tables(&summary), tables(&details)], [1, 2]);
    for words in [
        "geometry ms",
        "sent/frame",
        "Geometry is 25% of the frame in immediate, so rasterising limits it.",
    ] {
        assert!(details.contains(words) && !summary.contains(words), "{words}");
    }
}

#[test]
fn the_findings_and_the_page_show_where_batches_cross() {
    let cases = [(32, 0.5), (2, 8.0)]
        .map(|(batch, geometry)| Case { batch: Some(batch), ..with_vbo(8.0, geometry) });
    let page = html(&runs::report(cases));
    assert!(page.contains("vbo at about 8 triangles a batch (between 2 and 32)"));
    assert_eq!(page.matches("by triangles in a batch\"").count(), 3);
    assert_eq!(page.matches("class=\"whisker\"").count(), 3 * 4, "an interval at every point");
}

#[test]
fn a_mode_has_its_own_colour_wherever_it_stands() {
    let timings: Vec<_> = Mode::ALL.iter().map(|&mode| (mode, 2.0, 1.0, 0.0)).collect();
    let all = runs::case(&timings);
    for (row, timing) in all.modes.iter().zip(timings) {
        assert_eq!(all.modes.iter().filter(|other| other.colour() == row.colour()).count(), 1);
        let [r, g, b] = row.colour();
        assert!(
            html(&runs::report([runs::case(&[timing])]))
                .contains(&format!("fill=\"#{r:02x}{g:02x}{b:02x}\""))
        );
    }
}

#[test]
fn the_terminal_table_fits_its_columns_whatever_it_holds() {
    let mut wide = with_vbo(123_456.0, 0.00001);
    wide.file = Some("long name ".repeat(30));
    let row = &mut wide.modes[1];
    (row.layout, row.index_bits, row.upload) =
        (Some("interleaved".into()), Some(32), Some("persistent".into()));
    for (report, columns) in [(format_1(), 60), (format_1(), 80), (runs::report([wide]), 100)] {
        let text = report::terminal(
            &Document::new(&report, Detail::Full),
            Style { columns, ..Style::PLAIN },
        );
        assert!(text.lines().all(|line| line.chars().count() <= columns), "{text}");
        assert!(
            !text.contains('\x1b')
                && text.contains("software renderer")
                && text.contains("CPU cost")
        );
    }
    let style = Style { coloured: true, ..Style::PLAIN };
    assert!(report::terminal(&Document::new(&format_1(), Detail::Summary), style).contains('█'));
}

#[test]
fn saved_runs_stand_side_by_side_and_other_work_is_not_compared() {
    let run = |name: &str, case| Run { name: name.into(), report: runs::report([case]) };
    let strips = runs::case(&[(Mode::Vbo, 2.0, 0.5, 0.0), (Mode::Strips, 3.0, 1.0, 0.0)]);
    let mut runs = [
        run("old.json", with_vbo(4.0, 0.5)),
        run("new.json", strips),
        run("big.json", with_vbo(9.0, 0.5)),
    ];
    runs[2].report.settings.picture.insert("size".into(), "4000x4000".into());
    let document = Document::side_by_side(&runs, Detail::Summary);
    let text =
        report::terminal(&document, Style::PLAIN).split_whitespace().collect::<Vec<_>>().join(" ");
    for words in [
        "B = new.json",
        "mode A frame ms B frame ms B vs A C frame ms immediate",
        "vbo 4.00 ±0% 2.00 ±0% 2.00× faster 9.00 ±0%",
        "strips - 3.00 ±0% - -",
        "vbo 0.500 ±0% 0.500 ±0% same",
        "size was 64x64, and is 4000x4000",
        "A: Recommendation: draw with vbo",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert_eq!(report::html(&document).matches("<rect").count(), 2 * 6);
}

#[test]
fn report_opens_format_1_with_no_driver() {
    let folder = Folder::new();
    fs::copy(FORMAT_1, folder.path("old.json")).unwrap();
    for (arguments, words) in
        [("old.json --details", "CPU cost"), ("old.json old.json --html a.html", "B vs A")]
    {
        let mut command = folder.command(&format!("report {arguments}"));
        let output =
            command.env("__EGL_VENDOR_LIBRARY_FILENAMES", folder.path("none")).output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && text.contains(words) && text.contains("0.0855"),
            "{text}"
        );
    }
    assert!(fs::read_to_string(folder.path("a.html")).unwrap().contains("<svg"));
}

#[test]
fn a_saved_run_with_wild_figures_is_no_panic() {
    for wild in [0.0, -1.0, 1e-300, f64::MAX] {
        let batches =
            [0, usize::MAX].map(|batch| Case { batch: Some(batch), ..with_vbo(wild, wild) });
        let report = runs::report(batches);
        assert!(
            terminal(&report, Detail::Full).contains("vbo") && !html(&report).contains("=\"NaN")
        );
    }
}

#[test]
fn a_files_name_stays_text_in_every_format() {
    let name = "=SUM(A1),\"<script>|*\x1b[2J";
    let mut report = runs::report([with_vbo(4.0, 1.0)]);
    (report.cases[0].file, report.cases[0].modes[1].mode) = (Some(name.into()), name.into());
    let table = report::csv(&[&report]);
    let record = csv::Reader::from_reader(table.as_bytes()).into_records().next().unwrap().unwrap();
    assert!(record[1].starts_with("'=SUM(A1),\"<script>") && !table.contains('\x1b'));
    let runs = [(); 2].map(|()| Run { name: name.into(), report: report.clone() });
    for document in
        [Document::new(&report, Detail::Full), Document::side_by_side(&runs, Detail::Full)]
    {
        assert!(!report::terminal(&document, Style::PLAIN).contains('\x1b'));
        let page = report::html(&document);
        assert!(!page.contains("<script") && page.contains("&lt;script&gt;"));
        assert!(report::markdown(&document).contains(r"&lt;script\>\|\*"));
    }
}

#[test]
fn a_mismatch_is_in_every_report_and_the_page_needs_no_other_file() {
    let (mut rig, scene) = (Rig::new([160, 100]), built_in(BuiltIn::Terrain));
    let path = broken(&rig, &scene, |triangles| triangles.truncate(3000));
    let mut report = Report::new(rig.gl().driver(), Default::default());
    report.cases.push(challenge(&mut rig, scene, Options::default(), path));
    assert!(report.has_mismatch());
    let page = html(&report);
    assert_eq!(
        [page.matches("src=").count(), page.matches("src=\"data:image/png").count()],
        [2, 2]
    );
    let markdown = report::markdown(&Document::new(&report, Detail::Full));
    let texts = [
        terminal(&report, Detail::Summary),
        markdown,
        report::csv(&[&report]),
        report::json(&report),
        page,
    ];
    assert!(texts.iter().all(|text| text.contains("mismatch")));
}
