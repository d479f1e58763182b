//! `--yaw`, `--pitch`, `--zoom` and `--target`, and printing them from the window.

use std::fs;

use image::RgbImage;
use vertexlab::{
    camera::{Preset, Viewpoint},
    render::BACKGROUND,
    scene::{BuiltIn, Look, Scene},
};

use crate::{Desktop, SMALL, differing, eventually, rendered};

fn covered(picture: &RgbImage) -> usize {
    picture.pixels().filter(|pixel| pixel.0 != BACKGROUND).count()
}

#[test]
fn the_options_turn_tilt_and_zoom() {
    let top = |options: &str| rendered(&format!("--scene quads --camera top {options}"));
    let (front, behind) = (top("--size 200x100"), top("--size 200x100 --yaw 180"));
    assert_eq!(differing(&front, &image::imageops::rotate180(&behind)), 0);
    // From the east, the east end is at the bottom.
    assert_eq!(differing(&image::imageops::rotate90(&front), &top("--size 100x200 --yaw 90")), 0);
    assert_eq!(covered(&top("--size 200x100 --zoom 0.5")), 100 * 50);
    assert_eq!(covered(&top("--size 200x100 --target -0.5,0,0.5")), 50 * 100);
    assert_eq!(covered(&top("--size 200x200 --pitch 30")), 200 * 50);
    assert_eq!(
        differing(&rendered(SMALL), &rendered(&format!("{SMALL} --yaw 0 --pitch 35 --zoom 1"))),
        0
    );
}

#[test]
fn the_overview_frames_the_whole_scene_from_any_side() {
    let scene = Scene::built_in(BuiltIn::Terrain, Look::default());
    let bounds = scene.bounds();
    for size in [[1280, 720], [300, 900]] {
        for (yaw, pitch) in (0..360)
            .step_by(25)
            .flat_map(|yaw| (-90..=90).step_by(15).map(move |pitch| (yaw, pitch)))
        {
            let viewpoint =
                Viewpoint { yaw: yaw as f32, pitch: Some(pitch as f32), ..Preset::Overview.into() };
            let matrix = cgmath::Matrix4::from(
                viewpoint.camera(bounds, size).view(bounds, size).view_projection,
            );
            let reach = (0..8).map(|corner| {
                let [x, y, z] = [0, 1, 2].map(|axis| bounds.aabb[corner >> axis & 1][axis]);
                let clip = matrix * cgmath::vec4(x, y, z, 1.0);
                clip.x.abs().max(clip.y.abs()) / clip.w
            });
            let reach = reach.fold(0.0, f32::max);
            assert!((0.9..1.0).contains(&reach), "{reach} at {yaw}, {pitch}, {size:?}");
        }
    }
}

#[test]
fn render_draws_the_view_that_the_window_prints() {
    let desktop = Desktop::open(&format!("{SMALL} --yaw 140 --zoom 1.2"));
    let drag = |button| {
        format!("mousemove 500 200 sleep 0.1 mousedown {button} mousemove 540 220 mouseup {button}")
    };
    let changes = [
        "",
        &drag(1),
        &drag(3),
        "click 4",
        "key c bracketright",
        "key v",
        &drag(1),
        "key v",
        &drag(1),
    ];
    for (earlier, change) in changes.into_iter().enumerate() {
        desktop.xdotool(change);
        let shown = desktop.keys("ctrl+p").screenshot();
        let printed = || {
            fs::read_to_string(desktop.path("output"))
                .unwrap()
                .lines()
                .nth(earlier)
                .map(String::from)
        };
        let options = eventually("the options", printed);
        if earlier == 0 {
            assert_eq!(
                options,
                "--scene terrain --size 640x360 --camera overview --yaw 140 --zoom 1.2"
            );
        }
        // The numbers are rounded, which moves the picture by a fraction of a pixel.
        let wrong = differing(&shown, &rendered(&options));
        assert!(wrong < covered(&shown) / 50, "{wrong} pixels differ with {options}");
    }
}
