//! Whether a mode draws the right picture.

use super::{Variant, lod_check};
use crate::{
    draw::{DrawPath, Mode, Options},
    gl::{Error, Framebuffer},
    mesh::{Diagonal, Faces, Mesh},
    picture::Picture,
    render::{Renderer, Shot},
    scene::Scene,
};

/// Moving geometry is checked on this frame, drawn straight after the ones before it. By then
/// every buffer has been reused, and a missed update or an early overwrite shows.
const MOVING_FRAME: usize = 6;

/// The outcome of a check.
pub(super) struct Checked {
    /// Pixels that are not as they should be.
    pub(super) differing_pixels: usize,
    /// Where it failed; `None` if it passed.
    pub(super) difference: Option<Picture>,
    /// How many triangles were drawn.
    pub(super) triangles: usize,
}

/// The pictures that count as right.
#[derive(Default)]
pub(super) struct ExpectedPictures {
    accepted: Vec<Picture>,
}

impl ExpectedPictures {
    /// The reference picture, once an exact mode has been checked.
    pub(super) fn picture(&self) -> Option<&Picture> {
        self.accepted.first()
    }

    /// Checks one path. Where a scene has one right picture, the first exact path draws it.
    pub(super) fn check(
        &mut self,
        renderer: &mut Renderer,
        target: &Framebuffer,
        scene: &Scene,
        path: &mut DrawPath,
        shot: &Shot,
        Variant { mode, options }: &Variant,
    ) -> Result<Checked, Error> {
        if !mode.is_exact() {
            return lod_check::check(renderer, target, scene, path, shot, options.pixel_error);
        }
        if self.accepted.is_empty() {
            for mesh in equally_right(scene) {
                let form = Scene::of_mesh(mesh, scene.bounds().clone());
                let plain = Options {
                    moving: options.moving,
                    memory_budget: usize::MAX,
                    ..Options::default()
                };
                let mut path = Mode::Vbo.prepare(renderer.gl(), &form, &plain)?;
                self.accepted.push(take(renderer, target, &form, &mut path, shot, options)?);
            }
        }
        let picture = take(renderer, target, scene, path, shot, options)?;
        let triangles = scene.mesh().triangle_count();
        let differences =
            self.accepted.iter().map(|right| (picture.differing_pixels(right), right));
        let Some((differing_pixels, nearest)) = differences.min_by_key(|(count, _)| *count) else {
            self.accepted.push(picture);
            return Ok(Checked { differing_pixels: 0, difference: None, triangles });
        };
        let difference =
            (differing_pixels > allowance(scene, nearest)).then(|| nearest.difference(&picture));
        Ok(Checked { differing_pixels, difference, triangles })
    }
}

/// The forms of a scene that has more than one right picture. A driver may cut a quad either way,
/// and where a model's faces coincide, the one that shows depends on their order.
fn equally_right(scene: &Scene) -> Vec<Mesh> {
    let mesh = scene.mesh();
    match (mesh.faces(), scene.kind()) {
        (Faces::Quads, _) => [Diagonal::Ac, Diagonal::Bd].map(|cut| mesh.triangulated(cut)).into(),
        (_, None) => [mesh.clone()].into_iter().chain(mesh.in_strip_order()).collect(),
        _ => Vec::new(),
    }
}

/// A sliver magnifies rounding, so a model or a large map may differ in one drawn pixel in 100,000.
fn allowance(scene: &Scene, picture: &Picture) -> usize {
    let has_slivers = scene.kind().is_none() || scene.sizes().triangles > 100_000;
    if has_slivers { picture.covered_pixels().div_ceil(100_000) } else { 0 }
}

fn take(
    renderer: &mut Renderer,
    target: &Framebuffer,
    scene: &Scene,
    path: &mut DrawPath,
    shot: &Shot,
    options: &Options,
) -> Result<Picture, Error> {
    let mut shot = *shot;
    for number in 0..=if options.moving { MOVING_FRAME } else { 0 } {
        shot.frame.number = number;
        renderer.draw(target, scene, path, &shot)?;
    }
    Ok(target.picture())
}
