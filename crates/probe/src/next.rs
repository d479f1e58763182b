//! Finds the functions that the program would have called without this library.

use std::{
    ffi::{CStr, c_char, c_void},
    mem::transmute,
    ptr,
    sync::atomic::{AtomicPtr, Ordering},
};

pub(crate) type Address = *const c_void;
pub(crate) type Dlsym = unsafe extern "C" fn(*mut c_void, *const c_char) -> Address;

/// Where a program that loads OpenGL itself has put it, by the start of a function's name.
const LIBRARIES: [(&[u8], &CStr); 4] = [
    (b"egl", c"libEGL.so.1"),
    (b"glX", c"libGLX.so.0"),
    (b"gl", c"libOpenGL.so.0"),
    (b"gl", c"libGL.so.1"),
];

/// A function that is looked up when it is first needed.
pub(crate) struct Next {
    pub(crate) name: &'static CStr,
    found: AtomicPtr<c_void>,
}

impl Next {
    pub(crate) const fn new(name: &'static str) -> Self {
        let Ok(name) = CStr::from_bytes_with_nul(name.as_bytes()) else { unreachable!() };
        Self { name, found: AtomicPtr::new(ptr::null_mut()) }
    }

    /// Null if there is no such function.
    pub(crate) fn address(&self) -> Address {
        if self.found.load(Ordering::Acquire).is_null() {
            self.found.store(find(self.name).cast_mut(), Ordering::Release);
        }
        self.found.load(Ordering::Acquire)
    }
}

fn find(name: &CStr) -> Address {
    // SAFETY: the names are C strings, these libraries are safe to load, and only the C library
    // has a `dlsym` with a version.
    unsafe {
        let dlsym = [c"GLIBC_2.34", c"GLIBC_2.2.5", c"GLIBC_2.17"].iter().find_map(|version| {
            let found = libc::dlvsym(libc::RTLD_NEXT, c"dlsym".as_ptr(), version.as_ptr());
            transmute::<*mut c_void, Option<Dlsym>>(found)
        });
        let Some(dlsym) = dlsym else { return ptr::null() };
        let libraries = (LIBRARIES.iter().filter(|(start, _)| name.to_bytes().starts_with(start)))
            .map(|(_, file)| libc::dlopen(file.as_ptr(), libc::RTLD_LAZY))
            .filter(|library| !library.is_null());
        let mut found =
            [libc::RTLD_NEXT].into_iter().chain(libraries).map(|it| dlsym(it, name.as_ptr()));
        found.find(|address| !address.is_null()).unwrap_or_else(|| extension(name))
    }
}

/// EGL exports none of its extensions.
fn extension(name: &CStr) -> Address {
    match name.to_bytes() {
        // SAFETY: the name is a C string.
        [b'e', b'g', b'l', .., b'A'..=b'Z'] => unsafe {
            crate::swap::eglGetProcAddress::call(name.as_ptr())
        },
        _ => ptr::null(),
    }
}
