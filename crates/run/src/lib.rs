//! The library that `vertexlab run` preloads into a legacy program.
//!
//! It exports the `gl…` names of [`vertexlab_c`], and hooks the GLX and EGL calls that make, bind
//! and swap contexts. Where the program asks for an old context it gets a core or ES one, with a
//! legacy context on top. While any other context is current, every call goes to the driver.

#![cfg(all(target_os = "linux", target_env = "gnu"))]
#![expect(unsafe_code, reason = "this package stands between C programs and the driver")]
#![expect(non_snake_case, reason = "the names are GLX's and EGL's")]

#[macro_use]
mod hook;

mod attributes;
mod contexts;
mod egl;
mod font;
mod glx;
mod loading;
mod refused;
mod survey;
