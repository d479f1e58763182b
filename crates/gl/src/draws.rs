//! The calls that draw from a [`VertexArray`].

use std::{ffi::c_void, ops::Range};

use bytemuck::{Pod, Zeroable};

use crate::{
    Error, Gl, IndexWidth, Primitive, Profile, Usage, VertexArray, buffer::Buffer, constants,
    generated, vao::BoundVao,
};

impl VertexArray {
    /// `glBindVertexArray`, for drawing, until the guard is dropped.
    pub fn bind(&self) -> BoundArray<'_> {
        let [vertices, instances] = self.state.lengths;
        // Even a draw that is not instanced reads the first instance.
        let vertices = if instances == 0 { 0 } else { vertices };
        let elements =
            self.state.elements.as_ref().filter(|elements| elements.vertices_needed <= vertices);
        let width = elements.map_or(IndexWidth::U16, |elements| elements.width);
        BoundArray {
            vao: self.vao.bind(),
            gl: &self.vao.gl.bindings().generated,
            vertices,
            instances,
            indices: elements.map_or(0, |elements| elements.buffer.size() / width.bytes()),
            width,
            needs_restart: elements.is_some_and(|elements| elements.has_restarts),
            restart: None,
        }
    }
}

/// A [`VertexArray`] that is bound for drawing. A draw that would read past a buffer panics.
pub struct BoundArray<'a> {
    vao: BoundVao<'a>,
    gl: &'a generated::Gl,
    vertices: usize,
    instances: usize,
    indices: usize,
    width: IndexWidth,
    /// A restart index would be read as a vertex.
    needs_restart: bool,
    /// The switch that was enabled for primitive restart.
    restart: Option<u32>,
}

impl BoundArray<'_> {
    /// `glDrawArrays`
    #[inline]
    pub fn draw_arrays(&self, primitive: Primitive, range: Range<usize>) {
        assert!(range.start <= range.end && range.end <= self.vertices);
        let (first, count) = (range.start as i32, range.len() as i32);
        // SAFETY: the range is inside every vertex buffer.
        unsafe { self.gl.DrawArrays(constants::primitive(primitive), first, count) }
    }

    /// `glDrawElements`, whose last argument is here a byte offset into the EBO.
    #[inline]
    pub fn draw_elements(&self, primitive: Primitive, range: Range<usize>) {
        let (kind, offset) = (self.checked_index_type(range.end), offset(range.start, self.width));
        // SAFETY: the range is inside the EBO, and its indices are inside every vertex buffer.
        unsafe {
            self.gl.DrawElements(constants::primitive(primitive), range.len() as i32, kind, offset)
        }
    }

    /// `glDrawElementsInstanced`
    #[inline]
    pub fn draw_elements_instanced(
        &self,
        primitive: Primitive,
        range: Range<usize>,
        instances: usize,
    ) {
        assert!(instances <= self.instances);
        let (kind, offset) = (self.checked_index_type(range.end), offset(range.start, self.width));
        let (mode, count) = (constants::primitive(primitive), range.len() as i32);
        // SAFETY: as for `draw_elements`, and the instances are inside their buffers too.
        unsafe { self.gl.DrawElementsInstanced(mode, count, kind, offset, instances as i32) }
    }

    /// `glMultiDrawElements`
    pub fn multi_draw_elements(&self, primitive: Primitive, draws: &MultiDraw) {
        assert!(draws.width == self.width && self.vao.gl.driver().multi_draw);
        let (mode, kind) = (constants::primitive(primitive), self.checked_index_type(draws.end));
        let (counts, offsets) = (draws.counts.as_ptr(), draws.offsets.as_ptr());
        // SAFETY: the two arrays are as long, and each range is as for `draw_elements`.
        unsafe { self.gl.MultiDrawElements(mode, counts, kind, offsets, draws.counts.len() as i32) }
    }

    /// `glBindBuffer(GL_DRAW_INDIRECT_BUFFER)`, `glMultiDrawElementsIndirect` of all its commands,
    /// and `glBindBuffer` of none.
    pub fn multi_draw_elements_indirect(&self, primitive: Primitive, commands: &IndirectBuffer) {
        assert!(commands.instances <= self.instances);
        let (mode, kind) = (constants::primitive(primitive), self.checked_index_type(commands.end));
        let count = commands.buffer.size() / size_of::<DrawCommand>();
        commands.buffer.bind();
        // SAFETY: the buffer holds `count` commands, each as for `draw_elements_instanced`.
        unsafe { self.gl.MultiDrawElementsIndirect(mode, kind, std::ptr::null(), count as i32, 0) }
        Buffer::unbind(self.vao.gl, glow::DRAW_INDIRECT_BUFFER);
    }

    /// `glEnable(GL_PRIMITIVE_RESTART)` and `glPrimitiveRestartIndex` of the highest index, until
    /// the guard is dropped. On ES that is `glEnable(GL_PRIMITIVE_RESTART_FIXED_INDEX)`.
    pub fn enable_primitive_restart(&mut self) {
        let is_es = self.vao.gl.driver().profile == Profile::Es;
        let switch =
            if is_es { glow::PRIMITIVE_RESTART_FIXED_INDEX } else { glow::PRIMITIVE_RESTART };
        // SAFETY: the profile has these, and they read no memory.
        unsafe {
            self.gl.Enable(switch);
            if !is_es {
                self.gl.PrimitiveRestartIndex(u32::MAX >> (32 - self.width.bits()));
            }
        }
        (self.restart, self.needs_restart) = (Some(switch), false);
    }

    /// The type of the indices, if a draw may read them up to `end`.
    #[inline]
    fn checked_index_type(&self, end: usize) -> u32 {
        assert!(end <= self.indices && !self.needs_restart);
        constants::index_type(self.width)
    }
}

impl Drop for BoundArray<'_> {
    fn drop(&mut self) {
        if let Some(switch) = self.restart {
            // SAFETY: no memory is read.
            unsafe { self.gl.Disable(switch) }
        }
    }
}

/// Where an index lies in an EBO, as the pointer that OpenGL takes it for.
#[inline]
fn offset(index: usize, width: IndexWidth) -> *const c_void {
    std::ptr::without_provenance(index.wrapping_mul(width.bytes()))
}

/// The two arrays that `glMultiDrawElements` takes: each draw's count, and its offset into the EBO.
pub struct MultiDraw {
    counts: Vec<i32>,
    offsets: Vec<*const c_void>,
    width: IndexWidth,
    end: usize,
}

impl MultiDraw {
    /// Draws of these ranges of an EBO whose indices have this width.
    pub fn new(ranges: impl IntoIterator<Item = Range<usize>>, width: IndexWidth) -> Self {
        let mut draws = Self { counts: Vec::new(), offsets: Vec::new(), width, end: 0 };
        for range in ranges {
            draws.counts.push(range.len() as i32);
            draws.offsets.push(offset(range.start, width));
            draws.end = draws.end.max(range.end);
        }
        draws
    }
}

/// The arguments of one indirect draw, as the driver reads them from a buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DrawCommand {
    count: u32,
    instance_count: u32,
    first_index: u32,
    base_vertex: i32,
    base_instance: u32,
}

impl DrawCommand {
    /// Draws a range of the EBO, as the instance with this number.
    pub fn new(indices: Range<u32>, instance: u32) -> Self {
        let count = indices.len() as u32;
        Self {
            count,
            instance_count: 1,
            first_index: indices.start,
            base_vertex: 0,
            base_instance: instance,
        }
    }
}

/// A `GL_DRAW_INDIRECT_BUFFER` that knows how far its commands read.
pub struct IndirectBuffer {
    buffer: Buffer,
    end: usize,
    instances: usize,
}

impl IndirectBuffer {
    /// Fails unless the context can draw from one.
    pub fn check(gl: &Gl) -> Result<(), Error> {
        let reason = "needs OpenGL 4.3, or the multi_draw_indirect and base_instance extensions";
        if gl.driver().multi_draw_indirect {
            Ok(())
        } else {
            Err(Error::Unsupported(reason.into()))
        }
    }

    /// `glGenBuffers`, `glBindBuffer` and `glBufferData`.
    pub fn new(gl: &Gl, commands: &[DrawCommand]) -> Result<Self, Error> {
        Self::check(gl)?;
        // Any bytes make a `DrawCommand`, so nothing about them is taken on trust.
        assert!(commands.iter().all(|command| command.base_vertex == 0));
        let _claim = gl.claim();
        let mut buffer = Buffer::new(gl, glow::DRAW_INDIRECT_BUFFER)?;
        let filled = buffer.fill(bytemuck::cast_slice(commands), Usage::Static);
        Buffer::unbind(gl, glow::DRAW_INDIRECT_BUFFER);
        let farthest = |range: fn(&DrawCommand) -> [u32; 2]| {
            commands
                .iter()
                .map(range)
                .map(|[first, count]| (first as usize).saturating_add(count as usize))
                .max()
                .unwrap_or(0)
        };
        filled.map(|()| Self {
            buffer,
            end: farthest(|command| [command.first_index, command.count]),
            instances: farthest(|command| [command.base_instance, command.instance_count]),
        })
    }
}
