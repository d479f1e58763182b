use std::array;

use cgmath::{InnerSpace, Matrix3, Vector3};

use super::{Matrix, batch::FORWARD};

/// A matrix, ready to be applied to many positions and normals.
pub(super) struct Transform {
    positions: Matrix,
    normals: [[f32; 3]; 3],
}

impl Transform {
    pub(super) fn new(positions: Matrix) -> Self {
        let [x, y, z, _] = positions.map(|[x, y, z, _]| Vector3::new(x, y, z));
        // The inverse transpose, which keeps normals square to a surface that is stretched.
        let cofactors = Matrix3::from_cols(y.cross(z), z.cross(x), x.cross(y));
        let determinant = x.dot(cofactors.x);
        let normals = if determinant == 0.0 { cofactors } else { cofactors / determinant };
        Self { positions, normals: normals.into() }
    }

    /// Whether it changes what a narrow vertex leaves unsaid: a w of 1, and the initial normal.
    pub(super) fn needs_full_vertices(&self) -> bool {
        let turn = Vector3::from(self.normal(FORWARD)) - Vector3::from(FORWARD);
        self.positions.map(|column| column[3]) != [0.0, 0.0, 0.0, 1.0] || turn.magnitude() > 1e-5
    }

    #[inline]
    pub(super) fn position(&self, [x, y, z]: [f32; 3]) -> [f32; 4] {
        let [a, b, c, d] = &self.positions;
        array::from_fn(|row| a[row] * x + b[row] * y + c[row] * z + d[row])
    }

    #[inline]
    pub(super) fn normal(&self, [x, y, z]: [f32; 3]) -> [f32; 3] {
        let [a, b, c] = &self.normals;
        array::from_fn(|row| a[row] * x + b[row] * y + c[row] * z)
    }
}
