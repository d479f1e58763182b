//! Slices of the caller's own vertices.

use bytemuck::{Pod, Zeroable};
use glow::HasContext;
use vertexlab_gl::{
    Attribute, Error, Format, LayoutError, Primitive, Profile, Texture, Vertex, Wrap,
};
use vertexlab_port::{Arrays, BasicShader, Compiled, MatrixStack, Recorder};

use crate::rig::{Picture, Rig, TARGETS};

#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
struct Corner {
    colour: [u8; 4],
    position: [i16; 2],
}

impl Vertex for Corner {
    const ATTRIBUTES: &[Attribute] = &[
        Attribute::new(Attribute::COLOUR, 4, Format::U8Normalised, 0),
        Attribute::new(Attribute::POSITION, 2, Format::I16, 4),
    ];
}

fn ring() -> Vec<Corner> {
    let positions =
        [[81, 3], [62, 57], [3, 83], [-58, 61], [-82, 2], [-61, -59], [1, -80], [59, -62]];
    (0..8)
        .map(|at| Corner {
            colour: [30 * at, 255 - 30 * at, 99, 255],
            position: positions[usize::from(at)],
        })
        .collect()
}

fn picture(rig: &Rig, draw: impl FnOnce() -> Result<(), Error>) -> Picture {
    let shader = BasicShader::new(rig.gl()).unwrap();
    shader.bind(&MatrixStack::new().scale([0.01; 3]).top());
    rig.picture(|| draw().unwrap())
}

#[test]
fn every_primitive_draws_what_the_recorder_draws() {
    TARGETS.into_iter().for_each(draws_what_the_recorder_draws);
}

fn draws_what_the_recorder_draws(profile: Profile) {
    let rig = Rig::new(profile, [64, 64]);
    let (vertices, mut arrays) = (ring(), Arrays::new(rig.gl()).unwrap());
    let mut padded = vec![Corner::default(); 70_000];
    padded.extend(&vertices);
    for primitive in Primitive::ALL {
        let expected = picture(&rig, || {
            let mut recorder = Recorder::streaming(rig.gl())?;
            let mut block = recorder.begin(primitive);
            vertices.iter().for_each(|corner| {
                _ = block.colour_bytes(corner.colour).vertex_2d(corner.position.map(f32::from))
            });
            block.end();
            recorder.flush()
        });
        let (bytes, shorts): (Vec<u8>, Vec<u16>) = ((0..8).collect(), (0..8).collect());
        let far: Vec<usize> = (70_000..70_008).collect();
        for actual in [
            picture(&rig, || arrays.draw_arrays(primitive, &vertices)),
            picture(&rig, || arrays.draw_elements(primitive, &vertices, &bytes)),
            picture(&rig, || arrays.draw_elements(primitive, &vertices, &shorts)),
            picture(&rig, || arrays.draw_elements(primitive, &padded, &far)),
            picture(&rig, || {
                Compiled::from_arrays(rig.gl(), primitive, &padded, &far).map(|mesh| mesh.draw())
            }),
        ] {
            actual.assert_matches(&expected, primitive);
        }
    }
}

#[test]
fn the_index_width_is_chosen_by_the_vertices_used() {
    let rig = Rig::new(Profile::Core, [64, 64]);
    let mut vertices = ring();
    vertices.resize(65_537, vertices[4]);
    let mut arrays = Arrays::new(rig.gl()).unwrap();
    let pictures = [(4, 2), (65_535, 2), (65_536, 4)].map(|(last, index_bytes): (u32, u64)| {
        picture(&rig, || {
            let (drawn, trace) = rig
                .gl()
                .witness(|| arrays.draw_elements(Primitive::Triangles, &vertices, &[0, 2, last]));
            assert_eq!(trace.bytes_sent, 8 * (u64::from(last) + 1) + 3 * index_bytes);
            drawn
        })
    });
    pictures.iter().for_each(|picture| picture.assert_matches(&pictures[0], "the same triangle"));
}

#[test]
fn an_index_out_of_range_never_reaches_the_driver() {
    let rig = Rig::new(Profile::Core, [4, 4]);
    let mut arrays = Arrays::new(rig.gl()).unwrap();
    let ((), trace) = rig.gl().witness(|| {
        for index in [8, -1, 65_536, i64::MAX] {
            let refusal = Error::IndexOutOfRange { index, vertices: 8 };
            assert_eq!(
                arrays.draw_elements(Primitive::Triangles, &ring(), &[0, 1, index]),
                Err(refusal.clone())
            );
            assert_eq!(
                Compiled::from_arrays(rig.gl(), Primitive::Quads, &ring(), &[0, 1, index]).err(),
                Some(refusal)
            );
        }
        assert!(arrays.draw_elements(Primitive::Points, &[], &[0u16]).is_err());
        assert_eq!(arrays.draw_elements(Primitive::Points, &[], &[0u16; 0]), Ok(()));
    });
    assert_eq!(trace.total_calls(), 0);
}

#[test]
fn es_gets_no_base_vertex_and_no_doubles() {
    #[repr(C)]
    #[derive(Clone, Copy, Pod, Zeroable)]
    struct Precise([f64; 2]);
    impl Vertex for Precise {
        const ATTRIBUTES: &[Attribute] = &[Attribute::new(Attribute::POSITION, 2, Format::F64, 0)];
    }
    let rig = Rig::new(Profile::Es, [64, 64]);
    let mut arrays = Arrays::new(rig.gl()).unwrap();
    let (_, trace) = rig.gl().witness(|| {
        picture(&rig, || (0..2).try_for_each(|_| arrays.draw_arrays(Primitive::Quads, &ring())))
    });
    assert_eq!((trace.draws(), trace.calls_to("glDrawElements")), (2, 2));
    assert!(matches!(Arrays::<Precise>::new(rig.gl()), Err(Error::Unsupported(_))));
    let compiled = Compiled::from_arrays(rig.gl(), Primitive::Points, &[Precise([0.0; 2])], &[0]);
    assert!(matches!(compiled, Err(Error::Unsupported(_))));
}

#[test]
fn bad_layouts_are_named() {
    let rig = Rig::new(Profile::Core, [4, 4]);
    macro_rules! refuses {
        ($error:expr $(, ($location:expr, $components:expr, $offset:expr))*) => {{
            #[repr(C)]
            #[derive(Clone, Copy, Pod, Zeroable)]
            struct Bad([f32; 6]);
            impl Vertex for Bad {
                const ATTRIBUTES: &[Attribute] = &[$(Attribute::new($location, $components, Format::F32, $offset)),*];
            }
            assert_eq!(Arrays::<Bad>::new(rig.gl()).err(), Some(Error::Layout($error)));
        }};
    }
    refuses!(LayoutError::Empty);
    refuses!(LayoutError::Location(16), (16, 3, 0));
    refuses!(LayoutError::Repeated(0), (0, 3, 0), (0, 3, 12));
    refuses!(LayoutError::Components(0), (0, 5, 0));
    refuses!(LayoutError::PastEnd(1), (0, 3, 0), (1, 4, 12));
    refuses!(LayoutError::PastEnd(0), (0, 3, usize::MAX));
    refuses!(LayoutError::Misaligned(1), (0, 3, 0), (1, 3, 3));
    refuses!(LayoutError::Overlap(0, 1), (0, 3, 0), (1, 3, 8));
}

#[test]
fn the_callers_state_is_left_as_documented() {
    let rig = Rig::new(Profile::Core, [4, 4]);
    // SAFETY: these calls set and query single values, on objects made here.
    let (own_array, own_elements) = unsafe {
        let (array, elements) = (
            rig.gl().glow().create_vertex_array().unwrap(),
            rig.gl().glow().create_buffer().unwrap(),
        );
        rig.gl().glow().bind_vertex_array(Some(array));
        rig.gl().glow().bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(elements));
        rig.gl().glow().pixel_store_i32(glow::UNPACK_ROW_LENGTH, 4000);
        (array, elements)
    };
    // SAFETY: as above.
    let get = |name| unsafe { rig.gl().glow().get_parameter_i32(name) };
    let shader = BasicShader::new(rig.gl()).unwrap();
    shader.bind(&MatrixStack::IDENTITY);
    let program = get(glow::CURRENT_PROGRAM);

    Arrays::new(rig.gl()).unwrap().draw_arrays(Primitive::Quads, &ring()).unwrap();
    Compiled::from_arrays(rig.gl(), Primitive::Quads, &ring(), &[0, 1, 2, 3]).unwrap().draw();
    Texture::rgba(rig.gl(), [1, 2], &[[0; 4]; 2], Wrap::Repeat).unwrap();

    assert_eq!([glow::VERTEX_ARRAY_BINDING, glow::ARRAY_BUFFER_BINDING].map(get), [0, 0]);
    assert_eq!([glow::CURRENT_PROGRAM, glow::UNPACK_ROW_LENGTH].map(get), [program, 4000]);
    // SAFETY: as above.
    unsafe { rig.gl().glow().bind_vertex_array(Some(own_array)) };
    assert_eq!(get(glow::ELEMENT_ARRAY_BUFFER_BINDING), own_elements.0.get() as i32);
    rig.gl().check().unwrap();
}
