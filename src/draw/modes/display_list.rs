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

use super::client_arrays::ClientArrays;
use crate::{
    draw::{Definition, Frame, Inputs, Prepared, Source, Submit, geometry::Geometry},
    gl::{DisplayList, Error, Gl},
};

pub(super) const DEFINITION: Definition = Definition {
    name: "display-list",
    summary: "The draw is compiled once into a list that the driver keeps, and each frame is one glCallList.",
    source: Source::Mesh {
        inputs: Inputs::Legacy,
        indexed: false,
        buffered: false,
        // While it compiles, a driver holds every vertex as floats, and tables to weld them.
        bytes: |sizes| sizes.indices * 96,
        prepare,
    },
};

struct ListMode {
    list: DisplayList,
    source: ClientArrays,
}

fn prepare(gl: &Gl, geometry: &Geometry) -> Prepared {
    let source = ClientArrays::new(gl, geometry)?;
    let mut list = DisplayList::new(&source.gl)?;
    list.compile(|| source.draw_pose(source.poses.first()));
    Ok(Box::new(ListMode { list, source }))
}

impl Submit for ListMode {
    fn draw(&mut self, frame: &Frame) -> Result<(), Error> {
        let Self { list, source } = self;
        if source.poses.are_moving() {
            list.compile(|| source.draw_pose(source.poses.at(frame)));
        }
        list.call();
        Ok(())
    }
}
