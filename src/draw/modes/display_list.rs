//! A display list: the client arrays' draw, recorded once.
//!
//! ```c
//! list = glGenLists(1);
//! glNewList(list, GL_COMPILE);
//! glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_SHORT, indices);  // the vertices are copied now
//! glEndList();
//!
//! glCallList(list);  // each frame
//! ```
//!
//! A list cannot be edited. Geometry that moves has to be compiled again for every frame.

use super::client_arrays::point_at;
use crate::{
    draw::{
        Definition, Frame, ObjectUniforms, Path, Prepared, Source, Submit, Topology,
        geometry::Group,
    },
    gl::{DisplayList, Error, Gl},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "display-list",
    summary: "The draw is compiled once into a list that the driver keeps, and each frame is one glCallList.",
    source: Source::Meshes {
        path: Path::FixedFunction,
        topology: Topology::Indexed,
        requires: |gl| gl.legacy().map(drop),
        // While it compiles, a driver holds every vertex as floats, and tables to weld them.
        bytes: |sizes| sizes.indices * 96,
        prepare,
    },
};

struct ListMode {
    gl: Gl,
    groups: Vec<(DisplayList, Group)>,
}

fn prepare(gl: &Gl, groups: Vec<Group>) -> Prepared {
    let mut lists = Vec::new();
    for group in groups {
        let mut list = gl.legacy()?.gen_list()?;
        compile(gl, &mut list, &group, 0)?;
        lists.push((list, group));
    }
    Ok(Box::new(ListMode { gl: gl.clone(), groups: lists }))
}

fn compile(gl: &Gl, list: &mut DisplayList, group: &Group, frame: usize) -> Result<(), Error> {
    let (faces, indices) = (group.mesh.faces(), &**group.mesh.indices());
    let mut arrays = gl.client_arrays()?;
    point_at(&mut arrays, group.vertices.at(frame));
    let open = list.new_list();
    for range in group.batches(faces, indices.len()).ranges() {
        arrays.draw_elements(faces.primitive(), indices, range);
    }
    open.end_list();
    arrays.disable_all();
    Ok(())
}

impl Submit for ListMode {
    fn draw(&mut self, frame: &Frame, uniforms: &mut ObjectUniforms) -> Result<(), Error> {
        for (list, group) in &mut self.groups {
            if group.vertices.are_moving() {
                compile(&self.gl, list, group, frame.number)?;
            }
            for object in group.objects.iter() {
                uniforms.set(object);
                list.call_list();
            }
        }
        Ok(())
    }
}
