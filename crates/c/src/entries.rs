//! The exported functions.
//!
//! Each is exported as `vl…`, which the header uses so that the order of libraries does not matter.
//! On Linux it is also exported under its standard names, for GLU and for `vertexlab run`.

#![expect(clippy::missing_safety_doc, reason = "the OpenGL specification says what each needs")]
#![expect(missing_docs, reason = "the OpenGL specification describes them")]

use std::ffi::{CStr, c_void};

use crate::{
    calls::{self, Returned, vector},
    context::with_current,
    gl::*,
    system,
};

macro_rules! entry {
    ($own:ident $driver_name:literal [$($standard:ident)*] $parameters:tt -> $result:ty
        = |$context:ident| $call:expr) => {
        entry!(@one $own $driver_name $parameters -> $result = |$context| $call);
        $(
            #[cfg(target_os = "linux")]
            const _: () = { entry!(@one $standard $driver_name $parameters -> $result = |$context| $call); };
        )*
    };
    (@one $name:ident $driver_name:literal ($($argument:ident: $type:ty),*) -> $result:ty
        = |$context:ident| $call:expr) => {
        #[unsafe(no_mangle)]
        pub unsafe extern "system" fn $name($($argument: $type),*) -> $result {
            /// With no legacy context current, the call is the driver's.
            #[cold]
            #[inline(never)]
            unsafe extern "system" fn forward($($argument: $type),*) -> $result {
                static ENTRY: system::Entry = system::Entry::new();
                type Function = unsafe extern "system" fn($($type),*) -> $result;
                let Some(entry) = ENTRY.get(|| system::opengl($driver_name)) else {
                    return Default::default();
                };
                // SAFETY: the registry gives this signature, and the caller vouches for the arguments.
                unsafe { std::mem::transmute::<std::ptr::NonNull<c_void>, Function>(entry)($($argument),*) }
            }

            // SAFETY: the caller's pointers hold as much as the specification asks.
            unsafe {
                // Arguments that were moved into the closure would go through memory.
                match with_current(|$context| $call.settle($context)) {
                    Some(result) => result,
                    None => forward($($argument),*),
                }
            }
        }
    };
}

struct Address(*const c_void);

// SAFETY: it is the address of a function.
unsafe impl Sync for Address {}

include!(concat!(env!("OUT_DIR"), "/entries.rs"));

/// Our function of this standard name.
pub fn proc_address(name: &CStr) -> Option<*const c_void> {
    let found = BY_NAME.binary_search_by_key(&name, |entry| entry.0);
    found.ok().map(|index| BY_NAME[index].1.0)
}
