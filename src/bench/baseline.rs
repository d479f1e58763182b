//! Compares a run with a saved one.
//!
//! An interval covers the noise within a run, but a machine also drifts between runs. So a mode
//! has regressed only if it is slower by more than the machine itself became.

use std::{collections::BTreeMap, fs::File, io::Read, path::Path};

use super::{Case, FORMAT, Report, Row, Status, stats::Figure};
use crate::text::{printable, significant};

/// Slowdown that is put down to drift when all the modes of a case share it.
const SHARED_DRIFT: f64 = 1.25;
/// Slowdown that is put down to drift, beyond what the other modes show.
const LONE_DRIFT: f64 = 1.10;
/// The largest saved run that is read.
const MAX_BYTES: u64 = 256 << 20;

/// Why a saved run could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read the baseline {path}: {cause}")]
pub struct BaselineError {
    path: String,
    cause: String,
}

/// Reads the file that `bench --json` wrote.
pub fn load(path: &Path) -> Result<Report, BaselineError> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u32,
    }
    let read = || -> Result<Report, Box<dyn std::error::Error>> {
        let mut bytes = Vec::new();
        if File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
            return Err("it is past the limit of 256 MiB".into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let foreign = |error| format!("it is not the output of `bench --json` ({error})");
        match serde_json::from_str::<Version>(&text).map_err(foreign)?.format {
            FORMAT => Ok(serde_json::from_str(&text).map_err(foreign)?),
            other => Err(format!(
                "it has format {other}, and this version reads {FORMAT}; update vertexlab"
            )
            .into()),
        }
    };
    read()
        .map_err(|cause| BaselineError { path: printable(path.display()), cause: printable(cause) })
}

/// One mode's frame time in both runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The case and the mode.
    pub name: String,
    /// The saved median, in milliseconds.
    pub before: f64,
    /// The new one.
    pub after: f64,
    /// Whether it is slower by more than noise and drift explain.
    pub regressed: bool,
}

/// How a run differs from a saved one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// What differs about the driver and the machine.
    pub driver: Vec<String>,
    /// What differs about the work. If anything does, no time is compared.
    pub settings: Vec<String>,
    /// The modes that both runs timed.
    pub modes: Vec<Change>,
    /// The modes that only this run timed.
    pub unmatched: usize,
}

impl Changes {
    /// Compares two runs.
    pub fn between(old: &Report, new: &Report) -> Self {
        let mut changes = Self {
            driver: differences(&circumstances(old), &circumstances(new)),
            settings: match old.settings.picture.is_empty() {
                true => Vec::new(),
                false => differences(&old.settings.picture, &new.settings.picture),
            },
            ..Self::default()
        };
        if changes.settings.is_empty() {
            let identity = |case: &'_ Case| {
                (case.scene.clone(), case.file.clone(), case.triangles, case.batch, case.moving)
            };
            for case in &new.cases {
                let saved = old.cases.iter().find(|saved| identity(saved) == identity(case));
                changes.modes.extend(saved.into_iter().flat_map(|saved| compare(saved, case)));
            }
            let timed =
                new.cases.iter().flat_map(|case| &case.modes).filter_map(frame_time).count();
            changes.unmatched = timed - changes.modes.len();
        }
        changes
    }

    /// Whether any mode has regressed.
    pub fn has_regression(&self) -> bool {
        self.modes.iter().any(|change| change.regressed)
    }

    /// The outcome, a sentence to a line.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(
            self.driver
                .iter()
                .map(|what| format!("The driver or machine differs from the baseline's: {what}.")),
        );
        lines.extend(
            self.settings
                .iter()
                .map(|what| format!("The settings differ from the baseline's: {what}.")),
        );
        for Change { name, before, after, .. } in
            self.modes.iter().filter(|change| change.regressed)
        {
            let (percent, [before, after]) =
                (100.0 * (after / before - 1.0), [*before, *after].map(significant));
            lines.push(format!(
                "Regression: {name} went from {before} to {after} ms a frame ({percent:+.0}%)."
            ));
        }
        let ratios: Vec<f64> =
            self.modes.iter().map(|change| change.after / change.before).collect();
        lines.push(match Figure::of(&ratios) {
            None if self.settings.is_empty() => "No times were compared: the baseline has none of these cases.".into(),
            None => "No times were compared, since the frames are not the same work.".into(),
            Some(ratio) => format!(
                "{} against the baseline: {} modes compared, and the median frame time changed by {:+.0}%.",
                if self.has_regression() { "Slower" } else { "No regression" },
                ratios.len(),
                100.0 * (ratio.median - 1.0)
            ),
        });
        if self.unmatched > 0 && !self.modes.is_empty() {
            lines.push(format!("The baseline has no time for {} more.", self.unmatched));
        }
        lines.into_iter().map(printable).collect()
    }
}

fn circumstances(report: &Report) -> BTreeMap<String, String> {
    let named = [
        ("renderer", report.gl.renderer.clone()),
        ("version", report.gl.version.clone()),
        ("profile", report.gl.profile.clone()),
        ("CPU", report.machine.cpu.clone().unwrap_or_default()),
        ("thread count", report.machine.threads.to_string()),
    ];
    named
        .map(|(name, value)| (name.into(), value))
        .into_iter()
        .chain(report.machine.driver_environment.clone())
        .collect()
}

fn differences(old: &BTreeMap<String, String>, new: &BTreeMap<String, String>) -> Vec<String> {
    let names = old.keys().chain(new.keys().filter(|name| !old.contains_key(*name)));
    let changed = names.filter(|name| old.get(*name) != new.get(*name));
    changed
        .map(|name| {
            let [old, new] =
                [old, new].map(|values| values.get(name).map_or("unset", String::as_str));
            format!("{name} was {old}, and is {new}")
        })
        .collect()
}

fn frame_time(row: &Row) -> Option<&Figure> {
    row.frame_ms
        .as_ref()
        .filter(|frame| row.status == Status::Ok && row.verdict.is_some() && frame.median > 0.0)
}

fn compare(old: &Case, new: &Case) -> Vec<Change> {
    let pairs: Vec<(&Row, &Figure, &Figure)> = (new.modes.iter())
        .filter_map(|row| {
            let saved = old.modes.iter().find(|saved| saved.label() == row.label())?;
            Some((row, frame_time(saved)?, frame_time(row)?))
        })
        .collect();
    let machine = old.yardstick_ms.as_ref().zip(new.yardstick_ms.as_ref());
    let busier = machine.map_or(1.0, |(before, after)| (after.high / before.median).max(1.0));
    let judge = |&(row, before, after): &(&Row, &Figure, &Figure)| {
        let others = pairs.iter().filter(|(other, ..)| !std::ptr::eq(*other, row));
        let others: Vec<f64> =
            others.map(|(_, before, after)| after.median / before.median).collect();
        let alone =
            Figure::of(&others).map_or(f64::INFINITY, |shared| LONE_DRIFT * shared.median.max(1.0));
        let regressed = after.low / before.high > alone.min(SHARED_DRIFT) * busier;
        Change {
            name: format!("{} on {}", row.label(), new.title()),
            before: before.median,
            after: after.median,
            regressed,
        }
    };
    pairs.iter().map(judge).collect()
}
