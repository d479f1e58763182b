//! Saved runs: they keep opening, a real slowdown is a regression, and no doubt is a pass.

use std::fs;

use serde_json::{Value, json};
use vertexlab::{
    bench::{
        Case, Report, Status,
        baseline::{
            Conclusion::{self, *},
            Limits, Obstacle, Outcome,
        },
        report::{self, Detail, Document},
        saved,
        stats::Figure,
    },
    draw::Mode,
};

use crate::{
    cli::{Folder, QUICK},
    runs::{self, FORMAT_1, format_1},
};

const QUIET: f64 = 0.02;
/// Four busy loops on two cores.
const BUSY: f64 = 0.7;

/// `immediate`, `vbo` and `strips` at these multiples of 2 ms, under so much other load.
fn run(load: f64, slowdowns: [f64; 3]) -> Report {
    let noise = if load > QUIET { 0.15 } else { 0.005 };
    let modes = [Mode::Immediate, Mode::Vbo, Mode::Strips];
    let timings = [0, 1, 2].map(|row| (modes[row], 2.0 * slowdowns[row], 1.0, noise));
    runs::report([Case { other_load: Some(load), ..runs::case(&timings) }])
}

fn conclusion(old: Report, mut new: Report) -> Conclusion {
    new.compare_with(&old, Limits::default())
}

#[test]
fn format_1_opens_whole() {
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    fn holds(read: &Value, stored: &Value) -> bool {
        match stored {
            Value::Object(fields) => fields.iter().all(|(name, value)| holds(&read[name], value)),
            Value::Array(items) => {
                items.iter().enumerate().all(|(at, value)| holds(&read[at], value))
            }
            _ => read == stored,
        }
    }
    assert!(holds(
        &parse(&report::json(&format_1())),
        &parse(&fs::read_to_string(FORMAT_1).unwrap())
    ));
    assert_eq!(conclusion(format_1(), format_1()), Passed);
}

#[test]
fn on_a_quiet_machine_drift_passes_and_a_slower_mode_or_driver_does_not() {
    for (slowdowns, expected) in [
        ([1.2; 3], Passed),
        ([1.0, 1.08, 1.0], Passed),
        ([0.5, 1.0, 0.5], Passed),
        ([1.0, 1.15, 1.0], Regressed),
        ([1.3; 3], Regressed),
    ] {
        assert_eq!(
            conclusion(run(QUIET, [1.0; 3]), run(QUIET, slowdowns)),
            expected,
            "{slowdowns:?}"
        );
    }
}

#[test]
fn a_spell_of_slow_frames_is_noise_if_the_fastest_are_as_fast_as_ever() {
    let with_spell = |fastest: f64, slowdown: f64| {
        let mut new = run(QUIET, [1.0; 3]);
        let mut samples = [2.0 * slowdown; 20];
        samples[..2].fill(2.0 * fastest);
        new.cases[0].modes[1].frame_ms = Figure::of(&samples);
        conclusion(run(QUIET, [1.0; 3]), new)
    };
    assert_eq!(with_spell(1.0, 1.5), Passed);
    assert_eq!([with_spell(1.2, 1.5), with_spell(1.0, 3.0)], [Regressed; 2]);
}

#[test]
fn load_widens_no_limit() {
    assert_eq!(conclusion(run(BUSY, [3.0; 3]), run(BUSY, [10.0; 3])), Regressed);
    assert_eq!(conclusion(run(BUSY, [3.0; 3]), run(QUIET, [10.0; 3])), Regressed);
}

#[test]
fn one_mode_that_falls_behind_the_others_regresses_under_any_load() {
    for (before, after) in [(QUIET, BUSY), (BUSY, BUSY), (BUSY, QUIET)] {
        let [then, now] = [before, after].map(|load| if load == BUSY { 3.0 } else { 1.0 });
        let mut new = run(after, [now, 1.6 * now, now]);
        assert_eq!(new.compare_with(&run(before, [then; 3]), Limits::default()), Regressed);
        let regressed = new.rows().map(|row| row.baseline.unwrap().outcome == Outcome::Regressed);
        assert_eq!(regressed.collect::<Vec<_>>(), [false, true, false]);
    }
}

#[test]
fn what_cannot_be_judged_does_not_pass() {
    let quiet = || run(QUIET, [1.0; 3]);
    assert_eq!(conclusion(quiet(), run(BUSY, [3.0; 3])), NotJudged(Obstacle::Busy));
    assert_eq!(
        conclusion(run(BUSY, [3.0; 3]), run(BUSY, [3.0; 3])),
        NotJudged(Obstacle::BaselineBusy)
    );
    assert_eq!(
        conclusion(run(BUSY, [3.0; 3]), run(QUIET, [3.0; 3])),
        NotJudged(Obstacle::BaselineBusy)
    );
    assert_eq!(conclusion(quiet(), run(BUSY, [1.0; 3])), Passed, "load only ever slows a run");

    let mut noisy = runs::report([runs::case(&[(Mode::Vbo, 2.0, 1.0, 0.0)])]);
    noisy.cases[0].modes[0].frame_ms = Figure::of(&[2.0, 2.2, 4.0, 6.0, 8.0, 9.0]);
    assert_eq!(conclusion(quiet(), noisy), NotJudged(Obstacle::Noisy));
    let with_load = |load, mut report: Report| {
        report.cases[0].other_load = Some(load);
        report
    };
    let unevenly_faster = run(QUIET, [0.5, 0.6, 0.5]);
    assert_eq!(
        conclusion(with_load(BUSY, quiet()), unevenly_faster),
        NotJudged(Obstacle::BaselineBusy)
    );
    assert_eq!(
        conclusion(quiet(), with_load(BUSY, run(QUIET, [1.0, 1.2, 1.0]))),
        NotJudged(Obstacle::Busy)
    );
    let mut lost = quiet();
    lost.cases[0].modes[1].status = Status::Unsupported;
    assert_eq!(conclusion(quiet(), lost), NotJudged(Obstacle::ModeLost));
}

#[test]
fn users_set_the_limit() {
    let against = |percent, slowdowns| {
        run(QUIET, slowdowns).compare_with(&run(QUIET, [1.0; 3]), Limits::percent(percent))
    };
    assert_eq!([against(5.0, [1.08; 3]), against(60.0, [1.0, 1.5, 1.0])], [Regressed, Passed]);
}

#[test]
fn another_driver_is_named_and_judged_but_other_work_is_not_judged() {
    let (old, mut new) = (run(QUIET, [1.0; 3]), run(QUIET, [3.0; 3]));
    new.machine.driver_environment.insert("LP_NUM_THREADS".into(), "1".into());
    let mut resized = new.clone();
    assert_eq!(new.compare_with(&old, Limits::default()), Regressed);
    assert!(new.baseline_notes[0].contains("LP_NUM_THREADS was unset, and is 1"));
    let text = report::markdown(&Document::new(&new, Detail::Full));
    assert!(text.contains("| vbo | 2.00 | 6.00 | +200% | +25% | regressed |"), "{text}");

    resized.settings.picture.insert("size".into(), "4000x4000".into());
    assert_eq!(resized.compare_with(&old, Limits::default()), NotJudged(Obstacle::NothingCompared));
    assert!(resized.baseline_notes[1].contains("size was 64x64, and is 4000x4000"));
}

#[test]
fn a_baseline_is_replaced_only_after_a_pass() {
    let folder = Folder::new();
    let bench = format!("bench {QUICK} --grid 8 --modes vbo");
    folder.run(&format!("{bench} --json old.json"), 0);
    let mut old = folder.json("old.json");
    // Saved times so far from any real one that no load on this machine changes the outcome.
    for (milliseconds, load, options, status, words) in [
        (1e-6, 1.0, "", 3, "Regression against"),
        (1e6, BUSY, "", 1, "too busy to judge"),
        (1e6, QUIET, "--camera top", 1, "nothing could be compared"),
        (1e6, QUIET, "", 0, "No regression"),
    ] {
        old["cases"][0]["other_load"] = json!(load);
        old["cases"][0]["modes"][0]["frame_ms"] =
            json!({"median": milliseconds, "low": milliseconds, "high": milliseconds});
        let before = old.to_string();
        fs::write(folder.path("old.json"), &before).unwrap();
        let outcome =
            folder.run(&format!("{bench} {options} --baseline old.json --json ./old.json"), status);
        assert!((outcome.stdout + &outcome.stderr).contains(words), "{words}");
        let is_kept = fs::read_to_string(folder.path("old.json")).unwrap() == before;
        assert_eq!([is_kept, outcome.stderr.contains("kept as it was")], [status != 0; 2]);
    }
}

#[test]
fn other_files_are_refused_with_the_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let load = |text: String| fs::write(&file, text).map(|()| saved::load(file.path())).unwrap();
    assert!(load(format!("\u{feff}{}", report::json(&format_1()))).is_ok());
    for (text, cause) in [
        ("", "not the output of"),
        ("{\"format\": 1}", "missing field"),
        ("{\"format\": 2}", "format 2"),
    ] {
        assert!(load(text.into()).unwrap_err().to_string().contains(cause));
    }
}
