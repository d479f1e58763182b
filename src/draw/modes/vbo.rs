//! Buffer objects: the modern way. Vertices and indices are uploaded once (see `buffers.rs`).
//!
//! ```c
//! glBindVertexArray(vao);
//! glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, (void *)0);  // an offset into the EBO
//! glBindVertexArray(0);
//! ```
//!
//! A core profile has no quads, so each becomes two triangles beforehand.

use crate::{
    draw::{
        Definition, Frame, Inputs, Prepared, Source, Submit,
        buffers::Buffers,
        geometry::{Batches, Geometry},
    },
    gl::{Error, Gl},
    mesh::{Diagonal, Faces, MeshSizes, Primitive},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "vbo",
    summary: "Vertices and indices are uploaded once to a VBO and an EBO, and each frame binds the VAO and calls glDrawElements.",
    source: Source::Mesh {
        inputs: Inputs::Generic,
        indexed: true,
        buffered: true,
        bytes: MeshSizes::indexed_bytes,
        prepare,
    },
};

struct Vbo {
    buffers: Buffers,
    batches: Batches,
}

fn prepare(gl: &Gl, geometry: &Geometry) -> Prepared {
    let mesh = geometry.mesh.triangulated(Diagonal::Ac);
    Ok(Box::new(Vbo {
        buffers: Buffers::new(gl, geometry.poses.clone(), Some(mesh.indices()), geometry.upload)?,
        batches: geometry.batches(Faces::Triangles, mesh.indices().len()),
    }))
}

impl Submit for Vbo {
    fn draw(&mut self, frame: &Frame) -> Result<(), Error> {
        self.buffers.bind(frame, |array| {
            for range in self.batches.ranges() {
                array.draw_elements(Primitive::Triangles, range);
            }
        })
    }
}
