//! What changes from one small object to the next, as a record of vectors. `fixed.vert` reads it.

use wide::f32x4;

use crate::{
    Matrix,
    legacy::state::{Material, State},
};

pub type Vector = [f32; 4];

/// How much of a record a shader reads, in vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    /// Room for what the draw itself has to say; the modelview-projection matrix; the current
    /// colour, normal and texture coordinate, for geometry that has none; and the size of a point.
    #[default]
    Position = 8,
    /// And the modelview matrix.
    Eye = 12,
    /// And the front material.
    Front = 16,
    /// And the back material.
    Back = 20,
}

/// Appends the record of the state as it is.
#[inline]
pub fn write(state: &State, extent: Extent, inherits: bool, table: &mut Vec<Vector>) {
    let current = &state.current.vertex;
    // Values that nothing reads would only make equal records differ.
    let inherited = match inherits {
        true => [current.colour, with_w(current.normal, state.point.size), current.tex_coord],
        false => [[0.0; 4], with_w([0.0; 3], state.point.size), [0.0; 4]],
    };
    write_position(state.modelview_projection(), inherited, table);
    if extent >= Extent::Eye {
        table.extend_from_slice(&state.matrices.modelview.top());
    }
    let [front, back] = &state.lighting.materials;
    if extent >= Extent::Front {
        table.extend_from_slice(&material(front));
    }
    if extent >= Extent::Back {
        table.extend_from_slice(&material(back));
    }
}

/// Appends a record of [`Extent::Position`].
#[inline(always)]
pub fn write_position(
    [a, b, c, d]: Matrix,
    [colour, normal, tex_coord]: [Vector; 3],
    table: &mut Vec<Vector>,
) {
    table.extend_from_slice(&[[0.0; 4], a, b, c, d, colour, normal, tex_coord]);
}

#[inline(always)]
fn with_w([x, y, z]: [f32; 3], w: f32) -> Vector {
    f32x4::from_array([x, y, z, w]).to_array()
}

#[inline(always)]
fn material(material: &Material) -> [Vector; 4] {
    let [red, green, blue, _] = material.specular;
    [
        material.emission,
        material.ambient,
        material.diffuse,
        with_w([red, green, blue], material.shininess),
    ]
}

/// One side's material, from a record that has it.
pub fn read_material(record: &[Vector], side: usize) -> Material {
    let first = [Extent::Eye, Extent::Front][side] as usize;
    let [emission, ambient, diffuse, specular] = std::array::from_fn(|at| record[first + at]);
    Material { emission, ambient, diffuse, specular, shininess: specular[3], ..Material::default() }
}
