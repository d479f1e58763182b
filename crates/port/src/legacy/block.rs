//! `glBegin`, `glVertex` and `glEnd` (section 2.6).

use std::mem;

use super::{
    ErrorCode,
    machine::{Machine, Outcome, Stale},
    render::{Queue, Style},
    vertex::Vertex,
};
use crate::{Primitive, batch::still_needed};

/// An open block. Its vertices are at the end of the queue's.
#[derive(Clone, Copy)]
pub(super) struct Block {
    primitive: Primitive,
    start: usize,
    /// Whether it goes through [`stage`](super::stage) when it ends.
    is_staged: bool,
    has_extras: bool,
    /// Whether the material changed after the first vertex.
    has_many_objects: bool,
}

impl Block {
    #[inline]
    fn plain_limit(self) -> usize {
        if self.has_extras { 0 } else { Queue::VERTICES }
    }
}

impl Machine {
    #[inline]
    pub fn begin(&mut self, primitive: Primitive) {
        self.prepare();
        let is_staged = self.prepared.is_staged(primitive);
        let is_plain =
            || self.prepared.is_outlined_in_place(primitive) && self.state.current.edge_flag();
        let has_extras = is_staged && !is_plain() || self.prepared.needs_extras();
        let start = self.queue.vertices.len();
        let block = Block { primitive, start, is_staged, has_extras, has_many_objects: false };
        (self.block, self.plain_limit) = (Some(block), block.plain_limit());
    }

    #[inline(always)]
    pub fn add_vertex(&mut self, x: f32, y: f32, z: f32, w: f32) {
        let vertices = &mut self.queue.vertices;
        // The second test lets the compiler leave out the call that grows the vector.
        if vertices.len() < self.plain_limit && vertices.len() < vertices.capacity() {
            vertices.push(self.state.current.vertex.at([x, y, z, w]));
        } else {
            self.add_vertex_with_care(x, y, z, w);
        }
    }

    #[inline(never)]
    fn add_vertex_with_care(&mut self, x: f32, y: f32, z: f32, w: f32) {
        // A vertex outside a block has no defined effect.
        let Some(mut block) = self.block else { return };
        if !self.stale.is_empty() {
            block = self.change_object_in(block);
        }
        if self.queue.vertices.len() >= Queue::VERTICES {
            self.spill(block);
        }
        let current = &self.state.current;
        self.queue.push_vertex(
            current.vertex.at([x, y, z, w]),
            block.has_extras.then_some(&current.extra),
        );
    }

    /// Submits a full queue in the middle of a block, and starts it again with the vertices that
    /// the block still needs. A block that cannot be cut makes the queue grow instead.
    #[cold]
    fn spill(&mut self, block: Block) {
        let count = self.queue.vertices.len() - block.start;
        let is_whole =
            block.is_staged || block.has_many_objects || block.primitive == Primitive::LineLoop;
        if (is_whole || self.is_surveyed()) && count > 0 {
            self.plain_limit = if block.has_extras { 0 } else { usize::MAX };
            return;
        }
        let mut kept = [None; 3];
        for (kept, at) in kept.iter_mut().zip(still_needed(block.primitive, count)) {
            let at = block.start + at;
            *kept = Some((self.queue.vertices[at], self.queue.extras.get(at).copied()));
        }
        if block.primitive == Primitive::TriangleStrip {
            self.queue.truncate(block.start + (count & !1));
        }
        self.statistics.block_vertices += (count - kept.iter().flatten().count()) as u64;
        self.queue.draw_vertices(block.primitive, block.start, Style::of(block.primitive));
        self.submit();
        self.prepare();
        self.block = Some(Block { start: 0, ..block });
        let object = self.state.current.vertex.object;
        for (vertex, extra) in kept.into_iter().flatten() {
            self.queue.push_vertex(Vertex { object, ..vertex }, extra.as_ref());
        }
    }

    /// Gives the block's later vertices the material as it is now.
    fn change_object_in(&mut self, mut block: Block) -> Block {
        let before = self.state.current.vertex.object;
        self.revalidate();
        block.has_many_objects |=
            self.state.current.vertex.object != before && self.queue.vertices.len() > block.start;
        self.plain_limit = block.plain_limit();
        *self.block.insert(block)
    }

    /// Has an open block keep edge flags from here on. The current one is about to be cleared.
    #[cold]
    pub fn keep_edge_flags(&mut self) {
        if let Some(block) = self.block.as_mut().filter(|it| it.is_staged && !it.has_extras) {
            self.queue.extras.resize(self.queue.vertices.len(), self.state.current.extra);
            (block.has_extras, self.plain_limit) = (true, 0);
        }
    }

    #[inline]
    pub fn end(&mut self) -> Outcome {
        let block = self.block.take().ok_or(ErrorCode::InvalidOperation)?;
        self.plain_limit = 0;
        if self.is_surveyed() {
            self.survey_block(block.primitive, block.start);
        }
        self.statistics.blocks += 1;
        self.statistics.block_vertices += (self.queue.vertices.len() - block.start) as u64;
        self.queue.has_many_objects = block.has_many_objects;
        if block.is_staged {
            self.stage(block.primitive, block.start);
        } else {
            self.queue.draw_vertices(block.primitive, block.start, Style::of(block.primitive));
        }
        if mem::take(&mut self.queue.has_many_objects) {
            // So that the next draw looks whether the table of objects is full.
            self.stale |= Stale::OBJECT;
        }
        Ok(())
    }

    pub fn rect(&mut self, [x1, y1]: [f32; 2], [x2, y2]: [f32; 2]) -> Outcome {
        self.begin(Primitive::Quads);
        for [x, y] in [[x1, y1], [x2, y1], [x2, y2], [x1, y2]] {
            self.add_vertex(x, y, 0.0, 1.0);
        }
        self.end()
    }
}
