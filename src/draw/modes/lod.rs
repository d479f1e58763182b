//! Level of detail: only the terrain that the camera can see.

use crate::{
    draw::{Definition, Options, Prepared, Source},
    gl::{Error, Gl},
    scene::Terrain,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "lod",
    summary: "Only the triangles needed to stay within a pixel of the full terrain are drawn.",
    source: Source::Heights { prepare },
};

fn prepare(_gl: &Gl, _terrain: &Terrain, _options: &Options) -> Prepared {
    Err(Error::Unsupported("not written yet".into()))
}
