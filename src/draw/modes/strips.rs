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

use std::{ops::Range, sync::Arc};

use super::vbo;
use crate::{
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::Group, object::Instance, refill::Buffers,
    },
    gl::{Error, Gl},
    mesh::Primitive,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "strips",
    summary: "A VBO holds triangle strips, in which each new vertex adds a triangle, and each strip is one glDrawArrays.",
    source: Source::Meshes {
        path: Path::Buffers,
        topology: Topology::Strips,
        requires: |_| Ok(()),
        // The strips exist twice while they are uploaded.
        bytes: |sizes| 2 * sizes.strip_bytes(),
        prepare,
    },
};

struct StripMode(Vec<(Buffers, Draws, Arc<[Instance]>)>);

/// Where each strip lies in the VBO.
type Draws = Vec<Range<usize>>;

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let mut uploaded = Vec::new();
    for group in groups {
        let strips = group.mesh.strips();
        let vertices = group.vertices.gathered(&strips.indices);
        let vao = vbo::upload(gl, vertices.first(), None)?;
        let draws = strips.pieces(group.batch).collect();
        uploaded.push((Buffers::new(gl, vao, &vertices, group.upload)?, draws, group.objects));
    }
    Ok(Box::new(StripMode(uploaded)))
}

impl Submit for StripMode {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for (buffers, strips, objects) in &mut self.0 {
            let vao = buffers.bind(frame)?;
            for object in objects.iter() {
                uniforms.set(object);
                for strip in strips.iter() {
                    vao.draw_arrays(Primitive::TriangleStrip, strip.clone());
                }
            }
        }
        Ok(())
    }
}
