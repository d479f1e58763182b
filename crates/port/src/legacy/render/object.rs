//! What changes from one small object to the next, as a record of vectors. `fixed.vert` reads it.

use crate::{
    Matrix,
    legacy::state::{Material, State},
};

pub type Vector = [f32; 4];

/// How much of a record a shader reads, in vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    /// The modelview-projection matrix; the current colour, normal and texture coordinate, for
    /// geometry that has none; and the size of a point.
    #[default]
    Position = 7,
    /// And the modelview matrix.
    Eye = 11,
    /// And the front material.
    Front = 15,
    /// And the back material.
    Back = 19,
}

/// Appends the record of the state as it is.
#[inline]
pub fn write(state: &State, extent: Extent, table: &mut Vec<Vector>) {
    write_position(state, state.modelview_projection(), table);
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
#[inline]
pub fn write_position(state: &State, [a, b, c, d]: Matrix, table: &mut Vec<Vector>) {
    let current = &state.current.vertex;
    let [x, y, z] = current.normal;
    table.extend_from_slice(&[
        a,
        b,
        c,
        d,
        current.colour,
        [x, y, z, state.point.size],
        current.tex_coord,
    ]);
}

#[inline]
fn material(material: &Material) -> [Vector; 4] {
    let [red, green, blue, _] = material.specular;
    [material.emission, material.ambient, material.diffuse, [red, green, blue, material.shininess]]
}
