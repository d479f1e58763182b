use super::{Bounds, Camera, Preset};

/// A camera as the command line describes it. Without a target, it suits a scene of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// What the other fields vary.
    pub preset: Preset,
    /// Degrees round the scene: the eye is to the south at 0, and to the east at 90.
    pub yaw: f32,
    /// Degrees above the horizon; `None` for the preset's.
    pub pitch: Option<f32>,
    /// How many times nearer the eye is than where the preset puts it.
    pub zoom: f32,
    /// The point in the middle of the picture; `None` for the preset's.
    pub target: Option<[f32; 3]>,
}

impl From<Preset> for Viewpoint {
    fn from(preset: Preset) -> Self {
        Self { preset, yaw: 0.0, pitch: None, zoom: 1.0, target: None }
    }
}

impl Viewpoint {
    /// The viewpoint that gives `camera` again, in the same scene and at the same size.
    pub fn of(camera: &Camera, bounds: &Bounds, size: [u32; 2]) -> Self {
        let preset = if camera.orthographic { Preset::Top } else { Preset::Overview };
        let framing = Camera::framing(preset, [camera.yaw, camera.pitch], bounds, size);
        Self {
            preset,
            yaw: camera.yaw.to_degrees().rem_euclid(360.0),
            pitch: Some(camera.pitch.to_degrees()),
            zoom: framing.distance / camera.distance,
            target: Some(camera.target()),
        }
    }

    /// The camera for a picture of `size` pixels.
    pub fn camera(&self, bounds: &Bounds, size: [u32; 2]) -> Camera {
        let pitch = self.pitch.unwrap_or(self.preset.pitch());
        let angles = [self.yaw, pitch].map(f32::to_radians);
        let framing = Camera::framing(self.preset, angles, bounds, size);
        Camera {
            target: self.target.map_or(framing.target, Into::into),
            distance: framing.distance / self.zoom,
            ..framing
        }
    }
}
