//! Pixel rectangles, bitmaps, and the modes that they pass through.

use std::ffi::c_void;

use vertexlab_port::legacy::{
    ErrorCode::{self, InvalidEnum, InvalidValue},
    PixelFormat, PixelMap, PixelStoreParameter, PixelTransferParameter, PixelType, Pixels,
    state::PixelMaps,
};

use super::{
    answer::{Answer, Asked},
    arguments::{Number, Parameter, input, named, output, rectangle, require, unsigned},
};
use crate::{Context, gl::*};

const STIPPLE: [u32; 3] = [32, 32, 1];

/// An image of `N` dimensions in the program's memory.
///
/// # Safety
/// `start` must be null, or hold that image as the unpacking modes lay it out.
pub(super) unsafe fn image<'a, const N: usize>(
    gl: &Context,
    sides: [GLsizei; N],
    format: GLenum,
    kind: GLenum,
    start: *const c_void,
) -> Result<Pixels<'a>, ErrorCode> {
    let mut size = [1; 3];
    for (length, side) in size.iter_mut().zip(sides) {
        *length = unsigned(side)?;
    }
    let (format, kind) = (named(format)?, named(kind)?);
    // SAFETY: the caller's promise.
    let bytes = unsafe { input(start.cast(), gl.unpack_len(N, size, format, kind)) };
    Ok(Pixels { size, format, kind, bytes })
}

pub(super) fn is_for_packing(name: GLenum) -> bool {
    matches!(name, PACK_SWAP_BYTES..=PACK_ALIGNMENT | PACK_SKIP_IMAGES | PACK_IMAGE_HEIGHT)
}

fn holds_indices(map: PixelMap) -> bool {
    matches!(map, PixelMap::IToI | PixelMap::SToS)
}

calls! {
    listed |gl| {
        fn draw_pixels(width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum, start: *const c_void) = {
            let pixels = image(gl, [width, height], format, kind, start)?;
            gl.draw_pixels(pixels)
        };
        fn bitmap(width: GLsizei, height: GLsizei, x: f32, y: f32, dx: f32, dy: f32, start: *const u8) = {
            let Pixels { size, bytes, .. } = image(gl, [width, height], COLOR_INDEX, BITMAP, start.cast())?;
            gl.bitmap([size[0], size[1]], [x, y], [dx, dy], bytes)
        };
        fn polygon_stipple(start: *const u8) = {
            let pattern = image(gl, [32, 32], COLOR_INDEX, BITMAP, start.cast())?;
            gl.polygon_stipple(pattern.bytes)
        };
        fn copy_pixels(x: GLint, y: GLint, width: GLsizei, height: GLsizei, kind: GLenum) =
            gl.copy_pixels(rectangle(x, y, width, height)?, named(kind)?);
        fn pixel_zoom(x: f32, y: f32) = gl.pixel_zoom([x, y]);

        fn pixel_transfer(name: GLenum, value: impl Parameter) = {
            use PixelTransferParameter::*;
            gl.pixel_transfer(match name {
                MAP_COLOR => MapColour(value.flag()?),
                MAP_STENCIL => MapStencil(value.flag()?),
                INDEX_SHIFT => IndexShift(value.integer()?),
                INDEX_OFFSET => IndexOffset(value.integer()?),
                RED_SCALE => RedScale(value.one()?),
                GREEN_SCALE => GreenScale(value.one()?),
                BLUE_SCALE => BlueScale(value.one()?),
                ALPHA_SCALE => AlphaScale(value.one()?),
                DEPTH_SCALE => DepthScale(value.one()?),
                RED_BIAS => RedBias(value.one()?),
                GREEN_BIAS => GreenBias(value.one()?),
                BLUE_BIAS => BlueBias(value.one()?),
                ALPHA_BIAS => AlphaBias(value.one()?),
                DEPTH_BIAS => DepthBias(value.one()?),
                _ => Err(InvalidEnum)?,
            })
        };
        fn pixel_map<T: Number>(map: GLenum, size: GLsizei, values: *const T) = {
            let (map, size) = (named(map)?, unsigned(size)?);
            require(size <= PixelMaps::MAX_SIZE, InvalidValue)?;
            let convert = if holds_indices(map) { T::float } else { T::fraction };
            gl.pixel_map(map, &input(values, size).iter().copied().map(convert).collect::<Vec<_>>())
        };
    }

    immediate |gl| {
        fn pixel_store(name: GLenum, value: impl Parameter) = {
            use PixelStoreParameter::*;
            let count = || value.integer().and_then(unsigned);
            let parameter = match name {
                PACK_SWAP_BYTES | UNPACK_SWAP_BYTES => SwapBytes(value.flag()?),
                PACK_LSB_FIRST | UNPACK_LSB_FIRST => LsbFirst(value.flag()?),
                PACK_ROW_LENGTH | UNPACK_ROW_LENGTH => RowLength(count()?),
                PACK_IMAGE_HEIGHT | UNPACK_IMAGE_HEIGHT => ImageHeight(count()?),
                PACK_SKIP_PIXELS | UNPACK_SKIP_PIXELS => SkipPixels(count()?),
                PACK_SKIP_ROWS | UNPACK_SKIP_ROWS => SkipRows(count()?),
                PACK_SKIP_IMAGES | UNPACK_SKIP_IMAGES => SkipImages(count()?),
                PACK_ALIGNMENT | UNPACK_ALIGNMENT => Alignment(count()?),
                _ => Err(InvalidEnum)?,
            };
            if is_for_packing(name) { gl.pack_store(parameter) } else { gl.unpack_store(parameter) }
        };
        fn read_pixels(
            x: GLint, y: GLint, width: GLsizei, height: GLsizei, format: GLenum, kind: GLenum, out: *mut c_void
        ) = {
            let (area, format, kind) = (rectangle(x, y, width, height)?, named(format)?, named(kind)?);
            let len = gl.pack_len(2, [area.size[0], area.size[1], 1], format, kind);
            gl.read_pixels(area, format, kind, output(out.cast(), len))
        };
        fn get_polygon_stipple(out: *mut u8) = {
            let len = gl.pack_len(2, STIPPLE, PixelFormat::ColourIndex, PixelType::Bitmap);
            gl.get_polygon_stipple(output(out, len))
        };
        fn get_pixel_map(map: GLenum, out: *mut impl Asked) = {
            let (map, out) = (named(map)?, Answer::at(out));
            let values = gl.state().pixel_maps.get(map).iter().copied();
            if holds_indices(map) { out.all(values) } else { out.fractions(values) }
        };
    }
}
