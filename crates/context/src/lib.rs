//! Makes OpenGL contexts for [`vertexlab_gl`]: [`Headless`] with no display, and with the `window`
//! feature, one in a window.

#![expect(unsafe_code, reason = "this package calls the driver")]

mod headless;
mod native;
#[cfg(feature = "window")]
mod window;

pub use headless::{ContextOptions, Headless};
pub use native::driver_environment;
#[cfg(feature = "window")]
pub use window::{Events, GlWindow};
