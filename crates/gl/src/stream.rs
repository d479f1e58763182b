use glow::HasContext;

use crate::{Error, Gl, buffer::Buffer, constants, vao::Vao};
use crate::{IndexSlice, Layout, Primitive, VertexBytes};

/// The least size of a ring. A software renderer is done with a draw when the call returns, and
/// is fastest while the ring stays in the CPU's cache. A GPU needs room for the draws in flight.
fn least_bytes(gl: &Gl) -> usize {
    if gl.driver().is_software() { 64 << 10 } else { 4 << 20 }
}

/// A buffer that is written front to back, and given up for fresh storage when it is full.
struct Ring {
    buffer: Buffer,
    least: usize,
    used: usize,
}

impl Ring {
    /// Copies `bytes` in at a multiple of `stride`, and returns that multiple.
    fn append(&mut self, bytes: &[u8], stride: usize) -> Result<usize, Error> {
        if bytes.len() > self.buffer.size() {
            self.buffer.reserve(bytes.len().next_power_of_two().max(self.least))?;
            self.used = 0;
        }
        let next = self.used.next_multiple_of(stride);
        let offset = if next + bytes.len() <= self.buffer.size() { next } else { 0 };
        self.buffer.write_unsynchronised(offset, bytes)?;
        self.used = offset + bytes.len();
        Ok(offset / stride)
    }
}

/// A VAO over reused buffers, for vertices of one layout that are new at every draw.
pub struct StreamArray {
    vao: Vao,
    layout: Layout,
    vertices: Ring,
    indices: Ring,
}

impl StreamArray {
    /// Its buffers get their storage at the first draw.
    pub fn new(gl: &Gl, layout: Layout) -> Result<Self, Error> {
        let ring = |target| {
            Buffer::new(gl, target).map(|buffer| Ring { buffer, least: least_bytes(gl), used: 0 })
        };
        let (vertices, indices) = (ring(glow::ARRAY_BUFFER)?, ring(glow::ELEMENT_ARRAY_BUFFER)?);
        let vao = Vao::new(gl)?;
        vao.bind().point_at(&vertices.buffer, layout);
        Ok(Self { vao, layout, vertices, indices })
    }

    /// Uploads and draws, with `glDrawArrays` or, given indices, `glDrawElementsBaseVertex`.
    /// Vertices of another layout than the array's are a bug in this crate, and panic.
    pub fn draw(
        &mut self,
        primitive: Primitive,
        vertices: VertexBytes,
        indices: Option<IndexSlice>,
    ) -> Result<(), Error> {
        assert_eq!(vertices.layout, self.layout);
        Error::check_indices(indices.map_or(0, IndexSlice::vertices_needed), vertices.count())?;
        let count = indices.map_or(vertices.count(), IndexSlice::len);
        if count == 0 {
            return Ok(());
        }
        let bound = self.vao.bind();
        let (gl, mode) = (bound.gl, constants::primitive(primitive));
        let first = self.vertices.append(vertices.bytes, self.layout.stride());
        Buffer::unbind(gl, glow::ARRAY_BUFFER);
        let first = first? as i32;
        if let Some(indices) = indices {
            let (kind, stride) = (constants::index_type(indices.width()), indices.width().bytes());
            let offset = (self.indices.append(indices.bytes(), stride)? * stride) as i32;
            // SAFETY: the indices were just written there, and name vertices written at `first`.
            unsafe { gl.glow().draw_elements_base_vertex(mode, count as i32, kind, offset, first) }
        } else {
            // SAFETY: that many vertices were just written there.
            unsafe { gl.glow().draw_arrays(mode, first, count as i32) }
        }
        Ok(())
    }
}
