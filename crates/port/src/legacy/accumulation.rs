//! The accumulation buffer (section 4.2.4), which is kept in the program's memory.

use vertexlab_gl::pack_colour;

use super::{
    AccumOp, Capability, Colour, Rectangle, RenderMode,
    machine::{Machine, Outcome},
    raster::Placement,
    render::{ImageKind, Key},
    state::Enables,
};

/// The precision that it is said to have. It holds floats.
pub(super) const BITS: u32 = 16;

#[derive(Default)]
pub(super) struct AccumulationBuffer {
    size: [u32; 2],
    pixels: Vec<Colour>,
}

impl AccumulationBuffer {
    fn pixels_in(
        &mut self,
        Rectangle { origin: [x, y], size: [width, height] }: Rectangle,
    ) -> impl Iterator<Item = &mut Colour> {
        let rows = self
            .pixels
            .chunks_mut(self.size[0].max(1) as usize)
            .skip(y as usize)
            .take(height as usize);
        rows.flat_map(move |row| row.iter_mut().skip(x as usize).take(width as usize))
    }
}

impl Machine {
    /// Grows the buffer to hold the window as it was at first, and the viewport. Returns the part
    /// of it that the scissor test leaves.
    fn accumulation_region(&mut self) -> Rectangle {
        let far_corner = |Rectangle { origin, size }| {
            [0, 1].map(|axis| size[axis].saturating_add_signed(origin[axis]))
        };
        let (buffer, viewport) =
            (&mut self.accumulation, far_corner(self.state.viewport.rectangle));
        let size = [0, 1].map(|axis| {
            let wanted = viewport[axis].max(buffer.size[axis]).max(self.window_size[axis]);
            wanted.min(self.backend.limits.texture_size)
        });
        if size != buffer.size {
            let pixels = vec![[0.0; 4]; size[0] as usize * size[1] as usize];
            let old = std::mem::replace(buffer, AccumulationBuffer { size, pixels });
            let kept = buffer.pixels_in(Rectangle::of_size(old.size));
            kept.zip(old.pixels).for_each(|(pixel, value)| *pixel = value);
        }
        if !self.state.enabled.has(Capability::ScissorTest) {
            return Rectangle::of_size(size);
        }
        let (origin, end) =
            (self.state.scissor.origin.map(|at| at.max(0)), far_corner(self.state.scissor));
        Rectangle {
            origin,
            size: [0, 1].map(|axis| end[axis].min(size[axis]).saturating_sub(origin[axis] as u32)),
        }
    }

    /// Most programs that clear this buffer never use it, so it costs nothing while it is all 0.
    pub fn clear_accumulation_buffer(&mut self) {
        let colour = self.state.clear.accum;
        if colour != [0.0; 4] || !self.accumulation.pixels.is_empty() {
            let region = self.accumulation_region();
            self.accumulation.pixels_in(region).for_each(|pixel| *pixel = colour);
        }
    }

    pub fn accum(&mut self, operation: AccumOp, value: f32) -> Outcome {
        self.survey_feature(super::Feature::Accumulation);
        let region = self.accumulation_region();
        if self.state.render_mode != RenderMode::Render || region.size.contains(&0) {
            return Ok(());
        }
        if matches!(operation, AccumOp::Accum | AccumOp::Load) {
            self.read_colours(region)?;
        }
        let (pixels, colours) = (self.accumulation.pixels_in(region), &mut self.scratch.colours);
        match operation {
            AccumOp::Add => pixels.flatten().for_each(|channel| *channel += value),
            AccumOp::Mult => pixels.flatten().for_each(|channel| *channel *= value),
            AccumOp::Accum | AccumOp::Load => {
                let kept = f32::from(operation == AccumOp::Accum);
                for (pixel, colour) in pixels.zip(colours) {
                    *pixel = [0, 1, 2, 3]
                        .map(|at| kept * pixel[at] + value / 255.0 * f32::from(colour[at]));
                }
            }
            AccumOp::Return => {
                colours.clear();
                colours
                    .extend(pixels.map(|pixel| pack_colour(pixel.map(|channel| channel * value))));
                self.upload_image(region.size, false)?;
                let placement = Placement {
                    origin: region.origin.map(|at| at as f32),
                    zoom: [1.0; 2],
                    size: region.size,
                };
                self.draw_image(placement, 0, |key, pipeline| {
                    let (image, has_two_buffers) = (Some(ImageKind::Colour), key.has_two_buffers);
                    *key = Key { image, has_two_buffers, ..Key::default() };
                    pipeline.enabled = pipeline.enabled.within(Enables::of(&[Capability::Dither]));
                });
            }
        }
        Ok(())
    }
}
