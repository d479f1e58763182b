//! `N`: what each mode sends, a face at a time.

use image::RgbImage;

use crate::{Desktop, SMALL, differing, eventually};

#[test]
fn on_compat_the_quads_share_two_vertices() {
    let desktop = Desktop::open(&format!("{SMALL} --scene quads --mode client-arrays"));
    desktop.keys("n").shows("face 1 of 2: 0 2 3 1 |");
    desktop.keys("n").shows("face 2 of 2: 2 4 5 3, reusing 2 and 3");
    desktop.keys("1").shows("face 2 of 2: 2 4 5 3, sending 2 and 3 again");
    desktop.keys("shift+n").shows("face 1 of 2");
    desktop.keys("4").shows("face 1 of 4: 0 3 1 |");
    desktop.keys("F1 Escape Escape 5").shows("quads | triangle-list | 4 triangles");
    desktop.quit("Escape");
}

#[test]
fn each_mode_steps_through_its_own_vertices() {
    let desktop = Desktop::open(&format!("{SMALL} --grid 5"));
    desktop.keys("n n").shows("vbo | face 2 of 32: 0 6 1, reusing 0 and 6 |");
    desktop.keys("5").shows("face 2 of 32: 0 6 1, storing 0 and 6 again |");
    desktop.keys("6").shows("face 2 of 32, strip 1 of 4, draw 1 of 4: 0 6 5, adding only 5 |");
    desktop.keys("Next").shows("face 9 of 32, strip 2 of 4, draw 2 of 4: 2 1 7, storing 1 again |");
    desktop.keys("7").shows("face 9 of 32, strip 2 of 4: 2 1 7, after a restart, reusing 1 |");
    desktop.keys("4 shift+t").shows("batch 2 | face 9 of 32, draw 5 of 16: 5 10 11");
    desktop.keys("Prior").shows("face 7 of 32, draw 4 of 16");
    desktop.keys("t Next").shows("vbo | face 32 of 32");
    desktop.keys("shift+t 9").shows("lod | batch 2 | 32 triangles");
    desktop.keys("n").says("Choose another mode to step through");
}

/// The longest side of the box around the outline, which alone is pure white on a grey terrain.
fn outline_size(screen: &RgbImage) -> u32 {
    let is_outline =
        |&(x, y, pixel): &(u32, u32, &image::Rgb<u8>)| x > 300 && y < 464 && pixel.0 == [255; 3];
    let white: Vec<_> =
        screen.enumerate_pixels().filter(is_outline).map(|(x, y, _)| [x, y]).collect();
    let side = |axis: usize| {
        let along = || white.iter().map(|at| at[axis]);
        Some(along().max()? - along().min()?)
    };
    side(0).max(side(1)).unwrap_or(0)
}

#[test]
fn a_tiny_face_is_brought_into_view_and_the_camera_goes_back() {
    let desktop = Desktop::open("--grid 256 --shading flat");
    let before = desktop.screenshot();
    desktop.keys("shift+n").shows("face 130,050 of 130,050");
    eventually("a large outline", || (outline_size(&desktop.screen()) > 65).then_some(()));
    desktop.keys("Escape");
    eventually("the first view", || (differing(&before, &desktop.screenshot()) == 0).then_some(()));
}

#[test]
fn every_overlay_survives_any_size_and_scale() {
    let desktop = Desktop::open("--size 360x640 --scene quads");
    desktop.keys("n n n").shows("face 3 of 4");
    desktop.keys("F1 b ctrl+p");
    let mut modes = [("5", "triangle-list"), ("4", "vbo")].into_iter().cycle();
    for scale in ["ctrl+minus", "ctrl+0", "ctrl+plus ctrl+plus", &"ctrl+plus ".repeat(5)] {
        desktop.keys(scale);
        for (width, height) in
            [(1, 1), (310, 300), (470, 9), (9, 500), (165, 410), (790, 410), (360, 640)]
        {
            desktop.xdotool(&format!("windowsize WINDOW {width} {height}"));
            eventually("the size", || {
                (desktop.screen().dimensions() == (width, height)).then_some(())
            });
            // New times in the title mean that frames have been drawn since.
            let (key, mode) = modes.next().unwrap();
            desktop.keys(key).shows(&format!("{mode} | face 3 of 4"));
        }
    }
    desktop.quit("q");
}

#[test]
fn a_crowd_steps_by_object_or_by_instance() {
    let desktop = Desktop::open(&format!("{SMALL} --objects 50"));
    let title = desktop.keys("n Next Next").shows("object 3 of 51, draw 3 of 51: ");
    let corners = |title: &str| title.split([':', '|']).nth(4).unwrap().to_owned();
    let instanced = desktop.keys("i").shows("instance 2 of ");
    assert!(
        instanced.contains("draw 2 of ") && corners(&instanced) == corners(&title),
        "{instanced}"
    );
    // Every object has vertices of its own there, after the ground's 4,096.
    let merged = corners(&desktop.keys("m").shows("multi-draw | face"));
    assert!(
        merged.split_whitespace().all(|index| index.parse::<u32>().unwrap() > 4096),
        "{merged}"
    );
}
