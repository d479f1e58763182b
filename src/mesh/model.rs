//! A user's own mesh, before it is lit.

use cgmath::{InnerSpace, Vector3};

use super::{Faces, IndexWidth, Indices, Mesh, PackedVertex, Vertices, indexed, pack_colour};
use crate::terrain::{Light, Shading};

const CLAY: [f32; 3] = [0.86, 0.78, 0.66];

/// A vertex of a [`Model`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ModelVertex {
    /// Where it is.
    pub position: [f32; 3],
    /// Of unit length, or zero if its faces have no area.
    pub normal: [f32; 3],
    /// Its own colour, 0 to 1.
    pub colour: Option<[f32; 3]>,
}

/// Triangles with normals and perhaps colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    vertices: Vec<ModelVertex>,
    triangles: Vec<u32>,
}

impl Model {
    /// `triangles` must be whole, and name only `vertices`.
    pub(super) fn new(vertices: Vec<ModelVertex>, triangles: Vec<u32>) -> Self {
        Self { vertices, triangles }
    }

    /// The vertices, in the order that faces first use them.
    pub fn vertices(&self) -> &[ModelVertex] {
        &self.vertices
    }

    /// Three indices for each triangle, in the file's order.
    pub fn triangles(&self) -> &[u32] {
        &self.triangles
    }

    /// The lowest and highest corners of the box around it.
    pub fn bounds(&self) -> [[f32; 3]; 2] {
        indexed::bounds_of(self.vertices.iter().map(|vertex| vertex.position))
    }

    /// The mesh, with light worked into its vertex colours as the terrain's is.
    pub fn mesh(&self, shading: Shading, light: Light) -> Mesh {
        let [[_, low, _], [_, high, _]] = self.bounds();
        let to_sun = Vector3::from(light.to_sun());
        let vertices = self.vertices.iter().map(|&ModelVertex { position, normal, colour }| {
            let facing = Vector3::from(normal).dot(to_sun);
            // The light wraps round, since a model is seen from every side.
            let brightness = 0.6 + 0.4 * facing;
            let [r, g, b] = match shading {
                Shading::Relief => colour.unwrap_or(CLAY).map(|channel| channel * brightness),
                Shading::Slope => [0.9 * brightness; 3],
                Shading::Flat => colour.unwrap_or([0.5; 3]),
                Shading::Height if high > low => [(position[1] - low) / (high - low); 3],
                Shading::Height => [0.5; 3],
            };
            PackedVertex { position, colour: pack_colour([r, g, b, 1.0]) }
        });
        let indices = Indices::new(self.triangles.clone(), IndexWidth::U16);
        Mesh::new(Vertices::Packed(vertices.collect()), indices, Faces::Triangles)
            .expect("checked when it was read")
    }
}
