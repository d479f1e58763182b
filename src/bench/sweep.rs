//! Cases that differ in one number only, and where the modes cross along it.

use super::{
    Case, Report, Time,
    results::CaseKey,
    stats::{Figure, Verdict},
};

/// A number that a list of cases can run through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Batch,
    TerrainSize,
    Objects,
    Materials,
}

impl Axis {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Batch => "triangles in a batch",
            Self::TerrainSize => "triangles",
            Self::Objects => "objects",
            Self::Materials => "materials",
        }
    }

    pub(super) fn value(self, case: &Case) -> Option<usize> {
        match self {
            Self::Batch => case.batch,
            Self::TerrainSize => case.grid.and(Some(case.triangles)),
            Self::Objects => case.objects,
            Self::Materials => case.materials,
        }
    }

    /// What is left of a case's key without this number.
    fn rest(self, case: &Case) -> CaseKey<'_> {
        let key = CaseKey { triangles: 0, ..case.key() };
        match self {
            Self::Batch => CaseKey { batch: None, ..key },
            Self::TerrainSize => CaseKey { grid: None, ..key },
            Self::Objects => CaseKey { objects: None, ..key },
            Self::Materials => CaseKey { materials: None, ..key },
        }
    }
}

/// Two or more cases, in rising order along an axis.
pub(super) struct Sweep<'a> {
    pub(super) axis: Axis,
    pub(super) cases: Vec<&'a Case>,
}

impl Report {
    pub(super) fn sweeps(&self) -> Vec<Sweep<'_>> {
        let mut sweeps: Vec<Sweep> = Vec::new();
        for axis in [Axis::Batch, Axis::TerrainSize, Axis::Objects, Axis::Materials] {
            for case in self.cases.iter().filter(|case| axis.value(case).is_some()) {
                let belongs =
                    |it: &&mut Sweep| it.axis == axis && axis.rest(it.cases[0]) == axis.rest(case);
                match sweeps.iter_mut().find(belongs) {
                    Some(sweep) => sweep.cases.push(case),
                    None => sweeps.push(Sweep { axis, cases: vec![case] }),
                }
            }
        }
        for Sweep { axis, cases } in &mut sweeps {
            cases.sort_by_key(|case| axis.value(case));
            cases.dedup_by_key(|case| axis.value(case));
        }
        sweeps.retain(|sweep| sweep.cases.len() > 1);
        sweeps
    }
}

impl Sweep<'_> {
    /// What its cases share.
    pub(super) fn title(&self) -> String {
        self.axis.rest(self.cases[0]).to_string()
    }

    /// For a sweep of batches, where each mode's geometry time falls to the reference's.
    pub(super) fn crossings(&self) -> Option<String> {
        let first = self.cases.first().filter(|_| self.axis == Axis::Batch)?;
        let (title, reference) = (self.title(), first.reference()?.label());
        let exact = first.modes.iter().filter(|row| !row.approximate);
        let found =
            exact.filter_map(|row| self.crossing(&row.label())).collect::<Vec<_>>().join("; ");
        let slower = format!("more geometry time than {reference}");
        Some(match found.is_empty() {
            true => format!("{title}: No mode clearly takes {slower} at any of these batches."),
            false => format!("{title}: Small batches take {slower}. Break-even: {found}."),
        })
    }

    /// `None` if this mode is never slower. Between two batches it is found on logarithmic axes.
    fn crossing(&self, label: &str) -> Option<String> {
        let point = |case: &&Case| {
            let row = case.modes.iter().find(|row| row.label() == label)?;
            Some((case.batch?, case.speedup(row, Time::Geometry)?))
        };
        let points: Vec<(usize, Figure)> = self.cases.iter().filter_map(point).collect();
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
}
