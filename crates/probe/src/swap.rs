//! The calls that end a frame, however the program finds them.

use std::{
    env,
    ffi::{CStr, CString, c_char, c_int, c_uint, c_ulong, c_void},
    sync::LazyLock,
};

use crate::{
    caller, capture, frames,
    next::{Address, Next},
};

type Display = *mut c_void;
type Surface = *mut c_void;

const GLX_SIZE: [c_int; 2] = [0x801D, 0x801E];
const EGL_SIZE: [c_int; 2] = [0x3057, 0x3056];

next_functions! {
    fn glXQueryDrawable(display: Display, drawable: c_ulong, name: c_int, value: *mut u32);
    fn eglQuerySurface(display: Display, surface: Surface, name: c_int, value: *mut u32) -> c_uint;
}

/// The width and the height, from a function that is given the name of each.
fn size(names: [c_int; 2], query: impl Fn(c_int, &mut u32)) -> [u32; 2] {
    names.map(|name| {
        let mut value = 0;
        query(name, &mut value);
        value
    })
}

unsafe fn end_egl_frame(
    display: Display,
    surface: Surface,
    swap: impl FnOnce() -> c_uint,
) -> c_uint {
    // SAFETY: the display and the surface are those that the program swaps.
    let query = |name, value: &mut u32| unsafe {
        eglQuerySurface::call(display, surface, name, value);
    };
    frames::end(|| size(EGL_SIZE, query), swap)
}

redirects! {
    fn glXSwapBuffers(display: Display, drawable: c_ulong) {
        let query = |name, value: &mut u32| glXQueryDrawable::call(display, drawable, name, value);
        frames::end(|| size(GLX_SIZE, query), || call(display, drawable))
    }

    fn eglSwapBuffers(display: Display, surface: Surface) -> c_uint {
        end_egl_frame(display, surface, || call(display, surface))
    }

    fn eglSwapBuffersWithDamageEXT(display: Display, surface: Surface, boxes: *const c_int, count: c_int) -> c_uint {
        end_egl_frame(display, surface, || call(display, surface, boxes, count))
    }

    fn eglSwapBuffersWithDamageKHR(display: Display, surface: Surface, boxes: *const c_int, count: c_int) -> c_uint {
        end_egl_frame(display, surface, || call(display, surface, boxes, count))
    }

    fn glGetString(name: c_uint) -> *const c_char {
        static TOLD: LazyLock<[Option<CString>; 2]> = LazyLock::new(|| {
            ["VERTEXLAB_PROBE_VERSION", "VERTEXLAB_PROBE_EXTENSIONS"]
                .map(|variable| CString::new(env::var(variable).ok()?).ok())
        });
        let real = call(name);
        match (name, &*TOLD) {
            _ if real.is_null() => real,
            (capture::VERSION, [Some(told), _]) | (capture::EXTENSIONS, [_, Some(told)]) => told.as_ptr(),
            _ => real,
        }
    }

    fn glXGetProcAddress(name: *const c_char) -> Address {
        replace(name, call(name))
    }

    fn glXGetProcAddressARB(name: *const c_char) -> Address {
        replace(name, call(name))
    }

    fn eglGetProcAddress(name: *const c_char) -> Address {
        replace(name, call(name))
    }
}

/// This library's function in place of the one that was `found`, if it has one of that name.
unsafe fn replace(name: *const c_char, found: Address) -> Address {
    macro_rules! by_name {
        ($($name:ident),*) => { [$((&$name::NEXT, $name::own as Address)),*] };
    }
    if found.is_null() {
        return found;
    }
    let own: [(&Next, Address); _] = by_name![
        glXSwapBuffers,
        eglSwapBuffers,
        eglSwapBuffersWithDamageEXT,
        eglSwapBuffersWithDamageKHR,
        glGetString,
        glXGetProcAddress,
        glXGetProcAddressARB,
        eglGetProcAddress
    ];
    // SAFETY: something was found by this name, so it is a C string.
    let name = unsafe { CStr::from_ptr(name) };
    own.into_iter().find(|(next, _)| next.name == name).map_or(found, |(_, own)| own)
}

next_functions! {
    fn dlsym(library: *mut c_void, name: *const c_char) -> Address where {
        unsafe extern "C" fn own(library: *mut c_void, name: *const c_char) -> Address {
            // SAFETY: the arguments are those of `dlsym`.
            unsafe { replace(name, call(library, name)) }
        }

        extern "C" fn choose(library: *mut c_void, caller: usize) -> Address {
            // The special handles search from the caller's place, so no call may come between.
            let is_searched = library == libc::RTLD_DEFAULT || library == libc::RTLD_NEXT;
            if is_searched || caller::is_system(caller) { NEXT.address() } else { own as _ }
        }

        trampoline!(dlsym => choose);
    };
}
