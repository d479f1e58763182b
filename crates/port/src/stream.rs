use super::{
    Recorder, Sink,
    batch::{Batch, FORWARD, FullVertex},
};
use vertexlab_gl::{
    Attribute, Error, Gl, IndexSlice, Layout, PackedVertex, StreamArray, VertexBytes,
};

/// The [`Sink`] that draws each batch through reused buffers.
pub struct Stream {
    gl: Gl,
    narrow: StreamArray,
    wide: StreamArray,
    /// The first failure since the last flush. `vertex` has no way to return one.
    failure: Option<Error>,
}

impl Recorder<Stream> {
    /// A recorder that draws. Consecutive blocks of points, of lines or of filled primitives merge
    /// into one draw, in order. Its buffers have a fixed size, and a frame allocates nothing.
    ///
    /// A full batch is drawn at once, so bind your shader and textures before the first `begin`,
    /// and [`flush`](Self::flush) before you change them.
    pub fn streaming(gl: &Gl) -> Result<Self, Error> {
        Ok(Self::with_sink(Stream {
            gl: gl.clone(),
            narrow: StreamArray::new(gl, Layout::of::<PackedVertex>()?)?,
            wide: StreamArray::new(gl, Layout::of::<FullVertex>()?)?,
            failure: None,
        }))
    }

    /// Draws what has not been drawn yet. Call it before any change of GL state, before any other
    /// draw or clear, and at the end of the frame. It also reports a failure of any draw since the
    /// last flush.
    pub fn flush(&mut self) -> Result<(), Error> {
        self.drain();
        self.sink.failure.take().map_or(Ok(()), Err)
    }
}

impl Stream {
    fn draw(&mut self, batch: &Batch) -> Result<(), Error> {
        let indices = (!batch.indices.is_empty()).then_some(IndexSlice::U16(&batch.indices));
        match &batch.wide {
            Some(wide) => self.wide.draw(batch.list, VertexBytes::of(&wide[..batch.len])?, indices),
            None => {
                self.gl.set_constant_attribute(Attribute::NORMAL, FORWARD);
                self.narrow.draw(
                    batch.list,
                    VertexBytes::of(&batch.narrow.0[..batch.len])?,
                    indices,
                )
            }
        }
    }
}

impl Sink for Stream {
    fn accept(&mut self, batch: &Batch) {
        if let Err(error) = self.draw(batch) {
            self.failure.get_or_insert(error);
        }
    }
}
