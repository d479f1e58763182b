//! The crowd's meshes: a handful of triangles each.

use std::f32::consts::TAU;

use cgmath::{InnerSpace, Vector3};

use crate::{
    mesh::{Faces, IndexWidth, Indices, Mesh, PackedVertex, Vertices, pack_colour},
    terrain::Light,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(in crate::scene) enum Shape {
    Conifer,
    Broadleaf,
    Rock,
}

/// A ring of vertices joined to an apex above it, and perhaps to another below.
struct Cone {
    /// The distance of each of the ring's vertices from the axis.
    radii: &'static [f32],
    ring: f32,
    top: f32,
    bottom: Option<f32>,
    /// Of the ring, and of the top.
    colours: [[f32; 3]; 2],
}

impl Shape {
    fn cone(self) -> Cone {
        match self {
            Self::Conifer => Cone {
                radii: &[0.85; 3],
                ring: -0.15,
                top: 2.6,
                bottom: None,
                colours: [[0.07, 0.25, 0.16], [0.27, 0.55, 0.29]],
            },
            Self::Broadleaf => Cone {
                radii: &[0.95, 0.85, 0.9],
                ring: 0.95,
                top: 1.8,
                bottom: Some(-0.15),
                colours: [[0.27, 0.47, 0.14], [0.56, 0.74, 0.27]],
            },
            Self::Rock => Cone {
                radii: &[1.1, 0.7, 0.9],
                ring: -0.25,
                top: 0.65,
                bottom: None,
                colours: [[0.36, 0.37, 0.4], [0.62, 0.63, 0.66]],
            },
        }
    }

    pub(super) fn height(self) -> f32 {
        self.cone().top
    }

    /// The mesh, with the light worked into its colours as the terrain's is.
    pub(in crate::scene) fn mesh(self, light: Light) -> Mesh {
        const TRUNK: [f32; 3] = [0.2, 0.15, 0.08];
        let Cone { radii, ring, top, bottom, colours } = self.cone();
        let vertex = |position: [f32; 3], colour: [f32; 3]| {
            let normal = Vector3::new(position[0], 0.4, position[2]).normalize();
            let [r, g, b] =
                colour.map(|channel| channel * (0.85 + 0.45 * normal.dot(light.to_sun().into())));
            PackedVertex {
                position: position.map(|axis| (64.0 * axis).round() / 64.0),
                colour: pack_colour([r, g, b, 1.0]),
            }
        };
        let sides = radii.len() as u32;
        let around = radii.iter().zip(0..sides).map(|(radius, side)| {
            let (sin, cos) = (TAU * (side as f32 + 0.5) / sides as f32).sin_cos();
            vertex([radius * sin, ring, radius * cos], colours[0])
        });
        let mut vertices: Vec<_> = around.chain([vertex([0.0, top, 0.0], colours[1])]).collect();
        let mut indices: Vec<u32> =
            (0..sides).flat_map(|side| [side, (side + 1) % sides, sides]).collect();
        if let Some(bottom) = bottom {
            vertices.push(vertex([0.0, bottom, 0.0], TRUNK));
            indices.extend((0..sides).flat_map(|side| [(side + 1) % sides, side, sides + 1]));
        }
        Mesh::new(
            Vertices::Packed(vertices),
            Indices::new(indices, IndexWidth::U16),
            Faces::Triangles,
        )
        .expect("a valid mesh")
    }
}
