//! Turns decoded pixels into heights.

use std::io::Read;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::colour::{self, ColourRange};
use super::crs::Vertical;
use super::raster::{Raster, zeroed, zeroed_samples};
use super::sample_type::{Number, SampleType};
use super::source::Source;
use super::{Encoding, Fault, Progress, Remedy};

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
pub(super) enum ColourModel {
    Grey,
    Rgb,
    /// Brightness and two colour differences, as JPEG stores them.
    YCbCr,
}

pub(super) struct Pixels {
    channel: SampleType,
    channels: usize,
    model: ColourModel,
    encoding: Option<Encoding>,
    noise: f32,
    transparent_is_void: bool,
    palette: Option<Vec<[f32; 3]>>,
    colours_seen: Mutex<ColourRange>,
}

impl Pixels {
    /// Grey or colour by the number of channels, each with or without alpha.
    pub fn new(
        channel: SampleType,
        channels: usize,
        encoding: Option<Encoding>,
    ) -> Result<Self, Fault> {
        Self::with_model(channel, channels, ColourModel::Rgb, encoding)
    }

    /// Fewer than three channels are grey, whatever the model.
    pub fn with_model(
        channel: SampleType,
        channels: usize,
        model: ColourModel,
        encoding: Option<Encoding>,
    ) -> Result<Self, Fault> {
        let model = if channels < 3 { ColourModel::Grey } else { model };
        let packed = encoding.filter(|encoding| encoding.is_packed());
        let pixels = Self {
            channel,
            channels,
            model,
            encoding,
            noise: LOSSLESS_NOISE,
            transparent_is_void: packed.is_some() && channels == 4,
            palette: None,
            colours_seen: Mutex::new(ColourRange::NONE),
        };
        match packed {
            Some(encoding) if model == ColourModel::Grey || channel.number != Number::U8 => {
                let cause =
                    format!("{encoding} needs 8-bit RGB, but the file is {}", pixels.describe());
                Err(Fault::Remediable(cause, Remedy::OmitEncoding))
            }
            _ => Ok(pixels),
        }
    }

    /// Pixels that are indices of the given type into a table of 8-bit colours. NaN is a void.
    pub fn indexed(
        index: SampleType,
        palette: Vec<[f32; 3]>,
        encoding: Option<Encoding>,
    ) -> Result<Self, Fault> {
        let colours = Self::new(Number::U8.native(), 3, encoding)?;
        Ok(Self { channel: index, palette: Some(palette), ..colours })
    }

    /// Allows for the colour noise of lossy compression.
    pub fn lossy(self) -> Self {
        Self { noise: LOSSY_NOISE, ..self }
    }

    /// Makes a void of each pixel whose last channel is zero.
    pub fn with_transparent_voids(self) -> Self {
        Self { transparent_is_void: true, ..self }
    }

    /// Stored values in one pixel.
    pub fn channels(&self) -> usize {
        if self.palette.is_some() { 1 } else { self.channels }
    }

    /// Bytes in one pixel.
    pub fn bytes(&self) -> usize {
        self.channel.bytes() * self.channels()
    }

    /// Fills `heights` from as many pixels.
    pub fn convert(&self, bytes: &[u8], heights: &mut [f32]) {
        if let Some(palette) = &self.palette {
            return self.look_up(palette, bytes, heights);
        }
        if self.channels == 1 {
            return self.channel.convert(bytes, heights);
        }
        if self.bytes() == 3 && self.model == ColourModel::Rgb && self.encoding.is_none() {
            let mut is_grey = true;
            for (height, &[red, green, blue]) in heights.iter_mut().zip(bytes.as_chunks().0) {
                (*height, is_grey) = (red.into(), is_grey & (red == green) & (red == blue));
            }
            if is_grey {
                return;
            }
        }
        let mut values = vec![0.0; BLOCK.min(heights.len()) * self.channels];
        for (bytes, heights) in bytes.chunks(BLOCK * self.bytes()).zip(heights.chunks_mut(BLOCK)) {
            let values = &mut values[..heights.len() * self.channels];
            self.channel.convert(bytes, values);
            if self.model == ColourModel::YCbCr {
                values.chunks_exact_mut(self.channels).for_each(colour::ycbcr_to_rgb);
            }
            self.combine(values, heights);
        }
    }

    /// An index past the end is black, as image viewers show it.
    fn look_up(&self, palette: &[[f32; 3]], indices: &[u8], heights: &mut [f32]) {
        self.channel.convert(indices, heights);
        for heights in heights.chunks_mut(BLOCK) {
            let colours: Vec<_> = heights
                .iter()
                .map(|&index| palette.get(index as usize).copied().unwrap_or_default())
                .collect();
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
        if self.model != ColourModel::Grey && (!is_grey || self.encoding.is_some()) {
            let colours = pixels.clone().map(|pixel| [pixel[0], pixel[1], pixel[2]]);
            for (height, colour) in heights.iter_mut().zip(colours.clone()) {
                *height = colour::height(self.encoding, colour);
            }
            if self.encoding.is_none() {
                let seen = colours.map(ColourRange::of).fold(ColourRange::NONE, ColourRange::join);
                let mut colours_seen =
                    self.colours_seen.lock().unwrap_or_else(PoisonError::into_inner);
                *colours_seen = colours_seen.join(seen);
            }
        }
        if self.transparent_is_void {
            for (height, pixel) in heights.iter_mut().zip(pixels) {
                *height = if pixel[self.channels - 1] == 0.0 { f32::NAN } else { *height };
            }
        }
    }

    /// For a decoder that writes all its pixels at once. Where they fit, it writes them into the
    /// memory of `heights`, so that the largest map is not held twice.
    pub fn decode_into(
        &self,
        heights: &mut [f32],
        decode: impl FnOnce(&mut [u8]) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let (mut end, size) = (heights.len(), self.bytes());
        if size >= size_of::<f32>() {
            let mut bytes = zeroed(end * size)?;
            decode(&mut bytes)?;
            self.convert_all(&bytes, heights);
            return Ok(());
        }
        decode(&mut bytemuck::cast_slice_mut(heights)[..end * size])?;
        // They are widened from the end, each time into the heights past the last pixel left.
        while end > BAND {
            let start = (end * size).div_ceil(size_of::<f32>());
            let (stored, free) = heights[..end].split_at_mut(start);
            self.convert_all(&bytemuck::cast_slice(stored)[start * size..end * size], free);
            end = start;
        }
        let rest = bytemuck::cast_slice(heights)[..end * size].to_vec();
        self.convert(&rest, &mut heights[..end]);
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
    ) -> Result<Vec<f32>, Fault> {
        let mut samples = zeroed_samples(size)?;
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
    pub fn finish(
        self,
        format: &str,
        size: [usize; 2],
        samples: Vec<f32>,
    ) -> Result<Raster, Fault> {
        let colours_seen = *self.colours_seen.lock().unwrap_or_else(PoisonError::into_inner);
        let has_byte_channels = self.channel.number == Number::U8 || self.palette.is_some();
        let mut raster = Raster::new(size, samples, format!("{format}, {}", self.describe()));
        if colours_seen.spread() > 0.0 {
            let magnitudes = raster.samples.par_iter().map(|height| height.abs());
            let brightest = magnitudes.filter(|it| it.is_finite()).reduce(|| 0.0, f32::max);
            let rounding = if has_byte_channels { ROUNDING_NOISE } else { 0.0 };
            if colours_seen.spread() > (brightest * self.noise).max(rounding) {
                let likely = colours_seen.likely_encoding(has_byte_channels);
                let cause = "the image is coloured, not grey".into();
                return Err(Fault::Remediable(cause, Remedy::GiveColourEncoding(likely)));
            }
        }
        match (self.model, self.encoding) {
            (ColourModel::Grey, _) => {}
            (_, Some(encoding)) => raster.note(format!("decoded as {encoding}")),
            (_, None) if colours_seen.spread() > 0.0 => raster.note("grey up to noise"),
            (_, None) => raster.note("all grey"),
        }
        if self.transparent_is_void {
            raster.note("transparent pixels are voids");
        }
        let is_packed = self.encoding.is_some_and(Encoding::is_packed);
        raster.crs.vertical = is_packed.then_some(Vertical::METRES);
        raster.is_byte = has_byte_channels && !is_packed;
        Ok(raster)
    }

    fn describe(&self) -> String {
        let number = self.channel.number;
        match (self.model, self.channels) {
            _ if self.palette.is_some() => "palette".into(),
            (ColourModel::Grey, 1) => format!("{number}"),
            (ColourModel::Grey, channels) => format!("{number}, the first of {channels} channels"),
            (_, 3) => format!("{number} RGB"),
            (_, _) => format!("{number} RGBA"),
        }
    }
}
