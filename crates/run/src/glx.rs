//! The GLX hooks.

use std::{
    ffi::{CStr, c_char, c_int, c_ulong, c_void},
    ptr, slice,
};

use vertexlab_c::{say, system};
use x11_dl::xlib::{Bool, Display, Drawable, Font, XVisualInfo};

use crate::{
    attributes::{Attributes, Profile, Request},
    contexts::{self, Native},
    font, loading,
};

type Config = *mut c_void;
type ErrorHandler = extern "C" fn(*mut Display, *mut c_void) -> c_int;

const NONE: c_int = 0;
const VISUAL_ID: c_int = 0x800B;
const RENDER_TYPE: c_int = 0x8011;
const RGBA_TYPE: c_int = 0x8014;
const MAJOR_VERSION: c_int = 0x2091;
const MINOR_VERSION: c_int = 0x2092;
const FLAGS: c_int = 0x2094;
const FORWARD_COMPATIBLE_BIT: c_int = 2;
const PROFILE_MASK: c_int = 0x9126;
const CORE_PROFILE_BIT: c_int = 1;
const COMPATIBILITY_PROFILE_BIT: c_int = 2;
const ES_PROFILE_BIT: c_int = 4;

fn library(name: &CStr) -> *const c_void {
    system::symbol(name, &[c"libGLX.so.0", c"libGL.so.1", c"libX11.so.6"])
}

fn load(name: &CStr) -> *const c_void {
    // SAFETY: the name is a C string.
    unsafe { driver::glXGetProcAddressARB(name.as_ptr()) }
}

mod driver {
    use super::*;

    imports! { library;
        fn glXCopyContext(display: *mut Display, from: Native, to: Native, mask: c_ulong);
        fn glXCreateContext(display: *mut Display, visual: *const XVisualInfo, share: Native, direct: Bool) -> Native;
        fn glXCreateNewContext(display: *mut Display, config: Config, render_type: c_int, share: Native, direct: Bool) -> Native;
        fn glXDestroyContext(display: *mut Display, context: Native);
        fn glXGetCurrentDisplay() -> *mut Display;
        fn glXGetFBConfigAttrib(display: *mut Display, config: Config, name: c_int, value: *mut c_int) -> c_int;
        fn glXGetFBConfigs(display: *mut Display, screen: c_int, count: *mut c_int) -> *mut Config;
        fn glXGetProcAddressARB(name: *const c_char) -> *const c_void;
        fn glXMakeContextCurrent(display: *mut Display, draw: Drawable, read: Drawable, context: Native) -> Bool;
        fn glXMakeCurrent(display: *mut Display, drawable: Drawable, context: Native) -> Bool;
        fn glXSwapBuffers(display: *mut Display, drawable: Drawable);
        fn glXUseXFont(font: Font, first: c_int, count: c_int, list_base: c_int);
        fn glXWaitGL();
        fn XSetErrorHandler(handler: Option<ErrorHandler>) -> Option<ErrorHandler>;
        fn XSync(display: *mut Display, discard: Bool) -> c_int;
        fn XFree(memory: *mut c_void) -> c_int;
    }
    imports! { load;
        fn glXCopySubBufferMESA(display: *mut Display, drawable: Drawable, x: c_int, y: c_int, width: c_int, height: c_int);
        fn glXCreateContextAttribsARB(display: *mut Display, config: Config, share: Native, direct: Bool, list: *const c_int) -> Native;
        fn glXSwapBuffersMscOML(display: *mut Display, drawable: Drawable, target: i64, divisor: i64, remainder: i64) -> i64;
    }
}

/// GLX 1.2 names a visual, where a core context needs that visual's configuration.
unsafe fn config_of(display: *mut Display, visual: &XVisualInfo) -> Option<Config> {
    // SAFETY: the display is open, and the array holds `count` configurations until it is freed.
    unsafe {
        let mut count = 0;
        let configs = driver::glXGetFBConfigs(display, visual.screen, &mut count);
        if configs.is_null() {
            return None;
        }
        let found =
            slice::from_raw_parts(configs, count as usize).iter().copied().find(|&config| {
                let mut id = 0;
                driver::glXGetFBConfigAttrib(display, config, VISUAL_ID, &mut id);
                id as c_ulong == visual.visualid
            });
        driver::XFree(configs.cast());
        found
    }
}

/// Runs `call` with X errors ignored: Xlib's own handler would end the program.
unsafe fn without_errors<T>(display: *mut Display, call: impl FnOnce() -> T) -> T {
    extern "C" fn ignore(_: *mut Display, _: *mut c_void) -> c_int {
        0
    }
    // SAFETY: the display is open.
    unsafe {
        driver::XSync(display, 0);
        let handler = driver::XSetErrorHandler(Some(ignore));
        let result = call();
        driver::XSync(display, 0);
        driver::XSetErrorHandler(handler);
        result
    }
}

/// A ported context, or `None` where the request is one for the driver.
unsafe fn create(
    display: *mut Display,
    config: Config,
    share: Native,
    list: *const c_int,
) -> Option<Native> {
    // SAFETY: the list is the program's own, or ends with `NONE`.
    let asked = unsafe { Attributes::read(list, NONE) };
    if asked.get(RENDER_TYPE).is_some_and(|render_type| render_type != RGBA_TYPE) {
        say("only RGBA contexts are ported, so that context is left to the driver");
        return None;
    }
    let mask = asked.get(PROFILE_MASK);
    let request = Request {
        major: asked.get(MAJOR_VERSION),
        minor: asked.get(MINOR_VERSION),
        is_compatibility_profile: mask == Some(COMPATIBILITY_PROFILE_BIT),
        is_forward_compatible: asked
            .get(FLAGS)
            .is_some_and(|flags| flags & FORWARD_COMPATIBLE_BIT != 0),
    };
    if !contexts::should_port(mask != Some(ES_PROFILE_BIT) && request.is_legacy(), share) {
        return None;
    }
    let profile = Profile::chosen();
    let [major, minor] = profile.version();
    let mask = if profile == Profile::Es { ES_PROFILE_BIT } else { CORE_PROFILE_BIT };
    let changes = [[MAJOR_VERSION, major], [MINOR_VERSION, minor], [PROFILE_MASK, mask]];
    let list = asked.with(&changes, NONE);
    // Indirect rendering stops at OpenGL 1.4, so the context is always a direct one.
    // SAFETY: the list ends with `NONE`, and the other arguments are the program's own.
    let native = unsafe {
        without_errors(display, || {
            driver::glXCreateContextAttribsARB(display, config, share, 1, list.as_ptr())
        })
    };
    if native.is_null() {
        profile.report_missing();
    } else {
        contexts::created(display.cast(), native, share);
    }
    Some(native)
}

hooks! {
    fn glXCreateContext(display: *mut Display, visual: *const XVisualInfo, share: Native, direct: Bool) -> Native {
        (visual.as_ref().and_then(|visual| config_of(display, visual)))
            .and_then(|config| create(display, config, share, ptr::null()))
            .unwrap_or_else(|| driver::glXCreateContext(display, visual, share, direct))
    }

    fn glXCreateNewContext(display: *mut Display, config: Config, render_type: c_int, share: Native, direct: Bool) -> Native {
        create(display, config, share, [RENDER_TYPE, render_type, NONE].as_ptr())
            .unwrap_or_else(|| driver::glXCreateNewContext(display, config, render_type, share, direct))
    }

    fn glXCreateContextWithConfigSGIX(display: *mut Display, config: Config, render_type: c_int, share: Native, direct: Bool) -> Native {
        glXCreateNewContext(display, config, render_type, share, direct)
    }

    fn glXCreateContextAttribsARB(display: *mut Display, config: Config, share: Native, direct: Bool, list: *const c_int) -> Native {
        create(display, config, share, list)
            .unwrap_or_else(|| driver::glXCreateContextAttribsARB(display, config, share, direct, list))
    }

    fn glXMakeCurrent(display: *mut Display, drawable: Drawable, context: Native) -> Bool {
        let bind = || driver::glXMakeCurrent(display, drawable, context) != 0;
        contexts::make_current(context, load, bind).into()
    }

    fn glXMakeContextCurrent(display: *mut Display, draw: Drawable, read: Drawable, context: Native) -> Bool {
        let bind = || driver::glXMakeContextCurrent(display, draw, read, context) != 0;
        contexts::make_current(context, load, bind).into()
    }

    fn glXMakeCurrentReadSGI(display: *mut Display, draw: Drawable, read: Drawable, context: Native) -> Bool {
        glXMakeContextCurrent(display, draw, read, context)
    }

    fn glXDestroyContext(display: *mut Display, context: Native) {
        contexts::destroy(context);
        driver::glXDestroyContext(display, context)
    }

    fn glXCopyContext(display: *mut Display, from: Native, to: Native, mask: c_ulong) {
        if contexts::is_ported(from) || contexts::is_ported(to) {
            say("glXCopyContext is not implemented, and does nothing");
        } else {
            driver::glXCopyContext(display, from, to, mask)
        }
    }

    fn glXSwapBuffers(display: *mut Display, drawable: Drawable) {
        vertexlab_c::vlEndFrame();
        driver::glXSwapBuffers(display, drawable)
    }

    fn glXSwapBuffersMscOML(display: *mut Display, drawable: Drawable, target: i64, divisor: i64, remainder: i64) -> i64 {
        vertexlab_c::vlEndFrame();
        driver::glXSwapBuffersMscOML(display, drawable, target, divisor, remainder)
    }

    fn glXCopySubBufferMESA(display: *mut Display, drawable: Drawable, x: c_int, y: c_int, width: c_int, height: c_int) {
        vertexlab_c::flush();
        driver::glXCopySubBufferMESA(display, drawable, x, y, width, height)
    }

    fn glXWaitGL() {
        vertexlab_c::flush();
        driver::glXWaitGL()
    }

    fn glXUseXFont(font: Font, first: c_int, count: c_int, list_base: c_int) {
        if vertexlab_c::is_current() {
            font::compile(driver::glXGetCurrentDisplay(), font, first, count, list_base)
        } else {
            driver::glXUseXFont(font, first, count, list_base)
        }
    }

    fn glXGetProcAddress(name: *const c_char) -> *const c_void {
        loading::replace(name, driver::glXGetProcAddressARB(name))
    }

    fn glXGetProcAddressARB(name: *const c_char) -> *const c_void {
        loading::replace(name, driver::glXGetProcAddressARB(name))
    }
}
