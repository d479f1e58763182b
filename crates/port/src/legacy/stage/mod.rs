//! What the driver cannot be given as it is: polygons that are not filled, lines that are stippled
//! or too wide, and everything in selection and feedback.
//!
//! A block is taken apart here into single primitives. Those that are drawn still go to the shader
//! in object coordinates, so they land exactly where plain geometry would.

mod diverted;
mod lines;
mod outlines;
mod polygons;
mod shading;

use std::mem;

pub(super) use shading::Shaded;

use super::{
    RenderMode,
    machine::Machine,
    render::{Shape, Style},
    vertex::{Extra, Vertex},
};
use crate::{Primitive, matrix};

/// A vertex, and where it is in clip coordinates.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    vertex: Vertex,
    extra: Extra,
    clip: [f32; 4],
}

impl Corner {
    /// The corner, with all that its colour comes from taken from another.
    fn shaded_as(self, provoking: &Self) -> Self {
        let vertex = self.vertex.shaded_as(&provoking.vertex);
        Self { vertex, extra: self.extra.shaded_as(&provoking.extra), ..self }
    }
}

impl Machine {
    /// Takes the vertices from `start` on out of the queue, and draws them primitive by primitive.
    #[inline(never)]
    pub fn stage(&mut self, primitive: Primitive, start: usize) {
        self.queue.truncate(start + primitive.complete(self.queue.vertices.len() - start));
        if self.prepared.is_outlined_in_place(primitive) {
            return self.outline_in_place(primitive, start);
        }
        let (mut corners, to_clip) =
            (mem::take(&mut self.corners), self.state.modelview_projection());
        let given = self.queue.vertices[start..]
            .iter()
            .zip(self.queue.extras.get(start..).unwrap_or_default());
        corners.clear();
        corners.extend(given.map(|(&vertex, &extra)| Corner {
            vertex,
            extra,
            clip: matrix::apply(&to_clip, vertex.position),
        }));
        self.queue.truncate(start);
        match Style::of(primitive).shape {
            Shape::Points => corners.iter().for_each(|corner| self.stage_point(corner, false)),
            Shape::Polygons => self.stage_polygons(primitive, &corners),
            _ => self.stage_lines(primitive, &corners),
        }
        self.corners = corners;
    }

    fn is_diverted(&self) -> bool {
        self.state.render_mode != RenderMode::Render
    }

    fn stage_point(&mut self, corner: &Corner, is_back: bool) {
        match self.is_diverted() {
            true => self.divert_point(corner, is_back),
            false => self.draw_corners(
                Primitive::Points,
                [*corner],
                Style { shape: Shape::Points, is_back, is_shifted: true },
            ),
        }
    }

    fn draw_corners(
        &mut self,
        primitive: Primitive,
        corners: impl IntoIterator<Item = Corner>,
        style: Style,
    ) {
        let start = self.queue.vertices.len();
        corners
            .into_iter()
            .for_each(|corner| self.queue.push_vertex(corner.vertex, Some(&corner.extra)));
        self.queue.draw_vertices(primitive, start, style);
    }
}
