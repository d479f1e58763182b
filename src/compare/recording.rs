//! The files that one run leaves. `crates/probe` describes them.

use std::{fs, io::ErrorKind, path::Path};

use anyhow::{Context, Result, bail, ensure};
use bytemuck::Pod;

use crate::{bench::stats::Figure, legacy::Survey, picture::Picture};

/// The times of fewer frames are those of a program that is still starting.
pub(super) const STEADY_FRAMES: u32 = 20;
/// Written by the library of `vertexlab run`.
pub(super) const SURVEYS: &str = "surveys";
const TIMES: &str = "times";
const STRINGS: &str = "strings";

/// One run that reached its last frame.
pub(super) struct Recording {
    /// The median frame's.
    pub(super) cpu_ms: f64,
    pub(super) frame_ms: f64,
    /// The last frame, unless the driver reads nothing back.
    picture: Option<Picture>,
    /// Each frame's, if they were asked for.
    pub(super) surveys: Vec<Survey>,
    pub(super) strings: Strings,
    /// What the port said that it could not do.
    pub(super) warnings: Vec<String>,
}

/// What `glGetString` says.
pub(super) struct Strings {
    pub(super) vendor: String,
    pub(super) renderer: String,
    pub(super) version: String,
    pub(super) extensions: String,
}

/// Leaves out the first quarter of the frames, in which shaders are compiled and caches fill.
pub(super) fn after_warm_up<T>(frames: &[T]) -> &[T] {
    &frames[frames.len().div_ceil(4).min(frames.len().saturating_sub(1))..]
}

pub(super) fn frames_so_far(folder: &Path) -> usize {
    fs::metadata(folder.join(TIMES)).map_or(0, |file| file.len() as usize / size_of::<[f64; 2]>())
}

pub(super) fn is_complete(folder: &Path) -> bool {
    folder.join(STRINGS).exists()
}

impl Recording {
    pub(super) fn read(folder: &Path, warnings: Vec<String>) -> Result<Self> {
        let times: Vec<[f64; 2]> = records(&folder.join(TIMES))?;
        let median = |at: usize| {
            let samples: Vec<f64> = after_warm_up(&times).iter().map(|frame| frame[at]).collect();
            Figure::of(&samples).map(|figure| figure.median).context("no frame was timed")
        };
        let strings = fs::read_to_string(folder.join(STRINGS))?;
        let mut lines = strings.lines();
        let [vendor, renderer, version, extensions] =
            std::array::from_fn(|_| lines.next().unwrap_or_default().to_owned());
        Ok(Self {
            cpu_ms: median(0)?,
            frame_ms: median(1)?,
            picture: picture(&records(&folder.join("picture"))?),
            surveys: records(&folder.join(SURVEYS))?,
            strings: Strings { vendor, renderer, version, extensions },
            warnings,
        })
    }

    pub(super) fn take_picture(&mut self) -> Result<Picture> {
        self.picture.take().context(
            "the driver draws nothing: a cleared window did not read back (is GALLIUM_NOOP set, \
             or the window hidden?)",
        )
    }
}

/// A file that is missing has none.
fn records<T: Pod>(path: &Path) -> Result<Vec<T>> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Err(error) => bail!("cannot read what the program's run left: {error}"),
    };
    ensure!(
        bytes.len().is_multiple_of(size_of::<T>()),
        "vertexlab's libraries are of another version; build or install them again"
    );
    Ok(bytemuck::pod_collect_to_vec(&bytes))
}

fn picture(words: &[[u8; 4]]) -> Option<Picture> {
    let (size, pixels) = words.split_first_chunk()?;
    let size @ [width, height] = size.map(u32::from_ne_bytes);
    (width > 0 && pixels.len() == width as usize * height as usize).then(|| {
        let top_first = pixels.rchunks(width as usize).flatten();
        let colours = top_first.map(|&[red, green, blue, _]| [red, green, blue]).collect();
        // A window does not tell which of its pixels were drawn on.
        Picture::new(size, colours, vec![true; pixels.len()])
    })
}
