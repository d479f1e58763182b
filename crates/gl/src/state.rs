use glow::HasContext;

use crate::{Error, Gl, Profile};

/// The switches that a frame depends on. All are set together, so none is inherited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RenderState {
    /// `GL_DEPTH_TEST`
    pub depth_test: bool,
    /// `GL_CULL_FACE`
    pub cull_back_faces: bool,
    /// Blend a premultiplied colour over what is there.
    pub blend: bool,
    /// Draw edges only.
    pub wireframe: bool,
    /// Stop after the vertex stage: no clear, and no pixels.
    pub discard: bool,
}

impl Gl {
    /// Sets every switch. Fails, and sets none, for a wireframe on ES.
    pub fn set_state(&self, state: RenderState) -> Result<(), Error> {
        let (glow, is_es) = (self.glow(), self.driver().profile == Profile::Es);
        if is_es && state.wireframe {
            return Err(Error::Unsupported(
                "OpenGL ES has no glPolygonMode, and so no wireframe".into(),
            ));
        }
        for (switch, on) in [
            (glow::DEPTH_TEST, state.depth_test),
            (glow::CULL_FACE, state.cull_back_faces),
            (glow::BLEND, state.blend),
            (glow::RASTERIZER_DISCARD, state.discard),
            (glow::SCISSOR_TEST, false),
            (glow::DITHER, false),
        ] {
            // SAFETY: no memory is read.
            unsafe { if on { glow.enable(switch) } else { glow.disable(switch) } }
        }
        // SAFETY: no memory is read.
        unsafe {
            glow.blend_func(glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            if !is_es {
                let mode = if state.wireframe { glow::LINE } else { glow::FILL };
                glow.polygon_mode(glow::FRONT_AND_BACK, mode);
            }
        }
        Ok(())
    }
}
