//! The schedule and its statistics, on a simulated clock with known distributions.

use std::{cell::Cell, convert::Infallible, rc::Rc, time::Duration};

use fastrand::Rng;
use vertexlab::bench::{
    Case, Row, StateChange, Status,
    sampler::{Clock, Pass, Sampler, Samples, Schedule, Workload},
    stats::{Figure, Verdict},
};

use crate::runs::format_1;

/// Reading it takes 25 ns, and it shows only whole ticks.
#[derive(Clone)]
struct FakeClock {
    nanoseconds: Rc<Cell<u64>>,
    tick: u64,
}

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        self.nanoseconds.update(|now| now + 25);
        Duration::from_nanos(self.nanoseconds.get() / self.tick * self.tick)
    }
}

/// A quarter of each frame is submission. `cost` gives milliseconds by variant and by second.
struct Simulation<F> {
    clock: FakeClock,
    cost: F,
    has_gpu: bool,
    pending: u64,
    order: Vec<usize>,
}

impl<F: FnMut(usize, f64) -> f64> Workload for Simulation<F> {
    type Error = Infallible;

    fn submit(&mut self, variant: usize, pass: Pass) -> Result<(), Infallible> {
        let whole = 1e6 * (self.cost)(variant, self.clock.nanoseconds.get() as f64 / 1e9);
        let quarter = (if pass == Pass::Frame { whole } else { whole / 10.0 } / 4.0) as u64;
        self.clock.nanoseconds.update(|now| now + quarter);
        self.pending = 3 * quarter;
        self.order.extend((pass == Pass::Frame).then_some(variant));
        Ok(())
    }

    fn finish(&mut self) {
        self.clock.nanoseconds.update(|now| now + self.pending);
    }

    fn has_gpu(&self) -> bool {
        self.has_gpu
    }

    fn gpu_time(&mut self, _: usize) -> Result<Option<Duration>, Infallible> {
        Ok(Some(Duration::from_micros(500)))
    }
}

fn simulate(
    variants: usize,
    seed: u64,
    tick: u64,
    cost: impl FnMut(usize, f64) -> f64,
) -> (Vec<Samples>, Vec<usize>) {
    simulate_on(Schedule { seed, ..Schedule::default() }, false, variants, tick, cost)
}

fn simulate_on(
    schedule: Schedule,
    has_gpu: bool,
    variants: usize,
    tick: u64,
    cost: impl FnMut(usize, f64) -> f64,
) -> (Vec<Samples>, Vec<usize>) {
    let clock = FakeClock { nanoseconds: Rc::default(), tick };
    let mut sampler = Sampler::new(clock.clone(), variants, schedule);
    let mut simulation = Simulation { clock, cost, has_gpu, pending: 0, order: Vec::new() };
    while !sampler.is_done() {
        let Ok(()) = sampler.step(&mut simulation);
    }
    (sampler.samples().to_vec(), simulation.order)
}

fn normal(random: &mut Rng) -> f64 {
    (-2.0 * (1.0 - random.f64()).ln()).sqrt() * (std::f64::consts::TAU * random.f64()).cos()
}

/// In how many of 200 runs the second variant, `slowdown` times as slow, gets `wanted`. Times
/// are log-normal, one frame in ten is hit by a stall, and the machine drifts by half.
fn verdicts(slowdown: f64, wanted: Verdict) -> usize {
    let verdict = |seed| {
        let mut random = Rng::with_seed(seed);
        let (samples, _) = simulate(2, seed, 1, |variant, second| {
            let noise =
                (0.05 * normal(&mut random)).exp() * if random.u8(..10) == 0 { 2.0 } else { 1.0 };
            3.0 * [1.0, slowdown][variant] * noise * (1.0 + 0.5 * (4.0 * second).sin().abs())
        });
        Verdict::of(&Figure::speedup(&samples[0].frame, &samples[1].frame).unwrap())
    };
    (0..200).filter(|&seed| verdict(seed) == wanted).count()
}

#[test]
fn equals_are_the_same_despite_noise_stalls_and_drift() {
    assert!(verdicts(1.0, Verdict::Same) >= 195);
    assert!(verdicts(1.01, Verdict::Same) >= 190);
}

/// The verdicts of 2,000 runs of two variants whose frames vary log-normally by `noise`.
fn noisy_verdicts(milliseconds: [f64; 2], noise: f64) -> Vec<Verdict> {
    let verdict = |seed| {
        let mut random = Rng::with_seed(seed);
        let cost = |variant: usize, _| milliseconds[variant] * (noise * normal(&mut random)).exp();
        let (samples, _) = simulate(2, seed, 1, cost);
        Verdict::of(&Figure::speedup(&samples[0].frame, &samples[1].frame).unwrap())
    };
    (0..2000).map(verdict).collect()
}

#[test]
fn overtime_finds_a_false_difference_at_most_5_times_in_100() {
    for (milliseconds, noise) in [(10.0, 0.3), (25.0, 0.3), (60.0, 0.3), (10.0, 1.0), (25.0, 0.1)] {
        let verdicts = noisy_verdicts([milliseconds; 2], noise);
        let wrong =
            verdicts.iter().filter(|it| matches!(it, Verdict::Faster | Verdict::Slower)).count();
        println!("{milliseconds} ms with noise of {noise}: {wrong} false differences in 2,000");
        assert!(wrong <= 100);
    }
}

#[test]
fn of_twelve_equal_modes_hardly_any_wins_and_most_share_first_place() {
    let places = |seed| {
        let mut random = Rng::with_seed(seed);
        let (samples, _) = simulate(12, seed, 1, |_, _| 10.0 * (0.3 * normal(&mut random)).exp());
        let row = |own| {
            let mut row = Row { status: Status::Ok, ..Row::default() };
            row.set_times(own, &samples[0]);
            row
        };
        let case = Case { modes: samples.iter().map(row).collect(), ..format_1().cases.remove(0) };
        case.ranking().iter().filter(|(rank, _)| rank.unwrap().place == 1).count()
    };
    let sharing_first: Vec<usize> = (0..200).map(places).collect();
    assert!(sharing_first.iter().filter(|&&count| count == 1).count() <= 2);
    assert!(sharing_first.iter().sum::<usize>() > 200 * 10, "{sharing_first:?}");
}

#[test]
fn a_difference_that_noise_hides_is_unclear_and_not_the_same() {
    let verdicts = noisy_verdicts([25.0, 27.5], 0.3);
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    assert!(count(Verdict::Same) <= 2 && count(Verdict::Unclear) > 1500);
}

#[test]
fn same_takes_a_narrow_interval() {
    for ([low, high], verdict) in [
        ([0.96, 1.04], Verdict::Same),
        ([0.6, 1.4], Verdict::Unclear),
        ([1.02, 6.0], Verdict::Unclear),
        ([1.04, 6.0], Verdict::Faster),
        ([0.2, 0.96], Verdict::Slower),
    ] {
        let speedup = Figure { median: f64::midpoint(low, high), low, high, samples: Vec::new() };
        assert_eq!(Verdict::of(&speedup), verdict, "{low} to {high}");
    }
}

#[test]
fn a_deadline_ends_overtime_but_leaves_samples_enough_for_an_interval() {
    let schedule = Schedule { deadline: Some(Duration::from_secs(1)), ..Schedule::default() };
    let rounds = |milliseconds: f64| {
        let mut random = Rng::with_seed(1);
        simulate_on(schedule, false, 10, 1, |_, _| milliseconds * (0.8 + 0.4 * random.f64())).0[0]
            .frame
            .len()
    };
    assert!((16..=18).contains(&rounds(5.0)));
    assert_eq!(rounds(100.0), 6);
}

#[test]
fn a_tenth_slower_or_faster_is_found() {
    assert!(verdicts(1.1, Verdict::Slower) >= 195);
    assert!(verdicts(1.0 / 1.1, Verdict::Faster) >= 195);
}

#[test]
fn intervals_hold_the_true_median_95_times_in_100() {
    type Draw = fn(&mut Rng) -> f64;
    let distributions: [(Draw, f64); 3] = [
        (normal, 0.0),
        (|random| -(1.0 - random.f64()).ln(), 2f64.ln()),
        (|random| normal(random) / normal(random), 0.0),
    ];
    let random = &mut Rng::with_seed(1);
    for (draw, median) in distributions {
        for count in [6, 9, 30, 200] {
            let holds = |_: &_| {
                let figure =
                    Figure::of(&(0..count).map(|_| draw(random)).collect::<Vec<_>>()).unwrap();
                (figure.low..=figure.high).contains(&median)
            };
            let hits = (0..2000).filter(holds).count();
            assert!((1880..1970).contains(&hits), "{hits} of 2000 with {count} samples");
        }
    }
}

#[test]
fn intervals_are_the_tabulated_order_statistics() {
    for (count, low, high) in [
        (1, 1.0, 1.0),
        (6, 1.0, 6.0),
        (10, 2.0, 9.0),
        (20, 6.0, 15.0),
        (100, 40.0, 61.0),
        (2000, 956.0, 1045.0),
    ] {
        let figure = Figure::of(&(1..=count).rev().map(f64::from).collect::<Vec<_>>()).unwrap();
        assert_eq!(
            (figure.low, figure.median, figure.high),
            (low, f64::from(count + 1) / 2.0, high)
        );
    }
    assert_eq!(Figure::of(&[]), None);
}

#[test]
fn samples_are_sized_to_a_coarse_clock_and_leave_out_the_warm_up() {
    let mut first = true;
    let (samples, _) =
        simulate(1, 0, 10_000, |_, _| if std::mem::take(&mut first) { 900.0 } else { 0.008 });
    assert!(
        samples[0].frame.iter().all(|time| (time / 0.008 - 1.0).abs() < 0.02),
        "{:?}",
        samples[0].frame
    );
}

#[test]
fn submit_frame_geometry_and_gpu_are_told_apart() {
    let (samples, _) = simulate(1, 0, 1, |_, _| 8.0);
    let Samples { submit, frame, geometry, gpu, .. } = &samples[0];
    let medians = [submit, frame, geometry, gpu]
        .map(|times| (Figure::of(times).unwrap().median * 100.0).round() / 100.0);
    assert_eq!(medians, [2.0, 8.0, 0.8, 0.5]);
}

#[test]
fn a_state_change_costs_the_difference_in_geometry_time_shared_out() {
    // A simulated geometry pass takes a tenth of the frame.
    let cost = |milliseconds: [f64; 2]| {
        let (samples, _) = simulate(2, 0, 1, |variant, _| milliseconds[variant]);
        StateChange::new(&samples[0], &samples[1], 4000).unwrap().to_string()
    };
    assert_eq!(
        cost([30.0, 20.0]),
        "A state change between draws costs 250 ns ±0%; vbo makes 4,000 a frame."
    );
    assert!(cost([20.0, 20.0]).contains("too little to tell"));
}

#[test]
fn under_a_deadline_a_far_slower_variant_is_given_up_but_not_for_one_stall() {
    let run = |deadline| {
        let mut frames = 0;
        let cost = |variant: usize, _| {
            frames += usize::from(variant == 2);
            [20.0, 20_000.0, if frames == 9 { 30_000.0 } else { 20.0 }][variant]
        };
        simulate_on(Schedule { deadline, ..Schedule::default() }, false, 3, 1, cost).0
    };
    let samples = run(Some(Duration::from_secs(3)));
    assert_eq!((samples[1].too_slow.map(f64::round), samples[1].frame.len()), (Some(2000.0), 0));
    assert!(samples[2].too_slow.is_none() && samples[2].frame.len() >= 6);
    assert!(run(None).iter().all(|own| own.frame.len() >= 9));
}

#[test]
fn a_gpu_is_brought_back_to_full_speed_after_a_variant_that_left_it_idle() {
    // For 12 ms after a frame of the first variant, the others take twice as long.
    let slow_samples = |has_gpu| {
        let mut recovers_at = 0.0;
        let cost = |variant: usize, second: f64| match variant {
            0 => {
                recovers_at = second + 0.014 + 0.012;
                14.0
            }
            _ => {
                if second < recovers_at {
                    0.6
                } else {
                    0.3
                }
            }
        };
        let (samples, _) = simulate_on(Schedule::default(), has_gpu, 4, 1, cost);
        samples[1..].iter().flat_map(|own| &own.frame).filter(|&&frame| frame > 0.31).count()
    };
    assert!(slow_samples(false) > 20);
    assert_eq!(slow_samples(true), 0);
}

#[test]
fn every_round_is_a_seeded_shuffle_of_everyone() {
    let order = |seed| simulate(4, seed, 1, |_, _| 5.0).1.split_off(8);
    let mut rounds: Vec<Vec<usize>> = order(7).chunks(4).map(Into::into).collect();
    assert!((0..4).all(|variant| rounds.iter().any(|round| round[0] == variant)));
    rounds.iter_mut().for_each(|round| round.sort());
    assert!(rounds.iter().all(|round| round == &[0, 1, 2, 3]));
    assert!(order(7) == order(7) && order(7) != order(8));
}
