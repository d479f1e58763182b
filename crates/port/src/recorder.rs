use super::{
    MatrixStack,
    batch::{self, Batch, CAPACITY, FORWARD, FullVertex, SLOTS},
    current::{Current, CurrentValues},
    transform::Transform,
};
use vertexlab_gl::{PackedVertex, Primitive, pack_colour};

/// Where a [`Recorder`]'s geometry goes: a [`Stream`](super::Stream) or a
/// [`Recording`](super::Recording).
pub trait Sink {
    #[doc(hidden)]
    fn accept(&mut self, batch: &Batch);

    /// The context's current values, if the recorder's are to be those.
    #[doc(hidden)]
    fn current(&self) -> Option<&Current> {
        None
    }
}

/// `glBegin`, `glVertex` and `glEnd` for a core profile.
///
/// [`Recorder::streaming`] draws what is recorded, in few large draws. [`Recorder::compiling`]
/// keeps it, in place of a display list.
///
/// As in OpenGL, the colour, normal and texture coordinate are current values: each vertex takes
/// the latest, and they last from block to block. They start as opaque white, (0, 0, 1) and
/// (0, 0). A streaming recorder's values, and its matrix, also apply to [`Arrays`](crate::Arrays).
/// Shaders find them at the locations in [`Attribute`](vertexlab_gl::Attribute).
///
/// A vertex outside a block does not compile:
///
/// ```compile_fail,E0599
/// let mut recorder = vertexlab_port::Recorder::compiling();
/// recorder.vertex([0.0, 0.0, 0.0]);
/// ```
pub struct Recorder<S: Sink> {
    pub(super) sink: S,
    batch: Batch,
    colour: [u8; 4],
    normal: [f32; 3],
    /// One word, since a load of two floats that were stored apart would stall.
    tex_coord: u64,
    matrix: MatrixStack,
    /// The stack's top as of the last `begin`; `None` for the identity.
    transform: Option<Transform>,
    matrix_changed: bool,
    /// Slots below this take a position and a colour as they are. 0 when more work is needed.
    plain_limit: usize,
    /// The open block is a line loop whose beginning went out with an earlier batch.
    loop_resumed: bool,
}

impl<S: Sink> Recorder<S> {
    pub(super) fn with_sink(sink: S) -> Self {
        Self {
            sink,
            batch: Batch::new(),
            colour: [255; 4],
            normal: FORWARD,
            tex_coord: 0,
            matrix: MatrixStack::new(),
            transform: None,
            matrix_changed: false,
            plain_limit: CAPACITY,
            loop_resumed: false,
        }
    }

    /// `glBegin`. The block ends at [`Block::end`], or when it is dropped.
    #[inline]
    pub fn begin(&mut self, primitive: Primitive) -> Block<'_, S> {
        if self.matrix_changed {
            self.take_matrix();
        }
        if primitive.list() != self.batch.list {
            self.drain();
            self.batch.list = primitive.list();
        }
        if primitive == Primitive::LineLoop {
            self.loop_resumed = false;
        }
        let (next, limit, colour) =
            (self.batch.len, self.plain_limit, u32::from_ne_bytes(self.colour));
        Block { recorder: self, primitive, next, limit, colour, is_wide: false }
    }

    /// The matrix that vertices are multiplied by as they are recorded, so that blocks under
    /// different matrices still share a draw. Normals take its inverse transpose.
    ///
    /// A camera and projection cost nothing in the shader's matrix, and belong there.
    pub fn matrix(&mut self) -> &mut MatrixStack {
        self.matrix_changed = true;
        self.matrix.mirror_to(self.sink.current().filter(|_| self.batch.len == 0));
        &mut self.matrix
    }

    /// `glColor3f` between blocks.
    pub fn colour(&mut self, [r, g, b]: [f32; 3]) {
        self.colour_rgba([r, g, b, 1.0]);
    }

    /// `glColor4f` between blocks.
    pub fn colour_rgba(&mut self, colour: [f32; 4]) {
        self.colour_bytes(pack_colour(colour));
    }

    /// `glColor4ub` between blocks.
    pub fn colour_bytes(&mut self, colour: [u8; 4]) {
        self.colour = colour;
        self.publish();
    }

    /// `glNormal3f` between blocks.
    pub fn normal(&mut self, normal: [f32; 3]) {
        self.widen(self.batch.len);
        self.normal = normal;
        self.publish();
    }

    /// `glTexCoord2f` between blocks.
    pub fn tex_coord(&mut self, tex_coord: [f32; 2]) {
        self.widen(self.batch.len);
        self.tex_coord = bytemuck::cast(tex_coord);
        self.publish();
    }

    /// Makes the recorder's current values the context's. While blocks are waiting, any other draw
    /// needs a flush first, so this can wait for that.
    #[inline]
    pub(super) fn publish(&self) {
        if let Some(current) = self.sink.current().filter(|_| self.batch.len == 0) {
            let (tex_coord, matrix) = (bytemuck::cast(self.tex_coord), self.matrix.top());
            *current.values() =
                CurrentValues { colour: self.colour, normal: self.normal, tex_coord, matrix };
        }
    }

    /// Hands the finished blocks to the sink.
    #[inline(never)]
    pub(super) fn drain(&mut self) {
        if self.batch.len > 0 {
            self.sink.accept(&self.batch);
            self.batch.clear();
        }
    }

    #[inline(never)]
    fn take_matrix(&mut self) {
        let top = self.matrix.top();
        self.transform = (top != MatrixStack::IDENTITY).then(|| Transform::new(top));
        self.matrix_changed = false;
        self.plain_limit =
            if self.transform.is_none() && self.batch.wide.is_none() { CAPACITY } else { 0 };
        if self.transform.as_ref().is_some_and(Transform::needs_full_vertices) {
            self.widen(self.batch.len);
        }
    }

    #[inline]
    fn widen(&mut self, used: usize) {
        if self.batch.wide.is_none() {
            self.batch.widen(used);
            self.plain_limit = 0;
        }
    }

    /// Does what the narrow vertex in `slot` needs beyond a copy, and returns the slot that it ends
    /// up in. It is out of line, so that the caller's loop keeps its registers.
    #[inline(never)]
    fn complete(&mut self, primitive: Primitive, slot: usize) -> usize {
        let PackedVertex { position, colour } = self.batch.narrow.0[slot];
        let slot = if slot < CAPACITY { slot } else { self.spill(primitive) };
        self.store(slot, position, colour);
        slot
    }

    #[inline(always)]
    fn store(&mut self, slot: usize, [x, y, z]: [f32; 3], colour: [u8; 4]) {
        let tex_coord = bytemuck::cast(self.tex_coord);
        match (&mut self.batch.wide, &self.transform) {
            (Some(wide), None) => {
                wide[slot] =
                    FullVertex { position: [x, y, z, 1.0], colour, tex_coord, normal: self.normal }
            }
            (Some(wide), Some(by)) => {
                let (position, normal) = (by.position([x, y, z]), by.normal(self.normal));
                wide[slot] = FullVertex { position, colour, tex_coord, normal };
            }
            (None, transform) => {
                let [x, y, z, _] =
                    transform.as_ref().map_or([x, y, z, 1.0], |by| by.position([x, y, z]));
                self.batch.narrow.0[slot] = PackedVertex { position: [x, y, z], colour };
            }
        }
    }

    /// Sends a full batch in the middle of a block, starts the next with the vertices that the
    /// block still needs, and returns the first free slot.
    #[cold]
    fn spill(&mut self, primitive: Primitive) -> usize {
        let (start, count) = (self.batch.len, CAPACITY - self.batch.len);
        match primitive {
            Primitive::LineLoop if self.loop_resumed => {
                self.batch.commit_loop_part(CAPACITY, false)
            }
            Primitive::LineLoop => self.batch.commit(Primitive::LineStrip, CAPACITY),
            Primitive::TriangleStrip => self.batch.commit(primitive, start + (count & !1)),
            _ => self.batch.commit(primitive, CAPACITY),
        }
        self.loop_resumed = primitive == Primitive::LineLoop && count > 1;
        self.drain();
        batch::still_needed(primitive, count).fold(0, |free, vertex| {
            self.batch.copy_slot(start + vertex, free);
            free + 1
        })
    }
}

/// The inside of a `glBegin` block. Incomplete primitives are dropped, as OpenGL drops them.
///
/// Each method returns the block, so that `block.colour(c).vertex(p)` reads as one line.
pub struct Block<'a, S: Sink> {
    recorder: &'a mut Recorder<S>,
    // Copies of the recorder's state, which the compiler can keep in registers.
    primitive: Primitive,
    next: usize,
    limit: usize,
    colour: u32,
    /// Whether this block has set a normal or a texture coordinate. A loop that never does
    /// compiles without that path.
    is_wide: bool,
}

impl<S: Sink> Block<'_, S> {
    /// `glVertex3f`
    #[inline(always)]
    pub fn vertex(&mut self, position: [f32; 3]) -> &mut Self {
        if self.is_wide && self.next < CAPACITY {
            self.recorder.store(self.next, position, self.colour.to_ne_bytes());
            self.next += 1;
            return self;
        }
        // Four words of one type, stored before any branch, compile to one vector move.
        let [x, y, z] = position.map(f32::to_bits);
        *bytemuck::cast_mut(&mut self.recorder.batch.narrow.0[self.next % SLOTS]) =
            [x, y, z, self.colour];
        if self.next >= self.limit {
            std::hint::cold_path();
            self.next = self.recorder.complete(self.primitive, self.next);
        }
        self.next += 1;
        self
    }

    /// `glVertex2f`
    #[inline(always)]
    pub fn vertex_2d(&mut self, [x, y]: [f32; 2]) -> &mut Self {
        self.vertex([x, y, 0.0])
    }

    /// `glColor3f`
    #[inline]
    pub fn colour(&mut self, [r, g, b]: [f32; 3]) -> &mut Self {
        self.colour_rgba([r, g, b, 1.0])
    }

    /// `glColor4f`. Channels are clamped to 0 to 1, and kept to 8 bits.
    #[inline]
    pub fn colour_rgba(&mut self, colour: [f32; 4]) -> &mut Self {
        self.colour_bytes(pack_colour(colour))
    }

    /// `glColor4ub`
    #[inline]
    pub fn colour_bytes(&mut self, colour: [u8; 4]) -> &mut Self {
        self.colour = u32::from_ne_bytes(colour);
        self
    }

    /// `glNormal3f`
    #[inline]
    pub fn normal(&mut self, normal: [f32; 3]) -> &mut Self {
        self.widened().normal = normal;
        self
    }

    /// `glTexCoord2f`
    #[inline]
    pub fn tex_coord(&mut self, tex_coord: [f32; 2]) -> &mut Self {
        self.widened().tex_coord = bytemuck::cast(tex_coord);
        self
    }

    /// `glEnd`
    #[inline(always)]
    pub fn end(self) {}

    #[inline]
    fn widened(&mut self) -> &mut Recorder<S> {
        self.recorder.widen(self.next);
        (self.limit, self.is_wide) = (0, true);
        self.recorder
    }
}

impl<S: Sink> Drop for Block<'_, S> {
    #[inline(always)]
    fn drop(&mut self) {
        let recorder = &mut *self.recorder;
        recorder.colour = self.colour.to_ne_bytes();
        if self.primitive == Primitive::LineLoop && recorder.loop_resumed {
            recorder.batch.commit_loop_part(self.next, true);
        } else {
            recorder.batch.commit(self.primitive, self.next);
        }
    }
}
