//! Moves the camera with the mouse and the flying keys.

use winit::event::{MouseButton, MouseScrollDelta};

use crate::camera::{Bounds, Camera, Preset, Viewpoint};

/// Radians that a drag over the window's height turns the camera.
const TURN: f32 = 3.0;
/// Seconds that the camera takes to glide to a place that the program chose.
const GLIDE: f32 = 0.35;

pub(super) struct CameraController {
    /// Where the camera is until it is moved. It is fitted to the window again as that resizes.
    pub(super) start: Viewpoint,
    pub(super) flying: bool,
    pub(super) shift: bool,
    moved: Option<Camera>,
    /// `moved` and `flying` as they were before the program took the camera.
    users_own: Option<(Option<Camera>, bool)>,
    /// Where a glide began, and the seconds that it has left.
    glide: Option<(Camera, f32)>,
    dragging: Option<MouseButton>,
    cursor: Option<[f32; 2]>,
    /// Whether the keys for each way along each axis are down.
    held: [[bool; 2]; 3],
}

impl CameraController {
    pub(super) fn new(start: Viewpoint) -> Self {
        Self {
            start,
            flying: start.preset == Preset::Ground,
            shift: false,
            moved: None,
            users_own: None,
            glide: None,
            dragging: None,
            cursor: None,
            held: Default::default(),
        }
    }

    /// The camera, or where it will be when it has finished gliding.
    pub(super) fn destination(&self, bounds: &Bounds, size: [u32; 2]) -> Camera {
        self.moved.unwrap_or_else(|| self.start.camera(bounds, size))
    }

    pub(super) fn camera(&self, bounds: &Bounds, size: [u32; 2]) -> Camera {
        let destination = self.destination(bounds, size);
        self.glide.map_or(destination, |(from, left)| {
            let done = 1.0 - left / GLIDE;
            from.toward(&destination, done * done * (3.0 - 2.0 * done))
        })
    }

    /// The camera, as the command line would ask for it.
    pub(super) fn viewpoint(&self, bounds: &Bounds, size: [u32; 2]) -> Viewpoint {
        self.moved.map_or(self.start, |camera| Viewpoint::of(&camera, bounds, size))
    }

    /// Whether it is exactly where a preset puts it.
    pub(super) fn is_at(&self, preset: Preset) -> bool {
        self.moved.is_none() && self.start == preset.into()
    }

    /// Glides to a camera of the program's choosing, until [`Self::restore`].
    pub(super) fn show(&mut self, camera: Camera, bounds: &Bounds, size: [u32; 2]) {
        self.users_own.get_or_insert((self.moved, self.flying));
        self.glide = Some((self.camera(bounds, size), GLIDE));
        (self.moved, self.flying) = (Some(camera), false);
    }

    /// Glides back to where the user had it.
    pub(super) fn restore(&mut self, bounds: &Bounds, size: [u32; 2]) {
        if let Some(own) = self.users_own.take() {
            self.glide = Some((self.camera(bounds, size), GLIDE));
            (self.moved, self.flying) = own;
        }
    }

    pub(super) fn is_moving(&self) -> bool {
        self.glide.is_some() || self.direction() != [0.0; 3]
    }

    fn direction(&self) -> [f32; 3] {
        self.held.map(|[back, forth]| f32::from(forth) - f32::from(back))
    }

    fn steer(&mut self, bounds: &Bounds, size: [u32; 2], change: impl FnOnce(&mut Camera)) {
        let mut camera = self.camera(bounds, size);
        change(&mut camera);
        if self.flying {
            camera.stay_above(bounds);
        }
        (self.moved, self.glide) = (Some(camera), None);
    }

    pub(super) fn button(&mut self, button: MouseButton, pressed: bool) {
        self.dragging = pressed.then_some(button);
    }

    pub(super) fn cursor_moved(&mut self, to: [f32; 2], bounds: &Bounds, size: [u32; 2]) {
        let (Some(from), Some(button)) = (self.cursor.replace(to), self.dragging) else { return };
        let [right, down] = [0, 1].map(|axis| (to[axis] - from[axis]) / size[1] as f32);
        let (flying, shift) = (self.flying && bounds.ground.is_some(), self.shift);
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

    /// Flies or glides on for `seconds`, and keeps above land that may have risen.
    pub(super) fn advance(&mut self, seconds: f32, bounds: &Bounds, size: [u32; 2]) {
        self.glide =
            self.glide.map(|(from, left)| (from, left - seconds)).filter(|&(_, left)| left > 0.0);
        let direction = self.direction();
        if direction != [0.0; 3] {
            // A slow frame is not allowed to throw the camera off the map.
            let seconds = seconds.min(0.25) * if self.shift { 4.0 } else { 1.0 };
            self.flying = true;
            self.steer(bounds, size, |camera| camera.fly(direction, seconds, bounds));
        } else if let Some(camera) = self.moved.as_mut().filter(|_| self.flying) {
            camera.stay_above(bounds);
        }
    }
}
