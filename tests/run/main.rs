//! Unchanged legacy programs, under a private X server.

#![cfg(all(target_os = "linux", feature = "app"))]

mod compare;
mod rig;
mod run;
