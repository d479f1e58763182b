//! The texture units: their environments and coordinate generation (sections 2.11.4 and 3.8.13).

use std::{array, sync::Arc};

use super::clamped;
use crate::legacy::{
    Colour, CombineFunction, CombineOperand, CombineSource, Coordinate, ErrorCode, TexEnvParameter,
    TexGenMode, TexGenParameter, TextureFunction, TextureTarget, TextureUnit,
    machine::{Machine, Outcome, Stale, require},
    texture::TextureObject,
};

#[derive(Clone, Default)]
pub struct Texturing {
    pub active: TextureUnit,
    pub units: [Unit; 4],
}

impl Texturing {
    /// The unit that commands work on.
    pub fn unit(&self) -> &Unit {
        &self.units[self.active as usize]
    }

    pub(crate) fn unit_mut(&mut self) -> &mut Unit {
        &mut self.units[self.active as usize]
    }
}

#[derive(Clone)]
pub struct Unit {
    pub environment: TexEnv,
    /// By [`Coordinate`].
    pub generation: [TexGen; 4],
    /// By [`TextureTarget`]; `None` is the target's default texture.
    pub(in crate::legacy) bound: [Option<Arc<TextureObject>>; 4],
}

impl Default for Unit {
    fn default() -> Self {
        let generation = array::from_fn(|coordinate| {
            let plane = array::from_fn(|at| f32::from(at == coordinate && at < 2));
            TexGen { mode: TexGenMode::EyeLinear, object_plane: plane, eye_plane: plane }
        });
        Self { environment: TexEnv::default(), generation, bound: Default::default() }
    }
}

impl Unit {
    /// The name of the texture that is bound to `target`.
    pub fn binding(&self, target: TextureTarget) -> u32 {
        self.bound[target as usize].as_ref().map_or(0, |texture| texture.name)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct TexGen {
    pub mode: TexGenMode,
    pub object_plane: [f32; 4],
    /// In eye coordinates.
    pub eye_plane: [f32; 4],
}

#[derive(Clone, Copy, PartialEq)]
pub struct TexEnv {
    pub function: TextureFunction,
    pub colour: Colour,
    pub rgb: Combiner,
    pub alpha: Combiner,
    pub lod_bias: f32,
    /// Whether the coordinates run across each point sprite.
    pub coord_replace: bool,
}

impl Default for TexEnv {
    fn default() -> Self {
        use CombineOperand::*;
        let combiner = |operand| Combiner {
            function: CombineFunction::Modulate,
            sources: [CombineSource::Texture, CombineSource::Previous, CombineSource::Constant],
            operands: [operand, operand, SrcAlpha],
            scale: 1,
        };
        Self {
            function: TextureFunction::Modulate,
            colour: [0.0; 4],
            rgb: combiner(SrcColour),
            alpha: combiner(SrcAlpha),
            lod_bias: 0.0,
            coord_replace: false,
        }
    }
}

/// How [`TextureFunction::Combine`] makes the colour, or the alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Combiner {
    pub function: CombineFunction,
    pub sources: [CombineSource; 3],
    pub operands: [CombineOperand; 3],
    /// 1, 2 or 4.
    pub scale: u8,
}

impl Combiner {
    /// The sources that its function reads.
    pub(crate) fn arguments(&self) -> &[CombineSource] {
        match self.function {
            CombineFunction::Replace => &self.sources[..1],
            CombineFunction::Interpolate => &self.sources,
            _ => &self.sources[..2],
        }
    }
}

fn scale(factor: f32) -> Result<u8, ErrorCode> {
    [1, 2, 4].into_iter().find(|&scale| f32::from(scale) == factor).ok_or(ErrorCode::InvalidValue)
}

impl Machine {
    pub fn active_texture(&mut self, unit: TextureUnit) {
        self.state.texturing.active = unit;
    }

    pub fn tex_env(&mut self, parameter: TexEnvParameter) -> Outcome {
        use TexEnvParameter::*;
        let stored = &mut self.state.texturing.unit_mut().environment;
        let mut environment = *stored;
        let TexEnv { rgb, alpha, .. } = &mut environment;
        match parameter {
            Mode(function) => environment.function = function,
            Colour(colour) => environment.colour = clamped(colour),
            LodBias(bias) => environment.lod_bias = bias,
            CoordReplace(replaces) => environment.coord_replace = replaces,
            CombineRgb(function) => rgb.function = function,
            CombineAlpha(CombineFunction::Dot3Rgb | CombineFunction::Dot3Rgba) => {
                return Err(ErrorCode::InvalidEnum);
            }
            CombineAlpha(function) => alpha.function = function,
            Src0Rgb(source) => rgb.sources[0] = source,
            Src1Rgb(source) => rgb.sources[1] = source,
            Src2Rgb(source) => rgb.sources[2] = source,
            Src0Alpha(source) => alpha.sources[0] = source,
            Src1Alpha(source) => alpha.sources[1] = source,
            Src2Alpha(source) => alpha.sources[2] = source,
            Operand0Rgb(operand) => rgb.operands[0] = operand,
            Operand1Rgb(operand) => rgb.operands[1] = operand,
            Operand2Rgb(operand) => rgb.operands[2] = operand,
            Operand0Alpha(operand) => alpha.operands[0] = operand,
            Operand1Alpha(operand) => alpha.operands[1] = operand,
            Operand2Alpha(operand) => alpha.operands[2] = operand,
            RgbScale(factor) => rgb.scale = scale(factor)?,
            AlphaScale(factor) => alpha.scale = scale(factor)?,
        }
        let is_alpha = |operand: &CombineOperand| {
            matches!(operand, CombineOperand::SrcAlpha | CombineOperand::OneMinusSrcAlpha)
        };
        require(environment.alpha.operands.iter().all(is_alpha), ErrorCode::InvalidEnum)?;
        let stale = match parameter {
            Colour(_) => Stale::UNITS,
            LodBias(_) => Stale::KEY | Stale::UNITS,
            _ => Stale::KEY,
        };
        self.stale.change(stored, environment, stale);
        Ok(())
    }

    pub fn tex_gen(&mut self, coordinate: Coordinate, parameter: TexGenParameter) -> Outcome {
        let mut generation = self.state.texturing.unit().generation[coordinate as usize];
        match parameter {
            TexGenParameter::Mode(mode) => generation.mode = mode,
            TexGenParameter::ObjectPlane(plane) => generation.object_plane = plane,
            TexGenParameter::EyePlane(plane) => {
                generation.eye_plane = self.state.plane_to_eye(plane)
            }
        }
        let last_coordinate = match generation.mode {
            TexGenMode::SphereMap => Coordinate::T,
            TexGenMode::ReflectionMap | TexGenMode::NormalMap => Coordinate::R,
            TexGenMode::EyeLinear | TexGenMode::ObjectLinear => Coordinate::Q,
        };
        require(coordinate as usize <= last_coordinate as usize, ErrorCode::InvalidEnum)?;
        let stored = &mut self.state.texturing.unit_mut().generation[coordinate as usize];
        self.stale.change(stored, generation, Stale::KEY | Stale::UNITS);
        Ok(())
    }
}
