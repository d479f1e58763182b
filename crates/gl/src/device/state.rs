//! Calls that set state, and read no memory. Enums are OpenGL's own numbers.

use glow::HasContext;

use super::Device;
use crate::Profile;

macro_rules! calls {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),*);)*) => {
        impl Device {$(
            $(#[$doc])*
            #[inline]
            pub fn $name(&self, $($argument: $kind),*) {
                // SAFETY: the context is current, and the call takes no pointer.
                unsafe { self.gl.glow().$name($($argument),*) }
            }
        )*}
    };
}

calls! {
    /// `glEnable`
    fn enable(capability: u32);
    /// `glDisable`
    fn disable(capability: u32);
    /// `glViewport`
    fn viewport(x: i32, y: i32, width: i32, height: i32);
    /// `glScissor`
    fn scissor(x: i32, y: i32, width: i32, height: i32);
    /// `glLineWidth`
    fn line_width(width: f32);
    /// `glFrontFace`
    fn front_face(winding: u32);
    /// `glCullFace`
    fn cull_face(face: u32);
    /// `glPolygonMode`, which ES lacks.
    fn polygon_mode(face: u32, mode: u32);
    /// `glPolygonOffset`
    fn polygon_offset(factor: f32, units: f32);
    /// `glSampleCoverage`
    fn sample_coverage(value: f32, invert: bool);
    /// `glStencilFunc`
    fn stencil_func(comparison: u32, reference: i32, mask: u32);
    /// `glStencilOp`
    fn stencil_op(fail: u32, depth_fail: u32, pass: u32);
    /// `glStencilMask`
    fn stencil_mask(mask: u32);
    /// `glDepthFunc`
    fn depth_func(comparison: u32);
    /// `glDepthMask`
    fn depth_mask(mask: bool);
    /// `glBlendFuncSeparate`
    fn blend_func_separate(src_rgb: u32, dst_rgb: u32, src_alpha: u32, dst_alpha: u32);
    /// `glBlendEquation`
    fn blend_equation(equation: u32);
    /// `glBlendColor`
    fn blend_color(red: f32, green: f32, blue: f32, alpha: f32);
    /// `glColorMask`
    fn color_mask(red: bool, green: bool, blue: bool, alpha: bool);
    /// `glClearColor`
    fn clear_color(red: f32, green: f32, blue: f32, alpha: f32);
    /// `glClearDepth` or `glClearDepthf`
    fn clear_depth(depth: f64);
    /// `glClearStencil`
    fn clear_stencil(value: i32);
    /// `glClear`
    fn clear(buffers: u32);
}

impl Device {
    /// `glDepthRange` or `glDepthRangef`
    pub fn depth_range(&self, near: f32, far: f32) {
        // SAFETY: the context is current, and has the one that is called.
        unsafe {
            match self.gl.driver().profile {
                Profile::Es => self.gl.glow().depth_range_f32(near, far),
                _ => self.gl.glow().depth_range_f64(near.into(), far.into()),
            }
        }
    }

    /// `glLogicOp`, which ES lacks.
    pub fn logic_op(&self, operation: u32) {
        // SAFETY: the context is current, and the call takes no pointer.
        unsafe { self.gl.generated().LogicOp(operation) }
    }

    /// `glBindSampler` with none, so that the texture's own parameters count.
    pub fn unbind_sampler(&self, unit: u32) {
        // SAFETY: binding nothing is always valid.
        unsafe { self.gl.glow().bind_sampler(unit, None) }
    }
}
