//! What a teacher does with the window.

use std::{collections::HashSet, thread::sleep, time::Duration};

use image::{GenericImageView, RgbImage};
use vertexlab::{render::BACKGROUND, scene::Crowd};

use crate::{Desktop, SMALL, differing, eventually, rendered};

/// Where the scene begins, along the top of the window.
fn panel_width(screen: &RgbImage) -> Option<u32> {
    (0..screen.width()).find(|&x| screen[(x, 2)].0 == BACKGROUND)
}

#[test]
fn the_title_parts_geometry_from_fill() {
    let desktop = Desktop::open(SMALL);
    let title = desktop.keys("5").shows("terrain | triangle-list | 7,938 triangles | geometry ");
    let (_, times) = title.split_once("geometry ").unwrap();
    let (geometry, fill) = times.strip_suffix(" ms").unwrap().split_once(" ms, fill ").unwrap();
    assert!(geometry.parse::<f64>().unwrap() > 0.0 && fill.parse::<f64>().is_ok(), "{title}");
}

#[test]
fn keys_make_the_terrain_heavier_and_lighter() {
    let desktop = Desktop::open(&format!("{SMALL} --mode strips --yaw 40"));
    desktop.keys("plus equal").shows("terrain | strips | 130,050 triangles");
    assert_eq!(
        differing(&rendered(&format!("{SMALL} --grid 256 --yaw 40")), &desktop.screenshot()),
        0
    );
    desktop.keys("minus minus").shows("| 7,938 triangles");
    assert_eq!(differing(&rendered(&format!("{SMALL} --yaw 40")), &desktop.screenshot()), 0);
    desktop.keys(&"minus ".repeat(6)).shows("| 2 triangles");
    desktop.keys("minus").says("as light as it gets");
    desktop.keys("shift+Tab").shows("| fire |");
    desktop.keys("plus").says("Only the built-in terrain and the crowd");
}

#[test]
fn the_crowd_is_one_tab_away_and_keys_thin_it() {
    let desktop = Desktop::open(SMALL);
    let full = desktop.keys("Tab i").shows("| crowd | instanced |");
    desktop.keys("minus minus");
    let expected = rendered(&format!("{SMALL} --objects {}", Crowd::default().objects / 4));
    eventually("a thinner crowd", || {
        (differing(&expected, &desktop.screenshot()) == 0).then_some(())
    });
    desktop.keys("plus plus").shows(full.split("geometry").next().unwrap());
}

#[test]
fn the_code_is_under_the_scene_and_follows_the_mode() {
    let desktop = Desktop::open("--size 1280x720");
    let code = || desktop.screen().view(300, 470, 980, 250).to_image();
    let settled = |keys: &str, title: &str| {
        desktop.keys(keys).shows(title);
        code()
    };
    let vbo = settled("4", "vbo");
    assert!(differing(&vbo, &settled("6", "strips")) > 1000);
    // Another layout has other arguments, and other bytes.
    let separate = settled("4 y", "vbo | layout separate");
    assert!(differing(&vbo, &separate) > 1000);
    desktop.keys("F2");
    eventually("the scene to take its place", || {
        (code()[(970, 240)].0 == BACKGROUND).then_some(())
    });
}

#[test]
fn batch_layout_and_upload_change_while_it_runs() {
    let desktop = Desktop::open(&format!("{SMALL} --time 0"));
    let still = desktop.screenshot();
    for (key, title) in [
        ("t", "vbo | batch 512 |"),
        ("t y", "vbo | batch 32 | layout separate |"),
        ("y 7", "strip-restart | batch 32 | layout interleaved |"),
        ("y shift+t shift+t", "strip-restart | 7,938"),
    ] {
        desktop.keys(key).shows(title);
        assert_eq!(differing(&still, &desktop.screenshot()), 0, "{title}");
    }
    desktop.keys("u").shows("upload sub-data");
    let wave = desktop.screenshot();
    assert!(differing(&still, &wave) > 1000);
    desktop.keys("u").shows("upload orphan");
    assert_eq!(differing(&wave, &desktop.screenshot()), 0);
    desktop.keys("9").says("lod is unsupported: draws only geometry that stands still");
    desktop.keys("k");
    eventually("the wave to move", || {
        (differing(&wave, &desktop.screenshot()) > 1000).then_some(())
    });
    desktop.keys("r").shows("strip-restart | 7,938");
    assert_eq!(differing(&still, &desktop.screenshot()), 0);
}

#[test]
fn the_panel_scales_and_f11_asks_for_the_whole_screen() {
    let desktop = Desktop::open("--size 1000x500");
    for (keys, width) in [("ctrl+plus ctrl+equal", 450), ("ctrl+minus", 375), ("ctrl+0", 300)] {
        desktop.keys(keys);
        eventually(keys, || {
            panel_width(&desktop.screen()).filter(|found| found.abs_diff(width) <= 1)
        });
    }
    desktop.shows("vbo | 7,938 triangles");
    for (key, request) in [("F11", 1), ("F11", 0), ("F11", 1), ("Escape", 0)] {
        assert_eq!(desktop.full_screen_request(key), request);
    }
    desktop.quit("Escape");
}

#[test]
fn edges_are_smoothed_on_the_screen_alone() {
    let options = format!("{SMALL} --shading flat");
    let desktop = Desktop::open(&options);
    let colours = |picture: &RgbImage| {
        picture
            .view(320, 0, 320, 360)
            .pixels()
            .map(|(.., pixel)| pixel.0)
            .collect::<HashSet<_>>()
            .len()
    };
    desktop.keys("h");
    eventually("shades along the edges", || {
        (3..8).contains(&colours(&desktop.screen())).then_some(())
    });
    assert_eq!(differing(&rendered(&options), &desktop.screenshot()), 0);
    desktop.keys("j");
    eventually("plain edges", || (colours(&desktop.screen()) == 2).then_some(()));
}

#[test]
fn with_the_plot_hidden_and_nothing_moving_it_sleeps() {
    let desktop = Desktop::open(SMALL);
    let falls_asleep = || {
        eventually("a second's sleep", || {
            let before = desktop.activity();
            sleep(Duration::from_secs(1));
            (desktop.activity() == before).then_some(())
        })
    };
    desktop.keys("g 5").shows("triangle-list");
    falls_asleep();
    desktop.keys("9 c f k").shows("lod");
    falls_asleep();
    // A message wakes it once more, to go away.
    let clear = desktop.screen();
    desktop.screenshot();
    eventually("the message", || (desktop.screen() != clear).then_some(()));
    eventually("the message to go", || (desktop.screen() == clear).then_some(()));
}

#[test]
fn a_large_map_is_shaded_while_the_window_goes_on() {
    let options = "--size 320x200 --grid 1500 --mode vbo";
    let desktop = Desktop::open(options);
    // The title is set by the window's thread, so that thread is not the one at work.
    eventually("a frame during the shading", || {
        (0..20)
            .any(|_| desktop.keys("bracketright bracketleft c").title().contains("| shading"))
            .then_some(())
    });
    desktop.keys("r c bracketright");
    let expected = rendered(&format!("{options} --shading slope --exaggerate 1.25"));
    assert_eq!(differing(&expected, &desktop.screenshot()), 0);
}
