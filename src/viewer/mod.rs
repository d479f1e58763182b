//! The window: keys, mouse and panel around the same frame code that `render` and `bench` use.

mod actions;
mod app;
mod canvas;
mod contest;
mod history;
mod keys;
mod loader;
mod panel;
mod pilot;
mod session;
mod shelf;
mod stepper;

use winit::event_loop::EventLoop;

use crate::{
    camera::Preset,
    draw::{Mode, Options},
    gl::Profile,
    heightmap::Encoding,
    scene::{
        Look, Origin,
        fire::{FireTextures, Flame},
    },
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
    pub(crate) camera: Preset,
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
    /// `None` where there is no display.
    pub(crate) fn connect() -> Option<Self> {
        EventLoop::new().ok().map(Self)
    }

    /// Shows the window until it is closed.
    pub(crate) fn run(self, launch: Launch) -> anyhow::Result<()> {
        let mut app = app::App::new(launch)?;
        self.0.run_app(&mut app)?;
        app.outcome()
    }
}
