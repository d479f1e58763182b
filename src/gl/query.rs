use glow::HasContext;

use super::{Error, Gl};

/// A counter in the driver.
pub(crate) struct Query {
    gl: Gl,
    name: glow::Query,
    target: u32,
}

impl Query {
    /// Nanoseconds that the GPU spends.
    pub(crate) fn time_elapsed(gl: &Gl) -> Result<Self, Error> {
        Self::new(gl, glow::TIME_ELAPSED)
    }

    /// Runs of the vertex shader; `None` where the driver does not count them.
    pub(crate) fn vertex_invocations(gl: &Gl) -> Result<Option<Self>, Error> {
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
    pub(crate) fn measure<E>(&self, work: impl FnOnce() -> Result<(), E>) -> Result<u64, E> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gl::{Framebuffer, Headless};

    /// The benchmark leaves the timer alone on a software renderer, so nothing else runs it there.
    #[test]
    fn the_timer_answers_with_no_error() {
        let context = Headless::new(Default::default()).unwrap();
        let target = Framebuffer::new(context.gl(), [64, 64]).unwrap();
        let clear = || {
            target.clear([1, 2, 3]);
            context.gl().check()
        };
        assert!(Query::time_elapsed(context.gl()).unwrap().measure(clear).is_ok());
        assert_eq!(context.gl().check(), Ok(()));
    }
}
