//! Client arrays: OpenGL 1.1. The driver reads the program's own memory.
//!
//! ```c
//! glEnableClientState(GL_VERTEX_ARRAY);
//! glVertexPointer(3, GL_FLOAT, stride, vertices[0].position);  // a real pointer
//! glEnableClientState(GL_COLOR_ARRAY);
//! glColorPointer(4, GL_UNSIGNED_BYTE, stride, vertices[0].colour);
//! glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, indices);
//! glDisableClientState(GL_VERTEX_ARRAY);
//! glDisableClientState(GL_COLOR_ARRAY);
//! ```
//!
//! The memory may change after the call returns, so the driver must read it all again each frame.

use crate::{
    draw::{
        Definition, Frame, Inputs, Source, Submit,
        geometry::{Batches, Geometry, Poses},
    },
    gl::{Error, Gl, Legacy},
    mesh::{Mesh, Vertices},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "client-arrays",
    summary: "glVertexPointer and glDrawElements point into the program's own memory, which the driver reads again every frame.",
    source: Source::Mesh {
        inputs: Inputs::Legacy,
        indexed: true,
        buffered: false,
        bytes: |_| 0,
        prepare: |gl, geometry| Ok(Box::new(ClientArrays::new(gl, geometry)?)),
    },
};

pub(super) struct ClientArrays {
    pub(super) gl: Legacy,
    pub(super) poses: Poses,
    mesh: Mesh,
    batches: Batches,
}

impl ClientArrays {
    pub(super) fn new(gl: &Gl, geometry: &Geometry) -> Result<Self, Error> {
        let mesh = geometry.mesh.clone();
        let batches = geometry.batches(mesh.faces(), mesh.indices().len());
        Ok(Self { gl: gl.legacy()?, poses: geometry.poses.clone(), mesh, batches })
    }

    pub(super) fn draw_pose(&self, vertices: &Vertices) {
        let (primitive, indices) = (self.mesh.faces().primitive(), &**self.mesh.indices());
        let vertices: Vec<_> = vertices.arrays().collect();
        let arrays = self.gl.client_arrays(&vertices);
        for range in self.batches.ranges() {
            arrays.draw_elements(primitive, indices, range);
        }
    }
}

impl Submit for ClientArrays {
    fn draw(&mut self, frame: &Frame) -> Result<(), Error> {
        self.draw_pose(self.poses.at(frame));
        Ok(())
    }
}
