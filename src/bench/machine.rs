use std::{collections::BTreeMap, env::consts, fmt, thread};

use serde::{Deserialize, Serialize};

use crate::text::counted;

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
            threads: thread::available_parallelism().map_or(1, Into::into),
            driver_environment: crate::gl::driver_environment(),
        }
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let processor = self.cpu.as_ref().unwrap_or(&self.arch);
        write!(out, "{processor}, {}, {}", counted(self.threads, "thread"), self.os)
    }
}

/// A warning, if other programs took a large share of the processors.
pub(crate) fn load_caution(share: f64) -> Option<String> {
    let percent = 100.0 * share;
    (share > 0.15).then(|| {
        format!("Other programs took up to {percent:.0}% of the CPU: trust the ratios more than the times.")
    })
}

/// Clock ticks that the processors have spent so far, where the system tells (Linux).
#[derive(Clone, Copy, Debug)]
pub(crate) struct CpuTime {
    all: u64,
    idle: u64,
    /// With those of the children that have ended.
    own: u64,
}

impl CpuTime {
    pub(crate) fn now() -> Option<Self> {
        let [system, process] =
            ["/proc/stat", "/proc/self/stat"].map(|path| std::fs::read_to_string(path).ok());
        let sum = |fields: &str, skip: usize, take: usize| -> Option<u64> {
            fields
                .split_whitespace()
                .skip(skip)
                .take(take)
                .map(|ticks| ticks.parse::<u64>().ok())
                .sum()
        };
        // The fields are in proc(5). Time that a hypervisor stole counts as another program's.
        let (system, own) = (system?, sum(process?.rsplit_once(')')?.1, 11, 4)?);
        Some(Self { all: sum(&system, 1, 8)?, idle: sum(&system, 4, 2)?, own })
    }

    /// The share of the processors that other programs have taken since; `None` too soon to tell.
    pub(crate) fn others_since(self) -> Option<f64> {
        let now = Self::now()?;
        let all = now.all.checked_sub(self.all).filter(|&ticks| ticks >= 30)?;
        let spare = (now.idle + now.own).saturating_sub(self.idle + self.own);
        Some(all.saturating_sub(spare) as f64 / all as f64)
    }
}
