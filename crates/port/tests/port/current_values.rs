//! What `Arrays`, `Compiled` and `BasicShader` keep of OpenGL's rules for a vertex.

use bytemuck::{Pod, Zeroable};
use vertexlab_gl::{Attribute, Error, Format, Program, Texture, Vertex, Wrap};
use vertexlab_port::{Arrays, BasicShader, Compiled, MatrixStack, Primitive, Recorder};

use crate::rig::{Rig, TARGETS};

/// A position, and one other attribute at `LOCATION`.
#[repr(transparent)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct With<const LOCATION: u32>([f32; 6]);

impl<const LOCATION: u32> Vertex for With<LOCATION> {
    const ATTRIBUTES: &[Attribute] = &[
        Attribute::new(Attribute::POSITION, 2, Format::F32, 0),
        Attribute::new(LOCATION, 4, Format::F32, 8),
    ];
}

/// A location that no shader here reads.
const UNUSED: u32 = 9;

/// A quad that fills the picture, with one value on the left and another on the right.
fn quad<const LOCATION: u32>(left: [f32; 4], right: [f32; 4]) -> [With<LOCATION>; 4] {
    let corners = [(-1.0, -1.0, left), (1.0, -1.0, right), (1.0, 1.0, right), (-1.0, 1.0, left)];
    corners.map(|(x, y, [a, b, c, d])| With([x, y, a, b, c, d]))
}

/// Binds a shader of the caller's own that shows one input.
fn showing(rig: &Rig, location: u32) -> Program {
    let vertex = format!(
        "layout(location = 0) in vec4 position; layout(location = {location}) in vec4 shown;
         out vec4 tint; void main() {{ gl_Position = position; tint = shown; }}"
    );
    let fragment = "in vec4 tint; out vec4 pixel; void main() { pixel = tint; }";
    let program = Program::new(rig.gl(), &vertex, fragment).unwrap();
    program.bind(&[]);
    program
}

#[test]
fn a_missing_attribute_takes_its_current_value_whatever_was_drawn_before() {
    for profile in TARGETS {
        let (rig, bare) = (Rig::new(profile, [1, 1]), quad::<UNUSED>([0.0; 4], [0.0; 4]));
        for (location, initial, set) in [
            (Attribute::COLOUR, [255; 4], [255, 0, 0, 51]),
            (Attribute::NORMAL, [0, 0, 255, 255], [0, 255, 0, 255]),
            (Attribute::TEX_COORD, [0, 0, 0, 255], [51, 255, 0, 255]),
        ] {
            let (_program, mut arrays) = (showing(&rig, location), Arrays::new(rig.gl()).unwrap());
            let compiled =
                Compiled::from_arrays(rig.gl(), Primitive::Quads, &bare, &[0, 1, 2, 3]).unwrap();
            let mut check = |expected| {
                rig.picture(|| arrays.draw_arrays(Primitive::Quads, &bare).unwrap())
                    .assert_pixel([0, 0], expected);
                rig.picture(|| compiled.draw()).assert_pixel([0, 0], expected);
            };
            check(initial);

            let mut recorder = Recorder::streaming(rig.gl()).unwrap();
            recorder.colour_rgba([1.0, 0.0, 0.0, 0.2]);
            recorder.normal([0.0, 1.0, 0.0]);
            recorder.tex_coord([0.2, 1.0]);
            check(set);

            recorder
                .begin(Primitive::Points)
                .colour([1.0; 3])
                .normal([0.0, 0.0, 1.0])
                .tex_coord([0.0; 2])
                .vertex([9.0; 3]);
            recorder.flush().unwrap();
            check(initial);
        }
    }
}

#[test]
fn the_recorders_matrix_moves_arrays_and_their_normals() {
    for profile in TARGETS {
        let rig = Rig::new(profile, [2, 1]);
        let (_program, mut recorder) =
            (showing(&rig, Attribute::NORMAL), Recorder::streaming(rig.gl()).unwrap());
        let (mut with_normals, mut bare) =
            (Arrays::new(rig.gl()).unwrap(), Arrays::new(rig.gl()).unwrap());
        let normal = [0.2, 0.0, 0.0, 1.0];
        let mut draw = || {
            let own = rig.picture(|| {
                with_normals.draw_arrays(Primitive::Quads, &quad::<2>(normal, normal)).unwrap()
            });
            let current = rig.picture(|| {
                bare.draw_arrays(Primitive::TriangleFan, &quad::<UNUSED>(normal, normal)).unwrap()
            });
            current.assert_matches(&own, profile);
            own.pixels
        };
        recorder.normal([0.2, 0.0, 0.0]);
        recorder.matrix().push().translate([0.5, 0.0, 0.0]).scale([0.5, 1.0, 1.0]);
        assert_eq!(draw(), [[0; 4], [102, 0, 0, 255]]);
        recorder.matrix().pop().unwrap();
        assert_eq!(draw(), [[51, 0, 0, 255]; 2]);
    }
}

#[test]
fn the_supplied_shader_divides_by_q_and_clamps_colours_at_each_vertex() {
    for profile in TARGETS {
        let rig = Rig::new(profile, [1, 1]);
        let shader = BasicShader::new(rig.gl()).unwrap();
        shader.bind(&MatrixStack::IDENTITY);
        let colours = quad::<1>([3.0, -1.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0]);
        rig.picture(|| {
            Arrays::new(rig.gl()).unwrap().draw_arrays(Primitive::Quads, &colours).unwrap()
        })
        .assert_pixel([0, 0], [128, 128, 0, 255]);

        let texture =
            Texture::rgba(rig.gl(), [2, 1], &[[255, 0, 0, 255], [255; 4]], Wrap::Clamp).unwrap();
        shader.bind_textured(&MatrixStack::IDENTITY, &texture);
        let projected = quad::<3>([1.0, 2.0, 0.0, 4.0], [1.0, 2.0, 0.0, 4.0]);
        rig.picture(|| {
            Arrays::new(rig.gl()).unwrap().draw_arrays(Primitive::Quads, &projected).unwrap()
        })
        .assert_pixel([0, 0], [255, 0, 0, 255]);
    }
}

#[test]
fn drawing_with_no_program_is_an_error() {
    for profile in TARGETS {
        let rig = Rig::new(profile, [1, 1]);
        let mut recorder = Recorder::streaming(rig.gl()).unwrap();
        assert_eq!(recorder.flush(), Ok(()));
        recorder.begin(Primitive::Points).vertex([0.0; 3]);
        assert_eq!([recorder.flush(), recorder.flush()], [Err(Error::NoProgram), Ok(())]);
        let drawn = Arrays::new(rig.gl())
            .unwrap()
            .draw_arrays(Primitive::Quads, &quad::<1>([0.0; 4], [0.0; 4]));
        assert_eq!(drawn, Err(Error::NoProgram));
    }
}

#[test]
fn a_perspective_takes_any_near_plane_as_glus_does() {
    for (near, depth) in [(0.0, [-1.0, 0.0]), (-1.0, [-0.5, 1.5]), (1.0, [-2.0, -3.0])] {
        let expected = [
            [0.5, 0.0, 0.0, 0.0],
            [0.0, 1.0, 0.0, 0.0],
            [0.0, 0.0, depth[0], -1.0],
            [0.0, 0.0, depth[1], 0.0],
        ];
        assert_eq!(MatrixStack::new().perspective(90.0, 2.0, near, 3.0).top(), expected);
    }
}
