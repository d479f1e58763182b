#[cfg_attr(windows, path = "hidden_window.rs")]
#[cfg_attr(not(windows), path = "surfaceless.rs")]
mod platform;

use std::ffi::{CStr, c_void};

use glutin::display::{Display, GlDisplay};

use vertexlab_gl::{Error, Gl, Profile};

/// Which context to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ContextOptions {
    /// `None` takes compatibility where the driver has it.
    pub profile: Option<Profile>,
    /// A number below [`Headless::device_count`]; `None` takes the first that works.
    pub device: Option<usize>,
}

/// A context with no window, current on the thread that made it. A thread has one at a time.
/// On macOS that must be the main thread, and on Windows always the same one.
///
/// If other code makes its own context current, this one takes the thread back when it is next used.
///
/// Draw into a [`Framebuffer`](vertexlab_gl::Framebuffer): there is no default one.
pub struct Headless {
    gl: Gl,
    display: Display,
}

impl Headless {
    /// Makes a context: through EGL on Linux, CGL on macOS, and a hidden window on Windows.
    pub fn new(options: ContextOptions) -> Result<Self, Error> {
        let count = Self::device_count()?;
        let open = |device| {
            platform::open(device, options.profile).map(|(gl, display)| Self { gl, display })
        };
        match options.device {
            Some(device) if device >= count => Err(Error::NoContext(format!(
                "there is no device {device}; `vertexlab devices` lists the {count} found"
            ))),
            Some(device) => open(device),
            None => (1..count)
                .fold(open(0), |first, device| first.or_else(|error| open(device).or(Err(error)))),
        }
    }

    /// How many GPUs and software renderers there are to choose from.
    pub fn device_count() -> Result<usize, Error> {
        platform::device_count()
    }

    /// The context. It lasts as long as any clone, or any object made from it.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// An entry point, for your own OpenGL bindings. Calling it is `unsafe`, and the calls must
    /// keep to the rules of [`Gl::from_loader`].
    pub fn proc_address(&self, name: &CStr) -> *const c_void {
        self.display.get_proc_address(name)
    }
}
