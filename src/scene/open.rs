use std::{
    fmt,
    fs::File,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{BuiltIn, Crowd, Look, Scene, hints};
use crate::{
    heightmap::{self, Archive, GridError, LoadError, LoadOptions, Progress},
    mesh::obj,
    text::{grouped, printable},
};

/// Why a scene could not be had. It displays as one line that is safe to print: the file, the
/// cause and what would mend it.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// The file was taken for a heightmap.
    #[error("{}", printable(hints::explain(.0)))]
    Heightmap(LoadError),
    /// The file was taken for a model.
    #[error("{}", printable(format_args!("{}: {cause}", path.display())))]
    Model {
        /// The file that was asked for.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// No terrain can have that size.
    #[error(transparent)]
    Grid(#[from] GridError),
}

/// Where a scene comes from. It displays as a short name that is safe to print.
#[derive(Clone, Debug)]
pub enum Origin {
    /// One of the built-in scenes.
    BuiltIn(BuiltIn),
    /// A crowd of any size.
    Crowd(Crowd),
    /// A generated terrain of so many samples a side.
    Grid(usize),
    /// A Wavefront model if the name ends in `.obj`, also in an archive, and else a heightmap.
    File(PathBuf, LoadOptions),
}

/// A scene, and how it came to be.
pub struct Content {
    /// The scene.
    pub scene: Scene,
    /// One line on how it was read or made.
    pub reading: String,
    /// Each guess that was made, with the option that overrides it.
    pub assumptions: Vec<String>,
}

impl Content {
    fn new(scene: Scene, reading: &str, assumptions: impl IntoIterator<Item = String>) -> Self {
        let assumptions = assumptions.into_iter().map(printable).collect();
        Self { scene, reading: printable(reading), assumptions }
    }
}

impl Origin {
    /// Reads or makes the scene. Another thread can watch `progress`.
    pub fn open(&self, look: Look, progress: &Progress) -> Result<Content, OpenError> {
        Ok(match self {
            Self::BuiltIn(kind) => Content::new(Scene::built_in(*kind, look), "built in", []),
            Self::Crowd(crowd) => Content::new(Scene::crowd(*crowd, look), "built in", []),
            Self::Grid(side) => Content::new(
                Scene::terrain(Arc::new(heightmap::generate(*side)?), look),
                "generated",
                [],
            ),
            Self::File(path, options) => open_file(path, options, look, progress)?,
        })
    }

    /// The file's name without its folder, if this is a file.
    pub fn file_name(&self) -> Option<String> {
        let Self::File(path, _) = self else { return None };
        Some(printable(path.file_name().unwrap_or(path.as_os_str()).display()))
    }
}

fn open_file(
    path: &Path,
    options: &LoadOptions,
    look: Look,
    progress: &Progress,
) -> Result<Content, OpenError> {
    // A file that does not open gets its error from the reader that it goes to.
    let archive = Archive::open(path, options).ok().flatten();
    if archive.as_ref().map_or(heightmap::is_model(path), Archive::holds_model) {
        let loaded = load_model(path, archive, progress)
            .map_err(|cause| OpenError::Model { path: path.into(), cause })?;
        let scene = Scene::model(Arc::new(loaded.model), look);
        return Ok(Content::new(scene, &loaded.reading, loaded.assumptions));
    }
    let loaded = heightmap::load(path, options, progress).map_err(OpenError::Heightmap)?;
    let scene = Scene::terrain(Arc::new(loaded.map), look);
    Ok(Content::new(scene, &loaded.reading, loaded.assumptions.into_iter().map(hints::describe)))
}

fn load_model(
    path: &Path,
    archive: Option<Archive>,
    progress: &Progress,
) -> Result<obj::Loaded, String> {
    let Some(archive) = archive else {
        let file = File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
        return file
            .map_err(|error| error.to_string())
            .and_then(|(len, file)| obj::read(file, len));
    };
    let unpacked = archive.unpack(progress, |member, len| obj::read(member, len));
    let mut loaded = unpacked.map_err(|fault| fault.to_string())??;
    loaded.reading += &format!(", {}", archive.note());
    loaded.assumptions.extend(archive.assumption().map(hints::describe));
    Ok(loaded)
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(kind) => write!(formatter, "{kind}"),
            Self::Crowd(crowd) => write!(formatter, "crowd of {}", grouped(crowd.objects)),
            Self::Grid(side) => write!(formatter, "terrain {side} × {side}"),
            Self::File(..) => formatter.write_str(&self.file_name().unwrap_or_default()),
        }
    }
}
