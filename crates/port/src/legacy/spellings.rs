//! Other spellings of the commands, which only convert their arguments.

use super::{BlendFactor, Capability, Colour, Context, TextureUnit, vertex::Attribute};
use crate::MatrixStack;

impl Context {
    /// `glVertex4f`
    #[inline(always)]
    pub fn vertex_4d(&mut self, [x, y, z, w]: [f32; 4]) {
        self.add_vertex(x, y, z, w);
    }

    /// `glVertex3f`
    #[inline(always)]
    pub fn vertex(&mut self, [x, y, z]: [f32; 3]) {
        self.vertex_4d([x, y, z, 1.0]);
    }

    /// `glVertex2f`
    #[inline(always)]
    pub fn vertex_2d(&mut self, [x, y]: [f32; 2]) {
        self.vertex_4d([x, y, 0.0, 1.0]);
    }

    /// `glColor3f`
    #[inline(always)]
    pub fn colour(&mut self, [red, green, blue]: [f32; 3]) {
        self.colour_rgba([red, green, blue, 1.0]);
    }

    /// `glColor4f`
    #[inline(always)]
    pub fn colour_rgba(&mut self, [red, green, blue, alpha]: Colour) {
        self.set_current(Attribute::Colour, red, green, blue, alpha);
    }

    /// `glColor4ub`
    #[inline(always)]
    pub fn colour_bytes(&mut self, colour: [u8; 4]) {
        self.colour_rgba(colour.map(|channel| f32::from(channel) / 255.0));
    }

    /// `glSecondaryColor3f`
    #[inline(always)]
    pub fn secondary_colour(&mut self, [red, green, blue]: [f32; 3]) {
        self.set_current(Attribute::SecondaryColour, red, green, blue, 0.0);
    }

    /// `glNormal3f`
    #[inline(always)]
    pub fn normal(&mut self, [x, y, z]: [f32; 3]) {
        self.set_current(Attribute::Normal, x, y, z, 0.0);
    }

    /// `glTexCoord2f`
    #[inline(always)]
    pub fn tex_coord(&mut self, [s, t]: [f32; 2]) {
        self.multi_tex_coord(TextureUnit::Texture0, [s, t, 0.0, 1.0]);
    }

    /// `glMultiTexCoord4f`
    #[inline(always)]
    pub fn multi_tex_coord(&mut self, unit: TextureUnit, [s, t, r, q]: [f32; 4]) {
        self.set_current(Attribute::tex_coord(unit), s, t, r, q);
    }

    /// `glFogCoordf`
    #[inline(always)]
    pub fn fog_coord(&mut self, distance: f32) {
        self.set_current(Attribute::FogCoord, distance, 0.0, 0.0, 0.0);
    }

    /// `glEdgeFlag`
    #[inline(always)]
    pub fn edge_flag(&mut self, is_boundary: bool) {
        self.set_current(Attribute::EdgeFlag, is_boundary.into(), 0.0, 0.0, 0.0);
    }

    /// `glIndexf`, which has no effect on an RGBA framebuffer.
    pub fn index(&mut self, index: f32) {
        self.set_current(Attribute::Index, index, 0.0, 0.0, 0.0);
    }

    /// `glTranslatef`
    #[inline(always)]
    pub fn translate(&mut self, [x, y, z]: [f32; 3]) {
        self.translate_by(x, y, z);
    }

    /// `glRotatef`
    #[inline(always)]
    pub fn rotate(&mut self, degrees: f32, [x, y, z]: [f32; 3]) {
        self.rotate_about(degrees, x, y, z);
    }

    /// `glScalef`
    #[inline(always)]
    pub fn scale(&mut self, [x, y, z]: [f32; 3]) {
        self.scale_by(x, y, z);
    }

    /// `glEnable`
    #[inline(always)]
    pub fn enable(&mut self, capability: Capability) {
        self.set_enabled(capability, true);
    }

    /// `glDisable`
    #[inline(always)]
    pub fn disable(&mut self, capability: Capability) {
        self.set_enabled(capability, false);
    }

    /// `glBlendFunc`
    pub fn blend_func(&mut self, source: BlendFactor, destination: BlendFactor) {
        self.blend_func_separate([source, destination], [source, destination]);
    }

    /// `glCallLists`: calls the list at each offset from the [base](Self::list_base).
    pub fn call_lists(&mut self, offsets: impl IntoIterator<Item = u32>) {
        offsets.into_iter().for_each(|offset| self.call_list_from_base(offset));
    }

    /// `gluPerspective`: `degrees` is the vertical field of view.
    pub fn perspective(&mut self, degrees: f32, aspect: f32, near: f32, far: f32) {
        self.mult_matrix(MatrixStack::new().perspective(degrees, aspect, near, far).top());
    }

    /// `gluLookAt`
    pub fn look_at(&mut self, eye: [f32; 3], target: [f32; 3], up: [f32; 3]) {
        self.mult_matrix(MatrixStack::new().look_at(eye, target, up).top());
    }
}
