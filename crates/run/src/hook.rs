//! Declares the functions that this library replaces, and those that it calls.

/// Declares functions of the system's `$libraries`, each looked up when first called.
/// One that is missing returns zero, which is how GLX and EGL fail.
macro_rules! imports {
    ($libraries:expr; $(fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        pub(crate) unsafe fn $name($($arg: $type),*) $(-> $result)? {
            type Function = unsafe extern "C" fn($($type),*) $(-> $result)?;
            static ENTRY: vertexlab_c::system::Entry = vertexlab_c::system::Entry::new();
            let Some(entry) = ENTRY.get(|| $libraries(c_name!($name))) else {
                return Default::default();
            };
            // SAFETY: this is the function's signature, and its arguments are the caller's promise.
            unsafe { std::mem::transmute::<*mut std::ffi::c_void, Function>(entry.as_ptr())($($arg),*) }
        }
    )*};
}

/// Exports functions in place of the system's, and defines `hook`, which finds them by name.
/// Each body is an `unsafe` block: the program promises what the specification asks of it.
macro_rules! hooks {
    ($($(#[$note:meta])* fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {
        $(
            $(#[$note])*
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name($($arg: $type),*) $(-> $result)? {
                #[allow(unused_unsafe)]
                // SAFETY: the arguments are as valid as the system's own function needs them.
                unsafe { $body }
            }
        )*

        pub(crate) fn hook(name: &std::ffi::CStr) -> Option<*const std::ffi::c_void> {
            $(if name == c_name!($name) {
                // The exported name may belong to a library that was preloaded before this one.
                unsafe extern "C" fn own($($arg: $type),*) $(-> $result)? {
                    #[allow(unused_unsafe)]
                    // SAFETY: as above.
                    unsafe { $body }
                }
                return Some(own as *const std::ffi::c_void);
            })*
            None
        }
    };
}

macro_rules! c_name {
    ($name:ident) => {
        const {
            match std::ffi::CStr::from_bytes_with_nul(concat!(stringify!($name), "\0").as_bytes()) {
                Ok(name) => name,
                Err(_) => unreachable!(),
            }
        }
    };
}
