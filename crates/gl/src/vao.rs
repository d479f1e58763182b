use glow::HasContext;

use crate::Layout;
use crate::{Error, Gl, buffer::Buffer, constants, context::Claim};

/// A bare vertex array object. The types built on it know what its buffers hold.
pub(crate) struct Vao {
    pub(crate) gl: Gl,
    name: glow::VertexArray,
}

impl Vao {
    pub(crate) fn new(gl: &Gl) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { gl.glow().create_vertex_array() }.map_err(Error::Create)?;
        Ok(Self { gl: gl.clone(), name })
    }

    /// `glBindVertexArray`, until the guard is dropped.
    pub(crate) fn bind(&self) -> BoundVao<'_> {
        let claim = self.gl.claim();
        bind_name(&self.gl, Some(self.name));
        BoundVao { gl: &self.gl, _claim: claim }
    }
}

impl Drop for Vao {
    fn drop(&mut self) {
        // SAFETY: the name is this array's own.
        unsafe { self.gl.glow().delete_vertex_array(self.name) }
    }
}

pub(crate) struct BoundVao<'a> {
    pub(crate) gl: &'a Gl,
    _claim: Claim<'a>,
}

impl BoundVao<'_> {
    /// `glVertexAttribPointer` for each attribute. With a buffer bound, the "pointer" is an offset
    /// into it, and the array remembers the buffer.
    pub(crate) fn point_at(&self, buffer: &Buffer, layout: Layout) {
        let gl = self.gl.glow();
        buffer.bind();
        for attribute in layout.attributes() {
            let (kind, normalised) = constants::component_type(attribute.format);
            let [size, stride, offset] =
                [attribute.components, layout.stride(), attribute.offset].map(|n| n as i32);
            // SAFETY: a `Layout` is checked, and nothing is read until a draw, which is checked too.
            unsafe {
                gl.enable_vertex_attrib_array(attribute.location);
                gl.vertex_attrib_pointer_f32(
                    attribute.location,
                    size,
                    kind,
                    normalised,
                    stride,
                    offset,
                );
            }
        }
        Buffer::unbind(self.gl, glow::ARRAY_BUFFER);
    }
}

impl Drop for BoundVao<'_> {
    fn drop(&mut self) {
        // SAFETY: binding nothing is always valid.
        unsafe { self.gl.bindings().glow.bind_vertex_array(None) }
    }
}

pub(crate) fn bind_name(gl: &Gl, name: Option<glow::VertexArray>) {
    // SAFETY: the name is a live array's, or none.
    unsafe { gl.glow().bind_vertex_array(name) }
}
