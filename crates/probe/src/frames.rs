//! Times each frame, and ends the program at the last.

use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    sync::{LazyLock, Mutex, PoisonError},
    time::Duration,
};

use crate::{capture, clock, process};

next_functions! {
    fn glFlush();
    fn glFinish();
    // In the library of `vertexlab run`.
    fn vertexlab_end_surveyed_frame();
}

struct Recording {
    folder: PathBuf,
    times: File,
    frames_left: u32,
    /// When this frame started, in the drawing thread's CPU time and in real time.
    start: [Duration; 2],
}

impl Recording {
    /// `None` in all but the first of a program's processes to swap.
    fn open() -> Option<Self> {
        let folder = PathBuf::from(env::var_os("VERTEXLAB_PROBE_FOLDER")?);
        Some(Self {
            frames_left: env::var("VERTEXLAB_PROBE_FRAMES").ok()?.parse().ok()?,
            times: File::create_new(folder.join("times")).ok()?,
            folder,
            start: [Duration::ZERO, process::start_time()],
        })
    }

    /// Notes a frame that has been finished, and took the CPU until `submitted`.
    fn note(&mut self, submitted: Duration) -> io::Result<()> {
        let ends = [submitted, clock::read_real(libc::CLOCK_MONOTONIC)];
        let milliseconds = |at: usize| 1e3 * ends[at].saturating_sub(self.start[at]).as_secs_f64();
        self.times.write_all([0, 1].map(|at| milliseconds(at).to_ne_bytes()).as_flattened())?;
        // SAFETY: it takes no arguments.
        unsafe { vertexlab_end_surveyed_frame::call() };
        Ok(())
    }

    fn save(&self, size: [u32; 2]) -> io::Result<()> {
        if let Some(pixels) = capture::pixels(size) {
            let size = size.map(u32::to_ne_bytes);
            fs::write(self.folder.join("picture"), [size.as_flattened(), &pixels].concat())?;
        }
        let unfinished = self.folder.join("unfinished");
        fs::write(&unfinished, capture::strings().join("\n"))?;
        fs::rename(unfinished, self.folder.join("strings"))
    }
}

/// Ends a frame of a drawable of this `size` with `swap`. The last is read back instead.
pub(crate) fn end<T>(size: impl FnOnce() -> [u32; 2], swap: impl FnOnce() -> T) -> T {
    static RECORDING: LazyLock<Option<Mutex<Recording>>> =
        LazyLock::new(|| Recording::open().map(Mutex::new));
    let Some(recording) = &*RECORDING else { return swap() };
    let mut recording = recording.lock().unwrap_or_else(PoisonError::into_inner);

    // Both paths hold work back, which is the frame's cost too.
    // SAFETY: these take no arguments, and do nothing without a context.
    let submitted = unsafe {
        glFlush::call();
        let submitted = clock::read_real(libc::CLOCK_THREAD_CPUTIME_ID);
        glFinish::call();
        submitted
    };
    recording.frames_left = recording.frames_left.saturating_sub(1);
    if recording.frames_left == 0 {
        exit(recording.note(submitted).and_then(|()| recording.save(size())));
    }
    let swapped = swap();
    if let Err(error) = recording.note(submitted) {
        exit(Err(error));
    }
    clock::end_frame();
    recording.start = [libc::CLOCK_THREAD_CPUTIME_ID, libc::CLOCK_MONOTONIC].map(clock::read_real);
    swapped
}

/// No handler of the program's runs, since it is in the middle of a frame.
fn exit(outcome: io::Result<()>) -> ! {
    if let Err(error) = &outcome {
        let _ = writeln!(io::stderr(), "vertexlab: cannot write to the temporary folder: {error}");
    }
    // SAFETY: it takes no pointer.
    unsafe { libc::_exit(outcome.is_err().into()) }
}
