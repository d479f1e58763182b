//! Decodes strips and tiles on all cores.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use tiff::decoder::ChunkType;
use tiff::tags::Tag;

use super::directory::{Directory, StoredDecoder};
use crate::heightmap::pixels::Pixels;
use crate::heightmap::sample_type::unpack_bits;
use crate::heightmap::{Fault, MAX_SAMPLES, Progress};

/// The largest map as one strip of doubles.
const MOST_CHUNK_BYTES: u128 = MAX_SAMPLES as u128 * 8;

/// Fills the grid. A chunk that a sparse file leaves out is filled with `missing`.
pub fn read(
    image: &Directory,
    pixels: &Pixels,
    missing: f32,
    samples: &mut [f32],
    progress: &Progress,
) -> Result<(), Fault> {
    let layout = Layout::of(image, pixels.channels())?;
    let width = image.size[0];
    layout.each_band(samples, progress, |worker, band, heights| {
        if layout.is_one_plain_strip(band) {
            let decode =
                |bytes: &mut [u8]| Ok(worker.decoder.read_chunk_bytes(band as u32, bytes)?);
            return pixels.decode_into(heights, decode);
        }
        layout.each_row(worker, band, heights, width, |bytes, heights| match bytes {
            Some(bytes) => pixels.convert(bytes, heights),
            None => heights.fill(missing),
        })
    })
}

/// Makes a void of each sample whose pixel in `mask` is zero.
pub fn apply_mask(mask: &Directory, samples: &mut [f32], progress: &Progress) -> Result<(), Fault> {
    let layout = Layout::of(mask, 1)?;
    layout.each_band(samples, progress, |worker, band, heights| {
        layout.each_row(worker, band, heights, mask.size[0], |bytes, heights| match bytes {
            Some(bytes) => heights
                .iter_mut()
                .zip(bytes)
                .for_each(|(height, &valid)| *height = if valid == 0 { f32::NAN } else { *height }),
            None => heights.fill(f32::NAN),
        })
    })
}

/// How an image is cut up. A band is a strip, or a row of tiles.
struct Layout<'a> {
    image: &'a Directory<'a>,
    chunk: [usize; 2],
    across: usize,
    chunks_per_plane: usize,
    /// How many planes are read, and how many channels each has.
    planes: usize,
    channels: usize,
    stored_lengths: Vec<u64>,
    /// Making a decoder reads every chunk's offset, so each is used again.
    idle: Mutex<Vec<Worker<'a>>>,
}

struct Worker<'a> {
    decoder: StoredDecoder<'a>,
    planes: Vec<Vec<u8>>,
}

impl<'a> Layout<'a> {
    fn of(image: &'a Directory<'a>, channels_wanted: usize) -> Result<Self, Fault> {
        let mut decoder = image.decoder(None)?;
        let (width, height) = decoder.chunk_dimensions();
        let (offsets, lengths) = match decoder.get_chunk_type() {
            ChunkType::Strip => (Tag::StripOffsets, Tag::StripByteCounts),
            ChunkType::Tile => (Tag::TileOffsets, Tag::TileByteCounts),
        };
        let stored_lengths = decoder.get_tag_u64_vec(lengths)?;
        let mut ranges = decoder.get_tag_u64_vec(offsets)?.into_iter().zip(&stored_lengths);
        if ranges.any(|(start, &length)| length > 0 && start >= image.source.len) {
            return Err(Fault::Truncated);
        }

        let chunk = [width as usize, image.size[1].min(height as usize)];
        let rows_decoded = if offsets == Tag::TileOffsets { height as usize } else { chunk[1] };
        let pixel_bytes = image.channels * image.bits.div_ceil(8);
        if chunk[0] as u128 * rows_decoded as u128 * pixel_bytes as u128 > MOST_CHUNK_BYTES {
            return Err(Fault::unsupported("TIFF with a strip or tile of more than 2 GiB"));
        }
        let across = image.size[0].div_ceil(chunk[0]);
        let (planes, channels) =
            if image.is_planar { (channels_wanted, 1) } else { (1, image.channels) };
        Ok(Self {
            image,
            chunk,
            across,
            chunks_per_plane: across * image.size[1].div_ceil(chunk[1]),
            planes,
            channels,
            stored_lengths,
            idle: Mutex::new(vec![Worker { decoder, planes: Vec::new() }]),
        })
    }

    fn each_band(
        &self,
        samples: &mut [f32],
        progress: &'a Progress,
        decode: impl Fn(&mut Worker, usize, &mut [f32]) -> Result<(), Fault> + Sync,
    ) -> Result<(), Fault> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        progress.start(samples.len() as u64);
        if self.chunk[1] == self.image.size[1] {
            // With only one band to count, the bytes read say more.
            *idle() =
                vec![Worker { decoder: self.image.decoder(Some(progress))?, planes: Vec::new() }];
        }
        let bands = samples.par_chunks_mut(self.image.size[0] * self.chunk[1]);
        bands.enumerate().try_for_each(|(band, heights)| {
            let worker = idle().pop();
            let mut worker = match worker {
                Some(worker) => worker,
                None => Worker { decoder: self.image.decoder(None)?, planes: Vec::new() },
            };
            decode(&mut worker, band, heights)?;
            idle().push(worker);
            progress.advance(heights.len());
            Ok(())
        })
    }

    /// Whether the band decodes to exactly its pixels, and so needs no buffer of its own.
    fn is_one_plain_strip(&self, band: usize) -> bool {
        self.chunk[0] == self.image.size[0]
            && self.planes == 1
            && self.image.bits >= 8
            && self.is_stored(band)
    }

    fn is_stored(&self, chunk: usize) -> bool {
        self.stored_lengths.get(chunk) != Some(&0)
    }

    /// Calls `take` with each chunk's rows as whole interleaved bytes, or `None` if it is absent.
    fn each_row(
        &self,
        worker: &mut Worker,
        band: usize,
        heights: &mut [f32],
        width: usize,
        take: impl Fn(Option<&[u8]>, &mut [f32]),
    ) -> Result<(), Fault> {
        let (bits, sample_bytes) = (self.image.bits, self.image.bits.div_ceil(8));
        let (mut unpacked, mut interleaved) = (Vec::new(), Vec::new());
        worker.planes.resize(self.planes, Vec::new());
        for column in 0..self.across {
            let first_chunk = band * self.across + column;
            let columns = column * self.chunk[0]..width.min((column + 1) * self.chunk[0]);
            let rows = heights.chunks_mut(width).map(|row| &mut row[columns.clone()]);
            if !self.is_stored(first_chunk) {
                rows.for_each(|row| take(None, row));
                continue;
            }
            for (plane, bytes) in worker.planes.iter_mut().enumerate() {
                let chunk = plane * self.chunks_per_plane + first_chunk;
                bytes.resize(worker.decoder.image_chunk_buffer_layout(chunk as u32)?.len, 0);
                match self.is_stored(chunk) {
                    true => worker.decoder.read_chunk_bytes(chunk as u32, bytes)?,
                    false => bytes.fill(0),
                }
            }

            let values = self.chunk[0] * self.channels;
            let stride = (values * bits).div_ceil(8);
            unpacked.resize(values, 0);
            interleaved.resize(values * sample_bytes * self.planes, 0);
            for (row, heights) in rows.enumerate() {
                for (plane, bytes) in worker.planes.iter().enumerate() {
                    let mut bytes = &bytes[row * stride..][..stride];
                    if bits < 8 {
                        unpack_bits(bytes, bits, &mut unpacked);
                        bytes = &unpacked;
                    }
                    if self.planes == 1 {
                        take(Some(bytes), heights);
                        continue;
                    }
                    let slots =
                        interleaved.chunks_mut(sample_bytes).skip(plane).step_by(self.planes);
                    slots
                        .zip(bytes.chunks(sample_bytes))
                        .for_each(|(to, it)| to.copy_from_slice(it));
                }
                if self.planes > 1 {
                    take(Some(&interleaved), heights);
                }
            }
        }
        Ok(())
    }
}
