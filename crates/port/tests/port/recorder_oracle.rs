//! The recorder against the driver's own `glBegin`, on seeded random drawings.

use std::{
    ffi::{CStr, c_void},
    mem::transmute_copy,
};

use fastrand::Rng;
use glow::HasContext;
use vertexlab_gl::Profile;
use vertexlab_port::{MatrixStack, Primitive, Recorder, Sink};

use crate::rig::{Picture, Rig};

const SIDE: u32 = 128;

#[derive(Clone, Copy, Debug)]
enum Step {
    Colour([u8; 4]),
    Normal([f32; 3]),
    TexCoord([f32; 2]),
    Vertex([f32; 3]),
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Push,
    Pop,
    Translate([f32; 3]),
    Rotate(f32, [f32; 3]),
    Scale([f32; 3]),
    Ortho,
    Frustum,
}

#[derive(Clone, Debug)]
struct Shape {
    moves: Vec<Move>,
    /// A colour that is set before `begin`.
    colour: Option<[u8; 4]>,
    primitive: Primitive,
    steps: Vec<Step>,
}

fn record(recorder: &mut Recorder<impl Sink>, shapes: &[Shape]) {
    for shape in shapes {
        for &change in &shape.moves {
            let matrix = recorder.matrix();
            match change {
                Move::Push => _ = matrix.push(),
                Move::Pop => matrix.pop().unwrap(),
                Move::Translate(offset) => _ = matrix.translate(offset),
                Move::Rotate(degrees, axis) => _ = matrix.rotate(degrees, axis),
                Move::Scale(factors) => _ = matrix.scale(factors),
                Move::Ortho => _ = matrix.ortho(-2.0, 2.0, 1.0, -1.0, -4.0, 4.0),
                Move::Frustum => {
                    _ = matrix.frustum(-0.5, 0.5, -0.5, 0.5, 1.0, 9.0).translate([0.0, 0.0, -2.0])
                }
            }
        }
        shape.colour.into_iter().for_each(|colour| recorder.colour_bytes(colour));
        let mut block = recorder.begin(shape.primitive);
        for &step in &shape.steps {
            match step {
                Step::Colour(colour) => block.colour_bytes(colour),
                Step::Normal(normal) => block.normal(normal),
                Step::TexCoord(tex_coord) => block.tex_coord(tex_coord),
                Step::Vertex(position) => block.vertex(position),
            };
        }
    }
}

/// The same drawing through the driver's fixed-function entry points.
fn oracle(rig: &Rig, shapes: &[Shape]) {
    fn entry<F>(rig: &Rig, name: &CStr) -> F {
        // SAFETY: every use below gives the entry point's own signature.
        unsafe { transmute_copy::<*const c_void, F>(&rig.context.proc_address(name)) }
    }
    let call = |name| entry::<extern "system" fn()>(rig, name)();
    let triple =
        |name, [x, y, z]: [f32; 3]| entry::<extern "system" fn(f32, f32, f32)>(rig, name)(x, y, z);
    let volume = |name, [a, b, c, d, e, f]: [f64; 6]| {
        entry::<extern "system" fn(f64, f64, f64, f64, f64, f64)>(rig, name)(a, b, c, d, e, f)
    };
    let colour = |[r, g, b, a]: [u8; 4]| {
        entry::<extern "system" fn(u8, u8, u8, u8)>(rig, c"glColor4ub")(r, g, b, a)
    };
    let tex_coord =
        |[s, t]: [f32; 2]| entry::<extern "system" fn(f32, f32)>(rig, c"glTexCoord2f")(s, t);
    colour([255; 4]);
    tex_coord([0.0; 2]);
    triple(c"glNormal3f", [0.0, 0.0, 1.0]);
    call(c"glLoadIdentity");
    for shape in shapes {
        for &change in &shape.moves {
            match change {
                Move::Push => call(c"glPushMatrix"),
                Move::Pop => call(c"glPopMatrix"),
                Move::Translate(offset) => triple(c"glTranslatef", offset),
                Move::Rotate(degrees, [x, y, z]) => {
                    entry::<extern "system" fn(f32, f32, f32, f32)>(rig, c"glRotatef")(
                        degrees, x, y, z,
                    )
                }
                Move::Scale(factors) => triple(c"glScalef", factors),
                Move::Ortho => volume(c"glOrtho", [-2.0, 2.0, 1.0, -1.0, -4.0, 4.0]),
                Move::Frustum => {
                    volume(c"glFrustum", [-0.5, 0.5, -0.5, 0.5, 1.0, 9.0]);
                    triple(c"glTranslatef", [0.0, 0.0, -2.0]);
                }
            }
        }
        shape.colour.into_iter().for_each(colour);
        let code = [0, 1, 3, 2, 4, 5, 6, 7, 8, 9][shape.primitive as usize];
        entry::<extern "system" fn(u32)>(rig, c"glBegin")(code);
        for &step in &shape.steps {
            match step {
                Step::Colour(value) => colour(value),
                Step::Normal(normal) => triple(c"glNormal3f", normal),
                Step::TexCoord(value) => tex_coord(value),
                Step::Vertex(position) => triple(c"glVertex3f", position),
            }
        }
        call(c"glEnd");
    }
}

/// Shaders of the caller's own, for each side, that show every attribute.
struct Judge {
    rig: Rig,
    programs: [glow::Program; 2],
}

impl Judge {
    fn new(interpolation: &str) -> Self {
        let rig = Rig::new(Profile::Compat, [SIDE; 2]);
        let legacy = "#define position (gl_ModelViewMatrix * gl_Vertex)\n#define colour gl_Color\n\
                      #define place gl_MultiTexCoord0.st\n#define normal (gl_NormalMatrix * gl_Normal)";
        let generic = "layout(location = 0) in vec4 position; layout(location = 1) in vec4 colour;\
                       layout(location = 3) in vec2 place; layout(location = 2) in vec3 normal;";
        let programs = [legacy, generic].map(|inputs| {
            let vertex = format!("{inputs}\n{interpolation} out vec3 tint; void main() {{ gl_Position = position; \
                tint = 0.6 * colour.rgb * colour.a + 0.2 * vec3(place, 0.0) + 0.1 * vec3(normal.xy, 0.0); }}");
            let fragment = format!("{interpolation} in vec3 tint; out vec4 pixel; \
                void main() {{ pixel = vec4(tint, 1.0); }}");
            // SAFETY: the context is current.
            unsafe {
                let program = rig.gl().glow().create_program().unwrap();
                for (stage, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
                    let shader = rig.gl().glow().create_shader(stage).unwrap();
                    rig.gl().glow().shader_source(shader, &format!("#version 330 compatibility\n{source}"));
                    rig.gl().glow().compile_shader(shader);
                    rig.gl().glow().attach_shader(program, shader);
                }
                rig.gl().glow().link_program(program);
                assert!(rig.gl().glow().get_program_link_status(program), "{}", rig.gl().glow().get_program_info_log(program));
                rig.gl().glow().enable(glow::CULL_FACE);
                program
            }
        });
        Self { rig, programs }
    }

    fn picture(&self, program: usize, draw: impl FnOnce()) -> Picture {
        // SAFETY: the program is linked.
        unsafe { self.rig.gl().glow().use_program(Some(self.programs[program])) };
        self.rig.picture(draw)
    }

    /// Compares both uses of the recorder with the driver, and returns the pixels drawn. Culling
    /// back faces and then front faces shows the winding.
    fn compare(&self, shapes: &[Shape], allowance: usize, what: impl std::fmt::Debug) -> usize {
        let culling = |face| {
            // SAFETY: no memory is read.
            unsafe { self.rig.gl().glow().cull_face(face) };
            self.compare_once(shapes, allowance, &what)
        };
        culling(glow::BACK) + culling(glow::FRONT)
    }

    fn compare_once(
        &self,
        shapes: &[Shape],
        allowance: usize,
        what: impl std::fmt::Debug,
    ) -> usize {
        let expected = self.picture(0, || oracle(&self.rig, shapes));
        let streamed = self.picture(1, || {
            let mut recorder = Recorder::streaming(self.rig.gl()).unwrap();
            record(&mut recorder, shapes);
            recorder.flush().unwrap();
        });
        let compiled = self.picture(1, || {
            let mut recorder = Recorder::compiling();
            record(&mut recorder, shapes);
            recorder.finish().upload(self.rig.gl()).unwrap().draw();
        });
        let differing = [&streamed, &compiled].map(|picture| expected.differing_pixels(picture));
        assert!(
            differing.iter().all(|&count| count <= allowance),
            "{what:?}: {differing:?} pixels differ"
        );
        expected.covered_pixels()
    }
}

/// Random corners. Quads and polygons are convex, as OpenGL requires.
fn corners(random: &mut Rng, primitive: Primitive, count: usize) -> Vec<[f32; 3]> {
    // On a grid that floats hold exactly, and off the pixels' edges and centres, where the
    // specification leaves lines and points to the driver.
    let snap = |value: f32| ((value * 64.0).round() + 0.3125) / 64.0;
    let (turn, way) = (random.f32(), if random.bool() { 1.0 } else { -1.0 });
    let round = |share: f32, radius: f32| {
        let (y, x) = (std::f32::consts::TAU * (turn + way * share)).sin_cos();
        [snap(radius * x), snap(radius * y), 0.0]
    };
    let corner = |at: usize| match primitive {
        Primitive::Quads => {
            round((at % 4) as f32 / 4.0 + (at / 4) as f32 * 0.1, 0.8 - 0.1 * (at / 4 % 5) as f32)
        }
        Primitive::QuadStrip => round((at / 2) as f32 / 9.0, 0.4 + 0.4 * (at % 2) as f32),
        Primitive::Polygon => round(at as f32 / count as f32, 0.6),
        _ => [snap(1.6 * random.f32() - 0.8), snap(1.6 * random.f32() - 0.8), 0.0],
    };
    (0..count).map(corner).collect()
}

fn shape(
    random: &mut Rng,
    primitive: Primitive,
    count: usize,
    is_flat: bool,
    has_extras: bool,
) -> Shape {
    let colour = |random: &mut Rng| [random.u8(..), random.u8(..), random.u8(..), random.u8(128..)];
    // A smooth quad's colours depend on its diagonal, unless they are all the same.
    let may_vary = is_flat || primitive.is_core();
    let mut steps = Vec::new();
    if primitive == Primitive::LineLoop {
        // Mesa 22.3 closes a loop wrongly when an attribute is first set in the middle of it.
        steps.push(Step::Colour(colour(random)));
        steps.extend(
            [Step::Normal([0.0, 0.5, 1.0]), Step::TexCoord([0.5; 2])]
                .into_iter()
                .filter(|_| has_extras),
        );
    }
    for position in corners(random, primitive, count) {
        if may_vary || steps.is_empty() {
            steps.extend((random.u8(..4) > 0).then(|| Step::Colour(colour(random))));
            steps.extend(
                (has_extras && random.u8(..4) == 0)
                    .then(|| Step::Normal([random.f32(), random.f32(), 1.0])),
            );
            steps.extend(
                (has_extras && random.u8(..4) == 0)
                    .then(|| Step::TexCoord([random.f32(), random.f32()])),
            );
        }
        steps.push(Step::Vertex(position));
    }
    // What is set after the last vertex carries over to the next block.
    steps.extend(random.bool().then(|| Step::Colour(colour(random))));
    Shape { moves: Vec::new(), colour: random.bool().then(|| colour(random)), primitive, steps }
}

#[test]
fn random_blocks_of_all_ten_primitives_match_the_driver() {
    for interpolation in ["flat", "smooth"] {
        let judge = Judge::new(interpolation);
        let mut drawn = [0; 10];
        for seed in 0..150 {
            let random = &mut Rng::with_seed(seed);
            let shapes: Vec<_> = (0..random.usize(0..6))
                .map(|_| random.usize(..10))
                .chain([seed as usize % 10])
                .collect::<Vec<_>>()
                .into_iter()
                .map(|kind| {
                    let count = random.usize(0..11);
                    shape(
                        random,
                        Primitive::ALL[kind],
                        count,
                        interpolation == "flat",
                        seed % 3 == 0,
                    )
                })
                .collect();
            drawn[seed as usize % 10] += judge.compare(&shapes, 0, (interpolation, seed));
        }
        assert!(drawn.iter().all(|&pixels| pixels > 1000));
    }
}

#[test]
fn a_block_that_straddles_two_batches_is_whole() {
    let judge = Judge::new("flat");
    for (seed, primitive) in Primitive::ALL.into_iter().enumerate() {
        let random = &mut Rng::with_seed(seed as u64);
        for room in 0..12 {
            // Unseen vertices of the same kind of list fill the batch to within `room`.
            let kind = [Primitive::Points, Primitive::LineStrip, Primitive::TriangleFan]
                .into_iter()
                .find(|kind| kind.list() == primitive.list());
            let filler = Shape {
                moves: Vec::new(),
                colour: None,
                primitive: kind.unwrap(),
                steps: vec![Step::Vertex([5.0; 3]); 24_576 - room],
            };
            let shapes = [filler, shape(random, primitive, 10, true, room % 2 == 1)];
            assert!(judge.compare(&shapes, 0, (primitive, room)) > 0);
        }
    }
}

#[test]
fn a_block_longer_than_several_batches_keeps_its_first_vertex() {
    for primitive in Primitive::ALL {
        let mut recorder = Recorder::compiling();
        let mut block = recorder.begin(primitive);
        (0..30_001).for_each(|x| _ = block.vertex([x as f32, 0.0, 0.0]));
        block.end();
        let recording = recorder.finish();
        let indices = match primitive {
            Primitive::Points => 30_001,
            Primitive::Lines | Primitive::Triangles => 30_000,
            Primitive::LineStrip => 2 * 30_000,
            Primitive::LineLoop => 2 * 30_001,
            Primitive::Quads => 6 * 7500,
            Primitive::QuadStrip => 6 * 14_999,
            _ => 3 * 29_999,
        };
        assert_eq!(
            (recording.indices().len(), recording.vertex_count()),
            (indices, primitive.complete(30_001)),
            "{primitive:?}"
        );
        if primitive == Primitive::LineLoop {
            assert_eq!(recording.indices()[indices - 2..], [30_000, 0]);
        }
    }
}

#[test]
fn the_matrix_stack_moves_vertices_and_normals_as_the_drivers_does() {
    let judge = Judge::new("flat");
    for seed in 0..60 {
        let random = &mut Rng::with_seed(seed);
        let mut shapes: Vec<_> =
            (0..3).map(|_| shape(random, Primitive::Triangles, 6, true, seed % 2 == 0)).collect();
        let projection =
            [vec![], vec![Move::Ortho], vec![Move::Frustum]][seed as usize % 3].clone();
        shapes[0].moves = [
            projection,
            vec![
                Move::Push,
                Move::Rotate(360.0 * random.f32(), [0.0, 0.0, 2.0]),
                Move::Scale([0.5, -1.2, 1.0]),
            ],
        ]
        .concat();
        shapes[1].moves =
            vec![Move::Translate([0.2, -0.1, -0.5]), Move::Rotate(30.0, [1.0, 2.0, 0.0])];
        shapes[2].moves = vec![Move::Pop];
        // The CPU and the shader round differently, which can move an edge past a pixel's centre.
        assert!(judge.compare(&shapes, 3, seed) > 100);
    }
    assert!(MatrixStack::new().pop().is_err());
}
