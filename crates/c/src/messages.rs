//! What the library has to tell, which goes to standard error.

use std::{
    collections::BTreeSet,
    fmt::Display,
    io::{self, Write},
    sync::{Mutex, PoisonError},
};

/// Prints a line, unless this process has printed it before.
#[cold]
pub fn say(message: impl Display) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let line = format!("vertexlab: {message}\n");
    if SAID.lock().unwrap_or_else(PoisonError::into_inner).insert(line.clone()) {
        // A program with no standard error must still run.
        let _ = io::stderr().write_all(line.as_bytes());
    }
}
