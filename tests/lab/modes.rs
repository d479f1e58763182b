//! Every mode draws the same picture, makes the calls that it is named for, and cleans up.

use std::num::{NonZeroU32, NonZeroUsize};

use glow::HasContext;
use strum::VariantArray;
use vertexlab::{
    Error,
    camera::Preset,
    draw::{Mode, Options, Order, Upload},
    gl::{ContextOptions, Headless, Profile},
    mesh::{Diagonal, IndexWidth, VertexLayout},
    render::Shot,
    scene::{BuiltIn, Crowd, Look, Scene},
};

use crate::rig::{Rig, assert_match, built_in, grid, rough_map};

const SIZE: [u32; 2] = [320, 200];

pub fn crowd(objects: usize, materials: usize) -> Scene {
    Scene::crowd(Crowd { objects, materials }, Look::default())
}

fn assert_all_match(rig: &mut Rig, scene: &Scene, preset: Preset, options: Options) {
    let shot = rig.shot(scene, preset);
    let expected = rig.draw_with(rig.modes()[0], scene, &Options::default(), &shot);
    for mode in rig.exact_modes() {
        assert_match(
            &expected,
            &rig.draw_with(mode, scene, &options, &shot),
            (mode, preset, options),
        );
    }
}

#[test]
fn the_terrain_and_the_fire_match_in_every_mode_from_every_camera() {
    let mut rig = Rig::new([640, 360]);
    for scene in [BuiltIn::Terrain, BuiltIn::Fire].map(built_in) {
        Preset::VARIANTS
            .iter()
            .for_each(|&preset| assert_all_match(&mut rig, &scene, preset, Options::default()));
    }
}

#[test]
fn the_crowd_matches_in_every_mode_from_every_camera() {
    let (mut rig, scene, options) =
        (Rig::new([640, 360]), built_in(BuiltIn::Crowd), Options::default());
    for &preset in Preset::VARIANTS {
        let shot = rig.shot(&scene, preset);
        let expected = rig.draw_with(Mode::Vbo, &scene, &options, &shot);
        for mode in rig.exact_modes() {
            // Strips start a triangle at another corner, which can turn a tie where trees touch.
            let is_strip = matches!(mode, Mode::Strips | Mode::StripRestart);
            let allowed = if is_strip { expected.covered_pixels() / 20_000 } else { 0 };
            let differing =
                expected.differing_pixels(&rig.draw_with(mode, &scene, &options, &shot));
            assert!(differing <= allowed, "{mode} from {preset}: {differing} pixels differ");
        }
    }
}

#[test]
fn grids_on_both_sides_of_the_16_bit_limit_match() {
    let mut rig = Rig::new([640, 640]);
    for side in [2, 256, 257] {
        assert_all_match(&mut rig, &grid(side), Preset::Top, Options::default());
    }
}

#[test]
fn voids_are_the_same_holes_in_every_mode() {
    let mut rig = Rig::new([400, 200]);
    let scene = Scene::terrain(rough_map(41, 21, 7, 3).unwrap(), Look::default());
    assert_all_match(&mut rig, &scene, Preset::Top, Options::default());
    // Each cell is 10 pixels square, so a triangle covers 45 or 55, by its side of the diagonal.
    let (pixels, triangles) = (rig.picture().covered_pixels(), scene.sizes().triangles);
    assert!(triangles < 1200 && (45 * triangles..=55 * triangles).contains(&pixels));
}

#[test]
fn batches_layouts_orders_and_index_widths_leave_the_picture_alone() {
    let (mut rig, scene, plain) = (Rig::new(SIZE), grid(20), Options::default());
    let batches = [1, 2, 7, 38, 100, usize::MAX]
        .map(|batch| Options { batch: NonZeroUsize::new(batch), ..plain });
    let layouts =
        VertexLayout::VARIANTS.iter().map(|&layout| Options { layout: Some(layout), ..plain });
    for options in layouts.chain(batches).chain([
        Options { index_width: Some(IndexWidth::U32), ..plain },
        Options { order: Order::Optimised, ..plain },
    ]) {
        assert_all_match(&mut rig, &scene, Preset::Overview, options);
        assert_all_match(&mut rig, &crowd(60, 5), Preset::Overview, options);
    }
}

#[test]
fn moving_geometry_matches_on_every_frame_with_every_upload() {
    assert_moving_matches(Rig::new(SIZE), grid(20));
    assert_moving_matches(Rig::new(SIZE), crowd(60, 5));
    assert_moving_matches(Rig::with_profile(Profile::Es, SIZE), grid(20));
}

fn assert_moving_matches(mut rig: Rig, scene: Scene) {
    let mut shot = rig.shot(&scene, Preset::Overview);
    let (modes, can_map) =
        (rig.exact_modes().collect::<Vec<_>>(), rig.gl().driver().persistent_mapping);
    let mapped = Options { moving: true, upload: Upload::Persistent, ..Options::default() };
    assert_eq!(Mode::Vbo.prepare(rig.gl(), &scene, &mapped).is_ok(), can_map);
    let mut frames = |mode, upload, layout| {
        let mut path = rig.prepare(
            mode,
            &scene,
            &Options { moving: true, upload, layout, ..Options::default() },
        );
        [0, 1, 2, 3, 4, 5].map(|number| {
            shot.frame.number = number;
            rig.draw(&scene, &mut path, &shot)
        })
    };
    let expected = frames(modes[0], Upload::SubData, None);
    assert!(expected.windows(2).all(|pair| pair[0].differing_pixels(&pair[1]) > 1000));
    for mode in modes {
        for &upload in
            &Upload::VARIANTS[..if mode.is_buffered() { 2 + usize::from(can_map) } else { 1 }]
        {
            for layout in [None, Some(VertexLayout::Separate)] {
                let actual = frames(mode, upload, layout);
                expected
                    .iter()
                    .zip(&actual)
                    .for_each(|(a, b)| assert_match(a, b, (mode, upload, layout)));
            }
        }
    }
}

#[test]
fn no_mode_leaks_state_into_the_next() {
    let (mut rig, scene) = (Rig::new(SIZE), built_in(BuiltIn::Terrain));
    let (fire, shot) = (built_in(BuiltIn::Fire), rig.shot(&scene, Preset::Overview));
    let expected = rig.draw_with(Mode::Vbo, &scene, &Options::default(), &shot);
    for first in rig.modes() {
        for second in rig.exact_modes() {
            let mut later = rig.prepare(second, &scene, &Options::default());
            for before in [&scene, &fire].into_iter().take(if first.is_exact() { 2 } else { 1 }) {
                // Kept alive, since deleting its objects would also unbind them.
                let mut earlier = rig.prepare(first, before, &Options::default());
                rig.draw(before, &mut earlier, &shot);
                assert_match(&expected, &rig.draw(&scene, &mut later, &shot), (first, second));
            }
        }
        const CLIENT_STATES: [u32; 3] = [0x8074, 0x8076, 0x8078];
        // SAFETY: these are queries of single values.
        unsafe {
            assert_eq!(
                [glow::VERTEX_ARRAY_BINDING, glow::ARRAY_BUFFER_BINDING]
                    .map(|name| rig.glow.get_parameter_i32(name)),
                [0, 0]
            );
            assert!(!rig.glow.is_enabled(glow::PRIMITIVE_RESTART));
            assert!(
                rig.gl().driver().profile == Profile::Core
                    || !CLIENT_STATES.iter().any(|&state| rig.glow.is_enabled(state))
            );
        }
    }
}

#[test]
fn the_quads_have_their_corner_colours_and_one_diagonal_or_the_other() {
    assert_quads_are_right(Rig::new([800, 400]));
    assert_quads_are_right(Rig::with_profile(Profile::Es, [800, 400]));
}

fn assert_quads_are_right(mut rig: Rig) {
    let scene = built_in(BuiltIn::Quads);
    let shot = rig.shot(&scene, Preset::Top);
    let cuts = [Diagonal::Ac, Diagonal::Bd].map(|diagonal| {
        let cut = Scene::of_mesh(scene.mesh().triangulated(diagonal), scene.bounds().clone());
        rig.draw_with(Mode::Vbo, &cut, &Options::default(), &shot)
    });
    assert!(cuts[0].differing_pixels(&cuts[1]) > 100_000);
    for mode in rig.exact_modes() {
        let picture = rig.draw_with(mode, &scene, &Options::default(), &shot);
        assert!(cuts.iter().any(|cut| cut.differing_pixels(&picture) == 0), "{mode}");
        for (x, y, colour) in [
            (0, 0, [255, 255, 255]),
            (0, 399, [255, 0, 0]),
            (400, 0, [0, 255, 0]),
            (400, 399, [0, 0, 255]),
            (799, 0, [255, 255, 0]),
            (799, 399, [255, 0, 255]),
        ] {
            let pixel = picture.pixel(x, y);
            assert!(
                pixel.iter().zip(colour).all(|(got, wanted)| got.abs_diff(wanted) <= 2),
                "{mode} {x},{y}: {pixel:?}"
            );
        }
    }
}

#[test]
fn es_draws_the_same_in_each_mode_that_it_has() {
    for scene in [built_in(BuiltIn::Terrain), crowd(300, 4)] {
        let expected = {
            let mut rig = Rig::new(SIZE);
            rig.draw_with(
                Mode::Vbo,
                &scene,
                &Options::default(),
                &rig.shot(&scene, Preset::Overview),
            )
        };
        let mut rig = Rig::with_profile(Profile::Es, SIZE);
        let shot = rig.shot(&scene, Preset::Overview);
        assert!(rig.modes().contains(&Mode::ClientArrays));
        for mode in rig.exact_modes() {
            assert_match(&expected, &rig.draw_with(mode, &scene, &Options::default(), &shot), mode);
        }
    }
    let mut rig = Rig::with_profile(Profile::Es, SIZE);
    assert_all_match(&mut rig, &built_in(BuiltIn::Fire), Preset::Overview, Options::default());
    let scene = grid(8);
    let shot = Shot { wireframe: true, ..rig.shot(&scene, Preset::Top) };
    let mut path = rig.prepare(Mode::Vbo, &scene, &Options::default());
    let refusal = rig.renderer.draw(&rig.target, &scene, &mut path, &shot).unwrap_err();
    assert!(refusal.to_string().contains("wireframe"));
    assert!(Mode::Immediate.check(rig.gl(), &scene, &Options::default()).is_err());
}

#[test]
fn a_crowd_matches_however_many_materials_it_has_and_however_steep_its_ground() {
    let mut rig = Rig::new(SIZE);
    let steep = Look { exaggeration: 50.0, ..Look::default() };
    for scene in [
        crowd(1, 1),
        crowd(3, 1000),
        crowd(300, 300),
        Scene::crowd(Crowd { objects: 300, materials: 2 }, steep),
    ] {
        assert_all_match(&mut rig, &scene, Preset::Overview, Options::default());
    }
    let [one, many] = [1, 8].map(|materials| {
        let scene = crowd(300, materials);
        rig.draw_with(
            Mode::Instanced,
            &scene,
            &Options::default(),
            &rig.shot(&scene, Preset::Overview),
        )
    });
    assert!(one.covered() == many.covered() && one.differing_pixels(&many) > 1000);
}

#[test]
fn a_core_profile_draws_the_same_and_names_what_it_lacks() {
    let scene = built_in(BuiltIn::Terrain);
    let expected = {
        let mut rig = Rig::new(SIZE);
        rig.draw_with(
            rig.modes()[0],
            &scene,
            &Options::default(),
            &rig.shot(&scene, Preset::Overview),
        )
    };
    let mut rig = Rig::with_profile(Profile::Core, SIZE);
    let shot = rig.shot(&scene, Preset::Overview);
    for mode in [Mode::Immediate, Mode::ClientArrays, Mode::DisplayList, Mode::ArrayElement] {
        let reason = mode.prepare(rig.gl(), &scene, &Options::default()).err().unwrap();
        assert!(
            matches!(&reason, Error::Unsupported(text) if text.contains("compatibility profile"))
        );
    }
    for mode in rig.exact_modes() {
        assert_match(&expected, &rig.draw_with(mode, &scene, &Options::default(), &shot), mode);
    }
}

#[test]
fn a_mode_that_does_not_fit_says_so() {
    let (rig, scene) = (Rig::new(SIZE), grid(256));
    let refusal = |mode: Mode, options| {
        mode.prepare(rig.gl(), &scene, &options).err().map(|reason| reason.to_string())
    };
    let tight = Options { memory_budget: 4 << 20, ..Options::default() };
    assert_eq!(refusal(Mode::Vbo, tight), None);
    assert!(refusal(Mode::TriangleList, tight).unwrap().contains("--memory-budget"));
    let narrow = Options { index_width: Some(IndexWidth::U16), ..Options::default() };
    assert_eq!(refusal(Mode::Vbo, narrow), None);
    assert!(refusal(Mode::StripRestart, narrow).unwrap().contains("16-bit"));
}

#[test]
fn a_thousand_switches_leave_no_gl_object_behind() {
    let mut rig = Rig::new([32, 32]);
    let scenes = [grid(8), built_in(BuiltIn::Quads), built_in(BuiltIn::Fire)];
    let switch = |rig: &mut Rig, times: usize| {
        for turn in 0..times {
            let (scene, mode) =
                (&scenes[turn / Mode::ALL.len() % 3], Mode::ALL[turn % Mode::ALL.len()]);
            if mode.check(rig.gl(), scene, &Options::default()).is_ok() {
                rig.draw_with(mode, scene, &Options::default(), &rig.shot(scene, Preset::Overview));
            }
        }
        // A core profile has no lists to ask about.
        let list =
            if rig.gl().driver().profile == Profile::Core { c"glIsBuffer" } else { c"glIsList" };
        // SAFETY: any number may be asked about, and these are the calls' signatures.
        let asks = [
            c"glIsBuffer",
            c"glIsVertexArray",
            list,
            c"glIsTexture",
            c"glIsProgram",
            c"glIsShader",
        ]
        .map(|name| unsafe {
            std::mem::transmute::<*const std::ffi::c_void, extern "system" fn(NonZeroU32) -> u8>(
                rig.context.proc_address(name),
            )
        });
        asks.map(|is_live| {
            (1..5000).filter_map(NonZeroU32::new).filter(|&name| is_live(name) != 0).count()
        })
    };
    let warm = switch(&mut rig, 3 * Mode::ALL.len());
    assert_eq!(warm[..3], [0, 0, 0]);
    assert_eq!(switch(&mut rig, 1001), warm);
}

#[test]
fn a_thread_has_one_context_until_its_last_object_is_gone() {
    let gl = Headless::new(ContextOptions::default()).unwrap().gl().clone();
    assert!(matches!(Headless::new(ContextOptions::default()), Err(Error::NoContext(_))));
    drop(gl);
    assert!(Headless::new(ContextOptions::default()).is_ok());
}
