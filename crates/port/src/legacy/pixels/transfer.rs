//! What `glPixelTransfer` and `glPixelMap` do to pixels on their way.

use std::array;

use crate::legacy::{ErrorCode, PixelMap, PixelTransferParameter};

/// The modes of `glPixelTransfer`.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are OpenGL's parameters")]
pub struct PixelTransfer {
    pub map_colour: bool,
    pub map_stencil: bool,
    pub index_shift: i32,
    pub index_offset: i32,
    pub colour_scale: [f32; 4],
    pub colour_bias: [f32; 4],
    pub depth_scale: f32,
    pub depth_bias: f32,
}

impl Default for PixelTransfer {
    fn default() -> Self {
        Self {
            map_colour: false,
            map_stencil: false,
            index_shift: 0,
            index_offset: 0,
            colour_scale: [1.0; 4],
            colour_bias: [0.0; 4],
            depth_scale: 1.0,
            depth_bias: 0.0,
        }
    }
}

impl PixelTransfer {
    pub(crate) fn set(&mut self, parameter: PixelTransferParameter) {
        use PixelTransferParameter::*;
        match parameter {
            MapColour(on) => self.map_colour = on,
            MapStencil(on) => self.map_stencil = on,
            IndexShift(bits) => self.index_shift = bits,
            IndexOffset(offset) => self.index_offset = offset,
            RedScale(scale) => self.colour_scale[0] = scale,
            GreenScale(scale) => self.colour_scale[1] = scale,
            BlueScale(scale) => self.colour_scale[2] = scale,
            AlphaScale(scale) => self.colour_scale[3] = scale,
            DepthScale(scale) => self.depth_scale = scale,
            RedBias(bias) => self.colour_bias[0] = bias,
            GreenBias(bias) => self.colour_bias[1] = bias,
            BlueBias(bias) => self.colour_bias[2] = bias,
            AlphaBias(bias) => self.colour_bias[3] = bias,
            DepthBias(bias) => self.depth_bias = bias,
        }
    }

    /// Whether colours pass unchanged.
    pub(crate) fn is_identity(&self) -> bool {
        !self.map_colour && self.colour_scale == [1.0; 4] && self.colour_bias == [0.0; 4]
    }
}

/// The tables of `glPixelMap`.
#[derive(Clone, Debug)]
pub struct PixelMaps([Vec<f32>; 10]);

impl Default for PixelMaps {
    fn default() -> Self {
        Self(array::from_fn(|_| vec![0.0]))
    }
}

impl PixelMaps {
    /// `GL_MAX_PIXEL_MAP_TABLE`
    pub const MAX_SIZE: usize = 256;

    pub(crate) fn set(&mut self, map: PixelMap, values: &[f32]) -> Result<(), ErrorCode> {
        use PixelMap::*;
        let takes_index = !matches!(map, RToR | GToG | BToB | AToA);
        if !(1..=Self::MAX_SIZE).contains(&values.len())
            || (takes_index && !values.len().is_power_of_two())
        {
            return Err(ErrorCode::InvalidValue);
        }
        let kept = |&value: &f32| match map {
            IToI => value,
            SToS => value.round(),
            _ => value.clamp(0.0, 1.0),
        };
        self.0[map as usize] = values.iter().map(kept).collect();
        Ok(())
    }

    /// One table, which is never empty.
    pub fn get(&self, map: PixelMap) -> &[f32] {
        &self.0[map as usize]
    }

    fn by_index(&self, map: PixelMap, index: i32) -> f32 {
        let table = self.get(map);
        table[index as usize & (table.len() - 1)]
    }
}

/// The modes and the tables together.
#[derive(Clone, Copy)]
pub(crate) struct Transfer<'a> {
    pub(crate) modes: &'a PixelTransfer,
    pub(crate) maps: &'a PixelMaps,
}

impl Transfer<'_> {
    /// Not yet clamped.
    pub(crate) fn colour(self, colour: [f32; 4]) -> [f32; 4] {
        use PixelMap::*;
        array::from_fn(|channel| {
            let value = colour[channel] * self.modes.colour_scale[channel]
                + self.modes.colour_bias[channel];
            if !self.modes.map_colour {
                return value;
            }
            let table = self.maps.get([RToR, GToG, BToB, AToA][channel]);
            table[(value.clamp(0.0, 1.0) * (table.len() - 1) as f32).round() as usize]
        })
    }

    pub(super) fn colour_of_index(self, index: f64) -> [f32; 4] {
        use PixelMap::*;
        [IToR, IToG, IToB, IToA].map(|map| self.maps.by_index(map, self.shifted(index)))
    }

    pub(crate) fn depth(self, depth: f32) -> f32 {
        (depth * self.modes.depth_scale + self.modes.depth_bias).clamp(0.0, 1.0)
    }

    pub(crate) fn stencil(self, index: f64) -> i32 {
        let index = self.shifted(index);
        if self.modes.map_stencil {
            self.maps.by_index(PixelMap::SToS, index) as i32
        } else {
            index
        }
    }

    fn shifted(self, index: f64) -> i32 {
        let shifted = (index * 2_f64.powi(self.modes.index_shift)).floor() as i64;
        (shifted as i32).wrapping_add(self.modes.index_offset)
    }
}
