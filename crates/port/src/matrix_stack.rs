use cgmath::Matrix4;

use crate::matrix::{self, Matrix};

/// There was a `pop` with no `push` before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the matrix stack was popped more often than it was pushed")]
pub struct StackUnderflow;

/// OpenGL's matrix stack, with no limit on its depth. It starts as the identity.
///
/// As in OpenGL, each operation multiplies on the right, so the last one given is the first
/// applied to a vertex, and one whose arguments OpenGL would refuse changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct MatrixStack {
    top: Matrix,
    saved: Vec<Matrix>,
}

impl Default for MatrixStack {
    fn default() -> Self {
        Self { top: Self::IDENTITY, saved: Vec::new() }
    }
}

impl MatrixStack {
    /// The matrix that changes nothing.
    pub const IDENTITY: Matrix = matrix::IDENTITY;

    /// A stack that holds the identity.
    pub fn new() -> Self {
        Self::default()
    }

    /// The current matrix.
    #[inline]
    pub fn top(&self) -> Matrix {
        self.top
    }

    /// How many matrices it holds, the current one included.
    #[inline]
    pub fn depth(&self) -> usize {
        self.saved.len() + 1
    }

    /// `glPushMatrix`
    #[inline]
    pub fn push(&mut self) -> &mut Self {
        self.saved.push(self.top);
        self
    }

    /// `glPopMatrix`
    #[inline]
    pub fn pop(&mut self) -> Result<(), StackUnderflow> {
        self.top = self.saved.pop().ok_or(StackUnderflow)?;
        Ok(())
    }

    /// `glLoadMatrixf`
    #[inline]
    pub fn load(&mut self, matrix: Matrix) -> &mut Self {
        self.top = matrix;
        self
    }

    /// `glLoadIdentity`
    #[inline]
    pub fn load_identity(&mut self) -> &mut Self {
        self.load(Self::IDENTITY)
    }

    /// `glMultMatrixf`
    #[inline]
    pub fn multiply(&mut self, matrix: Matrix) -> &mut Self {
        self.load(matrix::product(&self.top, &matrix))
    }

    /// `glTranslatef`
    #[inline]
    pub fn translate(&mut self, offset: [f32; 3]) -> &mut Self {
        self.top[3] = matrix::apply(&self.top, [offset[0], offset[1], offset[2], 1.0]);
        self
    }

    /// `glRotatef`: counter-clockwise about an axis of any length but zero.
    #[inline]
    pub fn rotate(&mut self, degrees: f32, axis: [f32; 3]) -> &mut Self {
        matrix::rotate(&mut self.top, degrees, axis);
        self
    }

    /// `glScalef`
    #[inline]
    pub fn scale(&mut self, factors: [f32; 3]) -> &mut Self {
        for (column, factor) in self.top.iter_mut().zip(factors) {
            *column = column.map(|value| value * factor);
        }
        self
    }

    /// `glOrtho`
    pub fn ortho(
        &mut self,
        left: f32,
        right: f32,
        bottom: f32,
        top: f32,
        near: f32,
        far: f32,
    ) -> &mut Self {
        self.multiply(
            matrix::ortho([left, right], [bottom, top], [near, far]).unwrap_or(Self::IDENTITY),
        )
    }

    /// `glFrustum`
    pub fn frustum(
        &mut self,
        left: f32,
        right: f32,
        bottom: f32,
        top: f32,
        near: f32,
        far: f32,
    ) -> &mut Self {
        self.multiply(
            matrix::frustum([left, right], [bottom, top], [near, far]).unwrap_or(Self::IDENTITY),
        )
    }

    /// `gluPerspective`: `degrees` is the vertical field of view.
    pub fn perspective(&mut self, degrees: f32, aspect: f32, near: f32, far: f32) -> &mut Self {
        self.multiply(matrix::perspective(degrees, aspect, [near, far]).unwrap_or(Self::IDENTITY))
    }

    /// `gluLookAt`
    pub fn look_at(&mut self, eye: [f32; 3], target: [f32; 3], up: [f32; 3]) -> &mut Self {
        self.multiply(Matrix4::look_at_rh(eye.into(), target.into(), up.into()).into())
    }
}
