use std::sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicU64};

use vertexlab_gl::ShareGroup;

use super::{arrays::BufferObject, list::List, names::Names, texture::TextureObject};

/// The display lists, textures and buffers of contexts that share them, on any threads.
#[derive(Clone, Default)]
pub struct Shared(Arc<Objects>);

#[derive(Default)]
struct Objects {
    group: ShareGroup,
    lists: Mutex<Names<List>>,
    list_changes: AtomicU64,
    textures: Mutex<Names<TextureObject>>,
    buffers: Mutex<Names<BufferObject>>,
}

/// A panic on another thread leaves no object half changed, so poison means nothing here.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    pub(super) fn in_group(group: ShareGroup) -> Self {
        Self(Arc::new(Objects { group, ..Objects::default() }))
    }

    /// The group that each context's [`Device`](super::Device) must be in.
    pub fn group(&self) -> &ShareGroup {
        &self.0.group
    }

    pub(super) fn lists(&self) -> MutexGuard<'_, Names<List>> {
        lock(&self.0.lists)
    }

    /// Counts the lists that were replaced or deleted, so that a context can call those that it
    /// knows without a lock.
    #[inline]
    pub(super) fn list_changes(&self) -> &AtomicU64 {
        &self.0.list_changes
    }

    pub(super) fn textures(&self) -> MutexGuard<'_, Names<TextureObject>> {
        lock(&self.0.textures)
    }

    pub(super) fn buffers(&self) -> MutexGuard<'_, Names<BufferObject>> {
        lock(&self.0.buffers)
    }
}
