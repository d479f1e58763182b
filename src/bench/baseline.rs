//! Compares a run with a saved one.
//!
//! An interval covers the noise within a run, but a machine also drifts between runs, and that is
//! what the limits allow for. Other programs' load excuses nothing: where it could hide a slowdown,
//! or be its cause, the run is not judged.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Case, Report, Row, stats::Figure};
use crate::text::{listed, percent_change, printable};

/// A run is busy when other programs took more than this share of the processors.
pub const BUSY: f64 = 0.25;
/// Two busy runs are under like load when the later had at least this much of the earlier's share.
const LIKE_LOAD: f64 = 0.9;

/// Up to this ratio, a slower median is put down to noise if the fastest sample is no slower.
const NOISIEST: f64 = 2.0;

/// How much slower a mode may get, as a ratio of frame times.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Than it was.
    pub overall: f64,
    /// Than it was, beyond the change in the case's other modes.
    pub relative: f64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { overall: 1.25, relative: 1.10 }
    }
}

impl Limits {
    /// Both limits at so many percent.
    pub fn percent(percent: f64) -> Self {
        Self { overall: 1.0 + percent / 100.0, relative: 1.0 + percent / 100.0 }
    }
}

/// One mode's frame time against the saved run's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    /// The saved median.
    pub frame_ms: f64,
    /// The new median over the saved one.
    pub ratio: f64,
    /// The ratio that it was held to.
    pub limit: f64,
    /// What to make of it.
    pub outcome: Outcome,
}

/// What a change of frame time means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    /// It is within the limit, or is past it only by noise.
    Fine,
    /// Noise or other programs' load leaves it open.
    Unclear,
    /// Its whole interval is past the limit.
    Regressed,
}

/// What the comparison with a saved run comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// Every mode is within its limit.
    Passed,
    /// At least one is past it.
    Regressed,
    /// It could not be told.
    NotJudged(Obstacle),
}

/// Why a run could not be judged against a saved one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    /// No case was the same work.
    #[error("nothing could be compared with the baseline; use its options, or save a new one")]
    NothingCompared,
    /// A mode that the saved run timed has no time now.
    #[error(
        "a mode that the baseline timed has no time now; leave it out of --modes to go on without it"
    )]
    ModeLost,
    /// The saved times are inflated, and would hide a slowdown.
    #[error(
        "the machine was too busy to judge when the baseline was saved; save a new one on a quiet machine"
    )]
    BaselineBusy,
    /// This run's load could be the cause of its slowdown.
    #[error("the machine is too busy to judge against the baseline; run again when it is quiet")]
    Busy,
    /// The intervals are too wide.
    #[error(
        "the times are too noisy to judge against the baseline; give more --seconds, or a wider --limit"
    )]
    Noisy,
}

impl Report {
    /// Gives each row its [`Change`] against a saved run, and notes what differs and what was
    /// found. If the frames are not the same work, no time is compared.
    pub fn compare_with(&mut self, old: &Report, limits: Limits) -> Conclusion {
        let (driver, settings) = (self.driver_differences(old), self.setting_differences(old));
        let usual_loads = [old.mean_load(), self.mean_load()];
        let (mut obstacles, mut busiest) = (Vec::new(), [0.0f64; 2]);
        for case in self.cases.iter_mut().filter(|_| settings.is_empty()) {
            let Some(saved) = old.cases.iter().find(|saved| saved.key() == case.key()) else {
                continue;
            };
            // A short case has no load of its own.
            let load =
                [0, 1].map(|run| [saved, &*case][run].other_load.unwrap_or(usual_loads[run]));
            busiest = [0, 1].map(|run| busiest[run].max(load[run]));
            obstacles.extend(compare(saved, case, load, limits));
        }
        let causes = [Obstacle::BaselineBusy, Obstacle::Busy, Obstacle::ModeLost, Obstacle::Noisy];
        let conclusion = if self.count(Outcome::Regressed) > 0 {
            Conclusion::Regressed
        } else if self.rows().all(|row| row.baseline.is_none()) {
            Conclusion::NotJudged(Obstacle::NothingCompared)
        } else {
            let worst = causes.into_iter().find(|cause| obstacles.contains(cause));
            worst.map_or(Conclusion::Passed, Conclusion::NotJudged)
        };

        let driver = driver
            .iter()
            .map(|what| format!("The driver or machine differs from the baseline's: {what}."));
        let settings =
            settings.iter().map(|what| format!("The settings differ from the baseline's: {what}."));
        let [then, now] = busiest.map(|load| 100.0 * load);
        let load = busiest.iter().any(|&load| load > BUSY).then(|| {
            format!("Other programs took up to {then:.0}% of the CPU during the baseline, and {now:.0}% now.")
        });
        let notes = driver.chain(settings).chain(load).chain(self.summary(conclusion));
        self.baseline_notes = notes.map(printable).collect();
        conclusion
    }

    /// How many rows had this outcome against a saved run.
    pub fn count(&self, outcome: Outcome) -> usize {
        self.rows().filter(|row| row.baseline.is_some_and(|it| it.outcome == outcome)).count()
    }

    /// What differs about the driver, its variables and the machine.
    pub(super) fn driver_differences(&self, old: &Self) -> Vec<String> {
        differences(&circumstances(old), &circumstances(self))
    }

    /// The options that make a frame other work than it was.
    pub(super) fn setting_differences(&self, old: &Self) -> Vec<String> {
        match [old, self].map(|report| &report.settings.picture) {
            [old, _] if old.is_empty() => Vec::new(),
            [old, new] => differences(old, new),
        }
    }

    fn mean_load(&self) -> f64 {
        let loads: Vec<f64> = self.cases.iter().filter_map(|case| case.other_load).collect();
        loads.iter().sum::<f64>() / loads.len().max(1) as f64
    }

    fn summary(&self, conclusion: Conclusion) -> Vec<String> {
        let ratios: Vec<f64> = self.rows().filter_map(|row| Some(row.baseline?.ratio)).collect();
        let Some(ratio) = Figure::of(&ratios) else {
            return vec![
                "No times were compared: the baseline has no case with the same work.".into(),
            ];
        };
        let unmatched = self.rows().filter_map(frame_time).count() - ratios.len();
        let unmatched = (unmatched > 0)
            .then(|| format!("The baseline has no time for {unmatched} of the rows."));
        let (verdict, outcome) = match conclusion {
            Conclusion::Passed => ("No regression", Outcome::Regressed),
            Conclusion::Regressed => ("Regression", Outcome::Regressed),
            Conclusion::NotJudged(_) => ("Not judged", Outcome::Unclear),
        };
        let verdict = format!(
            "{verdict} against the baseline: {} of {} {outcome}{}, and the median frame time changed by {}.",
            self.count(outcome),
            ratios.len(),
            self.named(outcome).map(|rows| format!(" ({rows})")).unwrap_or_default(),
            percent_change(ratio.median)
        );
        unmatched.into_iter().chain([verdict]).collect()
    }

    /// The rows with this outcome, if they are few.
    fn named(&self, outcome: Outcome) -> Option<String> {
        let rows = self.cases.iter().flat_map(|case| case.modes.iter().map(move |row| (case, row)));
        let names: Vec<String> = rows
            .filter(|(_, row)| row.baseline.is_some_and(|change| change.outcome == outcome))
            .map(|(case, row)| format!("{} on {}", row.label(), case.title()))
            .collect();
        (1..=4).contains(&names.len()).then(|| listed(&names))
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
    row.frame_ms.as_ref().filter(|frame| row.is_judged() && frame.low > 0.0)
}

/// Gives the rows of `new` their changes, and returns what kept any from being judged.
fn compare(old: &Case, new: &mut Case, [then, now]: [f64; 2], limits: Limits) -> Vec<Obstacle> {
    let saved = |row: &Row| frame_time(old.row(&row.label())?);
    let ratios: Vec<Option<Ratio>> =
        new.modes.iter().map(|row| Some(Ratio::new(saved(row)?, frame_time(row)?))).collect();
    let is_quiet = then <= BUSY && now <= BUSY;
    let load_has_grown = now > BUSY && 1.0 - now < LIKE_LOAD * (1.0 - then);
    let load_has_fallen = then > BUSY && 1.0 - then < LIKE_LOAD * (1.0 - now);
    let mut obstacles = Vec::new();
    for (index, row) in new.modes.iter_mut().enumerate() {
        let Some(before) = saved(row) else { continue };
        let Some(Ratio { medians: ratio, fastest }) = &ratios[index] else {
            obstacles.push(Obstacle::ModeLost);
            continue;
        };
        // The modes take turns, so load and drift fall on the others as on this one. But on a
        // quiet machine, others that got faster make this one no slower.
        let shared = Ratio::middle(ratios[..index].iter().chain(&ratios[index + 1..]).flatten())
            .map(|shared| if is_quiet { shared.or_unchanged() } else { shared });
        let limit = |shared: Option<f64>| {
            shared.map_or(limits.overall, |shared| limits.overall.min(limits.relative * shared))
        };
        let is_noise =
            ratio.median < NOISIEST && *fastest <= limit(shared.as_ref().map(|it| it.fastest));
        let behind = shared.as_ref().map_or(0.0, |it| ratio.over(&it.medians).low);
        // A change of load slows modes unequally, by how many threads they keep busy. A small gap
        // is then left open, and is no pass.
        let is_behind = behind
            > if load_has_grown || load_has_fallen { limits.overall } else { limits.relative };
        let is_slower = ratio.low > limits.overall && !load_has_grown;
        let is_open = behind > limits.relative
            || ratio.median > limits.overall
            || ratio.high > NOISIEST.max(limits.overall);
        let obstacle = match (then > BUSY, is_open && !is_noise) {
            (true, _) => Some(Obstacle::BaselineBusy),
            (_, true) => Some(if now > BUSY { Obstacle::Busy } else { Obstacle::Noisy }),
            _ => None,
        };
        let outcome = match obstacle {
            _ if (is_behind || is_slower) && !is_noise => Outcome::Regressed,
            Some(_) => Outcome::Unclear,
            None => Outcome::Fine,
        };
        obstacles.extend(obstacle);
        let limit = limit(shared.map(|it| it.medians.median));
        row.baseline =
            Some(Change { frame_ms: before.median, ratio: ratio.median, limit, outcome });
    }
    obstacles
}

/// A mode's frame time over the saved one.
struct Ratio {
    medians: Figure,
    /// Of the fastest samples.
    fastest: f64,
}

impl Ratio {
    fn new(before: &Figure, after: &Figure) -> Self {
        Self { medians: after.over(before), fastest: after.fastest() / before.fastest() }
    }

    /// What is usual among several modes.
    fn middle<'a>(ratios: impl Iterator<Item = &'a Self>) -> Option<Self> {
        let (mut medians, fastest): (Vec<_>, Vec<_>) =
            ratios.map(|it| (&it.medians, it.fastest)).unzip();
        medians.sort_by(|a, b| a.median.total_cmp(&b.median));
        Some(Self {
            fastest: Figure::of(&fastest)?.median,
            medians: medians[medians.len() / 2].clone(),
        })
    }

    /// The same, with any gain left out.
    fn or_unchanged(self) -> Self {
        let unchanged = Figure { median: 1.0, low: 1.0, high: 1.0, samples: Vec::new() };
        let medians = if self.medians.median < 1.0 { unchanged } else { self.medians };
        Self { medians, fastest: self.fastest.max(1.0) }
    }
}
