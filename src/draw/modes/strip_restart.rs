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
    name: "strip-restart",
    summary: "An EBO holds every strip, with a reserved index between them, so one glDrawElements draws them all.",
    source: Source::Meshes {
        path: Path::Buffers,
        topology: Topology::RestartedStrips,
        requires: |_| Ok(()),
        // The indices exist three times while they are joined and uploaded.
        bytes: |sizes| {
            sizes.vertices * sizes.vertex_bytes + 3 * 4 * (sizes.strip_vertices + sizes.strips)
        },
        prepare,
    },
};

struct StripRestart(Vec<(Buffers, Draws, Arc<[Instance]>)>);

/// Where each draw's strips lie in the EBO.
type Draws = Vec<Range<usize>>;

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let mut uploaded = Vec::new();
    for group in groups {
        let (indices, draws) = group.mesh.strips().restarted(group.batch);
        let indices = group.stored(indices, group.mesh.vertices().count() + 1)?;
        let vao = vbo::upload(gl, group.vertices.first(), Some(&indices))?;
        uploaded.push((
            Buffers::new(gl, vao, &group.vertices, group.upload)?,
            draws,
            group.objects,
        ));
    }
    Ok(Box::new(StripRestart(uploaded)))
}

impl Submit for StripRestart {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for (buffers, draws, objects) in &mut self.0 {
            let mut vao = buffers.bind(frame)?;
            vao.enable_primitive_restart();
            for object in objects.iter() {
                uniforms.set(object);
                for strips in draws.iter() {
                    vao.draw_elements(Primitive::TriangleStrip, strips.clone());
                }
            }
        }
        Ok(())
    }
}
