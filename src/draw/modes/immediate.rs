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
        geometry::{Group, LoopIndices},
    },
    gl::{Error, Gl, Legacy},
    mesh::Vertices,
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
    groups: Vec<(LoopIndices, Group)>,
}

/// There is nothing to set up: the driver keeps nothing between frames.
fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let groups = groups.into_iter().map(|group| (group.loop_indices(), group)).collect();
    Ok(Box::new(Immediate { gl: gl.legacy()?, groups }))
}

impl Submit for Immediate {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for (indices, group) in &self.groups {
            let (faces, vertices) = (group.mesh.faces(), group.vertices.at(frame.number));
            let block_length = group.batches(faces, indices.len()).each;
            for object in group.objects.iter() {
                uniforms.set(object);
                for indices in indices.chunks(block_length) {
                    let indices = indices.iter().map(|&index| index as usize);
                    let mut block = self.gl.begin(faces.primitive());
                    // The same loop for each kind of vertex.
                    match vertices {
                        Vertices::Packed(vertices) => {
                            for vertex in indices.map(|index| &vertices[index]) {
                                block.color4ubv(&vertex.colour);
                                block.vertex3fv(&vertex.position);
                            }
                        }
                        Vertices::Interleaved(vertices) => {
                            for vertex in indices.map(|index| &vertices[index]) {
                                block.color3fv(&vertex.colour);
                                block.vertex3fv(&vertex.position);
                            }
                        }
                        Vertices::Separate(positions, colours) => {
                            for index in indices {
                                block.color3fv(&colours[index].0);
                                block.vertex3fv(&positions[index].0);
                            }
                        }
                        Vertices::Textured(vertices) => {
                            for vertex in indices.map(|index| &vertices[index]) {
                                block.tex_coord2fv(&vertex.tex_coord);
                                block.vertex3fv(&vertex.position);
                            }
                        }
                    }
                    block.end();
                }
            }
        }
        Ok(())
    }
}
