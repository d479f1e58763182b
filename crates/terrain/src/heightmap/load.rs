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
/// use vertexlab_terrain::heightmap::{LoadOptions, Progress, load};
///
/// let loaded = load("N44W072.hgt".as_ref(), &LoadOptions::default(), &Progress::default())?;
/// println!("{}: up to {} m", loaded.reading, loaded.map.stats().max);
/// # Ok::<(), vertexlab_terrain::heightmap::LoadError>(())
/// ```
pub fn load(path: &Path, options: &LoadOptions, progress: &Progress) -> Result<Loaded, LoadError> {
    Source::open(path)
        .and_then(|source| decode(&source, options, progress))
        .map_err(|fault| LoadError { path: path.into(), fault })
}

/// Reads the bytes of a file with this name, as [`load`] would with no options.
pub fn from_bytes(name: &str, bytes: &'static [u8]) -> Result<Loaded, Fault> {
    decode(&Source::in_memory(name, bytes), &LoadOptions::default(), &Progress::default())
}

fn decode(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Loaded, Fault> {
    let loaded = read::any(source, options, progress)?.finish()?;
    progress.finish();
    Ok(loaded)
}
