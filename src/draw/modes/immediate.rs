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
        Definition, Frame, Inputs, Source, Submit,
        per_index::{Begin, Calls, PerIndexLoop},
    },
    gl::{Error, Immediate, Legacy},
    mesh::Primitive,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "immediate",
    summary: "Between glBegin and glEnd, the program makes one attribute call and one glVertex call for every index, every frame.",
    source: Source::Mesh {
        inputs: Inputs::Legacy,
        indexed: false,
        buffered: false,
        bytes: |_| 0,
        prepare: |gl, geometry| {
            Ok(Box::new(ImmediateMode { gl: gl.legacy()?, per_index: PerIndexLoop::new(geometry) }))
        },
    },
};

struct ImmediateMode {
    gl: Legacy,
    per_index: PerIndexLoop,
}

impl Submit for ImmediateMode {
    fn draw(&mut self, frame: &Frame) -> Result<(), Error> {
        self.per_index.run(&mut self.gl, frame);
        Ok(())
    }
}

impl Begin for Legacy {
    #[inline]
    fn begin(&mut self, primitive: Primitive) -> impl Calls {
        Legacy::begin(self, primitive)
    }
}

impl Calls for Immediate<'_> {
    #[inline]
    fn colour(&mut self, colour: &[f32; 3]) {
        self.color3fv(colour);
    }

    #[inline]
    fn colour_bytes(&mut self, colour: &[u8; 4]) {
        self.color4ubv(colour);
    }

    #[inline]
    fn tex_coord(&mut self, tex_coord: &[f32; 2]) {
        self.tex_coord2fv(tex_coord);
    }

    #[inline]
    fn vertex(&mut self, position: &[f32; 3]) {
        self.vertex3fv(position);
    }
}
