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
        geometry::Group,
    },
    gl::{Error, Gl},
    mesh::{Faces, IndexSlice, VertexSlice},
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
    groups: Vec<Group>,
}

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    Ok(Box::new(Batched { recorder: Recorder::streaming(gl)?, groups }))
}

impl Submit for Batched {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        let recorder = &mut self.recorder;
        for group in &self.groups {
            let (faces, indices) = (group.mesh.faces(), group.mesh.indices().as_slice());
            let vertices = group.vertices.at(frame.number).as_slice();
            let length = group.batches(faces, indices.len()).each;
            for objects in group.objects.chunk_by(|a, b| a.tint == b.tint) {
                uniforms.set_tint(objects[0].tint);
                for object in objects {
                    // The recorder moves the vertices itself, so a new matrix needs no new draw.
                    recorder.matrix().load(object.model);
                    // A program's own loop knows its primitive and its index type, and so does each of these.
                    match (faces, indices) {
                        (Faces::Triangles, IndexSlice::U16(all)) => {
                            record::<3, _>(recorder, vertices, all, length)
                        }
                        (Faces::Triangles, IndexSlice::U32(all)) => {
                            record::<3, _>(recorder, vertices, all, length)
                        }
                        (Faces::Quads, IndexSlice::U16(all)) => {
                            record::<4, _>(recorder, vertices, all, length)
                        }
                        (Faces::Quads, IndexSlice::U32(all)) => {
                            record::<4, _>(recorder, vertices, all, length)
                        }
                    }
                }
                // A uniform is about to change, and what has been recorded must not see that.
                recorder.flush()?;
            }
        }
        Ok(())
    }
}

#[inline(never)]
fn record<const CORNERS: usize, Index: Copy + Into<u32>>(
    recorder: &mut Recorder<Stream>,
    vertices: VertexSlice,
    indices: &[Index],
    block_length: usize,
) {
    let primitive = if CORNERS == 4 { Primitive::Quads } else { Primitive::Triangles };
    let blocks =
        indices.chunks(block_length).map(|block| block.iter().map(|&index| index.into() as usize));
    match vertices {
        VertexSlice::Packed(vertices) => {
            for indices in blocks {
                let mut block = recorder.begin(primitive);
                for index in indices {
                    block.colour_bytes(vertices[index].colour).vertex(vertices[index].position);
                }
            }
        }
        VertexSlice::Interleaved(vertices) => {
            for indices in blocks {
                let mut block = recorder.begin(primitive);
                for index in indices {
                    block.colour(vertices[index].colour).vertex(vertices[index].position);
                }
            }
        }
        VertexSlice::Separate(positions, colours) => {
            for indices in blocks {
                let mut block = recorder.begin(primitive);
                for index in indices {
                    block.colour(colours[index].0).vertex(positions[index].0);
                }
            }
        }
        VertexSlice::Textured(vertices) => {
            for indices in blocks {
                let mut block = recorder.begin(primitive);
                for index in indices {
                    block.tex_coord(vertices[index].tex_coord).vertex(vertices[index].position);
                }
            }
        }
    }
}
