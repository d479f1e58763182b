//! Which buffers are written, and clearing them (section 4.2).

use super::clamped;
use crate::legacy::{
    Buffers, Colour, ColourBuffer, RenderMode,
    machine::{Machine, Outcome, Stale},
};

#[derive(Clone, Copy)]
pub struct ColourBufferControl {
    pub draw_buffer: ColourBuffer,
    pub write_mask: [bool; 4],
    pub index_write_mask: u32,
}

impl Default for ColourBufferControl {
    fn default() -> Self {
        Self { draw_buffer: ColourBuffer::Back, write_mask: [true; 4], index_write_mask: u32::MAX }
    }
}

#[derive(Clone, Copy)]
pub struct ClearValues {
    pub colour: Colour,
    pub depth: f32,
    pub stencil: i32,
    pub accum: Colour,
    pub index: f32,
}

impl Default for ClearValues {
    fn default() -> Self {
        Self { colour: [0.0; 4], depth: 1.0, stencil: 0, accum: [0.0; 4], index: 0.0 }
    }
}

impl Machine {
    pub fn draw_buffer(&mut self, buffer: ColourBuffer) -> Outcome {
        if buffer != self.state.colour_buffer.draw_buffer {
            self.submit();
            if let Some(feature) = self.backend.select_draw_buffer(buffer)? {
                self.report(feature);
            }
            self.state.colour_buffer.draw_buffer = buffer;
            self.stale |= Stale::KEY | Stale::PIPELINE;
        }
        Ok(())
    }

    pub fn read_buffer(&mut self, buffer: ColourBuffer) -> Outcome {
        if buffer != self.state.pixel.read_buffer {
            if let Some(feature) = self.backend.select_read_buffer(buffer)? {
                self.report(feature);
            }
            self.state.pixel.read_buffer = buffer;
        }
        Ok(())
    }

    pub fn colour_mask(&mut self, mask: [bool; 4]) {
        self.stale.change(&mut self.state.colour_buffer.write_mask, mask, Stale::PIPELINE);
    }

    pub fn depth_mask(&mut self, mask: bool) {
        self.stale.change(&mut self.state.depth.write_mask, mask, Stale::PIPELINE);
    }

    pub fn stencil_mask(&mut self, mask: u32) {
        self.stale.change(&mut self.state.stencil.write_mask, mask, Stale::PIPELINE);
    }

    pub fn index_mask(&mut self, mask: u32) {
        self.state.colour_buffer.index_write_mask = mask;
    }

    pub fn clear_colour(&mut self, colour: Colour) {
        self.state.clear.colour = clamped(colour);
    }

    pub fn clear_depth(&mut self, depth: f32) {
        self.state.clear.depth = depth.clamp(0.0, 1.0);
    }

    pub fn clear_stencil(&mut self, value: i32) {
        self.state.clear.stencil = value;
    }

    pub fn clear_accum(&mut self, colour: Colour) {
        self.state.clear.accum = colour.map(|channel| channel.clamp(-1.0, 1.0));
    }

    pub fn clear_index(&mut self, index: f32) {
        self.state.clear.index = index;
    }

    pub fn clear(&mut self, buffers: Buffers) {
        if self.state.render_mode != RenderMode::Render {
            return;
        }
        self.submit();
        self.backend.clear(&self.state, buffers - Buffers::ACCUM);
        if buffers.contains(Buffers::ACCUM) {
            self.clear_accumulation_buffer();
        }
    }
}
