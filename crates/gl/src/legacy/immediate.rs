use super::Legacy;
use crate::{Gl, Primitive, calls::Call, constants, context::Claim};

impl Legacy {
    /// `glBegin`. Dropping the block is `glEnd`.
    #[inline]
    pub fn begin(&self, primitive: Primitive) -> Immediate<'_> {
        let claim = self.gl.claim();
        // SAFETY: a compatibility profile has the call, and the claim rules out an open block.
        unsafe { self.gl.generated().Begin(constants::primitive(primitive)) }
        Immediate { gl: &self.gl, _claim: claim, floats: 0, bytes: 0, tex_coords: 0, vertices: 0 }
    }
}

/// The inside of a `glBegin` block. It counts in registers, so that counting costs no time.
pub struct Immediate<'a> {
    gl: &'a Gl,
    _claim: Claim<'a>,
    floats: usize,
    bytes: usize,
    tex_coords: usize,
    vertices: usize,
}

impl Immediate<'_> {
    /// `glColor3fv`
    #[inline]
    pub fn color3fv(&mut self, colour: &[f32; 3]) {
        self.floats += 1;
        // SAFETY: the driver reads three floats.
        unsafe { self.gl.generated().Color3fv(colour.as_ptr()) }
    }

    /// `glColor4ubv`
    #[inline]
    pub fn color4ubv(&mut self, colour: &[u8; 4]) {
        self.bytes += 1;
        // SAFETY: the driver reads four bytes.
        unsafe { self.gl.generated().Color4ubv(colour.as_ptr()) }
    }

    /// `glTexCoord2fv`
    #[inline]
    pub fn tex_coord2fv(&mut self, tex_coord: &[f32; 2]) {
        self.tex_coords += 1;
        // SAFETY: the driver reads two floats.
        unsafe { self.gl.generated().TexCoord2fv(tex_coord.as_ptr()) }
    }

    /// `glVertex3fv`
    #[inline]
    pub fn vertex3fv(&mut self, position: &[f32; 3]) {
        self.vertices += 1;
        // SAFETY: the driver reads three floats.
        unsafe { self.gl.generated().Vertex3fv(position.as_ptr()) }
    }
}

impl Drop for Immediate<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: this closes the block that made `self`.
        unsafe { self.gl.generated().End() }
        let counters = self.gl.counters();
        counters.call(Call::Begin);
        counters.calls(Call::Color3fv, self.floats);
        counters.calls(Call::Color4ubv, self.bytes);
        counters.calls(Call::TexCoord2fv, self.tex_coords);
        counters.calls(Call::Vertex3fv, self.vertices);
        counters.draw(Call::End, self.vertices);
        counters.sent(12 * (self.floats + self.vertices) + 4 * self.bytes + 8 * self.tex_coords);
    }
}
