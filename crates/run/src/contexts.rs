//! Which of the program's contexts are ported, and which one is current.

use std::{
    cell::Cell,
    collections::BTreeMap,
    ffi::c_void,
    ptr::NonNull,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

use vertexlab_c::{Context, ShareGroup, say, system::Loader};

/// A `GLXContext` or an `EGLContext`.
pub(crate) type Native = *mut c_void;

struct Ported {
    display: usize,
    group: ShareGroup,
    /// Made when the native context is first current, which it must be for that.
    legacy: Option<Owned>,
    is_current: bool,
    /// A destroyed context lives on for as long as it is current.
    is_destroyed: bool,
}

struct Owned(NonNull<Context>);

// SAFETY: GLX and EGL let one thread at a time have a context current, and only that thread uses it.
unsafe impl Send for Owned {}

impl Drop for Owned {
    fn drop(&mut self) {
        // SAFETY: it came from a box, and is current on no thread.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

fn ported() -> MutexGuard<'static, BTreeMap<usize, Ported>> {
    static PORTED: Mutex<BTreeMap<usize, Ported>> = Mutex::new(BTreeMap::new());
    PORTED.lock().unwrap_or_else(PoisonError::into_inner)
}

thread_local! {
    /// The address of the native context that is current, if it is ported.
    static CURRENT: Cell<Option<usize>> = const { Cell::new(None) };
}

pub(crate) fn is_ported(native: Native) -> bool {
    ported().contains_key(&native.addr())
}

/// Whether to port a new context that shares objects with `share`. The objects of a context that
/// was left to the driver mean nothing to the port, nor the port's to such a context.
pub(crate) fn should_port(is_legacy: bool, share: Native) -> bool {
    if !is_legacy && is_ported(share) {
        say("a core or ES context cannot share the textures and buffers of a ported one");
    }
    is_legacy && (share.is_null() || is_ported(share))
}

/// Marks a new native context as ported.
pub(crate) fn created(display: *mut c_void, native: Native, share: Native) {
    let mut ported = ported();
    let group = ported.get(&share.addr()).map(|other| other.group.clone()).unwrap_or_default();
    let display = display.addr();
    let context = Ported { display, group, legacy: None, is_current: false, is_destroyed: false };
    ported.insert(native.addr(), context);
}

/// Runs `bind`, the driver's call that makes `native` current, and follows it if it succeeds.
///
/// # Safety
/// `loader` must give that context's entry points.
pub(crate) unsafe fn make_current(
    native: Native,
    loader: Loader,
    bind: impl FnOnce() -> bool,
) -> bool {
    vertexlab_c::flush();
    if !bind() {
        return false;
    }
    if CURRENT.get() != Some(native.addr()) {
        leave();
    }
    // SAFETY: the caller vouches for the loader, and the driver has just bound the context.
    unsafe { enter(native, loader) };
    true
}

fn leave() {
    // SAFETY: no context is the safe choice.
    unsafe { vertexlab_c::set_current(None) };
    let Some(address) = CURRENT.take() else { return };
    if let Some(context) = ported().get_mut(&address) {
        context.is_current = false;
    }
    destroy_where(|_, _| false);
}

unsafe fn enter(native: Native, loader: Loader) {
    let mut ported = ported();
    let Some(context) = ported.get_mut(&native.addr()) else { return };
    if context.legacy.is_none() {
        // SAFETY: the native context is current, and will be whenever this one is.
        match unsafe { vertexlab_c::create(loader, &context.group) } {
            Ok(mut legacy) => {
                crate::survey::start_if_asked(&mut legacy);
                context.legacy = Some(Owned(NonNull::from(Box::leak(legacy))));
            }
            Err(error) => say(error),
        }
    }
    context.is_current = true;
    CURRENT.set(Some(native.addr()));
    let legacy = context.legacy.as_ref().map(|legacy| legacy.0);
    // SAFETY: no other thread has it, and it is freed only once `leave` has run on this one.
    unsafe {
        if let Some(mut legacy) = legacy {
            legacy.as_mut().adopt_first_window();
        }
        vertexlab_c::set_current(legacy);
    }
}

/// Forgets a context that the driver is about to destroy.
pub(crate) fn destroy(native: Native) {
    destroy_where(|address, _| address == native.addr());
}

/// Forgets every context of a display that is about to be closed.
pub(crate) fn destroy_all(display: *mut c_void) {
    destroy_where(|_, context| context.display == display.addr());
}

fn destroy_where(mut is_doomed: impl FnMut(usize, &Ported) -> bool) {
    let gone: Vec<_> = ported()
        .extract_if(.., |&address, context| {
            context.is_destroyed |= is_doomed(address, context);
            context.is_destroyed && !context.is_current
        })
        .collect();
    // Dropping deletes objects by name, and here those names may be another context's. On a thread
    // with no context the calls do nothing, and the driver frees the objects with their context.
    if !gone.is_empty() {
        let _ = thread::spawn(move || drop(gone)).join();
    }
}
