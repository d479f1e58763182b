//! The raster position, and the bitmaps and pixel rectangles that are drawn there (sections 2.13,
//! 3.6.5, 3.7 and 4.3.3). They become quads in window coordinates.

use vertexlab_gl::Texels;

use super::{
    Capability, Comparison, CopyType, ErrorCode, FogCoordSource, PixelFormat, Rectangle,
    RenderMode, StencilOp, TextureUnit,
    feedback::{Token, WindowVertex},
    image::Image,
    machine::{Machine, Outcome, require},
    render::{ImageKind, Key, Pipeline, Style},
    stage::Shaded,
    state::{Current, Enables, RasterPosition, Stencil, clamped},
    vertex::{Extra, Vertex},
};
use crate::Primitive;

/// Where a pixel rectangle goes.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub origin: [f32; 2],
    pub zoom: [f32; 2],
    pub size: [u32; 2],
}

impl Machine {
    pub fn raster_pos(&mut self, position: [f32; 4]) {
        let state = &mut self.state;
        let shaded = Shaded::of(
            state,
            &Current::of(Vertex { position, ..state.current.vertex }, state.current.extra),
            false,
            |side| state.lighting.materials[side],
        );
        state.raster.is_valid = shaded.is_inside(state);
        if !state.raster.is_valid {
            return;
        }
        let [x, y, z, _] = shaded.eye;
        state.raster = RasterPosition {
            position: state.viewport.project(shaded.clip),
            is_valid: true,
            distance: match state.fog.coord_source {
                FogCoordSource::FogCoord => state.current.fog_coord(),
                FogCoordSource::FragmentDepth => (x * x + y * y + z * z).sqrt(),
            },
            colour: shaded.colour,
            secondary_colour: shaded.secondary_colour,
            tex_coords: shaded.tex_coords,
        };
        if state.render_mode == RenderMode::Select {
            self.selection.hit(state.raster.position[2]);
        }
    }

    pub fn window_pos(&mut self, [x, y, z]: [f32; 3]) {
        let (current, [near, far]) = (self.state.current, self.state.viewport.depth_range);
        let is_given = self.state.fog.coord_source == FogCoordSource::FogCoord;
        self.state.raster = RasterPosition {
            position: [x, y, near + z.clamp(0.0, 1.0) * (far - near), 1.0],
            is_valid: true,
            distance: if is_given { current.fog_coord() } else { 0.0 },
            colour: clamped(current.colour()),
            secondary_colour: current.secondary_colour().map(|channel| channel.clamp(0.0, 1.0)),
            tex_coords: std::array::from_fn(|unit| current.tex_coord(TextureUnit::ALL[unit])),
        };
        if self.state.render_mode == RenderMode::Select {
            self.selection.hit(self.state.raster.position[2]);
        }
    }

    /// Whether something is to be drawn at the raster position. In feedback, it is noted instead.
    fn reaches_window(&mut self, token: Token) -> bool {
        let RasterPosition { position, is_valid, colour, tex_coords: [tex_coord, ..], .. } =
            self.state.raster;
        if is_valid && self.state.render_mode == RenderMode::Feedback {
            self.feedback.record(token, &[WindowVertex { position, colour, tex_coord }]);
        }
        is_valid && self.state.render_mode == RenderMode::Render
    }

    /// What every fragment at the raster position has.
    fn raster_vertex(&self, object: f32) -> (Vertex, Extra) {
        let RasterPosition {
            position: [_, _, z, _],
            colour,
            tex_coords: [tex_coord, rest @ ..],
            ..
        } = self.state.raster;
        let mut extra = Extra::default();
        (extra.tex_coords, extra.fog_coord) = (rest, self.state.raster.distance);
        extra.secondary_colour = self.state.raster.secondary_colour;
        (
            Vertex { position: [0.0, 0.0, z, 1.0], colour, normal: [0.0; 3], object, tex_coord },
            extra,
        )
    }

    /// Draws the bits in the scratch space, one quad for each run of them.
    pub fn bitmap(&mut self, width: usize, origin: [f32; 2], advance: [f32; 2]) {
        if self.reaches_window(Token::Bitmap) && !self.scratch.bits.is_empty() {
            self.survey_feature(super::Feature::Images);
            let mut has_extras = false;
            let object = self.prepare_for_window(|key, _| {
                *key = key.for_window(None);
                has_extras = key.attributes().intersects(super::vertex::Attributes::EXTRA);
            });
            let (vertex, extra) = self.raster_vertex(object);
            // A position that was meant to be whole may have come out just below that.
            let [left, bottom] =
                [0, 1].map(|axis| (self.state.raster.position[axis] - origin[axis] + 1e-4).floor());
            let start = self.queue.vertices.len();
            for (y, row) in
                (0..).map(|row| bottom + row as f32).zip(self.scratch.bits.chunks(width))
            {
                let mut x = left;
                for run in row.chunk_by(|a, b| a == b) {
                    let end = x + run.len() as f32;
                    for [x, y] in [[x, y], [end, y], [end, y + 1.0], [x, y + 1.0]]
                        .into_iter()
                        .filter(|_| run[0])
                    {
                        let position = [x, y, vertex.position[2], 1.0];
                        self.queue.push_vertex(
                            Vertex { position, ..vertex },
                            has_extras.then_some(&extra),
                        );
                    }
                    x = end;
                }
            }
            self.queue.draw_vertices(Primitive::Quads, start, Style::of(Primitive::Quads));
        }
        if self.state.raster.is_valid {
            (0..2).for_each(|axis| self.state.raster.position[axis] += advance[axis]);
        }
    }

    pub fn draw_pixels(&mut self, image: &Image) -> Outcome {
        let kind = match image.packing.format {
            PixelFormat::DepthComponent => CopyType::Depth,
            PixelFormat::StencilIndex => CopyType::Stencil,
            _ => CopyType::Colour,
        };
        self.check_buffer(kind)?;
        if !self.reaches_window(Token::DrawPixel) || image.bytes.is_empty() {
            return Ok(());
        }
        self.unpack(image);
        self.draw_at_raster_position(kind, [image.packing.size[0], image.packing.size[1]])
    }

    pub fn copy_pixels(&mut self, source: Rectangle, kind: CopyType) -> Outcome {
        self.check_buffer(kind)?;
        if !self.reaches_window(Token::CopyPixel) || source.size.contains(&0) {
            return Ok(());
        }
        let size = source.size.map(|side| side.min(self.backend.limits.texture_size));
        match kind {
            CopyType::Colour => self.copy_colours(Rectangle { size, ..source })?,
            CopyType::Depth => self.copy_depths(Rectangle { size, ..source })?,
            CopyType::Stencil => self.copy_stencil(Rectangle { size, ..source })?,
        }
        self.draw_at_raster_position(kind, size)
    }

    fn check_buffer(&self, kind: CopyType) -> Outcome {
        let has_buffer = match kind {
            CopyType::Colour => true,
            CopyType::Depth => self.backend.device.framebuffer_info().depth_bits > 0,
            CopyType::Stencil => self.backend.device.framebuffer_info().stencil_bits > 0,
        };
        require(has_buffer, ErrorCode::InvalidOperation)
    }

    /// Draws the pixels in the scratch space.
    fn draw_at_raster_position(&mut self, kind: CopyType, size: [u32; 2]) -> Outcome {
        self.survey_feature(super::Feature::Images);
        let [x, y, ..] = self.state.raster.position;
        let placement =
            Placement { origin: [x.round(), y.round()], zoom: self.state.pixel.zoom, size };
        if kind == CopyType::Stencil {
            self.scratch.colours.clear();
            self.scratch.colours.extend(self.scratch.stencil.iter().map(|&index| [index; 4]));
        }
        self.upload_image(size, kind == CopyType::Depth)?;
        match kind {
            CopyType::Colour => self
                .draw_image(placement, 0, |key, _| *key = key.for_window(Some(ImageKind::Colour))),
            CopyType::Depth => self
                .draw_image(placement, 0, |key, _| *key = key.for_window(Some(ImageKind::Depth))),
            CopyType::Stencil => self.draw_stencil_image(placement),
        }
        Ok(())
    }

    /// Makes the colours or the depths in the scratch space the image that is drawn next.
    pub fn upload_image(&mut self, size: [u32; 2], is_depth: bool) -> Outcome {
        self.submit();
        let texels = if is_depth {
            Texels::Depths(&self.scratch.fixed_depths)
        } else {
            Texels::Colours(&self.scratch.colours)
        };
        self.backend.set_image(size, texels).map_err(|error| self.failed(error))
    }

    /// A shader cannot write the stencil buffer. So the rectangle is cleared, with a ninth bit
    /// that every index is taken to have, and then each bit is set where the image has it.
    fn draw_stencil_image(&mut self, placement: Placement) {
        for bit in (0..=8).rev() {
            self.draw_image(placement, bit, |key, pipeline| {
                *key = Key { image: Some(ImageKind::Stencil), ..Key::default() };
                let (reference, written) = if bit == 8 { (0, 0xff) } else { (0xff, 1 << bit) };
                let kept = pipeline.enabled.within(Enables::of(&[Capability::ScissorTest]));
                pipeline.enabled = kept.with(Enables::of(&[Capability::StencilTest]));
                pipeline.colour_mask = [false; 4];
                pipeline.stencil = Stencil {
                    comparison: Comparison::Always,
                    reference,
                    operations: [StencilOp::Replace; 3],
                    write_mask: pipeline.stencil.write_mask & written,
                    ..pipeline.stencil
                };
            });
        }
    }

    pub fn draw_image(
        &mut self,
        Placement { origin, zoom, size }: Placement,
        bit: u8,
        adjust: impl FnOnce(&mut Key, &mut Pipeline),
    ) {
        let object = self.prepare_for_window(adjust);
        let ((vertex, extra), start) = (self.raster_vertex(object), self.queue.vertices.len());
        let [width, height] = size.map(|side| side as f32);
        for [s, t] in [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]] {
            let position =
                [origin[0] + zoom[0] * s, origin[1] + zoom[1] * t, vertex.position[2], 1.0];
            self.queue.push_vertex(
                Vertex { position, normal: [s, t, bit.into()], ..vertex },
                Some(&extra),
            );
        }
        self.queue.draw_vertices(Primitive::Quads, start, Style::of(Primitive::Quads));
    }
}
