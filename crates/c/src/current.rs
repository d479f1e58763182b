//! This thread's legacy context. Every call reads it, so reading it is two instructions.

use std::ptr::NonNull;

use crate::Context;

#[inline(always)]
pub(crate) fn get() -> Option<NonNull<Context>> {
    slot::get()
}

pub(crate) fn set(context: Option<NonNull<Context>>) {
    slot::set(context);
}

/// In a shared library `thread_local!` calls the dynamic linker, which costs as much as all the rest
/// of `glVertex`. Stable Rust cannot ask for the initial-exec model that OpenGL's own libraries use,
/// so this declares such a variable in assembly.
#[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
mod slot {
    use std::{
        arch::{asm, global_asm},
        ptr::{self, NonNull},
    };

    use crate::Context;

    global_asm!(
        ".pushsection .tbss, \"awT\", @nobits",
        ".globl vertexlab_current",
        ".hidden vertexlab_current",
        ".type vertexlab_current, @object",
        ".balign 8",
        "vertexlab_current: .zero 8",
        ".popsection",
    );

    #[inline(always)]
    pub(super) fn get() -> Option<NonNull<Context>> {
        let context: *mut Context;
        // SAFETY: it reads this thread's copy of the variable above.
        unsafe {
            asm!(
                "mov {0}, qword ptr [rip + vertexlab_current@GOTTPOFF]",
                "mov {0}, qword ptr fs:[{0}]",
                out(reg) context,
                options(nostack, preserves_flags, readonly, pure),
            );
        }
        NonNull::new(context)
    }

    pub(super) fn set(context: Option<NonNull<Context>>) {
        // SAFETY: it writes this thread's copy of the variable above.
        unsafe {
            asm!(
                "mov {offset}, qword ptr [rip + vertexlab_current@GOTTPOFF]",
                "mov qword ptr fs:[{offset}], {context}",
                offset = out(reg) _,
                context = in(reg) context.map_or(ptr::null_mut(), NonNull::as_ptr).cast::<u8>(),
                options(nostack, preserves_flags),
            );
        }
    }
}

#[cfg(not(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu")))]
mod slot {
    use std::{cell::Cell, ptr::NonNull};

    use crate::Context;

    thread_local! {
        static CURRENT: Cell<Option<NonNull<Context>>> = const { Cell::new(None) };
    }

    #[inline(always)]
    pub(super) fn get() -> Option<NonNull<Context>> {
        CURRENT.get()
    }

    pub(super) fn set(context: Option<NonNull<Context>>) {
        CURRENT.set(context);
    }
}
