//! The ways to replace a [`VertexArray`]'s vertices.

use std::ptr::NonNull;

use glow::HasContext;

use crate::{BoundArray, Error, Gl, Usage, VertexArray, buffer::Buffer, calls::Call};
use crate::{Indices, VertexBytes};

impl VertexArray {
    /// `glBufferSubData` over each VBO. With `orphan`, `glBufferData(NULL)` comes first, so that
    /// the driver hands out fresh storage and need not wait for draws that use the old.
    pub fn buffer_sub_data(&mut self, vertices: &[VertexBytes], orphan: bool) {
        let gl = &self.vao.gl;
        let _claim = gl.claim();
        for ((buffer, _), array) in self.buffers.iter().zip(vertices) {
            buffer.bind();
            if orphan {
                let size = buffer.size() as i32;
                gl.counters().call(Call::BufferData);
                // SAFETY: no memory is read, and the size stays the same.
                unsafe {
                    gl.glow().buffer_data_size(glow::ARRAY_BUFFER, size, Usage::Stream as u32)
                }
            }
            gl.counters().call(Call::BufferSubData);
            gl.counters().sent(array.bytes.len());
            // SAFETY: the driver reads exactly the slice, and refuses one that is too long.
            unsafe { gl.glow().buffer_sub_data_u8_slice(glow::ARRAY_BUFFER, 0, array.bytes) }
        }
        Buffer::unbind(gl, glow::ARRAY_BUFFER);
    }
}

/// A [`VertexArray`] whose VBOs stay mapped and hold several copies of the vertices.
pub struct MappedArray {
    array: VertexArray,
    /// The start of each VBO's mapping, which lasts as long as the buffer.
    mappings: Vec<NonNull<u8>>,
    region_vertices: usize,
}

impl MappedArray {
    /// `glBufferStorage` and `glMapBufferRange` of room for `regions` copies of `vertices`.
    pub fn new(gl: &Gl, vertices: &[VertexBytes], regions: usize) -> Result<Self, Error> {
        const ACCESS: u32 = glow::MAP_WRITE_BIT | glow::MAP_PERSISTENT_BIT | glow::MAP_COHERENT_BIT;
        if !gl.driver().persistent_mapping {
            return Err(Error::Unsupported(
                "persistent mapping needs OpenGL 4.4 or ARB_buffer_storage".into(),
            ));
        }
        let (mut array, mut mappings) = (VertexArray::new(gl)?, Vec::new());
        let region_vertices = vertices.first().map_or(0, VertexBytes::count).max(1);
        for layout in vertices.iter().map(|array| array.layout) {
            let bound = array.vao.bind();
            let mut buffer = Buffer::new(gl, glow::ARRAY_BUFFER)?;
            let size = regions * region_vertices * layout.stride();
            // SAFETY: the driver has the call, and no memory is read.
            buffer.allocate(size, |gl, target| unsafe {
                gl.buffer_storage(target, size as i32, None, ACCESS)
            })?;
            // SAFETY: the buffer is bound, and is `size` bytes long.
            let mapping =
                unsafe { gl.glow().map_buffer_range(glow::ARRAY_BUFFER, 0, size as i32, ACCESS) };
            mappings.push(NonNull::new(mapping).ok_or(Error::OutOfMemory(size))?);
            bound.point_at(&buffer, layout);
            array.buffers.push((buffer, layout));
        }
        Ok(Self { array, mappings, region_vertices })
    }

    /// As for [`VertexArray::set_element_buffer`].
    pub fn set_element_buffer(&mut self, indices: &Indices) -> Result<(), Error> {
        self.array.set_element_buffer(indices)
    }

    /// Copies `vertices` into one region, with no GL call at all.
    pub fn write(&mut self, region: usize, vertices: &[VertexBytes]) {
        let buffers = self.array.buffers.iter().zip(&self.mappings);
        for (((buffer, layout), mapping), array) in buffers.zip(vertices) {
            let offset = region * self.region_vertices * layout.stride();
            assert!(offset + array.bytes.len() <= buffer.size());
            self.array.vao.gl.counters().sent(array.bytes.len());
            // SAFETY: the mapping covers the whole buffer, and the range is inside that.
            unsafe {
                mapping
                    .as_ptr()
                    .add(offset)
                    .copy_from_nonoverlapping(array.bytes.as_ptr(), array.bytes.len())
            }
        }
    }

    /// Binds the array so that draws read one region.
    pub fn bind(&self, region: usize) -> BoundArray<'_> {
        self.array.bind_from(region * self.region_vertices)
    }
}

/// A mark in the command stream.
pub struct Fence {
    gl: Gl,
    name: glow::Fence,
}

impl Fence {
    /// `glFenceSync`
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        gl.counters().call(Call::FenceSync);
        // SAFETY: the context is current.
        let name = unsafe { gl.glow().fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0) };
        Ok(Self { gl: gl.clone(), name: name.map_err(Error::Create)? })
    }

    /// `glClientWaitSync`, until every command before the mark is done.
    pub fn wait(self) {
        loop {
            self.gl.counters().call(Call::ClientWaitSync);
            // SAFETY: the name is this fence's own.
            let status = unsafe {
                self.gl.glow().client_wait_sync(self.name, glow::SYNC_FLUSH_COMMANDS_BIT, i32::MAX)
            };
            if status != glow::TIMEOUT_EXPIRED {
                break;
            }
        }
    }
}

impl Drop for Fence {
    fn drop(&mut self) {
        self.gl.counters().call(Call::DeleteSync);
        // SAFETY: the name is this fence's own.
        unsafe { self.gl.glow().delete_sync(self.name) }
    }
}
