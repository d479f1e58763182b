//! The program's clock. It starts at the same moment in every run, so a seed that is taken from it
//! is the same too, and it moves only when the drawing thread swaps, sleeps or spins.

use std::{
    ffi::{c_int, c_void},
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use libc::{clock_t, clockid_t, time_t, timespec, timeval};

/// 2023-11-14, at 22:13:20 UTC.
const EPOCH: Duration = Duration::from_secs(1_700_000_000);
const FRAME: Duration = Duration::from_nanos(16_666_667);
/// A program that reads the clock more often than this in one frame is waiting for it to move.
const PATIENT_READS: u64 = 256;
const SPIN: Duration = Duration::from_micros(250);

static ELAPSED_NS: AtomicU64 = AtomicU64::new(0);
static READS: AtomicU64 = AtomicU64::new(0);
/// The thread that swapped last, or 0 before the first frame.
static DRAWING_THREAD: AtomicUsize = AtomicUsize::new(0);

fn this_thread() -> usize {
    // SAFETY: it takes no arguments, and cannot fail.
    unsafe { libc::pthread_self() as usize }
}

pub(crate) fn is_drawing_thread() -> bool {
    DRAWING_THREAD.load(Relaxed) == this_thread()
}

pub(crate) fn advance(by: Duration) {
    ELAPSED_NS.fetch_add(by.as_nanos() as u64, Relaxed);
}

pub(crate) fn end_frame() {
    DRAWING_THREAD.store(this_thread(), Relaxed);
    READS.store(0, Relaxed);
    advance(FRAME);
}

/// What the program is told.
pub(crate) fn read(id: clockid_t) -> Duration {
    let may_spin = is_drawing_thread() || DRAWING_THREAD.load(Relaxed) == 0;
    if may_spin && READS.fetch_add(1, Relaxed) >= PATIENT_READS {
        advance(SPIN);
    }
    let start = match id {
        libc::CLOCK_REALTIME | libc::CLOCK_REALTIME_COARSE | libc::CLOCK_TAI => EPOCH,
        // Some programs take 0 for "not read yet".
        _ => Duration::from_secs(1),
    };
    start + Duration::from_nanos(ELAPSED_NS.load(Relaxed))
}

/// What the system says.
pub(crate) fn read_real(id: clockid_t) -> Duration {
    let mut now = timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: there is room for the answer.
    unsafe { clock_gettime::call(id, &mut now) };
    from_timespec(&now)
}

pub(crate) fn from_timespec(time: &timespec) -> Duration {
    Duration::new(time.tv_sec.max(0) as u64, time.tv_nsec.clamp(0, 999_999_999) as u32)
}

pub(crate) fn to_timespec(time: Duration) -> timespec {
    timespec { tv_sec: time.as_secs() as _, tv_nsec: time.subsec_nanos().into() }
}

redirects! {
    fn clock_gettime(id: clockid_t, out: *mut timespec) -> c_int {
        let status = call(id, out);
        if status == 0 {
            *out = to_timespec(read(id));
        }
        status
    }

    fn timespec_get(out: *mut timespec, base: c_int) -> c_int {
        *out = to_timespec(read(libc::CLOCK_REALTIME));
        base
    }

    fn gettimeofday(out: *mut timeval, zone: *mut c_void) -> c_int {
        let status = call(out, zone);
        if let Some(out) = out.as_mut() {
            let now = read(libc::CLOCK_REALTIME);
            *out = timeval { tv_sec: now.as_secs() as _, tv_usec: now.subsec_micros().into() };
        }
        status
    }

    fn time(out: *mut time_t) -> time_t {
        let now = read(libc::CLOCK_REALTIME).as_secs() as time_t;
        if let Some(out) = out.as_mut() {
            *out = now;
        }
        now
    }

    fn clock() -> clock_t {
        read(libc::CLOCK_PROCESS_CPUTIME_ID).as_micros() as clock_t
    }
}
