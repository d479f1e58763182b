//! Runs whose times are made up, so that no test of a report depends on a real clock.

use vertexlab::{
    bench::{Case, Report, Row, Status, sampler::Samples, saved},
    draw::Mode,
};

pub const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/bench-format-1.json");

pub fn format_1() -> Report {
    saved::load(FORMAT_1.as_ref()).unwrap()
}

/// A mode's milliseconds a frame and on the CPU, and the share by which they vary.
pub type Timing = (Mode, f64, f64, f64);

/// Twenty rounds of a terrain, with exactly those medians. The first mode is the reference.
pub fn case(timings: &[Timing]) -> Case {
    let samples = |number: usize| {
        let (_, frame, submit, noise) = timings[number];
        let mut steps: Vec<f64> =
            (0..20).map(|step| f64::from(step - 10).mul_add(0.2, 0.1)).collect();
        fastrand::Rng::with_seed(number as u64).shuffle(&mut steps);
        let around = |median: f64| steps.iter().map(|step| median * (1.0 + noise * step)).collect();
        Samples {
            frame: around(frame),
            submit: around(submit),
            geometry: around(submit),
            ..Samples::default()
        }
    };
    let row = |(number, &(mode, ..)): (usize, &Timing)| {
        let (gl_calls, bytes) = if mode == Mode::Immediate { (47_630, 381_024) } else { (3, 0) };
        let mut row = Row {
            mode: mode.to_string(),
            approximate: !mode.is_exact(),
            status: Status::Ok,
            gl_calls: Some(gl_calls),
            bytes_per_frame: Some(bytes),
            ..Row::default()
        };
        row.set_times(&samples(number), &samples(0));
        row
    };
    Case { modes: timings.iter().enumerate().map(row).collect(), ..format_1().cases.remove(0) }
}

pub fn report(cases: impl Into<Vec<Case>>) -> Report {
    Report { cases: cases.into(), ..format_1() }
}
