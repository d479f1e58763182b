use super::{Call, Command, commands::SIGNATURES};

/// What went to the driver during [`Gl::witness`](crate::Gl::witness).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    /// The calls in order, but only the first [`Self::KEPT`] of each name.
    pub calls: Vec<Call>,
    /// Vertices and indices that the calls named. A display list and an indirect draw name none.
    pub vertices: u64,
    /// Bytes of vertices, indices, textures and uniforms that left the program's memory.
    pub bytes_sent: u64,
    /// Bytes of storage given to buffers, and of what was compiled into display lists.
    pub bytes_held: u64,
    /// For each command, how often it was called.
    counts: Vec<u64>,
}

impl Trace {
    /// How many calls of one name are kept with their arguments.
    pub const KEPT: u64 = 16;

    /// # Safety
    /// `arguments` must be those of a sound call to `command`.
    pub(super) unsafe fn record(&mut self, command: Command, arguments: &[u64]) {
        self.counts.resize(SIGNATURES.len(), 0);
        self.counts[command as usize] += 1;
        if self.counts[command as usize] <= Self::KEPT {
            // SAFETY: the caller's promise.
            self.calls.push(unsafe { Call::new(command, arguments) });
        }
    }

    /// Each name that was called and how often, in the order of their first calls.
    pub fn counts(&self) -> Vec<(&'static str, u64)> {
        let mut counts: Vec<_> = self.by_name().filter(|&(_, count)| count > 0).collect();
        counts.sort_by_key(|&(name, _)| self.calls.iter().position(|call| call.name == name));
        counts
    }

    /// Calls of every name.
    pub fn total_calls(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// Calls of one name, such as `glDrawElements`.
    pub fn calls_to(&self, name: &str) -> u64 {
        self.calls_where(|called| called == name)
    }

    /// Calls that draw: each `glBegin`, `glCallList`, `glDraw…` and `glMultiDraw…`.
    pub fn draws(&self) -> u64 {
        const DRAWS: [&str; 5] =
            ["glDrawArrays", "glDrawElements", "glDrawRange", "glMultiDraw", "glCallList"];
        self.calls_where(|name| {
            name == "glBegin" || DRAWS.iter().any(|start| name.starts_with(start))
        })
    }

    /// Calls that set a uniform, a texture or the program.
    pub fn state_changes(&self) -> u64 {
        self.calls_where(|name| {
            name.starts_with("glUniform") || matches!(name, "glBindTexture" | "glUseProgram")
        })
    }

    fn calls_where(&self, wanted: impl Fn(&str) -> bool) -> u64 {
        self.by_name().filter(|(name, _)| wanted(name)).map(|(_, count)| count).sum()
    }

    fn by_name(&self) -> impl Iterator<Item = (&'static str, u64)> {
        SIGNATURES.iter().map(|signature| signature.name).zip(self.counts.iter().copied())
    }
}
