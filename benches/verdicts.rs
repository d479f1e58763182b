//! Whether the benchmark's verdicts can be trusted: `cargo bench --bench verdicts`.
//!
//! It compares `vbo` with itself, and with itself slowed by a tenth, on an idle machine and with
//! one core kept busy.

mod field;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use field::{Field, Outcome};
use vertexlab::{
    bench::{sampler::Schedule, stats::Verdict},
    draw::{Mode, Options},
    scene::Scene,
};

const RUNS: u64 = 20;

/// In how many runs `vbo`, with `delay` of each frame's time added, gets the verdict `wanted`.
fn count(field: &mut Field, scene: &Arc<Scene>, delay: f64, wanted: Verdict) -> Outcome<usize> {
    let mut hits = 0;
    for seed in 0..RUNS {
        let mut paths = Vec::new();
        for delay in [0.0, delay] {
            let gl = field.context.gl().clone();
            let mut vbo = Mode::Vbo.prepare(&gl, scene, &Options::default())?;
            paths.push(field::path(Mode::Vbo, move |frame| {
                let start = Instant::now();
                vbo.submit.draw(frame)?;
                gl.finish();
                let until = start.elapsed().mul_f64(1.0 + delay);
                while start.elapsed() < until {}
                Ok(())
            }));
        }
        let case = field.compare(scene, paths, Schedule { seed, ..Schedule::default() })?;
        hits += usize::from(case.modes[1].verdict == Some(wanted));
    }
    Ok(hits)
}

fn main() -> Outcome {
    let mut field = Field::new()?;
    let stop = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let outcome = ["idle", "one core busy"].into_iter().try_for_each(|load| {
            if load != "idle" {
                scope.spawn(|| while !stop.load(Ordering::Relaxed) { std::hint::spin_loop(); });
            }
            for side in [64, 256] {
                let scene = field::terrain(side)?;
                let same = count(&mut field, &scene, 0.0, Verdict::Same)?;
                let found = count(&mut field, &scene, 0.1, Verdict::Slower)?;
                println!("{side} × {side}, {load}: same in {same} of {RUNS}; a 10% slowdown found in {found} of {RUNS}");
            }
            Ok(())
        });
        stop.store(true, Ordering::Relaxed);
        outcome
    })
}
