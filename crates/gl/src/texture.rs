use glow::HasContext;

use crate::{Error, Gl, Profile};

/// What a texture shows outside 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Wrap {
    /// It tiles.
    Repeat = glow::REPEAT,
    /// Its edge goes on.
    Clamp = glow::CLAMP_TO_EDGE,
}

/// A mipmapped, linearly filtered 2D texture. The first row given is at t = 0.
pub struct Texture {
    gl: Gl,
    name: glow::Texture,
}

impl Texture {
    /// A texture of 8-bit RGBA pixels. It is left bound to unit 0.
    pub fn rgba(gl: &Gl, size: [u32; 2], pixels: &[[u8; 4]], wrap: Wrap) -> Result<Self, Error> {
        Self::plain(gl, size, pixels, wrap).map(Self::mipmapped)
    }

    /// A texture of one float channel, which drivers filter more finely than bytes.
    pub fn float(gl: &Gl, size: [u32; 2], pixels: &[f32], wrap: Wrap) -> Result<Self, Error> {
        let is_es = gl.driver().profile == Profile::Es;
        // ES filters only half floats, and makes mipmaps only of what it can draw to.
        let internal = if is_es { glow::R16F } else { glow::R32F };
        let texture = Self::new(gl, size, pixels, [internal, glow::RED, glow::FLOAT], wrap)?;
        if is_es && !gl.glow().supported_extensions().contains("GL_EXT_color_buffer_float") {
            texture.set(&[glow::TEXTURE_MIN_FILTER], glow::LINEAR);
            return Ok(texture);
        }
        Ok(texture.mipmapped())
    }

    /// An empty texture of 24-bit depths, on ES. It is left bound to unit 0.
    pub(crate) fn depth(gl: &Gl, size: [u32; 2]) -> Result<Self, Error> {
        let [width, height] = gl.check_size(size)?;
        let texture = Self::bound(gl)?;
        // SAFETY: ES 3.0 has the call, and no memory is read.
        unsafe {
            gl.glow().tex_storage_2d(glow::TEXTURE_2D, 1, glow::DEPTH_COMPONENT24, width, height)
        }
        texture.set(&[glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER], glow::NEAREST);
        Ok(texture)
    }

    fn bound(gl: &Gl) -> Result<Self, Error> {
        // SAFETY: the context is current.
        let name = unsafe { gl.glow().create_texture() }.map_err(Error::Create)?;
        let texture = Self { gl: gl.clone(), name };
        texture.bind(0);
        Ok(texture)
    }

    pub(crate) fn name(&self) -> glow::Texture {
        self.name
    }

    /// The same as [`Self::rgba`] with no mipmaps; the caller sets its filters.
    pub(crate) fn plain(
        gl: &Gl,
        size: [u32; 2],
        pixels: &[[u8; 4]],
        wrap: Wrap,
    ) -> Result<Self, Error> {
        Self::new(gl, size, pixels, [glow::RGBA8, glow::RGBA, glow::UNSIGNED_BYTE], wrap)
    }

    /// `format` and `kind` must describe `P`.
    fn new<P: bytemuck::Pod>(
        gl: &Gl,
        size: [u32; 2],
        pixels: &[P],
        [internal, format, kind]: [u32; 3],
        wrap: Wrap,
    ) -> Result<Self, Error> {
        let [width, height] = gl.check_size(size)?;
        let (expected, found) = (width as usize * height as usize, pixels.len());
        if found != expected {
            return Err(Error::PixelCount { expected, found });
        }
        let (glow, texture) = (gl.glow(), Self::bound(gl)?);
        let data = glow::PixelUnpackData::Slice(Some(bytemuck::cast_slice(pixels)));
        // SAFETY: with tight packing the driver reads `width × height` pixels, which the slice has.
        gl.with_tight_pixels(|| unsafe {
            glow.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                internal as i32,
                width,
                height,
                0,
                format,
                kind,
                data,
            );
        });
        texture.set(&[glow::TEXTURE_WRAP_S, glow::TEXTURE_WRAP_T], wrap as u32);
        Ok(texture)
    }

    fn mipmapped(self) -> Self {
        // SAFETY: the texture is bound, and no memory is read.
        unsafe { self.gl.glow().generate_mipmap(glow::TEXTURE_2D) }
        self.set(&[glow::TEXTURE_MIN_FILTER], glow::LINEAR_MIPMAP_LINEAR);
        self
    }

    /// `glTexParameteri` on this texture, which must be bound.
    pub(crate) fn set(&self, parameters: &[u32], value: u32) {
        for &parameter in parameters {
            // SAFETY: no memory is read.
            unsafe { self.gl.glow().tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32) }
        }
    }

    /// `glActiveTexture` and `glBindTexture`.
    pub fn bind(&self, unit: u8) {
        // SAFETY: the name is this texture's own.
        unsafe {
            self.gl.glow().active_texture(glow::TEXTURE0 + u32::from(unit));
            self.gl.glow().bind_texture(glow::TEXTURE_2D, Some(self.name));
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: the name is this texture's own.
        unsafe { self.gl.glow().delete_texture(self.name) }
    }
}
