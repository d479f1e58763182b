//! Stepping: the current face outlined, its vertices numbered, and the array that names them.

use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, RichText, Sense, Shape, Stroke, Ui, Vec2, vec2,
};

use super::{card, on_screen, scene_area};
use crate::{
    mesh::Indices,
    viewer::{
        session::Session,
        stepping::{Element, SMALL_MESH, Stepper},
    },
};

/// Earlier faces that keep a faint outline.
const TRAIL: usize = 64;
const CARD_WIDTH: f32 = 640.0;
pub(super) const ROW_HEIGHT: f32 = 38.0;
const FRESH: Color32 = Color32::WHITE;
const REPEATED: Color32 = Color32::from_rgb(255, 205, 70);
const OTHER: Color32 = Color32::from_gray(165);
const BREAK: Color32 = Color32::from_rgb(255, 130, 115);

pub(super) fn show(ui: &Ui, session: &Session) {
    let (Some(stepper), Some(shot)) = (&session.stepper, &session.shot) else { return };
    let area = scene_area(ui, session);
    let painter = ui.painter_at(area);
    let place = |&vertex: &u32| {
        on_screen(
            ui,
            session,
            stepper.position(vertex, session.scene(), &shot.frame.view, &shot.flame),
        )
    };
    let outline = |corners: &[u32], stroke: Stroke| {
        let points: Vec<_> = corners.iter().map(place).collect::<Option<_>>().unwrap_or_default();
        // One line at a time: the mitre of a sliver's sharp corner would shoot far past it.
        for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
            painter.add(Shape::line_segment([from, to], stroke));
        }
    };
    for earlier in stepper.trail().take(TRAIL) {
        outline(earlier, Stroke::new(1.5, Color32::from_white_alpha(150)));
    }
    outline(stepper.corners(), Stroke::new(6.0, Color32::BLACK));
    outline(stepper.corners(), Stroke::new(3.0, FRESH));

    let corners = stepper.corners();
    if stepper.uses.len() <= SMALL_MESH {
        for vertex in (0..stepper.uses.len() as u32).filter(|vertex| !corners.contains(vertex)) {
            if let Some(at) = place(&vertex).filter(|&at| area.contains(at)) {
                label(&painter, at, Vec2::ZERO, stepper.name(vertex), 13.0, OTHER);
            }
        }
    }
    let sum = corners.iter().filter_map(place).fold(Vec2::ZERO, |sum, at| sum + at.to_vec2());
    let centre = (sum / corners.len() as f32).to_pos2();
    for vertex in corners {
        let Some(at) = place(vertex) else { continue };
        let name = stepper.name(*vertex);
        let text = match (stepper.uses[*vertex as usize], stepper.element()) {
            (1, _) => name,
            (uses, Element::Index) => format!("{name}, used {uses}×"),
            (uses, Element::Call) => format!("{name}, sent {uses}×"),
            (uses, Element::Copy) => format!("{name}, stored {uses}×"),
        };
        painter.circle(at, 4.5, ink(stepper, *vertex), Stroke::new(1.0, Color32::BLACK));
        // Labels stand off from the face, so that those of a small one do not cover each other.
        label(&painter, at, (at - centre).normalized(), text, 17.0, ink(stepper, *vertex));
    }

    if session.layout.code_height.is_none() {
        card(ui, "steps", area, Align2::CENTER_BOTTOM, CARD_WIDTH, |ui| sequence(ui, stepper, 1));
    }
}

/// What the current face is, and so many rows of what is sent around it.
pub(super) fn sequence(ui: &mut Ui, stepper: &Stepper, rows: usize) {
    let (whereabouts, facts) = stepper.description.split_once(": ").unwrap_or_default();
    ui.strong(whereabouts);
    ui.label(RichText::new(facts).monospace().color(REPEATED).size(14.0));
    ui.weak(match stepper.element() {
        Element::Index => "The index array, with positions above",
        Element::Call => "The vertices that the loop sends, one by one",
        Element::Copy => "No indices: the vertex buffer holds these copies",
    });
    array(ui, stepper, rows);
    ui.weak("N: next, Shift+N: back, Page Down: skip, Esc: stop");
}

fn ink(stepper: &Stepper, vertex: u32) -> Color32 {
    if stepper.uses[vertex as usize] > 1 { REPEATED } else { FRESH }
}

/// Text beside a point, moved inside the painter's area as far as it fits there.
fn label(painter: &Painter, at: Pos2, away: Vec2, text: String, size: f32, ink: Color32) {
    let galley = painter.layout_no_wrap(text, FontId::proportional(size), ink);
    let (half, room) = (galley.size() / 2.0, painter.clip_rect().shrink(4.0));
    let wanted = at + away * (half + Vec2::splat(12.0));
    // Not `clamp`, which panics where there is no room.
    let area =
        Rect::from_center_size(wanted.min(room.max - half).max(room.min + half), galley.size());
    painter.rect_filled(area.expand2(vec2(4.0, 1.0)), 4, Color32::from_black_alpha(220));
    painter.galley(area.min, galley, ink);
}

/// The part of the sequence around the current face, with a red line where a draw begins.
fn array(ui: &mut Ui, stepper: &Stepper, rows: usize) {
    let (sequence, face) = (stepper.sequence(), &stepper.location.face);
    let size = vec2(ui.available_width(), ROW_HEIGHT * rows as f32);
    let (response, painter) = ui.allocate_painter(size, Sense::hover());
    let digits = (stepper.location.base_vertex + stepper.uses.len()).ilog10() + 1;
    let width = (10.0 + 9.7 * digits as f32).max(39.0);
    let fitting = ((size.x / width) as usize).max(1);
    // One row slides along. Several stand still, hold whole faces, and scroll by the row.
    let (columns, first) = match rows {
        1 => (
            fitting,
            face.corners.start.saturating_sub(fitting.saturating_sub(face.corners.len()) / 2),
        ),
        _ => {
            let columns = (fitting - fitting % face.corners.len()).max(1);
            (columns, (face.corners.start / columns).saturating_sub(rows / 2) * columns)
        }
    };
    for (position, &vertex) in sequence.vertices.iter().enumerate().skip(first).take(rows * columns)
    {
        let (row, column) = ((position - first) / columns, (position - first) % columns);
        let corner = response.rect.min + vec2(column as f32 * width, row as f32 * ROW_HEIGHT);
        let cell = Rect::from_min_size(corner + vec2(1.0, 14.0), vec2(width - 2.0, 22.0));
        let is_corner = face.corners.contains(&position);
        let (text, font, ink) = match vertex {
            Indices::RESTART => ("restart".into(), FontId::proportional(11.0), BREAK),
            _ if is_corner => (stepper.name(vertex), FontId::monospace(16.0), ink(stepper, vertex)),
            _ => (stepper.name(vertex), FontId::monospace(16.0), Color32::from_gray(135)),
        };
        let fill = if face.added.contains(&position) {
            80
        } else if is_corner {
            48
        } else {
            24
        };
        painter.rect_filled(cell, 3, Color32::from_gray(fill));
        painter.text(cell.center(), Align2::CENTER_CENTER, text, font, ink);
        painter.text(
            cell.center_top(),
            Align2::CENTER_BOTTOM,
            stepper.location.first_index + position,
            FontId::proportional(10.5),
            OTHER,
        );
        if position > 0 && sequence.draws.binary_search_by_key(&position, |draw| draw.start).is_ok()
        {
            painter.vline(corner.x + 1.0, corner.y + 2.0..=cell.bottom(), Stroke::new(2.0, BREAK));
        }
    }
}
