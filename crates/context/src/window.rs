use std::{num::NonZeroU32, rc::Rc};

use glutin::{
    config::{ColorBufferType, Config, ConfigTemplateBuilder, GlConfig},
    context::{NotCurrentGlContext, PossiblyCurrentGlContext},
    display::{Display, GetGlDisplay, GlDisplay},
    surface::{GlSurface, Surface, SwapInterval, WindowSurface},
};
use glutin_winit::{DisplayBuilder, GlWindow as _};
use raw_window_handle::HasWindowHandle;
use winit::{
    event_loop::ActiveEventLoop,
    window::{Window, WindowAttributes},
};

use vertexlab_gl::{Error, Gl, Owner, Profile};

use crate::native::{self, Current, ThreadSlot, no_driver};

/// The event loop that a window belongs to.
pub enum Events<'a> {
    /// One that is running.
    Running(&'a ActiveEventLoop),
    /// One that never runs, for a window that is never shown.
    #[cfg(windows)]
    Idle(&'a winit::event_loop::EventLoop<()>),
}

/// Fields drop in order, and each needs the ones after it.
struct Native {
    context: Current,
    surface: Surface<WindowSurface>,
    window: Window,
    _display: Terminated,
}

struct Shared(Rc<Native>);

impl Owner for Shared {
    fn keep_current(&self) {
        let Native { context: Current(context), surface, .. } = &*self.0;
        if !context.is_current() {
            context.make_current(surface).expect(native::TAKEN_OVER);
        }
    }
}

/// Ends an EGL display, without which NVIDIA's driver crashes on leaving Wayland.
struct Terminated(Display);

impl Drop for Terminated {
    fn drop(&mut self) {
        #[cfg(not(target_os = "macos"))]
        if let Display::Egl(display) = &self.0 {
            // SAFETY: the display is this window's alone, and its context and surface are gone.
            unsafe { display.clone().terminate() }
        }
    }
}

/// A window whose context is current on this thread.
pub struct GlWindow {
    gl: Gl,
    native: Rc<Native>,
}

impl GlWindow {
    /// Opens it. `None` takes a compatibility profile where the driver has one.
    pub fn new(
        events: Events,
        attributes: WindowAttributes,
        profile: Option<Profile>,
    ) -> Result<Self, Error> {
        let slot = ThreadSlot::take()?;
        // Scenes are drawn offscreen and copied, which a multisampled window would refuse. EGL
        // lists 10-bit colour first, which not every compositor shows.
        let plainest = |configs: Box<dyn Iterator<Item = Config> + '_>| {
            let cost = |config: &Config| {
                let eight_bit = ColorBufferType::Rgb { r_size: 8, g_size: 8, b_size: 8 };
                let is_unusual = config.color_buffer_type() != Some(eight_bit);
                (config.num_samples(), is_unusual, config.supports_transparency() == Some(true))
            };
            configs.min_by_key(cost).expect("every driver has an RGB window config")
        };
        let template = ConfigTemplateBuilder::new()
            .with_alpha_size(0)
            .with_depth_size(0)
            .with_stencil_size(0)
            .with_api(native::api(profile));
        let builder = DisplayBuilder::new().with_window_attributes(Some(attributes));
        let built = match events {
            Events::Running(events) => builder.build(events, template, plainest),
            #[cfg(windows)]
            Events::Idle(events) => builder.build(events, template, plainest),
        };
        let (window, config) = built.map_err(no_driver)?;
        let window = window.ok_or_else(|| no_driver("no window was made"))?;
        let handle = window.window_handle().map_err(no_driver)?.as_raw();
        let context = native::create_context(&config, profile, Some(handle))?;
        let attributes = window.build_surface_attributes(Default::default()).map_err(no_driver)?;
        // SAFETY: `Native` drops the surface before the window.
        let surface = unsafe { config.display().create_window_surface(&config, &attributes) };
        let surface = surface.map_err(no_driver)?;
        let context = context.make_current(&surface).map_err(no_driver)?;
        // Not every driver can wait for the display, and the viewer paces itself as well.
        let _ = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN));
        let native = Rc::new(Native {
            context: Current(context),
            surface,
            window,
            _display: Terminated(config.display()),
        });
        // SAFETY: the context was just made current, and nothing releases it before its drop.
        let gl = unsafe { native::wrap(&config, profile, Shared(native.clone()), slot) }?;
        Ok(Self { gl, native })
    }

    /// The context.
    pub fn gl(&self) -> &Gl {
        &self.gl
    }

    /// The window.
    pub fn window(&self) -> &Window {
        &self.native.window
    }

    #[cfg(windows)]
    pub(super) fn display(&self) -> Display {
        self.native.context.0.display()
    }

    /// Makes the surface as large as the window now is. Wayland and macOS need telling.
    pub fn fit_surface(&self) {
        self.native.window.resize_surface(&self.native.surface, &self.native.context.0);
    }

    /// Shows what has been drawn.
    pub fn swap(&self) -> Result<(), Error> {
        self.native.window.pre_present_notify();
        let swapped = self.native.surface.swap_buffers(&self.native.context.0);
        swapped.map_err(|error| Error::NoContext(format!("the window's context was lost: {error}")))
    }
}
