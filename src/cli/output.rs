//! Results to standard output and files; messages and progress to standard error.

use std::{
    io::{self, Write},
    sync::mpsc,
    time::Duration,
};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

pub(super) use crate::text::say;
use crate::{gl::Gl, heightmap::Progress, scene::Scene};

const BAR_STEPS: u64 = 1000;

/// Writes a result. A reader that has stopped listening, as `head` does, is no error.
pub(super) fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("cannot write to standard output")
        }
        _ => Ok(()),
    }
}

/// Whether one whole frame takes long enough to warn of.
pub(super) fn is_slow_to_draw(gl: &Gl, scene: &Scene) -> bool {
    scene.sizes().triangles > 20 * gl.driver().comfortable_triangles()
}

/// A bar that shows only on a terminal, and clears itself.
pub(super) struct Bar(ProgressBar);

impl Bar {
    pub(super) fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} {bar:30} {msg:40!}")
            .expect("the template is valid");
        Self(ProgressBar::new(BAR_STEPS).with_style(style))
    }

    pub(super) fn show(&self, label: &str, fraction: f32) {
        if self.0.message() != label {
            self.0.set_message(label.to_owned());
        }
        self.0.set_position((fraction * BAR_STEPS as f32) as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// Runs `load`, and shows its progress once it has taken long enough to notice.
pub(super) fn while_loading<T>(name: &str, load: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    let (loading, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut bar = None;
            while finished.recv_timeout(Duration::from_millis(150))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                bar.get_or_insert_with(Bar::new)
                    .show(&format!("loading {name}"), progress.fraction().unwrap_or(0.0));
            }
        });
        let _loading = loading;
        load(progress)
    })
}
