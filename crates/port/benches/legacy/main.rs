//! The legacy context, on a core profile, against the driver's own legacy path:
//! `cargo bench -p vertexlab-port --bench legacy [-- PART_OF_A_NAME]`.
//!
//! With `GALLIUM_NOOP=1`, Mesa does all its work on the CPU and draws nothing, so the times are
//! those of submitting a frame.
#![expect(unsafe_code, reason = "the driver's side calls its entry points")]

mod api;
mod workloads;

use std::{
    env,
    sync::mpsc::{Receiver, Sender, channel},
    thread,
    time::{Duration, Instant},
};

use api::{Api, Driver};
use vertexlab_context::{ContextOptions, Headless};
use vertexlab_gl::{Framebuffer, Gl, Profile};
use vertexlab_port::legacy::{Buffers, Context};
use workloads::{Patch, Workload};

const SIZE: [u32; 2] = [640, 480];
const ROUNDS: usize = 41;
const WARM_UP_FRAMES: usize = 3;

fn open(profile: Profile) -> (Framebuffer, Headless) {
    let headless = Headless::new(ContextOptions { profile: Some(profile), device: None }).unwrap();
    (Framebuffer::new(headless.gl(), SIZE).unwrap(), headless)
}

/// The context as a program with its own window would make it.
fn legacy_context(headless: &Headless) -> Context {
    // SAFETY: the context stays current on this thread, and every caller drops it last.
    let gl = unsafe { Gl::from_loader(|name| headless.proc_address(name)) };
    Context::new(&gl.unwrap()).unwrap()
}

/// Draws a timed frame for each request.
fn serve(mut gl: impl Api, workload: Workload, requests: Receiver<()>, times: Sender<Duration>) {
    let draw = workload.prepare(&mut gl);
    for () in requests {
        let start = Instant::now();
        gl.clear(Buffers::COLOUR | Buffers::DEPTH);
        draw(&mut gl);
        gl.finish();
        times.send(start.elapsed()).unwrap();
    }
}

/// The lower quartile, the median and the upper quartile.
fn quartiles(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[quarter * values.len() / 4])
}

/// Each side has a thread and a context of its own, and they take turns.
fn compare(workload: Workload) {
    let sides = [Profile::Compat, Profile::Core].map(|profile| {
        let ((request, requests), (reply, times)) = (channel(), channel());
        let side = thread::spawn(move || {
            let (target, headless) = open(profile);
            match profile {
                Profile::Compat => serve(Driver::load(&headless), workload, requests, reply),
                _ => serve(legacy_context(&headless), workload, requests, reply),
            }
            target.colours()
        });
        (request, times, side)
    });
    let round = |_| {
        sides.each_ref().map(|(request, times, _)| {
            request.send(()).unwrap();
            times.recv().unwrap().as_secs_f64() * 1e3
        })
    };
    let rounds: Vec<[f64; 2]> = (0..WARM_UP_FRAMES + ROUNDS).map(round).collect();
    let rounds = &rounds[WARM_UP_FRAMES..];
    let [own, ported] = sides.map(|(request, _, side)| {
        drop(request);
        side.join().unwrap()
    });
    if env::var_os("GALLIUM_NOOP").is_none() {
        let differs = |(a, b): &(&[u8; 4], &[u8; 4])| (0..3).any(|at| a[at].abs_diff(b[at]) > 1);
        let (drawn, differing) = (
            own.iter().filter(|&&pixel| pixel != own[0]).count(),
            own.iter().zip(&ported).filter(differs).count(),
        );
        assert!(1000 * differing < drawn, "{workload:?}: {differing} of {drawn} pixels differ");
    }
    let [own, ported] = [0, 1].map(|side| quartiles(rounds.iter().map(|round| round[side]))[1]);
    let [low, ratio, high] = quartiles(rounds.iter().map(|[own, ported]| own / ported));
    println!(
        "{:22} {own:9.3} {ported:9.3}   {ratio:5.2} ({low:.2} to {high:.2})",
        format!("{workload:?}")
    );
}

/// Compiling a list and calling it twice, which puts it in a VBO, at sizes ten times apart.
fn time_compiling() {
    println!("\nCompiling and uploading a list:");
    let (_target, headless) = open(Profile::Core);
    let (mut gl, patch) = (legacy_context(&headless), Patch::new(42, 0.0));
    for copies in [1, 10, 100] {
        let time = |_| {
            let start = Instant::now();
            Api::new_list(&mut gl, 1);
            (0..copies).for_each(|_| patch.as_block(&mut gl));
            gl.end_list();
            gl.call_lists([1, 1]);
            let elapsed = start.elapsed();
            gl.finish();
            elapsed.as_secs_f64() * 1e9
        };
        let (vertices, [_, time, _]) = (copies * patch.vertex_calls(), quartiles((0..5).map(time)));
        println!("{vertices:9} vertices: {:.0} ns each", time / vertices as f64);
    }
}

fn main() {
    let wanted =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    println!("{}", open(Profile::Core).1.gl().driver().renderer);
    println!("{:22} {:>9} {:>9}   speed-up, with its quartiles", "ms a frame", "driver", "port");
    Workload::ALL
        .into_iter()
        .filter(|workload| format!("{workload:?}").contains(&wanted))
        .for_each(compare);
    if wanted.is_empty() {
        time_compiling();
    }
}
