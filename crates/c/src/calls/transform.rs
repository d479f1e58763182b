//! Matrices, clip planes and the viewport.

use std::array;

use vertexlab_port::{Matrix, legacy::ClipPlane};

use super::{
    answer::Answer,
    arguments::{Number, Parameter, Vector, named, rectangle},
};
use crate::gl::*;

pub(super) fn transposed(matrix: Matrix) -> Matrix {
    array::from_fn(|column| matrix.map(|row| row[column]))
}

#[inline]
fn columns(values: [f32; 16]) -> Matrix {
    bytemuck::cast(values)
}

calls! {
    listed |gl| {
        fn matrix_mode(mode: GLenum) = gl.matrix_mode(named(mode)?);
        fn push_matrix() = gl.push_matrix();
        fn pop_matrix() = gl.pop_matrix();
        fn load_identity() = gl.load_identity();
        fn load_matrix(matrix: impl Parameter) = gl.load_matrix(columns(matrix.floats()?));
        fn mult_matrix(matrix: impl Parameter) = gl.mult_matrix(columns(matrix.floats()?));
        fn load_transpose_matrix(matrix: impl Parameter) =
            gl.load_matrix(transposed(columns(matrix.floats()?)));
        fn mult_transpose_matrix(matrix: impl Parameter) =
            gl.mult_matrix(transposed(columns(matrix.floats()?)));
        fn translate<T: Number>(x: T, y: T, z: T) = gl.translate([x, y, z].floats());
        fn scale<T: Number>(x: T, y: T, z: T) = gl.scale([x, y, z].floats());
        fn rotate<T: Number>(degrees: T, x: T, y: T, z: T) =
            gl.rotate(degrees.float(), [x, y, z].floats());
        fn ortho(left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) =
            gl.ortho(left as f32, right as f32, bottom as f32, top as f32, near as f32, far as f32);
        fn frustum(left: f64, right: f64, bottom: f64, top: f64, near: f64, far: f64) =
            gl.frustum(left as f32, right as f32, bottom as f32, top as f32, near as f32, far as f32);
        fn clip_plane(plane: GLenum, equation: *const f64) =
            gl.clip_plane(named(plane)?, equation.floats()?);
        fn viewport(x: GLint, y: GLint, width: GLsizei, height: GLsizei) =
            gl.viewport(rectangle(x, y, width, height)?);
        fn depth_range(near: f64, far: f64) = gl.depth_range(near as f32, far as f32);
    }

    immediate |gl| {
        fn get_clip_plane(plane: GLenum, out: *mut f64) =
            Answer::at(out).all(gl.state().transform.clip_planes[named::<ClipPlane>(plane)? as usize]);
    }
}
