//! PNG. Gamma and colour profiles are ignored.

use png::{ColorType, Decoder, DecodingError, Transformations};

use crate::heightmap::pixels::Pixels;
use crate::heightmap::raster::{Raster, zeroed_samples};
use crate::heightmap::sample_type::{Number, Order, unpack_bits};
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, LoadOptions, Progress};

pub fn read(source: &Source, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
    let mut decoder = Decoder::new(source.at(0).reporting(progress).buffered());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(fault)?;
    let size = [header.width as usize, header.height as usize];
    let mut samples = zeroed_samples(size)?;
    // Expanding a grey image too would stretch its low bit depths to 8.
    if header.color_type == ColorType::Indexed {
        decoder.set_transformations(Transformations::EXPAND);
    }

    let mut reader = decoder.read_info().map_err(fault)?;
    let (colour, depth) = reader.output_color_type();
    let bits = depth as usize;
    let number = if bits == 16 { Number::U16 } else { Number::U8 };
    let pixels = Pixels::new(number.stored(Order::Big), colour.samples(), options.encoding)?;
    pixels.decode_into(&mut samples, |bytes| {
        let frame = reader.next_frame(bytes).map_err(fault)?;
        if bits < 8 {
            let packed = bytes[..frame.buffer_size()].to_vec();
            let rows = packed.chunks(frame.line_size).zip(bytes.chunks_mut(size[0]));
            rows.for_each(|(packed, row)| unpack_bits(packed, bits, row));
        }
        Ok(())
    })?;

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

fn fault(error: DecodingError) -> Fault {
    match error {
        DecodingError::IoError(error) => error.into(),
        other => Fault::decoding(other),
    }
}
