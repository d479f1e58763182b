//! The latest times, each in its mode's colour. Geometry and fill have a scale each, since the
//! mode changes only the first, and the second is often far longer.

use egui::{Align, Color32, Layout, Rect, RichText, Sense, Ui, pos2, vec2};

use super::colour;
use crate::{
    text::significant,
    viewer::{
        frame_times::{FrameTimes, Times},
        session::Session,
    },
};

pub(super) fn show(ui: &mut Ui, session: &Session) {
    let times = &session.canvas.times;
    part(ui, times, ["Geometry", "sending and transforming"], 58.0, |times| times.geometry);
    part(ui, times, ["Fill", "colouring the pixels"], 22.0, Times::fill);
    let [frame, submit] =
        [|times: Times| times.frame, |times: Times| times.submit].map(|part| reading(times, part));
    ui.weak(format!("{frame} a frame; the calls return in {submit}"));
}

fn reading(times: &FrameTimes, part: fn(Times) -> f64) -> String {
    times.recent().map_or("…".into(), |times| format!("{} ms", significant(part(times))))
}

fn part(
    ui: &mut Ui,
    times: &FrameTimes,
    [name, meaning]: [&str; 2],
    height: f32,
    part: fn(Times) -> f64,
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.strong(name);
        ui.label(RichText::new(meaning).weak().size(11.5));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(2.0);
            ui.label(RichText::new(reading(times, part)).strong().size(15.0))
        });
    });
    let (response, painter) =
        ui.allocate_painter(vec2(ui.available_width(), height), Sense::hover());
    let area = response.rect;
    painter.rect_filled(area, 2, Color32::BLACK);

    // The scale fits the highest level that lasted, so that a hitch does not flatten the rest.
    let heights: Vec<f64> = times.bars().iter().map(|bar| part(bar.times)).collect();
    let lasting = heights.windows(3).map(|bars| bars.iter().copied().fold(f64::MAX, f64::min));
    let top = 1.25 * lasting.chain(times.recent().map(part)).fold(f64::MIN_POSITIVE, f64::max);
    // Whole pixels, or rounding would leave gaps between the bars.
    let pixel = ui.pixels_per_point().recip();
    let width = (area.width() / FrameTimes::BARS as f32 / pixel).round().max(1.0) * pixel;
    for (age, bar) in times.bars().iter().enumerate() {
        let right = area.right() - width * age as f32;
        let left = right - width + if bar.follows_change { pixel } else { 0.0 };
        let share = (part(bar.times) / top).min(1.0) as f32;
        let corners =
            [pos2(left, area.bottom() - share * area.height()), pos2(right, area.bottom())];
        painter.rect_filled(Rect::from(corners), 0, colour(bar.mode));
    }
}
