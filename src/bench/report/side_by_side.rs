//! Several saved runs in one document.

use super::{
    columns::{with_spread, worded},
    document::{Detail, Document, Section},
    table::{Cell, Role, Table, Tone},
};
use crate::{
    bench::{Answer, Case, Report, Row, Status, Time, is_enough_to_rank},
    text::{counted, listed},
};

/// A saved run, and what to call it.
#[derive(Clone, Debug)]
pub struct Run {
    /// Such as its file's name.
    pub name: String,
    /// What it measured.
    pub report: Report,
}

/// One run's case, in the section that the runs share.
struct Entry<'a> {
    letter: String,
    report: &'a Report,
    case: &'a Case,
}

impl<'a> Document<'a> {
    /// The runs side by side, lettered from A. Each case is compared with the first run that has it.
    pub fn side_by_side(runs: &'a [Run], detail: Detail) -> Self {
        if let [only] = runs {
            return Self::new(&only.report, detail);
        }
        let (mut preamble, mut findings, mut conclusions) = (Vec::new(), Vec::new(), Vec::new());
        let mut groups: Vec<Vec<Entry>> = Vec::new();
        for (number, Run { name, report }) in runs.iter().enumerate() {
            let letter = letter(number);
            preamble.push(format!("{letter} = {name}: {}", circumstances(report)));
            let settings = report.setting_differences(&runs[0].report);
            findings.extend((!settings.is_empty()).then(|| {
                format!(
                    "{letter} drew other frames than A, so their times are not compared: {}.",
                    settings.join("; ")
                )
            }));
            findings.extend(report.cautions().iter().map(|caution| format!("{letter}: {caution}")));
            conclusions.push(format!("{letter}: {}", Answer::new(&report.cases).recommendation));
            for case in &report.cases {
                let is_its_own = |group: &&mut Vec<Entry>| {
                    group[0].case.key() == case.key()
                        && group.iter().all(|entry| entry.letter != letter)
                };
                match (
                    groups.iter_mut().find(is_its_own),
                    Entry { letter: letter.clone(), report, case },
                ) {
                    (Some(group), entry) => group.push(entry),
                    (None, entry) => groups.push(vec![entry]),
                }
            }
        }
        preamble.push("Medians ± 95% intervals. CPU is the time inside GL calls.".into());
        preamble.push(
            "Two runs of one build can differ by a tenth, which their intervals do not show."
                .into(),
        );
        let has_ranked = groups.iter().any(|group| is_enough_to_rank(group[0].case.triangles));
        let sections = groups.iter().map(|group| section(group, detail, has_ranked)).collect();
        Self {
            title: "vertexlab report",
            preamble,
            sections,
            sweeps: Vec::new(),
            findings,
            conclusions,
        }
    }
}

/// A to Z, then AA, AB and so on.
fn letter(number: usize) -> String {
    let start = (number / 26).checked_sub(1).map(letter).unwrap_or_default();
    format!("{start}{}", char::from(b'A' + (number % 26) as u8))
}

fn circumstances(report: &Report) -> String {
    let variables =
        report.machine.driver_environment.iter().map(|(name, value)| format!("{name}={value}"));
    let parts = [report.gl.to_string(), report.machine.to_string()].into_iter().chain(variables);
    parts.collect::<Vec<_>>().join("; ")
}

fn section<'a>(entries: &[Entry<'a>], detail: Detail, may_be_brief: bool) -> Section<'a> {
    let first = entries[0].case;
    let is_brief = detail == Detail::Summary && may_be_brief && !is_enough_to_rank(first.triangles);
    let times: &[Time] = match detail {
        _ if is_brief => &[],
        Detail::Summary => &[Time::Frame, Time::Submit],
        Detail::Full => &[Time::Frame, Time::Submit, Time::Geometry, Time::Gpu],
    };
    let letters: Vec<String> = entries.iter().map(|entry| entry.letter.clone()).collect();
    let notes = entries.iter().flat_map(|Entry { letter, case, .. }| {
        let notes =
            case.faults().into_iter().chain(case.state_change.iter().map(ToString::to_string));
        notes.map(move |note| format!("{letter}: {note}"))
    });
    let brief = if is_brief { ", too few to rank" } else { "" };
    Section {
        title: first.title(),
        caption: format!(
            "{}{brief}; in {}",
            counted(first.triangles, "triangle"),
            listed(&letters)
        ),
        cases: entries.iter().map(|entry| (Some(entry.letter.clone()), entry.case)).collect(),
        tables: times.iter().filter_map(|&time| table(entries, time)).collect(),
        notes: notes.collect(),
        exhibits: Vec::new(),
    }
}

/// One row for each label that ran in any of the cases.
pub(super) fn distinct_rows<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<&'a Row> {
    let mut rows: Vec<&Row> = Vec::new();
    for row in cases.into_iter().flat_map(Case::measured) {
        if rows.iter().all(|known| known.label() != row.label()) {
            rows.push(row);
        }
    }
    rows
}

/// `None` if no run has this kind of time.
fn table(entries: &[Entry], time: Time) -> Option<Table> {
    let rows = distinct_rows(entries.iter().map(|entry| entry.case));
    entries.iter().flat_map(|entry| &entry.case.modes).find_map(|row| row.time(time))?;
    let mut table = Table::new(rows.iter().map(|row| row.colour()).collect());
    table.add("mode", Role::Name, rows.iter().map(|row| Some(row.label())));
    let first = &entries[0];
    for (number, Entry { letter, report, case }) in entries.iter().enumerate() {
        let figure = |row: &&Row| {
            let own = case.row(&row.label())?;
            match own.status {
                Status::Ok => Some(Cell::from(with_spread(own.time(time)?))),
                status => Some(Cell::new(status.to_string(), Tone::Bad)),
            }
        };
        table.add(format!("{letter} {}", time.heading()), Role::Figures, rows.iter().map(figure));
        let change = |row: &&Row| {
            let [before, after] =
                [first.case, case].map(|case| case.row(&row.label()).filter(|it| it.is_judged()));
            Some(worded(&before?.time(time)?.over(after?.time(time)?), time))
        };
        if number > 0 && report.setting_differences(first.report).is_empty() {
            table.add(
                format!("{letter} vs {}", first.letter),
                Role::Words,
                rows.iter().map(change),
            );
        }
    }
    Some(table)
}
