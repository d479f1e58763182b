//! The raster position, pixel rectangles and the accumulation buffer.

use std::ptr;

use crate::{egl::Profile, rig::*, shapes::noise};

/// Each format with each type that it can have, but for floats, which noise does not suit.
fn layouts() -> impl Iterator<Item = (u32, u32)> {
    let formats = [RGBA, RGB, BGRA, BGR, RED, GREEN, BLUE, ALPHA, LUMINANCE, LUMINANCE_ALPHA];
    let of_three = [
        UNSIGNED_BYTE_3_3_2,
        UNSIGNED_BYTE_2_3_3_REV,
        UNSIGNED_SHORT_5_6_5,
        UNSIGNED_SHORT_5_6_5_REV,
    ];
    let of_four = (UNSIGNED_SHORT_4_4_4_4..=UNSIGNED_INT_10_10_10_2)
        .chain(UNSIGNED_SHORT_4_4_4_4_REV..=UNSIGNED_INT_2_10_10_10_REV);
    (formats.into_iter().flat_map(|format| (BYTE..=UNSIGNED_INT).map(move |kind| (format, kind))))
        .chain(of_three.map(|kind| (RGB, kind)))
        .chain(of_four.flat_map(|kind| [(RGBA, kind), (BGRA, kind)]))
}

#[test]
fn the_raster_position_is_transformed_lit_and_clipped() {
    compare(|gl| unsafe {
        gl.camera();
        gl.lamp();
        gl.Normal3f(0.0, 0.6, 0.8);
        gl.TexCoord2f(0.25, 0.5);
        gl.RasterPos3f(0.3, -0.2, 0.4);
        for name in [CURRENT_RASTER_POSITION, CURRENT_RASTER_COLOR, CURRENT_RASTER_TEXTURE_COORDS] {
            gl.query(name);
        }
        gl.RasterPos3f(9.0, 0.0, 0.0);
        gl.query(CURRENT_RASTER_POSITION_VALID);
        gl.DrawPixels(8, 8, RGBA, UNSIGNED_BYTE, noise(256).as_ptr().cast());
        gl.any_picture("outside the view", gl.pixels());
    });
}

#[test]
fn bitmaps_draw_text() {
    compare(|gl| unsafe {
        gl.window();
        gl.PixelStorei(UNPACK_ALIGNMENT, 1);
        for glyph in 0..3 {
            gl.list(1 + glyph, || {
                gl.Bitmap(9, 11, 1.0, 2.0, 10.0, 1.0, noise(22 + glyph as usize).as_ptr())
            });
        }
        gl.Color3f(1.0, 0.8, 0.0);
        gl.RasterPos2i(3, 40);
        gl.Color3f(0.0, 0.0, 1.0);
        gl.CallLists(7, UNSIGNED_BYTE, [1_u8, 2, 3, 1, 2, 3, 3].as_ptr().cast());
        gl.query(CURRENT_RASTER_POSITION);
        gl.Recti(20, 35, 26, 60);

        gl.WindowPos2i(10, 10);
        gl.Bitmap(0, 0, 0.0, 0.0, -14.0, 0.0, ptr::null());
        for (name, value) in [
            (UNPACK_LSB_FIRST, 1),
            (UNPACK_ROW_LENGTH, 40),
            (UNPACK_SKIP_PIXELS, 3),
            (UNPACK_SKIP_ROWS, 2),
        ] {
            gl.PixelStorei(name, value);
            gl.Bitmap(13, 9, 0.0, 0.0, 15.0, 0.0, noise(100).as_ptr());
        }
        gl.picture("two lines");
    });
}

#[test]
fn pixels_of_every_layout_are_drawn() {
    compare(|gl| unsafe {
        gl.WindowPos2i(5, 7);
        for (i, (format, kind)) in layouts().enumerate() {
            gl.PixelStorei(UNPACK_ALIGNMENT, 1 << (i % 4));
            // Mesa does not get both of these right at once.
            gl.PixelStorei(UNPACK_SWAP_BYTES, i32::from(i % 9 % 6 == 0));
            gl.PixelStorei(UNPACK_SKIP_PIXELS, i as i32 % 3);
            gl.PixelStorei(UNPACK_ROW_LENGTH, 11);
            gl.DrawPixels(7, 5, format, kind, noise(1000).as_ptr().cast());
            gl.picture(format_args!("format {format:#x}, type {kind:#x}"));
        }
    });
}

#[test]
fn pixels_of_every_layout_are_read() {
    compare(|gl| unsafe {
        gl.WindowPos2i(0, 0);
        for (format, kind) in layouts().chain([(RGBA, FLOAT), (LUMINANCE, FLOAT)]) {
            // In Mesa, the sum that makes a luminance overflows 32 bits.
            if matches!((format, kind), (LUMINANCE | LUMINANCE_ALPHA, INT | UNSIGNED_INT)) {
                continue;
            }
            // Drivers round differently, so what was read is drawn again and compared as a picture.
            let mut bytes = [0_u32; 250];
            gl.card();
            for (pack, unpack, value) in
                [(PACK_ROW_LENGTH, UNPACK_ROW_LENGTH, 9), (PACK_SKIP_ROWS, UNPACK_SKIP_ROWS, 1)]
            {
                gl.PixelStorei(pack, value);
                gl.PixelStorei(unpack, value);
            }
            gl.ReadPixels(4, 5, 7, 5, format, kind, bytes.as_mut_ptr().cast());
            gl.DrawPixels(7, 5, format, kind, bytes.as_ptr().cast());
            gl.PixelStorei(PACK_ROW_LENGTH, 0);
            gl.PixelStorei(PACK_SKIP_ROWS, 0);
            gl.allow(if kind > FLOAT { 8 } else { 0 });
            gl.picture(format_args!("format {format:#x}, type {kind:#x}"));
        }
    });
}

#[test]
fn zoom_transfer_and_maps() {
    compare(|gl| unsafe {
        let draw = |format, label| {
            gl.DrawPixels(8, 8, format, UNSIGNED_BYTE, noise(256).as_ptr().cast());
            gl.picture(label);
        };
        gl.WindowPos2i(10, 50);
        gl.PixelZoom(3.0, -4.0);
        draw(RGBA, "zoomed and flipped");
        for map in PIXEL_MAP_I_TO_R..=PIXEL_MAP_A_TO_A {
            let table: Vec<u16> =
                (0..256).map(|i| (255 - i) * (100 + 20 * (map as u16 % 8))).collect();
            gl.PixelMapusv(map, 256, table.as_ptr());
            let mut read = [0.0; 256];
            gl.GetPixelMapfv(map, read.as_mut_ptr());
            gl.numbers("the map", read);
        }
        draw(COLOR_INDEX, "indices");
        gl.PixelTransferf(RED_SCALE, 0.5);
        gl.PixelTransferf(BLUE_BIAS, 0.25);
        gl.DrawPixels(8, 8, RGB, UNSIGNED_BYTE, noise(256).as_ptr().cast());
        gl.picture("scaled and biased when drawn and when read");
        // Mesa does not map blue and alpha right.
        gl.ColorMask(1, 1, 0, 0);
        gl.PixelTransferi(MAP_COLOR, 1);
        gl.DrawPixels(8, 8, RGBA, UNSIGNED_BYTE, noise(256).as_ptr().cast());
        gl.PixelTransferi(MAP_COLOR, 0);
        gl.picture("mapped");
    });
}

#[test]
fn pixels_are_fragments_like_any_other() {
    compare(|gl| unsafe {
        gl.camera();
        gl.ball();
        gl.Enable(BLEND);
        gl.BlendFunc(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
        gl.Enable(ALPHA_TEST);
        gl.AlphaFunc(GREATER, 0.3);
        gl.Enable(CULL_FACE);
        gl.PolygonMode(FRONT_AND_BACK, LINE);
        gl.RasterPos3f(-0.8, -0.3, 0.6);
        gl.DrawPixels(40, 20, RGBA, UNSIGNED_BYTE, noise(3200).as_ptr().cast());
        gl.picture("tested and blended");
    });
}

#[test]
fn copy_pixels() {
    compare(|gl| unsafe {
        gl.ball();
        gl.WindowPos2i(25, 22);
        gl.CopyPixels(10, 10, 30, 30, COLOR);
        gl.PixelZoom(2.0, 2.0);
        gl.WindowPos2i(0, 0);
        gl.CopyPixels(30, 30, 8, 8, COLOR);
        gl.picture("overlapping, and zoomed");
    });
}

#[test]
fn depth_and_stencil_pixels() {
    compare_on_desktop(|gl| unsafe {
        let values = noise(16);
        gl.Enable(DEPTH_TEST);
        gl.WindowPos2i(4, 4);
        gl.DrawPixels(4, 4, DEPTH_COMPONENT, UNSIGNED_BYTE, values.as_ptr().cast());
        gl.DrawPixels(4, 4, STENCIL_INDEX, UNSIGNED_BYTE, values.as_ptr().cast());
        gl.WindowPos2i(20, 20);
        gl.CopyPixels(4, 4, 4, 4, DEPTH);
        gl.CopyPixels(4, 4, 4, 4, STENCIL);
        for corner in [4, 20] {
            gl.answer("depths", |out: *mut f32| {
                gl.ReadPixels(corner, corner, 4, 4, DEPTH_COMPONENT, FLOAT, out.cast())
            });
            gl.answer("stencil", |out: *mut i32| {
                gl.ReadPixels(corner, corner, 4, 4, STENCIL_INDEX, INT, out.cast())
            });
        }
    });
}

/// EGL gives the driver no accumulation buffer, so arithmetic on its pictures is the oracle.
#[test]
fn accumulation() {
    let driver = Player::new(Profile::Compatibility, None);
    let [card, ball] = [Player::card, Player::ball].map(|draw| {
        unsafe { driver.Clear(COLOR_BUFFER_BIT) };
        draw(&driver);
        driver.pixels()
    });
    drop(driver);
    for profile in PORTED {
        let gl = Player::new(profile, None);
        unsafe {
            gl.ClearAccum(0.1, 0.1, 0.1, 0.1);
            gl.Clear(ACCUM_BUFFER_BIT);
            gl.card();
            gl.Accum(ACCUM, 0.5);
            gl.Clear(COLOR_BUFFER_BIT);
            gl.ball();
            gl.Accum(ACCUM, -0.25);
            gl.Accum(MULT, 0.5);
            gl.Accum(ADD, 0.1);
            gl.Accum(RETURN, 2.0);
        }
        let got = gl.pixels();
        let channels = card.as_flattened().iter().zip(ball.as_flattened()).zip(got.as_flattened());
        for ((&card, &ball), &got) in channels {
            let wanted = 0.3 * 255.0 + 0.5 * f32::from(card) - 0.25 * f32::from(ball);
            assert!((f32::from(got) - wanted).abs() < 3.0, "{profile:?}: {got} for {wanted}");
        }
    }
}
