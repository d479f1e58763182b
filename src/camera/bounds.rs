use cgmath::{InnerSpace, Vector3};

use crate::terrain::Surface;

/// What a camera needs to know of the scene.
#[derive(Clone, Debug)]
pub struct Bounds {
    /// The lowest and highest corners of the box around everything drawn.
    pub aabb: [[f32; 3]; 2],
    /// The land, if there is any.
    pub ground: Option<Surface>,
}

impl From<&Surface> for Bounds {
    fn from(surface: &Surface) -> Self {
        Self { aabb: surface.bounds(), ground: Some(surface.clone()) }
    }
}

impl Bounds {
    /// The length of the box's diagonal.
    pub fn span(&self) -> f32 {
        self.extent().magnitude().max(f32::MIN_POSITIVE)
    }

    /// World y of the land below a point; the lowest ground over a void. `None` with no land.
    pub fn ground_height(&self, x: f32, z: f32) -> Option<f32> {
        self.ground.as_ref().map(|ground| ground.height_at(x, z).unwrap_or(self.aabb[0][1]))
    }

    pub(super) fn extent(&self) -> Vector3<f32> {
        Vector3::from(self.aabb[1]) - Vector3::from(self.aabb[0])
    }

    pub(super) fn centre(&self) -> Vector3<f32> {
        Vector3::from(self.aabb[0]) + self.extent() / 2.0
    }

    pub(super) fn corners(&self) -> [Vector3<f32>; 8] {
        std::array::from_fn(|corner| {
            [0, 1, 2].map(|axis| self.aabb[corner >> axis & 1][axis]).into()
        })
    }
}
