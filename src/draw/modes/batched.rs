//! The loop of `immediate`, unchanged, through the library's [`Recorder`].
//!
//! Each vertex call is now a 16-byte store. Blocks merge until the batch is full, and then:
//!
//! ```c
//! glBindVertexArray(vao);
//! glBindBuffer(GL_ARRAY_BUFFER, vbo);
//! memcpy(glMapBufferRange(GL_ARRAY_BUFFER, offset, size, GL_MAP_WRITE_BIT | ...), batch, size);
//! glUnmapBuffer(GL_ARRAY_BUFFER);
//! glDrawArrays(GL_TRIANGLES, first, count);
//! ```
//!
//! It works on a core profile, and many small blocks cost hardly more than one large one.

use crate::{
    Primitive, Recorder, Stream,
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::{Group, LoopIndices},
    },
    gl::{Error, Gl},
    mesh::{Faces, Vertices},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "batched",
    summary: "The per-index loop of immediate mode runs through the library's recorder, which gathers the vertices into a few large draws.",
    source: Source::Meshes {
        path: Path::Recorder,
        topology: Topology::Repeated,
        requires: |_| Ok(()),
        bytes: |_| 0,
        prepare,
    },
};

struct Batched {
    recorder: Recorder<Stream>,
    groups: Vec<(LoopIndices, Group)>,
}

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let groups = groups.into_iter().map(|group| (group.loop_indices(), group)).collect();
    Ok(Box::new(Batched { recorder: Recorder::streaming(gl)?, groups }))
}

impl Submit for Batched {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        let recorder = &mut self.recorder;
        for (indices, group) in &self.groups {
            let (faces, vertices) = (group.mesh.faces(), group.vertices.at(frame.number));
            let block_length = group.batches(faces, indices.len()).each;
            for objects in group.objects.chunk_by(|a, b| a.tint == b.tint) {
                uniforms.set_tint(objects[0].tint);
                for object in objects {
                    // The recorder moves the vertices itself, so a new matrix needs no new draw.
                    recorder.matrix().load(object.model);
                    let blocks = indices.chunks(block_length);
                    // A constant primitive lets the compiler keep only that one's code.
                    match faces {
                        Faces::Triangles => {
                            record(recorder, Primitive::Triangles, vertices, blocks)
                        }
                        Faces::Quads => record(recorder, Primitive::Quads, vertices, blocks),
                    }
                }
                // A uniform is about to change, and what has been recorded must not see that.
                recorder.flush()?;
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn record<'a>(
    recorder: &mut Recorder<Stream>,
    primitive: Primitive,
    vertices: &Vertices,
    blocks: impl Iterator<Item = &'a [u32]>,
) {
    let blocks = blocks.map(|indices| indices.iter().map(|&index| index as usize));
    match vertices {
        Vertices::Packed(vertices) => {
            let vertices = vertices.as_slice();
            for indices in blocks {
                let mut block = recorder.begin(primitive);
                for vertex in indices.map(|index| &vertices[index]) {
                    block.colour_bytes(vertex.colour).vertex(vertex.position);
                }
            }
        }
        Vertices::Interleaved(vertices) => {
            let vertices = vertices.as_slice();
            for indices in blocks {
                let mut block = recorder.begin(primitive);
                for vertex in indices.map(|index| &vertices[index]) {
                    block.colour(vertex.colour).vertex(vertex.position);
                }
            }
        }
        Vertices::Separate(positions, colours) => {
            for indices in blocks {
                let mut block = recorder.begin(primitive);
                for index in indices {
                    block.colour(colours[index].0).vertex(positions[index].0);
                }
            }
        }
        Vertices::Textured(vertices) => {
            for indices in blocks {
                let mut block = recorder.begin(primitive);
                for vertex in indices.map(|index| &vertices[index]) {
                    block.tex_coord(vertex.tex_coord).vertex(vertex.position);
                }
            }
        }
    }
}
