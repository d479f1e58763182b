//! Every mode makes the calls that it is named for, as seen at the loader.

use std::num::NonZeroUsize;

use vertexlab::{
    Texture, Wrap,
    camera::Preset,
    draw::{Mode, Options, Upload},
    gl::{Profile, Trace},
    scene::BuiltIn,
};

use crate::{
    modes::crowd,
    rig::{Rig, built_in},
};

const SIZE: [u32; 2] = [64, 40];

fn lines(trace: &Trace) -> Vec<String> {
    trace.calls.iter().map(ToString::to_string).collect()
}

#[test]
fn on_compat_each_mode_makes_the_calls_that_it_is_named_for() {
    let (mut rig, scene) = (Rig::with_profile(Profile::Compat, SIZE), built_in(BuiltIn::Terrain));
    let (shot, gl) = (rig.shot(&scene, Preset::Overview), rig.gl().clone());
    let ring = if gl.driver().is_software() { 512 << 10 } else { 4 << 20 };
    let (indexed, instance) = (65_536 + 2 * 23_814, 76);
    let expected = [
        (Mode::Immediate, "glVertex3fv", 23_814, 23_814, 381_024, 0),
        (Mode::ClientArrays, "glVertexPointer", 1, 23_814, indexed, 0),
        (Mode::DisplayList, "glCallList", 1, 0, 0, indexed),
        (Mode::Vbo, "glDrawElements", 1, 23_814, 0, indexed),
        (Mode::TriangleList, "glDrawArrays", 1, 23_814, 0, 381_024),
        (Mode::Strips, "glDrawArrays", 63, 8064, 0, 129_024),
        (Mode::StripRestart, "glPrimitiveRestartIndex", 1, 8064 + 62, 0, 65_536 + 2 * (8064 + 62)),
        (Mode::Batched, "glDrawArrays", 1, 23_814, 381_024, ring),
        (Mode::ArrayElement, "glArrayElement", 23_814, 23_814, 381_024, 0),
        (Mode::MultiDraw, "glMultiDrawElements", 1, 23_814, 0, indexed),
        (Mode::Instanced, "glDrawElementsInstanced", 1, 23_814, 0, indexed + instance),
        (Mode::Indirect, "glMultiDrawElementsIndirect", 1, 0, 0, indexed + instance + 20),
    ];
    for mode in rig.exact_modes() {
        let &(_, call, times, vertices, sent, held) =
            expected.iter().find(|row| row.0 == mode).unwrap();
        let (mut path, setup) = gl.witness(|| rig.prepare(mode, &scene, &Options::default()));
        let frame = rig.renderer.trace(&rig.target, &scene, &mut path, &shot).unwrap();
        assert_eq!(
            (
                frame.calls_to(call),
                frame.vertices,
                frame.bytes_sent,
                setup.bytes_held + frame.bytes_held
            ),
            (times, vertices, sent, held),
            "{mode}"
        );
    }
    let pairs = Options { batch: NonZeroUsize::new(2), ..Options::default() };
    for (mode, draws) in [
        (Mode::Immediate, 3969),
        (Mode::Vbo, 3969),
        (Mode::Strips, 3969),
        (Mode::Batched, 1),
        (Mode::MultiDraw, 1),
    ] {
        assert_eq!(rig.trace(mode, &scene, &pairs, &shot).draws(), draws, "{mode}");
    }
}

#[test]
fn on_compat_the_quads_are_drawn_as_their_tutorial_draws_them() {
    let (mut rig, scene) = (Rig::with_profile(Profile::Compat, SIZE), built_in(BuiltIn::Quads));
    let (shot, options) = (rig.shot(&scene, Preset::Top), Options::default());
    assert_eq!(
        lines(&rig.trace(Mode::Immediate, &scene, &options, &shot))[..5],
        [
            "glBegin(GL_QUADS)",
            "glColor3fv({1, 1, 1})",
            "glVertex3fv({0, 0, 0})",
            "glColor3fv({0, 1, 0})",
            "glVertex3fv({1, 0, 0})"
        ]
    );
    let arrays = lines(&rig.trace(Mode::ClientArrays, &scene, &options, &shot)).join("\n");
    for call in [
        "glVertexPointer(3, GL_FLOAT, 24, 0x",
        "glColorPointer(3, GL_FLOAT, 24, 0x",
        "glDrawElements(GL_QUADS, 8, GL_UNSIGNED_INT, 0x",
    ] {
        assert!(arrays.contains(call), "{arrays}");
    }
}

#[test]
fn the_vbo_is_set_up_and_drawn_with_these_arguments() {
    let (mut rig, scene) = (Rig::new(SIZE), built_in(BuiltIn::Terrain));
    let setup = lines(&rig.gl().witness(|| rig.prepare(Mode::Vbo, &scene, &Options::default())).1)
        .join("\n");
    for call in [
        "glBufferData(GL_ARRAY_BUFFER, 65536, 0x",
        "glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 16, 0)",
        "glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, 16, 12)",
        "glBufferData(GL_ELEMENT_ARRAY_BUFFER, 47628, 0x",
    ] {
        assert!(setup.contains(call), "{setup}");
    }
    let frame = rig.trace(Mode::Vbo, &scene, &Options::default(), &rig.shot(&scene, Preset::Top));
    assert_eq!(frame.counts(), [("glBindVertexArray", 2), ("glDrawElements", 1)]);
    assert_eq!(lines(&frame)[1], "glDrawElements(GL_TRIANGLES, 23814, GL_UNSIGNED_SHORT, 0)");
}

#[test]
fn a_crowd_takes_a_draw_for_each_object_or_material_or_mesh_or_just_one() {
    let (mut rig, scene) = (Rig::new(SIZE), crowd(500, 4));
    let (shot, options) = (rig.shot(&scene, Preset::Overview), Options::default());
    // Three meshes have four materials each, and the ground shares the first of them.
    let tint_changes = 3 * 4 - 1;
    for mode in rig.exact_modes() {
        let expected = match mode {
            Mode::Strips | Mode::Batched => continue,
            Mode::MultiDraw => (tint_changes + 1, tint_changes),
            Mode::Instanced => (4, 0),
            Mode::Indirect => (1, 0),
            _ => (501, 500 + tint_changes),
        };
        let trace = rig.trace(mode, &scene, &options, &shot);
        assert_eq!((trace.draws(), trace.state_changes()), expected, "{mode}");
    }
    let mut unchanging = rig.prepare(Mode::Vbo, &scene.without_state_changes(), &options);
    let trace = rig.renderer.trace(&rig.target, &scene, &mut unchanging, &shot).unwrap();
    assert_eq!((trace.draws(), trace.state_changes()), (501, 0));
}

#[test]
fn each_upload_sends_the_vertices_once() {
    let (mut rig, scene) = (Rig::new(SIZE), built_in(BuiltIn::Terrain));
    let shot = rig.shot(&scene, Preset::Top);
    let uploads = [(Upload::SubData, 0, 1), (Upload::Orphan, 1, 1), (Upload::Persistent, 0, 0)];
    for &(upload, orphans, copies) in
        &uploads[..2 + usize::from(rig.gl().driver().persistent_mapping)]
    {
        let trace = rig.trace(
            Mode::Vbo,
            &scene,
            &Options { moving: true, upload, ..Options::default() },
            &shot,
        );
        let calls = ["glBufferData", "glBufferSubData"].map(|name| trace.calls_to(name));
        assert_eq!((calls, trace.bytes_sent), ([orphans, copies], 65_536), "{upload}");
        // Fresh storage may be refused, so its size is asked for.
        assert_eq!(trace.calls_to("glGetBufferParameteriv"), orphans);
    }
}

#[test]
fn the_witness_sees_calls_that_no_wrapper_announces_and_only_while_it_watches() {
    let rig = Rig::new(SIZE);
    let upload = || drop(Texture::rgba(rig.gl(), [2, 1], &[[0; 4]; 2], Wrap::Clamp));
    let (inner, outer) = rig.gl().witness(|| {
        rig.gl().flush();
        rig.gl().witness(upload).1
    });
    upload();
    assert_eq!(
        (inner.calls_to("glPixelStorei"), inner.bytes_sent, inner.calls_to("glFlush")),
        (16, 8, 0)
    );
    assert_eq!(outer.total_calls(), inner.total_calls() + 1);
}
