//! A context with no surface at all: EGL on a device, or CGL on macOS.

use glutin::{
    config::{ConfigSurfaceTypes, ConfigTemplateBuilder},
    context::{NotCurrentContext, PossiblyCurrentContext, PossiblyCurrentGlContext},
    display::{Display, GlDisplay},
};

use crate::{native, native::Current, native::ThreadSlot, native::no_driver};
use vertexlab_gl::{Error, Gl, Owner, Profile};

pub(super) fn open(device: usize, profile: Option<Profile>) -> Result<(Gl, Display), Error> {
    let slot = ThreadSlot::take()?;
    let display = display(device)?;
    let template = ConfigTemplateBuilder::new()
        .with_api(native::api(profile))
        .with_surface_type(ConfigSurfaceTypes::empty());
    // SAFETY: the template names no window.
    let config = unsafe { display.find_configs(template.build()) }.map_err(no_driver)?.next();
    let config = config.ok_or_else(|| no_driver("it offers no OpenGL of that kind"))?;
    let context =
        make_current(native::create_context(&config, profile, None)?).map_err(no_driver)?;
    // SAFETY: the context was just made current, and only its drop releases it.
    let gl = unsafe { native::wrap(&config, profile, Current(context), slot) }?;
    Ok((gl, display))
}

#[cfg(not(target_os = "macos"))]
fn devices() -> Result<Vec<glutin::api::egl::device::Device>, Error> {
    let devices: Vec<_> =
        glutin::api::egl::device::Device::query_devices().map_err(no_driver)?.collect();
    if devices.is_empty() { Err(no_driver("EGL lists no device")) } else { Ok(devices) }
}

#[cfg(not(target_os = "macos"))]
pub(super) fn device_count() -> Result<usize, Error> {
    Ok(devices()?.len())
}

#[cfg(not(target_os = "macos"))]
fn display(device: usize) -> Result<Display, Error> {
    let device =
        devices()?.into_iter().nth(device).ok_or_else(|| no_driver("the device has gone"))?;
    // SAFETY: no native display is given.
    let display = unsafe { glutin::api::egl::display::Display::with_device(&device, None) };
    display.map(Display::Egl).map_err(no_driver)
}

#[cfg(target_os = "macos")]
pub(super) fn device_count() -> Result<usize, Error> {
    Ok(1)
}

#[cfg(target_os = "macos")]
fn display(_device: usize) -> Result<Display, Error> {
    // glutin hands this context's calls to the main thread, and would wait for it for ever.
    if std::thread::current().name() != Some("main") {
        return Err(Error::NoContext("on macOS a context must be made on the main thread".into()));
    }
    let handle = raw_window_handle::AppKitDisplayHandle::new().into();
    // SAFETY: an AppKit display handle holds nothing that could dangle.
    unsafe { Display::new(handle, glutin::display::DisplayApiPreference::Cgl) }.map_err(no_driver)
}

impl Owner for Current {
    fn keep_current(&self) {
        if self.0.is_current() {
            return;
        }
        match &self.0 {
            #[cfg(target_os = "macos")]
            PossiblyCurrentContext::Cgl(context) => context.make_current_surfaceless(),
            #[cfg(not(target_os = "macos"))]
            PossiblyCurrentContext::Egl(context) => context.make_current_surfaceless(),
            #[cfg(not(target_os = "macos"))]
            PossiblyCurrentContext::Glx(_) => unreachable!("the display is EGL's"),
        }
        .expect(native::TAKEN_OVER);
    }
}

fn make_current(context: NotCurrentContext) -> glutin::error::Result<PossiblyCurrentContext> {
    match context {
        #[cfg(target_os = "macos")]
        NotCurrentContext::Cgl(context) => {
            context.make_current_surfaceless().map(PossiblyCurrentContext::Cgl)
        }
        #[cfg(not(target_os = "macos"))]
        NotCurrentContext::Egl(context) => {
            context.make_current_surfaceless().map(PossiblyCurrentContext::Egl)
        }
        #[cfg(not(target_os = "macos"))]
        NotCurrentContext::Glx(_) => unreachable!("the display is EGL's"),
    }
}
