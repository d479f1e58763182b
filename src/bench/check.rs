//! Whether a mode draws the right picture.

use std::sync::Arc;

use super::{Alternative, AlternativeMatch, Variant, lod_check};
use crate::{
    draw::{DrawPath, Mode, Options, Order},
    gl::{Error, Framebuffer},
    mesh::{Diagonal, Faces, Mesh},
    picture::Picture,
    render::{Renderer, Shot},
    scene::{BuiltIn, Scene, built_in_map},
};

/// Moving geometry is checked on this frame, drawn straight after the ones before it. By then
/// every buffer has been reused, and a missed update or an early overwrite shows.
const MOVING_FRAME: usize = 6;
/// One drawn pixel in so many may be a stray.
const PIXELS_PER_STRAY: usize = 20_000;

/// The outcome of a check.
pub(super) struct Checked {
    /// Pixels that are not as they should be.
    pub(super) differing_pixels: usize,
    /// Where it failed; `None` if it passed.
    pub(super) difference: Option<Picture>,
    /// Set if it passed by another picture than the reference's.
    pub(super) alternative: Option<AlternativeMatch>,
    /// How many triangles were drawn.
    pub(super) triangles: usize,
}

/// The pictures that count as right.
#[derive(Default)]
pub(super) struct ExpectedPictures {
    /// The one that the reference matched comes first.
    right: Vec<Arc<Picture>>,
    /// Pixels that the reference drew on.
    covered_pixels: Option<usize>,
    /// Whether one of them is a model's in [`Order::Optimised`], which is drawn only if needed.
    has_cache_order: bool,
}

impl ExpectedPictures {
    /// The reference's, once an exact mode has been checked.
    pub(super) fn reference(&self) -> Option<&Arc<Picture>> {
        self.right.first()
    }

    pub(super) fn covered_pixels(&self) -> Option<usize> {
        self.covered_pixels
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
        let is_first = self.right.is_empty();
        let mut forms = if is_first { equally_right(scene) } else { Vec::new() };
        let is_reordered = options.order == Order::Optimised && scene.kind().is_none();
        if is_reordered && !std::mem::replace(&mut self.has_cache_order, true) {
            forms.push(scene.mesh().in_cache_order());
        }
        for mesh in forms {
            let form = Scene::of_mesh(mesh, scene.bounds().clone());
            let plain =
                Options { moving: options.moving, memory_budget: usize::MAX, ..Options::default() };
            let mut path = Mode::Vbo.prepare(renderer.gl(), &form, &plain)?;
            self.right.push(take(renderer, target, &form, &mut path, shot, options)?);
        }
        let picture = take(renderer, target, scene, path, shot, options)?;
        if self.right.is_empty() {
            self.right.push(picture.clone());
        }
        let counts: Vec<usize> =
            self.right.iter().map(|right| picture.differing_pixels(right)).collect();
        let nearest = (0..counts.len()).min_by_key(|&number| counts[number]).unwrap_or(0);
        let is_right = counts[nearest] == 0 || are_strays(scene, &self.right[nearest], &picture);
        let kind = match scene.mesh().faces() {
            Faces::Quads => Alternative::OtherDiagonal,
            _ => Alternative::OtherOrder,
        };
        let checked = Checked {
            differing_pixels: counts[nearest],
            difference: (!is_right).then(|| self.right[nearest].difference(&picture)),
            alternative: (is_right && nearest > 0 && !is_first)
                .then_some(AlternativeMatch { kind, differing_pixels: counts[0] }),
            triangles: scene.sizes().triangles,
        };
        if is_first {
            self.right.swap(0, nearest);
            self.covered_pixels = Some(self.right[0].covered_pixels());
        }
        Ok(checked)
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

/// Whether the pictures differ only as slivers make them: in a few scattered pixels, which a driver
/// gives to one triangle or its neighbour by the order of their corners.
fn are_strays(scene: &Scene, right: &Picture, picture: &Picture) -> bool {
    may_have_slivers(scene)
        && right.differing_pixels(picture) <= right.covered_pixels().div_ceil(PIXELS_PER_STRAY)
        && !right.differs_in_a_patch(picture)
}

/// The classic scenes have none, so a lost triangle of theirs fails even if it is one pixel.
fn may_have_slivers(scene: &Scene) -> bool {
    match scene.as_terrain() {
        Some(terrain) => terrain.map().samples() != built_in_map().samples(),
        None => !matches!(scene.kind(), Some(BuiltIn::Quads | BuiltIn::Fire)),
    }
}

fn take(
    renderer: &mut Renderer,
    target: &Framebuffer,
    scene: &Scene,
    path: &mut DrawPath,
    shot: &Shot,
    options: &Options,
) -> Result<Arc<Picture>, Error> {
    let mut shot = *shot;
    for number in 0..=if options.moving { MOVING_FRAME } else { 0 } {
        shot.frame.number = number;
        renderer.draw(target, scene, path, &shot)?;
    }
    let picture = target.picture();
    renderer.gl().check().map(|()| picture.into())
}
