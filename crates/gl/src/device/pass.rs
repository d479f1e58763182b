use std::ops::Range;

use bytemuck::Pod;
use glow::HasContext;

use super::{Device, Mesh, Shader, ring::Ring, storage::Room};
use crate::{Error, Primitive, constants, context::Claim};

/// Values for a [`Shader`]'s uniform block, which are replaced together.
pub struct UniformBuffer {
    ring: Ring,
    offset: usize,
    size: usize,
    stride: usize,
    count: usize,
}

impl UniformBuffer {
    /// An empty one.
    pub fn new(device: &Device) -> Result<Self, Error> {
        Ok(Self { ring: Ring::new(device)?, offset: 0, size: 0, stride: 0, count: 0 })
    }

    /// Replaces the values, without waiting for draws that use the old ones.
    pub fn fill<T: Pod>(&mut self, device: &Device, values: &[T]) -> Result<(), Error> {
        let alignment = device.limits.uniform_alignment;
        (self.size, self.stride, self.count) =
            (size_of::<T>(), size_of::<T>().next_multiple_of(alignment), 0);
        self.offset = self.ring.reserve(device, values.len() * self.stride, alignment)?;
        let in_one_write = if self.stride == self.size { values.len().max(1) } else { 1 };
        for (at, values) in values.chunks(in_one_write).enumerate() {
            self.ring.write(device, self.offset + at * self.stride, bytemuck::cast_slice(values));
        }
        self.count = values.len();
        Ok(())
    }
}

/// A run of draws. It binds only what differs from the draw before, and leaves no vertex array
/// bound. A range past a mesh's end is a bug in the caller, and panics.
pub struct Pass<'a> {
    device: &'a Device,
    glow: &'a glow::Context,
    shader: Option<&'a Shader>,
    mesh: Option<&'a Mesh>,
    /// The size of the range that backs the uniform block.
    block_size: usize,
    _claim: Claim<'a>,
}

impl Device {
    /// Starts a run of draws.
    pub fn pass(&self) -> Pass<'_> {
        let (glow, _claim) = (&**self.gl.glow(), self.gl.claim());
        Pass { device: self, glow, shader: None, mesh: None, block_size: 0, _claim }
    }

    /// `glUseProgram` with none.
    pub fn unbind_program(&self) {
        // SAFETY: binding nothing is always valid.
        unsafe { self.gl.glow().use_program(None) }
    }
}

impl<'a> Pass<'a> {
    /// `glUseProgram`. Returns whether the shader is another than before.
    #[inline]
    pub fn use_shader(&mut self, shader: &'a Shader) -> bool {
        let is_new = !self.shader.is_some_and(|bound| std::ptr::eq(bound, shader));
        if is_new {
            self.device.assert_in(&shader.group);
            // SAFETY: the name is a linked program's.
            unsafe { self.glow.use_program(Some(shader.name)) };
            self.shader = Some(shader);
        }
        is_new
    }

    /// `glBindBufferRange`: backs the uniform block with one of the buffer's values.
    pub fn bind_uniforms(&mut self, buffer: &'a UniformBuffer, index: usize) {
        assert!(index < buffer.count);
        self.device.assert_in(&buffer.ring.storage().group);
        let (offset, size) = ((buffer.offset + index * buffer.stride) as i32, buffer.size as i32);
        // SAFETY: the range was written, and the borrow keeps it so.
        unsafe {
            self.glow.bind_buffer_range(
                glow::UNIFORM_BUFFER,
                0,
                Some(buffer.ring.storage().name),
                offset,
                size,
            )
        };
        self.block_size = buffer.size;
    }

    /// `glUniform4fv`, on the shader's array of vectors.
    #[inline]
    pub fn set_vectors(&mut self, vectors: &[[f32; 4]]) {
        let location = self.shader.and_then(|shader| shader.vectors.as_ref());
        // SAFETY: the driver reads exactly the slice.
        unsafe { self.glow.uniform_4_f32_slice(location, vectors.as_flattened()) }
    }

    /// `glDrawArrays`
    #[inline]
    pub fn draw_arrays(&mut self, mesh: &'a Mesh, primitive: Primitive, vertices: Range<usize>) {
        assert!(vertices.start <= vertices.end && vertices.end <= mesh.contents.vertex_count);
        self.bind(mesh);
        let (first, count) = (vertices.start as i32, vertices.len() as i32);
        // SAFETY: the range is inside every enabled array.
        unsafe { self.glow.draw_arrays(constants::primitive(primitive), first, count) }
    }

    /// `glDrawElements`, or its instanced forms for any other `instances` than `0..1`. They can
    /// start above 0 only if the driver [has a base instance](super::Limits::has_base_instance).
    #[inline]
    pub fn draw_elements(
        &mut self,
        mesh: &'a Mesh,
        primitive: Primitive,
        indices: Range<usize>,
        instances: Range<usize>,
    ) {
        let contents = &mesh.contents;
        assert!(indices.start <= indices.end && indices.end <= contents.index_count);
        self.bind(mesh);
        let (kind, bytes) = if contents.has_wide_indices {
            (glow::UNSIGNED_INT, 4)
        } else {
            (glow::UNSIGNED_SHORT, 2)
        };
        let (mode, count) = (constants::primitive(primitive), indices.len() as i32);
        let offset = (contents.index_offset + indices.start * bytes) as i32;
        assert!(instances.start == 0 || self.device.limits.has_base_instance);
        // SAFETY: the range is inside the EBO, and its indices are inside every enabled array. None
        // of those is read by instance.
        unsafe {
            match (instances.start as u32, instances.len() as i32) {
                (0, 1) => self.glow.draw_elements(mode, count, kind, offset),
                (0, many) => self.glow.draw_elements_instanced(mode, count, kind, offset, many),
                (base, many) => self.glow.draw_elements_instanced_base_vertex_base_instance(
                    mode, count, kind, offset, many, 0, base,
                ),
            }
        }
    }

    #[inline]
    fn bind(&mut self, mesh: &'a Mesh) {
        assert!(self.shader.is_some_and(|shader| shader.block_size <= self.block_size));
        if !self.mesh.is_some_and(|bound| std::ptr::eq(bound, mesh)) {
            mesh.assert_of(self.device);
            // SAFETY: the name is a live array's.
            unsafe { self.glow.bind_vertex_array(Some(mesh.name)) };
            self.mesh = Some(mesh);
        }
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        // SAFETY: binding nothing is always valid.
        unsafe { self.glow.bind_vertex_array(None) }
    }
}
