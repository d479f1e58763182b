//! The walk through the index array: the current face outlined, and its vertices numbered.

use cgmath::{Matrix4, Vector3};
use egui::{Align2, Color32, FontId, Pos2, RichText, Shape, Stroke, Ui, pos2, vec2};

use super::card;
use crate::{
    render::Shot,
    scene::{BuiltIn, Scene},
    viewer::{session::Session, stepper::Stepper},
};

/// A mesh with more vertices than this has only the current face's numbered.
const NUMBER_ALL: usize = 100;
/// Faces shown on each side of the current one in the index array.
const NEIGHBOURS: usize = 3;
const FRESH: Color32 = Color32::WHITE;
const REUSED: Color32 = Color32::from_rgb(255, 205, 70);

pub(super) fn show(ui: &Ui, session: &Session) {
    let (Some(stepper), Some(shot)) = (session.stepper, &session.shot) else { return };
    let (scene, mesh) = (session.scene(), session.scene().mesh());
    let (free, inset) = (ui.available_rect_before_wrap(), vec2(session.inset as f32, 0.0));
    let place = |vertex: u32| {
        on_screen(scene, shot, vertex).map(|pixel| (pixel + inset) / ui.pixels_per_point())
    };
    let ink = |vertex: u32| if stepper.uses(mesh, vertex) > 1 { REUSED } else { FRESH };
    let painter = ui.painter_at(free);
    let corners: Vec<u32> = Stepper::corners(mesh, stepper.face).collect();

    if let Some(outline) = corners.iter().map(|&vertex| place(vertex)).collect::<Option<Vec<_>>>() {
        painter.add(Shape::closed_line(outline.clone(), Stroke::new(5.0, Color32::BLACK)));
        painter.add(Shape::closed_line(outline, Stroke::new(2.5, FRESH)));
    }
    let count = mesh.vertices().count();
    let others = (0..if count <= NUMBER_ALL { count as u32 } else { 0 })
        .filter(|vertex| !corners.contains(vertex));
    let centre = corners
        .iter()
        .filter_map(|&vertex| place(vertex))
        .fold(vec2(0.0, 0.0), |sum, at| sum + at.to_vec2());
    let centre = (centre / corners.len() as f32).to_pos2();
    for vertex in others.chain(corners.iter().copied()) {
        let Some(at) = place(vertex) else { continue };
        let (uses, is_current) = (stepper.uses(mesh, vertex), corners.contains(&vertex));
        let text = if uses > 1 { format!("{vertex}, used {uses}×") } else { vertex.to_string() };
        let colour = if is_current { ink(vertex) } else { Color32::GRAY };
        let label = painter.layout_no_wrap(text, FontId::proportional(15.0), colour);
        // Labels stand off from the face, so that those of a small one do not cover each other.
        let away = (at - centre).normalized() * (label.size() / 2.0 + vec2(12.0, 12.0));
        let area = Align2::CENTER_CENTER
            .anchor_size(if is_current { at + away } else { at }, label.size());
        let area = area.translate(
            free.shrink2(label.size() / 2.0 + vec2(4.0, 4.0)).clamp(area.center()) - area.center(),
        );
        painter.circle(at, 4.0, colour, Stroke::new(1.0, Color32::BLACK));
        painter.rect_filled(area.expand(3.0), 4, Color32::from_black_alpha(220));
        painter.galley(area.min, label, colour);
    }

    card(ui, "steps", Align2::CENTER_BOTTOM, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.horizontal(|ui| {
            let shown = stepper.face.saturating_sub(NEIGHBOURS)
                ..Stepper::face_count(mesh).min(stepper.face + NEIGHBOURS + 1);
            for face in shown {
                for vertex in Stepper::corners(mesh, face) {
                    let colour =
                        if face == stepper.face { ink(vertex) } else { Color32::DARK_GRAY };
                    ui.label(
                        RichText::new(vertex.to_string()).monospace().size(16.0).color(colour),
                    );
                }
                ui.add_space(8.0);
            }
        });
        ui.label(stepper.describe(mesh));
        ui.weak("N: next, Shift+N: back, Esc: stop");
    });
}

/// A vertex's place in pixels; `None` behind the eye.
fn on_screen(scene: &Scene, shot: &Shot, vertex: u32) -> Option<Pos2> {
    let view = &shot.frame.view;
    let mut position = Vector3::from(scene.mesh().vertices().position(vertex as usize));
    if scene.kind() == Some(BuiltIn::Fire) {
        // Its vertex shader turns it to face the viewer.
        let [right, up, _] = view.axes().map(Vector3::from);
        let [wider, taller] = shot.flame.card_scale();
        position = right * (position.x * wider) + up * (position.y * taller - 1.0);
    }
    let clip = Matrix4::from(view.view_projection) * position.extend(1.0);
    let [width, height] = view.size.map(|side| side as f32 / 2.0);
    (clip.w > 0.0).then(|| pos2(width * (1.0 + clip.x / clip.w), height * (1.0 - clip.y / clip.w)))
}
