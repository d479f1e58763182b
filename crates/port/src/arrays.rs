use std::{marker::PhantomData, ops::Range};

use bytemuck::Pod;

use crate::{MatrixStack, current::Current, legacy::Array, matrix, transform::Transform};
use vertexlab_gl::{
    Attribute, Error, Gl, IndexSlice, IndexWidth, Layout, Overrides, Primitive, StreamArray,
    Vertex, VertexBytes,
};

/// An integer type that indices can be given in. The width sent to the driver is chosen for you.
pub trait Index: Pod + Ord {
    /// The value, or the highest `i64` if it is higher than that.
    fn widen(self) -> i64;
}

impl<I: Pod + Ord + TryInto<i64>> Index for I {
    #[inline]
    fn widen(self) -> i64 {
        self.try_into().unwrap_or(i64::MAX)
    }
}

/// The vertices from the lowest that `indices` name to the highest.
pub(super) fn used_range<I: Index>(indices: &[I], vertices: usize) -> Result<Range<usize>, Error> {
    let Some(&first) = indices.first() else { return Ok(0..0) };
    let (low, high) =
        indices.iter().fold((first, first), |(low, high), &i| (low.min(i), high.max(i)));
    let checked = |index: i64| {
        usize::try_from(index)
            .ok()
            .filter(|&at| at < vertices)
            .ok_or(Error::IndexOutOfRange { index, vertices })
    };
    Ok(checked(low.widen())?..checked(high.widen())? + 1)
}

/// Client arrays for a core profile: hand over slices of your own [`Vertex`] type, and draw.
///
/// As in OpenGL, a colour, normal or texture coordinate that the vertices lack takes its current
/// value, and the current matrix moves them. Both are those of the streaming
/// [`Recorder`](super::Recorder) that was made from the same [`Gl`], if there is one.
///
/// Each call copies what it draws into reused buffers, so the slices are free to change
/// afterwards. For geometry that never changes, use
/// [`Compiled::from_arrays`](super::Compiled::from_arrays).
pub struct Arrays<V> {
    drawer: Drawer<V>,
    narrow: Vec<u16>,
    wide: Vec<u32>,
}

/// Draws what a core profile can, under the current values.
struct Drawer<V> {
    current: Current,
    gl: Gl,
    stream: StreamArray,
    /// Each vertex's position and normal, where the current matrix moves them.
    moved: Vec<[f32; 4]>,
    vertex: PhantomData<V>,
}

impl<V: Vertex> Drawer<V> {
    fn draw(
        &mut self,
        primitive: Primitive,
        vertices: &[V],
        indices: Option<IndexSlice>,
    ) -> Result<(), Error> {
        if vertices.is_empty() {
            return Ok(());
        }
        self.gl.check_program()?;
        let (mut values, mut locations) = (*self.current.values(), &[][..]);
        let array = |location| {
            let attribute = V::ATTRIBUTES.iter().find(|attribute| attribute.location == location);
            attribute.map(|attribute| Array::of_attribute(vertices, attribute))
        };
        self.moved.clear();
        if values.matrix != MatrixStack::IDENTITY
            && let Some(positions) = array(Attribute::POSITION)
        {
            let (transform, normals) = (Transform::new(values.matrix), array(Attribute::NORMAL));
            for at in 0..vertices.len() {
                self.moved.push(matrix::apply(&values.matrix, positions(at)));
                if let Some([x, y, z, w]) = normals.as_ref().map(|normals| normals(at)) {
                    let [x, y, z] = transform.normal([x, y, z]);
                    self.moved.push([x, y, z, w]);
                }
            }
            values.normal = transform.normal(values.normal);
            locations =
                &[Attribute::POSITION, Attribute::NORMAL][..1 + usize::from(normals.is_some())];
        }
        values.supply(&self.gl, V::ATTRIBUTES);
        let overrides = Overrides { locations, values: &self.moved };
        self.stream.draw_with(primitive, VertexBytes::of(vertices)?, indices, overrides)
    }
}

impl<V: Vertex> Arrays<V> {
    /// `glVertexPointer` and its friends, once. Fails with [`Error::Layout`] if `V` is declared
    /// wrongly.
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        let stream = StreamArray::new(gl, Layout::of::<V>()?)?;
        let (current, gl) = (Current::of(gl), gl.clone());
        let drawer = Drawer { current, gl, stream, moved: Vec::new(), vertex: PhantomData };
        Ok(Self { drawer, narrow: Vec::new(), wide: Vec::new() })
    }

    /// `glDrawArrays`, with the program that is bound. Fails with [`Error::NoProgram`] if none is.
    pub fn draw_arrays(&mut self, primitive: Primitive, vertices: &[V]) -> Result<(), Error> {
        match primitive.is_core() {
            true => self.drawer.draw(primitive, vertices, None),
            false => self.draw_as_list(primitive, vertices, vertices.len(), |at| at),
        }
    }

    /// `glDrawElements`, with the program that is bound. Only the range of vertices that the
    /// indices use is sent.
    ///
    /// Fails with [`Error::IndexOutOfRange`], and draws nothing, if any index names no vertex.
    pub fn draw_elements<I: Index>(
        &mut self,
        primitive: Primitive,
        vertices: &[V],
        indices: &[I],
    ) -> Result<(), Error> {
        let used = used_range(indices, vertices.len())?;
        if used.start == 0 && primitive.is_core() {
            // Indices that already have the narrowest width go as they are.
            let as_given = match (size_of::<I>(), IndexWidth::fitting(used.end)) {
                (2, _) => bytemuck::try_cast_slice(indices).ok().map(IndexSlice::U16),
                (4, IndexWidth::U32) => bytemuck::try_cast_slice(indices).ok().map(IndexSlice::U32),
                _ => None,
            };
            if as_given.is_some() {
                return self.drawer.draw(primitive, &vertices[used], as_given);
            }
        }
        let first = used.start as i64;
        self.draw_as_list(primitive, &vertices[used], indices.len(), |at| {
            (indices[at].widen() - first) as usize
        })
    }

    fn draw_as_list(
        &mut self,
        primitive: Primitive,
        vertices: &[V],
        count: usize,
        index: impl Fn(usize) -> usize,
    ) -> Result<(), Error> {
        let indices = match IndexWidth::fitting(vertices.len()) {
            IndexWidth::U16 => {
                self.narrow.clear();
                primitive.assemble(0..count, &mut self.narrow, |at| index(at) as u16);
                IndexSlice::U16(&self.narrow)
            }
            IndexWidth::U32 => {
                self.wide.clear();
                primitive.assemble(0..count, &mut self.wide, |at| index(at) as u32);
                IndexSlice::U32(&self.wide)
            }
        };
        self.drawer.draw(primitive.list(), vertices, Some(indices))
    }
}
