use crate::{Matrix, MatrixStack};

/// One thing in a scene: a mesh, where it stands, and what it is painted with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Object {
    /// Which of the scene's meshes.
    pub mesh: usize,
    /// From the mesh's own space to the world.
    pub transform: Matrix,
    /// Which of the scene's materials.
    pub material: usize,
}

impl Object {
    /// The first mesh as it is, in the first material.
    pub const PLAIN: Self = Self { mesh: 0, transform: MatrixStack::IDENTITY, material: 0 };
}

/// How an object is painted. A scene's materials are all of one kind, so one program draws it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    /// Its vertex colours, multiplied by these.
    Tint([f32; 3]),
    /// The campfire's shader, blended over what is behind.
    Flame,
}

impl Material {
    /// The vertex colours as they are.
    pub const PLAIN: Self = Self::Tint([1.0; 3]);

    /// What the vertex colours are multiplied by.
    pub fn tint(self) -> [f32; 3] {
        match self {
            Self::Tint(tint) => tint,
            Self::Flame => [1.0; 3],
        }
    }
}
