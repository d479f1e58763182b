//! Turns what was typed into the library's own types.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{CommandFactory, error::ErrorKind};

use super::{
    args::{Cli, ContextArgs, FireArgs, InputArgs, PictureArgs, SceneArgs, ViewArgs},
    output,
};
use crate::{
    camera::Camera,
    draw::Options,
    gl::{ContextOptions, Headless},
    heightmap::LoadOptions,
    picture,
    render::{BACKGROUND, Shot},
    scene::{
        BuiltIn, Content, Crowd, Look, Origin, Scene,
        fire::{FireTextures, Flame, Gradient, NoiseImage},
    },
    terrain::Light,
    text::printable,
};

/// An error that ends in exit status 2.
pub(super) fn wrong_usage(message: impl std::fmt::Display) -> anyhow::Error {
    Cli::command().error(ErrorKind::ArgumentConflict, printable(message)).into()
}

/// Metres: `X` for a square cell, or `XxY`.
pub(super) fn cell_size(text: &str) -> Result<[f64; 2], String> {
    let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let metres = |text: &str| super::values::within(1e-6..=1e7)(text.trim().trim_end_matches('m'));
    Ok([metres(across)?, metres(down)?])
}

impl InputArgs {
    pub(super) fn load_options(&self) -> LoadOptions {
        LoadOptions {
            encoding: self.encoding,
            raw_size: self.raw_size.map(|size| size.map(|side| side as usize)),
            cell_size: self.cell_size,
        }
    }

    /// What was asked for; nothing if no scene was named.
    pub(super) fn origins(
        &self,
        grids: &[usize],
        objects: &[usize],
        materials: &[usize],
    ) -> Result<Vec<Origin>> {
        let is_command =
            |file: &PathBuf| Cli::command().find_subcommand(file).is_some() && !file.exists();
        let is_crowd = !(objects.is_empty() && materials.is_empty());
        match (&self.file, self.scene) {
            (Some(file), _) if is_command(file) => {
                Err(wrong_usage(format!("put `{}` first, before its options", file.display())))
            }
            (Some(file), _) => Ok(vec![Origin::File(file.clone(), self.load_options())]),
            (None, None | Some(BuiltIn::Crowd)) if is_crowd => Ok(crowds(objects, materials)),
            (None, _) if is_crowd => Err(wrong_usage(
                "--objects and --materials make a crowd, so they cannot go with another --scene",
            )),
            (None, Some(BuiltIn::Quads | BuiltIn::Fire | BuiltIn::Crowd)) if !grids.is_empty() => {
                Err(wrong_usage("--grid makes a terrain, so it cannot go with another --scene"))
            }
            (None, Some(kind)) if grids.is_empty() => Ok(vec![Origin::BuiltIn(kind)]),
            (None, _) => Ok(grids.iter().map(|&side| Origin::Grid(side)).collect()),
        }
    }
}

impl SceneArgs {
    pub(super) fn origin(&self) -> Result<Origin> {
        let (objects, materials) = (self.objects.as_slice(), self.materials.as_slice());
        let mut origins = self.input.origins(self.grid.as_slice(), objects, materials)?;
        Ok(origins.pop().unwrap_or(Origin::BuiltIn(BuiltIn::Terrain)))
    }
}

/// A crowd for each number of objects with each number of materials.
fn crowds(objects: &[usize], materials: &[usize]) -> Vec<Origin> {
    let usual = Crowd::default();
    let objects = if objects.is_empty() { &[usual.objects] } else { objects };
    let materials = if materials.is_empty() { &[usual.materials] } else { materials };
    let with = |&objects| {
        materials.iter().map(move |&materials| Origin::Crowd(Crowd { objects, materials }))
    };
    objects.iter().flat_map(with).collect()
}

/// The files that a command reads, which it must not write.
pub(super) fn input_files<'a>(input: &'a InputArgs, fire: &'a FireArgs) -> Vec<&'a Path> {
    [&input.file, &fire.gradient, &fire.noise].into_iter().flatten().map(AsRef::as_ref).collect()
}

/// Opens a scene, with a progress bar if that takes long.
pub(super) fn open(origin: &Origin, look: Look) -> Result<Content> {
    Ok(output::while_loading(&origin.to_string(), |progress| origin.open(look, progress))?)
}

impl PictureArgs {
    pub(super) fn look(&self) -> Look {
        let light = Light { azimuth: self.light.rem_euclid(360.0), altitude: self.light_height };
        Look {
            shading: self.shading,
            light,
            height_scale: self.height_scale,
            exaggeration: self.exaggerate,
        }
    }

    pub(super) fn shot(&self, scene: &Scene, camera: &Camera) -> Shot {
        Shot {
            background: self.background(),
            flame: self.fire.flame(),
            ..Shot::new(scene, camera, self.size)
        }
    }

    pub(super) fn background(&self) -> [u8; 3] {
        self.background.unwrap_or(BACKGROUND)
    }
}

impl FireArgs {
    pub(super) fn flame(&self) -> Flame {
        Flame {
            height: self.flame_height,
            width: self.flame_width,
            wind: self.wind,
            time: self.time.unwrap_or(0.0),
        }
    }

    pub(super) fn textures(&self) -> Result<FireTextures> {
        Ok(FireTextures {
            gradient: self.gradient.as_deref().map(Gradient::load).transpose()?,
            noise: self.noise.as_deref().map(NoiseImage::load).transpose()?,
        })
    }
}

impl ContextArgs {
    pub(super) fn headless(&self) -> Result<Headless> {
        let context = Headless::new(ContextOptions { profile: self.profile, device: self.device })?;
        picture::check_read_back(context.gl())?;
        Ok(context)
    }

    pub(super) fn options(&self, picture: &PictureArgs) -> Options {
        let memory_budget = self.memory_budget.saturating_mul(1 << 20);
        Options { memory_budget, pixel_error: picture.pixel_error, ..Options::default() }
    }
}

impl ViewArgs {
    pub(super) fn options(&self) -> Options {
        Options {
            batch: self.draw.batch,
            order: self.draw.order,
            ..self.context.options(&self.picture)
        }
    }
}
