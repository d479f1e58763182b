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

const WIDTH: f32 = 300.0;
const FILL: Color32 = Color32::from_rgb(12, 14, 19);
const MARGIN: f32 = 8.0;
const ERROR: Color32 = Color32::from_rgb(255, 130, 115);

pub(super) fn style(context: &Context) {
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing.y = 2.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.spacing.slider_width = 130.0;
        style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(200);
    });
}

fn is_shown(session: &Session) -> bool {
    session.shows_panel && session.canvas.mode().is_some()
}

/// Pixels that the scene should leave free. In a narrow window the panel lies over it instead.
pub(super) fn inset(session: &Session, window_width: u32, scale: f64) -> u32 {
    let inset = (f64::from(WIDTH) * scale) as u32;
    if is_shown(session) && window_width >= 2 * inset { inset } else { 0 }
}

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let mut actions = Vec::new();
    if is_shown(session) {
        let frame = Frame::new().fill(FILL).inner_margin(MARGIN);
        let panel = egui::Panel::left("panel").exact_size(WIDTH).resizable(false).frame(frame);
        panel.show(ui, |ui| side_panel(ui, session, &mut actions));
    }
    steps::show(ui, session);
    results::show(ui, session, &mut actions);
    overlays::show(ui, session);
    actions.into_iter().for_each(|action| session.apply(action));
}

/// Where there is room, the controls stay at the bottom while the lesson grows and shrinks.
fn side_panel(ui: &mut Ui, session: &mut Session, actions: &mut Vec<Action>) {
    let is_tall = ui.available_height() > 600.0;
    if is_tall {
        let frame =
            Frame::new().inner_margin(egui::Margin { top: MARGIN as i8, ..Default::default() });
        let bottom = egui::Panel::bottom("controls").resizable(false).frame(frame);
        bottom.show(ui, |ui| controls::show(ui, session, actions));
    }
    ScrollArea::vertical().show(ui, |ui| {
        modes::list(ui, session, actions);
        ui.separator();
        plot::show(ui, session);
        ui.separator();
        modes::lesson(ui, session);
        if !is_tall {
            ui.separator();
            controls::show(ui, session, actions);
        }
    });
}

/// A box in a corner or on a side of the space beside the panel.
fn card(ui: &Ui, name: &str, place: egui::Align2, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(FILL.gamma_multiply(0.95)).inner_margin(MARGIN).corner_radius(6);
    egui::Area::new(Id::unique(name))
        .constrain_to(ui.available_rect_before_wrap())
        .anchor(place, -MARGIN * place.to_sign())
        .fade_in(false)
        .show(ui.ctx(), |ui| frame.show(ui, contents));
}

fn colour(mode: crate::draw::Mode) -> Color32 {
    let [r, g, b] = palette::colour(mode);
    Color32::from_rgb(r, g, b)
}
