//! Reading the framebuffer (section 4.3.2).

use vertexlab_gl::ReadInto;

use super::{
    Context, ErrorCode, Packing, PixelFormat, PixelType, Rectangle, Unsupported,
    machine::{Machine, Outcome, require},
    pixels::{pack_bitmap, pack_colours, pack_depths, pack_stencil},
};

/// Makes `pixels` as many zeros as `rectangle` has pixels.
fn make_room<T: Clone + Default>(pixels: &mut Vec<T>, rectangle: Rectangle) -> Outcome {
    let count = (rectangle.size[0] as usize).saturating_mul(rectangle.size[1] as usize);
    pixels.clear();
    pixels.try_reserve(count).map_err(|_| ErrorCode::OutOfMemory)?;
    pixels.resize(count, T::default());
    Ok(())
}

impl Context {
    /// `glReadPixels`. Too short a slice is an invalid operation.
    pub fn read_pixels(
        &mut self,
        source: Rectangle,
        format: PixelFormat,
        kind: PixelType,
        out: &mut [u8],
    ) {
        let (size, store) = ([source.size[0], source.size[1], 1], self.state().client.pack);
        let packing = Packing { size, dimensions: 2, format, kind, store };
        self.at_once(|machine| {
            packing.check()?;
            require(
                format != PixelFormat::ColourIndex && out.len() >= packing.byte_count(),
                ErrorCode::InvalidOperation,
            )?;
            match format {
                PixelFormat::DepthComponent => machine.read_depths(source)?,
                PixelFormat::StencilIndex => machine.read_stencil(source)?,
                _ => machine.read_colours(source)?,
            }
            let (scratch, transfer) = (&machine.scratch, machine.state.transfer());
            match format {
                _ if size.contains(&0) => {}
                PixelFormat::DepthComponent => {
                    pack_depths(&packing, &scratch.depths, transfer, out)
                }
                PixelFormat::StencilIndex => {
                    pack_stencil(&packing, &scratch.stencil, transfer, out)
                }
                _ => pack_colours(&packing, &scratch.colours, transfer, out),
            }
            Ok(())
        });
    }

    /// `glGetPolygonStipple`
    pub fn get_polygon_stipple(&mut self, out: &mut [u8]) {
        let (format, kind, store) =
            (PixelFormat::ColourIndex, PixelType::Bitmap, self.state().client.pack);
        let packing = Packing { size: [32, 32, 1], dimensions: 2, format, kind, store };
        self.at_once(|machine| {
            require(out.len() >= packing.byte_count(), ErrorCode::InvalidOperation)?;
            let rows = machine.state.polygon_stipple.0;
            pack_bitmap(
                &packing,
                &std::array::from_fn::<_, 1024, _>(|at| rows[at / 32] >> (at % 32) & 1 != 0),
                out,
            );
            Ok(())
        });
    }
}

/// All of these read into the scratch space. Those named `copy` apply the pixel transfer modes too.
impl Machine {
    pub fn read_colours(&mut self, source: Rectangle) -> Outcome {
        self.submit();
        make_room(&mut self.scratch.colours, source)?;
        self.backend.device.read_pixels(
            source.origin,
            source.size,
            ReadInto::Colours(&mut self.scratch.colours),
        );
        Ok(())
    }

    fn read_depths(&mut self, source: Rectangle) -> Outcome {
        require(
            self.backend.device.framebuffer_info().depth_bits > 0,
            ErrorCode::InvalidOperation,
        )?;
        self.submit();
        make_room(&mut self.scratch.fixed_depths, source)?;
        match self.backend.limits.reads_depth {
            true => self.backend.device.read_pixels(
                source.origin,
                source.size,
                ReadInto::Depths(&mut self.scratch.fixed_depths),
            ),
            false => self.report(Unsupported::ReadingDepth),
        }
        self.scratch.float_depths();
        Ok(())
    }

    fn read_stencil(&mut self, source: Rectangle) -> Outcome {
        require(
            self.backend.device.framebuffer_info().stencil_bits > 0,
            ErrorCode::InvalidOperation,
        )?;
        self.submit();
        make_room(&mut self.scratch.stencil, source)?;
        match self.backend.limits.reads_stencil {
            true => self.backend.device.read_pixels(
                source.origin,
                source.size,
                ReadInto::Stencil(&mut self.scratch.stencil),
            ),
            false => self.report(Unsupported::ReadingStencil),
        }
        Ok(())
    }

    pub fn copy_colours(&mut self, source: Rectangle) -> Outcome {
        self.read_colours(source)?;
        let transfer = self.state.transfer();
        if !transfer.modes.is_identity() {
            for colour in &mut self.scratch.colours {
                *colour = vertexlab_gl::pack_colour(
                    transfer.colour(colour.map(|channel| f32::from(channel) / 255.0)),
                );
            }
        }
        Ok(())
    }

    pub fn copy_depths(&mut self, source: Rectangle) -> Outcome {
        self.read_depths(source)?;
        let transfer = self.state.transfer();
        self.scratch.depths.iter_mut().for_each(|depth| *depth = transfer.depth(*depth));
        self.scratch.fix_depths();
        Ok(())
    }

    pub fn copy_stencil(&mut self, source: Rectangle) -> Outcome {
        self.read_stencil(source)?;
        let transfer = self.state.transfer();
        self.scratch
            .stencil
            .iter_mut()
            .for_each(|index| *index = transfer.stencil((*index).into()) as u8);
        Ok(())
    }
}
