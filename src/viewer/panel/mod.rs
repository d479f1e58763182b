//! Everything that is drawn beside and over the scene.

mod buffer;
mod code;
mod controls;
mod modes;
mod overlays;
mod plot;
mod quads;
mod results;
mod steps;

use egui::{Align2, Color32, Context, Frame, Id, Panel, Pos2, Rect, ScrollArea, Ui, vec2};

use super::{keys::Action, layout::PanelPlace, session::Session};
use crate::{draw::Mode, palette};

const FILL: Color32 = Color32::from_rgb(12, 14, 19);
const MARGIN: f32 = 8.0;
const LEAST_WIDTH: f32 = 260.0;
const ERROR: Color32 = Color32::from_rgb(255, 130, 115);

pub(super) fn style(context: &Context) {
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(|style| {
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing.y = 2.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.spacing.slider_width = 130.0;
        // A projector washes out dark greys.
        style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(215);
        style.visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(205);
        style.visuals.weak_text_color = Some(Color32::from_gray(155));
    });
}

pub(super) fn show(ui: &mut Ui, session: &mut Session) {
    let mut actions = Vec::new();
    let frame = Frame::new().fill(FILL).inner_margin(MARGIN);
    let panel = match session.layout.panel {
        PanelPlace::Hidden => None,
        PanelPlace::Left(width) => Some(Panel::left("left").exact_size(width)),
        PanelPlace::Bottom(height) => Some(Panel::bottom("bottom").exact_size(height)),
    };
    if let Some(panel) = panel {
        panel.resizable(false).frame(frame).show(ui, |ui| {
            // In a window that is too narrow it scrolls sideways, and is never squeezed.
            let scrolled = ScrollArea::new([ui.available_width() < LEAST_WIDTH, true]);
            scrolled.min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
                ui.set_width(ui.available_width().max(LEAST_WIDTH));
                side_panel(ui, session, &mut actions)
            })
        });
    }
    if let Some(height) = session.layout.code_height {
        let panel = Panel::bottom("code").exact_size(height).resizable(false).frame(frame);
        panel.show(ui, |ui| code::side_by_side(ui, session));
    }
    quads::show(ui, session);
    steps::show(ui, session);
    results::show(ui, session, &mut actions);
    overlays::show(ui, session);
    session.is_sliding = ui.ctx().dragged_id().is_some();
    if !actions.is_empty() {
        ui.ctx().request_repaint();
    }
    actions.into_iter().for_each(|action| session.apply(action));
}

fn side_panel(ui: &mut Ui, session: &mut Session, actions: &mut Vec<Action>) {
    if !session.started {
        return;
    }
    modes::list(ui, session, actions);
    ui.separator();
    if session.visible.plot {
        plot::show(ui, session);
        ui.separator();
    }
    modes::summary(ui, session);
    ui.separator();
    if session.visible.code && session.layout.code_height.is_none() {
        code::stacked(ui, session);
        ui.separator();
    }
    controls::show(ui, session, actions);
}

/// The part of the window that shows the scene.
fn scene_area(ui: &Ui, session: &Session) -> Rect {
    let points = |[x, y]: [u32; 2]| vec2(x as f32, y as f32) / ui.pixels_per_point();
    let corner = Pos2::ZERO + points([session.layout.inset[0], 0]);
    Rect::from_min_size(corner, points(session.layout.scene_size()))
}

/// Where a point of the scene is in the window; `None` behind the eye.
fn on_screen(ui: &Ui, session: &Session, point: [f32; 3]) -> Option<Pos2> {
    let pixel = super::stepping::project(&session.shot?.frame.view, point)?;
    Some(scene_area(ui, session).min + egui::Vec2::from(pixel) / ui.pixels_per_point())
}

/// A box in a corner, on a side or in the middle of `area`, as wide as fits up to `width`.
fn card(
    ui: &Ui,
    name: &str,
    area: Rect,
    place: Align2,
    width: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let frame = Frame::new()
        .fill(FILL)
        .stroke((1.0, Color32::from_gray(60)))
        .inner_margin(MARGIN)
        .corner_radius(6);
    let room = (area.size() - egui::Vec2::splat(4.0 * MARGIN + 2.0)).max(vec2(40.0, 20.0));
    let floating = egui::Area::new(Id::unique(name)).constrain_to(area).fade_in(false);
    floating.anchor(place, -MARGIN * place.to_sign()).show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_max_size(vec2(width.min(room.x), room.y));
            ScrollArea::both().id_salt(name).min_scrolled_height(0.0).show(ui, contents)
        })
    });
}

fn colour(mode: Mode) -> Color32 {
    let [r, g, b] = palette::colour(mode);
    Color32::from_rgb(r, g, b)
}
