//! The client's state, which no display list holds: array pointers and pixel storage modes
//! (sections 2.8 and 3.6.1).

use std::sync::Arc;

use super::{PixelStore, attribute_stack::MAX_DEPTH};
use crate::legacy::{
    BufferTarget, ClientArray, ClientAttributeGroups, Context, DataType, ErrorCode,
    InterleavedFormat, PixelStoreParameter, TextureUnit,
    arrays::{BufferObject, SLOTS, slot},
    machine::require,
};

#[derive(Clone, Default)]
pub struct Client {
    pub arrays: ArrayState,
    pub pack: PixelStore,
    pub unpack: PixelStore,
}

#[derive(Default)]
pub struct ClientStack(Vec<(ClientAttributeGroups, Client)>);

impl ClientStack {
    pub fn depth(&self) -> usize {
        self.0.len()
    }
}

#[derive(Clone)]
pub struct ArrayState {
    pub client_active_texture: TextureUnit,
    pub(in crate::legacy) pointers: [Pointer; SLOTS],
    /// One bit for each pointer.
    pub(in crate::legacy) enabled: u16,
    /// By [`BufferTarget`].
    pub(in crate::legacy) buffers: [Option<Arc<BufferObject>>; 2],
}

/// Where an array is, and its layout.
#[derive(Clone, Default)]
pub struct Pointer {
    pub size: usize,
    pub kind: DataType,
    /// As it was given: 0 if the elements are packed.
    pub stride: usize,
    /// An address in the client's memory, or an offset into a buffer.
    pub address: usize,
    pub(in crate::legacy) buffer: Option<Arc<BufferObject>>,
}

impl Pointer {
    /// The name of the buffer that the array is in, or 0.
    pub fn buffer_binding(&self) -> u32 {
        self.buffer.as_ref().map_or(0, |buffer| buffer.name)
    }
}

impl Default for ArrayState {
    fn default() -> Self {
        let mut pointers = [(); SLOTS].map(|()| Pointer { size: 4, ..Pointer::default() });
        use ClientArray::*;
        for (array, size) in
            [(Normal, 3), (SecondaryColour, 3), (FogCoord, 1), (EdgeFlag, 1), (Index, 1)]
        {
            pointers[array as usize].size = size;
        }
        pointers[EdgeFlag as usize].kind = DataType::UnsignedByte;
        let client_active_texture = TextureUnit::Texture0;
        Self { client_active_texture, pointers, enabled: 0, buffers: [None, None] }
    }
}

impl ArrayState {
    pub fn pointer(&self, array: ClientArray) -> &Pointer {
        &self.pointers[slot(array, self.client_active_texture)]
    }

    pub fn is_enabled(&self, array: ClientArray) -> bool {
        self.enabled >> slot(array, self.client_active_texture) & 1 != 0
    }

    /// The name of the buffer that is bound to `target`, or 0.
    pub fn buffer_binding(&self, target: BufferTarget) -> u32 {
        self.buffers[target as usize].as_ref().map_or(0, |buffer| buffer.name)
    }
}

/// The components of an interleaved format's texture coordinate, colour, normal and position.
fn interleaved_sizes(format: InterleavedFormat) -> [usize; 4] {
    use InterleavedFormat::*;
    match format {
        V2f => [0, 0, 0, 2],
        V3f => [0, 0, 0, 3],
        C4ubV2f => [0, 4, 0, 2],
        C4ubV3f => [0, 4, 0, 3],
        C3fV3f => [0, 3, 0, 3],
        N3fV3f => [0, 0, 3, 3],
        C4fN3fV3f => [0, 4, 3, 3],
        T2fV3f => [2, 0, 0, 3],
        T4fV4f => [4, 0, 0, 4],
        T2fC4ubV3f => [2, 4, 0, 3],
        T2fC3fV3f => [2, 3, 0, 3],
        T2fN3fV3f => [2, 0, 3, 3],
        T2fC4fN3fV3f => [2, 4, 3, 3],
        T4fC4fN3fV4f => [4, 4, 3, 4],
    }
}

impl Context {
    /// `glEnableClientState` or `glDisableClientState`
    #[inline]
    pub fn set_array_enabled(&mut self, array: ClientArray, enabled: bool) {
        let arrays = &mut self.machine.state.client.arrays;
        let slot = slot(array, arrays.client_active_texture);
        arrays.enabled = arrays.enabled & !(1 << slot) | u16::from(enabled) << slot;
    }

    /// `glClientActiveTexture`
    pub fn client_active_texture(&mut self, unit: TextureUnit) {
        self.machine.state.client.arrays.client_active_texture = unit;
    }

    /// `glVertexPointer`, `glColorPointer` and the rest. `address` is an offset into the array
    /// buffer if one is bound, and else into the [`ClientMemory`](crate::legacy::ClientMemory) of
    /// each draw.
    #[inline]
    pub fn pointer(
        &mut self,
        array: ClientArray,
        size: usize,
        kind: DataType,
        stride: usize,
        address: usize,
    ) {
        if let Err(error) = array.check_layout(size, kind) {
            return self.machine.raise(error);
        }
        let arrays = &mut self.machine.state.client.arrays;
        let buffer = arrays.buffers[BufferTarget::Array as usize].clone();
        arrays.pointers[slot(array, arrays.client_active_texture)] =
            Pointer { size, kind, stride, address, buffer };
    }

    /// `glInterleavedArrays`
    pub fn interleaved_arrays(&mut self, format: InterleavedFormat, stride: usize, address: usize) {
        use {ClientArray::*, InterleavedFormat::*};
        let has_bytes = matches!(format, C4ubV2f | C4ubV3f | T2fC4ubV3f);
        let kind = |array| match array {
            Colour if has_bytes => DataType::UnsignedByte,
            _ => DataType::Float,
        };
        let fields = [TexCoord, Colour, Normal, Vertex].into_iter().zip(interleaved_sizes(format));
        let packed = fields.clone().map(|(array, size)| size * kind(array).bytes()).sum();
        let stride = if stride == 0 { packed } else { stride };
        let mut address = address;
        for (array, size) in fields {
            self.set_array_enabled(array, size > 0);
            if size > 0 {
                self.pointer(array, size, kind(array), stride, address);
                address = address.wrapping_add(size * kind(array).bytes());
            }
        }
        for array in [EdgeFlag, Index, SecondaryColour, FogCoord] {
            self.set_array_enabled(array, false);
        }
    }

    /// `glPixelStore`, for the pixels that you give.
    pub fn unpack_store(&mut self, parameter: PixelStoreParameter) {
        self.at_once(|machine| machine.state.client.unpack.set(parameter));
    }

    /// `glPixelStore`, for the pixels that you read back.
    pub fn pack_store(&mut self, parameter: PixelStoreParameter) {
        self.at_once(|machine| machine.state.client.pack.set(parameter));
    }

    /// `glPushClientAttrib`
    pub fn push_client_attrib(&mut self, groups: ClientAttributeGroups) {
        self.at_once(|machine| {
            let stack = &mut machine.state.client_stack.0;
            require(stack.len() < MAX_DEPTH, ErrorCode::StackOverflow)?;
            stack.push((groups, machine.state.client.clone()));
            Ok(())
        });
    }

    /// `glPopClientAttrib`
    pub fn pop_client_attrib(&mut self) {
        self.at_once(|machine| {
            let (groups, saved) =
                machine.state.client_stack.0.pop().ok_or(ErrorCode::StackUnderflow)?;
            let client = &mut machine.state.client;
            if groups.contains(ClientAttributeGroups::PIXEL_STORE) {
                (client.pack, client.unpack) = (saved.pack, saved.unpack);
            }
            if groups.contains(ClientAttributeGroups::VERTEX_ARRAY) {
                client.arrays = saved.arrays;
            }
            Ok(())
        });
    }
}
