//! What each file in `modes/` says about its mode.

use super::{Options, Submit, geometry::Group};
use crate::{
    gl::{Error, Gl},
    mesh::MeshSizes,
    scene::Terrain,
};

pub(super) type Prepared = Result<Box<dyn Submit>, Error>;

pub(super) struct Definition {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) source: Source,
}

/// What a mode draws from.
pub(super) enum Source {
    /// The scene's whole meshes, with the scene's shaders, to the same picture as any other.
    Meshes {
        path: Path,
        topology: Topology,
        /// Fails with the reason if the context lacks something.
        requires: fn(&Gl) -> Result<(), Error>,
        /// The most memory that it takes, beyond the meshes themselves.
        bytes: fn(&MeshSizes) -> usize,
        prepare: fn(&Gl, Vec<Group>) -> Prepared,
    },
    /// The terrain's heights, with its own shaders, to within an error.
    Heights { prepare: fn(&Gl, &Terrain, &Options) -> Prepared },
}

/// The way that vertices take to the driver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Path {
    /// `glBegin`, or a display list.
    FixedFunction,
    ClientArrays,
    Recorder,
    /// A VBO for each mesh.
    Buffers,
    /// A VBO with a copy of its mesh for every object.
    MergedBuffers,
    /// VBOs of meshes, and of the objects' own values.
    Instances,
}

/// How a mode's vertices make up its faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    /// Indices name each face's corners.
    Indexed,
    /// Each face's corners are sent whole, shared ones again and again.
    Repeated,
    /// Whole vertices in strips, a draw for each.
    Strips,
    /// Indices in strips, with a reserved one between them.
    RestartedStrips,
    /// Indexed, with all the objects of a mesh in one draw.
    Instanced,
}
