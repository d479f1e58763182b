//! The commands that read pixels from the program's memory (section 3.6.4).

use std::{borrow::Cow, sync::Arc};

use super::{
    Context, ErrorCode, ImageTarget, InternalFormat, Packing, PixelFormat, PixelType,
    machine::{Machine, Outcome, Stale, require},
    pixels::{unpack_bitmap, unpack_colours, unpack_depths, unpack_stencil},
    state::PixelStore,
};

/// Pixels in the program's memory, laid out as [`Context::unpack_store`] says. Fewer bytes than
/// that needs are an invalid operation, but a texture image with none at all is left undefined.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    /// Width, height and depth; 1 for those that the image does not have.
    pub size: [u32; 3],
    /// The components of a pixel.
    pub format: PixelFormat,
    /// How they are stored.
    pub kind: PixelType,
    /// Rows from the bottom.
    pub bytes: &'a [u8],
}

impl<'a> Pixels<'a> {
    /// A flat image of 8-bit RGBA.
    pub fn rgba([width, height]: [u32; 2], pixels: &'a [[u8; 4]]) -> Self {
        let (format, kind) = (PixelFormat::Rgba, PixelType::UnsignedByte);
        Self { size: [width, height, 1], format, kind, bytes: pixels.as_flattened() }
    }

    fn bits([width, height]: [u32; 2], bytes: &'a [u8]) -> Self {
        Self {
            size: [width, height, 1],
            format: PixelFormat::ColourIndex,
            kind: PixelType::Bitmap,
            bytes,
        }
    }
}

/// Pixels with the storage modes that they were given under. A display list owns its own.
#[derive(Clone, Debug)]
pub(super) struct Image<'a> {
    pub packing: Packing,
    pub bytes: Cow<'a, [u8]>,
}

/// The rest of a command that takes an [`Image`].
#[derive(Clone, Copy, Debug)]
pub(super) enum ImageUse {
    TexImage { target: ImageTarget, level: u32, format: InternalFormat, border: u32 },
    TexSubImage { target: ImageTarget, level: u32, offset: [i32; 3] },
    DrawPixels,
    Bitmap { origin: [f32; 2], advance: [f32; 2] },
    PolygonStipple,
}

/// Room for pixels and indices on their way, which is kept so that a frame allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    pub colours: Vec<[u8; 4]>,
    pub depths: Vec<f32>,
    /// As the driver takes and gives them.
    pub fixed_depths: Vec<u32>,
    pub stencil: Vec<u8>,
    pub bits: Vec<bool>,
    pub indices: Vec<u32>,
    pub aligned: Vec<u32>,
    pub clips: Vec<[f32; 4]>,
}

impl Scratch {
    pub fn clear(&mut self) {
        self.colours.clear();
        self.fixed_depths.clear();
    }

    pub fn fix_depths(&mut self) {
        self.fixed_depths.clear();
        self.fixed_depths.extend(
            self.depths.iter().map(|&depth| (f64::from(depth) * f64::from(u32::MAX)) as u32),
        );
    }

    pub fn float_depths(&mut self) {
        self.depths.clear();
        self.depths.extend(
            self.fixed_depths.iter().map(|&depth| (f64::from(depth) / f64::from(u32::MAX)) as f32),
        );
    }
}

impl Context {
    /// How many bytes an image of 1, 2 or 3 `dimensions` takes under [`Self::unpack_store`].
    pub fn unpack_len(
        &self,
        dimensions: usize,
        size: [u32; 3],
        format: PixelFormat,
        kind: PixelType,
    ) -> usize {
        Packing { size, dimensions, format, kind, store: self.state().client.unpack }.byte_count()
    }

    /// The same under [`Self::pack_store`].
    pub fn pack_len(
        &self,
        dimensions: usize,
        size: [u32; 3],
        format: PixelFormat,
        kind: PixelType,
    ) -> usize {
        Packing { size, dimensions, format, kind, store: self.state().client.pack }.byte_count()
    }

    /// `glTexImage1D`, `2D` or `3D`
    pub fn tex_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        format: impl Into<InternalFormat>,
        border: u32,
        pixels: Pixels,
    ) {
        let usage = ImageUse::TexImage { target, level, format: format.into(), border };
        if target.is_proxy() {
            let image = Image::new(
                Pixels { bytes: &[], ..pixels },
                target.dimensions(),
                self.state().client.unpack,
            );
            self.at_once(|machine| machine.use_image(usage, &image));
        } else {
            self.use_pixels(usage, target.dimensions(), pixels);
        }
    }

    /// `glTexSubImage1D`, `2D` or `3D`
    pub fn tex_sub_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; 3],
        pixels: Pixels,
    ) {
        self.use_pixels(
            ImageUse::TexSubImage { target, level, offset },
            target.dimensions(),
            pixels,
        );
    }

    /// `glDrawPixels`
    pub fn draw_pixels(&mut self, pixels: Pixels) {
        self.use_pixels(ImageUse::DrawPixels, 2, pixels);
    }

    /// `glBitmap`: draws the bits that are set, with `origin` at the raster position, and then
    /// moves that by `advance`.
    pub fn bitmap(&mut self, size: [u32; 2], origin: [f32; 2], advance: [f32; 2], bytes: &[u8]) {
        self.use_pixels(ImageUse::Bitmap { origin, advance }, 2, Pixels::bits(size, bytes));
    }

    /// `glPolygonStipple`, given 32 × 32 bits.
    pub fn polygon_stipple(&mut self, bytes: &[u8]) {
        self.use_pixels(ImageUse::PolygonStipple, 2, Pixels::bits([32, 32], bytes));
    }

    fn use_pixels(&mut self, usage: ImageUse, dimensions: usize, pixels: Pixels) {
        let image = Image::new(pixels, dimensions, self.state().client.unpack);
        if self.compiler.is_some() {
            let kept = Image { bytes: Cow::Owned(image.bytes.into_owned()), ..image };
            self.use_kept_image(Arc::new((usage, kept)));
        } else {
            self.at_once(|machine| machine.use_image(usage, &image));
        }
    }
}

impl<'a> Image<'a> {
    fn new(
        Pixels { size, format, kind, bytes }: Pixels<'a>,
        dimensions: usize,
        store: PixelStore,
    ) -> Self {
        let packing = Packing { size, dimensions, format, kind, store };
        Self { packing, bytes: Cow::Borrowed(&bytes[..bytes.len().min(packing.byte_count())]) }
    }
}

impl Machine {
    pub fn use_kept_image(&mut self, kept: Arc<(ImageUse, Image<'static>)>) -> Outcome {
        self.use_image(kept.0, &kept.1)
    }

    fn use_image(&mut self, usage: ImageUse, image: &Image) -> Outcome {
        image.packing.check()?;
        require(
            image.bytes.is_empty() || image.bytes.len() == image.packing.byte_count(),
            ErrorCode::InvalidOperation,
        )?;
        match usage {
            ImageUse::TexImage { target, level, format, border } => {
                self.tex_image(target, level, format, border, image)
            }
            ImageUse::TexSubImage { target, level, offset } => {
                self.tex_sub_image(target, level, offset, image)
            }
            ImageUse::DrawPixels => self.draw_pixels(image),
            ImageUse::Bitmap { origin, advance } => {
                self.unpack_bits(image);
                self.bitmap(image.packing.size[0] as usize, origin, advance);
                Ok(())
            }
            ImageUse::PolygonStipple => {
                self.unpack_bits(image);
                for (row, bits) in
                    self.state.polygon_stipple.0.iter_mut().zip(self.scratch.bits.chunks(32))
                {
                    *row = bits.iter().rfold(0, |row, &bit| row << 1 | u32::from(bit));
                }
                self.stale |= Stale::ENVIRONMENT;
                Ok(())
            }
        }
    }

    fn unpack_bits(&mut self, image: &Image) {
        self.scratch.bits.clear();
        if !image.bytes.is_empty() {
            unpack_bitmap(&image.packing, &image.bytes, &mut self.scratch.bits);
        }
    }

    /// Converts an image that has data into the scratch space for its kind.
    pub fn unpack(&mut self, Image { packing, bytes }: &Image) {
        let (transfer, scratch) = (self.state.transfer(), &mut self.scratch);
        match packing.format {
            PixelFormat::DepthComponent => {
                unpack_depths(packing, bytes, transfer, &mut scratch.depths);
                scratch.fix_depths();
            }
            PixelFormat::StencilIndex => {
                unpack_stencil(packing, bytes, transfer, &mut scratch.stencil)
            }
            _ => unpack_colours(packing, bytes, transfer, &mut scratch.colours),
        }
    }
}
