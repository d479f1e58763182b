//! The tables of one case, and the wording of their cells.

use super::table::{Cell, Role, Table, Tone};
use crate::{
    bench::{
        Case, Rank, Row, Status, Time,
        baseline::Outcome,
        stats::{Figure, Verdict},
    },
    text::{abbreviated, bytes, grouped, percent_change, significant, times},
};

/// How a row compares with its case's reference in one kind of time: `1.16× faster`, `512× less`,
/// `same`, `unclear`, `reference` or `mismatch`. A ratio is given only where it is a shown one.
pub fn verdict(case: &Case, row: &Row, time: Time) -> Cell {
    match case.speedup(row, time) {
        _ if row.status != Status::Ok => Cell::new(row.status.to_string(), Tone::Bad),
        _ if case.reference().is_some_and(|it| std::ptr::eq(it, row)) => {
            Cell::new("reference", Tone::Quiet)
        }
        Some(speedup) => worded(&speedup, time),
        None => Cell::new("-", Tone::Quiet),
    }
}

pub(crate) fn worded(speedup: &Figure, time: Time) -> Cell {
    let (better, worse) =
        if time == Time::Submit { ("less", "more") } else { ("faster", "slower") };
    match Verdict::of(speedup) {
        Verdict::Faster => Cell::new(format!("{} {better}", times(speedup.median)), Tone::Good),
        Verdict::Slower => Cell::new(format!("{} {worse}", times(1.0 / speedup.median)), Tone::Bad),
        undecided => Cell::new(undecided.to_string(), Tone::Quiet),
    }
}

pub(crate) fn with_spread(figure: &Figure) -> String {
    format!("{} {:>4}", significant(figure.median), format!("±{:.0}%", 100.0 * figure.spread()))
}

/// A case's rows in the order of their ranks, for making tables of.
pub(super) struct Rows<'a> {
    case: &'a Case,
    ranking: Vec<(Option<Rank>, &'a Row)>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(case: &'a Case) -> Self {
        Self { case, ranking: case.ranking() }
    }

    /// How fast each mode is.
    pub(super) fn summary(&self) -> Table {
        let mut table = Table::new(self.each(Row::colour));
        table.add(
            "rank",
            Role::Name,
            self.ranking.iter().map(|(rank, _)| rank.map(|it| it.to_string())),
        );
        table.add("mode", Role::Name, self.each(|row| Some(row.label())));
        self.add_time(&mut table, Time::Frame, "frame speed");
        self.add_time(&mut table, Time::Submit, "CPU cost");
        table.add("vs baseline", Role::Words, self.each(since_baseline));
        table.add("GL calls", Role::Extra, self.each(|row| row.gl_calls.map(grouped)));
        if self.case.objects.is_some() {
            table.add(
                "draws/s",
                Role::Extra,
                self.each(|row| row.draws_per_second.map(abbreviated)),
            );
        }
        let longest = self.case.longest(Time::Frame);
        table.bars = self.each(|row| row.median(Time::Frame) / longest);
        table
    }

    /// Why, and how it was before.
    pub(super) fn details(&self) -> Vec<Table> {
        let mut stages = self.named();
        self.add_time(&mut stages, Time::Geometry, "geometry speed");
        stages.add(
            Time::Gpu.heading(),
            Role::Figures,
            self.each(|row| row.time(Time::Gpu).map(with_spread)),
        );
        let runs = |row: &Row| row.vertex_invocations_per_triangle.map(|runs| format!("{runs:.2}"));
        stages.add("VS runs/tri", Role::Figures, self.each(runs));
        stages.add("set-up ms", Role::Figures, self.each(|row| row.setup_ms.map(significant)));

        let mut counts = self.named();
        counts.add("GL calls", Role::Figures, self.each(|row| row.gl_calls.map(grouped)));
        counts.add("draws", Role::Figures, self.each(|row| row.draws.map(grouped)));
        counts.add("sent/frame", Role::Figures, self.each(|row| row.bytes_per_frame.map(bytes)));
        counts.add(
            "draws/s",
            Role::Figures,
            self.each(|row| row.draws_per_second.map(abbreviated)),
        );
        counts.add(
            "objects/s",
            Role::Figures,
            self.each(|row| row.objects_per_second.map(abbreviated)),
        );
        counts.add(
            "triangles/s",
            Role::Figures,
            self.each(|row| row.triangles_per_second.map(abbreviated)),
        );

        let mut changes = self.named();
        changes.add(
            "baseline ms",
            Role::Figures,
            self.each(|row| Some(significant(row.baseline?.frame_ms))),
        );
        let now = |row: &Row| row.baseline.map(|_| significant(row.median(Time::Frame)));
        changes.add("now ms", Role::Figures, self.each(now));
        changes.add(
            "change",
            Role::Figures,
            self.each(|row| Some(percent_change(row.baseline?.ratio))),
        );
        changes.add(
            "limit",
            Role::Figures,
            self.each(|row| Some(percent_change(row.baseline?.limit))),
        );
        changes.add(
            "outcome",
            Role::Words,
            self.each(|row| Some(row.baseline?.outcome.to_string())),
        );
        [stages, counts, changes].into_iter().filter(|table| table.columns.len() > 1).collect()
    }

    fn each<T>(&self, cell: impl Fn(&'a Row) -> T) -> Vec<T> {
        self.ranking.iter().map(|(_, row)| cell(row)).collect()
    }

    fn named(&self) -> Table {
        let mut table = Table::new(self.each(Row::colour));
        table.add("mode", Role::Name, self.each(|row| Some(row.label())));
        table
    }

    fn add_time(&self, table: &mut Table, time: Time, verdict_heading: &str) {
        table.add(time.heading(), Role::Figures, self.each(|row| row.time(time).map(with_spread)));
        table.add(
            verdict_heading,
            Role::Words,
            self.each(|row| Some(verdict(self.case, row, time))),
        );
    }
}

fn since_baseline(row: &Row) -> Option<Cell> {
    let change = row.baseline?;
    let percent = format!("{:>4}", percent_change(change.ratio));
    Some(match change.outcome {
        Outcome::Fine if change.ratio > change.limit => {
            Cell::new(format!("{percent} noise"), Tone::Quiet)
        }
        Outcome::Fine => percent.into(),
        Outcome::Unclear => Cell::new(format!("{percent} unclear"), Tone::Quiet),
        Outcome::Regressed => Cell::new(format!("{percent} regressed"), Tone::Bad),
    })
}
