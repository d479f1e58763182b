//! Puts an image's strips or tiles together.

use tiff::decoder::ChunkType;
use tiff::tags::Tag;

use super::directory::{Directory, StoredDecoder};
use crate::heightmap::foreign::needs_converting;
use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::zeroed;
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
    Chunks::of(image, pixels.channels(), progress)?.each_row(
        samples,
        |bytes, heights| match bytes {
            Some(bytes) => pixels.convert(bytes, heights),
            None => heights.fill(missing),
        },
    )
}

/// Makes a void of each sample whose pixel in `mask` is zero.
pub fn apply_mask(mask: &Directory, samples: &mut [f32], progress: &Progress) -> Result<(), Fault> {
    Chunks::of(mask, 1, progress)?.each_row(samples, |bytes, heights| match bytes {
        Some(bytes) => heights
            .iter_mut()
            .zip(bytes)
            .for_each(|(height, &valid)| *height = if valid == 0 { f32::NAN } else { *height }),
        None => heights.fill(f32::NAN),
    })
}

/// An image's strips or tiles, which are numbered row by row and then plane by plane.
struct Chunks<'a> {
    image: &'a Directory<'a>,
    decoder: StoredDecoder<'a>,
    size: [usize; 2],
    /// How many planes are read, and how many channels each has.
    planes: usize,
    channels: usize,
    stored_lengths: Vec<u64>,
}

impl<'a> Chunks<'a> {
    fn of(
        image: &'a Directory<'a>,
        channels_wanted: usize,
        progress: &'a Progress,
    ) -> Result<Self, Fault> {
        let mut decoder = image.decoder(progress)?;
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

        let size = [width as usize, image.size[1].min(height as usize)];
        let rows_decoded = if offsets == Tag::TileOffsets { height as usize } else { size[1] };
        let pixel_bytes = image.channels * image.bits.div_ceil(8);
        if size[0] as u128 * rows_decoded as u128 * pixel_bytes as u128 > MOST_CHUNK_BYTES {
            return Err(needs_converting("TIFF with a strip or tile of more than 2 GiB"));
        }
        let (planes, channels) =
            if image.is_planar { (channels_wanted, 1) } else { (1, image.channels) };
        Ok(Self { image, decoder, size, planes, channels, stored_lengths })
    }

    /// Calls `take` with each row of each chunk as whole pixels, or `None` if the chunk is absent,
    /// and with the samples that the row is for.
    fn each_row(
        mut self,
        samples: &mut [f32],
        take: impl Fn(Option<&[u8]>, &mut [f32]),
    ) -> Result<(), Fault> {
        let ([width, height], [chunk_width, chunk_height]) = (self.image.size, self.size);
        let across = width.div_ceil(chunk_width);
        let per_plane = across * height.div_ceil(chunk_height);
        let row_bytes = chunk_width * self.channels * self.planes * self.image.bits.div_ceil(8);
        for chunk in 0..per_plane {
            let left = chunk % across * chunk_width;
            let rows = samples[chunk / across * chunk_height * width..].chunks_mut(width);
            let rows =
                rows.take(chunk_height).map(|row| &mut row[left..width.min(left + chunk_width)]);
            if self.is_absent(chunk) {
                rows.for_each(|row| take(None, row));
                continue;
            }
            let planes = (0..self.planes).map(|plane| self.decode(plane * per_plane + chunk));
            let pixels = interleave(planes.collect::<Result<_, _>>()?, self.image.bits.div_ceil(8));
            pixels.chunks(row_bytes).zip(rows).for_each(|(bytes, row)| take(Some(bytes), row));
        }
        Ok(())
    }

    fn is_absent(&self, chunk: usize) -> bool {
        self.stored_lengths.get(chunk) == Some(&0)
    }

    /// A chunk's values, each in at least a byte.
    fn decode(&mut self, chunk: usize) -> Result<Vec<u8>, Fault> {
        let mut bytes = zeroed(self.decoder.image_chunk_buffer_layout(chunk as u32)?.len)?;
        if !self.is_absent(chunk) {
            self.decoder.read_chunk_bytes(chunk as u32, &mut bytes)?;
        }
        let (bits, values) = (self.image.bits, self.size[0] * self.channels);
        if bits >= 8 {
            return Ok(bytes);
        }
        let rows = bytes.chunks_exact((values * bits).div_ceil(8));
        let mut unpacked = zeroed(rows.len() * values)?;
        rows.zip(unpacked.chunks_mut(values)).for_each(|(row, out)| unpack_bits(row, bits, out));
        Ok(unpacked)
    }
}

fn interleave(mut planes: Vec<Vec<u8>>, value_bytes: usize) -> Vec<u8> {
    if planes.len() == 1 {
        return planes.remove(0);
    }
    let mut pixels = vec![0; planes[0].len() * planes.len()];
    for (number, plane) in planes.iter().enumerate() {
        let slots = pixels.chunks_exact_mut(value_bytes).skip(number).step_by(planes.len());
        slots.zip(plane.chunks_exact(value_bytes)).for_each(|(slot, it)| slot.copy_from_slice(it));
    }
    pixels
}
