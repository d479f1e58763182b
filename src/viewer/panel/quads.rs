//! Why the colours of the two quads change from one mode to another.

use egui::{Align2, Color32, Shape, Stroke, Ui};

use super::{card, on_screen, scene_area};
use crate::{mesh::Diagonal, viewer::session::Session};

pub(super) fn show(ui: &Ui, session: &Session) {
    let cut = session.lesson.as_ref().and_then(|lesson| lesson.quad_cut);
    let (Some(cut), Some(mode), true) = (cut, session.canvas.mode(), session.visible.panel) else {
        return;
    };
    let (mesh, area) = (session.scene().mesh(), scene_area(ui, session));
    let (first_corner, colours) = match cut {
        Diagonal::Ac => (0, "the white corner to the blue"),
        Diagonal::Bd => (1, "the green corner to the red"),
    };
    // The wave lifts the quads off the plane in which these lines lie.
    for quad in (0..mesh.indices().len()).step_by(4).filter(|_| !session.options.moving) {
        let corner = |corner| mesh.vertices().position(mesh.indices().at(quad + corner) as usize);
        let ends = [first_corner, first_corner + 2].map(|end| on_screen(ui, session, corner(end)));
        // Dashes are laid out along the whole line, however much of it is out of sight.
        if let [Some(from), Some(to)] = ends
            && from.distance(to) < 20_000.0
        {
            ui.painter_at(area).extend(Shape::dashed_line(
                &[from, to],
                Stroke::new(1.5, Color32::BLACK),
                8.0,
                6.0,
            ));
        }
    }
    if session.stepper.is_some() || session.comparison.is_some() {
        return;
    }
    card(ui, "quads", area, Align2::LEFT_TOP, 560.0, |ui| {
        ui.strong(format!("In {mode}, the first quad is cut from {colours}."));
        ui.label(
            "A quad is drawn as two triangles, and colours are blended across each. OpenGL lets the \
             driver cut along either diagonal, so the colours may change between keys 1 and 2. Both are right.",
        );
    });
}
