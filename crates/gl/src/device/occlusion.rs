use glow::HasContext;

use super::Device;
use crate::{Error, Gl, Profile};

/// A count of the samples that pass the depth test. On ES it stops at 1.
pub struct OcclusionQuery {
    gl: Gl,
    name: glow::Query,
    target: u32,
}

impl OcclusionQuery {
    /// `glGenQueries`
    pub fn new(device: &Device) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { device.gl.glow().create_query() }.map_err(Error::Create)?;
        let is_es = device.gl.driver().profile == Profile::Es;
        let target = if is_es { glow::ANY_SAMPLES_PASSED } else { glow::SAMPLES_PASSED };
        Ok(Self { gl: device.gl.clone(), name, target })
    }

    /// `glBeginQuery`
    pub fn begin(&self) {
        // SAFETY: the name is this query's own.
        unsafe { self.gl.glow().begin_query(self.target, self.name) }
    }

    /// `glEndQuery`
    pub fn end(&self) {
        // SAFETY: no memory is read.
        unsafe { self.gl.glow().end_query(self.target) }
    }

    /// Whether [`Self::result`] would return at once.
    pub fn is_available(&self) -> bool {
        self.ask(glow::QUERY_RESULT_AVAILABLE) != 0
    }

    /// Waits for the count.
    pub fn result(&self) -> u32 {
        self.ask(glow::QUERY_RESULT)
    }

    fn ask(&self, name: u32) -> u32 {
        // SAFETY: the name is this query's own, and the driver writes one value.
        unsafe { self.gl.glow().get_query_parameter_u32(self.name, name) }
    }
}

impl Drop for OcclusionQuery {
    fn drop(&mut self) {
        // SAFETY: the name is this query's own.
        unsafe { self.gl.glow().delete_query(self.name) }
    }
}
