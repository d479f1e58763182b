use glow::HasContext;

use crate::{Error, Gl};

/// A mark in the command stream.
pub struct Fence {
    gl: Gl,
    name: glow::Fence,
}

impl Fence {
    /// `glFenceSync`
    pub fn new(gl: &Gl) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { gl.glow().fence_sync(glow::SYNC_GPU_COMMANDS_COMPLETE, 0) };
        Ok(Self { gl: gl.clone(), name: name.map_err(Error::Create)? })
    }

    /// Whether every command before the mark is done.
    pub fn is_reached(&self) -> bool {
        // SAFETY: the name is this fence's own.
        let status = unsafe { self.gl.glow().client_wait_sync(self.name, 0, 0) };
        status != glow::TIMEOUT_EXPIRED
    }

    /// `glClientWaitSync`, until every command before the mark is done.
    pub fn wait(self) {
        loop {
            // SAFETY: the name is this fence's own.
            let status = unsafe {
                self.gl.glow().client_wait_sync(self.name, glow::SYNC_FLUSH_COMMANDS_BIT, i32::MAX)
            };
            if status != glow::TIMEOUT_EXPIRED {
                break;
            }
        }
    }
}

impl Drop for Fence {
    fn drop(&mut self) {
        // SAFETY: the name is this fence's own.
        unsafe { self.gl.glow().delete_sync(self.name) }
    }
}
