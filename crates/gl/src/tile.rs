use std::cell::Cell;

use crate::{Error, Gl, Texture, Wrap};

/// How a tile is read between its texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Filter {
    /// `GL_NEAREST`
    Nearest = glow::NEAREST,
    /// `GL_LINEAR`
    Linear = glow::LINEAR,
}

/// A square RGBA texture with no mipmaps, for a caller that picks the resolution itself.
pub struct Tile {
    texture: Texture,
    filter: Cell<Option<Filter>>,
}

impl Tile {
    /// `texels` is a whole square, row by row.
    pub fn new(gl: &Gl, texels: &[[u8; 4]]) -> Result<Self, Error> {
        let texture = Texture::plain(gl, [texels.len().isqrt() as u32; 2], texels, Wrap::Clamp)?;
        Ok(Self { texture, filter: Cell::new(None) })
    }

    /// Binds it to unit 0.
    pub fn bind(&self, filter: Filter) {
        self.texture.bind(0);
        if self.filter.replace(Some(filter)) != Some(filter) {
            self.texture.set(&[glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER], filter as u32);
        }
    }
}
