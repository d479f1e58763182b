use std::path::Path;

use super::source::Source;
use super::{Encoding, Fault, Heightmap, LoadError, Progress, read};

/// What to assume where a file does not say. The default works out what it can.
#[derive(Clone, Debug, Default)]
pub struct LoadOptions {
    /// What an image's colours mean, or the sample type of a headerless file.
    pub encoding: Option<Encoding>,
    /// Width and height of a headerless file.
    pub raw_size: Option<[usize; 2]>,
}

/// A heightmap from a file.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The heights, with north up.
    pub map: Heightmap,
    /// How the file was read, in one line: its format and every assumption made.
    pub reading: String,
}

/// Reads a heightmap in any supported format, recognised by its content or else its extension.
///
/// ```no_run
/// use vertexlab::heightmap::{LoadOptions, Progress, load};
///
/// let loaded = load("N44W072.hgt".as_ref(), &LoadOptions::default(), &Progress::default())?;
/// println!("{}: up to {} m", loaded.reading, loaded.map.stats().max);
/// # Ok::<(), vertexlab::heightmap::LoadError>(())
/// ```
pub fn load(path: &Path, options: &LoadOptions, progress: &Progress) -> Result<Loaded, LoadError> {
    Source::open(path)
        .and_then(|source| decode(&source, options, progress))
        .map_err(|fault| LoadError { path: path.into(), fault })
}

/// The 64 × 64 terrain that is shown when no file is given.
pub fn built_in() -> Heightmap {
    let source = Source::in_memory("HeightMap.tga", include_bytes!("../../assets/HeightMap.tga"));
    let loaded = decode(&source, &LoadOptions::default(), &Progress::default());
    loaded.expect("the embedded terrain is a valid TGA").map
}

fn decode(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Loaded, Fault> {
    let loaded = read::any(source, options, progress)?.finish()?;
    progress.finish();
    Ok(loaded)
}
