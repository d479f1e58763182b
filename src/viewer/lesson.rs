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
    pub(super) place: String,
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
                place: "The vertex buffer, refilled every frame".into(),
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
        let whose = if scene.is_plain() { "The" } else { "The first mesh's" };
        Self {
            place: match (mode.is_buffered(), options.moving) {
                (true, false) => format!("{whose} vertex buffer"),
                (true, true) => format!("{whose} vertex buffer, refilled every frame"),
                (false, _) => format!("{whose} vertices in the program's memory"),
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

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::{gl::Headless, mesh::VertexLayout};

    fn with_canvas(test: impl FnOnce(&mut Canvas)) {
        let context = Headless::new(Default::default()).unwrap();
        test(&mut Canvas::new(context.gl(), Default::default()).unwrap());
    }

    fn lesson(canvas: &mut Canvas, mode: Mode, scene: &Scene, options: Options) -> Lesson {
        canvas.prepare(mode, scene, &options).unwrap();
        Lesson::new(canvas, mode, scene, &options).unwrap()
    }

    #[test]
    fn the_picture_has_the_strides_and_offsets_that_the_driver_was_given() {
        let scene = Scene::built_in(BuiltIn::Terrain, Default::default());
        with_canvas(|canvas| {
            for (mode, first_vertex) in [(Mode::Vbo, 0), (Mode::Strips, 1)] {
                for &layout in VertexLayout::VARIANTS {
                    let options = Options { layout: Some(layout), ..Options::default() };
                    let vertices = lesson(canvas, mode, &scene, options).first_vertices.vertices;
                    assert_eq!(
                        vertices.position(0),
                        scene.mesh().vertices().position(first_vertex)
                    );
                    let pictured = vertices.arrays().flat_map(|array| {
                        let attributes = array.layout.attributes().iter();
                        attributes.map(move |attribute| {
                            format!("{}, {}", array.layout.stride(), attribute.offset)
                        })
                    });
                    let calls = canvas
                        .calls
                        .set_up
                        .calls
                        .iter()
                        .filter(|call| call.name == "glVertexAttribPointer");
                    let given = calls.map(|call| call.arguments[4..].join(", "));
                    assert_eq!(Vec::from_iter(pictured), Vec::from_iter(given), "{mode}, {layout}");
                }
            }
        });
    }

    #[test]
    fn on_compat_the_cut_changes_exactly_when_the_colours_do() {
        let (scene, size) = (&Scene::built_in(BuiltIn::Quads, Default::default()), [64, 48]);
        let shot = &Shot::new(scene, &Camera::new(Preset::Overview, scene.bounds(), size), size);
        with_canvas(|canvas| {
            let mut drawn = |mode| {
                let cut = lesson(canvas, mode, scene, Options::default()).quad_cut;
                (cut, canvas.draw_aside(Subject { scene, shot, campfire: None }).unwrap().colours())
            };
            let (cut, triangles) = drawn(Mode::Vbo);
            assert_eq!(cut, Some(Diagonal::Ac));
            for mode in [Mode::Immediate, Mode::ClientArrays, Mode::DisplayList, Mode::Batched] {
                let (own_cut, colours) = drawn(mode);
                let mut channels = colours.as_flattened().iter().zip(triangles.as_flattened());
                assert_eq!(
                    own_cut == cut,
                    channels.all(|(own, other)| own.abs_diff(*other) <= 1),
                    "{mode}"
                );
            }
        });
    }
}
