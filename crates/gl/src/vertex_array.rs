//! A vertex array object, and the calls that set one up.

use crate::{
    Attribute, BoundVertexBuffer, Error, Gl, IndexWidth, Indices, Usage, VertexBytes,
    buffer::Buffer,
    vao::{BoundVao, Vao},
    vertex_buffer::VertexBuffer,
};

/// A VAO with its VBOs and EBO. It knows their sizes, so no draw can read past them.
pub struct VertexArray {
    pub(crate) vao: Vao,
    pub(crate) state: ArrayState,
}

/// Our copy of what the VAO holds.
#[derive(Default)]
pub(crate) struct ArrayState {
    pub(crate) buffers: Vec<VertexBuffer>,
    pub(crate) arrays: [AttributeArray; 16],
    pub(crate) elements: Option<Elements>,
    /// How many vertices, and how many instances, every enabled array has.
    pub(crate) lengths: [usize; 2],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct AttributeArray {
    pub(crate) is_enabled: bool,
    pub(crate) is_per_instance: bool,
    pub(crate) pointer: Option<Pointer>,
}

#[derive(Clone, Copy)]
pub(crate) struct Pointer {
    /// Which of the array's buffers it reads.
    pub(crate) buffer: usize,
    pub(crate) attribute: Attribute,
    pub(crate) stride: usize,
}

pub(crate) struct Elements {
    pub(crate) buffer: Buffer,
    pub(crate) width: IndexWidth,
    pub(crate) vertices_needed: usize,
    pub(crate) has_restarts: bool,
}

impl VertexArray {
    /// `glGenVertexArrays`
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        Ok(Self { vao: Vao::new(gl)?, state: ArrayState::default() })
    }

    /// `glBindVertexArray`, for changing it, until the guard is dropped.
    pub fn set_up(&mut self) -> ArraySetup<'_> {
        ArraySetup { vao: self.vao.bind(), state: &mut self.state }
    }

    /// Fills a new VBO, and points each of its attributes at it.
    pub fn add_vertex_buffer(&mut self, vertices: VertexBytes, usage: Usage) -> Result<(), Error> {
        let mut setup = self.set_up();
        let mut buffer = setup.bind_new_vertex_buffer()?;
        buffer.buffer_data(vertices.bytes, usage)?;
        for &Attribute { location, format, components, offset } in vertices.layout.attributes() {
            buffer.enable_vertex_attrib_array(location);
            buffer.vertex_attrib_pointer(
                location,
                components,
                format,
                vertices.layout.stride(),
                offset,
            );
        }
        Ok(())
    }

    /// Fills a new EBO. Fails if an index is past the vertices that the array has so far.
    pub fn set_element_buffer(&mut self, indices: &Indices) -> Result<(), Error> {
        Error::check_indices(indices.vertices_needed(), self.state.lengths[0])?;
        self.set_up().element_buffer_data(indices)
    }

    /// Copies `bytes` into a VBO that [stays mapped](BoundVertexBuffer::map_persistently), with no
    /// GL call at all. Panics if it is not mapped, or too short.
    pub fn write_mapped(&mut self, buffer: usize, offset: usize, bytes: &[u8]) {
        self.state.buffers[buffer].write_mapped(offset, bytes);
    }
}

/// A [`VertexArray`] that is bound to be changed.
pub struct ArraySetup<'a> {
    vao: BoundVao<'a>,
    state: &'a mut ArrayState,
}

impl ArraySetup<'_> {
    /// `glGenBuffers` and `glBindBuffer(GL_ARRAY_BUFFER)`. The array keeps the buffer.
    pub fn bind_new_vertex_buffer(&mut self) -> Result<BoundVertexBuffer<'_>, Error> {
        self.state.buffers.push(VertexBuffer::new(self.vao.gl)?);
        Ok(self.bind_vertex_buffer(self.state.buffers.len() - 1))
    }

    /// `glBindBuffer(GL_ARRAY_BUFFER)` of a VBO, by the order in which they were made.
    pub fn bind_vertex_buffer(&mut self, buffer: usize) -> BoundVertexBuffer<'_> {
        BoundVertexBuffer::new(self.vao.gl, self.state, buffer)
    }

    /// `glGenBuffers`, `glBindBuffer(GL_ELEMENT_ARRAY_BUFFER)` and `glBufferData`. That binding
    /// belongs to the VAO, and stays.
    pub fn element_buffer_data(&mut self, indices: &Indices) -> Result<(), Error> {
        self.state.elements = None;
        let mut buffer = Buffer::new(self.vao.gl, glow::ELEMENT_ARRAY_BUFFER)?;
        buffer.fill(indices.as_slice().bytes(), Usage::Static)?;
        self.state.elements = Some(Elements {
            buffer,
            width: indices.width(),
            vertices_needed: indices.vertices_needed(),
            has_restarts: indices.has_restarts(),
        });
        Ok(())
    }
}

impl ArrayState {
    /// Brings `lengths` up to date.
    pub(crate) fn measure(&mut self) {
        let length = |array: &AttributeArray| {
            array.pointer.map_or(0, |Pointer { buffer, attribute, stride }| {
                attribute.elements_in(self.buffers[buffer].size(), stride)
            })
        };
        let shortest = |per_instance: bool| {
            let arrays = self
                .arrays
                .iter()
                .filter(|array| array.is_enabled && array.is_per_instance == per_instance);
            arrays.map(length).min()
        };
        self.lengths = [shortest(false).unwrap_or(0), shortest(true).unwrap_or(i32::MAX as usize)];
    }
}
