//! Buttons and sliders for the scene that is showing.

use std::ops::RangeInclusive;

use egui::{Button, ComboBox, Slider, SliderClamping, Ui, vec2};
use strum::VariantArray;

use crate::{
    heightmap::Encoding,
    scene::{BuiltIn, Look},
    terrain::Shading,
    text::counted,
    viewer::{choices::Choices, keys::Action, session::Session},
};

pub(super) fn show(ui: &mut Ui, session: &mut Session, actions: &mut Vec<Action>) {
    ui.spacing_mut().item_spacing.x = 3.0;
    workload(ui, session, actions);
    ui.separator();
    buttons(ui, session, actions);
    ui.add_space(2.0);
    if !matches!(session.scene().kind(), Some(BuiltIn::Quads | BuiltIn::Fire)) {
        let has_land = session.scene().bounds().ground.is_some();
        look(ui, &mut session.scenes.current_mut().look, has_land);
    }
    if session.shows_fire() {
        let flame = &mut session.flame;
        slider(ui, &mut flame.height, 0.2..=2.0, |height| format!("flame height {height:.2}"));
        slider(ui, &mut flame.width, 0.2..=2.0, |width| format!("flame width {width:.2}"));
        slider(ui, &mut flame.wind, -2.0..=2.0, |wind| format!("wind {wind:+.2}"));
    }
    ui.horizontal(|ui| {
        ui.weak("Drop a file here; read as");
        let name = |encoding: Option<Encoding>| encoding.map_or("detected", Into::into);
        let menu = ComboBox::from_id_salt("encoding").selected_text(name(session.encoding));
        menu.show_ui(ui, |ui| {
            for encoding in [None].into_iter().chain(Encoding::VARIANTS.iter().copied().map(Some)) {
                ui.selectable_value(&mut session.encoding, encoding, name(encoding));
            }
        });
    });
}

/// How much there is to draw, and how it is sent.
fn workload(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    row(ui, "Size (− +)", |ui| {
        for (label, step) in [("−", -1), ("+", 1)] {
            let button = Button::new(label).min_size(vec2(22.0, 0.0));
            if ui.add_enabled(session.resized(step).is_some(), button).clicked() {
                actions.push(Action::Heavier(step));
            }
        }
        ui.add_space(4.0);
        let triangles = counted(session.triangles(), "triangle");
        ui.label(
            session
                .scene()
                .crowd_size()
                .map_or(triangles, |crowd| counted(crowd.objects, "object")),
        );
    });
    let options = session.options;
    for (label, choices) in [
        ("Batch (T)", Some(Choices::batches(options, session.launch.options.batch))),
        ("Layout (Y)", Choices::layouts(options, session.scene())),
        ("Upload (U)", Some(Choices::uploads(options))),
    ] {
        let Some(choices) = choices else { continue };
        row(ui, label, |ui| {
            for (index, (name, options)) in choices.all.into_iter().enumerate() {
                if ui.selectable_label(index == choices.current, name).clicked() {
                    actions.push(Action::SetOptions(options));
                }
            }
        });
    }
}

fn buttons(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut button = |label: &str, is_on: bool, action: Action| {
            if ui.add(Button::new(label).selected(is_on)).clicked() {
                actions.push(action);
            }
        };
        button("Scene (Tab)", false, Action::NextScene(1));
        button("Compare (B)", session.comparison.is_some(), Action::Compare);
        button("Step (N)", session.stepper.is_some(), Action::Step(1));
        button("Wireframe (L)", session.wireframe, Action::Wireframe);
        button("View (V)", false, Action::NextCamera);
        button("Reset (R)", false, Action::Reset);
        button("Help (F1)", session.visible.help, Action::Help);
        if session.scene().bounds().ground.is_some() {
            button("Campfire (F)", session.campfire.is_some(), Action::Campfire);
        }
        if session.shows_fire() || session.options.moving {
            button("Pause (K)", session.paused, Action::Pause);
        }
        if session.controller.flying {
            button("Orbit (O)", false, Action::Orbit);
        }
    });
}

fn look(ui: &mut Ui, look: &mut Look, has_land: bool) {
    row(ui, "Shading (C)", |ui| {
        for &shading in Shading::VARIANTS {
            ui.selectable_value(&mut look.shading, shading, shading.to_string());
        }
    });
    slider(ui, &mut look.light.azimuth, 0.0..=360.0, |azimuth| format!("light from {azimuth:.0}°"));
    slider(ui, &mut look.light.altitude, 0.0..=90.0, |altitude| {
        format!("light height {altitude:.0}°")
    });
    let mut doublings = look.exaggeration.log2().max(-20.0);
    let label = |doublings: f32| format!("exaggeration {:.2}×", doublings.exp2());
    if has_land && slider(ui, &mut doublings, -3.0..=5.0, label) {
        look.exaggeration = doublings.exp2();
    }
}

/// A label in a column of its own, and controls after it.
fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 3.0;
        let width = ui.weak(label).rect.width();
        ui.add_space((64.0 - width).max(0.0));
        contents(ui);
    });
}

/// Returns whether it was moved. It has no number to type in, since the panel gets no keys.
fn slider(
    ui: &mut Ui,
    value: &mut f32,
    range: RangeInclusive<f32>,
    label: fn(f32) -> String,
) -> bool {
    let text = label(*value);
    ui.add(
        Slider::new(value, range)
            .clamping(SliderClamping::Edits)
            .show_value(false)
            .text(format!(" {text}")),
    )
    .changed()
}
