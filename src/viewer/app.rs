//! The event loop: makes the window, routes its events, and paces its frames.

use std::time::{Duration, Instant};

use anyhow::Result;
use egui_glow::EguiGlow;
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::{KeyEvent, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    keyboard::ModifiersState,
    window::{Window, WindowId},
};

use super::{Launch, keys, loader::Loader, panel, session::Session};
use crate::gl::{Events, GlWindow};

/// How often the frame time in the title changes.
const TITLE_INTERVAL: Duration = Duration::from_millis(250);

pub(super) struct App {
    waiting: Option<(Launch, Loader)>,
    open: Option<OpenWindow>,
    outcome: Result<()>,
}

impl App {
    pub(super) fn new(launch: Launch) -> Result<Self> {
        let mut loader = Loader::start(launch.origin.clone(), launch.look);
        // Most bad files are known at once, and then no window should flash up.
        loader.fail_within(Duration::from_millis(30)).map_err(anyhow::Error::msg)?;
        Ok(Self { waiting: Some((launch, loader)), open: None, outcome: Ok(()) })
    }

    pub(super) fn outcome(self) -> Result<()> {
        self.outcome
    }

    fn stop_on_failure(&mut self, events: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let Some((launch, loader)) = self.waiting.take() else { return };
        let opened = OpenWindow::new(events, launch, loader).map(|open| self.open = Some(open));
        self.stop_on_failure(events, opened);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        let handled = open.handle(event);
        if open.session.wants_to_quit {
            events.exit();
        }
        self.stop_on_failure(events, handled);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(open) = &self.open else { return };
        events.set_control_flow(if Instant::now() < open.next_frame {
            ControlFlow::WaitUntil(open.next_frame)
        } else {
            open.window.window().request_redraw();
            ControlFlow::Wait
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The context must go before the connection to the display does.
        if let Some(mut open) = self.open.take() {
            open.egui.destroy();
        }
    }
}

struct OpenWindow {
    session: Session,
    egui: EguiGlow,
    window: GlWindow,
    modifiers: ModifiersState,
    is_hidden: bool,
    frame_interval: Duration,
    next_frame: Instant,
    /// The title without its frame time, and when it was last set with one.
    title: (String, Option<Instant>),
}

impl OpenWindow {
    fn new(events: &ActiveEventLoop, launch: Launch, loader: Loader) -> Result<Self> {
        let size = LogicalSize::<u32>::from(launch.size);
        let attributes = Window::default_attributes().with_title("vertexlab").with_inner_size(size);
        let window = GlWindow::new(Events::Running(events), attributes, launch.profile)?;
        let scale = window.window().scale_factor() as f32;
        let egui = EguiGlow::new(events, window.gl().glow().clone(), None, Some(scale), false);
        panel::style(&egui.egui_ctx);
        let millihertz =
            window.window().current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Ok(Self {
            session: Session::new(window.gl(), launch.size, launch, loader)?,
            egui,
            window,
            modifiers: ModifiersState::empty(),
            is_hidden: false,
            // A little under the display's own, so that vsync sets the pace where there is any.
            frame_interval: Duration::from_secs(900) / millihertz.unwrap_or(0).max(60_000),
            next_frame: Instant::now(),
            title: Default::default(),
        })
    }

    fn handle(&mut self, event: WindowEvent) -> Result<()> {
        // The panel gets no keys: it would take Tab and Space for itself.
        let is_key = matches!(event, WindowEvent::KeyboardInput { .. });
        let on_panel = !is_key && self.egui.on_window_event(self.window.window(), &event).consumed;
        let Session { pilot, shelf, canvas, inset, .. } = &mut self.session;
        let (bounds, size) = (shelf.scene().bounds(), canvas.size());
        match event {
            WindowEvent::RedrawRequested => self.redraw()?,
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.session.wants_to_quit = true
            }
            WindowEvent::Resized(_) => self.window.fit_surface(),
            WindowEvent::Occluded(hidden) => self.is_hidden = hidden,
            WindowEvent::Focused(false) => pilot.let_go(),
            WindowEvent::DroppedFile(path) => self.session.open(path),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                pilot.hurry = self.modifiers.shift_key();
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::MouseInput { button, state, .. } => {
                pilot.button(button, state.is_pressed() && !on_panel)
            }
            WindowEvent::CursorMoved { position, .. } => pilot.cursor_moved(
                [position.x as f32 - *inset as f32, position.y as f32],
                bounds,
                size,
            ),
            WindowEvent::MouseWheel { delta, .. } if !on_panel => pilot.scroll(delta, bounds, size),
            _ => {}
        }
        Ok(())
    }

    fn key(&mut self, event: &KeyEvent) {
        // Shortcuts are the desktop's. Ctrl with Alt is how Windows reports AltGr.
        let is_shortcut =
            self.modifiers.super_key() || self.modifiers.control_key() && !self.modifiers.alt_key();
        let pressed = event.state.is_pressed() && !is_shortcut;
        if let Some(flight) = keys::flight(event) {
            return self.session.pilot.flight_key(flight, pressed);
        }
        let action = keys::action(event, self.modifiers.shift_key());
        if let Some(action) = action.filter(|action| pressed && (!event.repeat || action.repeats()))
        {
            self.session.apply(action);
        }
    }

    fn redraw(&mut self) -> Result<()> {
        let window = self.window.window();
        let size: [u32; 2] = window.inner_size().into();
        if self.is_hidden || size.contains(&0) {
            self.next_frame = Instant::now() + Duration::from_millis(100);
            return Ok(());
        }
        self.next_frame = Instant::now() + self.frame_interval;
        let inset = panel::inset(&self.session, size[0], window.scale_factor());
        self.session.frame(size, inset)?;
        self.egui.run(window, |ui| panel::show(ui, &mut self.session));
        self.session.canvas.target.blit_to_window(inset);
        self.egui.paint(window);
        self.window.swap()?;
        self.update_title();
        Ok(())
    }

    fn update_title(&mut self) {
        let (heading, time) = (self.session.heading(), self.session.frame_time());
        if heading != self.title.0 || self.title.1.is_none_or(|set| set.elapsed() > TITLE_INTERVAL)
        {
            self.window.window().set_title(
                &time.as_ref().map_or(heading.clone(), |time| format!("{heading} | {time}")),
            );
            self.title = (heading, time.map(|_| Instant::now()));
        }
    }
}
