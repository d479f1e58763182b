//! The drawing thread's sleeps move the program's clock and take no time, so that a frame's time is
//! its work. Other threads sleep as they would, and so do all before the first frame.

use std::{
    ffi::{c_int, c_uint},
    ptr,
    time::Duration,
};

use libc::{
    clockid_t, epoll_event, fd_set, nfds_t, pollfd, sigset_t, timespec, timeval, useconds_t,
};

use crate::clock::{self, from_timespec, is_drawing_thread};

/// A longer wait for a file is no pause between frames.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
const AT_ONCE: timespec = timespec { tv_sec: 0, tv_nsec: 0 };

/// Returns whether the sleep has been skipped.
fn skip(duration: Duration) -> bool {
    is_drawing_thread().then(|| clock::advance(duration)).is_some()
}

fn is_pause(timeout: &Duration) -> bool {
    *timeout <= LONGEST_PAUSE && is_drawing_thread()
}

/// Passes on how many files are ready. If none is, the whole timeout has gone by.
fn after_pause(timeout: Duration, ready: c_int) -> c_int {
    if ready == 0 {
        clock::advance(timeout);
    }
    ready
}

redirects! {
    fn sleep(seconds: c_uint) -> c_uint {
        if skip(Duration::from_secs(seconds.into())) { 0 } else { call(seconds) }
    }

    fn usleep(microseconds: useconds_t) -> c_int {
        if skip(Duration::from_micros(microseconds.into())) { 0 } else { call(microseconds) }
    }

    fn nanosleep(wanted: *const timespec, left: *mut timespec) -> c_int {
        if wanted.as_ref().map(from_timespec).is_some_and(skip) { 0 } else { call(wanted, left) }
    }

    fn clock_nanosleep(id: clockid_t, flags: c_int, wanted: *const timespec, left: *mut timespec) -> c_int {
        let Some(mut duration) = wanted.as_ref().map(from_timespec) else { return libc::EFAULT };
        let mut left = left;
        if flags & libc::TIMER_ABSTIME != 0 {
            (duration, left) = (duration.saturating_sub(clock::read(id)), ptr::null_mut());
        }
        if skip(duration) { 0 } else { call(id, 0, &clock::to_timespec(duration), left) }
    }

    fn poll(files: *mut pollfd, count: nfds_t, milliseconds: c_int) -> c_int {
        match u64::try_from(milliseconds).ok().map(Duration::from_millis).filter(is_pause) {
            Some(timeout) => after_pause(timeout, call(files, count, 0)),
            None => call(files, count, milliseconds),
        }
    }

    fn ppoll(files: *mut pollfd, count: nfds_t, limit: *const timespec, mask: *const sigset_t) -> c_int {
        match limit.as_ref().map(from_timespec).filter(is_pause) {
            Some(timeout) => after_pause(timeout, call(files, count, &AT_ONCE, mask)),
            None => call(files, count, limit, mask),
        }
    }

    fn epoll_wait(file: c_int, events: *mut epoll_event, room: c_int, milliseconds: c_int) -> c_int {
        match u64::try_from(milliseconds).ok().map(Duration::from_millis).filter(is_pause) {
            Some(timeout) => after_pause(timeout, call(file, events, room, 0)),
            None => call(file, events, room, milliseconds),
        }
    }

    fn pselect(count: c_int, read: *mut fd_set, write: *mut fd_set, other: *mut fd_set, limit: *const timespec, mask: *const sigset_t) -> c_int {
        match limit.as_ref().map(from_timespec).filter(is_pause) {
            Some(timeout) => after_pause(timeout, call(count, read, write, other, &AT_ONCE, mask)),
            None => call(count, read, write, other, limit, mask),
        }
    }

    fn select(count: c_int, read: *mut fd_set, write: *mut fd_set, other: *mut fd_set, limit: *mut timeval) -> c_int {
        let duration = |limit: &timeval| {
            let whole = Duration::from_secs(limit.tv_sec as u64);
            whole.saturating_add(Duration::from_micros(limit.tv_usec as u64))
        };
        match limit.as_ref().map(duration).filter(is_pause) {
            Some(timeout) => {
                let mut at_once = timeval { tv_sec: 0, tv_usec: 0 };
                after_pause(timeout, call(count, read, write, other, &mut at_once))
            }
            None => call(count, read, write, other, limit),
        }
    }
}
