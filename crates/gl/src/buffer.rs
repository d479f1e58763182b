use glow::HasContext;

use crate::{Error, Gl};

/// How often a buffer's contents change: the hint given to `glBufferData`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Usage {
    /// Never.
    Static = glow::STATIC_DRAW,
    /// At about every draw.
    Stream = glow::STREAM_DRAW,
}

/// A buffer object that knows its size. Its methods bind it and leave it bound; callers hold the
/// context's claim, and have made sure that it is current.
pub(crate) struct Buffer {
    gl: Gl,
    name: glow::Buffer,
    target: u32,
    size: usize,
}

impl Buffer {
    pub(crate) fn new(gl: &Gl, target: u32) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { gl.glow().create_buffer() }.map_err(Error::Create)?;
        Ok(Self { gl: gl.clone(), name, target, size: 0 })
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn bind(&self) {
        // SAFETY: the name is this buffer's own.
        unsafe { self.gl.bindings().glow.bind_buffer(self.target, Some(self.name)) }
    }

    /// `glBufferData`
    pub(crate) fn fill(&mut self, bytes: &[u8], usage: Usage) -> Result<(), Error> {
        // SAFETY: the driver reads exactly the slice.
        self.allocate(bytes.len(), |gl, target| unsafe {
            gl.buffer_data_u8_slice(target, bytes, usage as u32)
        })
    }

    /// `glBufferData` with no data.
    pub(crate) fn reserve(&mut self, size: usize) -> Result<(), Error> {
        // SAFETY: no memory is read.
        self.allocate(size, |gl, target| unsafe {
            gl.buffer_data_size(target, size as i32, Usage::Stream as u32)
        })
    }

    /// Gives the buffer `size` bytes through `store`, and checks that the driver had them.
    fn allocate(
        &mut self,
        size: usize,
        store: impl FnOnce(&glow::Context, u32),
    ) -> Result<(), Error> {
        self.bind();
        self.allocate_bound(size, store)
    }

    /// The same, for a buffer that is bound already.
    pub(crate) fn allocate_bound(
        &mut self,
        size: usize,
        store: impl FnOnce(&glow::Context, u32),
    ) -> Result<(), Error> {
        // Every count and offset into a buffer is then a valid `i32` too.
        i32::try_from(size).map_err(|_| Error::OutOfMemory(size))?;
        store(self.gl.glow(), self.target);
        // SAFETY: the buffer is bound. Asking for the size leaves the caller's error flag alone.
        let given =
            unsafe { self.gl.glow().get_buffer_parameter_i32(self.target, glow::BUFFER_SIZE) };
        self.size = given as usize;
        if self.size == size { Ok(()) } else { Err(Error::OutOfMemory(size)) }
    }

    /// Copies `bytes` to `offset` without waiting for earlier draws. At offset 0 the old contents
    /// are given up; elsewhere the range must be one that no draw has used since.
    pub(crate) fn write_unsynchronised(
        &mut self,
        offset: usize,
        bytes: &[u8],
    ) -> Result<(), Error> {
        assert!(!bytes.is_empty() && offset + bytes.len() <= self.size);
        let gl = &self.gl.bindings().glow;
        let access = match offset {
            0 => glow::MAP_WRITE_BIT | glow::MAP_INVALIDATE_BUFFER_BIT,
            _ => {
                glow::MAP_WRITE_BIT | glow::MAP_INVALIDATE_RANGE_BIT | glow::MAP_UNSYNCHRONIZED_BIT
            }
        };
        self.bind();
        // SAFETY: the range is inside the bound buffer.
        let mapped =
            unsafe { gl.map_buffer_range(self.target, offset as i32, bytes.len() as i32, access) };
        if mapped.is_null() {
            return Err(Error::OutOfMemory(self.size));
        }
        // SAFETY: the mapping is as long as the slice, and is the driver's memory, not ours.
        unsafe {
            mapped.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            gl.unmap_buffer(self.target);
        }
        Ok(())
    }

    /// Binds no vertex buffer, so that a pointer given to the driver is not taken for an offset.
    pub(crate) fn unbind(gl: &Gl, target: u32) {
        // SAFETY: binding nothing is always valid.
        unsafe { gl.bindings().glow.bind_buffer(target, None) }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: the name is this buffer's own.
        unsafe { self.gl.glow().delete_buffer(self.name) }
    }
}
