use vertexlab_gl::{Error, Gl, IndexSlice, Layout, PackedVertex, StreamArray, Vertex, VertexBytes};

use crate::{
    Recorder, Sink,
    batch::{Batch, FullVertex},
    current::{Current, CurrentValues},
};

/// The [`Sink`] that draws each batch through reused buffers.
pub struct Stream {
    current: Current,
    gl: Gl,
    narrow: StreamArray,
    wide: StreamArray,
    /// How the draws since the last flush have gone, if there were any. `vertex` has no way to
    /// return a failure.
    outcome: Option<Result<(), Error>>,
}

impl Recorder<Stream> {
    /// A recorder that draws. Consecutive blocks of points, of lines or of filled primitives merge
    /// into one draw, in order. Its buffers have a fixed size, and a frame allocates nothing.
    ///
    /// A full batch is drawn at once, so bind your shader and textures before the first `begin`,
    /// and [`flush`](Self::flush) before you change them.
    pub fn streaming(gl: &Gl) -> Result<Self, Error> {
        Ok(Self::with_sink(Stream {
            current: Current::of(gl),
            gl: gl.clone(),
            narrow: StreamArray::new(gl, Layout::of::<PackedVertex>()?)?,
            wide: StreamArray::new(gl, Layout::of::<FullVertex>()?)?,
            outcome: None,
        }))
    }

    /// Draws what has not been drawn yet. Call it before any change of GL state, before any other
    /// draw or clear, and at the end of the frame. It also reports a failure of any draw since the
    /// last flush, such as [`Error::NoProgram`].
    pub fn flush(&mut self) -> Result<(), Error> {
        self.drain();
        self.publish();
        self.sink.outcome.take().unwrap_or(Ok(()))
    }
}

impl Stream {
    fn draw(&mut self, batch: &Batch) -> Result<(), Error> {
        // The program cannot change until the next flush.
        if self.outcome.is_none() {
            self.gl.check_program()?;
        }
        let indices = (!batch.indices.is_empty()).then_some(IndexSlice::U16(&batch.indices));
        match &batch.wide {
            Some(wide) => self.wide.draw(batch.list, VertexBytes::of(&wide[..batch.len])?, indices),
            None => {
                CurrentValues::INITIAL.supply(&self.gl, PackedVertex::ATTRIBUTES);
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
        if self.outcome.as_ref().is_none_or(Result::is_ok) {
            self.outcome = Some(self.draw(batch));
        }
    }

    #[inline]
    fn current(&self) -> Option<&Current> {
        Some(&self.current)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        *self.current.values() = CurrentValues::INITIAL;
    }
}
