//! Drawing from the arrays that [`Context::pointer`] has described.

use std::{mem, ops::Range, sync::Arc};

use super::{
    Array, Role, SLOTS, VertexArrays,
    elements::{Elements, InOrder},
    retained::ArrayDraw,
};
use crate::{
    Primitive,
    legacy::{
        BufferTarget, Context, ErrorCode, IndexType, RenderMode, machine::Outcome, state::Pointer,
        vertex::Attributes,
    },
};

/// The memory that array pointers point into. It is read before the draw returns.
pub trait ClientMemory {
    /// The `len` bytes at `address`, if there are such.
    fn bytes(&self, address: usize, len: usize) -> Option<&[u8]>;
}

/// Addresses are offsets into the slice.
impl ClientMemory for [u8] {
    fn bytes(&self, address: usize, len: usize) -> Option<&[u8]> {
        self.get(address..)?.get(..len)
    }
}

/// A buffer object's contents, held for the length of a draw.
type Contents = Option<Arc<Vec<u8>>>;

#[inline]
fn bytes<'a>(
    memory: &'a (impl ClientMemory + ?Sized),
    buffer: &'a Contents,
    address: usize,
    len: usize,
) -> Option<&'a [u8]> {
    match buffer {
        Some(contents) => contents[..].bytes(address, len),
        None => memory.bytes(address, len),
    }
}

impl Pointer {
    #[inline]
    fn contents(&self) -> Result<Contents, ErrorCode> {
        self.buffer.as_ref().map(|buffer| buffer.contents()).transpose()
    }

    /// The elements in `range`, which is not empty.
    #[inline]
    fn array<'a>(
        &self,
        memory: &'a (impl ClientMemory + ?Sized),
        buffer: &'a Contents,
        range: &Range<usize>,
    ) -> Option<Array<'a>> {
        let element = self.size * self.kind.bytes();
        let stride = if self.stride == 0 { element } else { self.stride };
        let address = self.address.checked_add(range.start.checked_mul(stride)?)?;
        let len = (range.len() - 1).checked_mul(stride)?.checked_add(element)?;
        Some(Array {
            bytes: bytes(memory, buffer, address, len)?,
            size: self.size,
            kind: self.kind,
            stride,
        })
    }
}

/// The slots whose bits are set, from the highest.
#[inline]
pub(super) fn slots(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = bits.checked_ilog2()?;
        bits ^= 1 << slot;
        Some(slot as usize)
    })
}

/// In all three, an element past the end of the memory or of its buffer is an invalid operation.
impl Context {
    /// `glArrayElement`
    pub fn array_element(&mut self, memory: &(impl ClientMemory + ?Sized), index: usize) {
        // The position comes last.
        let outcome = slots(self.state().client.arrays.enabled).try_for_each(|slot| {
            let pointer = &self.state().client.arrays.pointers[slot];
            let (contents, range) =
                (pointer.contents()?, index..index.checked_add(1).ok_or(ErrorCode::InvalidValue)?);
            let array =
                pointer.array(memory, &contents, &range).ok_or(ErrorCode::InvalidOperation)?;
            self.give_element(Role::of(slot), &array, 0);
            Ok(())
        });
        self.machine.note(outcome);
    }

    /// `glDrawArrays`, from the arrays that are enabled.
    pub fn draw_arrays_from(
        &mut self,
        memory: &(impl ClientMemory + ?Sized),
        primitive: Primitive,
        first: usize,
        count: usize,
    ) {
        let draw = ArrayDraw { primitive, count, start: first, indices: None };
        let outcome = self.draw_retaining(draw, |context| {
            context.draw_pointers(memory, primitive, InOrder { first, count })
        });
        self.machine.note(outcome);
    }

    /// `glDrawElements`, from the arrays that are enabled. The indices are at `address` in the
    /// element array buffer if one is bound, and else in `memory`.
    pub fn draw_elements_from(
        &mut self,
        memory: &(impl ClientMemory + ?Sized),
        primitive: Primitive,
        count: usize,
        kind: IndexType,
        address: usize,
    ) {
        let draw = ArrayDraw { primitive, count, start: address, indices: Some(kind) };
        let outcome = self.draw_retaining(draw, |context| {
            context.draw_indices_at(memory, primitive, count, kind, address)
        });
        self.machine.note(outcome);
    }

    fn draw_indices_at(
        &mut self,
        memory: &(impl ClientMemory + ?Sized),
        primitive: Primitive,
        count: usize,
        kind: IndexType,
        address: usize,
    ) -> Outcome {
        if count == 0 {
            return self.machine.between_blocks();
        }
        let buffer = &self.state().client.arrays.buffers[BufferTarget::ElementArray as usize];
        let contents = buffer.as_ref().map(|buffer| buffer.contents()).transpose()?;
        let mut bytes = bytes(memory, &contents, address, count.saturating_mul(kind.bytes()))
            .ok_or(ErrorCode::InvalidOperation)?;
        let mut aligned = mem::take(&mut self.machine.scratch.aligned);
        if !bytes.as_ptr().addr().is_multiple_of(kind.bytes()) {
            aligned.resize(bytes.len().div_ceil(4), 0);
            let copy = &mut bytemuck::cast_slice_mut(&mut aligned)[..bytes.len()];
            copy.copy_from_slice(bytes);
            bytes = copy;
        }
        let outcome = match kind {
            IndexType::UnsignedByte => self.draw_pointers(memory, primitive, bytes),
            IndexType::UnsignedShort => {
                self.draw_pointers(memory, primitive, bytemuck::cast_slice::<u8, u16>(bytes))
            }
            IndexType::UnsignedInt => {
                self.draw_pointers(memory, primitive, bytemuck::cast_slice::<u8, u32>(bytes))
            }
        };
        self.machine.scratch.aligned = aligned;
        outcome
    }

    /// One bit for each array that a draw needs. Programs leave others enabled, and dangling.
    #[inline]
    pub(super) fn slots_read(&mut self) -> u16 {
        let machine = &mut self.machine;
        let enabled = machine.state.client.arrays.enabled;
        if self.compiler.is_some()
            || machine.block.is_some()
            || machine.state.render_mode == RenderMode::Feedback
        {
            return enabled;
        }
        machine.prepare_setup();
        let mut read = machine.prepared.attributes;
        read.set(Attributes::EDGE_FLAG, machine.prepared.is_staged(Primitive::Triangles));
        slots(enabled).filter(|&slot| Role::of(slot).is_among(read)).map(|slot| 1 << slot).sum()
    }

    fn draw_pointers(
        &mut self,
        memory: &(impl ClientMemory + ?Sized),
        primitive: Primitive,
        elements: impl Elements,
    ) -> Outcome {
        let range = elements.range().ok_or(ErrorCode::InvalidOperation)?;
        let enabled = if range.is_empty() { 0 } else { self.slots_read() };
        let state = &self.state().client.arrays;
        let mut contents = [const { None }; SLOTS];
        for slot in slots(enabled) {
            contents[slot] = state.pointers[slot].contents()?;
        }
        let mut arrays = VertexArrays::default();
        for slot in slots(enabled) {
            let array = state.pointers[slot].array(memory, &contents[slot], &range);
            arrays.0[slot] = Some(array.ok_or(ErrorCode::InvalidOperation)?);
        }
        self.draw_range(primitive, &arrays, elements, range)
    }
}
