//! Several contexts, threads, and the host's own drawing.

use std::{ffi::CStr, ptr, thread};

use vertexlab_c::{gl as ours, vlCreateContext, vlGetProcAddress, vlMakeCurrent};

use crate::{
    egl::{self, Native, Profile},
    rig::*,
};

#[test]
fn contexts_share_lists_and_textures_across_threads() {
    let play = |profile| {
        let first = Player::new(profile, None);
        unsafe {
            first.BindTexture(TEXTURE_2D, 2);
            first.texture(RGB, 0);
            first.list(1, || first.card());
            first.Finish();
            vlMakeCurrent(None);
        }
        Native::release();
        let share = ptr::from_ref(&first).expose_provenance();
        thread::scope(|scope| {
            let draw = || unsafe {
                let other = Player::new(profile, Some(&*ptr::with_exposed_provenance(share)));
                assert_eq!(other.IsEnabled(TEXTURE_2D), 0);
                other.Enable(TEXTURE_2D);
                other.BindTexture(TEXTURE_2D, 2);
                (0..50).for_each(|_| other.CallList(1));
                other.pixels()
            };
            [scope.spawn(draw), scope.spawn(draw)].map(|thread| thread.join().unwrap())
        })
    };
    let [wanted, _] = play(Profile::Compatibility);
    for got in PORTED.into_iter().flat_map(play) {
        assert!(
            got.as_flattened().iter().zip(wanted.as_flattened()).all(|(a, b)| a.abs_diff(*b) <= 2)
        );
    }
}

#[test]
fn with_no_legacy_context_current_the_names_are_the_drivers() {
    compare(|gl| unsafe {
        gl.Enable(CULL_FACE);
        gl.Enable(DEPTH_TEST);
        gl.ball();

        vlMakeCurrent(None);
        let version = CStr::from_ptr(gl.GetString(VERSION).cast());
        assert!(!version.to_string_lossy().contains("vertexlab"));
        gl.Enable(SCISSOR_TEST);
        gl.Scissor(0, 0, 32, 32);
        gl.ClearColor(0.0, 0.0, 1.0, 1.0);
        gl.Clear(COLOR_BUFFER_BIT);
        gl.DepthFunc(NEVER);
        vlMakeCurrent(gl.legacy);

        if gl.legacy.is_none() {
            // On the oracle there is one state, which the host must put back itself.
            gl.Disable(SCISSOR_TEST);
            gl.DepthFunc(LESS);
        }
        gl.card();
        gl.picture("a ball, the host's clear, and a card");
    });
}

#[test]
fn it_says_that_it_is_1_5_and_has_the_calls_of_its_extensions() {
    let gl = Player::new(Profile::Core, None);
    let text = |name| unsafe { CStr::from_ptr(gl.GetString(name).cast()) }.to_str().unwrap();
    assert!(text(VERSION).starts_with("1.5 "));
    assert!(text(EXTENSIONS).split(' ').any(|name| name == "GL_ARB_multitexture"));
    for name in
        [c"glActiveTextureARB", c"glGenTexturesEXT", c"glLockArraysEXT", c"glVertexPointerEXT"]
    {
        assert!(!unsafe { vlGetProcAddress(name.as_ptr()) }.is_null(), "{name:?}");
    }
    assert!(unsafe { vlGetProcAddress(c"glUseProgram".as_ptr()) }.is_null());
}

#[test]
fn mistakes_of_the_program_do_no_harm() {
    unsafe {
        assert!(vlCreateContext(None, None).is_none());
        assert!(vlCreateContext(Some(egl::proc_address), None).is_none(), "no context is current");
        ours::vlVertex2f(0.0, 0.0);

        let gl = Player::new(Profile::Core, None);
        gl.GetFloatv(MODELVIEW_MATRIX, ptr::null_mut());
        gl.GenTextures(3, ptr::null_mut());
        gl.LoadMatrixf(ptr::null());
        gl.Lightfv(LIGHT0, POSITION, ptr::null());
        gl.ReadPixels(0, 0, 8, 8, RGBA, FLOAT, ptr::null_mut());
        gl.DrawPixels(8, 8, RGBA, FLOAT, ptr::null());
        gl.TexImage2D(TEXTURE_2D, 0, 4, i32::MAX, i32::MAX, 0, RGBA, FLOAT, ptr::null());
        gl.EnableClientState(VERTEX_ARRAY);
        gl.DrawArrays(TRIANGLES, 0, 3);
        gl.BindBuffer(ARRAY_BUFFER, 1);
        gl.BufferData(ARRAY_BUFFER, 16, ptr::null(), STATIC_DRAW);
        gl.VertexPointer(3, FLOAT, 0, ptr::null());
        gl.DrawArrays(TRIANGLES, 0, 3000);
        assert_eq!(gl.GetError(), INVALID_VALUE);
        gl.BufferData(ARRAY_BUFFER, isize::MAX, ptr::null(), STATIC_DRAW);
        assert_eq!(gl.GetError(), OUT_OF_MEMORY);
        gl.Rectf(-1.0, -1.0, 1.0, 1.0);
        assert!(gl.pixels().iter().all(|&pixel| pixel == [255; 4]));
    }
}
