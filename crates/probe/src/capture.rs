//! Reads the last frame back. The program ends there, so its state need not be kept.

use std::ffi::{CStr, c_int, c_uint};

use crate::swap::glGetString;

const VENDOR: c_uint = 0x1F00;
const RENDERER: c_uint = 0x1F01;
pub(crate) const VERSION: c_uint = 0x1F02;
pub(crate) const EXTENSIONS: c_uint = 0x1F03;

const BACK: c_uint = 0x0405;
const RGBA: c_uint = 0x1908;
const UNSIGNED_BYTE: c_uint = 0x1401;
const COLOR_BUFFER_BIT: c_uint = 0x4000;
const SCISSOR_TEST: c_uint = 0x0C11;
const PIXEL_PACK_BUFFER: c_uint = 0x88EB;
/// The row length, the rows and pixels to skip, and the alignment.
const PACKING: [(c_uint, c_int); 4] = [(0x0D02, 0), (0x0D03, 0), (0x0D04, 0), (0x0D05, 4)];
const MAP_COLOR: c_uint = 0x0D10;
/// Of red, green and blue. Each bias comes next after its scale.
const SCALES: [c_uint; 3] = [0x0D14, 0x0D18, 0x0D1A];

next_functions! {
    fn glBindBuffer(target: c_uint, buffer: c_uint);
    fn glClear(buffers: c_uint);
    fn glClearColor(red: f32, green: f32, blue: f32, alpha: f32);
    fn glColorMask(red: u8, green: u8, blue: u8, alpha: u8);
    fn glDisable(capability: c_uint);
    fn glDrawBuffer(buffer: c_uint);
    fn glPixelStorei(name: c_uint, value: c_int);
    fn glPixelTransferi(name: c_uint, value: c_int);
    fn glReadBuffer(buffer: c_uint);
    fn glReadPixels(x: c_int, y: c_int, width: u32, height: u32, format: c_uint, kind: c_uint, out: *mut u8);
}

/// What is about to be swapped. `None` if the driver does not read back what it draws, since any
/// two pictures could then match.
pub(crate) fn pixels(size: [u32; 2]) -> Option<Vec<u8>> {
    // SAFETY: none takes a pointer. With no back buffer, naming it is an error that changes nothing.
    unsafe {
        glReadBuffer::call(BACK);
        glDrawBuffer::call(BACK);
        glBindBuffer::call(PIXEL_PACK_BUFFER, 0);
        PACKING.into_iter().for_each(|(name, value)| glPixelStorei::call(name, value));
        glPixelTransferi::call(MAP_COLOR, 0);
        for scale in SCALES {
            glPixelTransferi::call(scale, 1);
            glPixelTransferi::call(scale + 1, 0);
        }
        glDisable::call(SCISSOR_TEST);
        glColorMask::call(1, 1, 1, 1);
    }
    let read = |[width, height]: [u32; 2]| {
        let mut pixels = vec![0; 4 * width as usize * height as usize];
        // SAFETY: the rows are packed, so this is all that it writes.
        unsafe {
            glReadPixels::call(0, 0, width, height, RGBA, UNSIGNED_BYTE, pixels.as_mut_ptr())
        };
        pixels
    };
    let reads_back = |colour: [u8; 3]| {
        let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
        // SAFETY: neither takes a pointer.
        unsafe {
            glClearColor::call(red, green, blue, 1.0);
            glClear::call(COLOR_BUFFER_BIT);
        }
        read([1, 1])[..3] == colour
    };
    let pixels = read(size);
    (!pixels.is_empty() && reads_back([255, 0, 255]) && reads_back([0, 255, 0])).then_some(pixels)
}

pub(crate) fn strings() -> [String; 4] {
    // SAFETY: the answer is null or a C string.
    [VENDOR, RENDERER, VERSION, EXTENSIONS].map(|name| unsafe {
        let text = glGetString::call(name).as_ref();
        text.map(|text| CStr::from_ptr(text).to_string_lossy().replace('\n', " "))
            .unwrap_or_default()
    })
}
