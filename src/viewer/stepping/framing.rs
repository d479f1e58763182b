//! Where a face is in the picture, and where the camera must go for it to be readable.

use cgmath::{InnerSpace, Matrix4, Vector3, Zero};

use crate::{
    camera::{Camera, Preset, View, Viewpoint},
    scene::{BuiltIn, Scene},
};

/// The share of the picture's shorter side that a face's shortest edge is given, and the range of
/// that for the whole face. About half of it will do, before the camera has to move.
const EDGE_SHARE: f32 = 0.18;
const FACE_SHARES: [f32; 2] = [0.3, 0.65];
const TOLERANCE: f32 = 0.46;
/// The share of the picture's width and height that labels need on each side of a face.
const MARGINS: [f32; 2] = [0.1, 0.06];
/// The cosine of the steepest angle at which a face can be read.
const GRAZING: f32 = 0.35;

/// A point's place in pixels from the top left; `None` behind the eye.
pub(in crate::viewer) fn project(view: &View, point: [f32; 3]) -> Option<[f32; 2]> {
    let clip = Matrix4::from(view.view_projection) * Vector3::from(point).extend(1.0);
    let [width, height] = view.size.map(|side| side as f32 / 2.0);
    let pixel = [width * (1.0 + clip.x / clip.w), height * (1.0 - clip.y / clip.w)];
    (clip.w > 0.0 && pixel.iter().all(|at| at.is_finite())).then_some(pixel)
}

/// The whole scene from high above, clear of the `covered` share of the picture's height.
pub(super) fn whole(scene: &Scene, size: [u32; 2], covered: f32) -> Camera {
    let viewpoint =
        Viewpoint { pitch: Some(70.0), zoom: 0.9 * (1.0 - covered), ..Preset::Overview.into() };
    let mut camera = viewpoint.camera(scene.bounds(), size);
    camera.pan(0.0, covered / 2.0);
    camera
}

/// A camera that shows a face well, above the `covered` share of the picture's height; `None` if
/// `camera` does already.
pub(super) fn showing(
    corners: &[[f32; 3]],
    mut camera: Camera,
    scene: &Scene,
    size: [u32; 2],
    covered: f32,
) -> Option<Camera> {
    let points: Vec<Vector3<f32>> = corners.iter().map(|&corner| corner.into()).collect();
    let centre = points.iter().sum::<Vector3<f32>>() / points.len() as f32;
    let radius = points.iter().map(|point| (point - centre).magnitude()).fold(0.0, f32::max);
    let edges = points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| (a - b).magnitude());
    let slenderness = 2.0 * radius / edges.fold(f32::MAX, f32::min);
    let share = (EDGE_SHARE * slenderness).clamp(FACE_SHARES[0], FACE_SHARES[1]);
    let to_eye = |camera: &Camera| Vector3::from(camera.view(scene.bounds(), size).axes()[2]);
    let normal = front(&points, to_eye(&camera), scene);
    let is_grazing =
        |camera: &Camera| normal.is_some_and(|normal| normal.dot(to_eye(camera)) < GRAZING);
    let is_good = |camera: &Camera| {
        !is_grazing(camera)
            && is_readable(corners, &camera.view(scene.bounds(), size), TOLERANCE * share, covered)
    };
    if !radius.is_normal() || is_good(&camera) {
        return None;
    }
    let whole = whole(scene, size, covered);
    if is_good(&whole) {
        return Some(whole);
    }
    let turn =
        normal.filter(|_| is_grazing(&camera)).map_or(Vector3::zero(), |normal| 1.5 * normal);
    camera.aim(centre.into(), (to_eye(&camera) + turn).into());
    let shorter_side = size[0].min(size[1]) as f32 / size[1] as f32;
    camera.show_height(2.0 * radius / (share * (1.0 - covered) * shorter_side));
    camera.pan(0.0, covered / 2.0);
    Some(camera)
}

/// The side of a face to look at; `None` if it has no area. A model's front is the side from
/// which its corners run anticlockwise, and nothing on the land is looked at from below.
fn front(points: &[Vector3<f32>], to_eye: Vector3<f32>, scene: &Scene) -> Option<Vector3<f32>> {
    let edge = |to: usize| (points[to] - points[0]).normalize();
    let mut normal = edge(1).cross(edge(2));
    if matches!(scene.kind(), Some(BuiltIn::Quads | BuiltIn::Fire)) {
        normal *= normal.dot(to_eye).signum();
    } else if scene.bounds().ground.is_some() {
        normal.y = normal.y.abs();
    }
    normal.magnitude().is_normal().then(|| normal.normalize())
}

fn is_readable(corners: &[[f32; 3]], view: &View, least_share: f32, covered: f32) -> bool {
    let Some(pixels) =
        corners.iter().map(|&corner| project(view, corner)).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let mut longest: f32 = 0.0;
    for (axis, (margin, covered)) in MARGINS.into_iter().zip([0.0, covered]).enumerate() {
        let along = || pixels.iter().map(|pixel| pixel[axis]);
        let (low, high) = (along().fold(f32::MAX, f32::min), along().fold(f32::MIN, f32::max));
        let side = view.size[axis] as f32;
        if low < margin * side || high > (1.0 - covered - margin) * side {
            return false;
        }
        longest = longest.max(high - low);
    }
    longest >= least_share * (1.0 - covered) * view.size[0].min(view.size[1]) as f32
}
