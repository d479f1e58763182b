use std::ops::Range;

use glow::HasContext;

use crate::{
    Error, Gl,
    buffer::{Buffer, Usage},
    calls::Call,
    constants,
    vao::{BoundVao, Vao},
};
use crate::{IndexWidth, Indices, Layout, Primitive, VertexBytes};

/// A VAO with its VBOs and EBO. It knows their sizes, so no draw can read past them.
pub struct VertexArray {
    pub(crate) vao: Vao,
    pub(crate) buffers: Vec<(Buffer, Layout)>,
    elements: Option<Elements>,
}

struct Elements {
    buffer: Buffer,
    width: IndexWidth,
    vertices_needed: usize,
    /// Where the restart indices are.
    restarts: Vec<usize>,
}

impl VertexArray {
    /// `glGenVertexArrays`
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        Ok(Self { vao: Vao::new(gl)?, buffers: Vec::new(), elements: None })
    }

    /// `glBufferData` into a new VBO, and `glVertexAttribPointer` for each of its attributes.
    pub fn add_vertex_buffer(&mut self, vertices: VertexBytes, usage: Usage) -> Result<(), Error> {
        let bound = self.vao.bind();
        let mut buffer = Buffer::new(bound.gl, glow::ARRAY_BUFFER)?;
        buffer.fill(vertices.bytes, usage)?;
        bound.point_at(&buffer, vertices.layout);
        self.buffers.push((buffer, vertices.layout));
        Ok(())
    }

    /// `glBufferData` into a new EBO. The binding belongs to the VAO, so the VAO is bound first.
    pub fn set_element_buffer(&mut self, indices: &Indices) -> Result<(), Error> {
        self.elements = None;
        Error::check_indices(indices.vertices_needed(), self.vertex_count())?;
        let bound = self.vao.bind();
        let mut buffer = Buffer::new(bound.gl, glow::ELEMENT_ARRAY_BUFFER)?;
        buffer.fill(indices.as_slice().bytes(), Usage::Static)?;
        let (width, vertices_needed, restarts) =
            (indices.width(), indices.vertices_needed(), indices.restarts());
        self.elements = Some(Elements { buffer, width, vertices_needed, restarts });
        Ok(())
    }

    fn vertex_count(&self) -> usize {
        self.buffers
            .iter()
            .map(|(buffer, layout)| buffer.size() / layout.stride())
            .min()
            .unwrap_or(0)
    }

    /// `glBindVertexArray`, until the guard is dropped.
    pub fn bind(&self) -> BoundArray<'_> {
        self.bind_from(0)
    }

    /// The same, with every draw counting its vertices from `base`.
    pub(crate) fn bind_from(&self, base: usize) -> BoundArray<'_> {
        let vertices = self.vertex_count().saturating_sub(base);
        let elements =
            self.elements.as_ref().filter(|elements| elements.vertices_needed <= vertices);
        let width = elements.map_or(IndexWidth::U16, |elements| elements.width);
        let indices = elements.map_or(0, |elements| elements.buffer.size() / width.bytes());
        let restarts = elements.map_or(&[][..], |elements| &elements.restarts);
        BoundArray {
            vao: self.vao.bind(),
            base,
            vertices,
            indices,
            width,
            restarts,
            restart: false,
        }
    }
}

/// A bound [`VertexArray`]. A range past its buffers is a bug in this crate, and panics.
pub struct BoundArray<'a> {
    vao: BoundVao<'a>,
    base: usize,
    vertices: usize,
    indices: usize,
    width: IndexWidth,
    restarts: &'a [usize],
    restart: bool,
}

impl BoundArray<'_> {
    /// `glDrawArrays`
    #[inline]
    pub fn draw_arrays(&self, primitive: Primitive, range: Range<usize>) {
        assert!(range.start <= range.end && range.end <= self.vertices);
        let (first, count) = ((self.base + range.start) as i32, range.len() as i32);
        self.vao.gl.counters().draw(Call::DrawArrays, range.len());
        // SAFETY: the range is inside every vertex buffer.
        unsafe { self.vao.gl.glow().draw_arrays(constants::primitive(primitive), first, count) }
    }

    /// `glDrawElements`, whose last argument is here a byte offset into the EBO.
    #[inline]
    pub fn draw_elements(&self, primitive: Primitive, range: Range<usize>) {
        assert!(range.start <= range.end && range.end <= self.indices);
        assert!(
            self.restart || self.restarts.is_empty(),
            "a restart index would be read as a vertex"
        );
        let (gl, counters) = (self.vao.gl.glow(), self.vao.gl.counters());
        let (mode, kind) = (constants::primitive(primitive), constants::index_type(self.width));
        let (count, offset) = (range.len() as i32, (range.start * self.width.bytes()) as i32);
        let restarts_before =
            |end: usize| self.restarts.partition_point(|&position| position < end);
        let vertices = range.len() + restarts_before(range.start) - restarts_before(range.end);
        if self.base == 0 {
            counters.draw(Call::DrawElements, vertices);
            // SAFETY: the range is inside the EBO, and its indices are inside every vertex buffer.
            unsafe { gl.draw_elements(mode, count, kind, offset) }
        } else {
            counters.draw(Call::DrawElementsBaseVertex, vertices);
            // SAFETY: as above; `self.vertices` counts from the base.
            unsafe { gl.draw_elements_base_vertex(mode, count, kind, offset, self.base as i32) }
        }
    }

    /// `glEnable(GL_PRIMITIVE_RESTART)` and `glPrimitiveRestartIndex`, until the guard is dropped.
    pub fn enable_primitive_restart(&mut self) {
        let narrow = self.width == IndexWidth::U16;
        let gl = self.vao.gl;
        gl.counters().call(Call::Enable);
        gl.counters().call(Call::PrimitiveRestartIndex);
        // SAFETY: both are in OpenGL 3.1, and read no memory.
        unsafe {
            gl.glow().enable(glow::PRIMITIVE_RESTART);
            gl.generated().PrimitiveRestartIndex(if narrow { u16::MAX.into() } else { u32::MAX });
        }
        self.restart = true;
    }
}

impl Drop for BoundArray<'_> {
    fn drop(&mut self) {
        if self.restart {
            self.vao.gl.counters().call(Call::Disable);
            // SAFETY: no memory is read.
            unsafe { self.vao.gl.glow().disable(glow::PRIMITIVE_RESTART) }
        }
    }
}
