use std::ops::Range;

use super::{
    Index, arrays,
    current::{Current, CurrentValues},
};
use vertexlab_gl::{
    Attribute, Error, Gl, IndexWidth, Indices, Layout, Primitive, Usage, Vertex, VertexArray,
    VertexBytes,
};

/// Geometry in a VBO and an EBO, in place of a display list.
///
/// It comes from a [`Recording`](super::Recording), or from [your own arrays](Self::from_arrays).
pub struct Compiled {
    /// Where its missing attributes come from. A recording has only the initial values missing.
    current: Option<Current>,
    gl: Gl,
    array: VertexArray,
    runs: Vec<(Primitive, Range<usize>)>,
    attributes: &'static [Attribute],
}

impl Compiled {
    /// Uploads arrays that do not change. Arguments and errors are those of
    /// [`Arrays::draw_elements`](super::Arrays::draw_elements). An attribute that they lack takes
    /// its current value at each draw.
    pub fn from_arrays<V: Vertex, I: Index>(
        gl: &Gl,
        primitive: Primitive,
        vertices: &[V],
        indices: &[I],
    ) -> Result<Self, Error> {
        let used = arrays::used_range(indices, vertices.len())?;
        let mut list = Vec::new();
        primitive.assemble(0..indices.len(), &mut list, |at| {
            (indices[at].widen() - used.start as i64) as u32
        });
        let runs = vec![(primitive.list(), 0..list.len())];
        Ok(Self {
            current: Some(Current::of(gl)),
            ..Self::from_runs(gl, &vertices[used], list, runs)?
        })
    }

    pub(super) fn from_runs<V: Vertex>(
        gl: &Gl,
        vertices: &[V],
        indices: Vec<u32>,
        runs: Vec<(Primitive, Range<usize>)>,
    ) -> Result<Self, Error> {
        gl.check_layout(Layout::of::<V>()?)?;
        let mut array = VertexArray::new(gl)?;
        array.add_vertex_buffer(VertexBytes::of(vertices)?, Usage::Static)?;
        array.set_element_buffer(&Indices::new(indices, IndexWidth::U16))?;
        Ok(Self { current: None, gl: gl.clone(), array, runs, attributes: V::ATTRIBUTES })
    }

    /// `glCallList`: draws with the program that is bound, in one call for each stretch of
    /// points, lines or triangles. Only that program's matrix moves it.
    pub fn draw(&self) {
        let values =
            self.current.as_ref().map_or(CurrentValues::INITIAL, |current| *current.values());
        values.supply(&self.gl, self.attributes);
        let array = self.array.bind();
        for (list, run) in &self.runs {
            array.draw_elements(*list, run.clone());
        }
    }
}
