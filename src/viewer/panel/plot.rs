//! The latest frame times, each in its mode's colour.

use egui::{Color32, FontId, Rect, Sense, Ui, pos2, vec2};

use super::colour;
use crate::{
    text::significant,
    viewer::{history::History, session::Session},
};

pub(super) fn show(ui: &mut Ui, session: &Session) {
    ui.horizontal(|ui| {
        ui.strong(session.frame_time().unwrap_or_else(|| "…".into()));
        ui.weak("a frame, without panel or vsync");
    });
    let history = &session.canvas.history;
    let (response, painter) = ui.allocate_painter(vec2(ui.available_width(), 56.0), Sense::hover());
    let area = response.rect;
    painter.rect_filled(area, 2, Color32::BLACK);

    // The scale ignores the slowest few frames, so that one hitch does not flatten the rest.
    let mut times: Vec<f64> = history.frames().map(|(_, time)| time).collect();
    times.sort_by(f64::total_cmp);
    let Some(top) = times.get(times.len() * 97 / 100).map(|time| 1.3 * time) else { return };
    // Whole points, or rounding would leave gaps between the bars.
    let width = (area.width() / History::LENGTH as f32).round().max(1.0);
    let first = area.right() - width * times.len() as f32;
    for (index, (mode, time)) in history.frames().enumerate() {
        let (left, height) =
            (first + width * index as f32, area.height() * (time / top).min(1.0) as f32);
        let bar = Rect::from_min_max(
            pos2(left, area.bottom() - height),
            pos2(left + width, area.bottom()),
        );
        painter.rect_filled(bar, 0, colour(mode));
    }
    let label = painter.layout_no_wrap(
        format!("{} ms", significant(top)),
        FontId::proportional(10.0),
        Color32::LIGHT_GRAY,
    );
    painter.rect_filled(
        Rect::from_min_size(area.min, label.size() + vec2(6.0, 2.0)),
        2,
        Color32::BLACK,
    );
    painter.galley(area.min + vec2(3.0, 1.0), label, Color32::LIGHT_GRAY);
}
