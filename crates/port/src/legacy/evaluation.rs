//! The commands of evaluators (section 5.1), which make vertices from [`Maps`](super::state::Maps).

use std::sync::Arc;

use super::{
    Context, ErrorCode, Map, Map1Target, Map2Target, PolygonMode, TextureUnit,
    machine::{Machine, Outcome, require},
    state::Grid,
};
use crate::Primitive;

impl Context {
    /// `glMap1f`
    pub fn map_1(
        &mut self,
        target: Map1Target,
        domain: [f32; 2],
        stride: usize,
        order: usize,
        points: &[f32],
    ) {
        let components = target.components();
        match Map::new(components, [domain, [0.0, 1.0]], [stride, components], [order, 1], points) {
            Ok(map) => self.set_map_1(target, Arc::new(map)),
            Err(error) => self.raise(error),
        }
    }

    /// `glMap2f`, given u's values and then v's.
    pub fn map_2(
        &mut self,
        target: Map2Target,
        domain: [[f32; 2]; 2],
        strides: [usize; 2],
        order: [usize; 2],
        points: &[f32],
    ) {
        match Map::new(target.components(), domain, strides, order, points) {
            Ok(map) => self.set_map_2(target, Arc::new(map)),
            Err(error) => self.raise(error),
        }
    }
}

fn grid(steps: u32, [from, to]: [f32; 2]) -> Result<Grid, ErrorCode> {
    require(steps > 0, ErrorCode::InvalidValue).map(|()| Grid { steps, from, to })
}

impl Machine {
    fn on_first_unit(&self) -> Outcome {
        require(self.state.texturing.active == TextureUnit::Texture0, ErrorCode::InvalidOperation)
    }

    pub fn set_map_1(&mut self, target: Map1Target, map: Arc<Map>) -> Outcome {
        self.on_first_unit()
            .map(|()| self.state.maps.one[target as usize] = Arc::unwrap_or_clone(map))
    }

    pub fn set_map_2(&mut self, target: Map2Target, map: Arc<Map>) -> Outcome {
        self.on_first_unit()
            .map(|()| self.state.maps.two[target as usize] = Arc::unwrap_or_clone(map))
    }

    pub fn map_grid_1(&mut self, steps: u32, domain: [f32; 2]) -> Outcome {
        grid(steps, domain).map(|grid| self.state.grids.one = grid)
    }

    pub fn map_grid_2(&mut self, steps: [u32; 2], domain: [[f32; 2]; 2]) -> Outcome {
        self.state.grids.two = [grid(steps[0], domain[0])?, grid(steps[1], domain[1])?];
        Ok(())
    }

    /// Gives one vertex, and leaves the current values as they were.
    fn evaluate(&mut self, dimensions: usize, at: [f32; 2]) {
        let enabled = self.state.enabled;
        let evaluated =
            self.state.maps.evaluate(dimensions, at, |capability| enabled.has(capability));
        let Some([x, y, z, w]) = evaluated.position else { return };
        let (before, vertex) = (self.state.current, &mut self.state.current.vertex);
        vertex.colour = evaluated.colour.unwrap_or(vertex.colour);
        vertex.normal = evaluated.normal.unwrap_or(vertex.normal);
        vertex.tex_coord = evaluated.tex_coord.unwrap_or(vertex.tex_coord);
        self.add_vertex(x, y, z, w);
        self.state.current.restore(before);
    }

    pub fn eval_coord_1(&mut self, u: f32) {
        self.evaluate(1, [u, 0.0]);
    }

    pub fn eval_coord_2(&mut self, uv: [f32; 2]) {
        self.evaluate(2, uv);
    }

    pub fn eval_point_1(&mut self, i: i32) {
        self.eval_coord_1(self.state.grids.one.at(i));
    }

    pub fn eval_point_2(&mut self, [i, j]: [i32; 2]) {
        let [u, v] = self.state.grids.two;
        self.eval_coord_2([u.at(i), v.at(j)]);
    }

    pub fn eval_mesh_1(&mut self, mode: PolygonMode, [first, last]: [i32; 2]) -> Outcome {
        require(mode != PolygonMode::Fill, ErrorCode::InvalidEnum)?;
        self.begin(if mode == PolygonMode::Line {
            Primitive::LineStrip
        } else {
            Primitive::Points
        });
        (first..=last).for_each(|i| self.eval_point_1(i));
        self.end()
    }

    pub fn eval_mesh_2(
        &mut self,
        mode: PolygonMode,
        [i1, i2]: [i32; 2],
        [j1, j2]: [i32; 2],
    ) -> Outcome {
        let row = |j| (i1..=i2).map(move |i| [i, j]);
        match mode {
            PolygonMode::Point => self.eval_block(Primitive::Points, (j1..=j2).flat_map(row)),
            PolygonMode::Line => {
                (j1..=j2).try_for_each(|j| self.eval_block(Primitive::LineStrip, row(j)))?;
                (i1..=i2).try_for_each(|i| {
                    self.eval_block(Primitive::LineStrip, (j1..=j2).map(|j| [i, j]))
                })
            }
            PolygonMode::Fill => (j1..j2).try_for_each(|j| {
                self.eval_block(
                    Primitive::TriangleStrip,
                    row(j).flat_map(|[i, j]| [[i, j], [i, j + 1]]),
                )
            }),
        }
    }

    fn eval_block(
        &mut self,
        primitive: Primitive,
        points: impl Iterator<Item = [i32; 2]>,
    ) -> Outcome {
        self.begin(primitive);
        points.for_each(|point| self.eval_point_2(point));
        self.end()
    }
}
