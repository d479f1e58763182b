//! The real window under Xvfb, driven by keys and mouse.
#![cfg(all(feature = "app", target_os = "linux"))]

mod desktop;
mod lecture;
mod stepping;
mod viewpoint;

use std::{fs, process::Command};

use desktop::{Desktop, eventually};
use image::RgbImage;
use vertexlab::{draw::Mode, render::BACKGROUND};

const SMALL: &str = "--size 640x360";

fn differing(a: &RgbImage, b: &RgbImage) -> usize {
    assert_eq!(a.dimensions(), b.dimensions());
    a.pixels()
        .zip(b.pixels())
        .filter(|(a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 1))
        .count()
}

fn rendered(arguments: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("render.png");
    let mut render = Command::new(env!("CARGO_BIN_EXE_vertexlab"));
    render.args(["render", "-o"]).arg(&path).args(arguments.split_whitespace());
    assert!(render.status().unwrap().success(), "{arguments}");
    image::open(path).unwrap().into_rgb8()
}

#[test]
fn on_compat_each_key_chooses_its_mode_and_the_panel_leaves_the_picture_alone() {
    let keys = "1 2 3 4 5 6 7 8 9 0 m i x".split(' ');
    assert_eq!(keys.clone().count(), Mode::ALL.len());
    for (profile, missing) in [("compat", ""), ("core", "1230"), ("es", "130x")] {
        let desktop = Desktop::open(&format!("{SMALL} --profile {profile}"));
        let expected = rendered(SMALL);
        let present = || keys.clone().zip(Mode::ALL).filter(|(key, _)| !missing.contains(key));
        for (key, mode) in present() {
            desktop.keys(key).shows(&format!("terrain | {mode} |"));
            assert!(!mode.is_exact() || differing(&expected, &desktop.screenshot()) == 0, "{mode}");
        }
        if profile != "es" {
            desktop.keys("space").shows(&format!("| {} |", present().next().unwrap().1));
        }
        desktop.keys("4").shows("| vbo |");
        if profile != "compat" {
            desktop.keys("1").says("immediate is unsupported: needs a compatibility profile");
            desktop.shows("| vbo |");
        }
        if profile == "es" {
            desktop.keys("l").says("no wireframe");
        }

        // On the screen itself, with plain edges, the scene is beside the panel, and fills the window without it.
        desktop.keys("j");
        let beside = rendered("--size 340x360");
        eventually("the scene beside the panel", || {
            let screen = desktop.screen();
            let has_panel = screen.pixels().any(|pixel| pixel.0 == [12, 14, 19]);
            (has_panel
                && differing(
                    &beside,
                    &image::imageops::crop_imm(&screen, 300, 0, 340, 360).to_image(),
                ) == 0)
                .then_some(())
        });
        desktop.keys("h");
        eventually("the panel to go", || {
            (differing(&expected, &desktop.screen()) == 0).then_some(())
        });
        desktop.quit("q");
    }
}

#[test]
fn keys_and_mouse_change_the_picture_and_reset_restores_it() {
    let desktop = Desktop::open(&format!("view {SMALL} --time 0"));
    fs::write(desktop.path("vertexlab-001.png"), "an earlier one").unwrap();
    let first = desktop.screenshot();
    assert_eq!(fs::read(desktop.path("vertexlab-001.png")).unwrap(), b"an earlier one");
    let drag = |button| {
        format!("mousemove 500 200 sleep 0.1 mousedown {button} mousemove 540 220 mouseup {button}")
    };
    for (change, undo) in [
        ("key l", "l"),
        ("key f", "f"),
        ("key c", "c c c"),
        ("key v", "v v"),
        ("key bracketright", "r"),
        (&drag(1), "r"),
        (&drag(3), "r"),
        ("click 4", "r"),
    ] {
        desktop.xdotool(change);
        assert!(differing(&first, &desktop.screenshot()) > 100, "{change}");
        assert_eq!(differing(&first, &desktop.keys(undo).screenshot()), 0, "{change}");
    }
    desktop.quit("Escape");
}

#[test]
fn on_compat_the_panel_takes_clicks() {
    let desktop = Desktop::open(SMALL);
    desktop.xdotool("mousemove 60 36 sleep 0.3 click 1");
    desktop.shows("| client-arrays |");
    // Space is still the program's, and does not press the button again.
    desktop.keys("space").shows("| display-list |");
}

#[test]
fn the_fire_burns_pauses_and_obeys_its_keys() {
    let desktop = Desktop::open(SMALL);
    desktop.keys("9 Tab Tab").shows("quads | vbo");
    desktop.keys("Tab").shows("| fire |");
    let first = desktop.screenshot();
    eventually("the fire to move", || {
        (differing(&first, &desktop.screenshot()) > 100).then_some(())
    });
    let paused = desktop.keys("k").screenshot();
    assert_eq!(differing(&paused, &desktop.keys("1").screenshot()), 0);
    for (change, undo) in [("Right", "Left"), ("Up", "Down"), ("period", "comma")] {
        assert!(differing(&paused, &desktop.keys(change).screenshot()) > 100, "{change}");
        assert_eq!(differing(&paused, &desktop.keys(undo).screenshot()), 0, "{undo}");
    }
}

#[test]
fn the_window_answers_while_it_compares() {
    let desktop = Desktop::open(SMALL);
    desktop.keys("b 6").shows("strips | 7,938 triangles | comparing");
    desktop.shows("compared");
    assert_eq!(desktop.messages(), "");
    desktop.quit("q");
}

#[test]
fn a_dropped_file_opens_and_a_bad_one_keeps_the_scene() {
    let desktop = Desktop::open(SMALL);
    let before = desktop.screenshot();
    fs::write(desktop.path("bad.png"), "not a picture").unwrap();
    desktop.drop_file(&desktop.path("bad.png"));
    desktop.says("bad.png");
    assert_eq!(differing(&before, &desktop.screenshot()), 0);

    let model = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    for (name, text, scene) in
        [("hill.pgm", "P2 3 2 255 0 200 0 0 90 0 ", "terrain"), ("sail.obj", model, "model")]
    {
        fs::write(desktop.path(name), text).unwrap();
        desktop.drop_file(&desktop.path(name));
        desktop.shows(&format!("{scene} ({name})"));
        let expected = rendered(&format!("{SMALL} {}", desktop.path(name).display()));
        assert_eq!(differing(&expected, &desktop.screenshot()), 0);
    }
    desktop.keys("Tab").shows("terrain (hill.pgm)");
}

#[test]
fn it_survives_resizing_minimising_and_a_dense_screen() {
    let desktop = Desktop::scaled("--size 400x300", "2");
    assert_eq!(desktop.screenshot().dimensions(), (800, 600));
    for (width, height) in [(1, 1), (1300, 20), (333, 555)] {
        desktop.xdotool(&format!("windowsize WINDOW {width} {height}"));
        eventually("the new size", || {
            (desktop.screenshot().dimensions() == (width, height)).then_some(())
        });
    }
    desktop.xdotool(
        "windowunmap --sync WINDOW sleep 0.2 windowmap --sync WINDOW windowfocus --sync WINDOW",
    );
    desktop.keys("5").shows("triangle-list");
    assert_eq!(differing(&rendered("--size 333x555"), &desktop.screenshot()), 0);
    desktop.quit("q");
}

#[test]
fn a_huge_map_opens_in_lod_and_flying_stays_above_ground() {
    let desktop = Desktop::open(&format!("{SMALL} --grid 1025 --camera ground"));
    desktop.shows("terrain | lod");
    let start = desktop.screenshot();
    desktop.xdotool("keydown Shift keydown z sleep 1.5 keyup z keyup Shift");
    let sunk = desktop.screenshot();
    assert!(differing(&start, &sunk) > 10_000);
    // From under the land, its back faces would be culled or fill the sky.
    assert!((0..640).all(|x| sunk[(x, 359)].0 != BACKGROUND));
}

#[test]
fn a_slow_mode_takes_a_second_press_every_time() {
    // Xvfb has no GPU, so this is past a software renderer's limit.
    let desktop = Desktop::open("--size 160x100 --grid 1800");
    let warnings = || desktop.messages().matches("Press again").count();
    for times in 1..=2 {
        desktop.keys("4");
        eventually("a warning", || (warnings() == times).then_some(()));
        desktop.shows("terrain | lod");
        desktop.keys("Tab").shows("| crowd |");
        desktop.keys("shift+Tab").shows("terrain | lod");
    }
    desktop.keys("4 4").shows("terrain | vbo");
}

#[test]
fn a_thousand_switches_leak_no_memory() {
    let desktop = Desktop::open("--size 200x150 --objects 60");
    desktop.keys("shift+Tab").shows("| terrain |");
    let round = |switches: usize| {
        for _ in 0..switches / 30 {
            desktop.keys(&format!(
                "--delay 4 {}",
                "1 2 3 4 5 6 7 8 9 Tab 0 m i x shift+Tab ".repeat(2)
            ));
        }
        desktop.screenshot();
        desktop.resident_kib()
    };
    let (warm, after) = (round(300), round(1020));
    // One leaked copy of this mesh for each switch would be 20 MiB.
    assert!(after < warm + 8 * 1024, "{warm} KiB grew to {after}");
    desktop.quit("q");
}
