//! Checks that every transfer of pixels shares.

use std::num::NonZeroU32;

use glow::HasContext;

use crate::{Error, Gl};

/// The settings that change how much memory a transfer touches, and their tight values.
const PACKING: [(u32, i32); 8] = [
    (glow::UNPACK_ALIGNMENT, 1),
    (glow::UNPACK_ROW_LENGTH, 0),
    (glow::UNPACK_SKIP_ROWS, 0),
    (glow::UNPACK_SKIP_PIXELS, 0),
    (glow::PACK_ALIGNMENT, 1),
    (glow::PACK_ROW_LENGTH, 0),
    (glow::PACK_SKIP_ROWS, 0),
    (glow::PACK_SKIP_PIXELS, 0),
];
const BUFFERS: [(u32, u32); 2] = [
    (glow::PIXEL_UNPACK_BUFFER, glow::PIXEL_UNPACK_BUFFER_BINDING),
    (glow::PIXEL_PACK_BUFFER, glow::PIXEL_PACK_BUFFER_BINDING),
];

impl Gl {
    /// Fails unless the driver takes a texture of this size.
    pub(crate) fn check_size(&self, size: [u32; 2]) -> Result<[i32; 2], Error> {
        let limit = self.driver().max_texture_size;
        match size.iter().all(|side| (1..=limit).contains(side)) {
            true => Ok(size.map(|side| side as i32)),
            false => Err(Error::Size { size, limit }),
        }
    }

    /// Runs `transfer` with rows packed tightly in program memory, whatever the caller had set.
    pub(crate) fn with_tight_pixels(&self, transfer: impl FnOnce()) {
        let glow = self.glow();
        // SAFETY: each name has one integer value.
        let get = |name: u32| unsafe { glow.get_parameter_i32(name) };
        let apply = |packing: [(u32, i32); 8], buffers: [(u32, i32); 2]| {
            for (name, value) in packing {
                // SAFETY: no memory is read.
                unsafe { glow.pixel_store_i32(name, value) }
            }
            for (target, name) in buffers {
                // SAFETY: the name is none, or was bound there a moment ago.
                unsafe {
                    glow.bind_buffer(target, NonZeroU32::new(name as u32).map(glow::NativeBuffer))
                }
            }
        };
        let packing = PACKING.map(|(name, _)| (name, get(name)));
        let buffers = BUFFERS.map(|(target, binding)| (target, get(binding)));
        apply(PACKING, BUFFERS.map(|(target, _)| (target, 0)));
        transfer();
        apply(packing, buffers);
    }
}
