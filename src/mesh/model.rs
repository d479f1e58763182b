//! A user's own mesh, before it is lit.

use cgmath::{InnerSpace, Vector3, Zero};

use super::{Faces, IndexWidth, Indices, Mesh, PackedVertex, Vertices, indexed, pack_colour};
use crate::terrain::{Light, Shading};

const CLAY: [f32; 3] = [0.86, 0.78, 0.66];

/// One corner that faces can share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// Where it is.
    pub position: [f32; 3],
    /// Its normal, of any length; `None` takes the mean of the faces that meet here.
    pub normal: Option<[f32; 3]>,
    /// Its own colour, 0 to 1.
    pub colour: Option<[f32; 3]>,
}

/// Triangles with normals and perhaps colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    corners: Vec<Corner>,
    triangles: Vec<u32>,
}

impl Model {
    /// `triangles` must be whole, and name only `corners`.
    pub(super) fn new(mut corners: Vec<Corner>, triangles: Vec<u32>) -> Self {
        let mut sums = vec![Vector3::zero(); corners.len()];
        for triangle in triangles.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| Vector3::from(corners[index as usize].position));
            // Its length is twice the area, so large faces count for more.
            let normal = (b - a).cross(c - a);
            triangle.iter().for_each(|&index| sums[index as usize] += normal);
        }
        for (corner, sum) in corners.iter_mut().zip(sums) {
            corner.normal.get_or_insert(sum.into());
        }
        Self { corners, triangles }
    }

    /// The corners, every one with a normal.
    pub fn corners(&self) -> &[Corner] {
        &self.corners
    }

    /// Three indices for each triangle, in the file's order.
    pub fn triangles(&self) -> &[u32] {
        &self.triangles
    }

    /// The lowest and highest corners of the box around it.
    pub fn bounds(&self) -> [[f32; 3]; 2] {
        indexed::bounds_of(self.corners.iter().map(|corner| corner.position))
    }

    /// The mesh, with light worked into its vertex colours as the terrain's is.
    pub fn mesh(&self, shading: Shading, light: Light) -> Mesh {
        let [[_, low, _], [_, high, _]] = self.bounds();
        let to_sun = Vector3::from(light.to_sun());
        let vertices = self.corners.iter().map(|&Corner { position, normal, colour }| {
            let normal = Vector3::from(normal.unwrap_or_default());
            let facing =
                if normal.magnitude() > 0.0 { normal.normalize().dot(to_sun) } else { 0.0 };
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
