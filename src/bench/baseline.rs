//! Compares a run with a saved one.
//!
//! An interval covers the noise within a run, but a machine also drifts between runs. So a mode
//! has regressed only if it is slower by more than drift and other programs can explain.

use std::{collections::BTreeMap, fs::File, io::Read, path::Path};

use serde::{Deserialize, Serialize};

use super::{Case, FORMAT, Report, Row, Status, stats::Figure};
use crate::text::printable;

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
    #[derive(Deserialize)]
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

/// One mode's frame time against the saved run's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The saved median.
    pub frame_ms: f64,
    /// The new median over the saved one.
    pub ratio: f64,
    /// The ratio that drift could explain.
    pub limit: f64,
    /// What to make of it.
    pub outcome: Outcome,
}

/// What a change of frame time means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    /// It is less than a tenth slower.
    Fine,
    /// It is slower, but noise or drift could be the cause.
    Unclear,
    /// Even the near ends of the two intervals are further apart than the limit.
    Regressed,
}

impl Report {
    /// Gives each row its [`Change`] against a saved run, and notes what differs and what was
    /// found. If the frames are not the same work, no time is compared.
    pub fn compare_with(&mut self, old: &Report) {
        let driver = differences(&circumstances(old), &circumstances(self));
        let mut settings = differences(&old.settings.picture, &self.settings.picture);
        settings.retain(|_| !old.settings.picture.is_empty());
        let identity = |case: &Case| {
            (case.scene.clone(), case.file.clone(), case.triangles, case.batch, case.moving)
        };
        for case in self.cases.iter_mut().filter(|_| settings.is_empty()) {
            if let Some(saved) = old.cases.iter().find(|saved| identity(saved) == identity(case)) {
                compare(saved, case);
            }
        }
        let driver = driver
            .iter()
            .map(|what| format!("The driver or machine differs from the baseline's: {what}."));
        let settings =
            settings.iter().map(|what| format!("The settings differ from the baseline's: {what}."));
        self.baseline_notes =
            driver.chain(settings).chain(self.conclusions()).map(printable).collect();
    }

    /// How many rows had this outcome against a saved run.
    pub fn count(&self, outcome: Outcome) -> usize {
        self.rows()
            .filter(|row| row.baseline.is_some_and(|change| change.outcome == outcome))
            .count()
    }

    fn conclusions(&self) -> Vec<String> {
        let ratios: Vec<f64> = self.rows().filter_map(|row| Some(row.baseline?.ratio)).collect();
        let Some(ratio) = Figure::of(&ratios) else {
            return vec![
                "No times were compared: the baseline has no case with the same work.".into(),
            ];
        };
        let (regressed, unclear) = (self.count(Outcome::Regressed), self.count(Outcome::Unclear));
        let verdict = if regressed > 0 {
            "Regression"
        } else if unclear > 0 {
            "No clear regression"
        } else {
            "No regression"
        };
        let mut lines = vec![format!(
            "{verdict} against the baseline: {regressed} of {} regressed, and the median frame time changed by {:+.0}%.",
            ratios.len(),
            100.0 * (ratio.median - 1.0)
        )];
        if unclear > 0 {
            lines.push(format!("Noise or drift could explain {unclear} more; a quieter machine or more --seconds would tell."));
        }
        let unmatched = self.rows().filter_map(frame_time).count() - ratios.len();
        lines.extend(
            (unmatched > 0).then(|| format!("The baseline has no time for {unmatched} more.")),
        );
        lines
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

fn compare(old: &Case, new: &mut Case) {
    let pair = |row: &Row| {
        let saved = old.modes.iter().find(|saved| saved.label() == row.label())?;
        Some((frame_time(saved)?, frame_time(row)?.clone()))
    };
    let pairs: Vec<Option<(&Figure, Figure)>> = new.modes.iter().map(pair).collect();
    // Squared, because threads that wait for each other lose more than their share.
    let [free_before, free_now] =
        [old.other_load, new.other_load].map(|load| (1.0 - load.unwrap_or(0.0)).max(0.1));
    let busier = (free_before / free_now.powi(2)).max(1.0);
    for (index, (row, pair)) in new.modes.iter_mut().zip(&pairs).enumerate() {
        let Some((before, after)) = pair else { continue };
        let others = pairs[..index].iter().chain(&pairs[index + 1..]).flatten();
        let others: Vec<f64> = others.map(|(before, after)| after.median / before.median).collect();
        let alone =
            Figure::of(&others).map_or(f64::INFINITY, |shared| LONE_DRIFT * shared.median.max(1.0));
        let (ratio, limit) = (after.median / before.median, alone.min(SHARED_DRIFT) * busier);
        let outcome = if after.low / before.high > limit {
            Outcome::Regressed
        } else if ratio > LONE_DRIFT {
            Outcome::Unclear
        } else {
            Outcome::Fine
        };
        row.baseline = Some(Change { frame_ms: before.median, ratio, limit, outcome });
    }
}
