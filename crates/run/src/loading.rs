//! Programs that look OpenGL up at run time get the same functions as those that link it.

use std::{
    arch::naked_asm,
    ffi::{CStr, c_char, c_void},
    ptr,
};

use vertexlab_c::system;

use crate::{egl, glx, refused};

/// The desktop libraries. Those of OpenGL ES are not among them: no legacy program loads one.
const LIBRARIES: [&[u8]; 4] = [b"libGL.so", b"libOpenGL.so", b"libGLX.so", b"libEGL.so"];

fn own(name: &CStr) -> Option<*const c_void> {
    match name.to_bytes() {
        [b'e', b'g', b'l', ..] => egl::hook(name),
        [b'g', b'l', b'X', ..] => glx::hook(name),
        [b'g', b'l', ..] => vertexlab_c::proc_address(name).or_else(|| refused::hook(name)),
        _ => None,
    }
}

/// What `GetProcAddress` answers, where the driver has answered `found`.
///
/// # Safety
/// `name` must be a C string, unless `found` is null.
pub(crate) unsafe fn replace(name: *const c_char, found: *const c_void) -> *const c_void {
    if found.is_null() {
        return found;
    }
    // SAFETY: the caller's promise.
    own(unsafe { CStr::from_ptr(name) }).unwrap_or(found)
}

/// Returned in two registers: our answer, or else null and the function that has it.
#[repr(C)]
struct Lookup {
    answer: *const c_void,
    system_dlsym: system::Dlsym,
}

unsafe extern "C" fn look_up(library: *mut c_void, name: *const c_char) -> Lookup {
    let system_dlsym = system::dlsym();
    // The two special handles search in load order, which finds this library without help.
    let is_searched = library == libc::RTLD_DEFAULT || library == libc::RTLD_NEXT;
    // SAFETY: the arguments are those of `dlsym`.
    let answer = unsafe {
        (if is_searched { None } else { own(CStr::from_ptr(name)) })
            .filter(|_| system::is_in(system_dlsym(library, name).addr(), &LIBRARIES))
    };
    Lookup { answer: answer.unwrap_or(ptr::null()), system_dlsym }
}

// The system's `dlsym` goes by its return address to know where `RTLD_NEXT` starts. So it is jumped
// to, not called, and that takes assembly.

#[cfg(target_arch = "x86_64")]
#[unsafe(naked)]
#[unsafe(no_mangle)]
unsafe extern "C" fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void {
    naked_asm!(
        "push rdi",
        "push rsi",
        "push rax", // Aligns the stack.
        "call {look_up}",
        "pop rsi",
        "pop rsi",
        "pop rdi",
        "test rax, rax",
        "jz 2f",
        "ret",
        "2: jmp rdx",
        look_up = sym look_up,
    )
}

#[cfg(target_arch = "aarch64")]
#[unsafe(naked)]
#[unsafe(no_mangle)]
unsafe extern "C" fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void {
    naked_asm!(
        "stp x29, x30, [sp, #-32]!",
        "stp x0, x1, [sp, #16]",
        "bl {look_up}",
        "mov x16, x1",
        "cbnz x0, 2f",
        "ldp x0, x1, [sp, #16]",
        "ldp x29, x30, [sp], #32",
        "br x16",
        "2: ldp x29, x30, [sp], #32",
        "ret",
        look_up = sym look_up,
    )
}
