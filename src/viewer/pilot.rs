//! Steers the camera with the mouse and the flying keys.

use winit::event::{MouseButton, MouseScrollDelta};

use crate::camera::{Bounds, Camera, Preset};

/// Radians that a drag over the window's height turns the camera.
const TURN: f32 = 3.0;

pub(super) struct Pilot {
    pub(super) preset: Preset,
    /// `None` until the user moves it, so that the preset is fitted to the window as it resizes.
    moved: Option<Camera>,
    pub(super) flying: bool,
    pub(super) hurry: bool,
    dragging: Option<MouseButton>,
    cursor: Option<[f32; 2]>,
    /// Whether the keys for each way along each axis are down.
    held: [[bool; 2]; 3],
}

impl Pilot {
    pub(super) fn new(preset: Preset) -> Self {
        let flying = preset == Preset::Ground;
        Self {
            preset,
            moved: None,
            flying,
            hurry: false,
            dragging: None,
            cursor: None,
            held: Default::default(),
        }
    }

    pub(super) fn camera(&self, bounds: &Bounds, size: [u32; 2]) -> Camera {
        self.moved.unwrap_or_else(|| Camera::new(self.preset, bounds, size))
    }

    fn steer(&mut self, bounds: &Bounds, size: [u32; 2], change: impl FnOnce(&mut Camera)) {
        let mut camera = self.camera(bounds, size);
        change(&mut camera);
        if self.flying {
            camera.stay_above(bounds);
        }
        self.moved = Some(camera);
    }

    pub(super) fn button(&mut self, button: MouseButton, pressed: bool) {
        self.dragging = pressed.then_some(button);
    }

    pub(super) fn cursor_moved(&mut self, to: [f32; 2], bounds: &Bounds, size: [u32; 2]) {
        let (Some(from), Some(button)) = (self.cursor.replace(to), self.dragging) else { return };
        let [right, down] = [0, 1].map(|axis| (to[axis] - from[axis]) / size[1] as f32);
        let (flying, shift) = (self.flying && bounds.ground.is_some(), self.hurry);
        self.steer(bounds, size, |camera| match button {
            MouseButton::Left if flying => camera.look(-right * TURN / 2.0, down * TURN / 2.0),
            MouseButton::Left if !shift => camera.orbit(-right * TURN, down * TURN),
            _ => camera.pan(right, -down),
        });
    }

    pub(super) fn scroll(&mut self, delta: MouseScrollDelta, bounds: &Bounds, size: [u32; 2]) {
        let notches = match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / 50.0,
        };
        let off_centre = |axis: usize| {
            self.cursor.map_or(0.0, |at| (at[axis] - size[axis] as f32 / 2.0) / size[1] as f32)
        };
        let toward = [off_centre(0), -off_centre(1)];
        self.steer(bounds, size, |camera| {
            camera.zoom_toward(toward, 0.88f32.powf(notches), bounds);
            camera.stay_above(bounds);
        });
    }

    pub(super) fn flight_key(&mut self, (axis, way): (usize, f32), pressed: bool) {
        self.held[axis][usize::from(way > 0.0)] = pressed;
    }

    /// Forgets what is held down. A window that loses the focus hears of no release.
    pub(super) fn let_go(&mut self) {
        (self.held, self.dragging) = Default::default();
    }

    /// Flies on for `seconds`, and keeps above land that may have risen.
    pub(super) fn advance(&mut self, seconds: f32, bounds: &Bounds, size: [u32; 2]) {
        let direction = self.held.map(|[back, forth]| f32::from(forth) - f32::from(back));
        if direction != [0.0; 3] {
            // A slow frame is not allowed to throw the camera off the map.
            let seconds = seconds.min(0.25) * if self.hurry { 4.0 } else { 1.0 };
            self.flying = true;
            self.steer(bounds, size, |camera| camera.fly(direction, seconds, bounds));
        } else if self.moved.is_some() {
            self.steer(bounds, size, |_| {});
        }
    }
}
