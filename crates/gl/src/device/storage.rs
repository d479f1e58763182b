//! Buffer objects for meshes and uniforms.

use std::ptr::NonNull;

use glow::HasContext;

use super::{Device, ShareGroup, share_group::Dropped};
use crate::Error;

/// A binding point that belongs to no vertex array, and that no draw reads.
const WRITING: u32 = glow::COPY_WRITE_BUFFER;

/// Where an upload goes.
pub(super) trait Room {
    /// The offset of `len` bytes to write to. It gives up what was written before.
    fn reserve(&mut self, device: &Device, len: usize, alignment: usize) -> Result<usize, Error>;

    fn write(&mut self, device: &Device, offset: usize, bytes: &[u8]);
}

/// A buffer that knows its size.
pub(super) struct Storage {
    pub(super) name: glow::Buffer,
    pub(super) group: ShareGroup,
    size: usize,
}

impl Storage {
    pub(super) fn new(device: &Device) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { device.gl.glow().create_buffer() }.map_err(Error::Create)?;
        Ok(Self { name, group: device.group.clone(), size: 0 })
    }

    /// A buffer of a fixed size, and where it is mapped for as long as it lives.
    pub(super) fn mapped(device: &Device, size: usize) -> Result<(Self, NonNull<u8>), Error> {
        const ACCESS: u32 = glow::MAP_WRITE_BIT | glow::MAP_PERSISTENT_BIT | glow::MAP_COHERENT_BIT;
        assert!(device.gl.driver().persistent_mapping);
        let wanted = i32::try_from(size).map_err(|_| Error::OutOfMemory(size))?;
        let mut storage = Self::new(device)?;
        let glow = storage.bind(device);
        // SAFETY: no memory is read, and the buffer is bound. With no storage, the mapping is null.
        let mapping = unsafe {
            glow.buffer_storage(WRITING, wanted, None, ACCESS);
            glow.map_buffer_range(WRITING, 0, wanted, ACCESS)
        };
        storage.size = size;
        Ok((storage, NonNull::new(mapping).ok_or(Error::OutOfMemory(size))?))
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// `glBufferData` with no data. Draws in flight keep the old contents.
    pub(super) fn allocate(
        &mut self,
        device: &Device,
        size: usize,
        usage: u32,
    ) -> Result<(), Error> {
        // Every offset into a buffer is then a valid `i32` too.
        let wanted = i32::try_from(size).map_err(|_| Error::OutOfMemory(size))?;
        let glow = self.bind(device);
        // SAFETY: no memory is read, and the buffer is bound.
        let given = unsafe {
            glow.buffer_data_size(WRITING, wanted, usage);
            glow.get_buffer_parameter_i32(WRITING, glow::BUFFER_SIZE)
        };
        self.size = given as usize;
        if given == wanted { Ok(()) } else { Err(Error::OutOfMemory(size)) }
    }

    fn bind<'a>(&self, device: &'a Device) -> &'a glow::Context {
        device.assert_in(&self.group);
        let glow = device.gl.glow();
        // SAFETY: the name is this group's.
        unsafe { glow.bind_buffer(WRITING, Some(self.name)) };
        glow
    }
}

/// For data that never changes.
impl Room for Storage {
    fn reserve(&mut self, device: &Device, len: usize, _: usize) -> Result<usize, Error> {
        self.allocate(device, len, glow::STATIC_DRAW).map(|()| 0)
    }

    /// `glBufferSubData`
    fn write(&mut self, device: &Device, offset: usize, bytes: &[u8]) {
        assert!(offset + bytes.len() <= self.size);
        // SAFETY: the driver reads exactly the slice.
        unsafe { self.bind(device).buffer_sub_data_u8_slice(WRITING, offset as i32, bytes) }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.group.dropped().push(Dropped::Buffer(self.name));
    }
}
