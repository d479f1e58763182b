use glow::HasContext;

use crate::{Gl, calls::Call};

impl Gl {
    /// `glFlush`: lets the driver start on what it has been sent, without waiting for it.
    pub fn flush(&self) {
        self.counters().call(Call::Flush);
        // SAFETY: the context is current, and the call takes no arguments.
        unsafe { self.glow().flush() }
    }
}
