//! The campfire's formula, controls and textures.

use std::sync::Arc;

use vertexlab::{
    camera::{Camera, Preset},
    draw::{Mode, Options},
    heightmap::{Heightmap, Units},
    picture::Picture,
    render::{Renderer, Shot},
    scene::{
        BuiltIn, Look, Scene,
        fire::{Campfire, FireTextures, Flame, Gradient, NoiseImage},
    },
};

use crate::rig::{Rig, assert_match, built_in};

const SIDE: u32 = 200;

/// From the top, the card fills a square picture. With this gradient, red is the heat.
fn thermal_rig(size: [u32; 2], noise: Vec<f32>) -> Rig {
    let mut rig = Rig::new([SIDE; 2]);
    let gradient = Gradient((0..=255).map(|heat| [heat, 0, 0, 255]).collect());
    rig.renderer = Renderer::new(
        rig.gl(),
        FireTextures { gradient: Some(gradient), noise: Some(NoiseImage { size, values: noise }) },
    );
    rig
}

fn burn(rig: &mut Rig, flame: Flame) -> Picture {
    let scene = built_in(BuiltIn::Fire);
    let shot = Shot { flame, background: [0; 3], ..rig.shot(&scene, Preset::Top) };
    rig.draw_with(Mode::Vbo, &scene, &Options::default(), &shot)
}

/// Left, top, right and bottom of the lit pixels in some rows.
fn extent(picture: &Picture, rows: std::ops::Range<u32>) -> [i32; 4] {
    let lit = rows
        .flat_map(|y| (0..picture.size()[0]).map(move |x| (x, y)))
        .filter(|&(x, y)| picture.pixel(x, y)[0] > 8);
    lit.map(|(x, y)| (x as i32, y as i32))
        .fold([i32::MAX, i32::MAX, 0, 0], |[l, t, r, b], (x, y)| {
            [l.min(x), t.min(y), r.max(x), b.max(y)]
        })
}

#[test]
fn heat_follows_the_formula() {
    let wave = |x: f32, y: f32| {
        0.5 + 0.2 * (std::f32::consts::TAU * x).sin() + 0.25 * (std::f32::consts::TAU * y).cos()
    };
    let texel = |at: usize| (at as f32 + 0.5) / 64.0;
    let mut rig =
        thermal_rig([64; 2], (0..64 * 64).map(|at| wave(texel(at % 64), texel(at / 64))).collect());
    let picture = burn(&mut rig, Flame { time: 0.3, ..Flame::default() });
    let mut warm = 0;
    // The lowest quarter is rounded off into the fire's bed.
    for (column, row) in
        (0..SIDE * 3 / 4).flat_map(|row| (0..SIDE).map(move |column| (column, row)))
    {
        let [x, y] =
            [column, SIDE - 1 - row].map(|pixel| (pixel as f32 + 0.5) / SIDE as f32 * 2.0 - 1.0);
        let heat = (0.05 * (0.5 - 110.0 * x * x) + wave(x, y - 0.3) - y).clamp(0.0, 1.0);
        warm += usize::from(heat > 0.1 && heat < 0.9);
        let drawn = f32::from(picture.pixel(column, row)[0]);
        assert!(
            (drawn - 255.0 * heat).abs() <= 2.5,
            "at {x}, {y} heat is {drawn}, not {}",
            255.0 * heat
        );
    }
    assert!(warm > 3000);
}

#[test]
fn the_pattern_rises_one_tile_a_second() {
    let mut rig = thermal_rig([1, 50], (0..50).map(|row| f32::from(row == 15)).collect());
    let rows = [0.0, 0.1, 0.2].map(|time| {
        let picture = burn(&mut rig, Flame { time, ..Flame::default() });
        (0..SIDE / 2 - 5).max_by_key(|&row| picture.pixel(SIDE / 2, row)[0]).unwrap()
    });
    assert_eq!([rows[0] - rows[1], rows[1] - rows[2]], [10, 10]);
}

#[test]
fn each_control_does_what_its_name_says() {
    let mut rig = thermal_rig([1, 1], vec![0.4]);
    let mut shape = |flame| extent(&burn(&mut rig, flame), 0..SIDE);
    let usual = Flame::default();
    let [left, top, right, base] = shape(usual);
    let near = |value: i32, wanted: f32| (value as f32 - wanted).abs() <= 2.5;

    for factor in [0.5, 1.3] {
        let tall = shape(Flame { height: factor, ..usual });
        assert!(
            near(tall[3] - tall[1], factor * (base - top) as f32)
                && near(tall[2] - tall[0], (right - left) as f32),
            "{tall:?}"
        );
        let wide = shape(Flame { width: factor, ..usual });
        assert!(
            near(wide[2] - wide[0], factor * (right - left) as f32) && near(wide[1], top as f32),
            "{wide:?}"
        );
    }
    for wind in [-0.8, 0.8] {
        let picture = burn(&mut rig, Flame { wind, ..usual });
        let [tip, foot] = [top + 2, base - 8].map(|row| {
            let [left, _, right, _] = extent(&picture, row as u32..row as u32 + 1);
            ((left + right) as f32 / 2.0 - 99.5) / wind
        });
        assert!(tip > 40.0 && foot.abs() < 3.0, "tip {tip}, foot {foot}");
    }
}

#[test]
fn the_flame_ends_inside_its_card() {
    let (mut rig, scene) = (Rig::new([400, 400]), built_in(BuiltIn::Fire));
    let hottest = NoiseImage { size: [1, 1], values: vec![1.0] };
    rig.renderer = Renderer::new(rig.gl(), FireTextures { noise: Some(hottest), gradient: None });
    let mut camera = Camera::new(Preset::Top, scene.bounds(), [400, 400]);
    camera.zoom(6.0, scene.bounds());
    for (height, width, wind) in [(1.0, 1.0, 0.0), (2.5, 1.0, 3.0), (0.3, 3.0, -2.0)] {
        let flame = Flame { height, width, wind, time: 0.0 };
        let shot = Shot { flame, background: [0; 3], ..Shot::new(&scene, &camera, [400, 400]) };
        let picture = rig.draw_with(Mode::Vbo, &scene, &Options::default(), &shot);
        let is_edge =
            |at: usize| [at - 1, at + 1, at - 400].iter().any(|&near| !picture.covered()[near]);
        let lit: Vec<_> = (0..400 * 400).filter(|&at| picture.pixels()[at][0] > 8).collect();
        assert!(lit.len() > 500 && !lit.into_iter().any(is_edge), "{flame:?}");
    }
}

#[test]
fn it_is_as_smooth_after_a_day_as_after_a_second() {
    let mut rig = Rig::new([SIDE; 2]);
    let mut at = |time| burn(&mut rig, Flame { time, ..Flame::default() });
    assert_match(&at(1.002), &at(86_400.002), "a day later");
    assert!(at(86_400.0).differing_pixels(&at(86_400.002)) > 100);
}

#[test]
fn the_flame_is_upright_and_face_on_from_every_side() {
    let (mut rig, scene) = (Rig::new([SIDE; 2]), built_in(BuiltIn::Fire));
    let mut camera = Camera::new(Preset::Top, scene.bounds(), [SIDE; 2]);
    let expected = extent(&burn(&mut rig, Flame::default()), 0..SIDE);
    for _ in 0..5 {
        camera.orbit(1.3, -0.4);
        let shot = Shot { background: [0; 3], ..Shot::new(&scene, &camera, [SIDE; 2]) };
        assert_eq!(
            extent(&rig.draw_with(Mode::Vbo, &scene, &Options::default(), &shot), 0..SIDE),
            expected
        );
    }
}

#[test]
fn a_campfire_stands_on_the_ground_and_hills_hide_it() {
    let mut rig = Rig::new([320, 240]);
    let mut changed_rows = |wall: f32, z: f32| {
        let heights = (0..41 * 41).map(|at| if at / 41 == 20 { wall } else { 0.0 }).collect();
        let map = Heightmap::new(41, 41, heights, Units::Byte).unwrap();
        let scene =
            Scene::terrain(Arc::new(map), Look { height_scale: Some(0.05), ..Look::default() });
        let shot = rig.shot(&scene, Preset::Overview);
        let bare = rig.draw_with(Mode::Vbo, &scene, &Options::default(), &shot);
        rig.renderer
            .draw_campfire(&scene, &Campfire { position: [0.0, z], scale: 2.0 }, &shot)
            .unwrap();
        let lit = rig.picture();
        let changed =
            (0..320 * 240).filter(|&at| bare.pixels()[at] != lit.pixels()[at]).map(|at| at / 320);
        let [.., y, _, w] = [0, 1, 2, 3].map(|row| {
            shot.frame.view.view_projection[2][row] * z + shot.frame.view.view_projection[3][row]
        });
        (changed.collect::<Vec<_>>(), 120.0 * (1.0 - y / w))
    };
    let (rows, ground_row) = changed_rows(0.0, -4.0);
    assert!(rows.len() > 30 && (*rows.last().unwrap() as f32 - ground_row).abs() < 3.0);
    assert!(changed_rows(255.0, 6.0).0.len() > 30, "in front of the wall");
    assert_eq!(changed_rows(255.0, -4.0).0, [0; 0], "behind the wall");
}

#[test]
fn textures_load_from_bmp_png_and_dds() {
    let folder = tempfile::tempdir().unwrap();
    let image = image::RgbaImage::from_fn(8, 4, |x, _| {
        image::Rgba(if x < 4 { [0, 0, 0, 255] } else { [255; 4] })
    });
    let mut paths = ["a.bmp", "a.PNG"].map(|name| folder.path().join(name)).to_vec();
    paths.iter().for_each(|path| image.save(path).unwrap());
    for format in [dds::Format::BC1_UNORM, dds::Format::B8G8R8A8_UNORM, dds::Format::R8_UNORM] {
        paths.push(folder.path().join(format!("{format:?}.dds")));
        let file = std::fs::File::create(paths.last().unwrap()).unwrap();
        let mut encoder =
            dds::Encoder::new(file, format, &dds::header::Header::new_image(8, 4, format)).unwrap();
        encoder
            .write_surface(
                dds::ImageView::new(&image, dds::Size::new(8, 4), dds::ColorFormat::RGBA_U8)
                    .unwrap(),
            )
            .unwrap();
    }
    for path in &paths {
        assert_eq!(Gradient::load(path).unwrap().0[3..5], [[0, 0, 0, 255], [255; 4]], "{path:?}");
        assert_eq!(NoiseImage::load(path).unwrap().values[3..5], [0.0, 1.0], "{path:?}");
        let whole = std::fs::read(path).unwrap();
        std::fs::write(path, &whole[..whole.len() / 2]).unwrap();
        assert!(
            NoiseImage::load(path).unwrap_err().to_string().contains("cannot read the texture")
        );
    }
}
