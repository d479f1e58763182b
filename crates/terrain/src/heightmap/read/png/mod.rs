//! PNG, decoded row by row. Gamma and colour profiles are ignored.

mod inflate;

use png::{ColorType, Decoder, DecodingError, InterlaceInfo, Reader, Transformations};
use rayon::prelude::*;

use self::inflate::Inflated;
use crate::heightmap::pixels::{BAND, Pixels};
use crate::heightmap::raster::Raster;
use crate::heightmap::sample_type::{Number, Order, unpack_bits};
use crate::heightmap::samples::Samples;
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, MAX_SAMPLES, Progress};

/// The decoder's budget for a row: half the samples of a map, at eight bytes each.
const LONGEST_ROW_BYTES: usize = MAX_SAMPLES * 4;

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    std::thread::scope(|scope| decode(Inflated::spawn(scope, source.buffered()), options, progress))
}

fn decode(file: Inflated, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let limits = png::Limits { bytes: LONGEST_ROW_BYTES };
    let mut decoder = Decoder::new_with_limits(file, limits);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(fault)?;
    let size = [header.width as usize, header.height as usize];
    let mut samples = Samples::zeroed(size)?;
    if header.color_type == ColorType::Indexed {
        decoder.set_transformations(Transformations::EXPAND);
    }

    let mut reader = decoder.read_info().map_err(fault)?;
    let (colour, depth) = reader.output_color_type();
    let bits = depth as usize;
    let number = if bits == 16 { Number::U16 } else { Number::U8 };
    let pixels = Pixels::new(number.stored(Order::Big), colour.samples(), options.encoding)?;
    progress.start(samples.len() as u64);
    if reader.info().interlaced || bits < 8 {
        read_rows(&mut reader, &pixels, &mut samples, progress)?;
    } else {
        read_bands(&mut reader, &pixels, &mut samples, progress)?;
    }

    // The checksum of the pixels comes after them.
    reader.finish().map_err(fault)?;

    let mut raster = pixels.finish("PNG", size, samples)?;
    if bits < 8 {
        raster.has_levels_up_to((1 << bits) - 1);
    }
    // GIS tools record their nodata value as the one transparent grey.
    if let (ColorType::Grayscale, Some(&[high, low])) = (colour, reader.info().trns.as_deref()) {
        raster.nodata = Some(u16::from_be_bytes([high, low]).into());
    }
    Ok(raster)
}

/// One thread at a time decodes a band of rows, while the others convert the bands before it.
fn read_bands(
    reader: &mut Reader<Inflated>,
    pixels: &Pixels,
    samples: &mut [f32],
    progress: &Progress,
) -> Result<(), Fault> {
    let width = reader.info().width as usize;
    let mut failed = false;
    let bands = samples.chunks_mut(BAND.next_multiple_of(width)).map_while(|heights| {
        (!failed).then(|| {
            let mut bytes = vec![0; heights.len() * pixels.bytes()];
            for row in bytes.chunks_mut(width * pixels.bytes()) {
                reader.read_row(row).inspect_err(|_| failed = true).map_err(fault)?;
            }
            Ok::<_, Fault>((bytes, heights))
        })
    });
    bands.par_bridge().try_for_each(|band| {
        let (bytes, heights) = band?;
        pixels.convert(&bytes, heights);
        progress.advance(heights.len());
        Ok(())
    })
}

/// For interlaced images and those with several pixels to a byte.
fn read_rows(
    reader: &mut Reader<Inflated>,
    pixels: &Pixels,
    samples: &mut [f32],
    progress: &Progress,
) -> Result<(), Fault> {
    let (width, bits) = (reader.info().width as usize, reader.output_color_type().1 as usize);
    let (mut unpacked, mut heights) = (Vec::new(), vec![0.0; width]);
    let mut row_starts = (0..samples.len()).step_by(width);
    while let Some(row) = reader.next_interlaced_row().map_err(fault)? {
        let mut bytes = row.data();
        if bits < 8 {
            unpacked.resize(width.min(bytes.len() * 8 / bits), 0);
            unpack_bits(bytes, bits, &mut unpacked);
            bytes = &unpacked;
        }
        let heights = &mut heights[..bytes.len() / pixels.bytes()];
        pixels.convert(bytes, heights);
        if let InterlaceInfo::Adam7(pass) = row.interlace() {
            let (grid, line) = (bytemuck::cast_slice_mut(samples), bytemuck::cast_slice(heights));
            png::expand_interlaced_row(grid, width * size_of::<f32>(), line, pass, 32);
        } else if let Some(start) = row_starts.next() {
            samples[start..][..width].copy_from_slice(heights);
        }
        progress.advance(heights.len());
    }
    Ok(())
}

fn fault(error: DecodingError) -> Fault {
    match error {
        DecodingError::IoError(error) => error.into(),
        other => Fault::decoding(other),
    }
}
