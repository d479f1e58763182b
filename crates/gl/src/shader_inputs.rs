//! What a draw with the caller's own program depends on.

use glow::HasContext;

use crate::{Error, Format, Gl, Layout, Profile};

impl Gl {
    /// Fails unless a program, or a pipeline of them, is bound. With none, nothing would be drawn.
    pub fn check_program(&self) -> Result<(), Error> {
        let glow = self.glow();
        // SAFETY: each name has one integer value.
        let is_bound = |name| unsafe { glow.get_parameter_i32(name) } != 0;
        let has_pipelines = || {
            let version = glow.version();
            (version.major, version.minor) >= if version.is_embedded { (3, 1) } else { (4, 1) }
                || glow.supported_extensions().contains("GL_ARB_separate_shader_objects")
        };
        match is_bound(glow::CURRENT_PROGRAM)
            || has_pipelines() && is_bound(glow::PROGRAM_PIPELINE_BINDING)
        {
            true => Ok(()),
            false => Err(Error::NoProgram),
        }
    }

    /// Fails unless the driver takes arrays of this layout.
    pub fn check_layout(&self, layout: Layout) -> Result<(), Error> {
        let has_doubles =
            layout.attributes().iter().any(|attribute| attribute.format == Format::F64);
        match has_doubles && self.driver().profile == Profile::Es {
            true => Err(Error::Unsupported("OpenGL ES has no attributes of f64; use f32".into())),
            false => Ok(()),
        }
    }

    /// `glVertexAttrib4f`: the value that a shader reads where no array feeds `location`.
    pub fn vertex_attrib_4f(&self, location: u32, [x, y, z, w]: [f32; 4]) {
        // SAFETY: no memory is read.
        unsafe { self.glow().vertex_attrib_4_f32(location, x, y, z, w) }
    }
}
