//! Runs the program once, up to its last frame.

use std::{
    io,
    path::Path,
    process::{Command, Stdio},
    sync::{Arc, Mutex, mpsc},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

use super::{
    Interrupted,
    failure::{Cause, Failure},
    family::Family,
    messages::Messages,
    recording::{self, Recording},
};

const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
/// How long its output may stay open once the program is gone: it may have handed it to a service.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// What a program's legacy calls go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Driver,
    Port,
}

/// A user's program, and how far to run it.
pub(crate) struct Program<'a> {
    /// What messages call it.
    pub(crate) name: String,
    /// Its command, with the libraries for one way preloaded.
    pub(crate) command: &'a dyn Fn(Way) -> Result<Command>,
    /// Words the failure to start that command.
    pub(crate) cannot_start: &'a dyn Fn(io::Error) -> anyhow::Error,
    pub(crate) frames: u32,
    /// The longest wait for one frame.
    pub(crate) timeout: Duration,
    pub(crate) is_interrupted: &'a dyn Fn() -> bool,
}

/// What one run is for.
#[derive(Clone, Copy)]
pub(super) enum Run<'a> {
    /// The driver's path, as it is.
    Plain,
    /// The driver's path, with the program told of this version and these extensions.
    Driver {
        version: &'a str,
        extensions: &'a str,
    },
    /// Through the port, which looks at every vertex.
    Survey,
    Port,
}

impl Run<'_> {
    fn way(self) -> Way {
        if matches!(self, Self::Survey | Self::Port) { Way::Port } else { Way::Driver }
    }
}

impl Program<'_> {
    pub(super) fn run(&self, run: Run) -> Result<Recording> {
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let folder = &std::path::absolute(scratch.path())?;
        let (output, writer) = io::pipe()?;
        let mut command = self.prepare(run, folder)?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let family = Family::start(command).map_err(self.cannot_start)?;

        let (messages, (reading, has_read)) = (Arc::default(), mpsc::channel::<()>());
        let collected: Arc<Mutex<Messages>> = Arc::clone(&messages);
        thread::spawn(move || (Messages::collect(output, &collected), reading).0);
        let cause = self.watch(family, folder)?;
        let _ = has_read.recv_timeout(LAST_WORDS);
        let messages = messages.lock().map(|messages| messages.clone()).unwrap_or_default();

        let Some(cause) = cause else { return Recording::read(folder, messages.from_port) };
        let (program, frames) = (self.name.clone(), recording::frames_so_far(folder));
        Err(Failure { program, way: run.way(), cause, frames, messages }.into())
    }

    fn prepare(&self, run: Run, folder: &Path) -> Result<Command> {
        let mut command = (self.command)(run.way())?;
        command.env("VERTEXLAB_PROBE_FOLDER", folder);
        command.env("VERTEXLAB_PROBE_FRAMES", self.frames.to_string());
        // With vertical sync, Mesa's or NVIDIA's, both ways would take the screen's time.
        command.env("vblank_mode", "0").env("__GL_SYNC_TO_VBLANK", "0");
        match run {
            Run::Plain | Run::Port => &mut command,
            Run::Survey => command.env("VERTEXLAB_SURVEY", folder.join(recording::SURVEYS)),
            Run::Driver { version, extensions } => command
                .env("VERTEXLAB_PROBE_VERSION", version)
                .env("VERTEXLAB_PROBE_EXTENSIONS", extensions),
        };
        Ok(command)
    }

    /// Returns what kept the program from its last frame, if anything did. By then it is gone.
    fn watch(&self, mut family: Family, folder: &Path) -> Result<Option<Cause>> {
        let (mut frames, mut last_frame) = (0, Instant::now());
        loop {
            let status = family.status()?;
            if (self.is_interrupted)() {
                return Err(Interrupted.into());
            } else if recording::is_complete(folder) {
                return Ok(None);
            } else if let Some(status) = status {
                return Ok(Some(Cause::Ended(status)));
            }
            let before = std::mem::replace(&mut frames, recording::frames_so_far(folder));
            if frames != before {
                last_frame = Instant::now();
            } else if last_frame.elapsed() > self.timeout {
                return Ok(Some(Cause::Stalled(self.timeout)));
            }
            thread::sleep(BETWEEN_LOOKS);
        }
    }
}
