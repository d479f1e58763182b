//! Indirect drawing: OpenGL 4.3. The draws' own arguments live in a buffer too.
//!
//! ```c
//! typedef struct { GLuint count, instance_count, first_index, base_vertex, base_instance; } Command;
//! glBindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer);  // after the set-up of instanced.rs
//! glBufferData(GL_DRAW_INDIRECT_BUFFER, sizeof commands, commands, GL_STATIC_DRAW);
//!
//! glBindVertexArray(vao);  // each frame
//! glBindBuffer(GL_DRAW_INDIRECT_BUFFER, buffer);
//! glMultiDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_SHORT, (void *)0, command_count, 0);
//! glBindVertexArray(0);
//! ```
//!
//! All the meshes share one VBO and one EBO, and each object has a command, whose base instance
//! picks its matrix. So one call draws different meshes, and a shader could write the commands.

use super::{instanced, vbo};
use crate::{
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::{Group, Merged},
        object::Instance,
        refill::Buffers,
    },
    gl::{DrawCommand, Error, Gl, IndirectBuffer},
    mesh::{Faces, MeshSizes, Primitive},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "indirect",
    summary: "A buffer holds a draw command for each object, and one glMultiDrawElementsIndirect runs them all.",
    source: Source::Meshes {
        path: Path::Instances,
        topology: Topology::Indexed,
        requires: IndirectBuffer::check,
        bytes: MeshSizes::indexed_bytes,
        prepare,
    },
};

struct Indirect {
    buffers: Buffers,
    commands: IndirectBuffer,
}

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let merged =
        Merged::new(&Vec::from_iter(groups.iter().map(|group| (group, &Instance::PLAIN.model))))?;
    let mut vao = vbo::upload(gl, merged.vertices.first(), Some(&merged.indices))?;

    let (mut objects, mut commands) = (Vec::new(), Vec::new());
    for (group, start) in groups.iter().zip(merged.starts) {
        for &object in group.objects.iter() {
            for range in group.batches(Faces::Triangles, 3 * group.mesh.triangle_count()).ranges() {
                let indices = (start + range.start) as u32..(start + range.end) as u32;
                commands.push(DrawCommand::new(indices, objects.len() as u32));
            }
            objects.push(object);
        }
    }
    instanced::upload_instances(&mut vao, &objects)?;
    Ok(Box::new(Indirect {
        buffers: Buffers::new(gl, vao, &merged.vertices, groups[0].upload)?,
        commands: IndirectBuffer::new(gl, &commands)?,
    }))
}

impl Submit for Indirect {
    fn draw(&mut self, frame: &Frame, _: &mut ObjectUniforms) -> Result<(), Error> {
        let vao = self.buffers.bind(frame)?;
        vao.multi_draw_elements_indirect(Primitive::Triangles, &self.commands);
        Ok(())
    }
}
