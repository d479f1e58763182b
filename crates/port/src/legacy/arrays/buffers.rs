//! Buffer objects (section 2.9). They stay in the program's memory, and are drawn as arrays are,
//! or else [`retained`](super::retained).

use std::{
    num::NonZeroU64,
    ops::Range,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use crate::legacy::{
    BufferAccess, BufferTarget, BufferUsage, Context, ErrorCode, machine::require, shared::lock,
};

pub struct BufferObject {
    pub name: u32,
    store: Mutex<Store>,
}

/// Differs for any two buffers, and after each change to one.
pub(super) type Version = NonZeroU64;

#[derive(Default)]
struct Store {
    /// `None` before it is first filled.
    version: Option<Version>,
    /// Shared only while a draw reads it.
    contents: Arc<Vec<u8>>,
    usage: BufferUsage,
    access: BufferAccess,
    is_mapped: bool,
}

/// What `glGetBufferParameter` and `glGetBufferPointer` tell.
#[derive(Clone, Copy, Debug)]
pub struct BufferParameters {
    /// In bytes.
    pub size: usize,
    /// As it was last given.
    pub usage: BufferUsage,
    /// As it was last given.
    pub access: BufferAccess,
    /// Where it is mapped, if it is.
    pub mapping: Option<*mut u8>,
}

impl BufferObject {
    /// `None` if it is mapped, or is meant to change.
    pub(super) fn static_version(&self) -> Option<Version> {
        let store = lock(&self.store);
        store.version.filter(|_| store.usage == BufferUsage::StaticDraw && !store.is_mapped)
    }

    pub(super) fn contents(&self) -> Result<Arc<Vec<u8>>, ErrorCode> {
        let store = lock(&self.store);
        require(!store.is_mapped, ErrorCode::InvalidOperation).map(|()| store.contents.clone())
    }
}

impl Store {
    fn range(&self, offset: usize, len: usize) -> Result<Range<usize>, ErrorCode> {
        let end = offset.checked_add(len).filter(|&end| end <= self.contents.len());
        let end = end.ok_or(ErrorCode::InvalidValue)?;
        require(!self.is_mapped, ErrorCode::InvalidOperation).map(|()| offset..end)
    }

    fn contents_mut(&mut self) -> &mut Vec<u8> {
        static VERSIONS: AtomicU64 = AtomicU64::new(1);
        self.version = Version::new(VERSIONS.fetch_add(1, Ordering::Relaxed));
        Arc::make_mut(&mut self.contents)
    }
}

impl Context {
    /// `glGenBuffers`
    pub fn gen_buffers(&mut self, names: &mut [u32]) {
        self.at_once(|machine| Ok(machine.shared.buffers()).map(|mut all| all.generate(names)));
    }

    /// `glIsBuffer`
    pub fn is_buffer(&mut self, name: u32) -> bool {
        self.at_once(|machine| Ok(machine.shared.buffers().get(name).is_some())).unwrap_or(false)
    }

    /// `glDeleteBuffers`
    pub fn delete_buffers(&mut self, names: &[u32]) {
        self.at_once(|machine| {
            for deleted in names.iter().filter_map(|&name| machine.shared.buffers().remove(name)) {
                let arrays = &mut machine.state.client.arrays;
                arrays
                    .buffers
                    .iter_mut()
                    .for_each(|bound| drop(bound.take_if(|bound| Arc::ptr_eq(bound, &deleted))));
                for pointer in &mut arrays.pointers {
                    // Its offset must not be taken for an address.
                    if pointer.buffer.take_if(|bound| Arc::ptr_eq(bound, &deleted)).is_some() {
                        pointer.buffer =
                            Some(Arc::new(BufferObject { name: 0, store: Mutex::default() }));
                    }
                }
            }
            Ok(())
        });
    }

    /// `glBindBuffer`
    pub fn bind_buffer(&mut self, target: BufferTarget, name: u32) {
        self.at_once(|machine| {
            let new = || BufferObject { name, store: Mutex::default() };
            let buffer = (name != 0).then(|| machine.shared.buffers().get_or_make(name, new));
            machine.state.client.arrays.buffers[target as usize] = buffer;
            Ok(())
        });
    }

    fn with_store<T>(
        &mut self,
        target: BufferTarget,
        call: impl FnOnce(&mut Store) -> Result<T, ErrorCode>,
    ) -> Option<T> {
        self.at_once(|machine| {
            let bound = machine.state.client.arrays.buffers[target as usize].as_ref();
            call(&mut lock(&bound.ok_or(ErrorCode::InvalidOperation)?.store))
        })
    }

    /// `glBufferData`. Bytes that `data` does not give are 0.
    pub fn buffer_data(
        &mut self,
        target: BufferTarget,
        size: usize,
        data: Option<&[u8]>,
        usage: BufferUsage,
    ) {
        self.with_store(target, |store| {
            (store.usage, store.access, store.is_mapped) = (usage, BufferAccess::ReadWrite, false);
            let (contents, data) = (store.contents_mut(), data.unwrap_or_default());
            contents.clear();
            contents.try_reserve_exact(size).map_err(|_| ErrorCode::OutOfMemory)?;
            contents.extend_from_slice(&data[..size.min(data.len())]);
            contents.resize(size, 0);
            Ok(())
        });
    }

    /// `glBufferSubData`
    pub fn buffer_sub_data(&mut self, target: BufferTarget, offset: usize, data: &[u8]) {
        self.with_store(target, |store| {
            store
                .range(offset, data.len())
                .map(|range| store.contents_mut()[range].copy_from_slice(data))
        });
    }

    /// `glGetBufferSubData`
    pub fn get_buffer_sub_data(&mut self, target: BufferTarget, offset: usize, out: &mut [u8]) {
        self.with_store(target, |store| {
            store.range(offset, out.len()).map(|range| out.copy_from_slice(&store.contents[range]))
        });
    }

    /// `glMapBuffer`. The pointer is good until the buffer is unmapped, refilled or deleted.
    pub fn map_buffer(&mut self, target: BufferTarget, access: BufferAccess) -> Option<*mut u8> {
        self.with_store(target, |store| {
            require(!store.is_mapped, ErrorCode::InvalidOperation)?;
            (store.is_mapped, store.access) = (true, access);
            Ok(store.contents_mut().as_mut_ptr())
        })
    }

    /// `glUnmapBuffer`
    pub fn unmap_buffer(&mut self, target: BufferTarget) -> bool {
        let unmap = |store: &mut Store| {
            require(std::mem::take(&mut store.is_mapped), ErrorCode::InvalidOperation)
        };
        self.with_store(target, unmap).is_some()
    }

    /// Tells of the buffer that is bound to `target`.
    pub fn buffer_parameters(&mut self, target: BufferTarget) -> Option<BufferParameters> {
        self.with_store(target, |store| {
            let mapping = store.is_mapped.then(|| store.contents_mut().as_mut_ptr());
            Ok(BufferParameters {
                size: store.contents.len(),
                usage: store.usage,
                access: store.access,
                mapping,
            })
        })
    }
}
