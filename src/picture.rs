//! Rendered pictures, and what it means for two to match.

use std::{
    io::{self, BufRead, Read},
    path::Path,
};

use crate::gl::{Error, Framebuffer, Gl};

/// The keyword and text of the chunk by which a PNG file is known to be one of ours.
const SOFTWARE: (&str, &str) = ("Software", "vertexlab");

/// Fails unless the driver draws, and reads back what it drew. With one that does neither, any two
/// pictures would match.
pub fn check_read_back(gl: &Gl) -> Result<(), Error> {
    let target = Framebuffer::new(gl, [4, 4])?;
    // No memory that was left as it was holds both.
    let reads_back = |colour: [u8; 3]| {
        target.clear(colour);
        target.colours().iter().all(|pixel| pixel[..3] == colour)
    };
    match reads_back([255, 0, 255]) && reads_back([0, 255, 0]) {
        true => Ok(()),
        false => Err(Error::Unsupported(
            "the driver draws nothing: a cleared picture did not read back (is GALLIUM_NOOP set?)"
                .into(),
        )),
    }
}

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

    /// Whether three or more of the differing pixels touch, as those of a lost triangle do.
    pub(crate) fn differs_in_a_patch(&self, other: &Self) -> bool {
        let width = self.size[0] as usize;
        let numbers = self.differences(other).enumerate().filter(|(_, differs)| *differs);
        let places: Vec<[usize; 2]> = numbers.map(|(at, _)| [at % width, at / width]).collect();
        let touches =
            |a: &[usize; 2], b: &[usize; 2]| a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) == 1;
        places.iter().any(|own| places.iter().filter(|other| touches(own, other)).count() > 1)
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
        let encode = || -> Result<Vec<u8>, png::EncodingError> {
            let mut bytes = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
            encoder.set_color(png::ColorType::Rgb);
            encoder.set_compression(png::Compression::Fast);
            encoder.set_filter(png::Filter::Paeth);
            encoder.add_text_chunk(SOFTWARE.0.into(), SOFTWARE.1.into())?;
            let mut writer = encoder.write_header()?;
            writer.write_image_data(self.pixels.as_flattened())?;
            writer.finish()?;
            Ok(bytes)
        };
        encode().expect("a framebuffer's pixels fill its size")
    }

    /// Whether a file is one that [`Self::png`] made, and so not a user's heightmap or texture.
    pub fn is_own_png(contents: &mut dyn BufRead) -> bool {
        let mut start = Vec::new();
        let _ = contents.take(1024).read_to_end(&mut start);
        let mark =
            |chunk: &png::text_metadata::TEXtChunk| (&*chunk.keyword, &*chunk.text) == SOFTWARE;
        let reader = png::Decoder::new(io::Cursor::new(start)).read_info();
        reader.is_ok_and(|reader| reader.info().uncompressed_latin1_text.iter().any(mark))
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
