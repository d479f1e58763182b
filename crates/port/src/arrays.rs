use std::{marker::PhantomData, ops::Range};

use bytemuck::Pod;

use vertexlab_gl::{
    Error, Gl, IndexSlice, IndexWidth, Layout, Primitive, StreamArray, Vertex, VertexBytes,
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
/// Each call copies what it draws into reused buffers, so the slices are free to change
/// afterwards. For geometry that never changes, use
/// [`Compiled::from_arrays`](super::Compiled::from_arrays).
pub struct Arrays<V> {
    stream: StreamArray,
    narrow: Vec<u16>,
    wide: Vec<u32>,
    vertex: PhantomData<V>,
}

impl<V: Vertex> Arrays<V> {
    /// `glVertexPointer` and its friends, once. Fails with [`Error::Layout`] if `V` is declared
    /// wrongly.
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        let stream = StreamArray::new(gl, Layout::of::<V>()?)?;
        Ok(Self { stream, narrow: Vec::new(), wide: Vec::new(), vertex: PhantomData })
    }

    /// `glDrawArrays`, with the program that is bound.
    pub fn draw_arrays(&mut self, primitive: Primitive, vertices: &[V]) -> Result<(), Error> {
        match primitive.is_core() {
            true => self.stream.draw(primitive, VertexBytes::of(vertices)?, None),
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
                return self.stream.draw(primitive, VertexBytes::of(&vertices[used])?, as_given);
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
        self.stream.draw(primitive.list(), VertexBytes::of(vertices)?, Some(indices))
    }
}
