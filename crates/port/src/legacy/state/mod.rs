//! OpenGL's state, group by group, each with the commands that set it.
//!
//! Setting state calls no driver. It marks what is stale, which is
//! worked out afresh when something is next drawn.

#![expect(missing_docs, reason = "the fields are those of the specification's state tables")]

mod attribute_stack;
mod client;
mod enables;
mod fog;
mod fragment;
mod framebuffer;
mod lighting;
mod pixel;
mod rasterisation;
mod texturing;
mod transform;

pub use attribute_stack::AttributeStack;
pub use client::*;
pub use enables::Enables;
pub use fog::Fog;
pub use fragment::*;
pub use framebuffer::*;
pub use lighting::*;
pub use pixel::*;
pub use rasterisation::*;
pub use texturing::*;
pub use transform::*;

use super::{Colour, Hint, HintTarget, RenderMode, machine::Machine};
pub use super::{
    evaluators::{Grid, Map, Maps},
    pixels::{PixelMaps, PixelStore, PixelTransfer},
    vertex::Current,
};

/// All that `glGet` can tell. [`Context::state`](super::Context::state) lends it.
#[derive(Default)]
pub struct State {
    pub current: Current,
    pub enabled: Enables,
    pub matrices: Matrices,
    pub transform: Transform,
    pub viewport: Viewport,
    pub lighting: Lighting,
    pub fog: Fog,
    pub point: Point,
    pub line: Line,
    pub polygon: Polygon,
    pub polygon_stipple: PolygonStipple,
    pub sample_coverage: SampleCoverage,
    pub texturing: Texturing,
    pub scissor: Rectangle,
    pub alpha_test: AlphaTest,
    pub stencil: Stencil,
    pub depth: Depth,
    pub blend: Blend,
    pub colour_buffer: ColourBufferControl,
    pub clear: ClearValues,
    pub raster: RasterPosition,
    pub pixel: PixelMode,
    pub pixel_maps: PixelMaps,
    pub maps: Maps,
    pub grids: Grids,
    /// By [`HintTarget`].
    pub hints: [Hint; HintTarget::ALL.len()],
    pub list_base: u32,
    pub render_mode: RenderMode,
    pub attribute_stack: AttributeStack,
    pub client: Client,
    pub client_stack: ClientStack,
}

/// The grids of `glMapGrid1` and `glMapGrid2`.
#[derive(Clone, Copy, Default)]
pub struct Grids {
    pub one: Grid,
    pub two: [Grid; 2],
}

/// Pixels of the window, from their lower left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rectangle {
    pub origin: [i32; 2],
    pub size: [u32; 2],
}

impl Rectangle {
    /// The rectangle of this size at the window's lower left corner.
    pub fn of_size(size: [u32; 2]) -> Self {
        Self { origin: [0, 0], size }
    }
}

pub(super) fn clamped(colour: Colour) -> Colour {
    colour.map(|channel| channel.clamp(0.0, 1.0))
}

impl Machine {
    pub fn hint(&mut self, target: HintTarget, hint: Hint) {
        self.state.hints[target as usize] = hint;
    }

    pub fn list_base(&mut self, base: u32) {
        self.state.list_base = base;
    }
}
