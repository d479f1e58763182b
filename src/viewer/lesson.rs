//! What the panel teaches about the current mode, worked out once when the mode is chosen.

use anyhow::Result;

use super::{
    canvas::{Canvas, Subject},
    stepping::{Element, MAX_TRIANGLES, Sequence},
};
use crate::{
    camera::{Camera, Preset},
    draw::{Mode, Options},
    gl::Gl,
    mesh::{Diagonal, PackedVertex, Vertices},
    render::Shot,
    scene::{BuiltIn, Scene},
};

/// Vertices that the picture of the buffer has room for.
const SHOWN: usize = 3;

pub(super) struct Lesson {
    pub(super) first_vertices: FirstVertices,
    /// How the two quads were cut into triangles; `None` in any other scene.
    pub(super) quad_cut: Option<Diagonal>,
}

/// The start of the array that a mode draws from.
pub(super) struct FirstVertices {
    /// Where the array is.
    pub(super) place: &'static str,
    pub(super) vertices: Vertices,
    /// False where only their layout is known, since they change from frame to frame.
    pub(super) has_values: bool,
}

impl Lesson {
    pub(super) fn new(
        canvas: &mut Canvas,
        mode: Mode,
        scene: &Scene,
        options: &Options,
    ) -> Result<Self> {
        let is_quads = scene.kind() == Some(BuiltIn::Quads);
        let quad_cut = is_quads.then(|| find_quad_cut(canvas, scene)).transpose()?;
        Ok(Self { first_vertices: FirstVertices::new(canvas.gl(), mode, scene, options), quad_cut })
    }
}

impl FirstVertices {
    fn new(gl: &Gl, mode: Mode, scene: &Scene, options: &Options) -> Self {
        if !mode.is_exact() {
            let vertices = Vertices::Packed(vec![PackedVertex::default(); SHOWN]);
            return Self {
                place: "The vertex buffer, refilled every frame",
                vertices,
                has_values: false,
            };
        }
        let mesh = scene.mesh();
        let has_copies = Element::of(mode) == Element::Copy;
        let knows_order = !has_copies || mesh.triangle_count() <= MAX_TRIANGLES;
        let numbers: Vec<u32> = match has_copies && knows_order {
            true => {
                Sequence::new(gl, mode, mesh, options).vertices.into_iter().take(SHOWN).collect()
            }
            false => (0..mesh.vertices().count().min(SHOWN) as u32).collect(),
        };
        let vertices = mesh.vertices().gathered(&numbers);
        Self {
            place: match (mode.is_buffered(), options.moving) {
                (true, false) => "The vertex buffer",
                (true, true) => "The vertex buffer, refilled every frame",
                (false, _) => "The vertices in the program's memory",
            },
            vertices: options
                .layout
                .map_or(vertices.clone(), |layout| vertices.with_layout(layout)),
            has_values: knows_order && !options.moving,
        }
    }
}

/// The middle of the first quad is halfway between white and blue, or between green and red.
fn find_quad_cut(canvas: &mut Canvas, scene: &Scene) -> Result<Diagonal> {
    let size = [32, 16];
    let shot = &Shot::new(scene, &Camera::new(Preset::Top, scene.bounds(), size), size);
    let [_, _, blue] =
        canvas.draw_aside(Subject { scene, shot, campfire: None })?.picture().pixel(8, 8);
    Ok(if blue > 127 { Diagonal::Ac } else { Diagonal::Bd })
}
