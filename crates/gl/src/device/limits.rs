use glow::HasContext;

use crate::{Gl, Profile};

/// What a driver can do, where drivers differ.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// `GL_MAX_TEXTURE_SIZE`
    pub texture_size: u32,
    /// `GL_MAX_3D_TEXTURE_SIZE`
    pub texture_size_3d: u32,
    /// `GL_MAX_CUBE_MAP_TEXTURE_SIZE`
    pub cube_map_size: u32,
    /// `GL_MAX_VIEWPORT_DIMS`
    pub viewport_size: [u32; 2],
    /// The least and the greatest size of a point.
    pub point_size: [f32; 2],
    /// The least and the greatest width of a line. A forward-compatible context has only 1.
    pub line_width: [f32; 2],
    /// `GL_SUBPIXEL_BITS`
    pub subpixel_bits: u32,
    /// `GL_MAX_TEXTURE_LOD_BIAS`
    pub lod_bias: f32,
    /// The bits of an occlusion query's count: 0 on ES, which only tells whether any sample passed.
    pub query_counter_bits: u32,
    /// `GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT`
    pub uniform_alignment: usize,
    /// Whether a draw can have a base instance, which a shader can read.
    pub has_base_instance: bool,
    /// Whether textures have a border colour.
    pub has_border_colour: bool,
    /// Whether the depth buffer can be read.
    pub reads_depth: bool,
    /// Whether the stencil buffer can be read.
    pub reads_stencil: bool,
}

impl Limits {
    pub(super) fn query(gl: &Gl) -> Self {
        let (glow, is_es) = (gl.glow(), gl.driver().profile == Profile::Es);
        let pair = |name| {
            let mut values = [0.0; 2];
            // SAFETY: each name below has one value or two.
            unsafe { glow.get_parameter_f32_slice(name, &mut values) };
            values
        };
        let one = |name| pair(name)[0] as u32;
        let has = |names: &[&str]| {
            !is_es || names.iter().any(|&name| glow.supported_extensions().contains(name))
        };
        let is_forward_compatible =
            !is_es && one(glow::CONTEXT_FLAGS) & glow::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT != 0;
        let point_size =
            if is_es { glow::ALIASED_POINT_SIZE_RANGE } else { glow::POINT_SIZE_RANGE };
        Self {
            texture_size: one(glow::MAX_TEXTURE_SIZE),
            texture_size_3d: one(glow::MAX_3D_TEXTURE_SIZE),
            cube_map_size: one(glow::MAX_CUBE_MAP_TEXTURE_SIZE),
            viewport_size: pair(glow::MAX_VIEWPORT_DIMS).map(|side| side as u32),
            point_size: pair(point_size),
            line_width: match is_forward_compatible {
                true => [1.0; 2],
                false => pair(glow::ALIASED_LINE_WIDTH_RANGE),
            },
            subpixel_bits: one(glow::SUBPIXEL_BITS),
            lod_bias: pair(glow::MAX_TEXTURE_LOD_BIAS)[0],
            query_counter_bits: if is_es { 0 } else { 32 },
            uniform_alignment: one(glow::UNIFORM_BUFFER_OFFSET_ALIGNMENT).max(1) as usize,
            has_base_instance: ["GL_ARB_base_instance", "GL_ARB_shader_draw_parameters"]
                .iter()
                .all(|&name| glow.supported_extensions().contains(name)),
            has_border_colour: has(&["GL_OES_texture_border_clamp", "GL_EXT_texture_border_clamp"]),
            reads_depth: has(&["GL_NV_read_depth"]),
            reads_stencil: has(&["GL_NV_read_stencil"]),
        }
    }
}
