//! A VBO of a [`VertexArray`](crate::VertexArray), and the calls that take it as `GL_ARRAY_BUFFER`.

use std::ptr::NonNull;

use glow::HasContext;

use crate::{
    Attribute, Error, Format, Gl, Profile, Usage,
    buffer::Buffer,
    constants,
    vertex_array::{ArrayState, Pointer},
    witness,
};

pub(crate) struct VertexBuffer {
    buffer: Buffer,
    /// It covers the whole buffer, and lasts as long.
    mapping: Option<NonNull<u8>>,
}

impl VertexBuffer {
    pub(crate) fn new(gl: &Gl) -> Result<Self, Error> {
        Ok(Self { buffer: Buffer::new(gl, glow::ARRAY_BUFFER)?, mapping: None })
    }

    pub(crate) fn size(&self) -> usize {
        self.buffer.size()
    }

    pub(crate) fn write_mapped(&mut self, offset: usize, bytes: &[u8]) {
        let mapping = self.mapping.expect("the buffer is mapped");
        assert!(self.size().checked_sub(offset).is_some_and(|room| bytes.len() <= room));
        witness::note_mapped_write(bytes.len());
        // SAFETY: the range is inside the mapping, which is the driver's memory and not the slice's.
        unsafe {
            mapping.as_ptr().add(offset).copy_from_nonoverlapping(bytes.as_ptr(), bytes.len())
        }
    }
}

/// The VBO that is bound, with its vertex array. Dropping it binds none.
pub struct BoundVertexBuffer<'a> {
    gl: &'a Gl,
    state: &'a mut ArrayState,
    index: usize,
}

impl<'a> BoundVertexBuffer<'a> {
    pub(crate) fn new(gl: &'a Gl, state: &'a mut ArrayState, index: usize) -> Self {
        state.buffers[index].buffer.bind();
        Self { gl, state, index }
    }

    /// `glBufferData`
    pub fn buffer_data(&mut self, bytes: &[u8], usage: Usage) -> Result<(), Error> {
        // SAFETY: the driver reads exactly the slice.
        self.allocate(bytes.len(), |gl, target| unsafe {
            gl.buffer_data_u8_slice(target, bytes, usage as u32)
        })
    }

    /// `glBufferData` of `NULL`: fresh storage of the same size, while draws finish with the old.
    pub fn orphan(&mut self) -> Result<(), Error> {
        let size = self.state.buffers[self.index].size();
        // SAFETY: no memory is read.
        self.allocate(size, |gl, target| unsafe {
            gl.buffer_data_size(target, size as i32, Usage::Stream as u32)
        })
    }

    /// `glBufferSubData`, from the start.
    pub fn buffer_sub_data(&mut self, bytes: &[u8]) {
        assert!(bytes.len() <= self.state.buffers[self.index].size());
        // SAFETY: the driver reads exactly the slice.
        unsafe { self.gl.glow().buffer_sub_data_u8_slice(glow::ARRAY_BUFFER, 0, bytes) }
    }

    /// `glBufferStorage` and `glMapBufferRange`, of `size` bytes that stay mapped for writing.
    pub fn map_persistently(&mut self, size: usize) -> Result<(), Error> {
        const ACCESS: u32 = glow::MAP_WRITE_BIT | glow::MAP_PERSISTENT_BIT | glow::MAP_COHERENT_BIT;
        if !self.gl.driver().persistent_mapping {
            return Err(Error::Unsupported(
                "persistent mapping needs OpenGL 4.4 or a buffer_storage extension".into(),
            ));
        }
        // SAFETY: the driver has the call, and no memory is read.
        self.allocate(size, |gl, target| unsafe {
            gl.buffer_storage(target, size as i32, None, ACCESS)
        })?;
        // SAFETY: the buffer is bound, and is `size` bytes long.
        let mapping =
            unsafe { self.gl.glow().map_buffer_range(glow::ARRAY_BUFFER, 0, size as i32, ACCESS) };
        self.state.buffers[self.index].mapping =
            Some(NonNull::new(mapping).ok_or(Error::OutOfMemory(size))?);
        Ok(())
    }

    /// `glEnableVertexAttribArray`
    pub fn enable_vertex_attrib_array(&mut self, location: u32) {
        self.state.arrays[location as usize].is_enabled = true;
        // SAFETY: nothing is read until a draw, which is checked.
        unsafe { self.gl.glow().enable_vertex_attrib_array(location) }
    }

    /// `glVertexAttribPointer`. With a buffer bound the "pointer" is an offset into it, and the
    /// vertex array remembers the buffer. Panics on an argument that no driver need take.
    pub fn vertex_attrib_pointer(
        &mut self,
        location: u32,
        size: usize,
        format: Format,
        stride: usize,
        offset: usize,
    ) {
        let attribute = Attribute::new(location, size, format, offset);
        attribute.assert_valid(stride);
        // ES refuses doubles. The array then counts as empty, so that no draw reads it.
        let is_taken = format != Format::F64 || self.gl.driver().profile != Profile::Es;
        self.state.arrays[location as usize].pointer =
            is_taken.then_some(Pointer { buffer: self.index, attribute, stride });
        let (kind, normalised) = constants::component_type(format);
        let [size, stride, offset] = [size, stride, offset].map(|number| number as i32);
        // SAFETY: nothing is read until a draw, which is checked.
        unsafe {
            self.gl
                .glow()
                .vertex_attrib_pointer_f32(location, size, kind, normalised, stride, offset)
        }
    }

    /// `glVertexAttribDivisor`. With 1, the array moves on with each instance, not each vertex.
    pub fn vertex_attrib_divisor(&mut self, location: u32, divisor: u32) {
        self.state.arrays[location as usize].is_per_instance = divisor > 0;
        // SAFETY: nothing is read until a draw, which is checked.
        unsafe { self.gl.glow().vertex_attrib_divisor(location, divisor) }
    }

    fn allocate(
        &mut self,
        size: usize,
        store: impl FnOnce(&glow::Context, u32),
    ) -> Result<(), Error> {
        let own = &mut self.state.buffers[self.index];
        assert!(own.mapping.is_none(), "a mapped buffer keeps its storage");
        own.buffer.allocate_bound(size, store)
    }
}

impl Drop for BoundVertexBuffer<'_> {
    fn drop(&mut self) {
        self.state.measure();
        Buffer::unbind(self.gl, glow::ARRAY_BUFFER);
    }
}
