//! Buffer objects for meshes and uniforms.

use glow::HasContext;

use super::{Device, ShareGroup, share_group::Dropped};
use crate::Error;

/// A binding point that belongs to no vertex array, and that no draw reads.
const WRITING: u32 = glow::COPY_WRITE_BUFFER;
/// The size past which a buffer grows only for a single write.
const MOST_STREAMED: usize = 16 << 20;

/// A buffer that knows its size.
pub(super) struct Storage {
    pub(super) name: glow::Buffer,
    pub(super) group: ShareGroup,
    size: usize,
    /// How much of it [`Self::reserve_next`] has given out.
    used: usize,
    /// The frame in which it last ran out.
    renewed_in: Option<u64>,
}

impl Storage {
    pub(super) fn new(device: &Device) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { device.gl.glow().create_buffer() }.map_err(Error::Create)?;
        Ok(Self { name, group: device.group.clone(), size: 0, used: 0, renewed_in: None })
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
        (self.size, self.used) = (given as usize, 0);
        if given == wanted { Ok(()) } else { Err(Error::OutOfMemory(size)) }
    }

    /// The offset of `len` bytes that can be written without waiting for a draw. It gives up what
    /// was written before.
    pub(super) fn reserve_next(
        &mut self,
        device: &Device,
        len: usize,
        alignment: usize,
    ) -> Result<usize, Error> {
        // A software renderer is done with a draw's buffers when the call returns, and is fastest
        // while they stay in the CPU's cache. A GPU needs room for the draws in flight.
        let (mut offset, least) = match device.is_software {
            true => (0, 64 << 10),
            false => (self.used.next_multiple_of(alignment), 256 << 10),
        };
        if offset + len > self.size {
            // Fresh storage is dear, so a buffer that fills twice in one frame grows.
            let is_hot = self.renewed_in.replace(device.frame.get()) == Some(device.frame.get());
            let size = if is_hot && self.size < MOST_STREAMED { 2 * self.size } else { self.size };
            self.allocate(device, len.next_power_of_two().max(size).max(least), glow::STREAM_DRAW)?;
            offset = 0;
        }
        self.used = offset + len;
        Ok(offset)
    }

    /// `glBufferSubData`
    pub(super) fn write(&self, device: &Device, offset: usize, bytes: &[u8]) {
        assert!(offset + bytes.len() <= self.size);
        // SAFETY: the driver reads exactly the slice.
        unsafe { self.bind(device).buffer_sub_data_u8_slice(WRITING, offset as i32, bytes) }
    }

    fn bind<'a>(&self, device: &'a Device) -> &'a glow::Context {
        device.assert_in(&self.group);
        let glow = device.gl.glow();
        // SAFETY: the name is this group's.
        unsafe { glow.bind_buffer(WRITING, Some(self.name)) };
        glow
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.group.dropped().push(Dropped::Buffer(self.name));
    }
}
