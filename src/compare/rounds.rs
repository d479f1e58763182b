//! Runs the program both ways, in turns, until the ratio of their times is settled.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::{
    Outcome, Program, Report, advice,
    frame::{self, Frame},
    launch::Run,
    pictures::Judgement,
    recording::{Recording, STEADY_FRAMES, Strings},
    report::{FORMAT, Times},
};
use crate::{
    bench::{
        CpuTime, GlInfo, Machine,
        stats::{Figure, MIN_SAMPLES, Verdict},
    },
    gl::{Driver, Profile},
    picture::Picture,
};

/// After this, only the rounds that an interval needs are still run.
const TIME_ALLOWED: Duration = Duration::from_secs(6);
const MOST_ROUNDS: usize = 40;

/// `progress` is told the share of the work that is done.
pub(crate) fn compare(
    program: &Program,
    command: Vec<String>,
    profile: &'static str,
    progress: impl Fn(f32),
) -> Result<Report> {
    let (start, cpu_time) = (Instant::now(), CpuTime::now());
    // These two are not timed. They also fill the caches, and show whose fault a failure is.
    let mut plain = program.run(Run::Plain)?;
    ensure!(
        !plain.strings.version.contains("vertexlab"),
        "{} is linked with the port already; compare it as it was before",
        program.name
    );
    plain.take_picture()?;
    let survey = program.run(Run::Survey)?;
    ensure!(
        survey.strings.version.contains("vertexlab") && !survey.surveys.is_empty(),
        "{} never used the port, so there is nothing to compare: it drew with OpenGL {}, and only \
         legacy contexts are ported",
        program.name,
        survey.strings.version.trim_start_matches("OpenGL ")
    );
    // Told of more than the port has, a program might take another path on the driver.
    let extensions = common_extensions(&plain.strings, &survey.strings);
    let on_driver = Run::Driver { version: "1.5", extensions: &extensions };

    let mut rounds = Rounds::default();
    while rounds.count() < MIN_SAMPLES || start.elapsed() < TIME_ALLOWED && !rounds.are_enough() {
        let by_time = start.elapsed().div_duration_f32(TIME_ALLOWED);
        progress(by_time.min((rounds.count() + 1) as f32 / (MIN_SAMPLES + 1) as f32));
        // Each goes first in turn, so that a drift in the machine's speed favours neither.
        let (driver, port) = if rounds.count() % 2 == 0 {
            (program.run(on_driver)?, program.run(Run::Port)?)
        } else {
            let port = program.run(Run::Port)?;
            (program.run(on_driver)?, port)
        };
        rounds.add(driver, port)?;
        ensure!(
            !rounds.is_blank(),
            "frame {} of {} is one flat colour, so no picture was really checked; try other --frames",
            program.frames,
            program.name
        );
    }

    let (driver, port) = rounds.driver.times().zip(rounds.port.times()).context(NO_TIME)?;
    let speedup = rounds.speedup().context(NO_TIME)?;
    let submit_speedup = rounds.submit_speedup();
    let verdicts = [Some(&speedup), submit_speedup.as_ref()].map(|it| {
        it.filter(|_| program.frames >= STEADY_FRAMES).map_or(Verdict::Unclear, Verdict::of)
    });
    let count = rounds.count();
    let (first, of_port) = rounds.first.zip(rounds.worst).context(NO_TIME)?;
    let deciding = rounds.repeat.as_ref().unwrap_or(&of_port);
    let (frame, batch_breaks) = (Frame::of(&survey.surveys), frame::batch_breaks(&survey.surveys));
    let Strings { vendor, renderer, version, .. } = plain.strings;
    let software = Driver::is_software_renderer(&renderer);
    Ok(Report {
        format: FORMAT,
        vertexlab: env!("CARGO_PKG_VERSION"),
        command,
        profile,
        gl: GlInfo { renderer, version, profile: Profile::Compat.to_string(), vendor, software },
        machine: Machine::current(),
        frames: program.frames,
        rounds: count,
        other_load: cpu_time.and_then(CpuTime::others_since),
        pictures: deciding.outcome,
        size: first.size(),
        drawn_pixels: deciding.drawn_pixels,
        differing_pixels: deciding.differing_pixels,
        driver,
        port,
        verdict: Verdict::of(&speedup),
        speedup,
        submit_speedup,
        recommendation: advice::recommendation(deciding.outcome, verdicts, &frame, &batch_breaks),
        frame,
        batch_breaks,
        features: frame::features(&survey.surveys),
        warnings: survey.warnings,
        exhibits: exhibits(first, of_port, rounds.repeat),
    })
}

const NO_TIME: &str = "the frames took no time that the clock could show";

fn common_extensions(driver: &Strings, port: &Strings) -> String {
    let is_common = |name: &&str| driver.extensions.split(' ').any(|other| other == *name);
    port.extensions.split_whitespace().filter(is_common).flat_map(|name| [name, " "]).collect()
}

fn exhibits(
    driver: Picture,
    of_port: Judgement,
    repeat: Option<Judgement>,
) -> Vec<(Picture, &'static str)> {
    let mut exhibits = vec![(driver, "The driver"), (of_port.picture, "The port")];
    match repeat {
        None => exhibits.push((of_port.difference, "Their difference, in magenta")),
        Some(repeat) => exhibits.extend([
            (repeat.picture, "The driver, in another run"),
            (repeat.difference, "The difference of the driver's runs, in magenta"),
        ]),
    }
    exhibits
}

#[derive(Default)]
struct Rounds {
    driver: Samples,
    port: Samples,
    /// The driver's first picture, which all others are held against.
    first: Option<Picture>,
    /// The port's picture that is furthest from it.
    worst: Option<Judgement>,
    /// One of the driver's own that differs from it.
    repeat: Option<Judgement>,
}

#[derive(Default)]
struct Samples {
    frame_ms: Vec<f64>,
    cpu_ms: Vec<f64>,
}

impl Samples {
    fn add(&mut self, run: &Recording) {
        self.frame_ms.push(run.frame_ms);
        self.cpu_ms.push(run.cpu_ms);
    }

    fn times(&self) -> Option<Times> {
        Some(Times { frame_ms: Figure::of(&self.frame_ms)?, submit_ms: Figure::of(&self.cpu_ms)? })
    }
}

impl Rounds {
    fn count(&self) -> usize {
        self.driver.frame_ms.len()
    }

    fn add(&mut self, mut driver: Recording, mut port: Recording) -> Result<()> {
        self.driver.add(&driver);
        self.port.add(&port);
        let (own, ported) = (driver.take_picture()?, port.take_picture()?);
        let first = self.first.get_or_insert_with(|| own.clone());
        self.repeat = self.repeat.take().or_else(|| Judgement::of_repeat(first, own));
        if self.worst.as_ref().is_none_or(|worst| worst.picture != ported) {
            let judgement = Judgement::of_port(first, ported);
            if self.worst.as_ref().is_none_or(|worst| judgement.is_worse_than(worst)) {
                self.worst = Some(judgement);
            }
        }
        Ok(())
    }

    /// Whether the pictures match only because neither shows anything.
    fn is_blank(&self) -> bool {
        self.worst.as_ref().is_some_and(|it| it.outcome == Outcome::Match && it.drawn_pixels == 0)
    }

    fn speedup(&self) -> Option<Figure> {
        Figure::speedup(&self.driver.frame_ms, &self.port.frame_ms)
    }

    fn submit_speedup(&self) -> Option<Figure> {
        Figure::speedup(&self.driver.cpu_ms, &self.port.cpu_ms).filter(|ratio| ratio.low > 0.0)
    }

    fn are_enough(&self) -> bool {
        let is_settled = |ratio: Option<Figure>| ratio.as_ref().is_none_or(Verdict::is_settled);
        self.count() >= MOST_ROUNDS
            || is_settled(self.speedup()) && is_settled(self.submit_speedup())
    }
}
