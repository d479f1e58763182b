//! What the recorder promises beyond the right picture.

use vertexlab_gl::{Error, Gl, Profile, Texture, Wrap};
use vertexlab_port::{BasicShader, MatrixStack, Primitive, Recorder, Sink, vertex_cache};

use crate::{allocations::allocations_in, rig::Rig};

fn square(recorder: &mut Recorder<impl Sink>) {
    let mut quad = recorder.begin(Primitive::Quads);
    for [s, t] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
        quad.tex_coord([s, t]).vertex_2d([2.0 * s - 1.0, 2.0 * t - 1.0]);
    }
}

#[test]
fn a_grid_welds_back_to_its_4096_vertices() {
    let mut recorder = Recorder::compiling();
    let mut block = recorder.begin(Primitive::Triangles);
    for cell in (0..63).flat_map(|row| 64 * row..64 * row + 63_u16) {
        for vertex in [0, 64, 65, 0, 65, 1].map(|offset| cell + offset) {
            block.vertex_2d([vertex % 64, vertex / 64].map(f32::from));
        }
    }
    block.end();
    let mut recording = recorder.finish();
    assert_eq!((recording.indices().len(), recording.vertex_count()), (23_814, 4096));
    assert_eq!(recording.indices()[..6], [0, 1, 2, 0, 2, 3]);

    assert!(vertex_cache::miss_ratio(recording.indices()) > 1.0);
    recording.optimise_vertex_cache();
    assert!(vertex_cache::miss_ratio(recording.indices()) < 0.7);
    assert_eq!((recording.indices().len(), recording.vertex_count()), (23_814, 4096));
}

#[test]
fn only_equal_vertices_weld_and_zero_has_no_sign() {
    let mut recorder = Recorder::compiling();
    recorder
        .begin(Primitive::Points)
        .vertex([0.0; 3])
        .vertex([-0.0; 3])
        .colour([0.5; 3])
        .vertex([0.0; 3]);
    assert_eq!(recorder.finish().indices(), [0, 0, 1]);
}

#[test]
fn a_forgotten_block_does_no_harm_to_the_next() {
    for primitive in Primitive::ALL {
        let mut recorder = Recorder::compiling();
        let mut block = recorder.begin(primitive);
        (0..24_578).for_each(|_| _ = block.vertex([0.0; 3]));
        std::mem::forget(block);
        recorder.begin(primitive).end();
        recorder.begin(Primitive::Lines).vertex([1.0; 3]).vertex([2.0; 3]);
        assert!(recorder.finish().indices().ends_with(&[1, 2]), "{primitive:?}");
    }
}

#[test]
fn an_empty_recording_draws_nothing() {
    let rig = Rig::new(Profile::Core, [4, 4]);
    let mut recorder = Recorder::compiling();
    recorder.begin(Primitive::Quads).vertex([0.0; 3]);
    let mut recording = recorder.finish();
    recording.optimise_vertex_cache();
    let ((), trace) = rig.gl().witness(|| recording.upload(rig.gl()).unwrap().draw());
    assert_eq!((trace.vertices, rig.gl().check()), (0, Ok(())));
}

#[test]
fn blocks_merge_into_few_draws_in_bounded_memory_with_no_allocation() {
    let rig = Rig::new(Profile::Core, [4, 4]);
    let (shader, mut recorder) =
        (BasicShader::new(rig.gl()).unwrap(), Recorder::streaming(rig.gl()).unwrap());
    let mut frame = |squares: usize| {
        shader.bind(&MatrixStack::IDENTITY);
        for _ in 0..squares {
            recorder.matrix().push().translate([9.0, 0.0, 0.0]);
            square(&mut recorder);
            recorder.matrix().pop().unwrap();
        }
        recorder.flush().unwrap();
    };
    let ((), first) = rig.gl().witness(|| frame(1));
    assert_eq!(allocations_in(|| frame(30_000)), 0);
    let ((), trace) = rig.gl().witness(|| frame(30_000));
    assert_eq!(trace.calls_to("glDrawElementsBaseVertex"), 5);
    assert!(
        first.bytes_held + trace.bytes_held
            <= if rig.gl().driver().is_software() { 1 << 20 } else { 8 << 20 }
    );
    rig.gl().check().unwrap();
}

#[test]
fn the_supplied_shader_multiplies_a_texture_in() {
    let rig = Rig::new(Profile::Core, [2, 2]);
    // The caller's own way in, as a program with its own context would take it.
    // SAFETY: the context is current for the whole test.
    let gl = unsafe { Gl::from_loader(|name| rig.context.proc_address(name)) }.unwrap();
    let texels = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [255; 4]];
    let texture = Texture::rgba(&gl, [2, 2], &texels, Wrap::Clamp).unwrap();
    let (shader, mut recorder) =
        (BasicShader::new(&gl).unwrap(), Recorder::streaming(&gl).unwrap());
    shader.bind_textured(&MatrixStack::IDENTITY, &texture);
    recorder.colour([2.0, 0.2, 1.0]);
    square(&mut recorder);
    let picture = rig.picture(|| recorder.flush().unwrap());
    assert_eq!(
        picture.pixels,
        [[255, 0, 0, 255], [0, 51, 0, 255], [0, 0, 255, 255], [255, 51, 255, 255]]
    );

    assert!(matches!(
        Texture::rgba(&gl, [2, 3], &texels, Wrap::Clamp),
        Err(Error::PixelCount { expected: 6, found: 4 })
    ));
    assert!(matches!(Texture::rgba(&gl, [0, 3], &[], Wrap::Clamp), Err(Error::Size { .. })));
}

#[test]
fn a_loader_with_no_context_is_an_error() {
    // SAFETY: the loader returns only null.
    assert!(matches!(unsafe { Gl::from_loader(|_| std::ptr::null()) }, Err(Error::NoContext(_))));
}
