//! Polygons whose mode depends on their face, or is not to be filled (section 3.5.4).

use cgmath::{InnerSpace, Vector3};

use super::Corner;
use crate::{
    Primitive,
    legacy::{Capability, PolygonMode, ShadeModel, Winding, machine::Machine, render::Style},
};

/// A difference that a 24-bit depth buffer is sure to show.
const DEPTH_UNIT: f32 = f32::EPSILON;

impl Machine {
    pub(super) fn stage_polygons(&mut self, primitive: Primitive, corners: &[Corner]) {
        // Only separate polygons have edge flags.
        let outlined = |at: usize| {
            let mut corner = corners[at];
            corner.extra.edge_flag = 1;
            corner
        };
        let count = corners.len();
        match primitive {
            Primitive::Triangles => {
                corners.chunks(3).for_each(|triangle| self.stage_polygon(triangle, 2))
            }
            Primitive::Quads => corners.chunks(4).for_each(|quad| self.stage_polygon(quad, 3)),
            Primitive::TriangleStrip => (2..count).for_each(|i| {
                self.stage_polygon(&[i - 2 + i % 2, i - 1 - i % 2, i].map(outlined), 2)
            }),
            Primitive::TriangleFan => {
                (2..count).for_each(|i| self.stage_polygon(&[0, i - 1, i].map(outlined), 2))
            }
            Primitive::QuadStrip => (3..count)
                .step_by(2)
                .for_each(|i| self.stage_polygon(&[i - 1, i - 3, i - 2, i].map(outlined), 3)),
            _ if count > 0 => self.stage_polygon(corners, 0),
            _ => {}
        }
    }

    fn stage_polygon(&mut self, corners: &[Corner], provoking: usize) {
        let (polygon, has) = (self.state.polygon, |capability| self.state.enabled.has(capability));
        let is_back =
            (signed_area(corners) > 0.0) != (polygon.front_face == Winding::CounterClockwise);
        if has(Capability::CullFace) && polygon.cull_face.sides().contains(&is_back.into()) {
            return;
        }
        let mode = polygon.modes[usize::from(is_back)];
        let is_offset = match mode {
            PolygonMode::Fill => false,
            PolygonMode::Line => has(Capability::PolygonOffsetLine),
            PolygonMode::Point => has(Capability::PolygonOffsetPoint),
        };
        let (offset, is_flat) = (
            if is_offset { self.depth_offset(corners) } else { 0.0 },
            self.state.lighting.shade_model == ShadeModel::Flat,
        );
        let corner = |at: usize| {
            let corner = corners[at % corners.len()];
            let mut corner = if is_flat { corner.shaded_as(&corners[provoking]) } else { corner };
            corner.extra.shift[2] = offset;
            corner
        };
        let boundary = (0..corners.len()).filter(|&at| corners[at].extra.edge_flag != 0);
        match mode {
            PolygonMode::Fill if self.is_diverted() => {
                self.divert_polygon((0..corners.len()).map(corner), is_back)
            }
            PolygonMode::Fill => {
                let from_provoking = (provoking..provoking + corners.len()).map(corner);
                self.draw_corners(
                    Primitive::Polygon,
                    from_provoking,
                    Style::of(Primitive::Polygon),
                );
            }
            PolygonMode::Line => {
                let mut counter = None;
                boundary.for_each(|at| {
                    self.stage_line([corner(at), corner(at + 1)], &mut counter, is_back)
                });
            }
            PolygonMode::Point => boundary.for_each(|at| self.stage_point(&corner(at), is_back)),
        }
    }

    /// The polygon offset (section 3.5.5), in normalised device coordinates.
    fn depth_offset(&self, corners: &[Corner]) -> f32 {
        let (viewport, polygon) = (&self.state.viewport, &self.state.polygon);
        let [a, b, c] = [0, 1, 2].map(|at| {
            let [x, y, z, _] = viewport.project(corners[at].clip);
            Vector3::new(x, y, z)
        });
        let normal = (b - a).cross(c - a);
        let slope = normal.x.abs().max(normal.y.abs()) / normal.z.abs();
        let offset = (slope * polygon.offset_factor + DEPTH_UNIT * polygon.offset_units)
            / viewport.scale()[2];
        if offset.is_finite() { offset } else { 0.0 }
    }
}

/// Positive if the polygon goes counter-clockwise in the window, even if part is behind the eye.
fn signed_area(corners: &[Corner]) -> f64 {
    let point = |corner: &Corner| Vector3::from([0, 1, 3].map(|axis| f64::from(corner.clip[axis])));
    corners[1..]
        .array_windows()
        .map(|[b, c]| point(&corners[0]).dot(point(b).cross(point(c))))
        .sum()
}
