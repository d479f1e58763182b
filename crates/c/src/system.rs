//! Finds functions of the system's own OpenGL libraries, past the ones that this library exports.

use std::{
    ffi::{CStr, c_void},
    ptr::{self, NonNull},
    sync::{
        OnceLock,
        atomic::{AtomicPtr, Ordering},
    },
};

use crate::VLloader;

#[cfg(unix)]
pub use unix::{Dlsym, dlsym, is_in, symbol};

/// A context's `GetProcAddress`.
pub type Loader = fn(&CStr) -> *const c_void;

/// A function that is looked up once.
#[derive(Default)]
pub struct Entry(AtomicPtr<c_void>);

impl Entry {
    /// One that has not been looked up.
    pub const fn new() -> Self {
        Self(AtomicPtr::new(ptr::null_mut()))
    }

    /// The function, from `find` until that has found it.
    #[inline]
    pub fn get(&self, find: impl FnOnce() -> *const c_void) -> Option<NonNull<c_void>> {
        NonNull::new(self.0.load(Ordering::Acquire)).or_else(|| {
            let found = find().cast_mut();
            self.0.store(found, Ordering::Release);
            NonNull::new(found)
        })
    }
}

static LOADER: OnceLock<VLloader> = OnceLock::new();

pub(crate) fn set_loader(loader: VLloader) {
    LOADER.get_or_init(|| loader);
}

/// The driver's function of this `gl…` name, or null.
pub fn opengl(name: &CStr) -> *const c_void {
    LOADER.get().map_or_else(|| in_libraries(name), |&loader| through(loader, name))
}

/// The same, from a program's `GetProcAddress`. Under `vertexlab run` that would give ours.
pub(crate) fn through(loader: VLloader, name: &CStr) -> *const c_void {
    // SAFETY: it is the program's `GetProcAddress`, and the name is a C string.
    let found = unsafe { loader(name.as_ptr()) };
    #[cfg(unix)]
    if is_in(found.addr(), &[b"libvertexlab_"]) {
        return in_libraries(name);
    }
    found
}

#[cfg(unix)]
fn in_libraries(name: &CStr) -> *const c_void {
    symbol(name, &[c"libOpenGL.so.0", c"libGL.so.1"])
}

#[cfg(not(unix))]
fn in_libraries(_: &CStr) -> *const c_void {
    ptr::null()
}

/// Whether GLU or GLUT is loaded, and would find the driver's functions before ours.
#[cfg(target_os = "linux")]
pub(crate) fn is_bypassed() -> bool {
    // SAFETY: the name is a C string.
    let first = |name: &CStr| unsafe { dlsym()(libc::RTLD_DEFAULT, name.as_ptr()) }.cast_const();
    [c"gluPerspective", c"glutInit"].iter().any(|name| !first(name).is_null())
        && is_in(first(c"glBegin").addr(), &[b"libGL.so", b"libOpenGL.so"])
}

#[cfg(unix)]
mod unix {
    use std::{
        ffi::{CStr, c_char, c_void},
        iter,
        mem::MaybeUninit,
        ptr,
    };

    /// The signature of `dlsym`.
    pub type Dlsym = unsafe extern "C" fn(*mut c_void, *const c_char) -> *mut c_void;

    /// The C library's `dlsym`. Under `vertexlab run`, that name is a hook.
    #[cfg(target_env = "gnu")]
    pub fn dlsym() -> Dlsym {
        static ENTRY: super::Entry = super::Entry::new();
        // glibc gave it a new version in 2.34. The others are the first on x86-64 and on Arm.
        let find = || {
            ([c"GLIBC_2.34", c"GLIBC_2.2.5", c"GLIBC_2.17"].iter())
                // SAFETY: both are C strings.
                .map(|version| unsafe {
                    libc::dlvsym(libc::RTLD_NEXT, c"dlsym".as_ptr(), version.as_ptr())
                })
                .find(|found| !found.is_null())
                .unwrap_or(libc::dlsym as *mut c_void)
                .cast_const()
        };
        // SAFETY: it is `dlsym`.
        ENTRY
            .get(find)
            .map_or(libc::dlsym, |found| unsafe { std::mem::transmute::<_, Dlsym>(found) })
    }

    /// The C library's `dlsym`.
    #[cfg(not(target_env = "gnu"))]
    pub fn dlsym() -> Dlsym {
        libc::dlsym
    }

    /// Whether this address is in a library whose file name starts with one of `names`.
    pub fn is_in(address: usize, names: &[&[u8]]) -> bool {
        let mut place = MaybeUninit::<libc::Dl_info>::uninit();
        // SAFETY: `dladdr` takes any address, and fills in the library's name when it succeeds.
        let path = unsafe {
            if libc::dladdr(ptr::without_provenance(address), place.as_mut_ptr()) == 0 {
                return false;
            }
            CStr::from_ptr(place.assume_init().dli_fname).to_bytes()
        };
        let file = path.rsplit(|&byte| byte == b'/').next().unwrap_or(path);
        names.iter().any(|name| file.starts_with(name))
    }

    /// The next function of this name after ours, so that a tracer still sees the call; or else the
    /// one in the first of `libraries` that has it; or else null.
    pub fn symbol(name: &CStr, libraries: &[&CStr]) -> *const c_void {
        // SAFETY: the names are C strings, and these libraries are safe to load.
        let open = |library: &&CStr| unsafe { libc::dlopen(library.as_ptr(), libc::RTLD_LAZY) };
        iter::once(libc::RTLD_NEXT)
            .chain(libraries.iter().map(open).filter(|library| !library.is_null()))
            // SAFETY: the handle is valid, and the name is a C string.
            .map(|library| unsafe { dlsym()(library, name.as_ptr()) }.cast_const())
            .find(|found| !found.is_null())
            .unwrap_or(ptr::null())
    }
}
