use glow::HasContext;

use crate::{
    Attribute, Error, Format, Gl, IndexSlice, Layout, Primitive, Profile, VertexBytes,
    buffer::Buffer, constants, vao::Vao,
};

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
    overrides: Ring,
    indices: Ring,
    /// Whether the attributes point at the start of `vertices`, as a base vertex needs.
    points_at_start: bool,
}

/// Values to draw with in place of some of the vertices' own attributes.
#[derive(Clone, Copy, Default)]
pub struct Overrides<'a> {
    /// The attributes, which must be among the layout's.
    pub locations: &'a [u32],
    /// For each vertex, one value for each location.
    pub values: &'a [[f32; 4]],
}

impl StreamArray {
    /// Its buffers get their storage at the first draw.
    pub fn new(gl: &Gl, layout: Layout) -> Result<Self, Error> {
        gl.check_layout(layout)?;
        let ring = |target| {
            Buffer::new(gl, target).map(|buffer| Ring { buffer, least: least_bytes(gl), used: 0 })
        };
        let (vertices, overrides) = (ring(glow::ARRAY_BUFFER)?, ring(glow::ARRAY_BUFFER)?);
        let (vao, indices) = (Vao::new(gl)?, ring(glow::ELEMENT_ARRAY_BUFFER)?);
        vao.bind().point_at(&vertices.buffer, layout);
        Ok(Self { vao, layout, vertices, overrides, indices, points_at_start: true })
    }

    /// Uploads and draws, with `glDrawArrays` or, given indices, `glDrawElementsBaseVertex`. ES 3.0
    /// has no base vertex, so there the attribute pointers move instead.
    ///
    /// Vertices of another layout than the array's are a bug in the caller, and panic.
    pub fn draw(
        &mut self,
        primitive: Primitive,
        vertices: VertexBytes,
        indices: Option<IndexSlice>,
    ) -> Result<(), Error> {
        self.draw_with(primitive, vertices, indices, Overrides::default())
    }

    /// The same, with some attributes taken from `overrides`.
    pub fn draw_with(
        &mut self,
        primitive: Primitive,
        vertices: VertexBytes,
        indices: Option<IndexSlice>,
        overrides: Overrides,
    ) -> Result<(), Error> {
        assert_eq!(vertices.layout, self.layout);
        assert_eq!(overrides.values.len(), overrides.locations.len() * vertices.count());
        Error::check_indices(indices.map_or(0, IndexSlice::vertices_needed), vertices.count())?;
        let count = indices.map_or(vertices.count(), IndexSlice::len);
        if count == 0 {
            return Ok(());
        }
        let bound = self.vao.bind();
        let (gl, mode, stride) = (bound.gl, constants::primitive(primitive), self.layout.stride());
        let moves =
            !overrides.values.is_empty() || indices.is_some() && gl.driver().profile == Profile::Es;
        let first = self.vertices.append(vertices.bytes, stride).and_then(|first| {
            if moves || !self.points_at_start {
                let start = if moves { first * stride } else { 0 };
                self.layout
                    .attributes()
                    .iter()
                    .for_each(|&attribute| point(gl, attribute, stride, start));
                self.points_at_start = !moves;
            }
            if !overrides.values.is_empty() {
                let stride = 16 * overrides.locations.len();
                let start =
                    self.overrides.append(bytemuck::cast_slice(overrides.values), stride)? * stride;
                for (at, &location) in overrides.locations.iter().enumerate() {
                    point(gl, Attribute::new(location, 4, Format::F32, 16 * at), stride, start);
                }
            }
            Ok(if moves { 0 } else { first as i32 })
        });
        Buffer::unbind(gl, glow::ARRAY_BUFFER);
        let (first, count) = (first?, count as i32);
        let Some(indices) = indices else {
            // SAFETY: that many vertices were just written there.
            unsafe { gl.glow().draw_arrays(mode, first, count) };
            return Ok(());
        };
        let (kind, stride) = (constants::index_type(indices.width()), indices.width().bytes());
        let offset = (self.indices.append(indices.bytes(), stride)? * stride) as i32;
        // SAFETY: the indices were just written there, and name vertices written at `first`.
        unsafe {
            match moves {
                true => gl.glow().draw_elements(mode, count, kind, offset),
                false => gl.glow().draw_elements_base_vertex(mode, count, kind, offset, first),
            }
        }
        Ok(())
    }
}

/// `glVertexAttribPointer`, for vertices that start at `start` in the buffer that is bound.
fn point(gl: &Gl, attribute: Attribute, stride: usize, start: usize) {
    attribute.assert_valid(stride);
    let (kind, normalised) = constants::component_type(attribute.format);
    let [size, stride, offset] =
        [attribute.components, stride, start + attribute.offset].map(|n| n as i32);
    // SAFETY: nothing is read until a draw, which is checked against what was written there.
    unsafe {
        gl.glow().vertex_attrib_pointer_f32(
            attribute.location,
            size,
            kind,
            normalised,
            stride,
            offset,
        )
    }
}
