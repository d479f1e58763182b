//! The three ways to refill a VBO whose vertices move.

use super::{Frame, Upload, keyframes::Keyframes};
use crate::{
    Attribute,
    gl::{BoundArray, Error, Fence, Gl, Usage, VertexArray},
};

/// One region for the frame being written, and two for those that the GPU may still be reading.
const REGIONS: usize = 3;

/// A VAO whose VBOs hold the vertices of the frame that is being drawn.
pub(super) struct Buffers {
    vao: VertexArray,
    /// `None` if the vertices stand still: the program's own copy is then no longer needed.
    refill: Option<Refill>,
}

struct Refill {
    gl: Gl,
    vertices: Keyframes,
    upload: Upload,
    /// The region of a persistent mapping that the last frame used, and a fence after each one's draws.
    region: usize,
    fences: [Option<Fence>; REGIONS],
}

impl Buffers {
    /// `vao`'s first buffers must hold the arrays of `vertices`.
    pub(super) fn new(
        gl: &Gl,
        mut vao: VertexArray,
        vertices: &Keyframes,
        upload: Upload,
    ) -> Result<Self, Error> {
        if !vertices.are_moving() {
            return Ok(Self { vao, refill: None });
        }
        for (number, array) in vertices.first().arrays().enumerate() {
            let mut setup = vao.set_up();
            let mut vbo = setup.bind_vertex_buffer(number);
            match upload {
                Upload::SubData | Upload::Orphan => vbo.buffer_data(array.bytes, Usage::Stream)?,
                Upload::Persistent => vbo.map_persistently(REGIONS * array.bytes.len().max(1))?,
            }
        }
        let refill = Refill {
            gl: gl.clone(),
            vertices: vertices.clone(),
            upload,
            region: 0,
            fences: Default::default(),
        };
        Ok(Self { vao, refill: Some(refill) })
    }

    /// Refills the VBOs if the vertices move, and then `glBindVertexArray`.
    #[inline]
    pub(super) fn bind(&mut self, frame: &Frame) -> Result<BoundArray<'_>, Error> {
        match &mut self.refill {
            None => {}
            Some(refill) if refill.upload == Upload::Persistent => {
                refill.write_next_region(&mut self.vao, frame)?
            }
            Some(refill) => refill.overwrite(&mut self.vao, frame)?,
        }
        Ok(self.vao.bind())
    }
}

impl Refill {
    fn overwrite(&self, vao: &mut VertexArray, frame: &Frame) -> Result<(), Error> {
        let mut setup = vao.set_up();
        for (number, array) in self.vertices.at(frame.number).arrays().enumerate() {
            let mut vbo = setup.bind_vertex_buffer(number);
            if self.upload == Upload::Orphan {
                // The driver hands out fresh storage, and need not wait for draws that use the old.
                vbo.orphan()?;
            }
            vbo.buffer_sub_data(array.bytes);
        }
        Ok(())
    }

    fn write_next_region(&mut self, vao: &mut VertexArray, frame: &Frame) -> Result<(), Error> {
        self.fences[self.region] = Some(Fence::new(&self.gl)?);
        self.region = (self.region + 1) % REGIONS;
        // The driver no longer guards this memory: wait for the last draw that read it.
        if let Some(fence) = self.fences[self.region].take() {
            fence.wait();
        }
        for (number, array) in self.vertices.at(frame.number).arrays().enumerate() {
            let start = self.region * array.bytes.len();
            vao.write_mapped(number, start, array.bytes);
            let mut setup = vao.set_up();
            let mut vbo = setup.bind_vertex_buffer(number);
            for &Attribute { location, components, format, offset } in array.layout.attributes() {
                vbo.vertex_attrib_pointer(
                    location,
                    components,
                    format,
                    array.layout.stride(),
                    start + offset,
                );
            }
        }
        Ok(())
    }
}
