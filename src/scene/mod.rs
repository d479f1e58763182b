//! What is drawn: a mesh, its material and the space that it takes. Nothing here knows OpenGL,
//! so a scene can be built on any thread.

pub mod fire;
mod hints;
mod open;
mod terrain;

use std::sync::{Arc, OnceLock};

pub use open::{Content, OpenError, Origin};
pub use terrain::{Terrain, built_in_map};

use crate::{
    camera::Bounds,
    heightmap::Heightmap,
    mesh::{Mesh, MeshSizes, built_in, grid, model::Model},
    terrain::{Light, Shading},
};

/// The scenes that need no file.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BuiltIn {
    /// A heightmap.
    Terrain,
    /// Two indexed quads.
    Quads,
    /// The campfire.
    Fire,
}

/// How a terrain or a model is shaped and coloured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// The colouring.
    pub shading: Shading,
    /// The light.
    pub light: Light,
    /// Cell widths of height per sample unit; `None` for the map's natural scale.
    pub height_scale: Option<f32>,
    /// The vertical exaggeration of a terrain, which multiplies that scale.
    pub exaggeration: f32,
}

impl Default for Look {
    fn default() -> Self {
        let (shading, light) = Default::default();
        Self { shading, light, height_scale: None, exaggeration: 1.0 }
    }
}

/// One thing to draw. Its mesh is built when it is first needed.
pub struct Scene {
    subject: Subject,
    bounds: Bounds,
    mesh: OnceLock<Mesh>,
    sizes: OnceLock<MeshSizes>,
}

enum Subject {
    Terrain(Terrain),
    Quads,
    Fire,
    Model(Arc<Model>, Look),
    Mesh(Mesh),
}

impl Scene {
    fn new(subject: Subject, bounds: Bounds) -> Self {
        Self { subject, bounds, mesh: OnceLock::new(), sizes: OnceLock::new() }
    }

    /// One of the built-in scenes; the terrain is the built-in map.
    pub fn built_in(kind: BuiltIn, look: Look) -> Self {
        let boxed = |subject, bounds| Self::new(subject, Bounds { aabb: bounds, ground: None });
        match kind {
            BuiltIn::Terrain => Self::terrain(Arc::new(built_in_map()), look),
            BuiltIn::Quads => boxed(Subject::Quads, built_in::two_quads().bounds()),
            // The card turns to face the camera, so it needs room in every direction.
            BuiltIn::Fire => boxed(Subject::Fire, [[-1.0, -0.8, -1.0], [1.0, 0.8, 1.0]]),
        }
    }

    /// A heightmap.
    pub fn terrain(map: Arc<Heightmap>, look: Look) -> Self {
        Self::of_terrain(Terrain::new(map, look))
    }

    fn of_terrain(terrain: Terrain) -> Self {
        let bounds = Bounds::from(terrain.painter().surface());
        Self::new(Subject::Terrain(terrain), bounds)
    }

    /// A model from a file.
    pub fn model(model: Arc<Model>, look: Look) -> Self {
        let bounds = Bounds { aabb: model.bounds(), ground: None };
        Self::new(Subject::Model(model, look), bounds)
    }

    /// Any mesh, in its vertex colours, framed as `bounds`.
    pub fn of_mesh(mesh: Mesh, bounds: Bounds) -> Self {
        Self::new(Subject::Mesh(mesh), bounds)
    }

    /// The same terrain or model with another look; `None` for a scene that has only one.
    pub fn with_look(&self, look: Look) -> Option<Self> {
        match &self.subject {
            Subject::Terrain(terrain) => Some(Self::of_terrain(terrain.with_look(look))),
            Subject::Model(model, _) => Some(Self::model(model.clone(), look)),
            Subject::Quads | Subject::Fire | Subject::Mesh(_) => None,
        }
    }

    /// Which sample this is, whatever its map; `None` for a model.
    pub fn kind(&self) -> Option<BuiltIn> {
        match self.subject {
            Subject::Terrain(_) => Some(BuiltIn::Terrain),
            Subject::Quads => Some(BuiltIn::Quads),
            Subject::Fire => Some(BuiltIn::Fire),
            Subject::Model(..) | Subject::Mesh(_) => None,
        }
    }

    /// `terrain`, `quads`, `fire` or `model`.
    pub fn name(&self) -> &'static str {
        self.kind().map_or("model", Into::into)
    }

    /// The terrain, if this is one.
    pub fn as_terrain(&self) -> Option<&Terrain> {
        match &self.subject {
            Subject::Terrain(terrain) => Some(terrain),
            _ => None,
        }
    }

    /// What a camera needs to know.
    pub fn bounds(&self) -> &Bounds {
        &self.bounds
    }

    /// The whole mesh. For a large map, see [`Self::sizes`] first.
    pub fn mesh(&self) -> &Mesh {
        self.mesh.get_or_init(|| match &self.subject {
            Subject::Terrain(terrain) => grid::mesh(terrain.painter()),
            Subject::Quads => built_in::two_quads(),
            Subject::Fire => built_in::flame_card(),
            Subject::Model(model, look) => model.mesh(look.shading, look.light),
            Subject::Mesh(mesh) => mesh.clone(),
        })
    }

    /// What each form of the mesh takes. A terrain's is counted without building it.
    pub fn sizes(&self) -> MeshSizes {
        *self.sizes.get_or_init(|| match self.as_terrain() {
            Some(terrain) => grid::sizes(terrain.map()),
            None => self.mesh().sizes(),
        })
    }
}
