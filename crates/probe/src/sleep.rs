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

/// Runs `wait`, which returns how many files are ready, and tells it whether to return at once. It
/// is to if `timeout` is a pause, and then with no file ready the whole of that has gone by.
fn wait_for_files(timeout: Option<Duration>, wait: impl FnOnce(bool) -> c_int) -> c_int {
    let pause = timeout.filter(|&timeout| timeout <= LONGEST_PAUSE && is_drawing_thread());
    let ready = wait(pause.is_some());
    if let (Some(pause), 0) = (pause, ready) {
        clock::advance(pause);
    }
    ready
}

/// A negative number means for ever.
fn from_milliseconds(milliseconds: c_int) -> Option<Duration> {
    u64::try_from(milliseconds).ok().map(Duration::from_millis)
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

    fn poll(files: *mut pollfd, count: nfds_t, limit: c_int) -> c_int {
        wait_for_files(from_milliseconds(limit), |at_once| call(files, count, if at_once { 0 } else { limit }))
    }

    fn ppoll(files: *mut pollfd, count: nfds_t, limit: *const timespec, mask: *const sigset_t) -> c_int {
        wait_for_files(limit.as_ref().map(from_timespec), |at_once| {
            call(files, count, if at_once { &AT_ONCE } else { limit }, mask)
        })
    }

    fn epoll_wait(file: c_int, events: *mut epoll_event, room: c_int, limit: c_int) -> c_int {
        wait_for_files(from_milliseconds(limit), |at_once| call(file, events, room, if at_once { 0 } else { limit }))
    }

    fn pselect(count: c_int, read: *mut fd_set, write: *mut fd_set, other: *mut fd_set, limit: *const timespec, mask: *const sigset_t) -> c_int {
        wait_for_files(limit.as_ref().map(from_timespec), |at_once| {
            call(count, read, write, other, if at_once { &AT_ONCE } else { limit }, mask)
        })
    }

    fn select(count: c_int, read: *mut fd_set, write: *mut fd_set, other: *mut fd_set, limit: *mut timeval) -> c_int {
        let duration = |limit: &timeval| {
            let whole = Duration::from_secs(limit.tv_sec as u64);
            whole.saturating_add(Duration::from_micros(limit.tv_usec as u64))
        };
        let mut none = timeval { tv_sec: 0, tv_usec: 0 };
        wait_for_files(limit.as_ref().map(duration), |at_once| {
            call(count, read, write, other, if at_once { &raw mut none } else { limit })
        })
    }
}
