//! Which way to draw, and why.

use super::{
    Case, Row, Time, is_enough_to_rank,
    stats::{Figure, Verdict},
};
use crate::{
    draw::Mode,
    text::{bytes, counted, grouped, listed, times},
};

/// Among modes that tie, the earliest here is recommended, so that one machine gives one answer.
/// The simplest come first. Those that a core profile lacks are not here, and come last.
const PREFERRED: [Mode; 8] = [
    Mode::Vbo,
    Mode::Instanced,
    Mode::StripRestart,
    Mode::TriangleList,
    Mode::Strips,
    Mode::MultiDraw,
    Mode::Indirect,
    Mode::Batched,
];
/// A mode so far behind the best, by its median and its fastest sample, ties only by being noisy.
const FARTHEST_TIE: f64 = 1.25;
/// A mode this near the best counts with it. A lead so small is shown in one run and not the next.
const NEARLY_AS_FAST: f64 = 1.08;
/// CPU time breaks a tie when it is this many times another mode's, and by this share of a frame.
const TIE_BREAK: (f64, f64) = (1.25, 0.1);

/// What a run comes to, in sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// How `vbo` compares with `immediate`, or with the reference where that did not run.
    pub vbo: Option<String>,
    /// One mode to draw with, how much it gains and why; or why there is none.
    pub recommendation: String,
}

impl Answer {
    /// The answer that these cases give. It rests on the case where the choice saves the most time.
    pub fn new(cases: &[Case]) -> Self {
        let choices: Vec<Choice> =
            cases.iter().filter_map(|case| Choice::new(case, cases)).collect();
        let deciding = choices.iter().max_by(|a, b| a.saving().total_cmp(&b.saving()));
        Self {
            vbo: vbo_against_immediate(&choices),
            recommendation: match deciding {
                Some(deciding) => deciding.recommendation(&choices),
                None => format!("No recommendation: {}.", obstacle(cases)),
            },
        }
    }
}

fn obstacle(cases: &[Case]) -> &'static str {
    if cases.iter().any(Case::has_mismatch) {
        "the pictures differ"
    } else if cases.iter().all(|case| case.covered_pixels == Some(0)) {
        "nothing was drawn"
    } else if cases.iter().all(|case| case.measured().count() < 2) {
        "that takes two modes to compare"
    } else if cases.iter().all(|case| !is_enough_to_rank(case.triangles)) {
        "with so few triangles it does not matter how they are sent"
    } else {
        "too little was measured"
    }
}

/// The mode to draw one case with.
struct Choice<'a> {
    case: &'a Case,
    /// The case's shortest name that tells it from the others.
    name: String,
    reference: &'a Row,
    /// The rows that are as fast as the best, or nearly, the fastest first.
    leaders: Vec<&'a Row>,
    chosen: &'a Row,
}

impl<'a> Choice<'a> {
    fn new(case: &'a Case, all: &[Case]) -> Option<Self> {
        let reference = case.reference().filter(|row| row.is_judged())?;
        if case.covered_pixels == Some(0)
            || case.measured().filter(|row| row.is_judged()).count() < 2
        {
            return None;
        }
        let ranked: Vec<(usize, &Row)> =
            case.ranking().into_iter().filter_map(|(rank, row)| Some((rank?.place, row))).collect();
        let (_, best) = *ranked.first()?;
        let fastest = |row: &Row| row.time(Time::Frame).map_or(0.0, Figure::fastest);
        let is_near = |&(place, row): &(usize, &Row)| {
            let behind = best.speedup_over(row, Time::Frame).map_or(1.0, |lead| lead.median);
            behind <= NEARLY_AS_FAST
                || place == 1 && behind.min(fastest(row) / fastest(best)) <= FARTHEST_TIE
        };
        let leaders: Vec<&Row> = ranked.into_iter().filter(is_near).map(|(_, row)| row).collect();
        let is_thrifty = |row: &&&Row| !leaders.iter().any(|other| spares_the_cpu(other, row));
        let position = |row: &Row| case.modes.iter().position(|other| std::ptr::eq(other, row));
        let chosen = *leaders
            .iter()
            .filter(is_thrifty)
            .min_by_key(|row| (preference(row), position(row)))?;
        let is_alone = all.iter().filter(|other| other.name() == case.name()).count() == 1;
        let name = if is_alone { case.name().into() } else { case.title() };
        Some(Self { case, name, reference, leaders, chosen })
    }

    /// Milliseconds a frame that the best mode saves over the reference.
    fn saving(&self) -> f64 {
        self.reference.median(Time::Frame) - self.leaders[0].median(Time::Frame)
    }

    fn recommendation(&self, all: &[Self]) -> String {
        let Self { name, reference, chosen, .. } = self;
        let (label, against) = (chosen.label(), reference.label());
        let gains = [Time::Frame, Time::Submit]
            .into_iter()
            .any(|time| lead(chosen, reference, time).is_some());
        let first = if std::ptr::eq(*chosen, *reference) {
            let how = if self.small_lead().is_some() { "much" } else { "clearly" };
            format!("Recommendation: stay with {label}. On {name}, no exact mode is {how} faster.")
        } else if gains {
            let because = reason(chosen, reference).map(|why| format!(", because {why}"));
            format!(
                "Recommendation: draw with {label}. On {name}, against {against}, its {}{}.",
                difference(chosen, reference),
                because.unwrap_or_default()
            )
        } else {
            format!(
                "Recommendation: draw with {label}, the simplest of the fastest modes. \
                 On {name}, it is not clearly faster than {against}."
            )
        };
        let rest = [
            self.small_lead().or_else(|| self.ties().filter(|_| gains)),
            self.portable(),
            self.approximate(),
            self.elsewhere(all),
        ];
        [first].into_iter().chain(rest.into_iter().flatten()).collect::<Vec<_>>().join(" ")
    }

    /// The fastest mode's lead, where that is shown but too small to decide.
    fn small_lead(&self) -> Option<String> {
        let gain = times(lead(self.leaders[0], self.chosen, Time::Frame)?);
        Some(format!(
            "{} is {gain} faster, which is too little to decide by.",
            self.leaders[0].label()
        ))
    }

    fn ties(&self) -> Option<String> {
        let others = self.leaders.iter().filter(|row| !std::ptr::eq(**row, self.chosen));
        let others: Vec<&Row> =
            others.copied().filter(|row| lead(self.chosen, row, Time::Frame).is_none()).collect();
        let labels: Vec<String> = others.iter().map(|row| row.label()).collect();
        let names = match labels.len() {
            0 => return None,
            1..=3 => listed(&labels),
            count => format!("{count} other modes"),
        };
        let is_same = |row: &&Row| {
            self.chosen
                .speedup_over(row, Time::Frame)
                .is_some_and(|it| Verdict::of(&it) == Verdict::Same)
        };
        let relation = if others.iter().all(is_same) { "ties with" } else { "cannot be told from" };
        Some(format!("In frame time it {relation} {names}."))
    }

    /// The way out, where the choice is one that a core profile lacks.
    fn portable(&self) -> Option<String> {
        let is_portable = |row: &Row| preference(row) < PREFERRED.len();
        let (_, next) = self
            .case
            .ranking()
            .into_iter()
            .find(|(rank, row)| rank.is_some() && is_portable(row))?;
        (!is_portable(self.chosen))
            .then(|| format!("A core profile lacks it; there, use {}.", next.label()))
    }

    fn approximate(&self) -> Option<String> {
        let row = self.case.measured().find(|row| row.approximate && row.is_judged())?;
        let gain = times(lead(row, self.chosen, Time::Frame)?);
        Some(format!("If an approximate picture will do, {} is {gain} faster still.", row.mode))
    }

    /// How the choice fares in the other cases.
    fn elsewhere(&self, all: &[Self]) -> Option<String> {
        let label = self.chosen.label();
        let others = all.iter().filter(|other| !std::ptr::eq(other.case, self.case));
        let standings: Vec<_> = others
            .filter_map(|other| {
                let own =
                    other.case.measured().find(|row| row.is_judged() && row.label() == label)?;
                Some((other, lead(other.chosen, own, Time::Frame)))
            })
            .collect();
        let behind = standings.iter().filter_map(|(other, lead)| Some((other, (*lead)?)));
        match (behind.max_by(|a, b| a.1.total_cmp(&b.1)), &standings[..]) {
            (Some((other, lead)), _) => Some(format!(
                "On {}, {} is {} faster than it.",
                other.name,
                other.chosen.label(),
                times(lead)
            )),
            (None, []) => None,
            (None, [(other, _)]) => Some(format!("It is a good choice on {} too.", other.name)),
            (None, _) => Some("It is a good choice in the other cases too.".into()),
        }
    }
}

fn preference(row: &Row) -> usize {
    PREFERRED.iter().position(|&mode| row.is(mode)).unwrap_or(PREFERRED.len())
}

/// By how many times `row` is shown to beat `other`; `None` if it is not.
fn lead(row: &Row, other: &Row, time: Time) -> Option<f64> {
    let speedup = row.speedup_over(other, time)?;
    (Verdict::of(&speedup) == Verdict::Faster).then_some(speedup.median)
}

fn spares_the_cpu(row: &Row, other: &Row) -> bool {
    let spared = other.median(Time::Submit) - row.median(Time::Submit);
    row.speedup_over(other, Time::Submit).is_some_and(|speedup| speedup.low > TIE_BREAK.0)
        && spared > TIE_BREAK.1 * other.median(Time::Frame)
}

fn vbo_against_immediate(choices: &[Choice]) -> Option<String> {
    let mut pairs: Vec<_> = choices
        .iter()
        .filter_map(|choice| {
            let find = |mode| choice.case.measured().find(|row| row.is(mode) && row.is_judged());
            let (vbo, other) =
                (find(Mode::Vbo)?, find(Mode::Immediate).unwrap_or(choice.reference));
            let gain = vbo.speedup_over(other, Time::Frame)?.median;
            (!other.is(Mode::Vbo)).then_some((gain, &choice.name, vbo, other))
        })
        .collect();
    if pairs.len() > 2 {
        // The worst case and the best stand for the rest.
        pairs.sort_by(|a, b| a.0.total_cmp(&b.0));
        pairs.drain(1..pairs.len() - 1);
    }
    let (.., vbo, other) = pairs.first()?;
    let parts: Vec<_> = pairs
        .iter()
        .map(|(_, name, vbo, other)| format!("on {name}, {}", difference(vbo, other)))
        .collect();
    Some(format!("{} against {}: {}.", vbo.label(), other.label(), parts.join("; ")))
}

/// Such as "frames are 1.16× faster and take 512× less CPU time".
fn difference(row: &Row, other: &Row) -> String {
    let judged = |time| {
        let speedup = row.speedup_over(other, time);
        let size = |speedup: &Figure| times(speedup.median.max(1.0 / speedup.median));
        speedup.map_or((Verdict::Unclear, String::new()), |it| (Verdict::of(&it), size(&it)))
    };
    let cpu = match judged(Time::Submit) {
        (Verdict::Faster, size) => Some(format!("take {size} less CPU time")),
        (Verdict::Slower, size) => Some(format!("take {size} more CPU time")),
        (Verdict::Same, _) => Some("take the same CPU time".into()),
        (Verdict::Unclear, _) => None,
    };
    let speed = match judged(Time::Frame) {
        (Verdict::Faster, size) => format!("{size} faster"),
        (Verdict::Slower, size) => format!("{size} slower"),
        (Verdict::Same, _) => "as fast".into(),
        (Verdict::Unclear, _) => "not clearly faster".into(),
    };
    format!("frames are {speed}{}", cpu.map(|cpu| format!(" and {cpu}")).unwrap_or_default())
}

/// Up to two counts by which `row` does far less than `other`.
fn reason(row: &Row, other: &Row) -> Option<String> {
    let halved = |own: Option<u64>, others: Option<u64>| {
        own.zip(others).filter(|(own, others)| *own < others / 2)
    };
    let calls = halved(row.gl_calls, other.gl_calls).map(|(own, others)| {
        format!("makes {} a frame, not {}", counted(own as usize, "GL call"), grouped(others))
    });
    let sent = halved(row.bytes_per_frame, other.bytes_per_frame).map(|(own, others)| match own {
        0 => format!("does not send {} again", bytes(others)),
        _ => format!("sends {}, not {}", bytes(own), bytes(others)),
    });
    let runs = row.vertex_invocations_per_triangle.zip(other.vertex_invocations_per_triangle);
    let runs = runs.filter(|(own, others)| *own < 0.8 * others).map(|(own, others)| {
        format!("runs the vertex shader {own:.2} times a triangle, not {others:.2}")
    });
    let reasons: Vec<String> = [calls, sent, runs].into_iter().flatten().take(2).collect();
    (!reasons.is_empty()).then(|| format!("it {}", reasons.join(", and ")))
}
