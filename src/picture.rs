//! Rendered pictures, and what it means for two to match.

use std::{io, path::Path};

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

/// An opaque picture, top row first, that remembers which pixels were drawn on.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    size: [u32; 2],
    pixels: Vec<[u8; 3]>,
    covered: Vec<bool>,
}

impl Picture {
    pub(crate) fn new(size: [u32; 2], pixels: Vec<[u8; 3]>, covered: Vec<bool>) -> Self {
        Self { size, pixels, covered }
    }

    /// Width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Every pixel's red, green and blue.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    /// One pixel. Panics outside the picture.
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        let width = self.size[0] as usize;
        self.pixels[y as usize * width..][..width][x as usize]
    }

    /// Whether each pixel was drawn on, whatever its colour.
    pub fn covered(&self) -> &[bool] {
        &self.covered
    }

    /// How many pixels were drawn on.
    pub fn covered_pixels(&self) -> usize {
        self.covered.iter().filter(|&&covered| covered).count()
    }

    /// How many pixels are covered in one picture only, or differ in a channel by more than 1 of
    /// 255. The pictures match when there are none. If their sizes differ, every pixel does.
    pub fn differing_pixels(&self, other: &Self) -> usize {
        match self.size == other.size {
            true if self == other => 0,
            true => self.differences(other).filter(|&differs| differs).count(),
            false => self.pixels.len().max(other.pixels.len()),
        }
    }

    /// This picture in dim grey, with the pixels that differ from `other` in magenta.
    pub fn difference(&self, other: &Self) -> Self {
        self.marked(self.differences(other).chain(std::iter::repeat(true)))
    }

    /// This picture in dim grey, with the pixels for which `marks` is true in magenta.
    pub(crate) fn marked(&self, marks: impl Iterator<Item = bool>) -> Self {
        let pixels = self.pixels.iter().zip(marks).map(|(pixel, marked)| match marked {
            true => [255, 0, 255],
            false => [pixel[0] / 8 + pixel[1] / 4 + pixel[2] / 16; 3],
        });
        Self::new(self.size, pixels.collect(), self.covered.clone())
    }

    fn differences(&self, other: &Self) -> impl Iterator<Item = bool> {
        let colours = self.pixels.iter().zip(&other.pixels);
        colours.zip(self.covered.iter().zip(&other.covered)).map(|((a, b), (here, there))| {
            (here != there)
                | (a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2])) > 1)
        })
    }

    /// The picture as a PNG file's bytes.
    pub fn png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Paeth)
            .write_image(
                self.pixels.as_flattened(),
                self.size[0],
                self.size[1],
                ExtendedColorType::Rgb8,
            )
            .expect("a framebuffer's pixels fill its size");
        bytes
    }

    /// Writes a PNG file. A failure leaves any old one whole.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        crate::files::write(path.as_ref(), &self.png())
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Picture").field("size", &self.size).finish_non_exhaustive()
    }
}
