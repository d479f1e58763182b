//! The library that `vertexlab compare` preloads into a program, ahead of that of `vertexlab run`
//! or without it.
//!
//! It gives the program a clock that moves with its frames, times each frame, reads the last one
//! back, and ends the program. It hooks no drawing call, so the driver's path runs at full speed.
//!
//! | Variable | Holds |
//! |---|---|
//! | `VERTEXLAB_PROBE_FOLDER` | where the files go |
//! | `VERTEXLAB_PROBE_FRAMES` | the number of the last frame |
//! | `VERTEXLAB_PROBE_VERSION`, `VERTEXLAB_PROBE_EXTENSIONS` | what `glGetString` is to say, if set |
//!
//! | File | Holds, in this machine's byte order |
//! |---|---|
//! | `times` | for each frame so far, two `f64`: its CPU and its frame time in milliseconds |
//! | `picture` | the last frame's width and height as `u32`, and its RGBA pixels, bottom row first. It is missing if the driver reads nothing back |
//! | `strings` | the vendor, renderer, version and extensions, one to a line. It comes last |

#![cfg(all(
    target_os = "linux",
    target_env = "gnu",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
#![expect(unsafe_code, reason = "this package stands between C programs and the system")]
#![expect(non_snake_case, reason = "the names are OpenGL's")]

#[macro_use]
mod redirect;

mod caller;
mod capture;
mod clock;
mod frames;
mod next;
mod process;
mod sleep;
mod swap;
