use std::{
    cell::{Cell, RefCell, RefMut},
    ffi::{CStr, CString, c_void},
    mem::transmute,
    rc::Rc,
    sync::Arc,
};

use glow::HasContext;

use crate::{
    Driver, Error, Trace, generated,
    witness::{self, Addresses},
};

/// Entry points that OpenGL ES has only as extensions, under the same name and `EXT`.
const EXTENSIONS_ON_ES: [&str; 3] =
    ["glBufferStorage", "glMultiDrawElements", "glMultiDrawElementsIndirect"];

/// The current OpenGL context. Clones share it, and every object made from it holds one.
#[derive(Clone)]
pub struct Gl(Rc<Shared>);

/// What keeps a native context alive.
pub trait Owner {
    /// Makes the context current on this thread, unless it still is.
    fn keep_current(&self);
}

struct Shared {
    /// The driver's own, then the witness's.
    bindings: [Bindings; 2],
    is_witnessed: Cell<bool>,
    addresses: Addresses,
    driver: Driver,
    vertex_state: RefCell<()>,
    /// Last, so that it outlives the rest.
    owner: Option<Box<dyn Owner>>,
}

pub(crate) struct Bindings {
    pub(crate) glow: Arc<glow::Context>,
    /// For the calls that `glow` lacks.
    pub(crate) generated: generated::Gl,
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
    /// - The draw modes that use client arrays share vertex array 0 with you. While they draw, no
    ///   array of yours may be enabled there, and the client's active texture must be unit 0.
    pub unsafe fn from_loader(loader: impl FnMut(&CStr) -> *const c_void) -> Result<Self, Error> {
        // SAFETY: the caller's promises are the same.
        unsafe { Self::new(loader, None) }
    }

    /// Wraps a context that `owner` keeps alive, and makes current again if another takes over.
    ///
    /// # Safety
    /// As for [`Self::from_loader`], but that another context may be made current at any time when
    /// no vertex array of this crate is bound.
    pub unsafe fn with_owner(
        loader: impl FnMut(&CStr) -> *const c_void,
        owner: Box<dyn Owner>,
    ) -> Result<Self, Error> {
        // SAFETY: the caller's promises are the same.
        unsafe { Self::new(loader, Some(owner)) }
    }

    /// # Safety
    /// As for [`Self::from_loader`].
    unsafe fn new(
        mut loader: impl FnMut(&CStr) -> *const c_void,
        owner: Option<Box<dyn Owner>>,
    ) -> Result<Self, Error> {
        let mut load =
            |name: &str| CString::new(name).map_or(std::ptr::null(), |name| loader(&name));
        // SAFETY: the loader is the context's own.
        let Some(version) = (unsafe { version(load("glGetString")) }) else {
            return Err(Error::NoContext("no OpenGL context is current on this thread".into()));
        };
        let is_es = version.starts_with("OpenGL ES");
        let addresses = Addresses::load(|name| match is_es && EXTENSIONS_ON_ES.contains(&name) {
            true => load(&format!("{name}EXT")),
            false => load(name),
        });
        let mut bind = |witnessed: bool| {
            let mut find =
                |name: &str| addresses.get(name, witnessed).unwrap_or_else(|| load(name));
            // SAFETY: a context is current, and these are its entry points or their stand-ins.
            let glow = Arc::new(unsafe { glow::Context::from_loader_function(&mut find) });
            Bindings { glow, generated: generated::Gl::load_with(find) }
        };
        let direct = bind(false);
        let number = direct.glow.version();
        if (number.major, number.minor) < if is_es { (3, 0) } else { (3, 3) } {
            return Err(Error::TooOld(version));
        }
        Ok(Self(Rc::new(Shared {
            // SAFETY: the context is current and new enough.
            driver: unsafe { Driver::query(&direct.glow) },
            bindings: [direct, witness::watch(&addresses, || bind(true)).0],
            is_witnessed: Cell::new(false),
            addresses,
            vertex_state: RefCell::new(()),
            owner,
        })))
    }

    /// What the context reports about itself.
    pub fn driver(&self) -> &Driver {
        &self.0.driver
    }

    /// Runs `work`, and returns with its result every call that it made through this value or its
    /// clones. That slows the calls, so time nothing meanwhile.
    pub fn witness<T: 'static>(&self, work: impl FnOnce() -> T) -> (T, Trace) {
        struct Restore<'a>(&'a Cell<bool>, bool);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                self.0.set(self.1);
            }
        }
        let _restore = Restore(&self.0.is_witnessed, self.0.is_witnessed.replace(true));
        witness::watch(&self.0.addresses, work)
    }

    /// `glFlush`: lets the driver start on what it has been sent, without waiting for it.
    pub fn flush(&self) {
        // SAFETY: the context is current, and the call takes no arguments.
        unsafe { self.glow().flush() }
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

    /// The raw bindings, all of whose calls are `unsafe`. The context is current when it returns.
    #[inline]
    pub fn glow(&self) -> &Arc<glow::Context> {
        self.keep_current();
        &self.bindings().glow
    }

    #[inline]
    pub(crate) fn generated(&self) -> &generated::Gl {
        self.keep_current();
        &self.bindings().generated
    }

    /// For a run of calls that began by making sure of the context, which takes a system call.
    #[inline]
    pub(crate) fn bindings(&self) -> &Bindings {
        &self.0.bindings[usize::from(self.0.is_witnessed.get())]
    }

    #[inline]
    fn keep_current(&self) {
        if let Some(owner) = &self.0.owner {
            owner.keep_current();
        }
    }

    /// Takes sole use of the vertex array and buffer bindings. A draw that was checked against one
    /// array could otherwise read from another, so a second claim panics.
    #[inline]
    pub(crate) fn claim(&self) -> Claim<'_> {
        self.0.vertex_state.borrow_mut()
    }
}

pub(crate) type Claim<'a> = RefMut<'a, ()>;

/// `GL_VERSION`; `None` where no context is current.
///
/// # Safety
/// `get_string` must be null or `glGetString`.
unsafe fn version(get_string: *const c_void) -> Option<String> {
    type GetString = unsafe extern "system" fn(u32) -> *const std::ffi::c_char;
    // SAFETY: that is its type, and it returns null or a string that ends in NUL.
    unsafe {
        let text = transmute::<*const c_void, Option<GetString>>(get_string)?(glow::VERSION);
        (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into_owned())
    }
}
