//! The order that stepping shows, against the calls that the modes make on the real driver.

use std::{num::NonZeroUsize, sync::Arc};

use super::{
    Stepper,
    frame_order::{FrameOrder, Location},
};
use crate::{
    camera::{Camera, Preset},
    draw::{Mode, Options, Order},
    gl::{ContextOptions, Framebuffer, Headless, Profile, Trace},
    heightmap,
    render::{Renderer, Shot},
    scene::{BuiltIn, Crowd, Look, Scene},
};

/// A draw as the faces imply it.
struct Draw {
    primitive: &'static str,
    first: usize,
    count: usize,
    instances: usize,
}

fn draws(order: &FrameOrder, faces: &[Location]) -> Vec<Draw> {
    let draw = |faces: &[Location]| {
        let (first, last) = (&faces[0], &faces[faces.len() - 1]);
        Draw {
            primitive: match order.groups[first.group].sequence.faces.map(|faces| faces.corners()) {
                None => "GL_TRIANGLE_STRIP",
                Some(3) => "GL_TRIANGLES",
                Some(_) => "GL_QUADS",
            },
            first: first.face.corners.start,
            count: last.face.corners.end - first.face.corners.start,
            instances: last.object - first.object + 1,
        }
    };
    faces.chunk_by(|a, b| a.draw == b.draw).map(draw).collect()
}

/// Checks the arguments of every call of a name that the trace has kept.
fn check<T>(
    trace: &Trace,
    name: &str,
    expected: impl IntoIterator<Item = T>,
    agree: impl Fn(&[String], T) -> bool,
) {
    let mut expected = expected.into_iter();
    for call in trace.calls.iter().filter(|call| call.name == name) {
        assert!(expected.next().is_some_and(|expected| agree(&call.arguments, expected)), "{call}");
    }
}

fn compare(order: &FrameOrder, trace: &Trace) {
    let faces: Vec<_> =
        (0..order.face_count()).map(|number| order.locate(number).unwrap()).collect();
    let draws = draws(order, &faces);
    assert_eq!((draws.len(), order.locate(faces.len())), (order.draw_count(), None));

    let number = |argument: &String| argument.parse::<usize>().unwrap();
    let index_bytes = |argument: &String| if argument == "GL_UNSIGNED_INT" { 4 } else { 2 };
    // A pointer into the program's memory is shown in hexadecimal, and an offset in decimal.
    let draws_elements = |arguments: &[String], draw: &Draw| {
        let offset = arguments[3].parse::<usize>().ok();
        (&*arguments[0], number(&arguments[1])) == (draw.primitive, draw.count)
            && offset.is_none_or(|offset| offset == draw.first * index_bytes(&arguments[2]))
            && arguments.get(4).map_or(1, number) == draw.instances
    };
    check(trace, "glDrawElements", &draws, draws_elements);
    check(trace, "glDrawElementsInstanced", &draws, draws_elements);
    check(trace, "glBegin", &draws, |arguments, draw| arguments[0] == draw.primitive);
    check(trace, "glDrawArrays", &draws, |arguments, draw| {
        (&*arguments[0], number(&arguments[1]), number(&arguments[2]))
            == (draw.primitive, draw.first, draw.count)
    });

    let sent = || {
        faces.iter().flat_map(|location| {
            let sequence = &order.groups[location.group].sequence;
            sequence.vertices[location.face.added.clone()]
                .iter()
                .map(|&vertex| (&sequence.mesh, vertex as usize))
        })
    };
    check(trace, "glArrayElement", sent(), |arguments, (_, vertex)| {
        number(&arguments[0]) == vertex
    });
    check(trace, "glVertex3fv", sent(), |arguments, (mesh, vertex)| {
        let given = arguments[0]
            .trim_matches(['{', '}'])
            .split(", ")
            .map(|axis| axis.parse::<f32>().unwrap());
        given.zip(mesh.vertices().position(vertex)).all(|(given, own)| (given - own).abs() < 1e-3)
    });

    let count_argument = |name: &str, argument: usize| {
        let calls = trace.calls.iter().filter(|call| call.name == name);
        calls.map(|call| number(&call.arguments[argument])).sum()
    };
    let traced_draws = match order.mode {
        Mode::MultiDraw => count_argument("glMultiDrawElements", 4),
        Mode::Indirect => count_argument("glMultiDrawElementsIndirect", 3),
        _ => trace.draws() as usize,
    };
    assert_eq!(traced_draws, draws.len());
    if order.mode != Mode::Indirect {
        assert_eq!(
            trace.vertices as usize,
            draws.iter().map(|draw| draw.count * draw.instances).sum::<usize>()
        );
    }
}

#[test]
fn the_steps_agree_with_the_draws_in_the_trace() {
    let look = Look::default();
    let scenes = [
        Scene::terrain(Arc::new(heightmap::generate(5).unwrap()), look),
        Scene::built_in(BuiltIn::Quads, look),
        Scene::built_in(BuiltIn::Fire, look),
        Scene::crowd(Crowd { objects: 40, materials: 2 }, look),
    ];
    let variations =
        [(0, Order::File), (3, Order::File), (8, Order::Optimised)].map(|(batch, order)| Options {
            batch: NonZeroUsize::new(batch),
            order,
            ..Options::default()
        });
    for profile in [None, Some(Profile::Es)] {
        let context = Headless::new(ContextOptions { profile, device: None }).unwrap();
        let (gl, size) = (context.gl(), [16, 16]);
        let (mut renderer, target) =
            (Renderer::new(gl, Default::default()), Framebuffer::new(gl, size).unwrap());
        let mut compared = 0;
        for (scene, options) in
            scenes.iter().flat_map(|scene| variations.map(|options| (scene, options)))
        {
            let shot = Shot::new(scene, &Camera::new(Preset::Overview, scene.bounds(), size), size);
            for &mode in Mode::ALL
                .iter()
                .filter(|mode| mode.is_exact() && mode.check(gl, scene, &options).is_ok())
            {
                println!("{mode} on {} with {options:?}", scene.name());
                let (path, set_up) = gl.witness(|| mode.prepare(gl, scene, &options).unwrap());
                let frame = renderer.trace(&target, scene, &mut { path }, &shot).unwrap();
                let order = FrameOrder::new(gl, mode, scene, &options);
                match mode {
                    // Only the recorder sees its blocks, and it may weld and merge them.
                    Mode::Batched => continue,
                    Mode::DisplayList if scene.is_plain() => compare(&order, &set_up),
                    Mode::DisplayList => assert_eq!(frame.draws() as usize, scene.objects().len()),
                    _ => compare(&order, &frame),
                }
                compared += 1;
            }
        }
        assert!(compared >= 5 * scenes.len() * variations.len());
    }
}

#[test]
fn every_face_of_a_strip_has_its_front_up() {
    let context = Headless::new(Default::default()).unwrap();
    let scene = Scene::terrain(Arc::new(heightmap::generate(5).unwrap()), Look::default());
    let order = FrameOrder::new(context.gl(), Mode::Strips, &scene, &Options::default());
    let (mut stepper, mut faces) = (Stepper::new(order, 0), 0);
    while let Some(current) = stepper {
        let corners = current.wound_corners();
        let [a, b, c] =
            [0, 1, 2].map(|corner| scene.mesh().vertices().position(corners[corner] as usize));
        assert!(
            (b[2] - a[2]) * (c[0] - a[0]) > (b[0] - a[0]) * (c[2] - a[2]),
            "{}",
            current.description
        );
        (stepper, faces) = (current.stepped(1), faces + 1);
    }
    assert_eq!(faces, 32);
}
