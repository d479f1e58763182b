//! Evaluators.

use vertexlab_port::legacy::{
    ErrorCode::{self, InvalidEnum},
    GlEnum, Map1Target, Map2Target,
    state::Map,
};

use super::{
    answer::{Answer, Asked},
    arguments::{Number, Vector, input, named, unsigned},
};
use crate::gl::*;

/// # Safety
/// `points` must hold as many as the strides and orders reach.
unsafe fn control_points(
    points: *const impl Number,
    components: usize,
    strides: [usize; 2],
    order: [usize; 2],
) -> Result<Vec<f32>, ErrorCode> {
    let count = Map::numbers_read(components, strides, order)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { input(points, count) }.iter().map(|number| number.float()).collect())
}

calls! {
    listed |gl| {
        fn map_1<T: Number>(target: GLenum, u1: T, u2: T, stride: GLint, order: GLint, points: *const T) = {
            let target: Map1Target = named(target)?;
            let (components, stride, order) = (target.components(), unsigned(stride)?, unsigned(order)?);
            let points = control_points(points, components, [stride, components], [order, 1])?;
            gl.map_1(target, [u1, u2].floats(), stride, order, &points)
        };
        fn map_2<T: Number>(
            target: GLenum, u1: T, u2: T, u_stride: GLint, u_order: GLint,
            v1: T, v2: T, v_stride: GLint, v_order: GLint, points: *const T
        ) = {
            let target: Map2Target = named(target)?;
            let strides = [unsigned(u_stride)?, unsigned(v_stride)?];
            let order = [unsigned(u_order)?, unsigned(v_order)?];
            let points = control_points(points, target.components(), strides, order)?;
            gl.map_2(target, [[u1, u2].floats(), [v1, v2].floats()], strides, order, &points)
        };
        fn map_grid_1<T: Number>(steps: GLint, u1: T, u2: T) = gl.map_grid_1(unsigned(steps)?, [u1, u2].floats());
        fn map_grid_2<T: Number>(u_steps: GLint, u1: T, u2: T, v_steps: GLint, v1: T, v2: T) =
            gl.map_grid_2([unsigned(u_steps)?, unsigned(v_steps)?], [[u1, u2].floats(), [v1, v2].floats()]);
        fn eval_coord_1(u: [impl Number; 1]) = gl.eval_coord_1(u[0].float());
        fn eval_coord_2(uv: impl Vector) = gl.eval_coord_2(uv.floats());
        fn eval_point_1(i: GLint) = gl.eval_point_1(i);
        fn eval_point_2(i: GLint, j: GLint) = gl.eval_point_2([i, j]);
        fn eval_mesh_1(mode: GLenum, i1: GLint, i2: GLint) = gl.eval_mesh_1(named(mode)?, [i1, i2]);
        fn eval_mesh_2(mode: GLenum, i1: GLint, i2: GLint, j1: GLint, j2: GLint) =
            gl.eval_mesh_2(named(mode)?, [i1, i2], [j1, j2]);
    }

    immediate |gl| {
        fn get_map(target: GLenum, name: GLenum, out: *mut impl Asked) = {
            let (maps, out) = (&gl.state().maps, Answer::at(out));
            let (map, dimensions) = match Map1Target::from_gl(target) {
                Some(target) => (&maps.one[target as usize], 1),
                None => (&maps.two[named::<Map2Target>(target)? as usize], 2),
            };
            match name {
                COEFF => out.all(map.points.iter().copied()),
                ORDER => out.all(map.order[..dimensions].iter().map(|&order| order as u32)),
                DOMAIN => out.all(map.domain[..dimensions].iter().flatten().copied()),
                _ => Err(InvalidEnum)?,
            }
        };
    }
}
