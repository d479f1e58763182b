//! The bars of a comparison.

use egui::{Align2, Color32, Grid, ProgressBar, Rect, Sense, Ui, vec2};

use super::{ERROR, card};
use crate::{
    bench::{Answer, Case, Row, Status, Time, report, stats::Figure},
    text::significant,
    viewer::{keys::Action, session::Session},
};

pub(super) fn show(ui: &Ui, session: &Session, actions: &mut Vec<Action>) {
    let Some(contest) = &session.contest else { return };
    let case = &contest.case;
    card(ui, "results", Align2::RIGHT_TOP, |ui| {
        ui.set_width(470.0);
        ui.horizontal(|ui| {
            ui.strong(format!("{}: {}", case.title(), case.picture_check()));
            if ui.small_button("Close (Esc)").clicked() {
                actions.push(Action::Back);
            }
        });
        Grid::new("bars").min_row_height(0.0).show(ui, |ui| {
            ["mode", "frame ms", "geometry ms", "speed-up"]
                .into_iter()
                .for_each(|heading| _ = ui.weak(heading));
            ui.end_row();
            for (_, row) in case.ranking() {
                let [r, g, b] = row.colour();
                let tint = Color32::from_rgb(r, g, b);
                ui.colored_label(tint, row.label());
                bar(ui, case, row, Time::Frame, tint);
                bar(ui, case, row, Time::Geometry, tint);
                let text = report::verdict(case, row, Time::Frame).text;
                if row.status == Status::Mismatch {
                    ui.colored_label(ERROR, text)
                } else {
                    ui.label(text)
                };
                ui.end_row();
            }
        });
        ui.add_space(4.0);
        match contest.progress() {
            Some(progress) => ui.add(ProgressBar::new(progress).desired_height(6.0)),
            None => ui.label(Answer::new(std::slice::from_ref(case)).recommendation),
        };
    });
}

fn bar(ui: &mut Ui, case: &Case, row: &Row, time: Time, tint: Color32) {
    let (response, painter) = ui.allocate_painter(vec2(118.0, 14.0), Sense::hover());
    let Some(Figure { median, .. }) = row.time(time) else { return };
    let length = 76.0 * (median / case.longest(time)) as f32;
    let filled = Rect::from_min_size(response.rect.min + vec2(0.0, 2.0), vec2(length, 10.0));
    painter.rect_filled(filled, 1, tint);
    let (font, ink) = (egui::FontId::proportional(11.0), ui.visuals().text_color());
    painter.text(
        filled.right_center() + vec2(4.0, 0.0),
        Align2::LEFT_CENTER,
        significant(*median),
        font,
        ink,
    );
}
