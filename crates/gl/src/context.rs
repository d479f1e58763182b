use std::{
    any::Any,
    cell::{RefCell, RefMut},
    ffi::{CStr, CString, c_void},
    rc::Rc,
    sync::Arc,
};

use glow::HasContext;

use crate::{Driver, Error, Tally, calls::Counters, generated};

/// The current OpenGL context. Clones share it, and every object made from it holds one.
#[derive(Clone)]
pub struct Gl(Rc<Shared>);

struct Shared {
    glow: Arc<glow::Context>,
    generated: generated::Gl,
    driver: Driver,
    counters: Counters,
    vertex_state: RefCell<()>,
    /// The native context, where this crate made it. Last, so that it outlives the rest.
    _owner: Box<dyn Any>,
}

impl Gl {
    /// Wraps your own context. `loader` is its `GetProcAddress`.
    ///
    /// # Safety
    /// - `loader` must return that context's entry points, or null.
    /// - The context must be current on this thread whenever this value, or anything made from
    ///   it, is used or dropped.
    /// - Your own GL calls must not change or delete the objects that this crate makes, nor leave
    ///   a `glBegin` or `glNewList` open across a call into it.
    pub unsafe fn from_loader(loader: impl FnMut(&CStr) -> *const c_void) -> Result<Self, Error> {
        // SAFETY: the caller's promises are the same.
        unsafe { Self::with_owner(loader, Box::new(())) }
    }

    /// Wraps a context that `owner` keeps alive.
    ///
    /// # Safety
    /// As for [`Self::from_loader`]. `owner` is dropped after the last object.
    pub unsafe fn with_owner(
        mut loader: impl FnMut(&CStr) -> *const c_void,
        owner: Box<dyn Any>,
    ) -> Result<Self, Error> {
        let generated = generated::Gl::load_with(|name| {
            CString::new(name).map_or(std::ptr::null(), |name| loader(&name))
        });
        // SAFETY: it is called only if loaded, and returns null where no context is current.
        let has_version = || !unsafe { generated.GetString(glow::VERSION) }.is_null();
        if !generated.GetString.is_loaded() || !has_version() {
            return Err(Error::NoContext("no OpenGL context is current on this thread".into()));
        }
        // SAFETY: a context is current.
        let glow = unsafe { glow::Context::from_loader_function_cstr(loader) };
        let version = glow.version();
        if (version.major, version.minor) < if version.is_embedded { (3, 0) } else { (3, 3) } {
            // SAFETY: as above.
            return Err(Error::TooOld(unsafe { glow.get_parameter_string(glow::VERSION) }));
        }
        // SAFETY: the context is current and new enough.
        let driver = unsafe { Driver::query(&glow) };
        Ok(Self(Rc::new(Shared {
            glow: Arc::new(glow),
            generated,
            driver,
            counters: Counters::new(),
            vertex_state: RefCell::new(()),
            _owner: owner,
        })))
    }

    /// What the context reports about itself.
    pub fn driver(&self) -> &Driver {
        &self.0.driver
    }

    /// What this crate has sent to the driver since [`Self::reset_tally`].
    pub fn tally(&self) -> Tally {
        self.0.counters.tally()
    }

    /// Starts the [tally](Self::tally) again from nothing.
    pub fn reset_tally(&self) {
        self.0.counters.reset();
    }

    /// Bytes of geometry in this crate's buffers and display lists.
    pub fn held_bytes(&self) -> usize {
        self.0.counters.held()
    }

    /// `glFinish`: waits until everything sent has been drawn.
    pub fn finish(&self) {
        // SAFETY: the context is current, and the call takes no arguments.
        unsafe { self.glow().finish() }
    }

    /// `glGetError`: fails if a call has gone wrong since this was last asked.
    pub fn check(&self) -> Result<(), Error> {
        // SAFETY: the context is current, and the call takes no arguments.
        match unsafe { self.glow().get_error() } {
            glow::NO_ERROR => Ok(()),
            code => Err(Error::Reported(code)),
        }
    }

    /// The raw bindings, all of whose calls are `unsafe`.
    #[inline]
    pub fn glow(&self) -> &Arc<glow::Context> {
        &self.0.glow
    }

    #[inline]
    pub(crate) fn generated(&self) -> &generated::Gl {
        &self.0.generated
    }

    #[inline]
    pub(crate) fn counters(&self) -> &Counters {
        &self.0.counters
    }

    /// Takes sole use of the vertex array and buffer bindings. A draw that was checked against one
    /// array could otherwise read from another, so a second claim panics.
    #[inline]
    pub(crate) fn claim(&self) -> Claim<'_> {
        self.0.vertex_state.borrow_mut()
    }
}

pub(crate) type Claim<'a> = RefMut<'a, ()>;
