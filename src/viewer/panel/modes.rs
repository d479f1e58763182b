//! The list of modes, and what the current one does.

use egui::{Button, Grid, RichText, Ui};

use super::colour;
use crate::{
    draw::Mode,
    text::{bytes, grouped},
    viewer::{keys::Action, session::Session},
};

pub(super) fn list(ui: &mut Ui, session: &Session, actions: &mut Vec<Action>) {
    let obstacles: Vec<_> = Mode::ALL.iter().map(|&mode| session.obstacle(mode)).collect();
    ui.columns(2, |columns| {
        for (index, (&mode, obstacle)) in Mode::ALL.iter().zip(&obstacles).enumerate() {
            let is_current = session.canvas.mode() == Some(mode);
            let label = RichText::new(format!("{}  {mode}", index + 1));
            let label = match obstacle {
                Some(_) => label.weak(),
                None if is_current => label.color(egui::Color32::BLACK),
                None => label.color(colour(mode)),
            };
            let button = if is_current {
                Button::new(label).fill(colour(mode))
            } else {
                Button::selectable(false, label)
            };
            if columns[2 * index / Mode::ALL.len()]
                .add_enabled(obstacle.is_none(), button)
                .clicked()
            {
                actions.push(Action::Mode(mode));
            }
        }
    });
    let numbered: Vec<_> = obstacles
        .iter()
        .enumerate()
        .filter_map(|(index, why)| Some((index + 1, why.as_ref()?)))
        .collect();
    for alike in numbered.chunk_by(|a, b| a.1 == b.1) {
        let keys: Vec<_> = alike.iter().map(|(key, _)| key.to_string()).collect();
        ui.weak(format!("{}: {}", keys.join(", "), alike[0].1));
    }
}

pub(super) fn lesson(ui: &mut Ui, session: &Session) {
    let Some(mode) = session.canvas.mode() else { return };
    let tally = &session.canvas.tally;
    ui.label(mode.summary());
    ui.add_space(2.0);
    Grid::new("lesson").min_row_height(0.0).spacing([12.0, 1.0]).show(ui, |ui| {
        let mut row = |name: RichText, value: String| {
            ui.label(name);
            ui.monospace(format!("{value:>11}"));
            ui.end_row();
        };
        row("GL calls a frame".into(), grouped(tally.total_calls()));
        row("vertices a frame".into(), grouped(tally.vertices));
        row("sent a frame".into(), bytes(tally.bytes));
        row("held in buffers".into(), bytes(session.canvas.held_bytes as u64));
        if let Some(error) = session.canvas.pixel_error() {
            row("error at most".into(), format!("{error:.2} px"));
        }
        for (name, count) in &tally.calls {
            row(
                RichText::new(*name).monospace().color(colour(mode)),
                format!("× {}", grouped(count)),
            );
        }
    });
}
