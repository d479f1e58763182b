//! The workloads of `workloads.c`, on the driver's own legacy path and through the shared library.

#[expect(dead_code, reason = "only the tests link statically")]
#[path = "../tests/programs/toolchain.rs"]
mod toolchain;

use std::{path::Path, process::Command};

use toolchain::{Build, Prefix, compare, output};

const WORKLOADS: [&str; 5] = [
    "one large block",
    "many small blocks",
    "many small lists",
    "client arrays",
    "a texture for each sprite",
];
const ROUNDS: usize = 3;

/// Milliseconds to submit a frame and to finish it. Mesa's software renderer does half of its drawing
/// inside the calls, so for the first it is told to draw nothing.
fn time(program: &Path, profile: &str, workload: usize, picture: &Path) -> [f64; 2] {
    [("1", 0), ("0", 1)].map(|(draws_nothing, column)| {
        let mut command = Command::new(program);
        command
            .env("GALLIUM_NOOP", draws_nothing)
            .arg(profile)
            .arg(workload.to_string())
            .arg(picture);
        output(&mut command).split_whitespace().nth(column).unwrap().parse().unwrap()
    })
}

fn main() {
    let prefix = Prefix::new();
    let [original, ported] =
        [Build::Original, Build::Shared].map(|build| prefix.compile("benches/workloads.c", build));
    let [wanted, got] = ["wanted.ppm", "got.ppm"].map(|name| prefix.0.path().join(name));
    println!("| Workload | Submit: driver | port | gain | Frame: driver | port | gain |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (workload, name) in WORKLOADS.iter().enumerate() {
        let mut rounds = [(); ROUNDS].map(|()| {
            [time(&original, "compat", workload, &wanted), time(&ported, "core", workload, &got)]
        });
        let (different, drawn) = compare(&wanted, &got, 2);
        assert!(
            drawn > 100_000 && different < drawn / 1000,
            "{name}: {different} of {drawn} pixels differ"
        );
        print!("| {name} |");
        for measure in 0..2 {
            let gain = |[driver, port]: &[[f64; 2]; 2]| driver[measure] / port[measure];
            rounds.sort_by(|a, b| gain(a).total_cmp(&gain(b)));
            let median = &rounds[ROUNDS / 2];
            print!(
                " {:.2} ms | {:.2} ms | {:.2}× |",
                median[0][measure],
                median[1][measure],
                gain(median)
            );
        }
        println!();
    }
}
