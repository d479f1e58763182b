//! The arithmetic of OpenGL's matrices. Sums run from the first term to the last, as drivers' do,
//! so that a vertex lands where it always has.

use cgmath::{Matrix4, SquareMatrix};
use wide::f32x4;

/// A 4 × 4 matrix as an array of columns, the order that `glUniformMatrix4fv` takes.
pub type Matrix = [[f32; 4]; 4];

pub(crate) const IDENTITY: Matrix =
    [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];

#[inline]
pub(crate) fn dot(a: [f32; 4], b: [f32; 4]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
}

/// The vector at length 1, unless it has none.
#[inline]
pub(crate) fn normalised(vector @ [x, y, z]: [f32; 3]) -> [f32; 3] {
    let length = (x * x + y * y + z * z).sqrt();
    if length == 0.0 { vector } else { [x / length, y / length, z / length] }
}

#[inline(always)]
pub(crate) fn apply(&[a, b, c, d]: &Matrix, [x, y, z, w]: [f32; 4]) -> [f32; 4] {
    (f32x4::from_array(a) * x
        + f32x4::from_array(b) * y
        + f32x4::from_array(c) * z
        + f32x4::from_array(d) * w)
        .to_array()
}

#[inline(always)]
pub(crate) fn product(left: &Matrix, [a, b, c, d]: &Matrix) -> Matrix {
    [apply(left, *a), apply(left, *b), apply(left, *c), apply(left, *d)]
}

/// The identity if there is none.
pub(crate) fn inverse(matrix: &Matrix) -> Matrix {
    Matrix4::from(*matrix).invert().map_or(IDENTITY, Into::into)
}

/// Multiplies on the right by a counter-clockwise turn about an axis of any length but zero.
#[inline]
pub(crate) fn rotate(matrix: &mut Matrix, degrees: f32, axis: [f32; 3]) {
    if degrees == 0.0 {
        return;
    }
    let (sin, cos) = ((f64::from(degrees) * (std::f64::consts::PI / 180.0)) as f32).sin_cos();
    // A turn about x, y or z mixes two columns, and leaves the third exactly as it was.
    let mut mix = |first: usize, second: usize, direction: f32| {
        let (a, b, sin) = (
            f32x4::from_array(matrix[first]),
            f32x4::from_array(matrix[second]),
            sin * direction.signum(),
        );
        (matrix[first], matrix[second]) =
            ((a * cos + b * sin).to_array(), (b * cos - a * sin).to_array());
    };
    match axis {
        [0.0, 0.0, 0.0] => {}
        [x, 0.0, 0.0] => mix(1, 2, x),
        [0.0, y, 0.0] => mix(2, 0, y),
        [0.0, 0.0, z] => mix(0, 1, z),
        _ => {
            let ([x, y, z], rest) = (normalised(axis), 1.0 - cos);
            let turn = [
                [rest * (x * x) + cos, rest * (x * y) + z * sin, rest * (z * x) - y * sin, 0.0],
                [rest * (x * y) - z * sin, rest * (y * y) + cos, rest * (y * z) + x * sin, 0.0],
                [rest * (z * x) + y * sin, rest * (y * z) - x * sin, rest * (z * z) + cos, 0.0],
                IDENTITY[3],
            ];
            *matrix = product(matrix, &turn);
        }
    }
}

/// `None` where `glOrtho` refuses.
pub(crate) fn ortho(
    [left, right]: [f32; 2],
    [bottom, top]: [f32; 2],
    [near, far]: [f32; 2],
) -> Option<Matrix> {
    let has_volume = left != right && bottom != top && near != far;
    has_volume.then(|| cgmath::ortho(left, right, bottom, top, near, far).into())
}

/// `None` where `glFrustum` refuses. `cgmath::frustum` panics on a mirrored volume, which OpenGL
/// allows.
pub(crate) fn frustum(
    [left, right]: [f32; 2],
    [bottom, top]: [f32; 2],
    [near, far]: [f32; 2],
) -> Option<Matrix> {
    let (width, height, depth) = (right - left, top - bottom, far - near);
    (![width, height, depth].contains(&0.0) && near > 0.0 && far > 0.0).then_some([
        [2.0 * near / width, 0.0, 0.0, 0.0],
        [0.0, 2.0 * near / height, 0.0, 0.0],
        [(right + left) / width, (top + bottom) / height, -(far + near) / depth, -1.0],
        [0.0, 0.0, -2.0 * far * near / depth, 0.0],
    ])
}

/// `None` where `gluPerspective` does nothing. Unlike `glFrustum`, it takes any near and far that
/// differ.
pub(crate) fn perspective(degrees: f32, aspect: f32, [near, far]: [f32; 2]) -> Option<Matrix> {
    let (sin, cos) = (f64::from(degrees) / 2.0).to_radians().sin_cos();
    let [aspect, near, far] = [aspect, near, far].map(f64::from);
    let (focal, depth) = (cos / sin, far - near);
    let matrix = [
        [focal / aspect, 0.0, 0.0, 0.0],
        [0.0, focal, 0.0, 0.0],
        [0.0, 0.0, -(far + near) / depth, -1.0],
        [0.0, 0.0, -2.0 * near * far / depth, 0.0],
    ];
    (![sin, aspect, depth].contains(&0.0))
        .then(|| matrix.map(|column| column.map(|value| value as f32)))
}
