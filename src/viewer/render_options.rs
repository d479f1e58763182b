//! The options with which `render` draws what the window is showing.

use super::session::Session;
use crate::scene::{Look, Origin, fire::Flame};

/// All of them but a file's name and how to read it.
pub(super) fn of(session: &Session) -> String {
    let (entry, [width, height]) = (session.scenes.current(), session.layout.window);
    let (bounds, look, flame) = (entry.scene.bounds(), entry.look, session.flame);
    let viewpoint = session.controller.viewpoint(bounds, [width, height]);
    // Enough decimals to place the target to a tenth of a pixel.
    let distance = viewpoint.camera(bounds, [width, height]).distance();
    let decimals = (4.0 - distance.log10().floor()).clamp(0.0, 40.0) as usize;

    let mut words: Vec<String> = match &entry.origin {
        Origin::BuiltIn(kind) => vec![format!("--scene {kind}")],
        Origin::Crowd(crowd) => {
            vec![format!("--objects {} --materials {}", crowd.objects, crowd.materials)]
        }
        Origin::Grid(side) => vec![format!("--grid {side}")],
        Origin::File(..) => Vec::new(),
    };
    let mut add = |name: &str, value: String, usual: String| {
        words.extend((value != usual).then(|| format!("--{name} {value}")));
    };
    let none = String::new;
    add("size", format!("{width}x{height}"), none());
    add("camera", viewpoint.preset.to_string(), none());
    add("yaw", short(viewpoint.yaw, 2), "0".into());
    add("pitch", viewpoint.pitch.map_or(none(), |pitch| short(pitch, 2)), none());
    add("zoom", short(viewpoint.zoom, 4), "1".into());
    let target = viewpoint.target.map(|target| target.map(|axis| short(axis, decimals)).join(","));
    add("target", target.unwrap_or_default(), none());

    let usual = Look::default();
    add("shading", look.shading.to_string(), usual.shading.to_string());
    add("light", short(look.light.azimuth, 1), short(usual.light.azimuth, 1));
    add("light-height", short(look.light.altitude, 1), short(usual.light.altitude, 1));
    add("height-scale", look.height_scale.map_or(none(), |scale| scale.to_string()), none());
    add("exaggerate", short(look.exaggeration, 4), "1".into());
    if session.shows_fire() {
        let Flame { height, width, wind, time } = flame;
        add("flame-height", short(height, 3), "1".into());
        add("flame-width", short(width, 3), "1".into());
        add("wind", short(wind, 3), "0".into());
        add("time", short(time, 3), "0".into());
    }
    words.extend(session.wireframe.then(|| "--wireframe".into()));
    words.extend(session.campfire.map(|_| "--campfire".into()));
    words.join(" ")
}

/// A number with at most so many decimals, and no zeros at the end of them.
fn short(value: impl Into<f64>, decimals: usize) -> String {
    let rounded: f64 = format!("{:.decimals$}", value.into()).parse().unwrap_or_default();
    // Adding zero turns −0 into 0.
    (rounded + 0.0).to_string()
}
