//! `glTexParameter` (section 3.8.4).

use crate::legacy::{
    Colour, CompareMode, Comparison, DepthTextureMode, ErrorCode, Filter, TexParameter,
    TextureTarget, WrapMode,
    machine::{Machine, Outcome},
    state::clamped,
};

/// What `glGetTexParameter` tells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are OpenGL's parameters")]
pub struct TexParameters {
    pub min_filter: Filter,
    pub mag_filter: Filter,
    /// Of s, t and r.
    pub wrap: [WrapMode; 3],
    pub border_colour: Colour,
    pub priority: f32,
    pub min_lod: f32,
    pub max_lod: f32,
    pub base_level: u32,
    pub max_level: u32,
    pub lod_bias: f32,
    pub depth_texture_mode: DepthTextureMode,
    pub compare_mode: CompareMode,
    pub compare_func: Comparison,
    pub generate_mipmap: bool,
}

impl Default for TexParameters {
    fn default() -> Self {
        Self {
            min_filter: Filter::NearestMipmapLinear,
            mag_filter: Filter::Linear,
            wrap: [WrapMode::Repeat; 3],
            border_colour: [0.0; 4],
            priority: 1.0,
            min_lod: -1000.0,
            max_lod: 1000.0,
            base_level: 0,
            max_level: 1000,
            lod_bias: 0.0,
            depth_texture_mode: DepthTextureMode::Luminance,
            compare_mode: CompareMode::None,
            compare_func: Comparison::LessOrEqual,
            generate_mipmap: false,
        }
    }
}

impl TexParameters {
    fn with(mut self, parameter: TexParameter) -> Result<Self, ErrorCode> {
        use TexParameter::*;
        match parameter {
            MinFilter(filter) => self.min_filter = filter,
            MagFilter(filter @ (Filter::Nearest | Filter::Linear)) => self.mag_filter = filter,
            MagFilter(_) => return Err(ErrorCode::InvalidEnum),
            WrapS(mode) => self.wrap[0] = mode,
            WrapT(mode) => self.wrap[1] = mode,
            WrapR(mode) => self.wrap[2] = mode,
            BorderColour(colour) => self.border_colour = clamped(colour),
            Priority(priority) => self.priority = priority.clamp(0.0, 1.0),
            MinLod(lod) => self.min_lod = lod,
            MaxLod(lod) => self.max_lod = lod,
            BaseLevel(level) => self.base_level = level,
            MaxLevel(level) => self.max_level = level,
            LodBias(bias) => self.lod_bias = bias,
            DepthTextureMode(mode) => self.depth_texture_mode = mode,
            CompareMode(mode) => self.compare_mode = mode,
            CompareFunc(comparison) => self.compare_func = comparison,
            GenerateMipmap(is_generated) => self.generate_mipmap = is_generated,
        }
        Ok(self)
    }
}

impl Machine {
    pub fn tex_parameter(&mut self, target: TextureTarget, parameter: TexParameter) -> Outcome {
        let before = self.bound_texture(target).lock().parameters;
        let parameters = before.with(parameter)?;
        // Programs set the same values after each bind, which must not split the draw.
        if parameters != before {
            self.change_texture(target).lock().set_parameters(parameters);
        }
        Ok(())
    }

    pub fn prioritise_texture(&mut self, name: u32, priority: f32) {
        if let Some(texture) = self.shared.textures().get(name) {
            texture.lock().parameters.priority = priority.clamp(0.0, 1.0);
        }
    }
}
