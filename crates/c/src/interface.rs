//! The five functions that `include/vertexlab/gl.h` adds to OpenGL's.

use std::{
    ffi::{CStr, c_char, c_void},
    panic::{self, AssertUnwindSafe},
    ptr::{self, NonNull},
};

use crate::{Context, context::with_current, create, current, flush, proc_address, say, system};

/// `eglGetProcAddress` or the like.
pub type VLloader = unsafe extern "C" fn(*const c_char) -> *const c_void;

/// Puts a legacy context on top of the native context that is current, and makes it current.
///
/// # Safety
/// `loader` must be that context's, and `share` null or the legacy context of one that it shares
/// objects with. The native context must be current whenever the result is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vlCreateContext(
    loader: Option<VLloader>,
    share: Option<&Context>,
) -> Option<NonNull<Context>> {
    let Some(loader) = loader else {
        say("vlCreateContext needs a loader, such as eglGetProcAddress");
        return None;
    };
    system::set_loader(loader);
    #[cfg(target_os = "linux")]
    if system::is_bypassed() {
        say("GLU and GLUT will draw past the port; link -lvertexlab_c before -lGL and -lOpenGL");
    }
    let group = share.map(|other| other.group.clone()).unwrap_or_default();
    // SAFETY: the caller's promises are the same.
    unsafe {
        let context = create(|name| system::through(loader, name), &group).map_err(say).ok()?;
        let context = NonNull::from(Box::leak(context));
        crate::set_current(Some(context));
        Some(context)
    }
}

/// Draws what is still batched.
#[unsafe(no_mangle)]
pub extern "C" fn vlEndFrame() {
    flush();
}

/// Sends this thread's calls to `context`, or with null to the driver.
///
/// # Safety
/// The native context of the legacy context that was current must still be current. `context` must
/// be alive and current on no other thread, and its native context be current when it is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vlMakeCurrent(context: Option<NonNull<Context>>) {
    if current::get() != context {
        with_current(|leaving| leaving.hand_over());
        // SAFETY: the caller's promises are the same.
        unsafe { crate::set_current(context) };
    }
}

/// Frees a legacy context.
///
/// # Safety
/// `context` must be null, or alive and current on no other thread, with its native context current.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vlDestroyContext(context: Option<NonNull<Context>>) {
    let Some(context) = context else { return };
    // SAFETY: it came from a box, and once it is not current here nothing refers to it.
    let context = unsafe {
        if current::get() == Some(context) {
            vlMakeCurrent(None);
        }
        Box::from_raw(context.as_ptr())
    };
    let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(context)));
}

/// An OpenGL 1.5 function by its standard name, or null.
///
/// # Safety
/// `name` must be null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn vlGetProcAddress(name: *const c_char) -> *const c_void {
    if name.is_null() {
        return ptr::null();
    }
    // SAFETY: the caller's promise.
    proc_address(unsafe { CStr::from_ptr(name) }).unwrap_or(ptr::null())
}
