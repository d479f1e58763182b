//! Replaces a function for the program, and leaves it as it is for the driver.

/// Exports `$name`, which jumps to the function that `$choose` returns when given the first
/// argument and the caller's address. Only assembly has that address. The function takes at most
/// six arguments, all integers or pointers.
macro_rules! trampoline {
    ($name:ident => $choose:path) => {
        #[unsafe(naked)]
        #[unsafe(no_mangle)]
        pub(crate) unsafe extern "C" fn $name() {
            #[cfg(target_arch = "x86_64")]
            std::arch::naked_asm!(
                // The seventh aligns the stack.
                "push rdi; push rsi; push rdx; push rcx; push r8; push r9; push r9",
                "mov rsi, [rsp + 56]",
                "call {choose}",
                "pop r9; pop r9; pop r8; pop rcx; pop rdx; pop rsi; pop rdi",
                "jmp rax",
                choose = sym $choose,
            );
            #[cfg(target_arch = "aarch64")]
            std::arch::naked_asm!(
                "stp x29, x30, [sp, #-64]!",
                "stp x0, x1, [sp, #16]",
                "stp x2, x3, [sp, #32]",
                "stp x4, x5, [sp, #48]",
                "mov x1, x30",
                "bl {choose}",
                "mov x16, x0",
                "ldp x4, x5, [sp, #48]",
                "ldp x2, x3, [sp, #32]",
                "ldp x0, x1, [sp, #16]",
                "ldp x29, x30, [sp], #64",
                "br x16",
                choose = sym $choose,
            );
        }
    };
}

/// Defines a module for each function, with `call`, which calls the next one of that name after
/// this library's. One that is missing does nothing, and returns zero.
macro_rules! next_functions {
    ($(fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)? $(where { $($item:item)* })?;)*) => {$(
        pub(crate) mod $name {
            #[allow(unused_imports)]
            use super::*;

            pub(crate) static NEXT: $crate::next::Next =
                $crate::next::Next::new(concat!(stringify!($name), "\0"));

            pub(crate) unsafe extern "C" fn call($($arg: $type),*) $(-> $result)? {
                type Function = unsafe extern "C" fn($($type),*) $(-> $result)?;
                // SAFETY: this is its signature, and the arguments are the caller's promise.
                unsafe {
                    match std::mem::transmute::<$crate::next::Address, Option<Function>>(NEXT.address()) {
                        Some(function) => function($($arg),*),
                        None => Default::default(),
                    }
                }
            }

            $($($item)*)?
        }
    )*};
}

/// As `next_functions`, and exports each name, with this body for the program's own calls.
macro_rules! redirects {
    ($(fn $name:ident($($arg:ident: $type:ty),*) $(-> $result:ty)? $body:block)*) => {
        next_functions! {$(
            fn $name($($arg: $type),*) $(-> $result)? where {
                #[allow(unused_unsafe)]
                pub(crate) unsafe extern "C" fn own($($arg: $type),*) $(-> $result)? {
                    // SAFETY: the arguments are as valid as the system's own function needs them.
                    unsafe { $body }
                }

                extern "C" fn choose(_: usize, caller: usize) -> $crate::next::Address {
                    if $crate::caller::is_system(caller) { call as _ } else { own as _ }
                }

                trampoline!($name => choose);
            };
        )*}
    };
}
