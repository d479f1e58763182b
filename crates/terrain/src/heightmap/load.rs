use std::path::Path;

use super::source::Source;
use super::{Archive, Encoding, Fault, Heightmap, LoadError, Progress, read};

/// What to assume where a file does not say. The default works out what it can.
#[derive(Clone, Debug, Default)]
pub struct LoadOptions {
    /// What an image's colours mean, or the sample type of a headerless file.
    pub encoding: Option<Encoding>,
    /// Width and height of a headerless file.
    pub raw_size: Option<[usize; 2]>,
    /// Metres between columns and between rows with north up, whatever the file says.
    pub cell_size: Option<[f64; 2]>,
}

/// Something that a file leaves open, and what was made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    /// A clause, such as "heights are in metres".
    pub text: String,
    /// What overrides it.
    pub setting: Option<Setting>,
}

/// What a caller can state in place of an [`Assumption`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// [`LoadOptions::encoding`]
    Encoding,
    /// [`LoadOptions::raw_size`]
    RawSize,
    /// [`LoadOptions::cell_size`]
    CellSize,
    /// The height scale of the [`Surface`](crate::Surface).
    HeightScale,
}

/// A heightmap from a file. Its texts can quote the file, control characters and all.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The heights, with north up.
    pub map: Heightmap,
    /// How the file was read, in one line: its format, and what it states.
    pub reading: String,
    /// Every guess that was made.
    pub assumptions: Vec<Assumption>,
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
    let error = |gdal_path, fault| LoadError { path: path.into(), gdal_path, fault };
    let archive = Archive::open(path, options).map_err(|fault| error(path.into(), fault))?;
    let raster = match &archive {
        Some(archive) => archive.read(options, progress),
        None => Source::open(path).and_then(|source| read::any(&source, options, progress)),
    };
    let loaded = raster.and_then(|raster| raster.finish(options.cell_size));
    progress.finish();
    loaded.map_err(|fault| error(archive.map_or(path.into(), |it| it.gdal_path()), fault))
}

/// Reads the bytes of a file with this name, as [`load`] would with no options.
pub fn from_bytes(name: &str, bytes: &'static [u8]) -> Result<Loaded, Fault> {
    let source = Source::in_memory(name, bytes);
    read::any(&source, &LoadOptions::default(), &Progress::default())?.finish(None)
}
