//! A picture of the first bytes of the vertices, with their stride and offsets.

use egui::{Align2, Color32, FontId, Painter, Rect, Sense, Stroke, Ui, pos2, vec2};

use crate::{
    gl::{Attribute, Format, VertexBytes},
    viewer::lesson::FirstVertices,
};

pub(super) const HEIGHT: f32 = 76.0;
/// Room for two hexadecimal digits.
const BYTE_WIDTH: f32 = 14.0;

pub(super) fn show(ui: &mut Ui, first: &FirstVertices) {
    ui.strong(&first.place);
    let (response, painter) =
        ui.allocate_painter(vec2(ui.available_width(), HEIGHT - 18.0), Sense::hover());
    let arrays: Vec<_> = first.vertices.arrays().collect();
    let share = response.rect.width() / arrays.len() as f32;
    for (index, array) in arrays.into_iter().enumerate() {
        let corner = response.rect.min + vec2(index as f32 * share, 0.0);
        let area = Rect::from_min_size(corner, vec2(share - 8.0, response.rect.height()));
        draw_array(&painter.with_clip_rect(area), area, array, first.has_values);
    }
}

fn draw_array(painter: &Painter, area: Rect, array: VertexBytes, has_values: bool) {
    let stride = array.layout.stride();
    // At least a little of the second vertex shows, or the stride would lead nowhere.
    let fitting = (area.width() / BYTE_WIDTH) as usize / 4 * 4;
    let byte_width = area.width() / fitting.clamp(stride + 4, 2 * stride.max(16)) as f32;
    let at =
        |byte: usize, down: f32| pos2(area.left() + byte as f32 * byte_width, area.top() + down);
    let write = |place, align, text: String, ink| {
        painter.text(place, align, text, FontId::proportional(11.0), ink)
    };

    for start in (0..array.bytes.len()).step_by(stride) {
        for attribute in array.layout.attributes() {
            let (name, letters, tint) = appearance(attribute);
            let (offset, size) =
                (start + attribute.offset, if attribute.format == Format::F32 { 4 } else { 1 });
            let label = if start == 0 { format!("{offset} {name}") } else { offset.to_string() };
            write(at(offset, 30.0) + vec2(3.0, 0.0), Align2::LEFT_TOP, label, tint);
            painter.line_segment([at(offset, 29.0), at(offset, 42.0)], Stroke::new(1.0, tint));
            for (component, letter) in letters.chars().take(attribute.components).enumerate() {
                let first = offset + component * size;
                let bytes = &array.bytes[first..first + size];
                let cell =
                    Rect::from_min_max(at(first, 13.0), at(first + size, 29.0) - vec2(1.0, 0.0));
                painter.rect_filled(cell, 0, tint);
                let value = bytes
                    .try_into()
                    .ok()
                    .filter(|_| has_values && byte_width > 10.0)
                    .map(f32::from_ne_bytes);
                let label =
                    value.map_or(letter.into(), |value| format!("{letter} {}", short(value)));
                write(cell.center_top(), Align2::CENTER_BOTTOM, label, tint);
                for (index, byte) in
                    bytes.iter().enumerate().filter(|_| has_values && byte_width >= 13.0)
                {
                    let middle = at(first + index, 21.0) + vec2(byte_width / 2.0 - 0.5, 0.0);
                    painter.text(
                        middle,
                        Align2::CENTER_CENTER,
                        format!("{byte:02x}"),
                        FontId::monospace(10.0),
                        Color32::BLACK,
                    );
                }
            }
        }
    }
    let (ink, [left, right]) = (Color32::from_gray(215), [at(0, 50.0), at(stride, 50.0)]);
    let label =
        write(left.lerp(right, 0.5), Align2::CENTER_CENTER, format!("stride {stride}"), ink);
    for (end, beside_label) in [(left, label.left() - 4.0), (right, label.right() + 4.0)] {
        painter.line(
            vec![end - vec2(0.0, 6.0), end, pos2(beside_label, end.y)],
            Stroke::new(1.0, ink),
        );
    }
}

/// An attribute's name, the letters of its components, and its colour in the picture.
fn appearance(attribute: &Attribute) -> (&'static str, &'static str, Color32) {
    match attribute.location {
        Attribute::POSITION => ("position", "xyzw", Color32::from_rgb(125, 180, 250)),
        Attribute::COLOUR => ("colour", "rgba", Color32::from_rgb(250, 190, 95)),
        _ => ("texture", "stpq", Color32::from_rgb(140, 215, 150)),
    }
}

/// A value in the few characters that fit over four bytes.
fn short(value: f32) -> String {
    let decimals = if value.abs() < 10.0 { 2 } else { usize::from(value.abs() < 1000.0) };
    match value.abs() < 1e5 {
        true => format!("{value:.decimals$}").parse::<f32>().unwrap_or(value).to_string(),
        false => format!("{value:.0e}"),
    }
}
