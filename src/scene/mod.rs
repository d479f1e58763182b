//! What is drawn: objects, each a mesh, a transform and a material. Nothing here calls OpenGL,
//! so a scene can be built on any thread.

mod crowd;
pub mod fire;
mod hints;
mod object;
mod open;
mod terrain;

use std::sync::{Arc, OnceLock};

pub use crowd::Crowd;
use crowd::Shape;
pub use object::{Material, Object};
pub use open::{Content, OpenError, Origin};
use strum::VariantArray;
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
    /// Thousands of trees and rocks on the terrain.
    Crowd,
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

/// A list of objects. Their meshes are built when they are first needed.
pub struct Scene {
    subject: Subject,
    bounds: Bounds,
    objects: Vec<Object>,
    materials: Vec<Material>,
    meshes: OnceLock<Vec<Mesh>>,
    /// Of each mesh.
    sizes: OnceLock<Vec<MeshSizes>>,
}

/// What the meshes are made from.
#[derive(Clone)]
enum Subject {
    Terrain(Terrain),
    Quads,
    Fire,
    Crowd(Crowd, Terrain, Light),
    Model(Arc<Model>, Look),
    Mesh(Mesh),
}

impl Scene {
    /// A scene of one plain object.
    fn new(subject: Subject, bounds: Bounds) -> Self {
        let (objects, materials) = (vec![Object::PLAIN], vec![Material::PLAIN]);
        Self {
            subject,
            bounds,
            objects,
            materials,
            meshes: OnceLock::new(),
            sizes: OnceLock::new(),
        }
    }

    /// One of the built-in scenes; the terrain is the built-in map.
    pub fn built_in(kind: BuiltIn, look: Look) -> Self {
        let boxed = |subject, bounds| Self::new(subject, Bounds { aabb: bounds, ground: None });
        match kind {
            BuiltIn::Terrain => Self::terrain(Arc::new(built_in_map()), look),
            BuiltIn::Quads => boxed(Subject::Quads, built_in::two_quads().bounds()),
            // The card turns to face the camera, so it needs room in every direction.
            BuiltIn::Fire => Self {
                materials: vec![Material::Flame],
                ..boxed(Subject::Fire, [[-1.0, -0.8, -1.0], [1.0, 0.8, 1.0]])
            },
            BuiltIn::Crowd => Self::crowd(Crowd::default(), look),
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

    /// Trees and rocks on the built-in terrain.
    pub fn crowd(crowd: Crowd, look: Look) -> Self {
        let ground = Terrain::new(Arc::new(built_in_map()), look);
        let surface = ground.painter().surface();
        let (objects, mut bounds) = (crowd.objects(surface), Bounds::from(surface));
        bounds.aabb[1][1] += crowd.height();
        Self {
            objects,
            materials: crowd.materials(),
            ..Self::new(Subject::Crowd(crowd, ground, look.light), bounds)
        }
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
            Subject::Crowd(crowd, ..) => Some(Self::crowd(*crowd, look)),
            Subject::Quads | Subject::Fire | Subject::Mesh(_) => None,
        }
    }

    /// The same draws with nothing to change between them: every object is at the origin, in the
    /// first material. Timed against the scene itself, it shows what those changes cost.
    pub fn without_state_changes(&self) -> Self {
        let objects = self
            .objects
            .iter()
            .map(|object| Object { mesh: object.mesh, ..Object::PLAIN })
            .collect();
        Self {
            objects,
            materials: self.materials[..1].into(),
            ..Self::new(self.subject.clone(), self.bounds.clone())
        }
    }

    /// Which built-in scene this is, whatever its map; `None` for a model.
    pub fn kind(&self) -> Option<BuiltIn> {
        match self.subject {
            Subject::Terrain(_) => Some(BuiltIn::Terrain),
            Subject::Quads => Some(BuiltIn::Quads),
            Subject::Fire => Some(BuiltIn::Fire),
            Subject::Crowd(..) => Some(BuiltIn::Crowd),
            Subject::Model(..) | Subject::Mesh(_) => None,
        }
    }

    /// `terrain`, `quads`, `fire`, `crowd` or `model`.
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

    /// How large the crowd is, if this is one.
    pub fn crowd_size(&self) -> Option<Crowd> {
        match self.subject {
            Subject::Crowd(crowd, ..) => Some(crowd),
            _ => None,
        }
    }

    /// What a camera needs to know.
    pub fn bounds(&self) -> &Bounds {
        &self.bounds
    }

    /// What is drawn, in order. There is at least one, and those of one mesh are together.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// The objects' materials.
    pub fn materials(&self) -> &[Material] {
        &self.materials
    }

    /// Whether it is one mesh, with no transform.
    pub fn is_plain(&self) -> bool {
        self.objects == [Object::PLAIN]
    }

    /// The objects' meshes. For a large map, see [`Self::sizes`] first.
    pub fn meshes(&self) -> &[Mesh] {
        self.meshes.get_or_init(|| match &self.subject {
            Subject::Terrain(terrain) => vec![grid::mesh(terrain.painter())],
            Subject::Quads => vec![built_in::two_quads()],
            Subject::Fire => vec![built_in::flame_card()],
            Subject::Crowd(_, ground, light) => {
                let shapes = Shape::VARIANTS.iter().map(|shape| shape.mesh(*light));
                [grid::mesh(ground.painter())].into_iter().chain(shapes).collect()
            }
            Subject::Model(model, look) => vec![model.mesh(look.shading, look.light)],
            Subject::Mesh(mesh) => vec![mesh.clone()],
        })
    }

    /// The first mesh: the only one, except in a crowd, where it is the ground.
    pub fn mesh(&self) -> &Mesh {
        &self.meshes()[0]
    }

    /// What is drawn, in each form: a mesh counts once for each of its objects.
    pub fn sizes(&self) -> MeshSizes {
        let runs = self.objects.chunk_by(|a, b| a.mesh == b.mesh);
        MeshSizes::total(runs.map(|objects| (self.mesh_sizes()[objects[0].mesh], objects.len())))
    }

    /// What is stored, in each form: a mesh counts once.
    pub fn stored_sizes(&self) -> MeshSizes {
        MeshSizes::total(self.mesh_sizes().iter().map(|&sizes| (sizes, 1)))
    }

    /// A terrain's is counted without building it.
    fn mesh_sizes(&self) -> &[MeshSizes] {
        self.sizes.get_or_init(|| match self.as_terrain() {
            Some(terrain) => vec![grid::sizes(terrain.map())],
            None => self.meshes().iter().map(Mesh::sizes).collect(),
        })
    }
}
