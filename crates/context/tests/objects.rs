//! The objects of `vertexlab-gl`, on the real driver.

use std::panic::{AssertUnwindSafe, catch_unwind};

use vertexlab_context::Headless;
use vertexlab_gl::{
    Attribute, Format, Framebuffer, Gl, IndexWidth, Indices, MultiDraw, PackedVertex, Primitive,
    Query, Usage, VertexArray, VertexBytes,
};

fn context() -> Headless {
    Headless::new(Default::default()).unwrap()
}

fn panics(call: impl FnOnce()) -> bool {
    catch_unwind(AssertUnwindSafe(call)).is_err()
}

/// Three vertices, and the indices given.
fn triangle(gl: &Gl, indices: &[u32]) -> VertexArray {
    let mut array = VertexArray::new(gl).unwrap();
    let vertices = [PackedVertex::default(); 3];
    array.add_vertex_buffer(VertexBytes::of(&vertices).unwrap(), Usage::Static).unwrap();
    array.set_up().element_buffer_data(&Indices::new(indices.into(), IndexWidth::U16)).unwrap();
    array
}

/// The benchmark leaves the timer alone on a software renderer.
#[test]
fn the_timer_answers_with_no_error() {
    let context = context();
    let target = Framebuffer::new(context.gl(), [64, 64]).unwrap();
    let clear = || {
        target.clear([1, 2, 3]);
        context.gl().check()
    };
    assert!(Query::time_elapsed(context.gl()).unwrap().unwrap().measure(clear).is_ok());
    assert_eq!(context.gl().check(), Ok(()));
}

#[test]
fn no_draw_past_a_buffer_reaches_the_driver() {
    const MODE: Primitive = Primitive::Triangles;
    let context = context();
    let gl = context.gl();
    let (whole, wild, restarted) = (
        triangle(gl, &[0, 1, 2]),
        triangle(gl, &[0, 1, 3]),
        triangle(gl, &[0, Indices::RESTART, 1]),
    );
    let [mut instanced, mut unpointed, mut shrunk] = [(); 3].map(|()| triangle(gl, &[0, 1, 2]));
    {
        let mut setup = instanced.set_up();
        let mut two_floats = setup.bind_new_vertex_buffer().unwrap();
        two_floats.buffer_data(&[0; 8], Usage::Static).unwrap();
        two_floats.enable_vertex_attrib_array(4);
        two_floats.vertex_attrib_pointer(4, 1, Format::F32, 4, 0);
        two_floats.vertex_attrib_divisor(4, 1);
    }
    unpointed.set_up().bind_vertex_buffer(0).enable_vertex_attrib_array(5);
    shrunk.set_up().bind_vertex_buffer(0).buffer_data(&[0; 47], Usage::Static).unwrap();
    let ((), trace) = gl.witness(|| {
        assert!(panics(|| whole.bind().draw_arrays(MODE, 1..4)));
        assert!(panics(|| whole.bind().draw_elements(MODE, 1..4)));
        assert!(panics(|| whole
            .bind()
            .multi_draw_elements(MODE, &MultiDraw::new([0..3, 3..6], IndexWidth::U16))));
        assert!(panics(|| instanced.bind().draw_elements_instanced(MODE, 0..3, 3)));
        for array in [&wild, &restarted, &unpointed, &shrunk] {
            assert!(panics(|| array.bind().draw_elements(MODE, 0..3)));
        }
    });
    assert_eq!(trace.draws(), 0);
}

#[test]
fn on_compat_no_draw_past_a_client_array_reaches_the_driver() {
    let context = context();
    let (gl, two_positions) = (context.gl(), [0; 35]);
    let arrays = || {
        let mut arrays = gl.client_arrays().unwrap();
        arrays.enable_vertex_attrib_array(Attribute::POSITION);
        arrays.vertex_attrib_pointer(Attribute::POSITION, 3, Format::F32, 12, &two_positions);
        arrays
    };
    let ((), trace) = gl.witness(|| {
        let indices = Indices::new(vec![0, 1, 2], IndexWidth::U16);
        assert!(panics(|| arrays().draw_elements(Primitive::Points, &indices, 0..3)));
        assert!(panics(|| arrays().begin(Primitive::Points).array_element(2)));
    });
    let calls = ["glDrawElements", "glArrayElement", "glDisableVertexAttribArray"];
    assert_eq!(calls.map(|name| trace.calls_to(name)), [0, 0, 2]);
}

#[test]
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "it stands in for another crate")]
fn a_context_takes_its_thread_back_from_another() {
    use glutin::{
        api::egl::{device::Device, display::Display},
        config::{ConfigSurfaceTypes, ConfigTemplateBuilder},
        context::ContextAttributesBuilder,
        prelude::*,
    };

    let context = context();
    let target = Framebuffer::new(context.gl(), [1, 1]).unwrap();
    let device = Device::query_devices().unwrap().next().unwrap();
    let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
    // SAFETY: none of these names a native display or window.
    let other = unsafe {
        let display = Display::with_device(&device, None).unwrap();
        let config = display.find_configs(template.build()).unwrap().next().unwrap();
        display.create_context(&config, &ContextAttributesBuilder::new().build(None)).unwrap()
    };
    let other = other.make_current_surfaceless().unwrap();
    target.clear([1, 2, 3]);
    other.make_current_surfaceless().unwrap();
    assert_eq!(target.colours(), [[1, 2, 3, 255]]);
    assert_eq!(context.gl().check(), Ok(()));
}
