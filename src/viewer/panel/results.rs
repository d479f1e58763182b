//! The bars of a comparison, in the benchmark's words.

use egui::{Align2, Color32, FontId, Grid, ProgressBar, Rect, Sense, Ui, vec2};

use super::{ERROR, card, scene_area};
use crate::{
    bench::{Case, Row, Time, report, report::Tone},
    text::significant,
    viewer::{keys::Action, session::Session},
};

const WIDTH: f32 = 680.0;
const TIMES: [Time; 3] = [Time::Frame, Time::Submit, Time::Geometry];

pub(super) fn show(ui: &Ui, session: &Session, actions: &mut Vec<Action>) {
    let Some(comparison) = &session.comparison else { return };
    // It may cover the code, and in a small window the panel too.
    let window = ui.ctx().content_rect();
    let beside_panel = window.with_min_x(scene_area(ui, session).left());
    let area = if beside_panel.width() > WIDTH + 34.0 { beside_panel } else { window };
    card(ui, "results", area, Align2::RIGHT_TOP, WIDTH, |ui| {
        let case = &comparison.case;
        ui.horizontal_wrapped(|ui| {
            ui.strong(format!("{}: {}", case.title(), case.picture_check()));
            if ui.small_button("Close (Esc)").clicked() {
                actions.push(Action::Back);
            }
        });
        Grid::new("bars").min_row_height(0.0).min_col_width(0.0).show(ui, |ui| table(ui, case));
        ui.add_space(4.0);
        if let Some(progress) = comparison.progress() {
            ui.add(ProgressBar::new(progress).desired_height(6.0));
        }
        if let Some(answer) = &comparison.answer {
            answer.vbo.iter().for_each(|sentence| _ = ui.label(sentence));
            ui.strong(&answer.recommendation);
        }
    });
}

fn table(ui: &mut Ui, case: &Case) {
    let headings =
        TIMES.into_iter().flat_map(|time| [format!("   {}", time.heading()), String::new()]);
    [String::new(), "mode".into()]
        .into_iter()
        .chain(headings)
        .for_each(|heading| _ = ui.weak(heading));
    ui.end_row();
    for (rank, row) in case.ranking() {
        let [r, g, b] = row.colour();
        let tint = Color32::from_rgb(r, g, b);
        ui.weak(rank.map(|rank| rank.to_string()).unwrap_or_default());
        ui.colored_label(tint, &row.mode);
        for time in TIMES {
            bar(ui, case, row, time, tint);
            let verdict = report::verdict(case, row, time);
            let ink = match verdict.tone {
                Tone::Good => Color32::from_rgb(140, 220, 150),
                Tone::Bad => ERROR,
                Tone::Quiet => ui.visuals().weak_text_color(),
                Tone::Plain => ui.visuals().text_color(),
            };
            ui.colored_label(ink, verdict.text);
        }
        ui.end_row();
    }
}

fn bar(ui: &mut Ui, case: &Case, row: &Row, time: Time, tint: Color32) {
    let (response, painter) = ui.allocate_painter(vec2(94.0, 14.0), Sense::hover());
    let Some(figure) = row.time(time) else { return };
    let length = 44.0 * (figure.median / case.longest(time)) as f32;
    let filled = Rect::from_min_size(response.rect.min + vec2(10.0, 2.0), vec2(length, 10.0));
    painter.rect_filled(filled, 1, tint);
    let (at, ink) = (response.rect.right_center(), ui.visuals().text_color());
    painter.text(
        at,
        Align2::RIGHT_CENTER,
        significant(figure.median),
        FontId::proportional(11.5),
        ink,
    );
}
