//! Half way from `glBegin` to arrays: OpenGL 1.1. The loop stays, and the arrays hold the vertices.
//!
//! ```c
//! glVertexPointer(3, GL_FLOAT, stride, vertices[0].position);  // as for client arrays
//! glColorPointer(4, GL_UNSIGNED_BYTE, stride, vertices[0].colour);
//! glBegin(GL_TRIANGLES);
//! for (i = 0; i < count; i++)
//!     glArrayElement(indices[i]);  // one call sends every attribute
//! glEnd();
//! ```
//!
//! That halves the calls, but the driver makes the other half itself, so it is seldom faster.

use super::client_arrays::point_at;
use crate::{
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::Group,
    },
    gl::{ClientArrays, Error, Gl},
    mesh::IndexSlice,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "array-element",
    summary: "The vertices are in client arrays, and between glBegin and glEnd one glArrayElement call sends each.",
    source: Source::Meshes {
        path: Path::FixedFunction,
        topology: Topology::Repeated,
        requires: |gl| gl.legacy().map(drop),
        bytes: |_| 0,
        prepare,
    },
};

struct ArrayElement {
    gl: Gl,
    groups: Vec<Group>,
}

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    Ok(Box::new(ArrayElement { gl: gl.clone(), groups }))
}

impl Submit for ArrayElement {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for group in &self.groups {
            let mut arrays = self.gl.client_arrays()?;
            point_at(&mut arrays, group.vertices.at(frame.number));
            match group.mesh.indices().as_slice() {
                IndexSlice::U16(indices) => draw(&mut arrays, group, indices, uniforms),
                IndexSlice::U32(indices) => draw(&mut arrays, group, indices, uniforms),
            }
            arrays.disable_all();
        }
        Ok(())
    }
}

fn draw<Index: Copy + Into<u32>>(
    arrays: &mut ClientArrays,
    group: &Group,
    indices: &[Index],
    uniforms: &mut ObjectUniforms,
) {
    let faces = group.mesh.faces();
    let block_length = group.batches(faces, indices.len()).each;
    for object in group.objects.iter() {
        uniforms.set(object);
        for indices in indices.chunks(block_length) {
            let mut block = arrays.begin(faces.primitive());
            for &index in indices {
                block.array_element(index.into());
            }
            block.end();
        }
    }
}
