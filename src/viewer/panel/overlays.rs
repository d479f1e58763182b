//! The help, messages and loading bar, which show even when the panel is hidden.

use std::time::Instant;

use egui::{Align2, Grid, ProgressBar, RichText, Ui};

use super::{ERROR, card, scene_area};
use crate::viewer::{keys::HELP, session::Session};

/// The width that two columns of help take.
const HELP_WIDTH: f32 = 740.0;

pub(super) fn show(ui: &Ui, session: &mut Session) {
    let (area, now) = (scene_area(ui, session), Instant::now());
    session.notice.take_if(|notice| now >= notice.until);
    if let Some(notice) = &session.notice {
        ui.ctx().request_repaint_after(notice.until - now);
        card(ui, "notice", area, Align2::RIGHT_BOTTOM, 440.0, |ui| {
            let ink = if notice.is_error { ERROR } else { ui.visuals().text_color() };
            ui.colored_label(ink, &notice.text);
        });
    }
    if let Some(loader) = &session.loading {
        card(ui, "loading", area, Align2::CENTER_CENTER, 300.0, |ui| {
            ui.label(format!("Loading {}", loader.origin));
            ui.add(ProgressBar::new(loader.progress.fraction().unwrap_or(0.0)).desired_height(6.0));
        });
    }
    if session.visible.help {
        let window = ui.ctx().content_rect();
        card(ui, "help", window, Align2::CENTER_CENTER, HELP_WIDTH, |ui| {
            let per_column = if window.width() > HELP_WIDTH + 32.0 { 2 } else { HELP.len() };
            ui.spacing_mut().item_spacing.x = 32.0;
            ui.horizontal_top(|ui| {
                HELP.chunks(per_column).for_each(|sections| column(ui, sections))
            });
            ui.add_space(6.0);
            ui.weak("Shift with Tab, T, Y or U goes back. Drop a heightmap or an OBJ model on the window to open it.");
        });
    }
}

fn column(ui: &mut Ui, sections: &[(&str, &[(&str, &str)])]) {
    Grid::new(sections[0].0).spacing([16.0, 1.0]).show(ui, |ui| {
        for (heading, keys) in sections {
            ui.label(RichText::new(*heading).size(16.0).weak());
            ui.end_row();
            for (keys, effect) in *keys {
                ui.strong(*keys);
                ui.label(*effect);
                ui.end_row();
            }
        }
    });
}
