//! `glXUseXFont`. The driver's own would make the driver's display lists, which core and ES lack.

use std::{ffi::c_int, ptr};

use vertexlab_c::{gl::*, say};
use x11_dl::xlib::{Display, Font, GC, Pixmap, XChar2b, XCharStruct, XFontStruct, XYPixmap, Xlib};

/// Makes a display list with one `glBitmap` for each of `count` glyphs.
///
/// # Safety
/// `display` must be open, and a legacy context current.
pub(crate) unsafe fn compile(
    display: *mut Display,
    font: Font,
    first: c_int,
    count: c_int,
    list_base: c_int,
) {
    let Ok(xlib) = Xlib::open() else { return say("glXUseXFont needs libX11") };
    // SAFETY: the display is open, and each X object is used only until it is freed.
    unsafe {
        let Some(metrics) = (xlib.XQueryFont)(display, font).as_mut() else {
            return say("glXUseXFont was given no font");
        };
        let (low, high) = (metrics.min_bounds, metrics.max_bounds);
        let size = [high.rbearing - low.lbearing, high.ascent + high.descent];
        let [width, height] = size.map(|side| side.max(1) as u32);
        let root = (xlib.XDefaultRootWindow)(display);
        let pixmap = (xlib.XCreatePixmap)(display, root, width, height, 1);
        let pen = (xlib.XCreateGC)(display, pixmap, 0, ptr::null_mut());
        (xlib.XSetFont)(display, pen, font);
        let canvas = Canvas { xlib: &xlib, display, pixmap, pen };

        vlPushClientAttrib(CLIENT_PIXEL_STORE_BIT);
        for name in [UNPACK_LSB_FIRST, UNPACK_ROW_LENGTH, UNPACK_SKIP_PIXELS, UNPACK_SKIP_ROWS] {
            vlPixelStorei(name, 0);
        }
        vlPixelStorei(UNPACK_ALIGNMENT, 1);
        for offset in 0..count {
            vlNewList(list_base.wrapping_add(offset) as u32, COMPILE);
            canvas.record(metrics, first.wrapping_add(offset) as u16);
            vlEndList();
        }
        vlPopClientAttrib();

        (xlib.XFreeGC)(display, pen);
        (xlib.XFreePixmap)(display, pixmap);
        (xlib.XFreeFontInfo)(ptr::null_mut(), metrics, 1);
    }
}

/// A one-bit pixmap that any glyph of the font fits in.
struct Canvas<'a> {
    xlib: &'a Xlib,
    display: *mut Display,
    pixmap: Pixmap,
    pen: GC,
}

impl Canvas<'_> {
    unsafe fn record(&self, metrics: &mut XFontStruct, code: u16) {
        let [byte1, byte2] = code.to_be_bytes();
        let glyph = XChar2b { byte1, byte2 };
        // SAFETY: the font and the outputs are valid, and `bits` holds `height` whole rows.
        unsafe {
            let mut extent: XCharStruct = std::mem::zeroed();
            let [direction, ascent, descent] = &mut [0; 3];
            (self.xlib.XTextExtents16)(metrics, &glyph, 1, direction, ascent, descent, &mut extent);
            let width = c_int::from(extent.rbearing - extent.lbearing).max(0);
            let height = c_int::from(extent.ascent + extent.descent).max(0);
            let bits = self.bits(glyph, extent, width as u32, height as u32);
            let [x, y, advance] =
                [-extent.lbearing, extent.descent - 1, extent.width].map(f32::from);
            vlBitmap(width, height, x, y, advance, 0.0, bits.as_ptr());
        }
    }

    /// The glyph's rows from the bottom up, with the leftmost pixel in the highest bit.
    unsafe fn bits(&self, glyph: XChar2b, extent: XCharStruct, width: u32, height: u32) -> Vec<u8> {
        let Self { xlib, display, pixmap, pen } = *self;
        let row_bytes = width.div_ceil(8) as usize;
        let mut bits = vec![0; row_bytes * height as usize];
        if bits.is_empty() {
            return bits;
        }
        // SAFETY: the objects are alive, and every pixel that is read lies inside the image.
        unsafe {
            (xlib.XSetForeground)(display, pen, 0);
            (xlib.XFillRectangle)(display, pixmap, pen, 0, 0, width, height);
            (xlib.XSetForeground)(display, pen, 1);
            let [x, y] = [-extent.lbearing, extent.ascent].map(c_int::from);
            (xlib.XDrawString16)(display, pixmap, pen, x, y, &glyph, 1);
            let image = (xlib.XGetImage)(display, pixmap, 0, 0, width, height, 1, XYPixmap);
            if image.is_null() {
                return bits;
            }
            for (y, row) in (0..).zip(bits.rchunks_mut(row_bytes)) {
                for x in (0..width as c_int).filter(|&x| (xlib.XGetPixel)(image, x, y) != 0) {
                    row[x as usize / 8] |= 0x80 >> (x % 8);
                }
            }
            (xlib.XDestroyImage)(image);
        }
        bits
    }
}
