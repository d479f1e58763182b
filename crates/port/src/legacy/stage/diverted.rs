//! Clipping primitives (section 2.12) for selection and feedback, which see them in place of the
//! rasteriser.

use super::{Corner, Shaded};
use crate::legacy::{
    RenderMode, ShadeModel,
    feedback::{Token, WindowVertex},
    machine::Machine,
    render::read_material,
    state::Current,
};

impl Machine {
    fn shade(&self, corner: &Corner, is_back: bool) -> Shaded {
        // The material may have changed since, inside the block.
        let material =
            |side| read_material(&self.queue.objects[corner.vertex.object as usize..], side);
        Shaded::of(&self.state, &Current::of(corner.vertex, corner.extra), is_back, material)
    }

    pub(super) fn divert_point(&mut self, corner: &Corner, is_back: bool) {
        let point = self.shade(corner, is_back);
        if point.is_inside(&self.state) {
            self.record(Token::Point, &[self.in_window(&point)]);
        }
    }

    pub(super) fn divert_line(&mut self, ends: [Corner; 2], is_first: bool, is_back: bool) {
        let [mut from, to] = ends.map(|end| self.shade(&end, is_back));
        if self.state.lighting.shade_model == ShadeModel::Flat {
            from.colour = to.colour;
        }
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for (from, to) in from.distances(&self.state).zip(to.distances(&self.state)) {
            match (from < 0.0, to < 0.0) {
                (true, true) => return,
                (true, false) => enters = enters.max(from / (from - to)),
                (false, true) => leaves = leaves.min(from / (from - to)),
                (false, false) => {}
            }
        }
        if enters <= leaves {
            let token = if is_first { Token::LineReset } else { Token::Line };
            self.record(
                token,
                &[enters, leaves].map(|along| self.in_window(&from.towards(&to, along))),
            );
        }
    }

    pub(super) fn divert_polygon(&mut self, corners: impl Iterator<Item = Corner>, is_back: bool) {
        let mut polygon: Vec<Shaded> = corners.map(|corner| self.shade(&corner, is_back)).collect();
        for plane in 0..polygon[0].distances(&self.state).count() {
            let distance =
                |vertex: &Shaded| vertex.distances(&self.state).nth(plane).unwrap_or(0.0);
            if polygon.iter().all(|vertex| distance(vertex) >= 0.0) {
                continue;
            }
            let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
            let clipped = edges.flat_map(|(from, to)| {
                let (here, there) = (distance(from), distance(to));
                let crossing = ((here < 0.0) != (there < 0.0))
                    .then(|| from.towards(to, here / (here - there)));
                (here >= 0.0).then_some(*from).into_iter().chain(crossing)
            });
            polygon = clipped.collect();
        }
        if polygon.len() >= 3 {
            self.record(
                Token::Polygon,
                &polygon.iter().map(|vertex| self.in_window(vertex)).collect::<Vec<_>>(),
            );
        }
    }

    fn in_window(&self, vertex: &Shaded) -> WindowVertex {
        let position = self.state.viewport.project(vertex.clip);
        WindowVertex { position, colour: vertex.colour, tex_coord: vertex.tex_coords[0] }
    }

    fn record(&mut self, token: Token, vertices: &[WindowVertex]) {
        match self.state.render_mode {
            RenderMode::Select => {
                vertices.iter().for_each(|vertex| self.selection.hit(vertex.position[2]))
            }
            _ => self.feedback.record(token, vertices),
        }
    }
}
