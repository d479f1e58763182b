//! Draws from static buffer objects. One that comes again frame after frame is compiled as a
//! display list would be, so that its geometry stays with the driver.

use std::{mem, rc::Rc, sync::Arc};

use foldhash::HashMap;

use super::{SLOTS, buffers::Version, pointers::slots};
use crate::{
    Primitive,
    legacy::{
        BufferTarget, ClientArray, Context, DataType, ErrorCode, IndexType, ListMode, Supply,
        list::{Callable, Compiler, List},
        machine::Outcome,
    },
};

/// Fewer elements are copied about as fast as they are looked up.
const FEWEST_ELEMENTS: usize = 64;
/// Of all the draws that are compiled, which take 68 bytes for each.
const MOST_ELEMENTS: usize = 1 << 21;
const MOST_DRAWS: usize = 1 << 14;
/// How many frames a draw must have lasted.
const PROBATION: u64 = 2;
/// A draw that is not made for one or two times this many frames is forgotten.
const SWEEP: u64 = 64;

/// The arguments of `glDrawArrays` or `glDrawElements`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ArrayDraw {
    pub primitive: Primitive,
    pub count: usize,
    /// The first vertex, or where the indices are.
    pub start: usize,
    pub indices: Option<IndexType>,
}

/// All that a draw's geometry depends on.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    draw: ArrayDraw,
    indices: Option<Version>,
    /// The address, the stride, the size and the type, by slot.
    arrays: [Option<(Version, [usize; 3], DataType)>; SLOTS],
}

struct Entry {
    /// The first and the last in which it was drawn.
    frames: [u64; 2],
    compiled: Option<Rc<Callable>>,
}

#[derive(Default)]
pub struct Retained {
    draws: HashMap<Key, Entry>,
    elements: usize,
    frame: u64,
}

impl Retained {
    pub fn end_frame(&mut self) {
        self.frame += 1;
        if self.frame.is_multiple_of(SWEEP) {
            self.draws.retain(|_, entry| entry.frames[1] + SWEEP >= self.frame);
            let compiled = self.draws.iter().filter(|(_, entry)| entry.compiled.is_some());
            self.elements = compiled.map(|(key, _)| key.draw.count).sum();
        }
    }
}

impl Context {
    /// Makes the draw from what has been kept of it, or else by `copy`.
    #[inline]
    pub(super) fn draw_retaining(
        &mut self,
        draw: ArrayDraw,
        copy: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let Some(key) = self.key_of(draw) else { return copy(self) };
        let Retained { draws, elements, frame } = &mut self.machine.retained;
        let Some(entry) = draws.get_mut(&key) else {
            if draws.len() < MOST_DRAWS {
                draws.insert(key, Entry { frames: [*frame; 2], compiled: None });
            }
            return copy(self);
        };
        entry.frames[1] = *frame;
        let compiled = match entry.compiled.clone() {
            Some(compiled) => compiled,
            None if *frame < entry.frames[0] + PROBATION => return copy(self),
            None if draw.count > MOST_ELEMENTS - *elements => return copy(self),
            None => {
                let compiled = Rc::new(Callable::new(self.compile_draw(copy)?, Supply::Buffers));
                let retained = &mut self.machine.retained;
                retained.elements += draw.count;
                retained.draws.entry(key).and_modify(|it| it.compiled = Some(compiled.clone()));
                compiled
            }
        };
        self.machine.statistics.array_draws += 1;
        self.machine.statistics.array_vertices += draw.count as u64;
        self.machine.run(&compiled);
        Ok(())
    }

    /// `None` unless all that the draw reads is in static buffers.
    #[inline]
    fn key_of(&mut self, draw: ArrayDraw) -> Option<Key> {
        self.state().client.arrays.pointers[ClientArray::Vertex as usize].buffer.as_ref()?;
        if draw.count < FEWEST_ELEMENTS || self.compiler.is_some() || self.is_inside_block() {
            return None;
        }
        let (read, state) = (self.slots_read(), &self.state().client.arrays);
        let mut key = Key { draw, indices: None, arrays: [None; SLOTS] };
        if draw.indices.is_some() {
            let buffer = state.buffers[BufferTarget::ElementArray as usize].as_ref()?;
            key.indices = Some(buffer.static_version()?);
        }
        for slot in slots(read) {
            let pointer = &state.pointers[slot];
            let layout = [pointer.address, pointer.stride, pointer.size];
            key.arrays[slot] =
                Some((pointer.buffer.as_ref()?.static_version()?, layout, pointer.kind));
        }
        Some(key)
    }

    #[cold]
    fn compile_draw(
        &mut self,
        draw: impl FnOnce(&mut Self) -> Outcome,
    ) -> Result<Arc<List>, ErrorCode> {
        // A list would take in every array that is enabled.
        let read = self.slots_read();
        let enabled = mem::replace(&mut self.machine.state.client.arrays.enabled, read);
        self.compiler = Some(Box::new(Compiler::new(0, ListMode::Compile, List::default())));
        let outcome = draw(self);
        self.machine.state.client.arrays.enabled = enabled;
        let list = self.compiler.take().map(|compiler| compiler.finish()).unwrap_or_default();
        outcome.map(|()| Arc::new(list))
    }
}
