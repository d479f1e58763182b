use super::Legacy;
use crate::{Primitive, constants, context::Claim, generated};

impl Legacy {
    /// `glBegin`
    #[inline]
    pub fn begin(&self, primitive: Primitive) -> Immediate<'_> {
        let (claim, gl) = (self.gl.claim(), &self.gl.bindings().generated);
        // SAFETY: a compatibility profile has the call, and the claim rules out an open block.
        unsafe { gl.Begin(constants::primitive(primitive)) }
        Immediate { gl, _claim: claim }
    }
}

/// The inside of a `glBegin` block.
pub struct Immediate<'a> {
    gl: &'a generated::Gl,
    _claim: Claim<'a>,
}

impl Immediate<'_> {
    /// `glColor3fv`
    #[inline]
    pub fn color3fv(&mut self, colour: &[f32; 3]) {
        // SAFETY: the driver reads three floats.
        unsafe { self.gl.Color3fv(colour.as_ptr()) }
    }

    /// `glColor4ubv`
    #[inline]
    pub fn color4ubv(&mut self, colour: &[u8; 4]) {
        // SAFETY: the driver reads four bytes.
        unsafe { self.gl.Color4ubv(colour.as_ptr()) }
    }

    /// `glTexCoord2fv`
    #[inline]
    pub fn tex_coord2fv(&mut self, tex_coord: &[f32; 2]) {
        // SAFETY: the driver reads two floats.
        unsafe { self.gl.TexCoord2fv(tex_coord.as_ptr()) }
    }

    /// `glVertex3fv`
    #[inline]
    pub fn vertex3fv(&mut self, position: &[f32; 3]) {
        // SAFETY: the driver reads three floats.
        unsafe { self.gl.Vertex3fv(position.as_ptr()) }
    }

    /// `glEnd`, which dropping the block calls too.
    #[inline]
    pub fn end(self) {}
}

impl Drop for Immediate<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this closes the block that made `self`.
        unsafe { self.gl.End() }
    }
}
