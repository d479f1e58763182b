//! Buttons and sliders for the scene that is showing.

use std::ops::RangeInclusive;

use egui::{ComboBox, Slider, SliderClamping, Ui};
use strum::VariantArray;

use crate::{
    heightmap::Encoding,
    scene::BuiltIn,
    terrain::{Shading, Surface},
    viewer::{keys::Action, session::Session},
};

pub(super) fn show(ui: &mut Ui, session: &mut Session, actions: &mut Vec<Action>) {
    let kind = session.scene().kind();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [4.0, 4.0].into();
        let mut button = |label: &str, is_on: bool, action: Action| {
            if ui.add(egui::Button::new(label).selected(is_on)).clicked() {
                actions.push(action);
            }
        };
        button("Scene (Tab)", false, Action::NextScene);
        button("Compare (B)", session.contest.is_some(), Action::Compare);
        button("Step (N)", session.stepper.is_some(), Action::Step(1));
        button("Wireframe (L)", session.wireframe, Action::Wireframe);
        button("View (V)", false, Action::NextCamera);
        button("Reset (R)", false, Action::Reset);
        if kind == Some(BuiltIn::Terrain) {
            button("Campfire (F)", session.campfire.is_some(), Action::Campfire);
        }
        if session.pilot.flying {
            button("Orbit (O)", false, Action::Orbit);
        }
        button("Help (F1)", session.shows_help, Action::Help);
    });
    ui.add_space(2.0);
    if matches!(kind, Some(BuiltIn::Terrain) | None) {
        look(ui, session);
    }
    if kind == Some(BuiltIn::Fire) || session.campfire.is_some() {
        let flame = &mut session.flame;
        slider(ui, &mut flame.height, 0.2..=2.0, |height| format!("flame height {height:.2}"));
        slider(ui, &mut flame.width, 0.2..=2.0, |width| format!("flame width {width:.2}"));
        slider(ui, &mut flame.wind, -2.0..=2.0, |wind| format!("wind {wind:+.2}"));
        ui.checkbox(&mut session.paused, "paused (K)");
    }
    ui.horizontal(|ui| {
        ui.weak("Drop a file here; read as");
        let name = |encoding: Option<Encoding>| encoding.map_or("detected", Into::into);
        ComboBox::from_id_salt("encoding").selected_text(name(session.encoding)).show_ui(
            ui,
            |ui| {
                for encoding in
                    [None].into_iter().chain(Encoding::VARIANTS.iter().copied().map(Some))
                {
                    ui.selectable_value(&mut session.encoding, encoding, name(encoding));
                }
            },
        );
    });
}

fn look(ui: &mut Ui, session: &mut Session) {
    let mut look = session.shelf.look();
    ui.horizontal(|ui| {
        ui.label("Shading (C)");
        for &shading in Shading::VARIANTS {
            ui.selectable_value(&mut look.shading, shading, shading.to_string());
        }
    });
    slider(ui, &mut look.light.azimuth, 0.0..=360.0, |azimuth| format!("light from {azimuth:.0}°"));
    slider(ui, &mut look.light.altitude, 0.0..=90.0, |altitude| {
        format!("light height {altitude:.0}°")
    });
    if let Some(land) = &session.scene().bounds().ground {
        let natural = Surface::natural_scale(land.map());
        let mut doublings = (land.height_scale() / natural).log2().max(-20.0);
        if slider(ui, &mut doublings, -3.0..=5.0, |doublings| {
            format!("height scale {:.2}×", doublings.exp2())
        }) {
            look.height_scale = Some(natural * doublings.exp2());
        }
    }
    session.restyle(look);
}

/// Returns whether it was moved. It has no number to type in, since the panel gets no keys.
fn slider(
    ui: &mut Ui,
    value: &mut f32,
    range: RangeInclusive<f32>,
    label: fn(f32) -> String,
) -> bool {
    let text = label(*value);
    ui.add(Slider::new(value, range).clamping(SliderClamping::Edits).show_value(false).text(text))
        .changed()
}
