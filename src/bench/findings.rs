//! Plain sentences about the pictures and the figures. The recommendation is in `answer.rs`.

use super::{Alternative, Case, Report, Row, Status, Time, is_enough_to_rank};
use crate::{
    draw::Mode,
    text::{counted, listed},
};

impl Report {
    /// What a reader must know before trusting the figures.
    pub(super) fn cautions(&self) -> Vec<String> {
        let load = self.cases.iter().filter_map(|case| case.other_load).fold(0.0, f64::max);
        let interrupted = self
            .interrupted
            .then(|| "The run was interrupted, so these figures are partial.".into());
        super::load_caution(load).into_iter().chain(interrupted).collect()
    }

    /// The terrain scene's claim that indices spare repeated transforms.
    pub(super) fn vertex_cache(&self) -> Option<String> {
        // A small batch empties the cache at every draw, and a tiny mesh has little to reuse.
        let largest_batch = self.cases.iter().filter_map(|case| case.batch).max();
        let mut cases = self
            .cases
            .iter()
            .filter(|case| case.batch == largest_batch && is_enough_to_rank(case.triangles));
        cases.find_map(|case| {
            let runs = |mode| case.modes.iter().find(|row| row.is(mode))?.vertex_invocations_per_triangle;
            let (indexed, list) = (runs(Mode::Vbo)?, runs(Mode::TriangleList)?);
            let effect =
                if indexed < 0.95 * list { "spares repeated transforms" } else { "spares nothing here" };
            Some(format!(
                "The vertex cache {effect}: on {} the vertex shader ran {indexed:.2} times a triangle with indices, and {list:.2} without.",
                case.title()
            ))
        })
    }
}

impl Case {
    /// What the check of the pictures found, in a few words.
    pub fn picture_check(&self) -> String {
        if self.has_mismatch() {
            return "pictures DIFFER".into();
        } else if self.covered_pixels == Some(0) {
            return "nothing visible".into();
        } else if self.measured().count() < 2 {
            return "no pictures to compare".into();
        }
        let others = || self.measured().filter_map(|row| row.alternative);
        let alternative = others().max_by_key(|other| other.differing_pixels).map(|other| {
            let share =
                100.0 * other.differing_pixels as f64 / self.covered_pixels.unwrap_or(1) as f64;
            let how = match other.kind {
                Alternative::OtherDiagonal => "by the other diagonal",
                Alternative::OtherOrder => "in another order of faces",
            };
            let pixels = match share < 1.0 {
                true => counted(other.differing_pixels, "pixel"),
                false => format!("{share:.0}% of the pixels"),
            };
            format!(", {} {how} ({pixels})", others().count())
        });
        let slivers =
            self.measured().filter_map(|row| row.differing_pixels).max().filter(|&it| it > 0);
        let slivers = slivers.map(|count| format!(", but for {}", counted(count, "stray pixel")));
        format!("pictures match{}{}", alternative.unwrap_or_default(), slivers.unwrap_or_default())
    }

    /// What went wrong: a sentence for each wrong picture.
    pub fn faults(&self) -> Vec<String> {
        let wrong = self.modes.iter().filter(|row| row.status == Status::Mismatch).map(|row| {
            let pixels = counted(row.differing_pixels.unwrap_or(0), "pixel");
            format!("{} drew a wrong picture ({pixels}).", row.label())
        });
        let empty = (self.covered_pixels == Some(0))
            .then(|| "Nothing is visible, so the pictures prove nothing.".into());
        wrong.chain(empty).collect()
    }

    /// Which modes drew another of the right pictures than the reference did.
    pub(super) fn alternatives(&self) -> Option<String> {
        let rows: Vec<&Row> = self.measured().filter(|row| row.alternative.is_some()).collect();
        let how = match rows.first()?.alternative?.kind {
            Alternative::OtherDiagonal => {
                "Quads are cut along the other diagonal, as OpenGL allows,"
            }
            Alternative::OtherOrder => "Faces that coincide are drawn in another order",
        };
        let labels: Vec<String> = rows.iter().map(|row| row.label()).collect();
        Some(format!("{how} in {}.", listed(&labels)))
    }

    /// What limits the reference's frame.
    pub fn bottleneck(&self) -> Option<String> {
        let reference = self.reference().filter(|row| row.is_judged())?;
        let percent =
            100.0 * (reference.median(Time::Geometry) / reference.median(Time::Frame)).min(1.0);
        let share = if percent < 1.0 { "under 1".into() } else { format!("{percent:.0}") };
        let limit =
            if percent < 50.0 { "rasterising" } else { "submitting and transforming vertices" };
        Some(format!(
            "Geometry is {share}% of the frame in {}, so {limit} limits it.",
            reference.label()
        ))
    }

    /// A line for each reason that kept modes from running, or from being timed.
    pub(super) fn omissions(&self) -> Vec<String> {
        let mut reasons: Vec<(String, Vec<String>)> = Vec::new();
        for row in &self.modes {
            let reason = match (&row.reason, row.status) {
                (None, _) => continue,
                (Some(reason), Status::Unsupported) => format!("unsupported: {reason}"),
                (Some(reason), _) => reason.clone(),
            };
            match reasons.iter_mut().find(|(known, _)| *known == reason) {
                Some((_, labels)) => labels.push(row.label()),
                None => reasons.push((reason, vec![row.label()])),
            }
        }
        reasons.iter().map(|(reason, labels)| format!("{}: {reason}", labels.join(", "))).collect()
    }
}
