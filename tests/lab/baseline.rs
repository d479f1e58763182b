//! Saved runs: they keep opening, and only a real slowdown is a regression.

use vertexlab::bench::{
    Report,
    baseline::{self, Outcome},
    report,
    stats::Figure,
};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/bench-format-1.json");

pub fn saved() -> Report {
    baseline::load(FORMAT_1.as_ref()).unwrap()
}

/// The saved run with every frame time 2 ms ± 1% times a factor, under so much other load.
fn run(load: f64, slowdown: impl Fn(&str) -> f64) -> Report {
    let steady = |median: f64| {
        Some(Figure { median, low: 0.99 * median, high: 1.01 * median, samples: Vec::new() })
    };
    let mut report = saved();
    for case in &mut report.cases {
        case.other_load = Some(load);
        case.modes.iter_mut().for_each(|row| row.frame_ms = steady(2.0 * slowdown(&row.mode)));
    }
    report
}

/// The outcomes of `batched`, `vbo` and `lod`.
fn outcomes(mut new: Report) -> Vec<Outcome> {
    new.compare_with(&run(0.0, |_| 1.0));
    new.rows().filter_map(|row| Some(row.baseline?.outcome)).collect()
}

fn only_vbo(factor: f64) -> Report {
    run(0.0, |mode| if mode == "vbo" { factor } else { 1.0 })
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
    assert_eq!(outcomes(run(0.0, |_| 1.2)), [Outcome::Unclear; 3]);
    assert_eq!(outcomes(run(0.45, |_| 2.5)), [Outcome::Unclear; 3]);
    assert_eq!(outcomes(only_vbo(1.08)), [Outcome::Fine; 3]);
    assert_eq!(
        outcomes(run(0.0, |mode| if mode == "vbo" { 1.0 } else { 0.5 })),
        [Outcome::Fine; 3]
    );
}

#[test]
fn one_slower_mode_or_a_slower_driver_is() {
    assert_eq!(outcomes(only_vbo(1.15)), [Outcome::Fine, Outcome::Regressed, Outcome::Fine]);
    assert_eq!(outcomes(run(0.45, |_| 9.0)), [Outcome::Regressed; 3]);
    assert_eq!(outcomes(run(0.0, |_| 1.4)), [Outcome::Regressed; 3]);
}

#[test]
fn another_driver_is_named_and_judged_but_other_work_is_not_judged() {
    let (old, mut new) = (run(0.0, |_| 1.0), run(0.0, |_| 3.0));
    new.machine.driver_environment.insert("LP_NUM_THREADS".into(), "1".into());
    let mut resized = new.clone();
    new.compare_with(&old);
    assert!(new.baseline_notes[0].contains("LP_NUM_THREADS was unset, and is 1"));
    assert!(report::markdown(&new).contains("| vbo | 2.00 | 6.00 | +200% | +25% | regressed |"));

    resized.settings.picture.insert("size".into(), "4000x4000".into());
    resized.compare_with(&old);
    assert!(resized.baseline_notes[1].contains("size was 64x64, and is 4000x4000"));
    assert!(resized.rows().all(|row| row.baseline.is_none()));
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
