use std::cell::Cell;

use glow::HasContext;

use super::{Error, Gl, calls::Call};

/// How a tile is read between its texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub(crate) enum Filter {
    Nearest = glow::NEAREST,
    Linear = glow::LINEAR,
}

/// A square RGBA texture with no mipmaps, for a caller that picks the resolution itself.
pub(crate) struct Tile {
    gl: Gl,
    name: glow::Texture,
    filter: Cell<Option<Filter>>,
}

impl Tile {
    /// `texels` is a whole square, row by row.
    pub(crate) fn new(gl: &Gl, texels: &[[u8; 4]]) -> Result<Self, Error> {
        let [side, _] = gl.check_size([texels.len().isqrt() as u32; 2])?;
        let glow = gl.glow();
        // SAFETY: the context is current.
        let name = unsafe { glow.create_texture() }.map_err(Error::Create)?;
        let tile = Self { gl: gl.clone(), name, filter: Cell::new(None) };
        tile.bind(Filter::Nearest);
        gl.counters().call(Call::TexImage2D);
        gl.counters().sent(size_of_val(texels));
        let (format, kind) = (glow::RGBA8 as i32, glow::UNSIGNED_BYTE);
        let data = glow::PixelUnpackData::Slice(Some(texels.as_flattened()));
        // SAFETY: with tight packing the driver reads `side²` texels, which the slice has.
        gl.with_tight_pixels(|| unsafe {
            glow.tex_image_2d(glow::TEXTURE_2D, 0, format, side, side, 0, glow::RGBA, kind, data);
        });
        tile.set([glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T], glow::CLAMP_TO_EDGE);
        Ok(tile)
    }

    /// Binds it to unit 0.
    pub(crate) fn bind(&self, filter: Filter) {
        self.gl.counters().call(Call::ActiveTexture);
        self.gl.counters().call(Call::BindTexture);
        // SAFETY: the name is this tile's own.
        unsafe {
            self.gl.glow().active_texture(glow::TEXTURE0);
            self.gl.glow().bind_texture(glow::TEXTURE_2D, Some(self.name));
        }
        if self.filter.replace(Some(filter)) != Some(filter) {
            self.set([glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER], filter as u32);
        }
    }

    fn set(&self, parameters: [u32; 2], value: u32) {
        for parameter in parameters {
            self.gl.counters().call(Call::TexParameteri);
            // SAFETY: no memory is read.
            unsafe { self.gl.glow().tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32) }
        }
    }
}

impl Drop for Tile {
    fn drop(&mut self) {
        // SAFETY: the name is this tile's own.
        unsafe { self.gl.glow().delete_texture(self.name) }
    }
}
