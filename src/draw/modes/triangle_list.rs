//! A plain triangle list: a VBO, and no indices.
//!
//! ```c
//! glBindVertexArray(vao);
//! glDrawArrays(GL_TRIANGLES, 0, 3 * triangles);
//! glBindVertexArray(0);
//! ```
//!
//! Nothing tells the driver that two vertices are the same, so it stores and transforms each one.

use crate::{
    draw::{
        Definition, Frame, Inputs, Prepared, Source, Submit,
        buffers::Buffers,
        geometry::{Batches, Geometry},
    },
    gl::{Error, Gl},
    mesh::{Diagonal, Faces, Primitive},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "triangle-list",
    summary: "A VBO holds three vertices for every triangle, shared ones repeated, and glDrawArrays draws them with no indices.",
    source: Source::Mesh {
        inputs: Inputs::Generic,
        indexed: false,
        buffered: true,
        // The list exists twice while it is uploaded.
        bytes: |sizes| 2 * sizes.list_bytes(),
        prepare,
    },
};

struct TriangleList {
    buffers: Buffers,
    batches: Batches,
}

fn prepare(gl: &Gl, geometry: &Geometry) -> Prepared {
    let repeated = geometry.poses.gathered(&geometry.mesh.triangles(Diagonal::Ac));
    Ok(Box::new(TriangleList {
        batches: geometry.batches(Faces::Triangles, repeated.first().count()),
        buffers: Buffers::new(gl, repeated, None, geometry.upload)?,
    }))
}

impl Submit for TriangleList {
    fn draw(&mut self, frame: &Frame) -> Result<(), Error> {
        self.buffers.bind(frame, |array| {
            for range in self.batches.ranges() {
                array.draw_arrays(Primitive::Triangles, range);
            }
        })
    }
}
