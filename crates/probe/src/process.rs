//! The process's number, which programs use as a seed, and its start.

use std::{ffi::c_int, sync::OnceLock, time::Duration};

use libc::pid_t;

use crate::clock;

/// Above the highest that Linux gives, so that it is never another process's.
const FIXED_PID: pid_t = (1 << 22) + 1;

struct Start {
    pid: pid_t,
    time: Duration,
}

static START: OnceLock<Start> = OnceLock::new();

#[used]
#[unsafe(link_section = ".init_array")]
static ON_LOAD: extern "C" fn() = on_load;

extern "C" fn on_load() {
    // SAFETY: neither takes a pointer.
    let pid = unsafe {
        // Even if `compare` is killed outright, the program goes with it.
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
        getpid::call()
    };
    START.get_or_init(|| Start { pid, time: clock::read_real(libc::CLOCK_MONOTONIC) });
}

/// By the real monotonic clock.
pub(crate) fn start_time() -> Duration {
    START.get().map_or(Duration::ZERO, |start| start.time)
}

redirects! {
    fn getpid() -> pid_t {
        // A forked child must still differ from its parent.
        let real = call();
        if START.get().is_some_and(|start| start.pid == real) { FIXED_PID } else { real }
    }

    fn kill(pid: pid_t, signal: c_int) -> c_int {
        call(START.get().filter(|_| pid == FIXED_PID).map_or(pid, |start| start.pid), signal)
    }
}
