//! What making a context takes, with or without a window.

use std::{cell::Cell, collections::BTreeMap, fmt::Display};

use glutin::{
    config::{Api, Config},
    context::{
        ContextApi, ContextAttributesBuilder, GlProfile, NotCurrentContext, PossiblyCurrentContext,
        PossiblyCurrentGlContext, Version,
    },
    display::{GetGlDisplay, GlDisplay},
};
use raw_window_handle::RawWindowHandle;

use vertexlab_gl::{Error, Gl, Owner, Profile};

const ADVICE: &str = if cfg!(target_os = "linux") {
    "install your GPU's driver, or Mesa's (on Debian or Ubuntu: apt install libegl1 libgl1 libgl1-mesa-dri)"
} else {
    "install or update your graphics driver"
};

/// No call may be made then, since it would reach the other context.
pub(super) const TAKEN_OVER: &str =
    "another OpenGL context has taken this thread, and will not give it back";

pub(super) fn no_driver(cause: impl Display) -> Error {
    let set: Vec<String> = driver_environment().into_keys().collect();
    let first =
        if set.is_empty() { String::new() } else { format!("check {}, or ", set.join(", ")) };
    Error::NoContext(format!("no usable OpenGL driver ({cause}); {first}{ADVICE}"))
}

/// The environment variables that configure drivers, but for those that hold paths.
pub fn driver_environment() -> BTreeMap<String, String> {
    const PREFIXES: [&str; 9] =
        ["MESA_", "mesa_", "LP_", "GALLIUM_", "LIBGL_", "DRAW_", "DRI_PRIME", "__GL_", "AMD_DEBUG"];
    std::env::vars_os()
        .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
        .filter(|(name, value)| {
            PREFIXES.iter().any(|start| name.starts_with(start)) && !value.contains('/')
        })
        .collect()
}

/// Releases a context before it is destroyed; a driver keeps a current one alive.
pub(super) struct Current(pub(super) PossiblyCurrentContext);

impl Drop for Current {
    fn drop(&mut self) {
        if self.0.is_current() {
            let _ = self.0.make_not_current_in_place();
        }
    }
}

thread_local! {
    static THREAD_TAKEN: Cell<bool> = const { Cell::new(false) };
}

/// The right to make a context current on this thread. A second context would take over the
/// first one's calls, and give its object names other meanings.
pub(super) struct ThreadSlot(());

impl ThreadSlot {
    pub(super) fn take() -> Result<Self, Error> {
        if THREAD_TAKEN.replace(true) {
            let cause = "this thread already has a context; drop it and its objects first";
            return Err(Error::NoContext(cause.into()));
        }
        Ok(Self(()))
    }
}

impl Drop for ThreadSlot {
    fn drop(&mut self) {
        THREAD_TAKEN.set(false);
    }
}

/// The kind of OpenGL that a config must offer.
pub(super) fn api(profile: Option<Profile>) -> Api {
    if profile == Some(Profile::Es) { Api::GLES3 } else { Api::OPENGL }
}

/// A 3.3 or ES 3.0 context, or a later one, of this profile; with none, compatibility where the driver has it.
pub(super) fn create_context(
    config: &Config,
    profile: Option<Profile>,
    window: Option<RawWindowHandle>,
) -> Result<NotCurrentContext, Error> {
    let create = |profile| {
        let builder = ContextAttributesBuilder::new();
        let desktop = ContextApi::OpenGl(Some(Version::new(3, 3)));
        let attributes = match profile {
            Profile::Compat => {
                builder.with_context_api(desktop).with_profile(GlProfile::Compatibility)
            }
            Profile::Core => builder.with_context_api(desktop).with_profile(GlProfile::Core),
            Profile::Es => builder.with_context_api(ContextApi::Gles(Some(Version::new(3, 0)))),
        }
        .build(window);
        // SAFETY: the window handle, if there is one, is of a window that outlives the context.
        unsafe { config.display().create_context(config, &attributes) }
    };
    match profile {
        Some(profile) => create(profile),
        None => create(Profile::Compat).or_else(|_| create(Profile::Core)),
    }
    .map_err(|error| match profile {
        Some(Profile::Compat) => no_compat(),
        Some(Profile::Es) => no_driver(format!("no OpenGL ES 3.0 context: {error}")),
        _ => no_driver(format!("no OpenGL 3.3 context: {error}")),
    })
}

fn no_compat() -> Error {
    Error::NoContext(
        "the driver has no compatibility profile of OpenGL 3.3 or later; use --profile core".into(),
    )
}

struct Owned<O> {
    owner: O,
    _slot: ThreadSlot,
}

impl<O: Owner> Owner for Owned<O> {
    fn keep_current(&self) {
        self.owner.keep_current();
    }
}

/// Wraps the context that `owner` has made current.
///
/// # Safety
/// That context must be of `config`'s display, and live until `owner` is dropped.
pub(super) unsafe fn wrap(
    config: &Config,
    profile: Option<Profile>,
    owner: impl Owner + 'static,
    slot: ThreadSlot,
) -> Result<Gl, Error> {
    let display = config.display();
    // SAFETY: the owner keeps the context current, and the slot keeps our others off this thread.
    let gl = unsafe {
        Gl::with_owner(
            |name| display.get_proc_address(name),
            Box::new(Owned { owner, _slot: slot }),
        )
    }?;
    // macOS gives a core profile whatever is asked for.
    if profile == Some(Profile::Compat) && gl.driver().profile == Profile::Core {
        return Err(no_compat());
    }
    Ok(gl)
}
