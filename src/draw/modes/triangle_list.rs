//! A plain triangle list: a VBO, and no indices.
//!
//! ```c
//! glBindVertexArray(vao);
//! glDrawArrays(GL_TRIANGLES, 0, 3 * triangles);
//! glBindVertexArray(0);
//! ```
//!
//! Nothing tells the driver that two vertices are the same, so it stores and transforms each one.

use std::sync::Arc;

use super::vbo;
use crate::{
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::{Batches, Group},
        object::Instance,
        refill::Buffers,
    },
    gl::{Error, Gl},
    mesh::{Diagonal, Faces, Primitive},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "triangle-list",
    summary: "A VBO holds three vertices for every triangle, shared ones repeated, and glDrawArrays draws them with no indices.",
    source: Source::Meshes {
        path: Path::Buffers,
        topology: Topology::Repeated,
        requires: |_| Ok(()),
        // The list exists twice while it is uploaded.
        bytes: |sizes| 2 * sizes.list_bytes(),
        prepare,
    },
};

struct TriangleList(Vec<(Buffers, Batches, Arc<[Instance]>)>);

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let mut uploaded = Vec::new();
    for group in groups {
        let repeated = group.vertices.gathered(&group.mesh.triangles(Diagonal::Ac));
        let vao = vbo::upload(gl, repeated.first(), None)?;
        let batches = group.batches(Faces::Triangles, repeated.first().count());
        uploaded.push((Buffers::new(gl, vao, &repeated, group.upload)?, batches, group.objects));
    }
    Ok(Box::new(TriangleList(uploaded)))
}

impl Submit for TriangleList {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for (buffers, batches, objects) in &mut self.0 {
            let vao = buffers.bind(frame)?;
            for object in objects.iter() {
                uniforms.set(object);
                for range in batches.ranges() {
                    vao.draw_arrays(Primitive::Triangles, range);
                }
            }
        }
        Ok(())
    }
}
