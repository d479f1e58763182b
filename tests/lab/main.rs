//! The library and the command line, on the real driver.
#![cfg(feature = "app")]

mod arrays;
mod baseline;
mod cli;
mod comparison;
mod fire;
mod meshes;
mod modes;
mod obj;
mod oracle_on_compat;
mod recorder;
mod reports;
mod rig;
mod statistics;
