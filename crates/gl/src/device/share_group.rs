use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glow::HasContext;

use super::Device;

pub(super) enum Dropped {
    Buffer(glow::Buffer),
    Program(glow::Program),
    Texture(glow::Texture),
}

/// Contexts that share their textures, buffers and shaders.
///
/// Such an object may be dropped on any thread. The driver deletes it when one of the contexts next
/// calls [`Device::delete_dropped`].
#[derive(Clone, Default)]
pub struct ShareGroup(Arc<Mutex<Vec<Dropped>>>);

impl PartialEq for ShareGroup {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl ShareGroup {
    pub(super) fn dropped(&self) -> MutexGuard<'_, Vec<Dropped>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Device {
    /// Deletes the group's objects that have been dropped.
    pub fn delete_dropped(&self) {
        for object in self.group.dropped().drain(..) {
            let glow = self.gl.glow();
            // SAFETY: the name is this group's, and nothing holds it any more.
            unsafe {
                match object {
                    Dropped::Buffer(name) => glow.delete_buffer(name),
                    Dropped::Program(name) => glow.delete_program(name),
                    Dropped::Texture(name) => glow.delete_texture(name),
                }
            }
        }
    }

    /// A name means nothing, or something else, in another group.
    pub(super) fn assert_in(&self, group: &ShareGroup) {
        assert!(self.group == *group, "the object belongs to another share group");
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // On a thread with no context every query gives 0, and the others of the group must do this.
        // SAFETY: the name has one integer value.
        if unsafe { self.gl.glow().get_parameter_i32(glow::MAJOR_VERSION) } != 0 {
            self.delete_dropped();
        }
    }
}
