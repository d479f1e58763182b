//! The window: keys, mouse and panel around the same frame code that `render` and `bench` use.

mod actions;
mod app;
mod canvas;
mod choices;
mod comparison;
mod controller;
mod frame_times;
mod job;
mod keys;
mod layout;
mod lesson;
mod listing;
mod loader;
mod pacing;
mod panel;
mod render_options;
mod scenes;
mod session;
mod stepping;
mod switching;

use winit::event_loop::EventLoop;

use crate::{
    camera::Viewpoint,
    draw::{Mode, Options},
    gl::Profile,
    heightmap::Encoding,
    scene::{
        Look, Origin,
        fire::{FireTextures, Flame},
    },
    text::printable,
};

/// What the window starts with.
pub(crate) struct Launch {
    pub(crate) origin: Origin,
    /// How to read dropped files.
    pub(crate) encoding: Option<Encoding>,
    pub(crate) size: [u32; 2],
    pub(crate) profile: Option<Profile>,
    pub(crate) mode: Option<Mode>,
    pub(crate) options: Options,
    pub(crate) viewpoint: Viewpoint,
    pub(crate) look: Look,
    pub(crate) background: [u8; 3],
    pub(crate) wireframe: bool,
    pub(crate) flame: Flame,
    pub(crate) paused: bool,
    pub(crate) campfire: bool,
    pub(crate) textures: FireTextures,
}

/// A connection to the display.
pub(crate) struct Viewer(EventLoop<()>);

impl Viewer {
    /// Fails with the reason where no window can be opened.
    pub(crate) fn connect() -> Result<Self, String> {
        const INSTALL: &str =
            "on Debian it takes libx11-xcb1, libxcursor1, libxi6 and libxkbcommon-x11-0";
        // The first of these that is set is the one that winit tries.
        let mut variables = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"].into_iter();
        let named = variables.find_map(|name| {
            Some((name, std::env::var(name).ok().filter(|value| !value.is_empty())?))
        });
        // winit would panic.
        #[cfg(target_os = "linux")]
        if matches!(named, Some(("DISPLAY", _)))
            && xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
        {
            return Err(format!("the display's libraries are missing ({INSTALL})"));
        }
        EventLoop::new().map(Self).map_err(|_| match named {
            None => "there is no display".into(),
            Some((name @ "DISPLAY", value)) => {
                format!("no display answers at {name}={} ({INSTALL})", printable(value))
            }
            Some((name, value)) => format!("no display answers at {name}={}", printable(value)),
        })
    }

    /// Shows the window until it is closed.
    pub(crate) fn run(self, launch: Launch) -> anyhow::Result<()> {
        let mut app = app::App::new(launch)?;
        self.0.run_app(&mut app)?;
        app.outcome()
    }
}
