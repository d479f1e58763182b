use glow::HasContext;

/// Which OpenGL a context gives.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Profile {
    /// Everything since OpenGL 1.0.
    Compat,
    /// No `glBegin`, client arrays, display lists or quads.
    Core,
    /// OpenGL ES 3.0 or later: much as core, but with client arrays.
    Es,
}

/// What a context reports about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Driver {
    /// `GL_RENDERER`
    pub renderer: String,
    /// `GL_VENDOR`
    pub vendor: String,
    /// `GL_VERSION`
    pub version: String,
    /// The profile that was given, which need not be the one asked for.
    pub profile: Profile,
    /// The longest side of a texture, in pixels.
    pub max_texture_size: u32,
    /// Whether buffers can stay mapped: OpenGL 4.4, or an extension.
    pub persistent_mapping: bool,
    /// Whether shader invocations can be counted: OpenGL 4.6 or `ARB_pipeline_statistics_query`.
    pub pipeline_statistics: bool,
    /// Whether it has `glMultiDrawElements`, which on ES takes `EXT_multi_draw_arrays`.
    pub multi_draw: bool,
    /// Whether it has `glMultiDrawElementsIndirect` with a base instance: OpenGL 4.3, or extensions.
    pub multi_draw_indirect: bool,
}

impl Driver {
    /// # Safety
    /// `glow`'s context must be current, and at least OpenGL 3.3 or ES 3.0.
    pub(crate) unsafe fn query(glow: &glow::Context) -> Self {
        // SAFETY: the context is current, and these names exist in 3.3.
        let [renderer, vendor, version] = [glow::RENDERER, glow::VENDOR, glow::VERSION]
            .map(|name| unsafe { glow.get_parameter_string(name) });
        // SAFETY: the context is current, and each name has one integer value.
        let integer = |name| unsafe { glow.get_parameter_i32(name) } as u32;
        let is_es = glow.version().is_embedded;
        let profile = if is_es {
            Profile::Es
        } else if integer(glow::CONTEXT_PROFILE_MASK) & glow::CONTEXT_COMPATIBILITY_PROFILE_BIT != 0
        {
            Profile::Compat
        } else {
            Profile::Core
        };
        let has = |since: (u32, u32), extension: &str| {
            !is_es && (glow.version().major, glow.version().minor) >= since
                || glow.supported_extensions().contains(extension)
        };
        let es_has = |extension| is_es && glow.supported_extensions().contains(extension);
        Self {
            renderer,
            vendor,
            version,
            profile,
            max_texture_size: integer(glow::MAX_TEXTURE_SIZE),
            persistent_mapping: has((4, 4), "GL_ARB_buffer_storage")
                || es_has("GL_EXT_buffer_storage"),
            pipeline_statistics: has((4, 6), "GL_ARB_pipeline_statistics_query"),
            multi_draw: !is_es || es_has("GL_EXT_multi_draw_arrays"),
            multi_draw_indirect: has((4, 3), "GL_ARB_multi_draw_indirect")
                && has((4, 2), "GL_ARB_base_instance")
                || es_has("GL_EXT_multi_draw_indirect") && es_has("GL_EXT_base_instance"),
        }
    }

    /// Triangles that a software renderer draws at about 25 frames a second.
    pub const SOFTWARE_TRIANGLES: usize = 600_000;

    /// A guess at the triangles that it draws at an interactive rate.
    pub fn comfortable_triangles(&self) -> usize {
        Self::SOFTWARE_TRIANGLES * if self.is_software() { 1 } else { 15 }
    }

    /// Whether the CPU does the drawing, going by the renderer's name.
    pub fn is_software(&self) -> bool {
        Self::is_software_renderer(&self.renderer)
    }

    /// The same, of a `GL_RENDERER` string.
    pub fn is_software_renderer(renderer: &str) -> bool {
        let name = renderer.to_lowercase();
        ["llvmpipe", "softpipe", "swiftshader", "software", "basic render"]
            .iter()
            .any(|known| name.contains(known))
    }
}
