//! The event loop: makes the window, routes its events, and draws a frame only when one is due.

use std::{
    sync::mpsc,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use egui_glow::EguiGlow;
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::{KeyEvent, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    keyboard::ModifiersState,
    window::{Fullscreen, Window, WindowId},
};

use super::{Launch, keys, layout::Layout, loader::Loader, panel, session::Session};
use crate::gl::{Events, GlWindow};

/// How often the times in the title change.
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
        if let Some(Err(error)) = loader.job.peek(Duration::from_millis(30)) {
            return Err(anyhow!("{error}"));
        }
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
        events.set_control_flow(match open.frame_due {
            Some(due) if Instant::now() < due => ControlFlow::WaitUntil(due),
            Some(_) => {
                open.window.window().request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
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
    is_full_screen: bool,
    frame_interval: Duration,
    last_frame: Instant,
    /// `None` while there is nothing to draw until the user does something.
    frame_due: Option<Instant>,
    /// How soon the panel wants to be drawn again, for a tooltip or an expiring message.
    panel_delays: mpsc::Receiver<Duration>,
    /// The title without its times, and when it was last set with them.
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
        let (sender, panel_delays) = mpsc::channel();
        egui.egui_ctx.set_request_repaint_callback(move |request| _ = sender.send(request.delay));
        let millihertz =
            window.window().current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Ok(Self {
            session: Session::new(window.gl(), launch, loader)?,
            egui,
            window,
            modifiers: ModifiersState::empty(),
            is_hidden: false,
            is_full_screen: false,
            // A little under the display's own, so that vsync sets the pace where there is any.
            frame_interval: Duration::from_secs(900) / millihertz.unwrap_or(0).max(60_000),
            last_frame: Instant::now(),
            frame_due: Some(Instant::now()),
            panel_delays,
            title: Default::default(),
        })
    }

    fn handle(&mut self, event: WindowEvent) -> Result<()> {
        if event == WindowEvent::RedrawRequested {
            return self.redraw();
        }
        self.frame_due = Some(self.last_frame + self.frame_interval);
        // The panel gets no keys: it would take Tab and Space for itself.
        let is_key = matches!(event, WindowEvent::KeyboardInput { .. });
        let on_panel = !is_key && self.egui.on_window_event(self.window.window(), &event).consumed;
        let Session { controller, scenes, layout, .. } = &mut self.session;
        let (bounds, size) = (scenes.current().scene.bounds(), layout.scene_size());
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.session.wants_to_quit = true
            }
            WindowEvent::Resized(_) => self.window.fit_surface(),
            WindowEvent::Occluded(hidden) => self.is_hidden = hidden,
            WindowEvent::Focused(false) => controller.let_go(),
            WindowEvent::DroppedFile(path) => self.session.open(path),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                controller.shift = self.modifiers.shift_key();
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::MouseInput { button, state, .. } => {
                controller.button(button, state.is_pressed() && !on_panel)
            }
            WindowEvent::CursorMoved { position, .. } => {
                let in_scene = [position.x as f32 - layout.inset[0] as f32, position.y as f32];
                controller.cursor_moved(in_scene, bounds, size)
            }
            WindowEvent::MouseWheel { delta, .. } if !on_panel => {
                controller.scroll(delta, bounds, size)
            }
            _ => {}
        }
        Ok(())
    }

    fn key(&mut self, event: &KeyEvent) {
        // Ctrl with Alt is how Windows reports AltGr.
        let is_shortcut =
            self.modifiers.super_key() || self.modifiers.control_key() && !self.modifiers.alt_key();
        let pressed = event.state.is_pressed();
        if let Some(flight) = keys::flight(event) {
            return self.session.controller.flight_key(flight, pressed && !is_shortcut);
        }
        let action = match is_shortcut {
            true => keys::shortcut(event),
            false => keys::action(event, self.modifiers.shift_key()),
        };
        if let Some(action) = action.filter(|action| pressed && (!event.repeat || action.repeats()))
        {
            self.session.apply(action);
        }
    }

    fn redraw(&mut self) -> Result<()> {
        let window = self.window.window();
        let size: [u32; 2] = window.inner_size().into();
        (self.last_frame, self.frame_due) = (Instant::now(), None);
        if self.is_hidden || size.contains(&0) {
            return Ok(());
        }
        if self.is_full_screen != self.session.is_full_screen {
            self.is_full_screen ^= true;
            window.set_fullscreen(self.is_full_screen.then_some(Fullscreen::Borderless(None)));
        }
        let scale = self.session.visible.scale;
        self.egui.egui_ctx.options_mut(|options| options.zoom_factor = scale);
        let layout = Layout::new(size, scale * window.scale_factor() as f32, &self.session.visible);
        self.session.frame(layout)?;
        self.egui.run(window, |ui| panel::show(ui, &mut self.session));
        self.session.canvas.picture().blit_to_window(layout.inset);
        self.egui.paint(window);
        self.window.swap()?;

        let for_panel =
            self.panel_delays.try_iter().filter_map(|delay| self.last_frame.checked_add(delay));
        let due = for_panel.chain(self.session.frame_due()).min();
        self.frame_due = due.map(|due| due.max(self.last_frame + self.frame_interval));
        self.update_title();
        Ok(())
    }

    fn update_title(&mut self) {
        let (heading, times) = (self.session.heading(), self.session.times_text());
        let is_stale = self.title.1.is_none_or(|set| set.elapsed() > TITLE_INTERVAL);
        if heading != self.title.0 || is_stale || self.frame_due.is_none() {
            let title =
                times.as_ref().map_or(heading.clone(), |times| format!("{heading} | {times}"));
            self.window.window().set_title(&title);
            self.title = (heading, times.map(|_| Instant::now()));
        }
    }
}
