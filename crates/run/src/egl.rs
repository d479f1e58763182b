//! The EGL hooks.

use std::{
    ffi::{CStr, c_char, c_int, c_uint, c_void},
    ptr,
};

use vertexlab_c::system;

use crate::{
    attributes::{Attributes, Profile, Request},
    contexts::{self, Native},
    loading,
};

type Display = *mut c_void;
type Config = *mut c_void;
type Surface = *mut c_void;
type Boolean = c_uint;

const NONE: c_int = 0x3038;
const OPENGL_ES_API: c_uint = 0x30A0;
const OPENGL_API: c_uint = 0x30A2;
const MAJOR_VERSION: c_int = 0x3098;
const MINOR_VERSION: c_int = 0x30FB;
const FLAGS: c_int = 0x30FC;
const FORWARD_COMPATIBLE_BIT: c_int = 2;
const FORWARD_COMPATIBLE: c_int = 0x31B1;
const PROFILE_MASK: c_int = 0x30FD;
const CORE_PROFILE_BIT: c_int = 1;
const COMPATIBILITY_PROFILE_BIT: c_int = 2;

fn library(name: &CStr) -> *const c_void {
    system::symbol(name, &[c"libEGL.so.1"])
}

fn load(name: &CStr) -> *const c_void {
    // SAFETY: the name is a C string.
    unsafe { driver::eglGetProcAddress(name.as_ptr()) }
}

mod driver {
    use super::*;

    imports! { library;
        fn eglBindAPI(api: c_uint) -> Boolean;
        fn eglCopyBuffers(display: Display, surface: Surface, pixmap: usize) -> Boolean;
        fn eglCreateContext(display: Display, config: Config, share: Native, list: *const c_int) -> Native;
        fn eglDestroyContext(display: Display, context: Native) -> Boolean;
        fn eglGetProcAddress(name: *const c_char) -> *const c_void;
        fn eglMakeCurrent(display: Display, draw: Surface, read: Surface, context: Native) -> Boolean;
        fn eglQueryAPI() -> c_uint;
        fn eglReleaseThread() -> Boolean;
        fn eglSwapBuffers(display: Display, surface: Surface) -> Boolean;
        fn eglTerminate(display: Display) -> Boolean;
        fn eglWaitClient() -> Boolean;
        fn eglWaitGL() -> Boolean;
    }
    imports! { load;
        fn eglSwapBuffersWithDamageEXT(display: Display, surface: Surface, boxes: *const c_int, count: c_int) -> Boolean;
        fn eglSwapBuffersWithDamageKHR(display: Display, surface: Surface, boxes: *const c_int, count: c_int) -> Boolean;
    }
}

unsafe fn create(display: Display, config: Config, share: Native, list: *const c_int) -> Native {
    // SAFETY: the arguments are the program's own, or lists that end with `NONE`.
    unsafe {
        let asked = Attributes::read(list, NONE);
        let request = Request {
            major: asked.get(MAJOR_VERSION),
            minor: asked.get(MINOR_VERSION),
            is_compatibility_profile: asked.get(PROFILE_MASK) == Some(COMPATIBILITY_PROFILE_BIT),
            is_forward_compatible: asked.get(FORWARD_COMPATIBLE) == Some(1)
                || asked.get(FLAGS).is_some_and(|flags| flags & FORWARD_COMPATIBLE_BIT != 0),
        };
        if !contexts::should_port(driver::eglQueryAPI() == OPENGL_API && request.is_legacy(), share)
        {
            return driver::eglCreateContext(display, config, share, list);
        }
        let profile = Profile::chosen();
        let [major, minor] = profile.version();
        let version = [[MAJOR_VERSION, major], [MINOR_VERSION, minor]];
        let native = match profile {
            Profile::Core => {
                let changes = [version[0], version[1], [PROFILE_MASK, CORE_PROFILE_BIT]];
                let list = asked.with(&changes, NONE);
                driver::eglCreateContext(display, config, share, list.as_ptr())
            }
            Profile::Es => {
                let list = asked.without(PROFILE_MASK).with(&version, NONE);
                driver::eglBindAPI(OPENGL_ES_API);
                let native = driver::eglCreateContext(display, config, share, list.as_ptr());
                driver::eglBindAPI(OPENGL_API);
                native
            }
        };
        if native.is_null() {
            profile.report_missing();
        } else {
            contexts::created(display, native, share);
        }
        native
    }
}

hooks! {
    fn eglCreateContext(display: Display, config: Config, share: Native, list: *const c_int) -> Native {
        create(display, config, share, list)
    }

    fn eglMakeCurrent(display: Display, draw: Surface, read: Surface, context: Native) -> Boolean {
        let bind = || driver::eglMakeCurrent(display, draw, read, context) != 0;
        contexts::make_current(context, load, bind).into()
    }

    fn eglReleaseThread() -> Boolean {
        contexts::make_current(ptr::null_mut(), load, || driver::eglReleaseThread() != 0).into()
    }

    fn eglDestroyContext(display: Display, context: Native) -> Boolean {
        contexts::destroy(context);
        driver::eglDestroyContext(display, context)
    }

    fn eglTerminate(display: Display) -> Boolean {
        contexts::destroy_all(display);
        driver::eglTerminate(display)
    }

    fn eglSwapBuffers(display: Display, surface: Surface) -> Boolean {
        vertexlab_c::vlEndFrame();
        driver::eglSwapBuffers(display, surface)
    }

    fn eglSwapBuffersWithDamageEXT(display: Display, surface: Surface, boxes: *const c_int, count: c_int) -> Boolean {
        vertexlab_c::vlEndFrame();
        driver::eglSwapBuffersWithDamageEXT(display, surface, boxes, count)
    }

    fn eglSwapBuffersWithDamageKHR(display: Display, surface: Surface, boxes: *const c_int, count: c_int) -> Boolean {
        vertexlab_c::vlEndFrame();
        driver::eglSwapBuffersWithDamageKHR(display, surface, boxes, count)
    }

    fn eglCopyBuffers(display: Display, surface: Surface, pixmap: usize) -> Boolean {
        vertexlab_c::flush();
        driver::eglCopyBuffers(display, surface, pixmap)
    }

    fn eglWaitClient() -> Boolean {
        vertexlab_c::flush();
        driver::eglWaitClient()
    }

    fn eglWaitGL() -> Boolean {
        vertexlab_c::flush();
        driver::eglWaitGL()
    }

    fn eglGetProcAddress(name: *const c_char) -> *const c_void {
        loading::replace(name, driver::eglGetProcAddress(name))
    }
}
