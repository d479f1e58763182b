//! Indexed strips in one draw: OpenGL 3.1. A reserved index ends one strip and starts the next.
//!
//! ```c
//! glBindVertexArray(vao);
//! glEnable(GL_PRIMITIVE_RESTART);
//! glPrimitiveRestartIndex(0xFFFF);
//! glDrawElements(GL_TRIANGLE_STRIP, count, GL_UNSIGNED_SHORT, (void *)0);
//! glDisable(GL_PRIMITIVE_RESTART);
//! glBindVertexArray(0);
//! ```
//!
//! The reserved index is not a vertex, so a 256 × 256 grid, which just fits 16 bits in the other
//! modes, needs 32 here.

use std::ops::Range;

use crate::{
    draw::{
        Definition, Frame, Inputs, Prepared, Source, Submit, buffers::Buffers, geometry::Geometry,
    },
    gl::{Error, Gl},
    mesh::Primitive,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "strip-restart",
    summary: "An EBO holds every strip, with a reserved index between them, so one glDrawElements draws them all.",
    source: Source::Mesh {
        inputs: Inputs::Generic,
        indexed: true,
        buffered: true,
        // The indices exist three times while they are joined and uploaded.
        bytes: |sizes| {
            sizes.vertices * sizes.vertex_bytes + 3 * 4 * (sizes.strip_vertices + sizes.strips)
        },
        prepare,
    },
};

struct StripRestart {
    buffers: Buffers,
    draws: Vec<Range<usize>>,
}

fn prepare(gl: &Gl, geometry: &Geometry) -> Prepared {
    let (indices, draws) = geometry.mesh.strips().restarted(geometry.batch);
    let indices = geometry.with_restarts(indices)?;
    let buffers = Buffers::new(gl, geometry.poses.clone(), Some(&indices), geometry.upload)?;
    Ok(Box::new(StripRestart { buffers, draws }))
}

impl Submit for StripRestart {
    fn draw(&mut self, frame: &Frame) -> Result<(), Error> {
        self.buffers.bind(frame, |mut array| {
            array.enable_primitive_restart();
            for strips in &self.draws {
                array.draw_elements(Primitive::TriangleStrip, strips.clone());
            }
        })
    }
}
