//! Vectors that a vertex shader looks up by number.

use glow::HasContext;

use super::{Device, SharedTexture, Texels, ring::Ring, storage::Room};
use crate::{Error, Profile};

type Vector = [f32; 4];

/// A buffer texture. ES 3.0 has none, so there it is a 2D texture of [`Self::WIDTH`] vectors a row.
pub struct Table {
    texture: SharedTexture,
    backing: Backing,
}

enum Backing {
    Buffer(Ring),
    Rows(usize),
}

impl Table {
    /// Vectors in a row, on ES.
    pub const WIDTH: usize = 128;

    /// An empty one.
    pub fn new(device: &Device) -> Result<Self, Error> {
        Ok(match device.gl.driver().profile {
            Profile::Es => {
                Self { texture: device.create_unfiltered_texture()?, backing: Backing::Rows(0) }
            }
            _ => Self {
                texture: device.create_texture(glow::TEXTURE_BUFFER)?,
                backing: Backing::Buffer(Ring::new(device)?),
            },
        })
    }

    /// Replaces the contents with `vectors`, which it may pad, and binds them to a texture unit.
    /// Returns the number of the first.
    pub fn fill(
        &mut self,
        device: &Device,
        unit: u32,
        vectors: &mut Vec<Vector>,
    ) -> Result<usize, Error> {
        match &mut self.backing {
            Backing::Buffer(ring) => {
                let bytes = bytemuck::cast_slice(vectors);
                let offset = ring.reserve(device, bytes.len(), 64)?;
                ring.write(device, offset, bytes);
                device.bind_texture(unit, &self.texture);
                let name = Some(ring.storage().name);
                // SAFETY: the name is this group's, and a fetch past a buffer's end reads nothing.
                unsafe { device.gl.glow().tex_buffer(glow::TEXTURE_BUFFER, glow::RGBA32F, name) };
                Ok(offset / size_of::<Vector>())
            }
            Backing::Rows(room) => {
                let (texture, rows) = (&self.texture, vectors.len().div_ceil(Self::WIDTH));
                vectors.resize(rows * Self::WIDTH, [0.0; 4]);
                let size = |rows| [Self::WIDTH as u32, rows as u32, 1];
                if rows > *room {
                    let more = rows.next_power_of_two();
                    device.tex_image(
                        texture,
                        glow::TEXTURE_2D,
                        0,
                        size(more),
                        Texels::Vectors(&[]),
                    )?;
                    *room = more;
                }
                let texels = Texels::Vectors(vectors);
                device.tex_sub_image(texture, glow::TEXTURE_2D, 0, [0; 3], size(rows), texels);
                device.bind_texture(unit, texture);
                Ok(0)
            }
        }
    }
}
