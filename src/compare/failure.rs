//! Why a run did not reach its last frame, in words that say what to try.

use std::{env, fmt, process::ExitStatus, time::Duration};

use super::{Way, messages::Messages};
use crate::text::{counted, printable};

/// Ctrl-C, or a request to terminate.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

#[derive(Debug)]
pub(super) enum Cause {
    Ended(ExitStatus),
    /// No frame came for this long.
    Stalled(Duration),
}

#[derive(Debug)]
pub(super) struct Failure {
    pub(super) program: String,
    pub(super) way: Way,
    pub(super) cause: Cause,
    /// How many it drew.
    pub(super) frames: usize,
    pub(super) messages: Messages,
}

impl std::error::Error for Failure {}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { program, way, cause, frames, messages } = self;
        let what = match cause {
            Cause::Ended(status) => match status.code() {
                Some(0) => "ended".into(),
                Some(code) => format!("failed with exit status {code}"),
                None => format!("crashed with {}", status.to_string().replace(':', "")),
            },
            Cause::Stalled(time) => format!("swapped no buffers for {} s", time.as_secs_f64()),
        };
        let when = match frames {
            0 => "before its first frame".into(),
            _ => format!("after {}", counted(*frames, "frame")),
        };
        let place = match way {
            Way::Driver => "on the driver's own path",
            Way::Port => "through the port, though it runs on the driver's own path",
        };
        write!(out, "{program} {what} {when}, {place}")?;
        if let Some(advice) = self.advice() {
            write!(out, "\n{advice}")?;
        }
        if !messages.last_lines.is_empty() {
            write!(out, "\nThe last that it printed:")?;
        }
        messages.last_lines.iter().try_for_each(|line| write!(out, "\n  {}", printable(line)))
    }
}

impl Failure {
    fn advice(&self) -> Option<String> {
        let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
        let has_display = is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
        let is_about_display = |line: String| {
            line.contains("display") && (line.contains("open") || line.contains("connect"))
        };
        let names_display =
            self.messages.last_lines.iter().map(|line| line.to_lowercase()).any(is_about_display);
        let xvfb = "put `xvfb-run -a` before the command";
        Some(match (&self.cause, self.frames) {
            (Cause::Stalled(_), _) if self.way == Way::Port => {
                "If it is only slow, raise --timeout.".into()
            }
            _ if self.way == Way::Port => return None,
            (Cause::Ended(_), 0) if !has_display => format!("There is no display; {xvfb}."),
            (Cause::Ended(status), 0) if names_display && !status.success() => {
                format!("If it cannot open the display, check DISPLAY, or {xvfb}.")
            }
            (Cause::Ended(status), 0) if status.success() => {
                "It must draw with OpenGL, swap buffers, and stay in the foreground.".into()
            }
            (Cause::Ended(status), frames) if status.success() => format!("Try --frames {frames}."),
            (Cause::Ended(_), 0) => {
                "Options after its name go to it, so put vertexlab's before.".into()
            }
            (Cause::Ended(_), _) => return None,
            (Cause::Stalled(_), 0) => {
                "It hangs, waits for input, or never swaps, as with a single \
                buffer. If it is only slow to start, raise --timeout."
                    .into()
            }
            (Cause::Stalled(_), frames) => format!(
                "It hangs, or waits for input. Try --frames {frames}; if it is only slow, raise --timeout."
            ),
        })
    }
}
