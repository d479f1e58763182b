use std::sync::{Arc, OnceLock};

use super::Look;
use crate::{
    heightmap::{self, Heightmap},
    lod::Hierarchy,
    terrain::{Painter, Surface},
};

/// The 64 × 64 terrain that is shown when no file is given.
pub fn built_in_map() -> Heightmap {
    let loaded =
        heightmap::from_bytes("HeightMap.tga", include_bytes!("../../assets/HeightMap.tga"));
    loaded.expect("the embedded terrain is a valid TGA").map
}

/// A heightmap with a look, and what `lod` has worked out about it.
#[derive(Clone)]
pub struct Terrain {
    painter: Painter,
    /// It depends on the heights alone, so every look shares it.
    hierarchy: Arc<OnceLock<Arc<Hierarchy>>>,
}

impl Terrain {
    pub(super) fn new(map: Arc<Heightmap>, look: Look) -> Self {
        let scale = look.height_scale.unwrap_or_else(|| Surface::natural_scale(&map));
        let surface = Surface::new(map, Some((scale * look.exaggeration).min(f32::MAX)));
        Self { painter: Painter::new(surface, look.shading, look.light), hierarchy: Arc::default() }
    }

    pub(super) fn with_look(&self, look: Look) -> Self {
        Self { hierarchy: self.hierarchy.clone(), ..Self::new(self.map().clone(), look) }
    }

    /// The heights.
    pub fn map(&self) -> &Arc<Heightmap> {
        self.painter.surface().map()
    }

    /// The surface and its colours.
    pub fn painter(&self) -> &Painter {
        &self.painter
    }

    /// The error hierarchy, which is built on the first call.
    pub fn hierarchy(&self) -> &Arc<Hierarchy> {
        self.hierarchy.get_or_init(|| Arc::new(Hierarchy::build(self.map())))
    }
}
