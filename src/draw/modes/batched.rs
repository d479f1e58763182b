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
    Block, Primitive, Recorder, Stream,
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
            let vertices = group.vertices.at(frame.number).as_slice();
            for objects in group.objects.chunk_by(|a, b| a.tint == b.tint) {
                uniforms.set_tint(objects[0].tint);
                for object in objects {
                    // The recorder moves the vertices itself, so a new matrix needs no new draw.
                    recorder.matrix().load(object.model);
                    match vertices {
                        VertexSlice::Packed(all) => for_each_index(
                            recorder,
                            group,
                            #[inline(always)]
                            move |block, index| {
                                block.colour_bytes(all[index].colour).vertex(all[index].position);
                            },
                        ),
                        VertexSlice::Interleaved(all) => for_each_index(
                            recorder,
                            group,
                            #[inline(always)]
                            move |block, index| {
                                block.colour(all[index].colour).vertex(all[index].position);
                            },
                        ),
                        VertexSlice::Separate(positions, colours) => for_each_index(
                            recorder,
                            group,
                            #[inline(always)]
                            move |block, index| {
                                block.colour(colours[index].0).vertex(positions[index].0);
                            },
                        ),
                        VertexSlice::Textured(all) => for_each_index(
                            recorder,
                            group,
                            #[inline(always)]
                            move |block, index| {
                                block.tex_coord(all[index].tex_coord).vertex(all[index].position);
                            },
                        ),
                    }
                }
                // A uniform is about to change, and what has been recorded must not see that.
                recorder.flush()?;
            }
        }
        Ok(())
    }
}

/// A program's own loop knows its primitive and its index type, so each pair gets a loop here too.
fn for_each_index(
    recorder: &mut Recorder<Stream>,
    group: &Group,
    send: impl Fn(&mut Block<Stream>, usize),
) {
    let (faces, indices) = (group.mesh.faces(), group.mesh.indices().as_slice());
    let length = group.batches(faces, indices.len()).each;
    match (faces, indices) {
        (Faces::Triangles, IndexSlice::U16(all)) => blocks::<3, _>(recorder, all, length, send),
        (Faces::Triangles, IndexSlice::U32(all)) => blocks::<3, _>(recorder, all, length, send),
        (Faces::Quads, IndexSlice::U16(all)) => blocks::<4, _>(recorder, all, length, send),
        (Faces::Quads, IndexSlice::U32(all)) => blocks::<4, _>(recorder, all, length, send),
    }
}

#[inline(never)]
fn blocks<const CORNERS: usize, Index: Copy + Into<u32>>(
    recorder: &mut Recorder<Stream>,
    indices: &[Index],
    block_length: usize,
    send: impl Fn(&mut Block<Stream>, usize),
) {
    for indices in indices.chunks(block_length) {
        let mut block =
            recorder.begin(if CORNERS == 4 { Primitive::Quads } else { Primitive::Triangles });
        for &index in indices {
            send(&mut block, index.into() as usize);
        }
        block.end();
    }
}
