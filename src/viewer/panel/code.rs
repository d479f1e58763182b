//! The current mode's OpenGL calls, and the bytes that they read.

use egui::{Color32, FontId, ScrollArea, TextFormat, Ui, text::LayoutJob};

use super::{buffer, colour, steps};
use crate::{
    text::grouped,
    viewer::{listing::Line, session::Session},
};

/// The height of what stepping says, apart from its rows of numbers.
const STEP_TEXT_HEIGHT: f32 = 76.0;

/// Under the scene. Stepping takes the place of the set-up.
pub(super) fn side_by_side(ui: &mut Ui, session: &Session) {
    let (Some(lesson), Some(mode)) = (&session.lesson, session.canvas.mode()) else { return };
    let (calls, height) = (&session.canvas.calls, ui.available_height());
    let scrolled = |name: &str, height: f32| {
        ScrollArea::vertical()
            .id_salt((name, mode))
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .max_height(height)
    };
    ui.columns_const(|[left, right]| {
        left.vertical(|ui| {
            scrolled("set-up", height).show(ui, |ui| match &session.stepper {
                Some(stepper) => {
                    let rows = ((height - STEP_TEXT_HEIGHT) / steps::ROW_HEIGHT) as usize;
                    steps::sequence(ui, stepper, rows.max(1))
                }
                None => listing(ui, "Set-up", &calls.set_up_lines, colour(mode)),
            })
        });
        right.vertical(|ui| {
            let frame = scrolled("frame", height - buffer::HEIGHT - 4.0);
            frame.show(ui, |ui| listing(ui, "Each frame", &calls.frame_lines, colour(mode)));
            buffer::show(ui, &lesson.first_vertices);
        });
    });
}

/// In the panel, where the window has no room under the scene.
pub(super) fn stacked(ui: &mut Ui, session: &Session) {
    let (Some(lesson), Some(mode)) = (&session.lesson, session.canvas.mode()) else { return };
    listing(ui, "Each frame", &session.canvas.calls.frame_lines, colour(mode));
    listing(ui, "Set-up", &session.canvas.calls.set_up_lines, colour(mode));
    buffer::show(ui, &lesson.first_vertices);
}

fn listing(ui: &mut Ui, heading: &str, lines: &[Line], tint: Color32) {
    ui.strong(heading);
    if lines.is_empty() {
        ui.weak("No calls.");
        return;
    }
    let (font, ink, weak) =
        (FontId::monospace(12.0), ui.visuals().text_color(), ui.visuals().weak_text_color());
    let columns =
        (ui.available_width() / ui.fonts_mut(|fonts| fonts.glyph_width(&font, 'm'))) as usize;
    let mut text = LayoutJob::default();
    let mut column = 0;
    // A piece that does not fit goes on an indented line of its own.
    let mut append = |piece: &str, ink: Color32, starts_line: bool| {
        let fits = !starts_line && column + piece.chars().count() <= columns;
        let lead = if fits || text.is_empty() {
            ""
        } else if starts_line {
            "\n"
        } else {
            "\n   "
        };
        column = if fits { column } else { lead.len().saturating_sub(1) } + piece.chars().count();
        let format =
            TextFormat { line_height: Some(14.0), ..TextFormat::simple(font.clone(), ink) };
        text.append(&format!("{lead}{piece}"), 0.0, format);
    };
    for line in lines {
        let Line::Call(call, total) = line else {
            append("...", weak, true);
            continue;
        };
        append(call.name, tint, true);
        let arguments = Vec::from_iter(call.arguments.iter().map(|argument| shortened(argument)));
        for argument in format!("({})", arguments.join(", ")).split_inclusive([',', '|']) {
            append(argument, ink, false);
        }
        if let Some(total) = total {
            append(
                &format!(" // first of {}", grouped(total)),
                Color32::from_rgb(255, 225, 150),
                false,
            );
        }
    }
    ui.label(text);
}

/// An address keeps the last digits, which show the offsets between pointers.
fn shortened(argument: &str) -> String {
    match argument.starts_with("0x") && argument.len() > 8 {
        true => format!("0x…{}", &argument[argument.len() - 4..]),
        false => argument.into(),
    }
}
