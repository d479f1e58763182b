//! The current mode's OpenGL calls, and the bytes that they read.

use egui::{RichText, ScrollArea, Ui};

use super::{buffer, colour};
use crate::{text::grouped, viewer::session::Session};

/// Under the scene.
pub(super) fn side_by_side(ui: &mut Ui, session: &Session) {
    let Some(lesson) = &session.lesson else { return };
    ui.columns_const(|[left, right]| {
        ScrollArea::vertical().id_salt("frame").show(left, |ui| calls(ui, session));
        if let Some(stepper) = &session.stepper {
            super::steps::sequence(right, stepper, 2);
        }
        buffer::show(right, &lesson.first_vertices);
    });
}

/// In the panel, where the window has no room under the scene.
pub(super) fn stacked(ui: &mut Ui, session: &Session) {
    let Some(lesson) = &session.lesson else { return };
    calls(ui, session);
    buffer::show(ui, &lesson.first_vertices);
}

fn calls(ui: &mut Ui, session: &Session) {
    let Some(mode) = session.canvas.mode() else { return };
    ui.strong("Each frame");
    for (name, count) in session.canvas.trace.counts() {
        ui.label(
            RichText::new(format!("{name} × {}", grouped(count))).monospace().color(colour(mode)),
        );
    }
}
