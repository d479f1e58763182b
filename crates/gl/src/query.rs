use glow::HasContext;

use crate::{Error, Gl, Profile};

/// A counter in the driver.
pub struct Query {
    gl: Gl,
    name: glow::Query,
    target: u32,
}

impl Query {
    /// Nanoseconds that the GPU spends; `None` on ES, which has no timer of its own.
    pub fn time_elapsed(gl: &Gl) -> Result<Option<Self>, Error> {
        (gl.driver().profile != Profile::Es).then(|| Self::new(gl, glow::TIME_ELAPSED)).transpose()
    }

    /// Runs of the vertex shader; `None` where the driver does not count them.
    pub fn vertex_invocations(gl: &Gl) -> Result<Option<Self>, Error> {
        gl.driver()
            .pipeline_statistics
            .then(|| Self::new(gl, glow::VERTEX_SHADER_INVOCATIONS))
            .transpose()
    }

    fn new(gl: &Gl, target: u32) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { gl.glow().create_query() }.map_err(Error::Create)?;
        Ok(Self { gl: gl.clone(), name, target })
    }

    /// Counts what `work` sends to the driver, and waits for the answer.
    pub fn measure<E>(&self, work: impl FnOnce() -> Result<(), E>) -> Result<u64, E> {
        // SAFETY: the name is this query's own.
        unsafe { self.gl.glow().begin_query(self.target, self.name) }
        let outcome = work();
        let mut count = 0;
        // SAFETY: as above, and the driver writes one `u64`.
        unsafe {
            self.gl.glow().end_query(self.target);
            self.gl.generated().GetQueryObjectui64v(
                self.name.0.get(),
                glow::QUERY_RESULT,
                &mut count,
            );
        }
        outcome.map(|()| count)
    }
}

impl Drop for Query {
    fn drop(&mut self) {
        // SAFETY: the name is this query's own.
        unsafe { self.gl.glow().delete_query(self.name) }
    }
}
