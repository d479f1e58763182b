use glow::{HasContext, PixelUnpackData};

use super::{Device, ShareGroup, share_group::Dropped};
use crate::Error;

/// A 2D, 3D or cube map texture that any context of its group can use.
pub struct SharedTexture {
    name: glow::Texture,
    target: u32,
    group: ShareGroup,
}

impl SharedTexture {
    pub(super) fn name_in(&self, device: &Device) -> glow::Texture {
        device.assert_in(&self.group);
        self.name
    }
}

impl Drop for SharedTexture {
    fn drop(&mut self) {
        self.group.dropped().push(Dropped::Texture(self.name));
    }
}

/// The texels of an image, row by row.
#[derive(Clone, Copy)]
pub enum Texels<'a> {
    /// 8-bit RGBA.
    Colours(&'a [[u8; 4]]),
    /// Fractions of `u32::MAX`, of which 24 bits are kept.
    Depths(&'a [u32]),
    /// Four floats each, which cannot be filtered.
    Vectors(&'a [[f32; 4]]),
}

impl<'a> Texels<'a> {
    /// The internal format, the format and the type; and the bytes, if they fill `size`.
    fn describe(self, size: [u32; 3]) -> ([u32; 3], Option<&'a [u8]>) {
        use {bytemuck::cast_slice, glow::*};
        let (formats, count, bytes) = match self {
            Self::Colours(all) => ([RGBA8, RGBA, UNSIGNED_BYTE], all.len(), cast_slice(all)),
            Self::Depths(all) => {
                ([DEPTH_COMPONENT24, DEPTH_COMPONENT, UNSIGNED_INT], all.len(), cast_slice(all))
            }
            Self::Vectors(all) => ([RGBA32F, RGBA, FLOAT], all.len(), cast_slice(all)),
        };
        let needed: u128 = size.iter().map(|&side| u128::from(side)).product();
        (formats, (count as u128 >= needed).then_some(bytes))
    }
}

/// The methods that change a texture bind it to [`Self::EDITING_UNIT`] first. Their `face` is
/// the texture's target, or a face of a cube map.
impl Device {
    /// The texture unit that is used for changing textures.
    pub const EDITING_UNIT: u32 = 7;

    /// `glGenTextures`, for a texture of this target.
    pub fn create_texture(&self, target: u32) -> Result<SharedTexture, Error> {
        // SAFETY: the context is current.
        let name = unsafe { self.gl.glow().create_texture() }.map_err(Error::Create)?;
        Ok(SharedTexture { name, target, group: self.group.clone() })
    }

    /// A 2D texture that is read texel by texel.
    pub fn create_unfiltered_texture(&self) -> Result<SharedTexture, Error> {
        let texture = self.create_texture(glow::TEXTURE_2D)?;
        let filters = [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER];
        self.tex_parameters(&texture, &filters.map(|name| (name, glow::NEAREST as f32)));
        Ok(texture)
    }

    /// `glActiveTexture` and `glBindTexture`
    #[inline]
    pub fn bind_texture(&self, unit: u32, texture: &SharedTexture) {
        let (glow, name) = (self.gl.glow(), texture.name_in(self));
        // SAFETY: the name is this group's.
        unsafe {
            glow.active_texture(glow::TEXTURE0 + unit);
            glow.bind_texture(texture.target, Some(name));
        }
    }

    /// Makes unit 0 the active one again.
    pub fn reset_active_texture(&self) {
        // SAFETY: no memory is read.
        unsafe { self.gl.glow().active_texture(glow::TEXTURE0) }
    }

    fn edit(&self, texture: &SharedTexture) -> &glow::Context {
        self.bind_texture(Self::EDITING_UNIT, texture);
        self.gl.glow()
    }

    /// `glTexImage2D` or `glTexImage3D`. With too few texels, the contents are undefined.
    pub fn tex_image(
        &self,
        texture: &SharedTexture,
        face: u32,
        level: u32,
        size: [u32; 3],
        texels: Texels,
    ) -> Result<(), Error> {
        let ([internal, format, kind], bytes) = texels.describe(size);
        let ([width, height, depth], level) = (size.map(|side| side as i32), level as i32);
        let (internal, data) = (internal as i32, PixelUnpackData::Slice(bytes));
        self.edit(texture);
        assert!(face == glow::TEXTURE_3D || depth == 1);
        let is_made = self.succeeds(|glow| {
            // SAFETY: with tight packing the driver reads `size` texels, which the slice has.
            self.with_tight_images(|| unsafe {
                match face {
                    glow::TEXTURE_3D => glow.tex_image_3d(
                        face, level, internal, width, height, depth, 0, format, kind, data,
                    ),
                    _ => glow
                        .tex_image_2d(face, level, internal, width, height, 0, format, kind, data),
                }
            });
        });
        let bytes = size.iter().fold(4_usize, |bytes, &side| bytes.saturating_mul(side as usize));
        if is_made { Ok(()) } else { Err(Error::OutOfMemory(bytes)) }
    }

    /// `glTexSubImage2D` or `glTexSubImage3D`. With too few texels it does nothing.
    pub fn tex_sub_image(
        &self,
        texture: &SharedTexture,
        face: u32,
        level: u32,
        offset: [u32; 3],
        size: [u32; 3],
        texels: Texels,
    ) {
        let ([_, format, kind], bytes @ Some(_)) = texels.describe(size) else { return };
        let [[x, y, z], [width, height, depth]] = [offset, size].map(|all| all.map(|n| n as i32));
        let (glow, level, data) = (self.edit(texture), level as i32, PixelUnpackData::Slice(bytes));
        match face {
            // SAFETY: with tight packing the driver reads `size` texels, which the slice has.
            glow::TEXTURE_3D => self.with_tight_images(|| unsafe {
                glow.tex_sub_image_3d(
                    face, level, x, y, z, width, height, depth, format, kind, data,
                );
            }),
            // SAFETY: as above, for one layer.
            _ if depth > 0 => self.gl.with_tight_pixels(|| unsafe {
                glow.tex_sub_image_2d(face, level, x, y, width, height, format, kind, data);
            }),
            _ => {}
        }
    }

    /// Runs `transfer` with layers packed tightly, as well as rows.
    fn with_tight_images(&self, transfer: impl FnOnce()) {
        let glow = self.gl.glow();
        let names = [glow::UNPACK_IMAGE_HEIGHT, glow::UNPACK_SKIP_IMAGES];
        // SAFETY: each name has one integer value.
        let before = names.map(|name| unsafe { glow.get_parameter_i32(name) });
        let set = |values: [i32; 2]| {
            for (name, value) in names.into_iter().zip(values) {
                // SAFETY: no memory is read.
                unsafe { glow.pixel_store_i32(name, value) }
            }
        };
        set([0; 2]);
        self.gl.with_tight_pixels(transfer);
        set(before);
    }

    /// `glCopyTexSubImage2D` or `3D`. Returns whether the driver could copy between the formats.
    pub fn copy_tex_sub_image(
        &self,
        texture: &SharedTexture,
        face: u32,
        level: u32,
        offset: [u32; 3],
        [left, bottom]: [i32; 2],
        size: [u32; 2],
    ) -> bool {
        let ([x, y, z], [width, height]) = (offset.map(|n| n as i32), size.map(|n| n as i32));
        let level = level as i32;
        self.edit(texture);
        // SAFETY: none of the program's memory is read.
        self.succeeds(|glow| unsafe {
            match face {
                glow::TEXTURE_3D => {
                    glow.copy_tex_sub_image_3d(face, level, x, y, z, left, bottom, width, height)
                }
                _ => glow.copy_tex_sub_image_2d(face, level, x, y, left, bottom, width, height),
            }
        })
    }

    /// `glTexParameterf` for each name and value. Enums and levels are exact as floats.
    pub fn tex_parameters(&self, texture: &SharedTexture, parameters: &[(u32, f32)]) {
        let glow = self.edit(texture);
        for &(name, value) in parameters {
            // SAFETY: no memory is read.
            unsafe { glow.tex_parameter_f32(texture.target, name, value) }
        }
    }

    /// `glTexParameterfv` with `GL_TEXTURE_BORDER_COLOR`
    pub fn tex_border_colour(&self, texture: &SharedTexture, colour: [f32; 4]) {
        let glow = self.edit(texture);
        // SAFETY: the driver reads four floats.
        unsafe { glow.tex_parameter_f32_slice(texture.target, glow::TEXTURE_BORDER_COLOR, &colour) }
    }

    /// `glGenerateMipmap`
    pub fn generate_mipmap(&self, texture: &SharedTexture) {
        // SAFETY: no memory is read.
        unsafe { self.edit(texture).generate_mipmap(texture.target) }
    }
}
