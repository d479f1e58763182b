use std::{fmt, path::PathBuf, sync::Arc};

use super::{BuiltIn, Look, Scene};
use crate::{
    heightmap::{self, GridError, LoadError, LoadOptions, Progress},
    mesh::obj::{self, ObjError},
    text::printable,
};

/// Why a scene could not be had.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// The file was taken for a heightmap.
    #[error(transparent)]
    Heightmap(#[from] LoadError),
    /// The file was taken for a model.
    #[error(transparent)]
    Model(#[from] ObjError),
    /// No terrain can have that size.
    #[error(transparent)]
    Grid(#[from] GridError),
}

/// Where a scene comes from. It displays as a short name that is safe to print.
#[derive(Clone, Debug)]
pub enum Origin {
    /// One of the built-in scenes.
    BuiltIn(BuiltIn),
    /// A generated terrain of so many samples a side.
    Grid(usize),
    /// A Wavefront model if the name ends in `.obj`, and a heightmap otherwise.
    File(PathBuf, LoadOptions),
}

/// A scene, and how it came to be.
pub struct Content {
    /// The scene.
    pub scene: Scene,
    /// One line on how it was read or made.
    pub reading: String,
}

impl Origin {
    /// Reads or makes the scene. Another thread can watch `progress`.
    pub fn open(&self, look: Look, progress: &Progress) -> Result<Content, OpenError> {
        let (scene, reading) = match self {
            Self::BuiltIn(kind) => (Scene::built_in(*kind, look), "built in".into()),
            Self::Grid(side) => {
                (Scene::terrain(Arc::new(heightmap::generate(*side)?), look), "generated".into())
            }
            Self::File(path, _)
                if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("obj")) =>
            {
                let (model, reading) = obj::load(path)?;
                (Scene::model(Arc::new(model), look), reading)
            }
            Self::File(path, options) => {
                let loaded = heightmap::load(path, options, progress)?;
                (Scene::terrain(Arc::new(loaded.map), look), loaded.reading)
            }
        };
        Ok(Content { scene, reading })
    }

    /// The file's name without its folder, if this is a file.
    pub fn file_name(&self) -> Option<String> {
        let Self::File(path, _) = self else { return None };
        Some(printable(path.file_name().unwrap_or(path.as_os_str()).display()))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(kind) => write!(formatter, "{kind}"),
            Self::Grid(side) => write!(formatter, "terrain {side} × {side}"),
            Self::File(..) => formatter.write_str(&self.file_name().unwrap_or_default()),
        }
    }
}
