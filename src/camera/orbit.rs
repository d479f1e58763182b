use std::f32::consts::{FRAC_PI_2, PI, TAU};

use cgmath::{InnerSpace, Matrix4, Point3, Vector3};

use super::{Bounds, Lens, View, Viewpoint};
use crate::MatrixStack;

/// The tangent of half the vertical field of view, which is 45°.
const HALF_VIEW: f32 = 0.414_213_57;
/// The share of the frame that a fitted scene fills.
const FILL: f32 = 0.96;
/// The least height of a flying eye above the land, in cell widths.
const EYE_HEIGHT: f32 = 0.5;

/// A named starting viewpoint.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// The whole scene from 35° above.
    #[default]
    Overview,
    /// Low over the land, looking north across it.
    Ground,
    /// Orthographic from above, north up, fitted with no margin.
    Top,
}

impl Preset {
    /// Degrees that its eye is above the horizon.
    pub fn pitch(self) -> f32 {
        match self {
            Self::Overview => 35.0,
            Self::Ground => 10.0,
            Self::Top => 90.0,
        }
    }
}

/// An eye at a distance from a target. It orbits the target, or flies and takes the target along.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub(super) target: Vector3<f32>,
    /// Radians that the eye has gone round from the south of the target, toward the east.
    pub(super) yaw: f32,
    /// Radians that the eye is above the target.
    pub(super) pitch: f32,
    pub(super) distance: f32,
    pub(super) orthographic: bool,
}

impl Camera {
    /// A preset, framed for a picture of `size` pixels.
    pub fn new(preset: Preset, bounds: &Bounds, size: [u32; 2]) -> Self {
        Viewpoint::from(preset).camera(bounds, size)
    }

    /// A preset's framing, from another direction.
    pub(super) fn framing(
        preset: Preset,
        [yaw, pitch]: [f32; 2],
        bounds: &Bounds,
        size: [u32; 2],
    ) -> Self {
        let (aspect, orthographic) = (size[0] as f32 / size[1] as f32, preset == Preset::Top);
        let centred = Self { target: bounds.centre(), yaw, pitch, distance: 0.0, orthographic };
        match preset {
            Preset::Ground if bounds.ground.is_some() => centred.on_the_ground(bounds),
            Preset::Overview | Preset::Ground => centred.fitted(bounds, aspect),
            Preset::Top => {
                let [width, height, _] =
                    centred.axes().map(|axis| axis.map(f32::abs).dot(bounds.extent()));
                // A hair over, so that rounding leaves no edge outside for a driver to clip to slivers.
                let half_height = height.max(width / aspect) * 0.500_001;
                Self { distance: (half_height / HALF_VIEW).max(bounds.span() * 1e-6), ..centred }
            }
        }
    }

    /// As near as the whole scene allows, aimed at its vertical axis.
    fn fitted(self, bounds: &Bounds, aspect: f32) -> Self {
        let [right, up, back] = self.axes();
        // How far the scene pokes through a side of the frustum when the eye is at its centre.
        let excess = |outward: Vector3<f32>, slope: f32| {
            let beyond = |corner: Vector3<f32>| (corner - self.target).dot(outward + back * slope);
            bounds.corners().map(beyond).into_iter().fold(0.0, f32::max)
        };
        let (mut tall, wide) = (HALF_VIEW * FILL, HALF_VIEW * FILL * aspect);
        let retreat_for = |tall: f32| (excess(up, tall) + excess(-up, tall)) / (2.0 * tall);
        let retreat = retreat_for(tall).max(excess(right, wide).max(excess(-right, wide)) / wide);
        // A wide scene leaves room above and below. Close in on it, to share that room evenly.
        for _ in 0..64 {
            tall *= if retreat_for(0.95 * tall) <= retreat { 0.95 } else { 1.0 };
        }
        // Seen from overhead, moving along the vertical axis would not move the picture.
        let along = if up.y > 0.5 { Vector3::unit_y() / up.y } else { up };
        let lift = along * (excess(up, tall) - excess(-up, tall)) / 2.0;
        let distance = (retreat - lift.dot(back)).max(bounds.span() * 0.01);
        Self { target: self.target + lift, distance, ..self }
    }

    /// Near the south edge, just high enough to see over the land close ahead.
    fn on_the_ground(self, bounds: &Bounds) -> Self {
        let depth = bounds.extent().z;
        let z = 0.45 * depth;
        let ahead = (0..33 * 9).filter_map(|spot| {
            let (along, across) = ((spot / 9) as f32 / 160.0, (spot % 9) as f32 / 8.0 - 0.5);
            bounds.ground_height(across * along * depth, z - along * depth)
        });
        let y = ahead.fold(f32::MIN, f32::max) + (0.02 * depth).max(EYE_HEIGHT);
        let distance = (0.4 * depth).max(1.0);
        Self { target: Vector3::new(0.0, y, z) - self.axes()[2] * distance, distance, ..self }
    }

    /// Right, up and backward, as the eye sees them.
    fn axes(&self) -> [Vector3<f32>; 3] {
        let (east, south) = self.yaw.sin_cos();
        let (rise, level) = self.pitch.sin_cos();
        let right = Vector3::new(south, 0.0, -east);
        let back = Vector3::new(east * level.max(0.0), rise, south * level.max(0.0));
        [right, back.cross(right), back]
    }

    /// The eye, in world space.
    pub fn eye(&self) -> [f32; 3] {
        (self.target + self.axes()[2] * self.distance).into()
    }

    /// The point that the camera looks at and orbits.
    pub fn target(&self) -> [f32; 3] {
        self.target.into()
    }

    /// How far the eye is from the target.
    pub fn distance(&self) -> f32 {
        self.distance
    }

    /// Looks at `target` from the direction of `to_eye`, which may have any length.
    pub fn aim(&mut self, target: [f32; 3], to_eye: [f32; 3]) {
        let [x, y, z] = to_eye;
        let level = x.hypot(z);
        // Straight above, any yaw will do, and keeping the old one does not spin the picture.
        if level > 1e-4 * y.abs() {
            self.yaw = x.atan2(z);
        }
        (self.target, self.pitch) = (target.into(), y.atan2(level));
    }

    /// Moves in or out until the picture is `height` world units tall at the target.
    pub fn show_height(&mut self, height: f32) {
        self.distance = height / (2.0 * HALF_VIEW);
    }

    /// The camera that is a `share` of the way from this one to `other`.
    pub fn toward(&self, other: &Self, share: f32) -> Self {
        let turn = (other.yaw - self.yaw + PI).rem_euclid(TAU) - PI;
        Self {
            target: self.target + (other.target - self.target) * share,
            yaw: self.yaw + turn * share,
            pitch: self.pitch + (other.pitch - self.pitch) * share,
            distance: self.distance + (other.distance - self.distance) * share,
            orthographic: other.orthographic,
        }
    }

    /// Moves the eye round the target by these radians, eastward and upward.
    pub fn orbit(&mut self, yaw: f32, pitch: f32) {
        self.yaw += yaw;
        self.pitch = (self.pitch + pitch).clamp(-FRAC_PI_2, FRAC_PI_2);
    }

    /// Turns the head by these radians, leftward and downward. The eye stays where it is.
    pub fn look(&mut self, yaw: f32, pitch: f32) {
        let eye = Vector3::from(self.eye());
        self.orbit(yaw, pitch);
        self.target = eye - self.axes()[2] * self.distance;
    }

    /// Drags the scene right and up by these shares of the picture's height.
    pub fn pan(&mut self, right: f32, up: f32) {
        let axes = self.axes();
        self.target -= (axes[0] * right + axes[1] * up) * (2.0 * HALF_VIEW * self.distance);
    }

    /// Multiplies the distance to the target, within what is useful in this scene.
    pub fn zoom(&mut self, factor: f32, bounds: &Bounds) {
        self.distance = (self.distance * factor).clamp(bounds.span() * 1e-4, bounds.span() * 20.0);
    }

    /// Zooms while one spot stays put: so far right of and above the picture's centre, in shares
    /// of its height. Land at that spot comes ever nearer, and is never passed through.
    pub fn zoom_toward(&mut self, [right, up]: [f32; 2], factor: f32, bounds: &Bounds) {
        let (eye, axes) = (Vector3::from(self.eye()), self.axes());
        let ray = ((axes[0] * right + axes[1] * up) * (2.0 * HALF_VIEW) - axes[2]).normalize();
        let land = bounds.ground.as_ref().filter(|_| !self.orthographic);
        if let Some(hit) = land.and_then(|land| land.first_hit(eye.into(), ray.into())) {
            self.distance = (eye - Vector3::from(hit)).dot(axes[2]).max(bounds.span() * 1e-4);
            self.target = eye - axes[2] * self.distance;
        }
        let before = self.distance;
        self.zoom(factor, bounds);
        let drift = before / self.distance - 1.0;
        self.pan(-right * drift, -up * drift);
    }

    /// Flies for `seconds` along the eye's own right, up and forward. The higher, the faster.
    pub fn fly(&mut self, direction: [f32; 3], seconds: f32, bounds: &Bounds) {
        let [right, _, back] = self.axes();
        let heading = right * direction[0] + Vector3::unit_y() * direction[1] - back * direction[2];
        let speed = self.clearance(bounds).max(bounds.span() * 0.01);
        self.target += heading * speed * seconds;
        self.orthographic = false;
        self.stay_above(bounds);
    }

    /// Lifts the camera if its eye is in or under the land.
    pub fn stay_above(&mut self, bounds: &Bounds) {
        let [x, y, z] = self.eye();
        if let Some(ground) = bounds.ground_height(x, z).filter(|_| !self.orthographic) {
            self.target.y += (ground + EYE_HEIGHT - y).max(0.0);
        }
    }

    /// The eye's height above the land, or its distance from the target where there is none.
    fn clearance(&self, bounds: &Bounds) -> f32 {
        let [x, y, z] = self.eye();
        bounds.ground_height(x, z).map_or(self.distance, |ground| (y - ground).abs())
    }

    /// The matrices for a picture of `size` pixels.
    ///
    /// The depth range hugs the bounds, and the near plane retreats as the eye climbs, so a
    /// 24-bit depth buffer serves from ground level to orbit.
    pub fn view(&self, bounds: &Bounds, size: [u32; 2]) -> View {
        let [_, up, back] = self.axes();
        let eye = Vector3::from(self.eye());
        let depths = bounds.corners().map(|corner| (eye - corner).dot(back));
        let margin = bounds.span() * 0.1;
        let nearest = depths.into_iter().fold(f32::MAX, f32::min) - margin;
        let farthest = depths.into_iter().fold(f32::MIN, f32::max) + margin;
        let (aspect, half_pixels) = (size[0] as f32 / size[1] as f32, size[1] as f32 / 2.0);
        let mut projection = MatrixStack::new();
        let lens = if self.orthographic {
            let top = HALF_VIEW * self.distance;
            projection.ortho(-top * aspect, top * aspect, -top, top, nearest, farthest);
            Lens::Orthographic { pixels_per_unit: half_pixels / top }
        } else {
            let near = nearest.max(0.1 * self.clearance(bounds)).max(bounds.span() * 1e-6);
            let (far, top) = (farthest.max(2.0 * near), HALF_VIEW * near);
            projection.frustum(-top * aspect, top * aspect, -top, top, near, far);
            Lens::Perspective { focal_pixels: half_pixels / HALF_VIEW }
        };
        let view = Matrix4::look_to_rh(Point3::new(eye.x, eye.y, eye.z), -back, up).into();
        View { view_projection: projection.multiply(view).top(), view, eye: eye.into(), lens, size }
    }
}
