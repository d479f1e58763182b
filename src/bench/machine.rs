use std::{
    collections::BTreeMap,
    env::consts,
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

/// The computer that a report comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Machine {
    /// The operating system.
    pub os: String,
    /// The processor's architecture.
    pub arch: String,
    /// The processor's name, where the system gives it.
    pub cpu: Option<String>,
    /// Threads that can run at once.
    pub threads: usize,
    /// The environment variables that configure the driver, but for those that hold paths.
    pub driver_environment: BTreeMap<String, String>,
}

impl Machine {
    /// This one.
    pub fn current() -> Self {
        let processors = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
        let named =
            processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
        Self {
            os: consts::OS.into(),
            arch: consts::ARCH.into(),
            cpu: named.map(|(_, name)| name.trim().into()),
            threads: threads(),
            driver_environment: crate::gl::driver_environment(),
        }
    }
}

fn threads() -> usize {
    thread::available_parallelism().map_or(1, Into::into)
}

/// The time of a fixed sum on several cores. It has nothing to do with OpenGL, so when it changes
/// between two runs, the machine has become busier or slower.
pub(super) fn yardstick() -> Duration {
    let work = || {
        let mut values = [1.0f32; 1024];
        for _ in 0..40_000 {
            black_box(&mut values).iter_mut().for_each(|value| *value = *value * 0.5 + 1.0);
        }
    };
    let (threads, start) = (threads().min(8), Instant::now());
    thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));
    start.elapsed()
}
