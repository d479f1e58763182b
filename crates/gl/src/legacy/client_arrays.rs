use std::ops::Range;

use super::Legacy;
use crate::{
    Attribute, Gl, Indices, Primitive, VertexBytes, buffer::Buffer, calls::Call, constants,
    context::Claim, generated, vao,
};

impl Legacy {
    /// `glEnableClientState` and `glVertexPointer` and its friends, aimed at `vertices`. The
    /// driver keeps those pointers, so the guard borrows the vertices until it disables them.
    pub fn client_arrays<'a>(&'a self, vertices: &'a [VertexBytes<'a>]) -> ClientArrays<'a> {
        let (gl, claim) = (&self.gl, self.gl.claim());
        // With a buffer bound, the driver would take our pointers for offsets into it.
        vao::bind_name(gl, None);
        Buffer::unbind(gl, glow::ARRAY_BUFFER);
        Buffer::unbind(gl, glow::ELEMENT_ARRAY_BUFFER);
        for array in vertices {
            for attribute in array.layout.attributes() {
                let (state, call) = client_state(attribute);
                let pointer = array.bytes.as_ptr().wrapping_add(attribute.offset).cast();
                let (kind, _) = constants::component_type(attribute.format);
                let (size, stride) = (attribute.components as i32, array.layout.stride() as i32);
                gl.counters().call(Call::EnableClientState);
                gl.counters().call(call);
                // SAFETY: the pointer is read only by draws, which are checked against `vertices`.
                unsafe {
                    gl.generated().EnableClientState(state);
                    match call {
                        Call::ColorPointer => {
                            gl.generated().ColorPointer(size, kind, stride, pointer)
                        }
                        Call::TexCoordPointer => {
                            gl.generated().TexCoordPointer(size, kind, stride, pointer)
                        }
                        _ => gl.generated().VertexPointer(size, kind, stride, pointer),
                    }
                }
            }
        }
        gl.counters().sent(vertices.iter().map(|array| array.bytes.len()).sum());
        ClientArrays {
            gl,
            _claim: claim,
            vertices,
            count: vertices.iter().map(VertexBytes::count).min().unwrap_or(0),
        }
    }
}

fn client_state(attribute: &Attribute) -> (u32, Call) {
    match attribute.location {
        Attribute::COLOUR => (generated::COLOR_ARRAY, Call::ColorPointer),
        Attribute::TEX_COORD => (generated::TEXTURE_COORD_ARRAY, Call::TexCoordPointer),
        _ => (generated::VERTEX_ARRAY, Call::VertexPointer),
    }
}

/// Enabled client arrays. An index or range past them is a bug in this crate, and panics.
pub struct ClientArrays<'a> {
    gl: &'a Gl,
    _claim: Claim<'a>,
    vertices: &'a [VertexBytes<'a>],
    count: usize,
}

impl ClientArrays<'_> {
    /// `glDrawElements`, whose last argument is here a pointer into program memory.
    #[inline]
    pub fn draw_elements(&self, primitive: Primitive, indices: &Indices, range: Range<usize>) {
        assert!(indices.vertices_needed() <= self.count && !indices.has_restarts());
        let width = indices.width();
        let bytes =
            &indices.as_slice().bytes()[range.start * width.bytes()..range.end * width.bytes()];
        let count = i32::try_from(range.len()).expect("the memory budget keeps a mesh smaller");
        self.gl.counters().draw(Call::DrawElements, range.len());
        self.gl.counters().sent(bytes.len());
        let (mode, kind) = (constants::primitive(primitive), constants::index_type(width));
        // SAFETY: the slice holds `count` indices, and each names one of the borrowed vertices.
        unsafe { self.gl.generated().DrawElements(mode, count, kind, bytes.as_ptr().cast()) }
    }
}

impl Drop for ClientArrays<'_> {
    fn drop(&mut self) {
        for attribute in self.vertices.iter().flat_map(|array| array.layout.attributes()) {
            self.gl.counters().call(Call::DisableClientState);
            // SAFETY: no memory is read.
            unsafe { self.gl.generated().DisableClientState(client_state(attribute).0) }
        }
    }
}
