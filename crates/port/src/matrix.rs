use cgmath::{Deg, InnerSpace, Matrix4, Vector3};

/// A 4 × 4 matrix as an array of columns, the order that `glUniformMatrix4fv` takes.
pub type Matrix = [[f32; 4]; 4];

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
    pub const IDENTITY: Matrix =
        [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];

    /// A stack that holds the identity.
    pub fn new() -> Self {
        Self::default()
    }

    /// The current matrix.
    pub fn top(&self) -> Matrix {
        self.top
    }

    /// `glPushMatrix`
    pub fn push(&mut self) -> &mut Self {
        self.saved.push(self.top);
        self
    }

    /// `glPopMatrix`
    pub fn pop(&mut self) -> Result<(), StackUnderflow> {
        self.top = self.saved.pop().ok_or(StackUnderflow)?;
        Ok(())
    }

    /// `glLoadMatrixf`
    pub fn load(&mut self, matrix: Matrix) -> &mut Self {
        self.top = matrix;
        self
    }

    /// `glLoadIdentity`
    pub fn load_identity(&mut self) -> &mut Self {
        self.load(Self::IDENTITY)
    }

    /// `glMultMatrixf`
    pub fn multiply(&mut self, matrix: Matrix) -> &mut Self {
        self.load((Matrix4::from(self.top) * Matrix4::from(matrix)).into())
    }

    /// `glTranslatef`
    pub fn translate(&mut self, offset: [f32; 3]) -> &mut Self {
        self.multiply(Matrix4::from_translation(offset.into()).into())
    }

    /// `glRotatef`: counter-clockwise about an axis of any length but zero.
    pub fn rotate(&mut self, degrees: f32, axis: [f32; 3]) -> &mut Self {
        let axis = Vector3::from(axis);
        if axis.magnitude2() == 0.0 {
            return self;
        }
        self.multiply(Matrix4::from_axis_angle(axis.normalize(), Deg(degrees)).into())
    }

    /// `glScalef`
    pub fn scale(&mut self, [x, y, z]: [f32; 3]) -> &mut Self {
        self.multiply(Matrix4::from_nonuniform_scale(x, y, z).into())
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
        if left == right || bottom == top || near == far {
            return self;
        }
        self.multiply(cgmath::ortho(left, right, bottom, top, near, far).into())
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
        if left == right || bottom == top || near == far || near <= 0.0 || far <= 0.0 {
            return self;
        }
        // `cgmath::frustum` panics on a mirrored volume, which OpenGL allows.
        let (width, height, depth) = (right - left, top - bottom, far - near);
        self.multiply([
            [2.0 * near / width, 0.0, 0.0, 0.0],
            [0.0, 2.0 * near / height, 0.0, 0.0],
            [(right + left) / width, (top + bottom) / height, -(far + near) / depth, -1.0],
            [0.0, 0.0, -2.0 * far * near / depth, 0.0],
        ])
    }

    /// `gluPerspective`: `degrees` is the vertical field of view.
    pub fn perspective(&mut self, degrees: f32, aspect: f32, near: f32, far: f32) -> &mut Self {
        let top = near * (degrees.to_radians() / 2.0).tan();
        self.frustum(-top * aspect, top * aspect, -top, top, near, far)
    }

    /// `gluLookAt`
    pub fn look_at(&mut self, eye: [f32; 3], target: [f32; 3], up: [f32; 3]) -> &mut Self {
        self.multiply(Matrix4::look_at_rh(eye.into(), target.into(), up.into()).into())
    }
}
