//! Bézier curves and surfaces: section 5.1 of the specification.

use std::array;

use cgmath::{InnerSpace, Vector4};

use super::{Capability, ErrorCode, GlEnum, Map1Target, Map2Target};

/// For each target in order, the one control point that its map starts with.
const INITIAL_POINTS: [&[f32]; 9] = [
    &[1.0; 4],
    &[1.0],
    &[0.0, 0.0, 1.0],
    &[0.0],
    &[0.0; 2],
    &[0.0; 3],
    &[0.0, 0.0, 0.0, 1.0],
    &[0.0; 3],
    &[0.0, 0.0, 0.0, 1.0],
];

impl Map1Target {
    /// The numbers in one control point.
    pub fn components(self) -> usize {
        INITIAL_POINTS[self as usize].len()
    }
}

impl Map2Target {
    /// The numbers in one control point.
    pub fn components(self) -> usize {
        INITIAL_POINTS[self as usize].len()
    }
}

/// The control points of a surface. A curve is a surface of order 1 in v.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// The ranges of u and of v.
    pub domain: [[f32; 2]; 2],
    /// The control points along u and along v.
    pub order: [usize; 2],
    /// The numbers in one control point.
    pub components: usize,
    /// With no gaps, and v running fastest.
    pub points: Vec<f32>,
}

impl Map {
    /// `GL_MAX_EVAL_ORDER`
    pub const MAX_ORDER: usize = 30;

    /// Copies control points that lie `strides` numbers apart along u and along v.
    pub fn new(
        components: usize,
        domain: [[f32; 2]; 2],
        strides: [usize; 2],
        order: [usize; 2],
        points: &[f32],
    ) -> Result<Self, ErrorCode> {
        let count = Self::numbers_read(components, strides, order)?;
        if domain.iter().any(|range| range[0] == range[1]) || points.len() < count {
            return Err(ErrorCode::InvalidValue);
        }
        let starts =
            (0..order[0]).flat_map(|i| (0..order[1]).map(move |j| i * strides[0] + j * strides[1]));
        let points = starts.flat_map(|start| &points[start..][..components]).copied().collect();
        Ok(Self { domain, order, components, points })
    }

    /// How long a slice [`Self::new`] needs.
    pub fn numbers_read(
        components: usize,
        strides: [usize; 2],
        order: [usize; 2],
    ) -> Result<usize, ErrorCode> {
        let is_valid = |axis: usize| {
            (1..=Self::MAX_ORDER).contains(&order[axis])
                && (components..=i32::MAX as usize).contains(&strides[axis])
        };
        if !((1..=4).contains(&components) && is_valid(0) && is_valid(1)) {
            return Err(ErrorCode::InvalidValue);
        }
        Ok((order[0] - 1) * strides[0] + (order[1] - 1) * strides[1] + components)
    }

    /// The point at (u, v), filled up from (0, 0, 0, 1).
    fn point(&self, at: [f32; 2]) -> [f32; 4] {
        let mut point = self.sum(&self.weights(0, at), &self.weights(1, at));
        if self.components < 4 {
            point[3] = 1.0;
        }
        point
    }

    /// The unit normal where the surface has `point`.
    fn normal(&self, at: [f32; 2], point: [f32; 4]) -> [f32; 3] {
        let along_u = self.sum(&self.slopes(0, at), &self.weights(1, at));
        let along_v = self.sum(&self.weights(0, at), &self.slopes(1, at));
        let point = Vector4::from(point);
        // The quotient rule, less a factor of w² that normalising would remove.
        let [along_u, along_v] = [along_u, along_v]
            .map(|tangent| (Vector4::from(tangent) * point.w - point * tangent[3]).truncate());
        let normal = along_u.cross(along_v);
        (if normal.magnitude2() > 0.0 { normal.normalize() } else { normal }).into()
    }

    fn sum(&self, along_u: &Weights, along_v: &Weights) -> [f32; 4] {
        let mut sum = [0.0; 4];
        for (row, u_weight) in self.points.chunks(self.order[1] * self.components).zip(along_u) {
            for (point, v_weight) in row.chunks(self.components).zip(along_v) {
                for (total, value) in sum.iter_mut().zip(point) {
                    *total += u_weight * v_weight * value;
                }
            }
        }
        sum
    }

    fn weights(&self, axis: usize, at: [f32; 2]) -> Weights {
        bernstein(self.order[axis], self.fraction(axis, at))
    }

    /// The weights' derivatives, up to a positive factor.
    fn slopes(&self, axis: usize, at: [f32; 2]) -> Weights {
        let [from, to] = self.domain[axis];
        let lower = bernstein(self.order[axis] - 1, self.fraction(axis, at));
        array::from_fn(|i| {
            (i.checked_sub(1).map_or(0.0, |i| lower[i]) - lower[i]) * (to - from).signum()
        })
    }

    fn fraction(&self, axis: usize, at: [f32; 2]) -> f32 {
        let [from, to] = self.domain[axis];
        (at[axis] - from) / (to - from)
    }
}

type Weights = [f32; Map::MAX_ORDER];

/// The `order` Bernstein polynomials at `t`, then zeros.
fn bernstein(order: usize, t: f32) -> Weights {
    let mut weights = [0.0; Map::MAX_ORDER];
    weights[0] = if order == 0 { 0.0 } else { 1.0 };
    for degree in 1..order {
        for i in (1..=degree).rev() {
            weights[i] = weights[i] * (1.0 - t) + weights[i - 1] * t;
        }
        weights[0] *= 1.0 - t;
    }
    weights
}

/// Every evaluator's map, by its target `as usize`.
#[derive(Clone, Debug)]
pub struct Maps {
    /// Those of `glMap1`.
    pub one: [Map; 9],
    /// Those of `glMap2`.
    pub two: [Map; 9],
}

impl Default for Maps {
    fn default() -> Self {
        let maps = INITIAL_POINTS.map(|point| Map {
            domain: [[0.0, 1.0]; 2],
            order: [1; 2],
            components: point.len(),
            points: point.to_vec(),
        });
        Self { one: maps.clone(), two: maps }
    }
}

/// What the enabled maps give at one place.
pub(crate) struct Evaluated {
    pub(crate) position: Option<[f32; 4]>,
    pub(crate) colour: Option<[f32; 4]>,
    pub(crate) normal: Option<[f32; 3]>,
    pub(crate) tex_coord: Option<[f32; 4]>,
}

impl Maps {
    pub(crate) fn evaluate(
        &self,
        dimensions: usize,
        at: [f32; 2],
        is_enabled: impl Fn(Capability) -> bool,
    ) -> Evaluated {
        use Map1Target::*;
        // Of several maps for one attribute, the one with the most components counts.
        let first_enabled = |targets: &[Map1Target]| {
            targets.iter().find_map(|&target| {
                let (number, map) = match dimensions {
                    1 => (target.to_gl(), &self.one[target as usize]),
                    _ => (Map2Target::ALL[target as usize].to_gl(), &self.two[target as usize]),
                };
                Capability::from_gl(number).is_some_and(&is_enabled).then_some(map)
            })
        };
        let point = |targets: &[Map1Target]| first_enabled(targets).map(|map| map.point(at));

        let surface = first_enabled(&[Vertex4, Vertex3]);
        let position = surface.map(|map| map.point(at));
        let automatic = (surface.zip(position))
            .filter(|_| dimensions == 2 && is_enabled(Capability::AutoNormal))
            .map(|(map, position)| map.normal(at, position));
        Evaluated {
            position,
            colour: point(&[Colour4]),
            normal: automatic.or_else(|| point(&[Normal]).map(|[x, y, z, _]| [x, y, z])),
            tex_coord: point(&[TextureCoord4, TextureCoord3, TextureCoord2, TextureCoord1]),
        }
    }
}

/// One axis of `glMapGrid`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// How many equal steps lead from one end to the other.
    pub steps: u32,
    /// The value at step 0.
    pub from: f32,
    /// The value at the last step.
    pub to: f32,
}

impl Default for Grid {
    fn default() -> Self {
        Self { steps: 1, from: 0.0, to: 1.0 }
    }
}

impl Grid {
    /// The last step gives exactly `to`, so that neighbouring patches meet.
    pub(crate) fn at(self, step: i32) -> f32 {
        if step as u32 == self.steps {
            return self.to;
        }
        step as f32 * ((self.to - self.from) / self.steps as f32) + self.from
    }
}
