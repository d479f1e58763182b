use std::cell::Cell;

macro_rules! calls {
    ($($name:ident)*) => {
        /// A GL call that a draw mode can make.
        #[derive(Clone, Copy)]
        #[expect(clippy::enum_variant_names, reason = "the names are OpenGL's")]
        pub(crate) enum Call { $($name),* }

        const NAMES: &[&str] = &[$(concat!("gl", stringify!($name))),*];
    };
}

// In the order that a frame makes them, which is the order that they are listed in.
calls! {
    NewList ClientWaitSync DeleteSync UseProgram Uniform ActiveTexture BindTexture TexImage2D
    TexParameteri GenerateMipmap BindVertexArray BindBuffer BufferData GetBufferParameteriv
    BufferSubData MapBufferRange UnmapBuffer VertexAttrib3f EnableClientState VertexPointer
    ColorPointer TexCoordPointer Enable PrimitiveRestartIndex Begin Color3fv Color4ubv TexCoord2fv
    Vertex3fv End DrawArrays DrawElements DrawElementsBaseVertex Disable DisableClientState
    EndList CallList FenceSync Flush
}

/// What has gone to the driver, counted beside each call.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The name of each call that was made, and how often.
    pub calls: Vec<(&'static str, u64)>,
    /// Vertices that draw calls named. One that is used twice counts twice.
    pub vertices: u64,
    /// Bytes of vertex, index and texture data that left the program's memory.
    pub bytes: u64,
}

impl Tally {
    /// Calls of every name.
    pub fn total_calls(&self) -> u64 {
        self.calls.iter().map(|(_, count)| count).sum()
    }

    /// Calls of one name, such as `glDrawElements`.
    pub fn calls_to(&self, name: &str) -> u64 {
        self.calls.iter().find(|(called, _)| *called == name).map_or(0, |(_, count)| *count)
    }
}

pub(crate) struct Counters {
    calls: [Cell<u64>; NAMES.len()],
    vertices: Cell<u64>,
    bytes: Cell<u64>,
    held: Cell<usize>,
}

impl Counters {
    pub(crate) fn new() -> Self {
        let calls = [const { Cell::new(0) }; NAMES.len()];
        Self { calls, vertices: Cell::new(0), bytes: Cell::new(0), held: Cell::new(0) }
    }

    #[inline]
    pub(crate) fn call(&self, call: Call) {
        self.calls(call, 1);
    }

    #[inline]
    pub(crate) fn calls(&self, call: Call, times: usize) {
        self.calls[call as usize].update(|count| count + times as u64);
    }

    #[inline]
    pub(crate) fn draw(&self, call: Call, vertices: usize) {
        self.call(call);
        self.vertices.update(|count| count + vertices as u64);
    }

    #[inline]
    pub(crate) fn sent(&self, bytes: usize) {
        self.bytes.update(|count| count + bytes as u64);
    }

    /// Notes that an object which held `before` bytes of geometry now holds `after`.
    pub(crate) fn resize(&self, before: usize, after: usize) {
        self.held.update(|held| held - before + after);
    }

    pub(crate) fn held(&self) -> usize {
        self.held.get()
    }

    /// Vertices drawn and bytes sent so far.
    pub(crate) fn totals(&self) -> [u64; 2] {
        [self.vertices.get(), self.bytes.get()]
    }

    pub(crate) fn reset(&self) {
        self.calls.iter().chain([&self.vertices, &self.bytes]).for_each(|count| count.set(0));
    }

    pub(crate) fn tally(&self) -> Tally {
        let counts = NAMES.iter().zip(&self.calls).map(|(name, count)| (*name, count.get()));
        let calls = counts.filter(|(_, count)| *count > 0).collect();
        Tally { calls, vertices: self.vertices.get(), bytes: self.bytes.get() }
    }
}
