//! Many draws in one call: OpenGL 1.4. Two arrays hold each draw's count and its offset.
//!
//! ```c
//! glBindVertexArray(vao);
//! for (each material) {
//!     glUniform3fv(tint, 1, material->tint);
//!     glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, offsets, draws);
//! }
//! glBindVertexArray(0);
//! ```
//!
//! Nothing can change between the draws of one call, so every object gets its own vertices, moved
//! into place beforehand. That takes memory, and suits objects that stand still.

use super::vbo;
use crate::{
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::{Group, Merged},
        refill::Buffers,
    },
    gl::{Error, Gl, MultiDraw},
    mesh::{Faces, Primitive},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "multi-draw",
    summary: "Every object is moved into place beforehand, in one VBO, and one glMultiDrawElements makes all the draws of a material.",
    source: Source::Meshes {
        path: Path::MergedBuffers,
        topology: Topology::Indexed,
        requires: |gl| match gl.driver().multi_draw {
            true => Ok(()),
            false => Err(Error::Unsupported("needs EXT_multi_draw_arrays on OpenGL ES".into())),
        },
        // The merged mesh exists twice while it is uploaded.
        bytes: |sizes| 2 * sizes.indexed_bytes(),
        prepare,
    },
};

struct MultiDrawMode {
    buffers: Buffers,
    /// A tint, and the draws that have it.
    calls: Vec<([f32; 3], MultiDraw)>,
}

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let objects =
        || groups.iter().flat_map(|group| group.objects.iter().map(move |object| (group, object)));
    let merged =
        Merged::new(&Vec::from_iter(objects().map(|(group, object)| (group, &object.model))))?;
    let vao = vbo::upload(gl, merged.vertices.first(), Some(&merged.indices))?;

    let mut draws = Vec::new();
    for ((group, object), start) in objects().zip(merged.starts) {
        for range in group.batches(Faces::Triangles, 3 * group.mesh.triangle_count()).ranges() {
            draws.push((object.tint, start + range.start..start + range.end));
        }
    }
    let calls = draws.chunk_by(|a, b| a.0 == b.0).map(|draws| {
        let ranges = draws.iter().map(|(_, range)| range.clone());
        (draws[0].0, MultiDraw::new(ranges, merged.indices.width()))
    });
    let buffers = Buffers::new(gl, vao, &merged.vertices, groups[0].upload)?;
    Ok(Box::new(MultiDrawMode { buffers, calls: calls.collect() }))
}

impl Submit for MultiDrawMode {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        let vao = self.buffers.bind(frame)?;
        for (tint, draws) in &self.calls {
            uniforms.set_tint(*tint);
            vao.multi_draw_elements(Primitive::Triangles, draws);
        }
        Ok(())
    }
}
