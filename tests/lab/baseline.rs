//! Saved runs: they keep opening, and only a real slowdown is a regression.

use vertexlab::bench::{
    Report,
    baseline::{self, Changes},
    report,
    stats::Figure,
};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/bench-format-1.json");

pub fn saved() -> Report {
    baseline::load(FORMAT_1.as_ref()).unwrap()
}

/// The saved run with every frame time 2 ms ± 1% and the yardstick 1 ms, times these factors.
fn run(machine: f64, slowdown: impl Fn(&str) -> f64) -> Report {
    let steady = |median: f64| {
        Some(Figure { median, low: 0.99 * median, high: 1.01 * median, samples: Vec::new() })
    };
    let mut report = saved();
    for case in &mut report.cases {
        case.yardstick_ms = steady(machine);
        case.modes.iter_mut().for_each(|row| row.frame_ms = steady(2.0 * slowdown(&row.mode)));
    }
    report
}

fn regressions(new: &Report) -> Vec<String> {
    let changes = Changes::between(&run(1.0, |_| 1.0), new);
    changes.modes.into_iter().filter(|change| change.regressed).map(|change| change.name).collect()
}

#[test]
fn format_1_opens_whole() {
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    fn holds(read: &serde_json::Value, stored: &serde_json::Value) -> bool {
        match stored {
            serde_json::Value::Object(fields) => {
                fields.iter().all(|(name, value)| holds(&read[name], value))
            }
            serde_json::Value::Array(items) => {
                items.iter().enumerate().all(|(at, value)| holds(&read[at], value))
            }
            _ => read == stored,
        }
    }
    assert!(holds(
        &parse(&report::json(&saved())),
        &parse(&std::fs::read_to_string(FORMAT_1).unwrap())
    ));
}

#[test]
fn drift_is_not_a_regression() {
    assert_eq!(regressions(&run(1.0, |_| 1.2)), [""; 0]);
    assert_eq!(regressions(&run(1.8, |_| 2.0)), [""; 0]);
    assert_eq!(regressions(&run(1.0, |mode| if mode == "vbo" { 1.08 } else { 1.0 })), [""; 0]);
    assert_eq!(regressions(&run(1.0, |mode| if mode == "vbo" { 1.0 } else { 0.5 })), [""; 0]);
}

#[test]
fn one_slower_mode_or_a_slower_driver_is() {
    assert_eq!(
        regressions(&run(1.0, |mode| if mode == "vbo" { 1.15 } else { 1.0 })),
        ["vbo on terrain 16 × 16"]
    );
    assert_eq!(regressions(&run(1.0, |_| 1.4)).len(), 3);
}

#[test]
fn another_driver_is_named_and_judged_but_other_work_is_not_judged() {
    let (old, mut new) = (run(1.0, |_| 1.0), run(1.0, |_| 3.0));
    new.machine.driver_environment.insert("LP_NUM_THREADS".into(), "1".into());
    let changes = Changes::between(&old, &new);
    assert!(
        changes.has_regression()
            && changes.lines()[0].contains("LP_NUM_THREADS was unset, and is 1")
    );

    new.settings.picture.insert("size".into(), "4000x4000".into());
    let changes = Changes::between(&old, &new);
    assert!(
        !changes.has_regression()
            && changes.lines()[1].contains("size was 64x64, and is 4000x4000")
    );
}

#[test]
fn other_files_are_refused_with_the_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let load =
        |text: String| std::fs::write(&file, text).map(|()| baseline::load(file.path())).unwrap();
    assert!(load(format!("\u{feff}{}", report::json(&saved()))).is_ok());
    for (text, cause) in [
        ("", "not the output of"),
        ("{\"format\": 1}", "missing field"),
        ("{\"format\": 2}", "format 2"),
    ] {
        assert!(load(text.into()).unwrap_err().to_string().contains(cause));
    }
}
