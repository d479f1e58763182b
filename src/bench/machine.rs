use std::{
    collections::BTreeMap,
    env::consts,
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

/// The environment variables that configure drivers begin with one of these.
const DRIVER_PREFIXES: [&str; 9] =
    ["MESA_", "mesa_", "LP_", "GALLIUM_", "LIBGL_", "DRAW_", "DRI_PRIME", "__GL_", "AMD_DEBUG"];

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
        let variables = std::env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        Self {
            os: consts::OS.into(),
            arch: consts::ARCH.into(),
            cpu: named.map(|(_, name)| name.trim().into()),
            threads: threads(),
            driver_environment: variables
                .filter(|(name, value)| {
                    DRIVER_PREFIXES.iter().any(|start| name.starts_with(start))
                        && !value.contains('/')
                })
                .collect(),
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
