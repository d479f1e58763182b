//! Everything that is drawn over the scene.

mod controls;
mod modes;
mod overlays;
mod plot;
mod results;
mod steps;

use egui::{Color32, Context, Frame, Id, ScrollArea, Ui};

use super::{keys::Action, session::Session};
use crate::palette;

const WIDTH: f32 = 280.0;
const MARGIN: f32 = 8.0;
const ERROR: Color32 = Color32::from_rgb(255, 130, 115);

pub(super) fn style(context: &Context) {
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing.y = 2.0;
        style.spacing.slider_width = 130.0;
        style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(200);
    });
}

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let context = &ui.ctx().clone();
    let mut actions = Vec::new();
    steps::show(context, session);
    if session.shows_panel && session.canvas.mode().is_some() {
        let height = context.content_rect().height() - 4.0 * MARGIN;
        card(context, "panel", egui::Align2::LEFT_TOP, |ui| {
            ui.set_width(WIDTH);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                side_panel(ui, session, &mut actions);
            });
        });
    }
    results::show(context, session, &mut actions);
    overlays::show(context, session);
    actions.into_iter().for_each(|action| session.apply(action));
}

fn side_panel(ui: &mut Ui, session: &mut Session, actions: &mut Vec<Action>) {
    modes::list(ui, session, actions);
    ui.separator();
    plot::show(ui, session);
    ui.separator();
    modes::lesson(ui, session);
    ui.separator();
    controls::show(ui, session, actions);
}

/// A box in a corner or on a side of the window.
fn card(context: &Context, name: &str, place: egui::Align2, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new()
        .fill(Color32::from_rgba_unmultiplied(14, 16, 22, 235))
        .inner_margin(MARGIN)
        .corner_radius(6);
    let area =
        egui::Area::new(Id::unique(name)).anchor(place, -MARGIN * place.to_sign()).fade_in(false);
    area.show(context, |ui| frame.show(ui, contents));
}

fn colour(index: usize) -> Color32 {
    let [r, g, b] = palette::colour(index);
    Color32::from_rgb(r, g, b)
}
