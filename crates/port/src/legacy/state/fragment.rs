//! The operations on each fragment (section 4.1).

use super::{Rectangle, clamped};
use crate::legacy::{
    BlendEquation, BlendFactor, Colour, Comparison, ErrorCode, LogicOp, StencilOp,
    machine::{Machine, Outcome, Stale, require},
};

#[derive(Clone, Copy, Default)]
pub struct AlphaTest {
    pub comparison: Comparison,
    pub reference: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stencil {
    pub comparison: Comparison,
    pub reference: i32,
    pub value_mask: u32,
    /// When the stencil test fails, when the depth test fails, and when both pass.
    pub operations: [StencilOp; 3],
    pub write_mask: u32,
}

impl Default for Stencil {
    fn default() -> Self {
        Self {
            comparison: Comparison::Always,
            reference: 0,
            value_mask: u32::MAX,
            operations: [StencilOp::Keep; 3],
            write_mask: u32::MAX,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Depth {
    pub comparison: Comparison,
    pub write_mask: bool,
}

impl Default for Depth {
    fn default() -> Self {
        Self { comparison: Comparison::Less, write_mask: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blend {
    /// Source and destination.
    pub rgb: [BlendFactor; 2],
    /// Source and destination.
    pub alpha: [BlendFactor; 2],
    pub equation: BlendEquation,
    pub colour: Colour,
    pub logic_op: LogicOp,
}

impl Default for Blend {
    fn default() -> Self {
        let replace = [BlendFactor::One, BlendFactor::Zero];
        Self {
            rgb: replace,
            alpha: replace,
            equation: BlendEquation::Add,
            colour: [0.0; 4],
            logic_op: LogicOp::Copy,
        }
    }
}

impl Machine {
    pub fn scissor(&mut self, rectangle: Rectangle) {
        self.stale.change(&mut self.state.scissor, rectangle, Stale::PIPELINE);
    }

    pub fn alpha_func(&mut self, comparison: Comparison, reference: f32) {
        let test = &mut self.state.alpha_test;
        self.stale.change(&mut test.comparison, comparison, Stale::KEY);
        self.stale.change(&mut test.reference, reference.clamp(0.0, 1.0), Stale::ENVIRONMENT);
    }

    pub fn stencil_func(&mut self, comparison: Comparison, reference: i32, value_mask: u32) {
        self.state.stencil = Stencil { comparison, reference, value_mask, ..self.state.stencil };
        self.stale |= Stale::PIPELINE;
    }

    pub fn stencil_op(&mut self, fail: StencilOp, depth_fail: StencilOp, pass: StencilOp) {
        self.state.stencil.operations = [fail, depth_fail, pass];
        self.stale |= Stale::PIPELINE;
    }

    pub fn depth_func(&mut self, comparison: Comparison) {
        self.stale.change(&mut self.state.depth.comparison, comparison, Stale::PIPELINE);
    }

    pub fn blend_func_separate(
        &mut self,
        rgb: [BlendFactor; 2],
        alpha: [BlendFactor; 2],
    ) -> Outcome {
        let destinations = [rgb[1], alpha[1]];
        require(!destinations.contains(&BlendFactor::SrcAlphaSaturate), ErrorCode::InvalidEnum)?;
        self.stale.change(&mut self.state.blend.rgb, rgb, Stale::PIPELINE);
        self.stale.change(&mut self.state.blend.alpha, alpha, Stale::PIPELINE);
        Ok(())
    }

    pub fn blend_equation(&mut self, equation: BlendEquation) {
        self.stale.change(&mut self.state.blend.equation, equation, Stale::PIPELINE);
    }

    pub fn blend_colour(&mut self, colour: Colour) {
        self.stale.change(&mut self.state.blend.colour, clamped(colour), Stale::PIPELINE);
    }

    pub fn logic_op(&mut self, operation: LogicOp) {
        self.stale.change(&mut self.state.blend.logic_op, operation, Stale::PIPELINE);
    }
}
