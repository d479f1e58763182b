//! What a report shows, and in what order.

use super::{chart::Bar, columns::Rows, table::Table};
use crate::{
    bench::{Answer, Case, Report, baseline::Outcome, is_enough_to_rank, sweep::Sweep},
    picture::Picture,
    text::counted,
};

const HOW_TO_READ: &str =
    "Medians ± 95% intervals. CPU is the time inside GL calls. Ranks with = are ties.";
const SOFTWARE: &str =
    "This is a software renderer, limited by pixels; a GPU may rank modes otherwise.";

/// How much to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// One table for each case that can be ranked, and the answer.
    Summary,
    /// Every figure.
    Full,
}

/// One run, or several side by side, ready for [`terminal`](super::terminal),
/// [`markdown`](super::markdown) or [`html`](super::html).
pub struct Document<'a> {
    pub(super) title: &'static str,
    /// The driver, the machine and how to read the figures.
    pub(super) preamble: Vec<String>,
    pub(super) sections: Vec<Section<'a>>,
    pub(super) sweeps: Vec<Sweep<'a>>,
    /// What was found on the way.
    pub(super) findings: Vec<String>,
    /// What it all comes to.
    pub(super) conclusions: Vec<String>,
}

/// One case, in every run that has it, or some other part of a document.
pub(crate) struct Section<'a> {
    pub(super) title: String,
    pub(super) caption: String,
    /// With its run's letter, where there are several runs.
    pub(super) cases: Vec<(Option<String>, &'a Case)>,
    pub(crate) tables: Vec<Table>,
    pub(crate) notes: Vec<String>,
    pub(crate) exhibits: Vec<Exhibit<'a>>,
}

/// What only a page can show, apart from the charts and pictures of the cases.
pub(crate) enum Exhibit<'a> {
    /// With its caption.
    Picture(&'a Picture, &'a str),
    /// With their heading.
    Bars(&'a str, Vec<Bar<'a>>),
}

impl<'a> Document<'a> {
    /// One that is about no benchmark.
    pub(crate) fn of_sections(
        title: &'static str,
        preamble: Vec<String>,
        sections: Vec<Section<'a>>,
        findings: Vec<String>,
        conclusions: Vec<String>,
    ) -> Self {
        Self { title, preamble, sections, sweeps: Vec::new(), findings, conclusions }
    }

    /// One run.
    pub fn new(report: &'a Report, detail: Detail) -> Self {
        let size = report.settings.picture.get("size").map(|size| format!(", {size} offscreen"));
        let mut preamble =
            vec![report.gl.to_string(), report.machine.to_string() + &size.unwrap_or_default()];
        preamble.extend(how_to_read(&[report]));
        // A small scene that was asked for by itself is still worth its table.
        let has_ranked = report.cases.iter().any(|case| is_enough_to_rank(case.triangles));
        let sections = report.cases.iter().map(|case| Section::new(case, detail, has_ranked));

        let sweeps = report.sweeps();
        let mut findings: Vec<String> = sweeps.iter().filter_map(Sweep::crossings).collect();
        match detail {
            Detail::Summary => preamble[1] += ". --details shows every figure.",
            Detail::Full => findings.extend(report.vertex_cache()),
        }
        findings.extend(report.cautions());
        let Answer { vbo, recommendation } = Answer::new(&report.cases);
        let conclusions =
            vbo.into_iter().chain([recommendation]).chain(report.baseline_notes.clone());
        Self {
            title: "vertexlab bench",
            preamble,
            sections: sections.collect(),
            sweeps,
            findings,
            conclusions: conclusions.collect(),
        }
    }
}

impl<'a> Section<'a> {
    /// One with nothing in it yet.
    pub(crate) fn titled(title: impl Into<String>, caption: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            caption: caption.into(),
            cases: Vec::new(),
            tables: Vec::new(),
            notes: Vec::new(),
            exhibits: Vec::new(),
        }
    }

    pub(crate) fn with(mut self, table: Table) -> Self {
        self.tables.push(table);
        self
    }

    fn new(case: &'a Case, detail: Detail, may_be_brief: bool) -> Self {
        let (rows, is_small) = (Rows::new(case), !is_enough_to_rank(case.triangles));
        let has_fault = case.has_mismatch()
            || case
                .modes
                .iter()
                .any(|row| row.baseline.is_some_and(|it| it.outcome == Outcome::Regressed));
        let size =
            counted(case.triangles, "triangle") + if is_small { ", too few to rank" } else { "" };
        let mut section = Self {
            cases: vec![(None, case)],
            notes: case.faults(),
            ..Self::titled(case.title(), format!("{size}; {}", case.picture_check()))
        };
        if detail == Detail::Summary && is_small && may_be_brief && !has_fault {
            return section;
        }
        if case.reference().is_some() {
            section.tables.push(rows.summary());
        }
        if detail == Detail::Full {
            section.caption += &format!("; {}", counted(case.rounds, "round"));
            section.tables.extend(case.reference().map(|_| rows.details()).unwrap_or_default());
            section.notes.extend(case.alternatives().into_iter().chain(case.bottleneck()));
        }
        section
            .notes
            .extend(case.state_change.iter().map(ToString::to_string).chain(case.omissions()));
        section
    }
}

pub(super) fn how_to_read(reports: &[&Report]) -> impl Iterator<Item = String> + use<> {
    let software = reports.iter().all(|report| report.gl.software).then_some(SOFTWARE);
    software.into_iter().chain([HOW_TO_READ]).map(Into::into)
}
