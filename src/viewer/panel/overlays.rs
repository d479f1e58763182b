//! The help, messages and loading bar, which show even when the panel is hidden.

use egui::{Align2, Grid, ProgressBar, Ui};

use super::{ERROR, card};
use crate::viewer::{keys::HELP, session::Session};

pub(super) fn show(ui: &Ui, session: &mut Session) {
    // An error stays long enough to be read twice.
    session
        .notice
        .take_if(|notice| notice.since.elapsed().as_secs() >= if notice.is_error { 12 } else { 3 });
    if let Some(notice) = &session.notice {
        card(ui, "notice", Align2::RIGHT_BOTTOM, |ui| {
            ui.set_max_width(440.0);
            ui.colored_label(
                if notice.is_error { ERROR } else { ui.visuals().text_color() },
                &notice.text,
            );
        });
    }
    if let Some(loader) = &session.loading {
        card(ui, "loading", Align2::CENTER_CENTER, |ui| {
            ui.set_width(300.0);
            ui.label(format!("Loading {}", loader.origin));
            ui.add(ProgressBar::new(loader.fraction().unwrap_or(0.0)).desired_height(6.0));
        });
    }
    if session.shows_help {
        card(ui, "help", Align2::CENTER_CENTER, |ui| {
            ui.heading("Keys and mouse");
            Grid::new("keys").spacing([20.0, 2.0]).show(ui, |ui| {
                for (keys, effect) in HELP {
                    ui.strong(*keys);
                    ui.label(*effect);
                    ui.end_row();
                }
            });
            ui.weak("Drop a heightmap or an OBJ model on the window to open it.");
        });
    }
}
