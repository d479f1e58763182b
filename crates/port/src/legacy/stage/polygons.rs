//! Polygons whose mode depends on their face, or is not to be filled (section 3.5.4).

use cgmath::{InnerSpace, Vector3};

use super::Corner;
use crate::{
    Primitive,
    legacy::{
        Capability, PolygonMode, ShadeModel, Winding, machine::Machine, render::Style, state::State,
    },
};

/// A difference that a 24-bit depth buffer is sure to show.
const DEPTH_UNIT: f32 = f32::EPSILON;

/// One polygon of a block.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// Its first four corners, as numbers of the block's vertices. Any others follow in order.
    first: [usize; 4],
    pub len: usize,
    /// Which corner gives a flat polygon its colour.
    pub provoking: usize,
    /// Only separate polygons have them.
    pub has_edge_flags: bool,
}

impl Outline {
    /// It goes round a second time.
    #[inline(always)]
    pub fn corner(&self, number: usize) -> usize {
        let number = number.checked_sub(self.len).unwrap_or(number);
        self.first.get(number).copied().unwrap_or(number)
    }
}

/// Visits the polygons of a block of `count` vertices, all of which belong to one.
#[inline(always)]
pub(super) fn each_polygon(primitive: Primitive, count: usize, mut visit: impl FnMut(Outline)) {
    let has_edge_flags =
        matches!(primitive, Primitive::Triangles | Primitive::Quads | Primitive::Polygon);
    let triangle = |[a, b, c]: [usize; 3]| Outline {
        first: [a, b, c, c],
        len: 3,
        provoking: 2,
        has_edge_flags,
    };
    let quad = |first| Outline { first, len: 4, provoking: 3, has_edge_flags };
    match primitive {
        Primitive::Triangles => {
            (0..count / 3).for_each(|n| visit(triangle([0, 1, 2].map(|i| 3 * n + i))))
        }
        Primitive::Quads => {
            (0..count / 4).for_each(|n| visit(quad([0, 1, 2, 3].map(|i| 4 * n + i))))
        }
        Primitive::TriangleStrip => {
            (2..count).for_each(|i| visit(triangle([i - 2 + i % 2, i - 1 - i % 2, i])))
        }
        Primitive::TriangleFan => (2..count).for_each(|i| visit(triangle([0, i - 1, i]))),
        Primitive::QuadStrip => {
            (1..count / 2).for_each(|n| visit(quad([2 * n, 2 * n - 2, 2 * n - 1, 2 * n + 1])))
        }
        _ if count > 0 => {
            visit(Outline { first: [0, 1, 2, 3], len: count, provoking: 0, has_edge_flags })
        }
        _ => {}
    }
}

impl State {
    /// 0 for a polygon that shows its front and 1 for its back, unless it is culled. `clip` gives
    /// a vertex's clip coordinates.
    #[inline(always)]
    pub(super) fn visible_side(
        &self,
        polygon: Outline,
        clip: impl Fn(usize) -> [f32; 4],
    ) -> Option<usize> {
        // This is the sign of its area in the window, even if part is behind the eye.
        let point = |number| {
            let [x, y, _, w] = clip(polygon.corner(number)).map(f64::from);
            Vector3::new(x, y, w)
        };
        let area: f64 =
            (2..polygon.len).map(|at| point(0).dot(point(at - 1).cross(point(at)))).sum();
        let side =
            usize::from((area > 0.0) != (self.polygon.front_face == Winding::CounterClockwise));
        let is_culled = self.enabled.has(Capability::CullFace)
            && self.polygon.cull_face.sides().contains(&side);
        (!is_culled).then_some(side)
    }
}

impl Machine {
    pub(super) fn stage_polygons(&mut self, primitive: Primitive, corners: &[Corner]) {
        each_polygon(primitive, corners.len(), |polygon| self.stage_polygon(polygon, corners));
    }

    fn stage_polygon(&mut self, polygon: Outline, corners: &[Corner]) {
        let Some(side) = self.state.visible_side(polygon, |at| corners[at].clip) else { return };
        let (mode, is_back) = (self.state.polygon.modes[side], side == 1);
        let has = |capability| self.state.enabled.has(capability);
        let given = |number| corners[polygon.corner(number)];
        let is_offset = match mode {
            PolygonMode::Fill => false,
            PolygonMode::Line => has(Capability::PolygonOffsetLine),
            PolygonMode::Point => has(Capability::PolygonOffsetPoint),
        };
        let (offset, is_flat) = (
            if is_offset { self.depth_offset([0, 1, 2].map(|at| given(at).clip)) } else { 0.0 },
            self.state.lighting.shade_model == ShadeModel::Flat,
        );
        let corner = |at: usize| {
            let mut corner =
                if is_flat { given(at).shaded_as(&given(polygon.provoking)) } else { given(at) };
            corner.extra.shift[2] = offset;
            corner
        };
        let boundary = (0..polygon.len)
            .filter(|&at| !polygon.has_edge_flags || given(at).extra.edge_flag != 0);
        match mode {
            PolygonMode::Fill if self.is_diverted() => {
                self.divert_polygon((0..polygon.len).map(corner), is_back)
            }
            PolygonMode::Fill => {
                let from_provoking =
                    (polygon.provoking..polygon.provoking + polygon.len).map(corner);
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
    fn depth_offset(&self, corners: [[f32; 4]; 3]) -> f32 {
        let (viewport, polygon) = (&self.state.viewport, &self.state.polygon);
        let [a, b, c] = corners.map(|clip| {
            let [x, y, z, _] = viewport.project(clip);
            Vector3::new(x, y, z)
        });
        let normal = (b - a).cross(c - a);
        let slope = normal.x.abs().max(normal.y.abs()) / normal.z.abs();
        let offset = (slope * polygon.offset_factor + DEPTH_UNIT * polygon.offset_units)
            / viewport.scale()[2];
        if offset.is_finite() { offset } else { 0.0 }
    }
}
