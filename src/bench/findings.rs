//! Plain sentences drawn from the figures.

use super::{
    Case, Report, Row, Status,
    stats::{Figure, Verdict},
};
use crate::{
    draw::Mode,
    text::{grouped, significant},
};

/// A row that has a verdict, and so every figure.
#[derive(Clone, Copy)]
struct Timed<'a> {
    row: &'a Row,
    frame: f64,
    geometry: f64,
    speedup: &'a Figure,
    geometry_speedup: &'a Figure,
}

fn timed(case: &Case) -> Vec<Timed<'_>> {
    let rows = case.modes.iter().filter(|row| row.verdict.is_some());
    rows.filter_map(|row| {
        Some(Timed {
            row,
            frame: row.frame_ms.as_ref()?.median,
            geometry: row.geometry_ms.as_ref()?.median,
            speedup: row.speedup.as_ref()?,
            geometry_speedup: row.geometry_speedup.as_ref()?,
        })
    })
    .collect()
}

impl Report {
    /// What won in each case, by how much, and what limits the frame: a paragraph for each.
    pub fn findings(&self) -> Vec<String> {
        let cases = self.cases.iter().map(|case| format!("{}: {}", case.title(), case.findings()));
        let mut findings: Vec<_> = cases.collect();
        findings.extend(self.batch_series().filter_map(|cases| crossings(&cases)));
        // A small batch empties the cache at every draw, and a tiny mesh has little to reuse.
        let largest_batch = self.cases.iter().filter_map(|case| case.batch).max();
        findings.extend(
            self.cases
                .iter()
                .filter(|case| case.batch == largest_batch && case.triangles > 100)
                .find_map(vertex_cache),
        );
        let load = self.cases.iter().filter_map(|case| case.other_load).fold(0.0, f64::max);
        if load > 0.15 {
            let percent = 100.0 * load;
            findings.push(format!("Other programs took up to {percent:.0}% of the CPU: trust the speed-ups more than the times."));
        }
        if self.interrupted {
            findings.push("The run was interrupted, so these figures are partial.".into());
        }
        findings.extend(self.baseline_notes.iter().cloned());
        findings
    }

    /// What it means that the renderer is software, if it is.
    pub fn software_note(&self) -> Option<&'static str> {
        self.gl.software.then_some(
            "This is a software renderer: the CPU does the GPU's work, and rasterising hides most of the \
             difference between modes. Geometry time shows it better. A GPU may rank the modes otherwise.",
        )
    }

    /// The cases of each subject that was run at several batches, smallest batch first.
    pub(super) fn batch_series(&self) -> impl Iterator<Item = Vec<&Case>> {
        let subjects = self.cases.chunk_by(|a, b| a.subject() == b.subject());
        subjects.filter(|cases| cases.len() > 1 && cases[0].batch.is_some()).map(|cases| {
            let mut cases: Vec<_> = cases.iter().collect();
            cases.sort_by_key(|case| case.batch);
            cases
        })
    }
}

impl Case {
    /// What won, by how much, and what limits the frame.
    pub fn findings(&self) -> String {
        let mut sentences: Vec<String> =
            (self.modes.iter().filter(|row| row.status == Status::Mismatch))
                .map(|row| {
                    format!(
                        "{} drew a wrong picture (differing pixels: {}).",
                        row.label(),
                        grouped(row.differing_pixels.unwrap_or(0))
                    )
                })
                .collect();
        if self.covered_pixels == Some(0) {
            sentences
                .push("Nothing is visible from this camera, so the pictures prove nothing.".into());
        }
        let rows = timed(self);
        let reference = self
            .reference()
            .and_then(|reference| rows.first().filter(|first| std::ptr::eq(first.row, reference)));
        let Some(reference) = reference else {
            sentences.push("There is too little to compare.".into());
            return sentences.join(" ");
        };
        let name = reference.row.label();
        let (approximate, exact): (Vec<Timed>, Vec<Timed>) =
            rows[1..].iter().partition(|other| other.row.approximate);
        let by_frame = |a: &&Timed, b: &&Timed| a.speedup.median.total_cmp(&b.speedup.median);
        let judged = |verdict| exact.iter().filter(move |other| other.row.verdict == Some(verdict));
        sentences.push(match judged(Verdict::Faster).max_by(by_frame) {
            Some(best) => {
                let level = judged(Verdict::Faster)
                    .filter(|other| other.speedup.high >= best.speedup.low)
                    .count()
                    - 1;
                let tie = if level > 0 {
                    format!(", with {level} more within the noise of it")
                } else {
                    String::new()
                };
                format!(
                    "{} won, {:.2}× as fast as {name}{tie}.",
                    best.row.label(),
                    best.speedup.median
                )
            }
            None if exact.is_empty() => {
                format!("{name} took {} ms a frame.", significant(reference.frame))
            }
            None => format!("No mode drew the same frame faster than {name}."),
        });
        let slowest = judged(Verdict::Slower).min_by(by_frame);
        sentences.extend(slowest.map(|worst| {
            format!("{} took {:.2}× as long.", worst.row.label(), 1.0 / worst.speedup.median)
        }));
        let leaner =
            exact.iter().filter(|other| Verdict::of(other.geometry_speedup) == Verdict::Faster);
        let leanest =
            leaner.max_by(|a, b| a.geometry_speedup.median.total_cmp(&b.geometry_speedup.median));
        sentences.extend(leanest.map(|best| {
            format!(
                "On geometry alone {} was {:.2}× as fast.",
                best.row.label(),
                best.geometry_speedup.median
            )
        }));
        sentences.extend(approximate.iter().map(|other| {
            let (triangles, speedup) =
                (grouped(other.row.triangles.unwrap_or(0)), significant(other.speedup.median));
            format!("{} drew {triangles} triangles at {speedup}× the speed.", other.row.label())
        }));
        let share = (reference.geometry / reference.frame).min(1.0);
        let limit =
            if share < 0.5 { "rasterising" } else { "submitting and transforming vertices" };
        sentences.push(format!(
            "Geometry is {:.0}% of the frame in {name}, so {limit} limits it.",
            (100.0 * share).max(1.0)
        ));
        sentences.join(" ")
    }
}

/// Where, among cases of rising batch, a mode's geometry time passes the reference's.
fn crossings(cases: &[&Case]) -> Option<String> {
    let reference = cases[0].reference()?;
    let crossing = |row: &Row| {
        let points: Vec<(usize, Verdict, f64)> = (cases.iter())
            .filter_map(|case| {
                let same =
                    timed(case).into_iter().find(|other| other.row.label() == row.label())?;
                Some((
                    case.batch?,
                    Verdict::of(same.geometry_speedup),
                    same.geometry_speedup.median.ln(),
                ))
            })
            .collect();
        let behind = points.iter().rposition(|point| point.1 == Verdict::Slower)?;
        let (label, small, before) = (row.label(), points[behind].0, points[behind].2);
        Some(match points.get(behind + 1).filter(|ahead| ahead.2 > 0.0) {
            Some(&(large, _, after)) => {
                let at =
                    small as f64 * (large as f64 / small as f64).powf(before / (before - after));
                format!("{label} at about {at:.0} triangles a batch (between {small} and {large})")
            }
            None => {
                format!("{label} not by {}", points.get(behind + 1).map_or(small, |level| level.0))
            }
        })
    };
    let found: Vec<String> =
        cases[0].modes.iter().filter(|row| !row.approximate).filter_map(crossing).collect();
    let (subject, name) = (cases[0].subject(), reference.label());
    Some(match found.is_empty() {
        true => {
            format!(
                "{subject}: No mode takes more geometry time than {name} at any of these batches."
            )
        }
        false => format!(
            "{subject}: With small batches some modes take more geometry time than {name}. They draw level: {}.",
            found.join("; ")
        ),
    })
}

/// The terrain sample's claim that indices spare repeated transforms.
fn vertex_cache(case: &Case) -> Option<String> {
    let runs = |mode: Mode| {
        case.modes.iter().find(|row| row.mode == mode.name())?.vertex_invocations_per_triangle
    };
    let (indexed, list) = (runs(Mode::Vbo)?, runs(Mode::TriangleList)?);
    let effect =
        if indexed < 0.95 * list { "spares repeated transforms" } else { "spares nothing here" };
    Some(format!(
        "The vertex cache {effect}: on {} the vertex shader ran {indexed:.2} times a triangle with indices, and {list:.2} without.",
        case.title()
    ))
}
