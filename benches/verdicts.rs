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

/// How often `vbo`, with `delay` of each frame's time added, gets each verdict against itself.
fn tally(field: &mut Field, scene: &Arc<Scene>, delay: f64) -> Outcome<String> {
    let mut verdicts = Vec::new();
    for seed in 0..RUNS {
        let mut paths = Vec::new();
        for delay in [0.0, delay] {
            let gl = field.context.gl().clone();
            let mut vbo = Mode::Vbo.prepare(&gl, scene, &Options::default())?;
            paths.push(field::path(Mode::Vbo, move |frame, uniforms| {
                let start = Instant::now();
                vbo.submit.draw(frame, uniforms)?;
                gl.finish();
                let until = start.elapsed().mul_f64(1.0 + delay);
                while start.elapsed() < until {}
                Ok(())
            }));
        }
        let case = field.compare(scene, paths, Schedule { seed, ..Schedule::default() })?;
        verdicts.extend(case.modes[1].verdict);
    }
    let count =
        |wanted| format!("{} {wanted}", verdicts.iter().filter(|&&it| it == wanted).count());
    Ok([Verdict::Same, Verdict::Unclear, Verdict::Slower, Verdict::Faster].map(count).join(", "))
}

fn main() -> Outcome {
    let mut field = Field::new()?;
    let stop = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let outcome = ["idle", "one core busy"].into_iter().try_for_each(|load| {
            if load != "idle" {
                scope.spawn(|| {
                    while !stop.load(Ordering::Relaxed) {
                        std::hint::spin_loop();
                    }
                });
            }
            for side in [64, 256] {
                let scene = field::terrain(side)?;
                for (what, delay) in [("equal", 0.0), ("10% slower", 0.1)] {
                    println!(
                        "{side} × {side}, {load}, {what}: {}",
                        tally(&mut field, &scene, delay)?
                    );
                }
            }
            Ok(())
        });
        stop.store(true, Ordering::Relaxed);
        outcome
    })
}
