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
//! OpenGL ES keeps client arrays, through `glVertexAttribPointer` with no buffer bound.

use crate::{
    Attribute,
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::Group,
    },
    gl::{ClientArrays, ClientState, Error, Gl},
    mesh::{Diagonal, Vertices},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "client-arrays",
    summary: "glVertexPointer and glDrawElements point into the program's own memory, which the driver reads again every frame.",
    source: Source::Meshes {
        path: Path::ClientArrays,
        topology: Topology::Indexed,
        requires: Gl::check_client_arrays,
        bytes: |_| 0,
        prepare,
    },
};

struct ClientArrayMode {
    gl: Gl,
    groups: Vec<Group>,
}

/// There is nothing to set up: the driver keeps nothing between frames.
fn prepare(gl: &Gl, mut groups: Vec<Group>) -> Prepared {
    if gl.legacy().is_err() {
        // OpenGL ES has client arrays, but no quads.
        groups.iter_mut().for_each(|group| group.mesh = group.mesh.triangulated(Diagonal::Ac));
    }
    Ok(Box::new(ClientArrayMode { gl: gl.clone(), groups }))
}

impl Submit for ClientArrayMode {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for group in &self.groups {
            let (faces, indices) = (group.mesh.faces(), &**group.mesh.indices());
            let batches = group.batches(faces, indices.len());
            let mut arrays = self.gl.client_arrays()?;
            point_at(&mut arrays, group.vertices.at(frame.number));
            for object in group.objects.iter() {
                uniforms.set(object);
                for range in batches.ranges() {
                    arrays.draw_elements(faces.primitive(), indices, range);
                }
            }
            arrays.disable_all();
        }
        Ok(())
    }
}

/// Enables an array for each attribute, and points it at that field of the first vertex.
pub(super) fn point_at<'a>(arrays: &mut ClientArrays<'a>, vertices: &'a Vertices) {
    for array in vertices.arrays() {
        let stride = array.layout.stride();
        for &Attribute { location, components: size, format, offset } in array.layout.attributes() {
            let pointer = array.bytes.get(offset..).unwrap_or_default();
            match location {
                _ if !arrays.has_fixed_function() => {
                    arrays.enable_vertex_attrib_array(location);
                    arrays.vertex_attrib_pointer(location, size, format, stride, pointer);
                }
                Attribute::POSITION => {
                    arrays.enable_client_state(ClientState::VertexArray);
                    arrays.vertex_pointer(size, format, stride, pointer);
                }
                Attribute::COLOUR => {
                    arrays.enable_client_state(ClientState::ColorArray);
                    arrays.color_pointer(size, format, stride, pointer);
                }
                _ => {
                    arrays.enable_client_state(ClientState::TextureCoordArray);
                    arrays.tex_coord_pointer(size, format, stride, pointer);
                }
            }
        }
    }
}
