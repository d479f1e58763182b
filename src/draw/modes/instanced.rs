//! Instancing: OpenGL 3.3. What were uniforms become a second VBO, with one entry for each object.
//!
//! ```c
//! glBindBuffer(GL_ARRAY_BUFFER, objects);  // after the set-up of vbo.rs
//! glBufferData(GL_ARRAY_BUFFER, sizeof instances, instances, GL_STATIC_DRAW);
//! glEnableVertexAttribArray(4);
//! glVertexAttribPointer(4, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), (void *)0);
//! glVertexAttribDivisor(4, 1);  // the next entry for each instance, not for each vertex
//!
//! glBindVertexArray(vao);  // each frame, for each mesh
//! glDrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, (void *)0, instance_count);
//! glBindVertexArray(0);
//! ```
//!
//! However many objects share a mesh, it is stored once and drawn by one call.

use super::vbo;
use crate::{
    Attribute, Vertex,
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::{Batches, Group},
        object::Instance,
        refill::Buffers,
    },
    gl::{Error, Gl, Usage, VertexArray},
    mesh::{Faces, MeshSizes, Primitive},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "instanced",
    summary: "A second VBO holds each object's matrix and tint, and one glDrawElementsInstanced draws all the objects of a mesh.",
    source: Source::Meshes {
        path: Path::Instances,
        topology: Topology::Instanced,
        requires: |_| Ok(()),
        bytes: MeshSizes::indexed_bytes,
        prepare,
    },
};

/// Each mesh's buffers, its draws, and how many objects have it.
struct Instanced(Vec<(Buffers, Batches, usize)>);

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let mut uploaded = Vec::new();
    for group in groups {
        let indices = group.triangle_indices();
        let mut vao = vbo::upload(gl, group.vertices.first(), Some(&indices))?;
        upload_instances(&mut vao, &group.objects)?;
        let buffers = Buffers::new(gl, vao, &group.vertices, group.upload)?;
        uploaded.push((
            buffers,
            group.batches(Faces::Triangles, indices.len()),
            group.objects.len(),
        ));
    }
    Ok(Box::new(Instanced(uploaded)))
}

pub(super) fn upload_instances(vao: &mut VertexArray, objects: &[Instance]) -> Result<(), Error> {
    let mut bound = vao.set_up();
    let mut vbo = bound.bind_new_vertex_buffer()?;
    vbo.buffer_data(bytemuck::cast_slice(objects), Usage::Static)?;
    for &Attribute { location, components, format, offset } in Instance::ATTRIBUTES {
        vbo.enable_vertex_attrib_array(location);
        vbo.vertex_attrib_pointer(location, components, format, size_of::<Instance>(), offset);
        vbo.vertex_attrib_divisor(location, 1);
    }
    Ok(())
}

impl Submit for Instanced {
    fn draw(&mut self, frame: &Frame, _: &mut ObjectUniforms) -> Result<(), Error> {
        for (buffers, batches, instances) in &mut self.0 {
            let vao = buffers.bind(frame)?;
            for range in batches.ranges() {
                vao.draw_elements_instanced(Primitive::Triangles, range, *instances);
            }
        }
        Ok(())
    }
}
