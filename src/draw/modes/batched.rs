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
    Block, Recorder, Stream,
    draw::{
        Definition, Frame, Inputs, Source, Submit,
        per_index::{Begin, Calls, PerIndexLoop},
    },
    gl::Error,
    mesh::Primitive,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "batched",
    summary: "The per-index loop of immediate mode runs through the library's recorder, which gathers the vertices into a few large draws.",
    source: Source::Mesh {
        inputs: Inputs::Generic,
        indexed: false,
        buffered: false,
        bytes: |_| 0,
        prepare: |gl, geometry| {
            Ok(Box::new(Batched {
                recorder: Recorder::streaming(gl)?,
                per_index: PerIndexLoop::new(geometry),
            }))
        },
    },
};

struct Batched {
    recorder: Recorder<Stream>,
    per_index: PerIndexLoop,
}

impl Submit for Batched {
    fn draw(&mut self, frame: &Frame) -> Result<(), Error> {
        self.per_index.run(&mut self.recorder, frame);
        self.recorder.flush()
    }
}

impl Begin for Recorder<Stream> {
    #[inline(always)]
    fn begin(&mut self, primitive: Primitive) -> impl Calls {
        Recorder::begin(self, primitive)
    }
}

impl Calls for Block<'_, Stream> {
    #[inline(always)]
    fn colour(&mut self, colour: &[f32; 3]) {
        Block::colour(self, *colour);
    }

    #[inline(always)]
    fn colour_bytes(&mut self, colour: &[u8; 4]) {
        Block::colour_bytes(self, *colour);
    }

    #[inline(always)]
    fn tex_coord(&mut self, tex_coord: &[f32; 2]) {
        Block::tex_coord(self, *tex_coord);
    }

    #[inline(always)]
    fn vertex(&mut self, position: &[f32; 3]) {
        Block::vertex(self, *position);
    }
}
