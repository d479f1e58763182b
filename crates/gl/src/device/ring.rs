//! Room for data that is drawn once, which can be written without waiting for earlier draws.

use std::{collections::VecDeque, ptr::NonNull};

use super::{
    Device,
    storage::{Room, Storage},
};
use crate::{Error, Fence};

/// The size past which the room grows only for a single write.
const MOST_BYTES: usize = 32 << 20;
const LEAST_BYTES: usize = 256 << 10;

/// Each reservation gives up those before it, so their draws must have been made.
pub(super) struct Ring {
    current: Segment,
    /// How much of it has been given out.
    used: usize,
    /// The frame in which it last ran out.
    renewed_in: Option<u64>,
    /// Mapped buffers that are full, oldest first, each with a fence after its draws.
    in_flight: VecDeque<(Segment, Fence)>,
}

struct Segment {
    storage: Storage,
    /// If it is mapped, it stays so until it is deleted.
    mapping: Option<NonNull<u8>>,
}

impl Ring {
    pub(super) fn new(device: &Device) -> Result<Self, Error> {
        let current = Segment { storage: Storage::new(device)?, mapping: None };
        let in_flight = VecDeque::with_capacity(MOST_BYTES / LEAST_BYTES);
        Ok(Self { current, used: 0, renewed_in: None, in_flight })
    }

    /// The buffer of the latest reservation.
    pub(super) fn storage(&self) -> &Storage {
        &self.current.storage
    }

    /// Gives the buffer fresh storage, and leaves the old to the draws in flight.
    fn orphan(&mut self, device: &Device, len: usize) -> Result<(), Error> {
        let size = self.storage().size();
        // Fresh storage is dear, so a buffer that fills twice in one frame grows.
        let is_hot = self.renewed_in.replace(device.frame.get()) == Some(device.frame.get());
        let size = if is_hot && size < MOST_BYTES { 2 * size } else { size };
        let size = len.next_power_of_two().max(size).max(LEAST_BYTES);
        self.current.storage.allocate(device, size, glow::STREAM_DRAW)
    }

    /// Goes on to a mapped buffer that the driver has finished with, or else to a new one.
    fn advance(&mut self, device: &Device, len: usize) -> Result<(), Error> {
        let fence = Fence::new(&device.gl)?;
        self.in_flight.retain(|(segment, _)| segment.storage.size() >= len);
        let held: usize = self.in_flight.iter().map(|(segment, _)| segment.storage.size()).sum();
        let is_due = |(_, fence): &mut (_, Fence)| held >= MOST_BYTES || fence.is_reached();
        let next = match self.in_flight.pop_front_if(is_due) {
            Some((segment, fence)) => {
                fence.wait();
                segment
            }
            None => {
                let size = len.next_power_of_two().max(LEAST_BYTES);
                let (storage, mapping) = Storage::mapped(device, size)?;
                Segment { storage, mapping: Some(mapping) }
            }
        };
        let full = std::mem::replace(&mut self.current, next);
        if full.mapping.is_some() {
            self.in_flight.push_back((full, fence));
        }
        Ok(())
    }
}

impl Room for Ring {
    fn reserve(&mut self, device: &Device, len: usize, alignment: usize) -> Result<usize, Error> {
        // A software renderer is done with a draw's buffers when the call returns, and is fastest
        // while they stay in the CPU's cache.
        let mut offset = if device.is_software { 0 } else { self.used.next_multiple_of(alignment) };
        if offset + len > self.storage().size() {
            match device.gl.driver().persistent_mapping && !device.is_software {
                true => self.advance(device, len)?,
                false => self.orphan(device, len)?,
            }
            offset = 0;
        }
        self.used = offset + len;
        Ok(offset)
    }

    fn write(&mut self, device: &Device, offset: usize, bytes: &[u8]) {
        let Segment { storage, mapping } = &mut self.current;
        let Some(mapping) = mapping else { return storage.write(device, offset, bytes) };
        assert!(offset + bytes.len() <= storage.size());
        // SAFETY: the range is inside the mapping, which is the driver's memory and not ours.
        unsafe {
            mapping.add(offset).as_ptr().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len())
        }
    }
}
