//! Turns decoded pixels into heights, a piece at a time, so that no second copy of a map is held.

use std::io::Read;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::colour::{self, Tint};
use super::palette::Palette;
use super::raster::Raster;
use super::sample_type::{Number, SampleType};
use super::samples::Samples;
use super::source::Source;
use super::{Encoding, Fault, Progress};

/// Pixels that a thread takes at once: few enough to stay in its cache.
pub(super) const BAND: usize = 1 << 16;
/// Pixels whose channels are compared at once.
const BLOCK: usize = 1 << 10;

/// The gap between channels that still counts as grey, as a share of the brightest pixel. It
/// allows for dithering and for 5-6-5 bit colour.
const LOSSLESS_NOISE: f32 = 1.0 / 24.0;
const LOSSY_NOISE: f32 = 1.0 / 12.0;
/// The same for dark 8-bit images, in levels.
const ROUNDING_NOISE: f32 = 2.0;

/// What the leading channels of a pixel mean. Further ones are alpha or other bands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Model {
    Grey,
    Rgb,
    /// Brightness and two colour differences, as JPEG stores them.
    YCbCr,
}

pub(super) struct Pixels {
    sample: SampleType,
    channels: usize,
    model: Model,
    encoding: Option<Encoding>,
    noise: f32,
    transparent_is_void: bool,
    palette: Option<Palette>,
    tint: Mutex<Tint>,
}

impl Pixels {
    /// Grey or colour by the number of channels, each with or without alpha.
    pub fn new(
        sample: SampleType,
        channels: usize,
        encoding: Option<Encoding>,
    ) -> Result<Self, Fault> {
        Self::with_model(sample, channels, Model::Rgb, encoding)
    }

    /// Fewer than three channels are grey, whatever the model.
    pub fn with_model(
        sample: SampleType,
        channels: usize,
        model: Model,
        encoding: Option<Encoding>,
    ) -> Result<Self, Fault> {
        let model = if channels < 3 { Model::Grey } else { model };
        let packed = encoding.filter(|encoding| encoding.is_packed());
        let pixels = Self {
            sample,
            channels,
            model,
            encoding,
            noise: LOSSLESS_NOISE,
            transparent_is_void: packed.is_some() && channels == 4,
            palette: None,
            tint: Mutex::new(Tint::NONE),
        };
        match packed {
            Some(encoding) if model == Model::Grey || sample.number != Number::U8 => {
                Err(Fault::WrongOption(format!(
                    "--encoding {encoding} needs 8-bit RGB, but the file is {}; leave it out",
                    pixels.describe()
                )))
            }
            _ => Ok(pixels),
        }
    }

    /// Pixels that are indices of the given type into a table of 8-bit colours.
    pub fn indexed(
        index: SampleType,
        palette: Palette,
        encoding: Option<Encoding>,
    ) -> Result<Self, Fault> {
        let colours = Self::new(Number::U8.native(), 3, encoding)?;
        Ok(Self { sample: index, palette: Some(palette), ..colours })
    }

    /// Allows for the colour noise of JPEG compression.
    pub fn lossy(self) -> Self {
        Self { noise: LOSSY_NOISE, ..self }
    }

    /// Makes a void of each pixel whose last channel is zero.
    pub fn with_transparent_voids(self) -> Self {
        Self { transparent_is_void: true, ..self }
    }

    /// Stored samples in one pixel.
    pub fn channels(&self) -> usize {
        if self.palette.is_some() { 1 } else { self.channels }
    }

    /// Bytes in one pixel.
    pub fn bytes(&self) -> usize {
        self.sample.bytes() * self.channels()
    }

    /// Fills `heights` from as many pixels.
    pub fn convert(&self, bytes: &[u8], heights: &mut [f32]) {
        if let Some(palette) = &self.palette {
            return self.look_up(palette, bytes, heights);
        }
        if self.channels == 1 {
            return self.sample.convert(bytes, heights);
        }
        let mut values = vec![0.0; BLOCK.min(heights.len()) * self.channels];
        for (bytes, heights) in bytes.chunks(BLOCK * self.bytes()).zip(heights.chunks_mut(BLOCK)) {
            let values = &mut values[..heights.len() * self.channels];
            self.sample.convert(bytes, values);
            if self.model == Model::YCbCr {
                values.chunks_exact_mut(self.channels).for_each(colour::ycbcr_to_rgb);
            }
            self.combine(values, heights);
        }
    }

    fn look_up(&self, palette: &Palette, indices: &[u8], heights: &mut [f32]) {
        if self.sample.bytes() == 1 && palette.is_grey() && self.encoding.is_none() {
            for (height, &index) in heights.iter_mut().zip(indices) {
                *height = palette.colour(index.into())[0];
            }
            return;
        }
        self.sample.convert(indices, heights);
        for heights in heights.chunks_mut(BLOCK) {
            let colours: Vec<_> =
                heights.iter().map(|&index| palette.colour(index as usize)).collect();
            self.combine(colours.as_flattened(), heights);
        }
    }

    /// Fills `heights` from interleaved channels.
    pub fn combine(&self, values: &[f32], heights: &mut [f32]) {
        let pixels = values.chunks_exact(self.channels);
        let mut is_grey = true;
        for (height, pixel) in heights.iter_mut().zip(pixels.clone()) {
            *height = pixel[0];
            if let &[red, green, blue, ..] = pixel {
                is_grey &= (red.to_bits() == green.to_bits()) & (red.to_bits() == blue.to_bits());
            }
        }
        if self.model != Model::Grey && (!is_grey || self.encoding.is_some()) {
            let colours = pixels.clone().map(|pixel| [pixel[0], pixel[1], pixel[2]]);
            for (height, colour) in heights.iter_mut().zip(colours.clone()) {
                *height = colour::height(self.encoding, colour);
            }
            if self.encoding.is_none() {
                let seen = colours.map(Tint::of).fold(Tint::NONE, Tint::join);
                let mut tint = self.tint.lock().unwrap_or_else(PoisonError::into_inner);
                *tint = tint.join(seen);
            }
        }
        if self.transparent_is_void {
            for (height, pixel) in heights.iter_mut().zip(pixels) {
                *height = if pixel[self.channels - 1] == 0.0 { f32::NAN } else { *height };
            }
        }
    }

    /// For a decoder that writes all its pixels at once. Where they fit, it writes them into the
    /// memory of `heights`, and they are widened there from the end backwards.
    pub fn decode_into(
        &self,
        heights: &mut [f32],
        decode: impl FnOnce(&mut [u8]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (count, size) = (heights.len(), self.bytes());
        if size > size_of::<f32>() {
            let mut bytes = vec![0; count * size];
            decode(&mut bytes)?;
            self.convert_all(&bytes, heights);
            return Ok(());
        }
        decode(&mut bytemuck::cast_slice_mut(heights)[..count * size])?;
        let (mut end, mut band) = (count, Vec::new());
        while end > 0 {
            // Heights from here on lie past every pixel that is still to be converted.
            let clear = (end * size).div_ceil(size_of::<f32>());
            if end - clear > BAND {
                let (stored, free) = heights[..end].split_at_mut(clear);
                self.convert_all(&bytemuck::cast_slice(stored)[clear * size..end * size], free);
                end = clear;
            } else {
                let start = end.saturating_sub(BAND);
                bytemuck::cast_slice::<f32, u8>(heights)[start * size..end * size]
                    .clone_into(&mut band);
                self.convert(&band, &mut heights[start..end]);
                end = start;
            }
        }
        Ok(())
    }

    fn convert_all(&self, bytes: &[u8], heights: &mut [f32]) {
        let bands = bytes.par_chunks(BAND * self.bytes()).zip(heights.par_chunks_mut(BAND));
        bands.for_each(|(bytes, heights)| self.convert(bytes, heights));
    }

    /// Reads uncompressed pixels that start at `offset`, on all cores.
    pub fn read_stored(
        &self,
        source: &Source,
        offset: u64,
        size: [usize; 2],
        progress: &Progress,
    ) -> Result<Samples, Fault> {
        let mut samples = Samples::zeroed(size)?;
        let position = |pixel: usize| offset.saturating_add(pixel as u64 * self.bytes() as u64);
        if position(samples.len()) > source.len {
            return Err(Fault::Truncated);
        }
        progress.start(samples.len() as u64);
        let bands = samples.par_chunks_mut(BAND).enumerate();
        bands.try_for_each_init(Vec::new, |bytes, (band, heights)| {
            bytes.resize(heights.len() * self.bytes(), 0);
            source.at(position(band * BAND)).read_exact(bytes)?;
            self.convert(bytes, heights);
            progress.advance(heights.len());
            Ok::<_, Fault>(())
        })?;
        Ok(samples)
    }

    /// Takes the converted samples, unless they came from a coloured image.
    pub fn finish(self, format: &str, size: [usize; 2], samples: Samples) -> Result<Raster, Fault> {
        let tint = *self.tint.lock().unwrap_or_else(PoisonError::into_inner);
        let has_byte_channels = self.sample.number == Number::U8 || self.palette.is_some();
        let mut raster = Raster::new(size, samples, format!("{format}, {}", self.describe()));
        if tint.spread() > 0.0 {
            let magnitudes = raster.samples.par_iter().map(|height| height.abs());
            let brightest = magnitudes.filter(|it| it.is_finite()).reduce(|| 0.0, f32::max);
            let rounding = if has_byte_channels { ROUNDING_NOISE } else { 0.0 };
            if tint.spread() > (brightest * self.noise).max(rounding) {
                return Err(Fault::Coloured { likely: tint.likely_encoding(has_byte_channels) });
            }
        }
        match (self.model, self.encoding) {
            (Model::Grey, _) => {}
            (_, Some(encoding)) => raster.note(format!("decoded as {encoding}")),
            (_, None) if tint.spread() > 0.0 => raster.note("grey up to noise"),
            (_, None) => raster.note("all grey"),
        }
        if self.transparent_is_void {
            raster.note("transparent pixels are voids");
        }
        raster.is_byte = has_byte_channels && !self.encoding.is_some_and(Encoding::is_packed);
        Ok(raster)
    }

    fn describe(&self) -> String {
        let number = self.sample.number;
        match (self.model, self.channels) {
            _ if self.palette.is_some() => "palette".into(),
            (Model::Grey, 1) => format!("{number}"),
            (Model::Grey, channels) => format!("{number}, the first of {channels} channels"),
            (_, 3) => format!("{number} RGB"),
            (_, _) => format!("{number} RGBA"),
        }
    }
}
