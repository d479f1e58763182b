//! One image of a TIFF file, and a decoder that hands over its values as they are stored.

use std::io::{BufReader, Read, Seek};

use tiff::decoder::{ChunkType, Decoder, Limits};
use tiff::tags::Tag;

use super::entries::Entries;
use super::patched::{Patch, Patched};
use crate::heightmap::foreign::needs_converting;
use crate::heightmap::sample_type::Number;
use crate::heightmap::source::{Cursor, Source};
use crate::heightmap::{Fault, GridError, Heightmap, Progress, Remedy};

/// Bits of `NewSubfileType`.
const REDUCED: u32 = 1;
const MASK: u32 = 4;
/// A pyramid and its masks are fewer.
const MOST_IMAGES: usize = 64;
const BLACK_IS_ZERO: u32 = 1;
const JPEG: u16 = 7;

pub type StoredDecoder<'a> = Decoder<BufReader<Patched<'a>>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Photometric {
    WhiteIsZero,
    BlackIsZero,
    Rgb,
    Palette,
    YCbCr,
}

pub struct Directory<'a> {
    pub source: &'a Source<'a>,
    pub size: [usize; 2],
    pub bits: usize,
    pub number: Number,
    pub channels: usize,
    pub is_planar: bool,
    pub is_lossy: bool,
    pub photometric: Photometric,
    pub tags: Decoder<BufReader<Cursor<'a>>>,
    index: usize,
    patches: Vec<Patch>,
}

impl<'a> Directory<'a> {
    /// The first image that is neither a preview nor a mask, or else the very first.
    pub fn first_image(source: &'a Source<'a>) -> Result<Self, Fault> {
        let entries = Entries::at(source, None)?;
        let (width, height) = (entries.value(Tag::ImageWidth)?, entries.value(Tag::ImageLength)?);
        if let Err(refusal @ GridError::TooLarge(..)) =
            Heightmap::check_size(width as usize, height as usize)
        {
            return Err(refusal.into());
        }
        let mut tags = Decoder::new(BufReader::new(source.at(0)))?;
        let index = find(&mut tags, |kind| kind & (REDUCED | MASK) == 0)?.unwrap_or(0);
        Self::at(source, index)
    }

    /// The full-size transparency mask, if the file has one.
    pub fn mask(&self) -> Result<Option<Self>, Fault> {
        let mut tags = Decoder::new(BufReader::new(self.source.at(0)))?;
        // Some writers leave a stray link after their only image.
        let index = find(&mut tags, |kind| kind & (REDUCED | MASK) == MASK).unwrap_or(None);
        let mask = index.map(|index| Self::at(self.source, index)).transpose()?;
        Ok(mask.filter(|mask| mask.size == self.size && mask.channels == 1))
    }

    fn at(source: &'a Source<'a>, index: usize) -> Result<Self, Fault> {
        let mut tags = Decoder::new(BufReader::new(source.at(0)))?;
        tags.seek_to_image(index)?;
        let (width, height) = tags.dimensions()?;
        let size = [width as usize, height as usize];
        Heightmap::check_size(size[0], size[1])?;

        let mut first = |tag, default: u16| -> Result<u16, Fault> {
            let values = tags.find_tag_unsigned_vec(tag)?.unwrap_or_default();
            Ok(values.first().copied().unwrap_or(default))
        };
        let bits = first(Tag::BitsPerSample, 1)?;
        let compression = first(Tag::Compression, 1)?;
        check_compression(compression)?;
        Ok(Self {
            source,
            size,
            bits: bits.into(),
            number: number(first(Tag::SampleFormat, 1)?, bits)?,
            channels: first(Tag::SamplesPerPixel, 1)?.into(),
            is_planar: first(Tag::PlanarConfiguration, 1)? == 2,
            is_lossy: compression == JPEG,
            photometric: photometric(first(Tag::PhotometricInterpretation, 1)?, compression)?,
            index,
            patches: patches(source, &mut tags)?,
            tags,
        })
    }

    /// It reports the bytes that it reads to `progress`.
    pub fn decoder(&self, progress: &'a Progress) -> Result<StoredDecoder<'a>, Fault> {
        let reader = Patched::new(self.source.at(0).reporting(progress), self.patches.clone());
        let mut limits = Limits::default();
        limits.intermediate_buffer_size = usize::try_from(self.source.len).unwrap_or(usize::MAX);
        let mut decoder = Decoder::new(BufReader::new(reader))?.with_limits(limits);
        if self.index > 0 {
            decoder.seek_to_image(self.index)?;
        }
        Ok(decoder)
    }

    pub fn ends_in_alpha(&mut self) -> Result<bool, Fault> {
        let extra = self.tags.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?;
        Ok(self.channels > 1 && matches!(extra.unwrap_or_default().last(), Some(1 | 2)))
    }

    pub fn unsigned(&mut self, tag: Tag) -> Result<Option<u16>, Fault> {
        Ok(self.tags.find_tag_unsigned(tag)?)
    }

    pub fn doubles(&mut self, tag: Tag) -> Result<Vec<f64>, Fault> {
        let value = self.tags.find_tag(tag)?;
        Ok(value.map(|value| value.into_f64_vec()).transpose()?.unwrap_or_default())
    }

    /// Empty if the tag is absent. Read as bytes, since writers put more than ASCII there.
    pub fn text(&mut self, tag: Tag) -> Result<String, Fault> {
        const MOST_BYTES: u64 = 1 << 20;
        let mut tags = self.tags.image_ifd();
        let Some(entry) = tags.find_entry(tag) else { return Ok(String::new()) };
        let mut bytes = vec![0; entry.count().min(MOST_BYTES) as usize];
        tags.find_tag_bytes(tag, &mut bytes, 0)?;
        Ok(String::from_utf8_lossy(&bytes).replace('\0', " "))
    }
}

/// What the decoder is told in place of the file's own tags.
fn patches(source: &Source, tags: &mut Decoder<impl Read + Seek>) -> Result<Vec<Patch>, Fault> {
    let entries = Entries::at(source, tags.ifd_pointer().map(|pointer| pointer.0))?;
    // It refuses palettes and masks, and inverts or refuses white-is-zero images, but decodes
    // them all as grey bands.
    let mut patches = vec![entries.patch(Tag::PhotometricInterpretation, BLACK_IS_ZERO)?];
    // It reads a tile that overhangs the right edge row by row, and sound LZW data can then end
    // early. Whole tiles are read in one piece.
    if tags.get_chunk_type() == ChunkType::Tile {
        let whole_tiles = tags.dimensions()?.0.checked_next_multiple_of(tags.chunk_dimensions().0);
        let width = whole_tiles.ok_or_else(|| Fault::damaged("the tiles are too wide"))?;
        patches.push(entries.patch(Tag::ImageWidth, width)?);
    }
    Ok(patches)
}

/// The index of the first image whose `NewSubfileType` passes.
fn find(
    tags: &mut Decoder<impl Read + Seek>,
    passes: impl Fn(u32) -> bool,
) -> Result<Option<usize>, Fault> {
    let mut next = tags.ifd_pointer();
    for index in 0..MOST_IMAGES {
        let Some(pointer) = next else { break };
        let directory = tags.read_directory(pointer)?;
        let kind = tags.read_directory_tags(&directory).find_tag_unsigned(Tag::NewSubfileType)?;
        if passes(kind.unwrap_or(0)) {
            return Ok(Some(index));
        }
        next = directory.next();
    }
    Ok(None)
}

fn number(format: u16, bits: u16) -> Result<Number, Fault> {
    Ok(match (format, bits) {
        (1 | 4, 1..=8) => Number::U8,
        (1 | 4, 16) => Number::U16,
        (1 | 4, 32) => Number::U32,
        (1 | 4, 64) => Number::U64,
        (2, 8) => Number::I8,
        (2, 16) => Number::I16,
        (2, 32) => Number::I32,
        (2, 64) => Number::I64,
        (3, 16) => Number::F16,
        (3, 32) => Number::F32,
        (3, 64) => Number::F64,
        _ => {
            let kind = if format <= 4 { format!("{bits}-bit") } else { "complex".into() };
            let cause = format!("this is TIFF with {kind} values, which is not read");
            return Err(Fault::Remediable(cause, Remedy::ConvertToFloats));
        }
    })
}

fn photometric(value: u16, compression: u16) -> Result<Photometric, Fault> {
    Ok(match value {
        0 => Photometric::WhiteIsZero,
        1 | 4 => Photometric::BlackIsZero,
        2 => Photometric::Rgb,
        3 => Photometric::Palette,
        6 if compression == JPEG => Photometric::YCbCr,
        _ => return Err(needs_converting("TIFF in a colour space other than grey or RGB")),
    })
}

fn check_compression(method: u16) -> Result<(), Fault> {
    let name = match method {
        1 | 4 | 5 | JPEG | 8 | 32773 | 32946 | 50000 => return Ok(()),
        34887 => "LERC".into(),
        34925 => "LZMA".into(),
        50001 => "WebP".into(),
        other => format!("method {other}"),
    };
    Err(needs_converting(format!("TIFF compressed with {name}")))
}
