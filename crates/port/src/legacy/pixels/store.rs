//! Where an image's pixels lie in the program's memory.

use crate::legacy::{ErrorCode, PixelFormat, PixelStoreParameter, PixelType};

/// The modes of `glPixelStore`, for packing or for unpacking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the fields are OpenGL's parameters")]
pub struct PixelStore {
    pub swap_bytes: bool,
    pub lsb_first: bool,
    pub row_length: u32,
    pub image_height: u32,
    pub skip_pixels: u32,
    pub skip_rows: u32,
    pub skip_images: u32,
    pub alignment: u32,
}

impl Default for PixelStore {
    fn default() -> Self {
        Self {
            swap_bytes: false,
            lsb_first: false,
            row_length: 0,
            image_height: 0,
            skip_pixels: 0,
            skip_rows: 0,
            skip_images: 0,
            alignment: 4,
        }
    }
}

impl PixelStore {
    pub(crate) fn set(&mut self, parameter: PixelStoreParameter) -> Result<(), ErrorCode> {
        use PixelStoreParameter::*;
        match parameter {
            SwapBytes(on) => self.swap_bytes = on,
            LsbFirst(on) => self.lsb_first = on,
            RowLength(pixels) => self.row_length = pixels,
            ImageHeight(rows) => self.image_height = rows,
            SkipPixels(pixels) => self.skip_pixels = pixels,
            SkipRows(rows) => self.skip_rows = rows,
            SkipImages(images) => self.skip_images = images,
            Alignment(bytes @ (1 | 2 | 4 | 8)) => self.alignment = bytes,
            Alignment(_) => return Err(ErrorCode::InvalidValue),
        }
        Ok(())
    }
}

/// The layout of one image in the program's memory.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    /// Width, height and depth, in pixels.
    pub size: [u32; 3],
    /// With 3, the store's image height and skipped images count.
    pub dimensions: usize,
    /// The components of a pixel.
    pub format: PixelFormat,
    /// How they are stored.
    pub kind: PixelType,
    /// The gaps between rows and images.
    pub store: PixelStore,
}

impl Packing {
    /// Whether the format and the type go together.
    pub fn check(&self) -> Result<(), ErrorCode> {
        use PixelFormat::*;
        match (self.kind, self.kind.fields().map(|fields| fields.len()), self.format) {
            (PixelType::Bitmap, _, ColourIndex | StencilIndex) => Ok(()),
            (PixelType::Bitmap, ..) => Err(ErrorCode::InvalidEnum),
            (_, None, _) | (_, Some(3), Rgb) | (_, Some(4), Rgba | Bgra) => Ok(()),
            _ => Err(ErrorCode::InvalidOperation),
        }
    }

    /// From the pointer to the last byte that is touched; 0 for an empty or an invalid image.
    pub fn byte_count(&self) -> usize {
        let [width, height, depth] = self.size.map(|side| side as usize);
        if self.size.contains(&0) || self.check().is_err() {
            return 0;
        }
        let row = self.bytes_of(self.store.skip_pixels as usize + width);
        self.row_start(height - 1, depth - 1).saturating_add(row)
    }

    pub(super) fn width(&self) -> usize {
        self.size[0] as usize
    }

    /// The size of a pixel that is not a single bit.
    pub(super) fn pixel_bytes(&self) -> usize {
        let elements = if self.kind.fields().is_some() { 1 } else { self.format.channels().len() };
        elements * self.kind.element_bytes()
    }

    /// The bytes of each row, from the first row of the first image.
    /// A row of bits starts at the byte that holds [`Self::first_bit`].
    pub(super) fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let [height, depth] = if self.size[0] == 0 { [0; 2] } else { [self.size[1], self.size[2]] };
        let skipped = self.store.skip_pixels as usize;
        let start =
            if self.kind == PixelType::Bitmap { skipped / 8 } else { self.bytes_of(skipped) };
        let end = self.bytes_of(skipped + self.width());
        (0..depth as usize)
            .flat_map(move |z| (0..height as usize).map(move |y| self.row_start(y, z)))
            .map(move |row| row + start..row + end)
    }

    /// The byte of its row, and the mask, of pixel `x` of a bitmap.
    pub(super) fn bit(&self, x: usize) -> (usize, u8) {
        let bit = self.first_bit() + x;
        (bit / 8, if self.store.lsb_first { 1 << (bit % 8) } else { 0x80 >> (bit % 8) })
    }

    fn first_bit(&self) -> usize {
        self.store.skip_pixels as usize % 8
    }

    fn bytes_of(&self, pixels: usize) -> usize {
        match self.kind {
            PixelType::Bitmap => pixels.div_ceil(8),
            _ => pixels.saturating_mul(self.pixel_bytes()),
        }
    }

    fn row_start(&self, y: usize, z: usize) -> usize {
        let store = &self.store;
        let or = |given: u32, own: u32| if given == 0 { own } else { given } as usize;
        let stride = (self.bytes_of(or(store.row_length, self.size[0])))
            .checked_next_multiple_of(store.alignment as usize)
            .unwrap_or(usize::MAX);
        let image = if self.dimensions == 3 { store.skip_images as usize + z } else { 0 };
        (image.saturating_mul(or(store.image_height, self.size[1])))
            .saturating_add(store.skip_rows as usize + y)
            .saturating_mul(stride)
    }
}
