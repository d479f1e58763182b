//! Whether a mode draws the right picture.

use super::{Contender, lod_check};
use crate::{
    draw::{DrawPath, Mode, Options},
    gl::{Error, Framebuffer},
    mesh::{Diagonal, Faces},
    picture::Picture,
    render::{Renderer, Shot},
    scene::Scene,
};

/// Moving geometry is checked on this frame, drawn straight after the ones before it. By then
/// every buffer has been reused, and a missed update or an early overwrite shows.
const MOVING_FRAME: usize = 6;

/// The outcome of a check.
pub(super) struct Checked {
    /// 0 if it passed.
    pub(super) differing_pixels: usize,
    /// Where it failed.
    pub(super) difference: Option<Picture>,
    /// How many triangles were drawn.
    pub(super) triangles: usize,
}

/// The pictures that count as right.
#[derive(Default)]
pub(super) struct Judge {
    accepted: Vec<Picture>,
}

impl Judge {
    /// The reference picture, once an exact mode has been checked.
    pub(super) fn picture(&self) -> Option<&Picture> {
        self.accepted.first()
    }

    /// Checks one path. The first exact one sets the standard, unless the scene has quads: a
    /// driver may cut those either way, so both cuts are drawn, and either is right.
    pub(super) fn check(
        &mut self,
        renderer: &mut Renderer,
        target: &Framebuffer,
        scene: &Scene,
        path: &mut DrawPath,
        shot: &Shot,
        Contender { mode, options }: &Contender,
    ) -> Result<Checked, Error> {
        if !mode.is_exact() {
            return lod_check::check(renderer, target, scene, path, shot, options.pixel_error);
        }
        if self.accepted.is_empty() && scene.mesh().faces() == Faces::Quads {
            for diagonal in [Diagonal::Ac, Diagonal::Bd] {
                let cut =
                    Scene::of_mesh(scene.mesh().triangulated(diagonal), scene.stage().clone());
                let plain = Options { moving: options.moving, ..Options::default() };
                let mut path = Mode::Vbo.prepare(renderer.gl(), &cut, &plain)?;
                self.accepted.push(take(renderer, target, &cut, &mut path, shot, options)?);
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
        let difference = (differing_pixels > 0).then(|| nearest.difference(&picture));
        Ok(Checked { differing_pixels, difference, triangles })
    }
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
