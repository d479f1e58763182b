//! The list of modes, and what the current one costs.

use egui::{Align2, Color32, FontId, Grid, Sense, Ui, vec2};

use super::colour;
use crate::{
    draw::Mode,
    text::{bytes, counted, significant},
    viewer::{
        canvas::Calls,
        keys::{self, Action},
        session::Session,
    },
};

/// Room for the longest summary, so that the controls below stay where they are.
const SUMMARY_HEIGHT: f32 = 46.0;

pub(super) fn list(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    ui.columns(2, |columns| {
        for (index, &mode) in Mode::ALL.iter().enumerate() {
            if button(&mut columns[2 * index / Mode::ALL.len()], session, mode) {
                actions.push(Action::Mode(mode));
            }
        }
    });
}

/// A mode's key, its name, and its geometry time when it was last used. True if it is clicked.
fn button(ui: &mut Ui, session: &Session, mode: Mode) -> bool {
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::click());
    let refusal = session.check(mode, &session.options).err();
    let (fill, ink) = match refusal {
        Some(_) => (Color32::TRANSPARENT, Color32::from_gray(95)),
        None if session.canvas.mode() == Some(mode) => (colour(mode), Color32::BLACK),
        None if response.hovered() => (Color32::from_gray(45), colour(mode)),
        None => (Color32::TRANSPARENT, colour(mode)),
    };
    let painter = ui.painter();
    painter.rect_filled(area, 4, fill);
    let write = |at, align, text: String, size| {
        painter.text(at, align, text, FontId::proportional(size), ink)
    };
    write(
        area.left_center() + vec2(9.0, 0.0),
        Align2::CENTER_CENTER,
        keys::of_mode(mode).into(),
        13.0,
    );
    write(area.left_center() + vec2(19.0, 0.0), Align2::LEFT_CENTER, mode.to_string(), 13.0);
    if let Some(times) = session.canvas.times.last_of(mode) {
        let digits: String = significant(times.geometry).chars().take(5).collect();
        write(area.right_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, digits, 11.5);
    }
    response
        .on_hover_text(refusal.map_or(mode.summary().into(), |refusal| format!("{refusal:#}")))
        .clicked()
}

pub(super) fn summary(ui: &mut Ui, session: &Session) {
    let Some(mode) = session.canvas.mode() else { return };
    let Calls { set_up, frame, .. } = &session.canvas.calls;
    ui.scope(|ui| {
        ui.set_min_height(SUMMARY_HEIGHT);
        let error =
            session.canvas.pixel_error().map(|error| format!(" It is now {error:.2} px at most."));
        ui.label(mode.summary().to_owned() + &error.unwrap_or_default());
    });
    Grid::new("costs").min_row_height(0.0).spacing([8.0, 1.0]).show(ui, |ui| {
        let mut row = |name: &str, value: String| {
            ui.weak(name);
            ui.label(value);
            ui.end_row();
        };
        row("set-up", format!("{} sent", bytes(set_up.bytes_sent)));
        row(
            "each frame",
            format!(
                "{}, {} sent",
                counted(frame.total_calls() as usize, "call"),
                bytes(frame.bytes_sent)
            ),
        );
    });
}
