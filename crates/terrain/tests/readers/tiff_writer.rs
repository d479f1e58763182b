//! Writes TIFFs tag by tag: the library's encoder has no tiles, planes, masks or sparse files.

use std::collections::BTreeMap;

use tiff::encoder::compression::{CompressionAlgorithm, Lzw, Packbits};
use tiff::tags::Tag;

use crate::fixtures::deflated;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stored {
    Bit,
    U8,
    U16,
    I16,
    I32,
    F32,
    F64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compression {
    None = 1,
    Lzw = 5,
    Deflate = 8,
    PackBits = 32773,
}

#[derive(Clone, Debug)]
pub enum Value {
    Shorts(Vec<u16>),
    Longs(Vec<u32>),
    Doubles(Vec<f64>),
    Text(String),
}

#[derive(Clone, Debug)]
pub struct Page {
    pub size: [usize; 2],
    /// Channels interleaved.
    pub samples: Vec<f32>,
    pub stored: Stored,
    pub compression: Compression,
    pub has_predictor: bool,
    pub tile: Option<[usize; 2]>,
    pub rows_per_strip: usize,
    pub is_planar: bool,
    /// Chunks that a sparse file leaves out.
    pub absent: Vec<usize>,
    pub tags: BTreeMap<u16, Value>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Flavour {
    pub big_endian: bool,
    pub big_tiff: bool,
}

impl Page {
    pub fn new(size: [usize; 2], stored: Stored, samples: &[f32]) -> Self {
        Self {
            size,
            samples: samples.into(),
            stored,
            compression: Compression::None,
            has_predictor: false,
            tile: None,
            rows_per_strip: 1,
            is_planar: false,
            absent: Vec::new(),
            tags: BTreeMap::new(),
        }
    }

    pub fn with(mut self, tag: Tag, value: Value) -> Self {
        self.tags.insert(tag.to_u16(), value);
        self
    }

    pub fn short(self, tag: Tag, value: u16) -> Self {
        self.with(tag, Value::Shorts(vec![value]))
    }

    pub fn nodata(self, text: &str) -> Self {
        self.with(Tag::GdalNodata, Value::Text(text.into()))
    }

    /// GDAL's metadata items for the first band, by role.
    pub fn band_items(self, items: &[(&str, &str)]) -> Self {
        let item = |(role, text): &(&str, &str)| {
            format!(
                r#"<Item name="{}" sample="0" role="{role}">{text}</Item>"#,
                role.to_uppercase()
            )
        };
        let items: String = items.iter().map(item).collect();
        self.with(Tag::Unknown(42112), Value::Text(format!("<GDALMetadata>{items}</GDALMetadata>")))
    }

    pub fn placed(self, [west, north]: [f64; 2], [x, y]: [f64; 2]) -> Self {
        self.with(Tag::ModelPixelScaleTag, Value::Doubles(vec![x, y, 0.0]))
            .with(Tag::ModelTiepointTag, Value::Doubles(vec![0.0, 0.0, 0.0, west, north, 0.0]))
    }

    pub fn geo_keys(self, keys: &[(u16, u16)]) -> Self {
        let header = [1, 1, 0, keys.len() as u16];
        let entries = keys.iter().flat_map(|&(key, value)| [key, 0, 1, value]);
        self.with(
            Tag::GeoKeyDirectoryTag,
            Value::Shorts(header.into_iter().chain(entries).collect()),
        )
    }

    pub fn file(self) -> Vec<u8> {
        Flavour::default().file(&[self])
    }

    fn channels(&self) -> usize {
        self.samples.len() / (self.size[0] * self.size[1])
    }

    fn bits_and_format(&self) -> (u16, u16) {
        match self.stored {
            Stored::Bit => (1, 1),
            Stored::U8 => (8, 1),
            Stored::U16 => (16, 1),
            Stored::I16 => (16, 2),
            Stored::I32 => (32, 2),
            Stored::F32 => (32, 3),
            Stored::F64 => (64, 3),
        }
    }

    fn predictor(&self) -> u16 {
        if self.has_predictor { self.bits_and_format().1.max(2) } else { 1 }
    }

    fn chunks(&self, flavour: Flavour) -> Vec<Vec<u8>> {
        let ([width, height], channels) = (self.size, self.channels());
        let [across, down] = self.tile.unwrap_or([width, self.rows_per_strip]);
        let stride = if self.is_planar { 1 } else { channels };
        let mut chunks = Vec::new();
        for plane in (0..channels).step_by(stride) {
            for top in (0..height).step_by(down) {
                let bottom = if self.tile.is_some() { top + down } else { height.min(top + down) };
                for left in (0..width).step_by(across) {
                    let rows = (top..bottom).flat_map(|row| {
                        let sample = |index: usize| {
                            let column = left + index / stride;
                            let at = (row * width + column) * channels + plane + index % stride;
                            if column < width && row < height { self.samples[at] } else { 0.0 }
                        };
                        self.row((0..across * stride).map(sample).collect(), stride, flavour)
                    });
                    let is_absent = self.absent.contains(&chunks.len());
                    chunks.push(if is_absent { Vec::new() } else { self.compress(rows.collect()) });
                }
            }
        }
        chunks
    }

    fn row(&self, samples: Vec<f32>, stride: usize, flavour: Flavour) -> Vec<u8> {
        let bytes = usize::from(self.bits_and_format().0 / 8);
        let mut words: Vec<u64> = match self.stored {
            Stored::Bit => {
                let pack = |eight: &[f32]| {
                    (0..).zip(eight).map(|(bit, &on)| (on as u8) << (7 - bit)).sum::<u8>()
                };
                return samples.chunks(8).map(pack).collect();
            }
            Stored::F32 => samples.iter().map(|it| it.to_bits().into()).collect(),
            Stored::F64 => samples.iter().map(|&it| f64::from(it).to_bits()).collect(),
            _ => samples.iter().map(|&it| it as i64 as u64).collect(),
        };
        let mut word_bytes = bytes;
        if self.predictor() == 3 {
            // The floating-point predictor works on bytes, the most significant of each first.
            let planes =
                (0..bytes).rev().flat_map(|byte| words.iter().map(move |it| it >> (8 * byte)));
            (words, word_bytes) = (planes.collect(), 1);
        }
        if self.has_predictor {
            for index in (stride..words.len()).rev() {
                words[index] = words[index].wrapping_sub(words[index - stride]);
            }
        }
        words.into_iter().flat_map(|word| flavour.field(word, word_bytes)).collect()
    }

    fn compress(&self, bytes: Vec<u8>) -> Vec<u8> {
        let mut packed = Vec::new();
        match self.compression {
            Compression::None => return bytes,
            Compression::Deflate => return deflated(&bytes),
            Compression::Lzw => Lzw.write_to(&mut packed, &bytes).unwrap(),
            Compression::PackBits => Packbits.write_to(&mut packed, &bytes).unwrap(),
        };
        packed
    }

    fn all_tags(&self, offsets: Vec<u32>, lengths: Vec<u32>) -> BTreeMap<u16, Value> {
        let (bits, format) = self.bits_and_format();
        let short = |value: usize| Value::Shorts(vec![value as u16]);
        let mut tags = vec![
            (Tag::ImageWidth, short(self.size[0])),
            (Tag::ImageLength, short(self.size[1])),
            (Tag::BitsPerSample, Value::Shorts(vec![bits; self.channels()])),
            (Tag::SampleFormat, Value::Shorts(vec![format; self.channels()])),
            (Tag::SamplesPerPixel, short(self.channels())),
            (Tag::Compression, short(self.compression as usize)),
            (Tag::Predictor, short(self.predictor().into())),
            (Tag::PhotometricInterpretation, short(1)),
            (Tag::PlanarConfiguration, short(1 + usize::from(self.is_planar))),
        ];
        let (offsets, lengths) = (Value::Longs(offsets), Value::Longs(lengths));
        match self.tile {
            Some([across, down]) => tags.extend([
                (Tag::TileWidth, short(across)),
                (Tag::TileLength, short(down)),
                (Tag::TileOffsets, offsets),
                (Tag::TileByteCounts, lengths),
            ]),
            None => tags.extend([
                (Tag::RowsPerStrip, short(self.rows_per_strip)),
                (Tag::StripOffsets, offsets),
                (Tag::StripByteCounts, lengths),
            ]),
        }
        tags.into_iter()
            .map(|(tag, value)| (tag.to_u16(), value))
            .chain(self.tags.clone())
            .collect()
    }
}

impl Flavour {
    pub fn file(self, pages: &[Page]) -> Vec<u8> {
        let word = if self.big_tiff { 8 } else { 4 };
        let mut file = if self.big_endian { b"MM".to_vec() } else { b"II".to_vec() };
        let version: &[u64] = if self.big_tiff { &[43, 8, 0] } else { &[42] };
        file.extend(version.iter().flat_map(|&it| self.field(it, 2)));
        let mut link = file.len();
        file.extend(self.field(0, word));
        for page in pages {
            let (mut offsets, mut lengths) = (Vec::new(), Vec::new());
            for chunk in page.chunks(self) {
                offsets.push(if chunk.is_empty() { 0 } else { file.len() as u32 });
                lengths.push(chunk.len() as u32);
                file.extend(chunk);
            }
            let tags = page.all_tags(offsets, lengths);
            let mut directory = self.field(tags.len() as u64, if self.big_tiff { 8 } else { 2 });
            for (tag, value) in tags {
                let (kind, count, mut bytes) = self.value(value);
                if bytes.len() > word {
                    let position = self.field(file.len() as u64, word);
                    file.extend(std::mem::replace(&mut bytes, position));
                }
                bytes.resize(word, 0);
                let (tag, kind) = (self.field(tag.into(), 2), self.field(kind, 2));
                directory.extend([tag, kind, self.field(count as u64, word), bytes].concat());
            }
            let position = self.field(file.len() as u64, word);
            file[link..link + word].copy_from_slice(&position);
            link = file.len() + directory.len();
            file.extend([directory, self.field(0, word)].concat());
        }
        file
    }

    /// A value's type code, count and bytes.
    fn value(self, value: Value) -> (u64, usize, Vec<u8>) {
        let (kind, bytes, items): (_, _, Vec<u64>) = match value {
            Value::Text(text) => (2, 1, text.bytes().chain([0]).map(u64::from).collect()),
            Value::Shorts(items) => (3, 2, items.into_iter().map(u64::from).collect()),
            Value::Longs(items) => (4, 4, items.into_iter().map(u64::from).collect()),
            Value::Doubles(items) => (12, 8, items.into_iter().map(f64::to_bits).collect()),
        };
        (kind, items.len(), items.iter().flat_map(|&item| self.field(item, bytes)).collect())
    }

    fn field(self, value: u64, bytes: usize) -> Vec<u8> {
        let mut field = value.to_le_bytes()[..bytes].to_vec();
        if self.big_endian {
            field.reverse();
        }
        field
    }
}
