//! From the program's memory. Each function replaces the contents of `out`, and needs a packing that
//! has passed its check and all of that packing's bytes.

use super::{Packing, Transfer, elements::LUMINANCE};
use crate::legacy::{PixelFormat, PixelType};

pub(crate) fn unpack_colours(
    packing: &Packing,
    bytes: &[u8],
    transfer: Transfer,
    out: &mut Vec<[u8; 4]>,
) {
    use PixelFormat::*;
    let to_bytes = |colour: [f32; 4]| colour.map(|value| (value * 255.0 + 0.5) as u8);
    if packing.format == ColourIndex {
        return indices(packing, bytes, out, |index| to_bytes(transfer.colour_of_index(index)));
    }
    let is_reversed_word = packing.kind == PixelType::UnsignedInt8888Rev
        && packing.store.swap_bytes == cfg!(target_endian = "big");
    let is_plain = (packing.kind == PixelType::UnsignedByte || is_reversed_word)
        && transfer.modes.is_identity();
    match packing.format {
        Rgba if is_plain => plain(packing, bytes, out, |rgba| rgba),
        Bgra if is_plain => plain(packing, bytes, out, |[b, g, r, a]| [r, g, b, a]),
        Rgb if is_plain => plain(packing, bytes, out, |[r, g, b]| [r, g, b, 255]),
        Bgr if is_plain => plain(packing, bytes, out, |[b, g, r]| [r, g, b, 255]),
        Luminance if is_plain => plain(packing, bytes, out, |[l]| [l, l, l, 255]),
        LuminanceAlpha if is_plain => plain(packing, bytes, out, |[l, a]| [l, l, l, a]),
        Alpha if is_plain => plain(packing, bytes, out, |[a]| [0, 0, 0, a]),
        format => pixels(packing, bytes, out, |pixel| {
            let mut colour = [0.0, 0.0, 0.0, 1.0];
            for (&channel, value) in format.channels().iter().zip(packing.read_components(pixel)) {
                match channel {
                    LUMINANCE => colour[..3].fill(value),
                    _ => colour[channel] = value,
                }
            }
            to_bytes(transfer.colour(colour))
        }),
    }
}

pub(crate) fn unpack_depths(
    packing: &Packing,
    bytes: &[u8],
    transfer: Transfer,
    out: &mut Vec<f32>,
) {
    pixels(packing, bytes, out, |pixel| transfer.depth(packing.read_components(pixel)[0]));
}

pub(crate) fn unpack_stencil(
    packing: &Packing,
    bytes: &[u8],
    transfer: Transfer,
    out: &mut Vec<u8>,
) {
    indices(packing, bytes, out, |index| transfer.stencil(index) as u8);
}

pub(crate) fn unpack_bitmap(packing: &Packing, bytes: &[u8], out: &mut Vec<bool>) {
    bits(packing, bytes, out, |bit| bit);
}

fn plain<const N: usize>(
    packing: &Packing,
    bytes: &[u8],
    out: &mut Vec<[u8; 4]>,
    convert: impl Fn([u8; N]) -> [u8; 4],
) {
    out.clear();
    for row in packing.rows() {
        out.extend(bytes[row].as_chunks().0.iter().map(|&pixel| convert(pixel)));
    }
}

fn pixels<T>(packing: &Packing, bytes: &[u8], out: &mut Vec<T>, convert: impl Fn(&[u8]) -> T) {
    out.clear();
    for row in packing.rows() {
        out.extend(bytes[row].chunks_exact(packing.pixel_bytes()).map(&convert));
    }
}

fn indices<T>(packing: &Packing, bytes: &[u8], out: &mut Vec<T>, convert: impl Fn(f64) -> T) {
    match packing.kind {
        PixelType::Bitmap => bits(packing, bytes, out, |bit| convert(u8::from(bit).into())),
        _ => pixels(packing, bytes, out, |pixel| convert(packing.read_number(pixel))),
    }
}

fn bits<T>(packing: &Packing, bytes: &[u8], out: &mut Vec<T>, convert: impl Fn(bool) -> T) {
    out.clear();
    for row in packing.rows().map(|row| &bytes[row]) {
        let places = (0..packing.width()).map(|x| packing.bit(x));
        out.extend(places.map(|(byte, mask)| convert(row[byte] & mask != 0)));
    }
}
