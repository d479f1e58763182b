use cgmath::Matrix4;

use crate::{
    current::Current,
    matrix::{self, Matrix},
};

/// There was a `pop` with no `push` before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the matrix stack was popped more often than it was pushed")]
pub struct StackUnderflow;

/// OpenGL's matrix stack, with no limit on its depth. It starts as the identity.
///
/// As in OpenGL, each operation multiplies on the right, so the last one given is the first
/// applied to a vertex, and one whose arguments OpenGL would refuse changes nothing.
#[derive(Debug)]
pub struct MatrixStack {
    top: Matrix,
    saved: Vec<Matrix>,
    /// Where a streaming recorder's stack keeps a copy of its top.
    mirror: Option<Current>,
}

impl Clone for MatrixStack {
    fn clone(&self) -> Self {
        Self { top: self.top, saved: self.saved.clone(), mirror: None }
    }
}

impl PartialEq for MatrixStack {
    fn eq(&self, other: &Self) -> bool {
        self.top == other.top && self.saved == other.saved
    }
}

impl Default for MatrixStack {
    fn default() -> Self {
        Self { top: Self::IDENTITY, saved: Vec::new(), mirror: None }
    }
}

impl MatrixStack {
    /// The matrix that changes nothing.
    pub const IDENTITY: Matrix = matrix::IDENTITY;

    /// A stack that holds the identity.
    pub fn new() -> Self {
        Self::default()
    }

    #[inline]
    pub(crate) fn mirror_to(&mut self, current: Option<&Current>) {
        if self.mirror.is_some() != current.is_some() {
            self.mirror = current.cloned();
        }
    }

    #[inline]
    fn changed(&mut self) -> &mut Self {
        if let Some(current) = &self.mirror {
            std::hint::cold_path();
            current.values().matrix = self.top;
        }
        self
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
        let saved = self.saved.pop().ok_or(StackUnderflow)?;
        self.load(saved);
        Ok(())
    }

    /// `glLoadMatrixf`
    #[inline]
    pub fn load(&mut self, matrix: Matrix) -> &mut Self {
        self.top = matrix;
        self.changed()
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
        self.changed()
    }

    /// `glRotatef`: counter-clockwise about an axis of any length but zero.
    #[inline]
    pub fn rotate(&mut self, degrees: f32, axis: [f32; 3]) -> &mut Self {
        matrix::rotate(&mut self.top, degrees, axis);
        self.changed()
    }

    /// `glScalef`
    #[inline]
    pub fn scale(&mut self, factors: [f32; 3]) -> &mut Self {
        for (column, factor) in self.top.iter_mut().zip(factors) {
            *column = (wide::f32x4::from_array(*column) * factor).to_array();
        }
        self.changed()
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
