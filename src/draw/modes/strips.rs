//! Triangle strips with no indices: after its first two, each vertex adds a triangle.
//!
//! ```c
//! glBindVertexArray(vao);
//! for (i = 0; i < strips; i++)
//!     glDrawArrays(GL_TRIANGLE_STRIP, first[i], count[i]);
//! glBindVertexArray(0);
//! ```
//!
//! That is a third of a list's vertices, for the price of a draw call a strip.

use std::ops::Range;

use crate::{
    draw::{
        Definition, Frame, Inputs, Prepared, Source, Submit, buffers::Buffers, geometry::Geometry,
    },
    gl::{Error, Gl},
    mesh::Primitive,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "strips",
    summary: "A VBO holds triangle strips, in which each new vertex adds a triangle, and each strip is one glDrawArrays.",
    source: Source::Mesh {
        inputs: Inputs::Generic,
        indexed: false,
        buffered: true,
        // The strips exist twice while they are uploaded.
        bytes: |sizes| 2 * sizes.strip_bytes(),
        prepare,
    },
};

struct StripMode {
    buffers: Buffers,
    draws: Vec<Range<usize>>,
}

fn prepare(gl: &Gl, geometry: &Geometry) -> Prepared {
    let strips = geometry.mesh.strips();
    Ok(Box::new(StripMode {
        buffers: Buffers::new(gl, geometry.poses.gathered(&strips.indices), None, geometry.upload)?,
        draws: strips.pieces(geometry.batch).collect(),
    }))
}

impl Submit for StripMode {
    fn draw(&mut self, frame: &Frame) -> Result<(), Error> {
        self.buffers.bind(frame, |array| {
            for strip in &self.draws {
                array.draw_arrays(Primitive::TriangleStrip, strip.clone());
            }
        })
    }
}
