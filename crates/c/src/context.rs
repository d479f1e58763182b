//! A legacy context, with what only a C program needs beside it.

use std::{
    error::Error,
    ffi::{CStr, CString, c_void},
    ops::{Deref, DerefMut},
    panic::{self, AssertUnwindSafe},
    ptr::{self, NonNull},
};

use vertexlab_gl::{Device, Gl};
use vertexlab_port::legacy::{self, ErrorCode};

use crate::{ShareGroup, current, say};

/// C's `VLcontext`.
pub struct Context {
    legacy: legacy::Context,
    pub(crate) group: ShareGroup,
    pub(crate) vendor: CString,
    pub(crate) renderer: CString,
    /// The program's buffers, which are filled when it leaves their render mode.
    pub(crate) select_buffer: *mut u32,
    pub(crate) feedback_buffer: *mut f32,
}

impl Deref for Context {
    type Target = legacy::Context;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.legacy
    }
}

impl DerefMut for Context {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.legacy
    }
}

/// Puts a legacy context on top of the native context that is current.
///
/// # Safety
/// `loader` must give that context's entry points. The context must be current whenever the result
/// is used, and share its objects with those of the others in `group`.
pub unsafe fn create(
    loader: impl Fn(&CStr) -> *const c_void,
    group: &ShareGroup,
) -> Result<Box<Context>, Box<dyn Error>> {
    let create = || {
        // SAFETY: the caller's promises are these two functions' own.
        let (gl, device) = unsafe {
            let gl = Gl::from_loader(loader)?;
            let device = Device::sharing(&gl, group.group());
            (gl, device)
        };
        let mut legacy = legacy::Context::sharing(device, group)?;
        legacy.set_reporter(say);
        Ok(Box::new(Context {
            legacy,
            group: group.clone(),
            vendor: CString::new(gl.driver().vendor.as_str())?,
            renderer: CString::new(gl.driver().renderer.as_str())?,
            select_buffer: ptr::null_mut(),
            feedback_buffer: ptr::null_mut(),
        }))
    };
    panic::catch_unwind(AssertUnwindSafe(create)).unwrap_or_else(|_| Err(FAULT.into()))
}

const FAULT: &str = "a call failed through a fault in this library; please report it";

/// Sends this thread's calls to `context`, or with none to the driver.
///
/// # Safety
/// Until it is replaced here, `context` must stay alive, be used by no other thread, and have its
/// native context current.
pub unsafe fn set_current(context: Option<NonNull<Context>>) {
    current::set(context);
}

/// Whether this thread's calls go to a legacy context.
pub fn is_current() -> bool {
    current::get().is_some()
}

/// Gives the driver all that the current legacy context has batched.
pub fn flush() {
    with_current(|context| context.submit());
}

/// Ends a frame of the current legacy context, and describes it if it is surveyed.
pub fn end_surveyed_frame() -> Option<legacy::Survey> {
    with_current(|context| context.end_surveyed_frame())?
}

/// Reports that the program has called `function`, which OpenGL 1.5 does not have.
pub fn refuse(function: &str) {
    say(format_args!("{function} is not part of OpenGL 1.5's fixed function, and does nothing"));
    with_current(|context| context.raise_now(ErrorCode::InvalidOperation));
}

/// Runs `call` on this thread's context, if it has one. No panic gets out: it becomes
/// `GL_OUT_OF_MEMORY`, the one error after which OpenGL promises nothing.
#[inline(always)]
pub(crate) fn with_current<T: Default>(call: impl FnOnce(&mut Context) -> T) -> Option<T> {
    let mut context = current::get()?;
    // SAFETY: `set_current` has its promise, and no call into the context calls back out.
    let result = panic::catch_unwind(AssertUnwindSafe(|| call(unsafe { context.as_mut() })));
    Some(result.unwrap_or_else(|payload| {
        survive(payload);
        T::default()
    }))
}

#[cold]
#[inline(never)]
fn survive(_payload: Box<dyn std::any::Any + Send>) {
    say(FAULT);
    if let Some(mut context) = current::get() {
        // SAFETY: as in `with_current`, whose borrow the panic has ended.
        unsafe { context.as_mut() }.raise_now(ErrorCode::OutOfMemory);
    }
}
