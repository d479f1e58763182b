//! Into the program's memory. Each function needs a packing that has passed its check and all of
//! that packing's bytes, and leaves the gaps between rows as they are.

use super::{Packing, Transfer, elements::LUMINANCE};
use crate::legacy::{PixelFormat, PixelType};

pub(crate) fn pack_colours(
    packing: &Packing,
    colours: &[[u8; 4]],
    transfer: Transfer,
    out: &mut [u8],
) {
    let is_plain = packing.kind == PixelType::UnsignedByte && transfer.modes.is_identity();
    match packing.format {
        PixelFormat::Rgba if is_plain => plain(packing, colours, out, |rgba| rgba),
        PixelFormat::Bgra if is_plain => plain(packing, colours, out, |[r, g, b, a]| [b, g, r, a]),
        PixelFormat::Rgb if is_plain => plain(packing, colours, out, |[r, g, b, _]| [r, g, b]),
        format => pixels(packing, colours, out, |pixel, colour| {
            let colour = transfer.colour(colour.map(|value| f32::from(value) / 255.0));
            let mut components = [0.0; 4];
            for (component, &channel) in components.iter_mut().zip(format.channels()) {
                *component =
                    if channel == LUMINANCE { colour[..3].iter().sum() } else { colour[channel] };
            }
            packing.write_components(pixel, components);
        }),
    }
}

pub(crate) fn pack_depths(packing: &Packing, depths: &[f32], transfer: Transfer, out: &mut [u8]) {
    pixels(packing, depths, out, |pixel, depth| {
        packing.write_components(pixel, [transfer.depth(depth); 4]);
    });
}

pub(crate) fn pack_stencil(packing: &Packing, indices: &[u8], transfer: Transfer, out: &mut [u8]) {
    let index = |stored: u8| transfer.stencil(stored.into());
    match packing.kind {
        PixelType::Bitmap => bits(packing, indices, out, |stored| index(stored) & 1 != 0),
        _ => {
            pixels(packing, indices, out, |pixel, stored| packing.write_index(pixel, index(stored)))
        }
    }
}

pub(crate) fn pack_bitmap(packing: &Packing, bitmap: &[bool], out: &mut [u8]) {
    bits(packing, bitmap, out, |bit| bit);
}

fn plain<const N: usize>(
    packing: &Packing,
    colours: &[[u8; 4]],
    out: &mut [u8],
    convert: impl Fn([u8; 4]) -> [u8; N],
) {
    for (row, colours) in packing.rows().zip(colours.chunks(packing.width().max(1))) {
        for (pixel, &colour) in out[row].as_chunks_mut().0.iter_mut().zip(colours) {
            *pixel = convert(colour);
        }
    }
}

fn pixels<T: Copy>(packing: &Packing, values: &[T], out: &mut [u8], write: impl Fn(&mut [u8], T)) {
    for (row, values) in packing.rows().zip(values.chunks(packing.width().max(1))) {
        for (pixel, &value) in out[row].chunks_exact_mut(packing.pixel_bytes()).zip(values) {
            write(pixel, value);
        }
    }
}

fn bits<T: Copy>(packing: &Packing, values: &[T], out: &mut [u8], is_set: impl Fn(T) -> bool) {
    for (row, values) in packing.rows().zip(values.chunks(packing.width().max(1))) {
        for (x, &value) in values.iter().enumerate() {
            let (byte, mask) = packing.bit(x);
            let byte = &mut out[row.start + byte];
            *byte = if is_set(value) { *byte | mask } else { *byte & !mask };
        }
    }
}
