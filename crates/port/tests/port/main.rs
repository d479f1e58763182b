//! The library on the real driver, without the lab.
#![expect(unsafe_code, reason = "the tests look at the driver through their own bindings")]

mod allocations;
mod arrays;
mod current_values;
mod legacy;
mod recorder;
mod recorder_oracle;
mod rig;
