//! The schedule: warm up, size the samples, then take turns. Nothing here knows OpenGL.

use std::time::{Duration, Instant};

use super::stats::{Figure, MIN_SAMPLES, Verdict};

/// A sample is at least this long, and a thousand ticks of the clock.
const SHORTEST_SAMPLE: Duration = Duration::from_micros(400);
/// Rounds that are run however long they take. From 9 on, one wild sample cannot move an interval.
const MIN_ROUNDS: usize = MIN_SAMPLES + 3;
const MAX_ROUNDS: usize = 5000;
/// While a verdict is open, a case overruns until it has had this much time and this many rounds,
/// or four times its budget.
const OVERTIME: (Duration, usize) = (Duration::from_millis(1500), 30);
/// Under a deadline, a variant is given up once two timings in a row show frames of so many
/// milliseconds, and so many times the reference's.
const TOO_SLOW: (f64, f64) = (400.0, 10.0);
/// A GPU is back at full speed when frames are within this factor of their best.
const FULL_SPEED: f64 = 1.1;
/// The least and the most milliseconds that it is given to get there.
const SPIN_UP: (f64, f64) = (5.0, 250.0);

/// The time. Tests replace it.
pub trait Clock {
    /// Time since some fixed moment.
    fn now(&self) -> Duration;
}

impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }
}

/// What a frame includes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Everything up to rasterisation.
    Geometry,
    /// Everything.
    Frame,
}

/// The variants that are timed, by number. The first is the reference.
pub trait Workload {
    /// What can go wrong.
    type Error;
    /// Makes one frame's calls.
    fn submit(&mut self, variant: usize, pass: Pass) -> Result<(), Self::Error>;
    /// Waits until the frame is finished.
    fn finish(&mut self);
    /// Whether a GPU draws, whose clocks fall while it is idle.
    fn has_gpu(&self) -> bool;
    /// Draws one more frame under a timer query, if there is one.
    fn gpu_time(&mut self, variant: usize) -> Result<Option<Duration>, Self::Error>;
}

/// How long to sample, and in what order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// Time to spend for each variant.
    pub time_each: Duration,
    /// Sampling stops after this long in all, as soon as there are samples enough for an interval.
    pub deadline: Option<Duration>,
    /// Seeds the shuffles.
    pub seed: u64,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { time_each: Duration::from_millis(250), deadline: None, seed: 0 }
    }
}

/// One variant's milliseconds a frame, one value for each round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Samples {
    /// Until the last call returned.
    pub submit: Vec<f64>,
    /// Until the frame was finished.
    pub frame: Vec<f64>,
    /// The same with rasterisation discarded.
    pub geometry: Vec<f64>,
    /// By timer query, in some of the rounds.
    pub gpu: Vec<f64>,
    /// The frame for which it was given up, to keep a deadline. It then has no samples.
    pub too_slow: Option<f64>,
}

/// What the warm-up and the turns have shown of one variant.
#[derive(Clone, Copy)]
struct Pacing {
    /// Frames in a sample of each [`Pass`].
    repeats: [u32; 2],
    /// The fewest milliseconds that its whole frames have taken.
    best: f64,
    /// Whether they were then mostly spent waiting for the driver to finish.
    waits: bool,
    /// The milliseconds of its last two timings of either pass.
    latest: [f64; 2],
}

/// Takes samples one variant's turn at a time.
pub struct Sampler<C> {
    clock: C,
    sample_length: Duration,
    budget: Duration,
    deadline: Option<Duration>,
    spent: Duration,
    shuffler: fastrand::Rng,
    /// For the variants that have begun to warm up.
    pacing: Vec<Pacing>,
    samples: Vec<Samples>,
    /// The variants that are still to take a turn in this round.
    waiting: Vec<usize>,
    rounds: usize,
}

impl<C: Clock> Sampler<C> {
    /// A sampler for so many variants.
    pub fn new(clock: C, variants: usize, schedule: Schedule) -> Self {
        Self {
            sample_length: SHORTEST_SAMPLE.max(1000 * tick(&clock)),
            clock,
            budget: schedule.time_each * variants as u32,
            deadline: schedule.deadline,
            spent: Duration::ZERO,
            shuffler: fastrand::Rng::with_seed(schedule.seed),
            pacing: Vec::new(),
            samples: vec![Samples::default(); variants],
            waiting: Vec::new(),
            rounds: 0,
        }
    }

    /// Every variant's samples so far.
    pub fn samples(&self) -> &[Samples] {
        &self.samples
    }

    /// Rounds that every variant has finished.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let by_time = self.spent.div_duration_f32(
            self.budget.min(self.deadline.unwrap_or(Duration::MAX)).max(Duration::from_nanos(1)),
        );
        by_time.min(self.rounds as f32 / MIN_ROUNDS as f32).min(1.0)
    }

    /// Whether there are enough samples.
    pub fn is_done(&self) -> bool {
        let Some((reference, others)) = self.samples.split_first() else { return true };
        let is_settled = |own: &Samples| {
            Figure::speedup(&reference.frame, &own.frame).is_none_or(|it| Verdict::is_settled(&it))
        };
        let may_overrun =
            self.spent < 4 * self.budget && (self.spent < OVERTIME.0 || self.rounds < OVERTIME.1);
        self.waiting.is_empty()
            && match self.rounds {
                ..MIN_SAMPLES => false,
                _ if self.deadline.is_some_and(|deadline| self.spent >= deadline) => true,
                MIN_SAMPLES..MIN_ROUNDS => false,
                MAX_ROUNDS.. => true,
                _ => self.spent >= self.budget && (!may_overrun || others.iter().all(is_settled)),
            }
    }

    /// Warms up one variant, or gives one its turn.
    pub fn step<W: Workload>(&mut self, work: &mut W) -> Result<(), W::Error> {
        let start = self.clock.now();
        if self.pacing.len() < self.samples.len() {
            return self.warm_up(work);
        }
        if self.waiting.is_empty() {
            let variants = 0..self.samples.len();
            self.waiting
                .extend(variants.filter(|&variant| self.samples[variant].too_slow.is_none()));
            self.shuffler.shuffle(&mut self.waiting);
        }
        if let Some(variant) = self.waiting.pop() {
            self.turn(work, variant)?;
            self.rounds += usize::from(self.waiting.is_empty());
        }
        self.spent += self.clock.now() - start;
        Ok(())
    }

    fn warm_up<W: Workload>(&mut self, work: &mut W) -> Result<(), W::Error> {
        let variant = self.pacing.len();
        self.pacing.push(Pacing {
            repeats: [1; 2],
            best: f64::INFINITY,
            waits: false,
            latest: [0.0; 2],
        });
        for pass in [Pass::Geometry, Pass::Frame] {
            self.pacing[variant].repeats[pass as usize] = self.size(work, variant, pass)?;
            if self.gives_up(variant) {
                break;
            }
        }
        Ok(())
    }

    /// Whether a variant would overrun the deadline all by itself, only to come last.
    fn gives_up(&mut self, variant: usize) -> bool {
        let [earlier, last] = self.pacing[variant].latest;
        let limit = TOO_SLOW.0.max(TOO_SLOW.1 * self.pacing[0].best);
        let is_too_slow = self.deadline.is_some() && variant > 0 && earlier.min(last) > limit;
        if is_too_slow {
            self.samples[variant] = Samples { too_slow: Some(last), ..Samples::default() };
        }
        is_too_slow
    }

    /// A variant that keeps the CPU busy leaves a GPU idle, and its clocks fall. So one that waits
    /// for the GPU first draws until it is as fast as it has been, or in the first round for all
    /// the time that is allowed: twice the slowest variant's frame.
    fn spin_up<W: Workload>(&mut self, work: &mut W, variant: usize) -> Result<(), W::Error> {
        let slowest =
            self.pacing.iter().map(|it| it.best).filter(|it| it.is_finite()).fold(0.0, f64::max);
        let (start, allowed) = (self.clock.now(), (2.0 * slowest).clamp(SPIN_UP.0, SPIN_UP.1));
        while milliseconds(self.clock.now() - start) < allowed {
            let Pacing { repeats: [_, frames], best, .. } = self.pacing[variant];
            let [_, frame] = self.time(work, variant, Pass::Frame, frames)?;
            if self.rounds > 0 && frame <= FULL_SPEED * best {
                break;
            }
        }
        Ok(())
    }

    /// How many frames make a sample. The first ones here also compile shaders and fill caches.
    fn size<W: Workload>(
        &mut self,
        work: &mut W,
        variant: usize,
        pass: Pass,
    ) -> Result<u32, W::Error> {
        let wanted = milliseconds(self.sample_length);
        let mut frames = 1;
        self.time(work, variant, pass, frames)?;
        loop {
            let [_, each] = self.time(work, variant, pass, frames)?;
            if each * f64::from(frames) >= wanted / 2.0 || frames >= 1 << 16 {
                return Ok((wanted / each).ceil().clamp(1.0, f64::from(2 * frames)) as u32);
            }
            frames *= 2;
        }
    }

    fn turn<W: Workload>(&mut self, work: &mut W, variant: usize) -> Result<(), W::Error> {
        let Pacing { repeats: [geometry_frames, whole_frames], waits, .. } = self.pacing[variant];
        if waits && work.has_gpu() {
            self.spin_up(work, variant)?;
        }
        // An untimed frame pays for the switch from the last variant, where that would show.
        if self.samples[variant].geometry.last().is_none_or(|&last| last < 2.0) {
            self.time(work, variant, Pass::Geometry, 1)?;
        }
        let [_, geometry] = self.time(work, variant, Pass::Geometry, geometry_frames)?;
        let [submit, frame] = self.time(work, variant, Pass::Frame, whole_frames)?;
        if self.gives_up(variant) {
            return Ok(());
        }
        let samples = &mut self.samples[variant];
        samples.geometry.push(geometry);
        samples.submit.push(submit);
        samples.frame.push(frame);
        if self.rounds < MIN_SAMPLES || self.rounds.is_multiple_of(8) {
            samples.gpu.extend(work.gpu_time(variant)?.map(milliseconds));
        }
        Ok(())
    }

    /// Mean milliseconds until a frame is submitted, and until it is finished.
    fn time<W: Workload>(
        &mut self,
        work: &mut W,
        variant: usize,
        pass: Pass,
        frames: u32,
    ) -> Result<[f64; 2], W::Error> {
        let (first, mut submitting) = (self.clock.now(), Duration::ZERO);
        let mut start = first;
        for _ in 0..frames {
            work.submit(variant, pass)?;
            submitting += self.clock.now() - start;
            work.finish();
            start = self.clock.now();
        }
        let [submit, whole] =
            [submitting, start - first].map(|total| milliseconds(total) / f64::from(frames));
        let pacing = &mut self.pacing[variant];
        pacing.latest = [pacing.latest[1], whole];
        if pass == Pass::Frame && whole < pacing.best {
            (pacing.best, pacing.waits) = (whole, submit < 0.75 * whole);
        }
        Ok([submit, whole])
    }
}

/// The smallest step that the clock is seen to take.
fn tick(clock: &impl Clock) -> Duration {
    let step = || {
        let start = clock.now();
        (0..1_000_000).map(|_| clock.now() - start).find(|step| !step.is_zero())
    };
    (0..4).filter_map(|_| step()).min().unwrap_or_default()
}

pub(crate) fn milliseconds(duration: Duration) -> f64 {
    duration.as_nanos() as f64 / 1e6
}
