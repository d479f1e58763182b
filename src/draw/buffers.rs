//! The VAO, VBO and EBO behind modes 4 to 7, and the three ways to refill a VBO.
//!
//! ```c
//! glBindVertexArray(vao);
//! glBindBuffer(GL_ARRAY_BUFFER, vbo);
//! glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
//! glEnableVertexAttribArray(0);
//! glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride, (void *)0);  // an offset, in bytes
//! glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, ebo);                          // the VAO remembers it
//! glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
//! ```

use super::{Frame, Upload, geometry::Poses};
use crate::{
    gl::{BoundArray, Error, Fence, Gl, MappedArray, Usage, VertexArray},
    mesh::Indices,
};

/// One region for the frame being written, and two for those that the GPU may still be reading.
const REGIONS: usize = 3;

pub(super) enum Buffers {
    /// Filled once. The program's own copy is no longer needed.
    Still(VertexArray),
    Refilled {
        array: VertexArray,
        poses: Poses,
        orphan: bool,
    },
    Mapped {
        gl: Gl,
        array: MappedArray,
        poses: Poses,
        fences: [Option<Fence>; REGIONS],
        region: usize,
    },
}

impl Buffers {
    pub(super) fn new(
        gl: &Gl,
        poses: Poses,
        indices: Option<&Indices>,
        upload: Upload,
    ) -> Result<Self, Error> {
        if poses.are_moving() && upload == Upload::Persistent {
            let mut array =
                MappedArray::new(gl, &poses.first().arrays().collect::<Vec<_>>(), REGIONS)?;
            indices.map_or(Ok(()), |indices| array.set_element_buffer(indices))?;
            return Ok(Self::Mapped {
                gl: gl.clone(),
                array,
                poses,
                fences: Default::default(),
                region: 0,
            });
        }
        let mut array = VertexArray::new(gl)?;
        for vertices in poses.first().arrays() {
            array.add_vertex_buffer(
                vertices,
                if poses.are_moving() { Usage::Stream } else { Usage::Static },
            )?;
        }
        indices.map_or(Ok(()), |indices| array.set_element_buffer(indices))?;
        Ok(match poses.are_moving() {
            true => Self::Refilled { array, poses, orphan: upload == Upload::Orphan },
            false => Self::Still(array),
        })
    }

    /// Brings the vertices up to date, and runs `draw` with the VAO bound.
    #[inline]
    pub(super) fn bind(
        &mut self,
        frame: &Frame,
        draw: impl FnOnce(BoundArray),
    ) -> Result<(), Error> {
        match self {
            Self::Still(array) => draw(array.bind()),
            Self::Refilled { array, poses, orphan } => {
                array.buffer_sub_data(&poses.at(frame).arrays().collect::<Vec<_>>(), *orphan);
                draw(array.bind());
            }
            Self::Mapped { gl, array, poses, fences, region } => {
                *region = (*region + 1) % REGIONS;
                // The driver no longer guards this memory: wait for the last draw that read it.
                if let Some(fence) = fences[*region].take() {
                    fence.wait();
                }
                array.write(*region, &poses.at(frame).arrays().collect::<Vec<_>>());
                draw(array.bind(*region));
                fences[*region] = Some(Fence::new(gl)?);
            }
        }
        Ok(())
    }
}
