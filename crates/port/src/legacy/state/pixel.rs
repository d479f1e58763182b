//! The raster position, and the modes of pixel rectangles (sections 2.13 and 3.6).

use std::sync::Arc;

use super::{PixelTransfer, State};
use crate::legacy::{
    Colour, ColourBuffer, Context, PixelMap, PixelTransferParameter,
    machine::{Machine, Outcome},
    pixels::Transfer,
};

#[derive(Clone, Copy)]
pub struct RasterPosition {
    /// Window x, y and z, and clip w.
    pub position: [f32; 4],
    pub is_valid: bool,
    pub distance: f32,
    pub colour: Colour,
    pub secondary_colour: [f32; 3],
    /// By texture unit.
    pub tex_coords: [[f32; 4]; 4],
}

impl Default for RasterPosition {
    fn default() -> Self {
        let origin = [0.0, 0.0, 0.0, 1.0];
        Self {
            position: origin,
            is_valid: true,
            distance: 0.0,
            colour: [1.0; 4],
            secondary_colour: [0.0; 3],
            tex_coords: [origin; 4],
        }
    }
}

#[derive(Clone)]
pub struct PixelMode {
    pub transfer: PixelTransfer,
    pub zoom: [f32; 2],
    pub read_buffer: ColourBuffer,
}

impl Default for PixelMode {
    fn default() -> Self {
        Self { transfer: PixelTransfer::default(), zoom: [1.0; 2], read_buffer: ColourBuffer::Back }
    }
}

impl State {
    pub(in crate::legacy) fn transfer(&self) -> Transfer<'_> {
        Transfer { modes: &self.pixel.transfer, maps: &self.pixel_maps }
    }
}

impl Context {
    /// `glPixelMapfv`
    pub fn pixel_map(&mut self, map: PixelMap, values: &[f32]) {
        self.set_pixel_map(map, values.into());
    }
}

impl Machine {
    pub fn pixel_zoom(&mut self, factors: [f32; 2]) {
        self.state.pixel.zoom = factors;
    }

    pub fn pixel_transfer(&mut self, parameter: PixelTransferParameter) {
        self.state.pixel.transfer.set(parameter);
    }

    pub fn set_pixel_map(&mut self, map: PixelMap, values: Arc<[f32]>) -> Outcome {
        self.state.pixel_maps.set(map, &values)
    }
}
