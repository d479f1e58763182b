//! Coordinate transformations and clip planes (sections 2.11 and 2.12).

use super::{Rectangle, State};
use crate::{
    Matrix, MatrixStack,
    legacy::{
        ClipPlane, ErrorCode, MatrixMode,
        machine::{Machine, Outcome, Stale, require},
    },
    matrix,
};

/// How many matrices each stack can hold.
pub const MAX_MATRIX_STACK_DEPTH: usize = 32;

#[derive(Default)]
pub struct Matrices {
    pub modelview: MatrixStack,
    pub projection: MatrixStack,
    /// By texture unit.
    pub texture: [MatrixStack; 4],
}

#[derive(Clone, Copy, Default)]
pub struct Transform {
    pub matrix_mode: MatrixMode,
    /// In eye coordinates.
    pub clip_planes: [[f32; 4]; 6],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub rectangle: Rectangle,
    pub depth_range: [f32; 2],
}

impl Default for Viewport {
    fn default() -> Self {
        Self { rectangle: Rectangle::default(), depth_range: [0.0, 1.0] }
    }
}

impl Viewport {
    /// How far the window coordinates move for each normalised device coordinate.
    pub(crate) fn scale(&self) -> [f32; 3] {
        let ([width, height], [near, far]) = (self.rectangle.size, self.depth_range);
        [width as f32 / 2.0, height as f32 / 2.0, (far - near) / 2.0]
    }

    /// The window coordinates of a point in clip coordinates, and its w.
    pub(crate) fn project(&self, clip: [f32; 4]) -> [f32; 4] {
        let [left, bottom] = self.rectangle.origin;
        let (corner, scale) = ([left as f32, bottom as f32, self.depth_range[0]], self.scale());
        let along = |axis: usize| clip[axis] / clip[3] * scale[axis] + (corner[axis] + scale[axis]);
        [along(0), along(1), along(2), clip[3]]
    }
}

impl State {
    /// Takes object coordinates to clip coordinates.
    #[inline]
    pub(crate) fn modelview_projection(&self) -> Matrix {
        matrix::product(&self.matrices.projection.top(), &self.matrices.modelview.top())
    }

    /// A plane that is given in object coordinates, in eye coordinates.
    pub(super) fn plane_to_eye(&self, plane: [f32; 4]) -> [f32; 4] {
        matrix::inverse(&self.matrices.modelview.top()).map(|column| matrix::dot(plane, column))
    }
}

impl Machine {
    /// The stack that the matrix mode names, which is about to change.
    #[inline]
    fn stack(&mut self) -> &mut MatrixStack {
        let State { matrices, transform, texturing, .. } = &mut self.state;
        let (stack, stale) = match transform.matrix_mode {
            MatrixMode::Modelview => (&mut matrices.modelview, Stale::OBJECT),
            MatrixMode::Projection => (&mut matrices.projection, Stale::OBJECT),
            MatrixMode::Texture => (&mut matrices.texture[texturing.active as usize], Stale::UNITS),
        };
        self.stale |= stale;
        stack
    }

    #[inline]
    pub fn matrix_mode(&mut self, mode: MatrixMode) {
        self.state.transform.matrix_mode = mode;
    }

    #[inline]
    pub fn push_matrix(&mut self) -> Outcome {
        let stack = self.stack();
        require(stack.depth() < MAX_MATRIX_STACK_DEPTH, ErrorCode::StackOverflow)?;
        stack.push();
        Ok(())
    }

    #[inline]
    pub fn pop_matrix(&mut self) -> Outcome {
        self.stack().pop().map_err(|_| ErrorCode::StackUnderflow)
    }

    #[inline]
    pub fn load_identity(&mut self) {
        self.stack().load_identity();
    }

    #[inline]
    pub fn load_matrix(&mut self, matrix: Matrix) {
        self.stack().load(matrix);
    }

    #[inline]
    pub fn mult_matrix(&mut self, matrix: Matrix) {
        self.stack().multiply(matrix);
    }

    #[inline]
    pub fn translate_by(&mut self, x: f32, y: f32, z: f32) {
        self.stack().translate([x, y, z]);
    }

    #[inline]
    pub fn rotate_about(&mut self, degrees: f32, x: f32, y: f32, z: f32) {
        self.stack().rotate(degrees, [x, y, z]);
    }

    #[inline]
    pub fn scale_by(&mut self, x: f32, y: f32, z: f32) {
        self.stack().scale([x, y, z]);
    }

    pub fn ortho(
        &mut self,
        left: f32,
        right: f32,
        bottom: f32,
        top: f32,
        near: f32,
        far: f32,
    ) -> Outcome {
        let ortho = matrix::ortho([left, right], [bottom, top], [near, far]);
        ortho.map(|matrix| self.mult_matrix(matrix)).ok_or(ErrorCode::InvalidValue)
    }

    pub fn frustum(
        &mut self,
        left: f32,
        right: f32,
        bottom: f32,
        top: f32,
        near: f32,
        far: f32,
    ) -> Outcome {
        let frustum = matrix::frustum([left, right], [bottom, top], [near, far]);
        frustum.map(|matrix| self.mult_matrix(matrix)).ok_or(ErrorCode::InvalidValue)
    }

    pub fn clip_plane(&mut self, plane: ClipPlane, equation: [f32; 4]) {
        self.state.transform.clip_planes[plane as usize] = self.state.plane_to_eye(equation);
        self.stale |= Stale::ENVIRONMENT;
    }

    pub fn viewport(&mut self, Rectangle { origin, size }: Rectangle) {
        let size = [0, 1].map(|axis| size[axis].min(self.backend.limits.viewport_size[axis]));
        self.state.viewport.rectangle = Rectangle { origin, size };
        self.stale |= Stale::PIPELINE | Stale::ENVIRONMENT;
    }

    pub fn depth_range(&mut self, near: f32, far: f32) {
        self.state.viewport.depth_range = [near, far].map(|depth| depth.clamp(0.0, 1.0));
        self.stale |= Stale::PIPELINE;
    }
}
