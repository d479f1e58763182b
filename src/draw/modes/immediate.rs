//! Immediate mode: OpenGL 1.0, and where most legacy code starts.
//!
//! ```c
//! glBegin(GL_TRIANGLES);
//! for (i = 0; i < count; i++) {
//!     glColor4ubv(vertices[indices[i]].colour);    // sets the current colour
//!     glVertex3fv(vertices[indices[i]].position);  // emits a vertex with it
//! }
//! glEnd();
//! ```
//!
//! The driver never sees the indices, so a vertex that six triangles share is sent six times.

use crate::{
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::Group,
    },
    gl::{Error, Gl, Legacy},
    mesh::{IndexSlice, VertexSlice},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "immediate",
    summary: "Between glBegin and glEnd, the program makes one attribute call and one glVertex call for every index, every frame.",
    source: Source::Meshes {
        path: Path::FixedFunction,
        topology: Topology::Repeated,
        requires: |gl| gl.legacy().map(drop),
        bytes: |_| 0,
        prepare,
    },
};

struct Immediate {
    gl: Legacy,
    groups: Vec<Group>,
}

/// There is nothing to set up: the driver keeps nothing between frames.
fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    Ok(Box::new(Immediate { gl: gl.legacy()?, groups }))
}

impl Submit for Immediate {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for group in &self.groups {
            let vertices = group.vertices.at(frame.number).as_slice();
            match group.mesh.indices().as_slice() {
                IndexSlice::U16(indices) => draw(&self.gl, group, vertices, indices, uniforms),
                IndexSlice::U32(indices) => draw(&self.gl, group, vertices, indices, uniforms),
            }
        }
        Ok(())
    }
}

fn draw<Index: Copy + Into<u32>>(
    gl: &Legacy,
    group: &Group,
    vertices: VertexSlice,
    indices: &[Index],
    uniforms: &mut ObjectUniforms,
) {
    let faces = group.mesh.faces();
    let block_length = group.batches(faces, indices.len()).each;
    for object in group.objects.iter() {
        uniforms.set(object);
        for indices in indices.chunks(block_length) {
            let indices = indices.iter().map(|&index| index.into() as usize);
            let mut block = gl.begin(faces.primitive());
            // The same loop for each kind of vertex.
            match vertices {
                VertexSlice::Packed(vertices) => {
                    for index in indices {
                        block.color4ubv(&vertices[index].colour);
                        block.vertex3fv(&vertices[index].position);
                    }
                }
                VertexSlice::Interleaved(vertices) => {
                    for index in indices {
                        block.color3fv(&vertices[index].colour);
                        block.vertex3fv(&vertices[index].position);
                    }
                }
                VertexSlice::Separate(positions, colours) => {
                    for index in indices {
                        block.color3fv(&colours[index].0);
                        block.vertex3fv(&positions[index].0);
                    }
                }
                VertexSlice::Textured(vertices) => {
                    for index in indices {
                        block.tex_coord2fv(&vertices[index].tex_coord);
                        block.vertex3fv(&vertices[index].position);
                    }
                }
            }
            block.end();
        }
    }
}
