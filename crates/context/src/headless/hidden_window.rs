//! A context on Windows, behind a window that is never shown.

use glutin::display::Display;

use vertexlab_gl::{Error, Gl, Profile};

pub(super) fn device_count() -> Result<usize, Error> {
    Ok(1)
}

/// WGL hands out its modern entry points only to a window.
#[cfg(feature = "window")]
pub(super) fn open(_device: usize, profile: Option<Profile>) -> Result<(Gl, Display), Error> {
    use winit::{
        event_loop::EventLoop, platform::windows::EventLoopBuilderExtWindows, window::Window,
    };

    // winit allows one event loop in a process, so it is kept for this thread's next context.
    thread_local! {
        static EVENTS: Result<EventLoop<()>, String> =
            EventLoop::builder().with_any_thread(true).build().map_err(|error| error.to_string());
    }
    EVENTS.with(|events| {
        let events = events
            .as_ref()
            .map_err(|cause| Error::NoContext(format!("no hidden window: {cause}")))?;
        let hidden = Window::default_attributes().with_visible(false);
        let window = crate::GlWindow::new(crate::Events::Idle(events), hidden, profile)?;
        Ok((window.gl().clone(), window.display()))
    })
}

#[cfg(not(feature = "window"))]
pub(super) fn open(_device: usize, _profile: Option<Profile>) -> Result<(Gl, Display), Error> {
    Err(Error::NoContext(
        "on Windows a context needs a hidden window; enable the `app` feature".into(),
    ))
}
