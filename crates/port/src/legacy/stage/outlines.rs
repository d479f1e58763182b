//! The usual unfilled polygons: those whose edges the driver can draw as they are. Their vertices
//! stay in the queue, and only get other indices.

use std::mem;

use super::polygons::{Outline, each_polygon};
use crate::{
    Primitive,
    legacy::{
        Capability, PolygonMode, ShadeModel,
        machine::Machine,
        render::{Queue, Style},
    },
    matrix,
};

/// Polygons in a row that are drawn alike.
struct Run {
    mode: PolygonMode,
    is_back: bool,
    first_index: usize,
}

impl Run {
    fn draw(&self, queue: &mut Queue, start: usize) {
        let list = match self.mode {
            PolygonMode::Point => Primitive::Points,
            PolygonMode::Line => Primitive::Lines,
            PolygonMode::Fill => Primitive::Triangles,
        };
        let style = Style { is_back: self.is_back, ..Style::of(list) };
        queue.draw_indices(list, self.first_index, start, false, style);
    }
}

impl Machine {
    /// Draws the polygons whose vertices are the queue's from `start` on.
    pub(super) fn outline_in_place(&mut self, primitive: Primitive, start: usize) {
        let Self { state, queue, scratch, prepared, .. } = self;
        let (modes, count) = (state.polygon.modes, queue.vertices.len() - start);
        let is_two_sided = prepared.key.lighting.is_some_and(|lighting| lighting.is_two_sided);
        let has_faces =
            is_two_sided || modes[0] != modes[1] || state.enabled.has(Capability::CullFace);
        let is_flat = state.lighting.shade_model == ShadeModel::Flat;
        let clips = &mut scratch.clips;
        if has_faces {
            let to_clip = state.modelview_projection();
            clips.clear();
            clips.extend(
                queue.vertices[start..].iter().map(|it| matrix::apply(&to_clip, it.position)),
            );
        }
        let mut run = Run { mode: modes[0], is_back: false, first_index: queue.indices.len() };
        each_polygon(
            primitive,
            count,
            #[inline(always)]
            |polygon| {
                let side =
                    if has_faces { state.visible_side(polygon, |at| clips[at]) } else { Some(0) };
                let Some(side) = side else { return };
                let mode = modes[side];
                let is_back = side == 1 && is_two_sided && mode != PolygonMode::Fill;
                if (mode, is_back) != (run.mode, run.is_back) {
                    let next = Run { mode, is_back, first_index: queue.indices.len() };
                    mem::replace(&mut run, next).draw(queue, start);
                }
                add_indices(queue, start, polygon, mode, is_flat);
            },
        );
        run.draw(queue, start);
    }
}

#[inline(always)]
fn add_indices(
    queue: &mut Queue,
    start: usize,
    polygon: Outline,
    mode: PolygonMode,
    is_flat: bool,
) {
    let corner = |number: usize| start + polygon.corner(number);
    if mode == PolygonMode::Fill {
        let from_provoking = polygon.provoking..polygon.provoking + polygon.len;
        return Primitive::Polygon
            .assemble(from_provoking, &mut queue.indices, |at| corner(at) as u32);
    }
    let provoking = corner(polygon.provoking);
    for number in 0..polygon.len {
        let from = corner(number);
        if polygon.has_edge_flags && queue.extras.get(from).is_some_and(|it| it.edge_flag == 0) {
            continue;
        }
        // A point, and a flat line's end, must have the polygon's colour.
        let mut last = if mode == PolygonMode::Line { corner(number + 1) } else { from };
        if is_flat && last != provoking {
            let vertex = queue.vertices[last].shaded_as(&queue.vertices[provoking]);
            let extras = queue.extras.get(last).zip(queue.extras.get(provoking));
            let extra = extras.map(|(own, provoking)| own.shaded_as(provoking));
            last = queue.vertices.len();
            queue.push_vertex(vertex, extra.as_ref());
        }
        match mode {
            PolygonMode::Line => queue.indices.extend_from_slice(&[from as u32, last as u32]),
            _ => queue.indices.push(last as u32),
        }
    }
}
