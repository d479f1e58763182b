//! Buffer objects: the modern way. Vertices and indices are uploaded once.
//!
//! ```c
//! glBindVertexArray(vao);
//! glBindBuffer(GL_ARRAY_BUFFER, vbo);
//! glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
//! glEnableVertexAttribArray(0);
//! glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, (void *)0);  // an offset, in bytes
//! glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, ebo);                          // the VAO remembers it
//! glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
//!
//! glBindVertexArray(vao);  // each frame
//! glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, (void *)0);  // an offset into the EBO
//! glBindVertexArray(0);
//! ```
//!
//! A core profile has no quads, so each becomes two triangles beforehand. For vertices that move,
//! see `refill.rs`.

use std::sync::Arc;

use crate::{
    Attribute,
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::{Batches, Group},
        object::Instance,
        refill::Buffers,
    },
    gl::{Error, Gl, Usage, VertexArray},
    mesh::{Faces, Indices, MeshSizes, Primitive, Vertices},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "vbo",
    summary: "Vertices and indices are uploaded once to a VBO and an EBO, and each frame binds the VAO and calls glDrawElements.",
    source: Source::Meshes {
        path: Path::Buffers,
        topology: Topology::Indexed,
        requires: |_| Ok(()),
        bytes: MeshSizes::indexed_bytes,
        prepare,
    },
};

struct Vbo(Vec<(Buffers, Batches, Arc<[Instance]>)>);

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let mut uploaded = Vec::new();
    for group in groups {
        let indices = group.triangle_indices();
        let vao = upload(gl, group.vertices.first(), Some(&indices))?;
        let buffers = Buffers::new(gl, vao, &group.vertices, group.upload)?;
        uploaded.push((buffers, group.batches(Faces::Triangles, indices.len()), group.objects));
    }
    Ok(Box::new(Vbo(uploaded)))
}

/// A VAO with a VBO for each array of vertices, and an EBO. Every mode with buffers starts so.
pub(super) fn upload(
    gl: &Gl,
    vertices: &Vertices,
    indices: Option<&Indices>,
) -> Result<VertexArray, Error> {
    let mut vao = VertexArray::new(gl)?;
    let mut bound = vao.set_up();
    for array in vertices.arrays() {
        let mut vbo = bound.bind_new_vertex_buffer()?;
        vbo.buffer_data(array.bytes, Usage::Static)?;
        for &Attribute { location, components, format, offset } in array.layout.attributes() {
            vbo.enable_vertex_attrib_array(location);
            vbo.vertex_attrib_pointer(location, components, format, array.layout.stride(), offset);
        }
    }
    if let Some(indices) = indices {
        bound.element_buffer_data(indices)?;
    }
    drop(bound);
    Ok(vao)
}

impl Submit for Vbo {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for (buffers, batches, objects) in &mut self.0 {
            let vao = buffers.bind(frame)?;
            for object in objects.iter() {
                uniforms.set(object);
                for range in batches.ranges() {
                    vao.draw_elements(Primitive::Triangles, range);
                }
            }
        }
        Ok(())
    }
}
