//! Plain sentences drawn from the figures.

use super::{
    Case, Report, Row, Status,
    stats::{Figure, Verdict},
};
use crate::{
    draw::Mode,
    text::{counted, significant},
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
        let wrong = self.modes.iter().filter(|row| row.status == Status::Mismatch);
        let mut sentences: Vec<String> = wrong.map(mismatch).collect();
        if self.covered_pixels == Some(0) {
            sentences.push("Nothing is visible, so the pictures prove nothing.".into());
        }
        // A reference that drew a wrong picture, or too few frames, has no verdict.
        let has_reference = self.reference().is_some_and(|row| row.verdict.is_some());
        match timed(self).split_first().filter(|_| has_reference) {
            None => sentences.push("There is too little to compare.".into()),
            Some((reference, others)) => {
                let (approximate, exact): (Vec<Timed>, Vec<Timed>) =
                    others.iter().partition(|other| other.row.approximate);
                sentences.push(winner(reference, &exact));
                sentences.extend(loser(&exact).into_iter().chain(geometry_winner(&exact)));
                sentences.extend(approximate.iter().map(approximation));
                sentences.push(bottleneck(reference));
            }
        }
        sentences.join(" ")
    }
}

fn mismatch(row: &Row) -> String {
    let pixels = counted(row.differing_pixels.unwrap_or(0), "pixel");
    format!("{} drew a wrong picture ({pixels}).", row.label())
}

/// The rows whose `speedup` has this verdict, the slowest first.
fn ranked<'a>(
    rows: &[Timed<'a>],
    verdict: Verdict,
    speedup: fn(&Timed<'a>) -> &'a Figure,
) -> Vec<(String, &'a Figure)> {
    let mut ranked: Vec<_> = rows.iter().map(|row| (row.row.label(), speedup(row))).collect();
    ranked.retain(|(_, figure)| Verdict::of(figure) == verdict);
    ranked.sort_by(|a, b| a.1.median.total_cmp(&b.1.median));
    ranked
}

fn winner(reference: &Timed, others: &[Timed]) -> String {
    let name = reference.row.label();
    let mut faster = ranked(others, Verdict::Faster, |other| other.speedup);
    let Some((label, best)) = faster.pop() else {
        return match others.is_empty() {
            true => format!("{name} took {} ms a frame.", significant(reference.frame)),
            false => format!("No mode drew the same frame faster than {name}."),
        };
    };
    let tie = match faster.iter().filter(|(_, other)| other.high >= best.low).count() {
        0 => String::new(),
        level => format!(", with {level} more within the noise of it"),
    };
    format!("{label} won, {:.2}× as fast as {name}{tie}.", best.median)
}

fn loser(others: &[Timed]) -> Option<String> {
    let (label, worst) =
        ranked(others, Verdict::Slower, |other| other.speedup).into_iter().next()?;
    Some(format!("{label} took {:.2}× as long.", 1.0 / worst.median))
}

fn geometry_winner(others: &[Timed]) -> Option<String> {
    let (label, best) = ranked(others, Verdict::Faster, |other| other.geometry_speedup).pop()?;
    Some(format!("On geometry alone {label} was {:.2}× as fast.", best.median))
}

fn approximation(Timed { row, speedup, .. }: &Timed) -> String {
    let triangles = counted(row.triangles.unwrap_or(0), "triangle");
    format!("{} drew {triangles} at {}× the speed.", row.label(), significant(speedup.median))
}

fn bottleneck(reference: &Timed) -> String {
    let percent = 100.0 * (reference.geometry / reference.frame).min(1.0);
    let share = if percent < 1.0 { "under 1".into() } else { format!("{percent:.0}") };
    let limit = if percent < 50.0 { "rasterising" } else { "submitting and transforming vertices" };
    format!("Geometry is {share}% of the frame in {}, so {limit} limits it.", reference.row.label())
}

/// Where, among cases of rising batch, each mode's geometry time falls to the reference's.
fn crossings(cases: &[&Case]) -> Option<String> {
    let (subject, name) = (cases[0].subject(), cases[0].reference()?.label());
    let exact = cases[0].modes.iter().filter(|row| !row.approximate);
    let found =
        exact.filter_map(|row| crossing(cases, &row.label())).collect::<Vec<_>>().join("; ");
    let slower = format!("more geometry time than {name}");
    Some(match found.is_empty() {
        true => format!("{subject}: No mode takes {slower} at any of these batches."),
        false => format!("{subject}: Small batches take {slower}. Break-even: {found}."),
    })
}

/// `None` if this mode is never slower. Between two batches it is found on logarithmic axes.
fn crossing(cases: &[&Case], label: &str) -> Option<String> {
    let point = |case: &&Case| {
        let row = case.modes.iter().find(|row| row.verdict.is_some() && row.label() == label)?;
        Some((case.batch?, row.geometry_speedup.clone()?))
    };
    let points: Vec<(usize, Figure)> = cases.iter().filter_map(point).collect();
    let last_slower =
        points.iter().rposition(|(_, speedup)| Verdict::of(speedup) == Verdict::Slower)?;
    Some(match &points[last_slower..] {
        [(small, behind), (large, ahead), ..] if ahead.median > 1.0 => {
            let along = behind.median.ln() / (behind.median / ahead.median).ln();
            let at = *small as f64 * (*large as f64 / *small as f64).powf(along);
            format!("{label} at about {at:.0} triangles a batch (between {small} and {large})")
        }
        [_, (level, _), ..] => format!("{label} near {level}"),
        rest => format!("{label} beyond {}", rest[0].0),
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
