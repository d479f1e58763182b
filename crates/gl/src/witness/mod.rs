//! Sees every call on its way to the driver.
//!
//! A context loads its entry points twice: as they are, and as stand-ins that report here before
//! they go on to the driver. [`Gl::witness`](crate::Gl::witness) switches to the second set. So no
//! wrapper keeps count of its own calls, none can be missed, and a timed frame pays nothing.

mod call;
mod trace;
mod traffic;

#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn, unused)]
#[allow(non_camel_case_types, non_snake_case)]
mod commands {
    use super::{Signature, StandIn, call::Kind, observe};
    use crate::generated::types;
    mod __gl_imports {
        pub use std::os::raw;
    }
    include!(concat!(env!("OUT_DIR"), "/commands.rs"));
}

use std::{cell::RefCell, ffi::c_void, rc::Rc};

pub use call::Call;
use commands::{Command, SIGNATURES};
pub use trace::Trace;
use traffic::Traffic;

struct Signature {
    name: &'static str,
    kinds: &'static [call::Kind],
    stand_in: StandIn,
}

struct StandIn(*const c_void);

// SAFETY: it is a function's address.
unsafe impl Sync for StandIn {}

/// The driver's own entry points, in the order of [`SIGNATURES`].
#[derive(Clone)]
pub(crate) struct Addresses(Rc<[*const c_void]>);

impl Addresses {
    pub(crate) fn load(loader: impl FnMut(&str) -> *const c_void) -> Self {
        Self(SIGNATURES.iter().map(|signature| signature.name).map(loader).collect())
    }

    /// The driver's entry point, or its stand-in. `None` for a name that is not OpenGL 4.4's.
    pub(crate) fn get(&self, name: &str, witnessed: bool) -> Option<*const c_void> {
        let index = SIGNATURES.binary_search_by_key(&name, |signature| signature.name).ok()?;
        let real = self.0[index];
        Some(if witnessed && !real.is_null() { SIGNATURES[index].stand_in.0 } else { real })
    }
}

struct Witness {
    addresses: Addresses,
    trace: Trace,
    traffic: Traffic,
}

thread_local! {
    /// More than one where `witness` is called within `witness`.
    static WITNESSES: RefCell<Vec<Witness>> = const { RefCell::new(Vec::new()) };
}

/// Runs `work`, during which stand-ins may be called on this thread.
pub(crate) fn watch<T>(addresses: &Addresses, work: impl FnOnce() -> T) -> (T, Trace) {
    struct Leave;
    impl Drop for Leave {
        fn drop(&mut self) {
            WITNESSES.with_borrow_mut(Vec::pop);
        }
    }
    let (trace, traffic) = Default::default();
    WITNESSES
        .with_borrow_mut(|all| all.push(Witness { addresses: addresses.clone(), trace, traffic }));
    let _leave = Leave;
    let outcome = work();
    let trace =
        WITNESSES.with_borrow_mut(|all| all.last_mut().map(|own| std::mem::take(&mut own.trace)));
    (outcome, trace.unwrap_or_default())
}

/// Counts bytes written to a buffer that stays mapped: the only ones that travel with no call.
pub(crate) fn note_mapped_write(bytes: usize) {
    WITNESSES
        .with_borrow_mut(|all| all.iter_mut().for_each(|own| own.trace.bytes_sent += bytes as u64));
}

/// Records a call, and returns the entry point that it is meant for.
///
/// # Safety
/// `arguments` must be those of a call that is about to be made, and that is sound.
#[inline(never)]
unsafe fn observe(command: Command, arguments: &[u64]) -> *const c_void {
    WITNESSES.with_borrow_mut(|all| {
        for Witness { addresses, trace, traffic } in all.iter_mut() {
            // SAFETY: each reads only what the driver is about to.
            unsafe {
                trace.record(command, arguments);
                traffic.measure(command, arguments, addresses, trace);
            }
        }
        all.last().expect("stand-ins are used only under a witness").addresses.0[command as usize]
    })
}
