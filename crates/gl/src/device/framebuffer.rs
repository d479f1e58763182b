//! Asking about, choosing and reading the framebuffer that is bound.

use std::num::NonZeroU32;

use glow::HasContext;

use super::{Device, SharedTexture};
use crate::{Error, Profile};

/// What the framebuffer that is bound for drawing has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FramebufferInfo {
    /// Red, green, blue and alpha.
    pub colour_bits: [u32; 4],
    /// 0 with no depth buffer.
    pub depth_bits: u32,
    /// 0 with no stencil buffer.
    pub stencil_bits: u32,
    /// 0 with no multisampling.
    pub samples: u32,
    /// Whether it has a back buffer.
    pub is_double_buffered: bool,
    /// Whether it is a framebuffer object, and not a window's.
    pub is_object: bool,
}

/// Which buffer is read, and where to.
pub enum ReadInto<'a> {
    /// 8-bit RGBA.
    Colours(&'a mut [[u8; 4]]),
    /// Fractions of `u32::MAX`.
    Depths(&'a mut [u32]),
    /// Stencil indices.
    Stencil(&'a mut [u8]),
}

impl Device {
    fn integer(&self, name: u32) -> u32 {
        self.integers(name)[0] as u32
    }

    fn integers(&self, name: u32) -> [i32; 4] {
        let mut values = [0; 4];
        // SAFETY: no name in this file has more than four values.
        unsafe { self.gl.glow().get_parameter_i32_slice(name, &mut values) };
        values
    }

    /// `GL_VIEWPORT` and `GL_SCISSOR_BOX`
    pub fn viewport_and_scissor(&self) -> [[i32; 4]; 2] {
        [glow::VIEWPORT, glow::SCISSOR_BOX].map(|name| self.integers(name))
    }

    /// Asks the driver.
    pub fn framebuffer_info(&self) -> FramebufferInfo {
        let (glow, is_es) = (self.gl.glow(), self.gl.driver().profile == Profile::Es);
        let is_object = self.integer(glow::DRAW_FRAMEBUFFER_BINDING) != 0;
        let is_double_buffered = !is_object && (is_es || self.integer(glow::DOUBLEBUFFER) != 0);
        let [colour, depth, stencil] = match (is_object, is_es, is_double_buffered) {
            (true, ..) => {
                [glow::COLOR_ATTACHMENT0, glow::DEPTH_ATTACHMENT, glow::STENCIL_ATTACHMENT]
            }
            (_, true, _) => [glow::BACK, glow::DEPTH, glow::STENCIL],
            (.., true) => [glow::BACK_LEFT, glow::DEPTH, glow::STENCIL],
            _ => [glow::FRONT_LEFT, glow::DEPTH, glow::STENCIL],
        };
        // SAFETY: each name has one integer value.
        let ask = |attachment, name| unsafe {
            glow.get_framebuffer_attachment_parameter_i32(glow::DRAW_FRAMEBUFFER, attachment, name)
        } as u32;
        let bits =
            |attachment, name| match ask(attachment, glow::FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) {
                glow::NONE => 0,
                _ => ask(attachment, name),
            };
        FramebufferInfo {
            colour_bits: [0, 1, 2, 3]
                .map(|at| bits(colour, glow::FRAMEBUFFER_ATTACHMENT_RED_SIZE + at)),
            depth_bits: bits(depth, glow::FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE),
            stencil_bits: bits(stencil, glow::FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE),
            samples: self.integer(glow::SAMPLES),
            is_double_buffered,
            is_object,
        }
    }

    /// `glDrawBuffer`. Returns whether the framebuffer has such a buffer.
    pub fn draw_buffer(&self, buffer: u32) -> bool {
        // SAFETY: the driver reads one value.
        self.succeeds(|glow| unsafe {
            match self.gl.driver().profile {
                Profile::Es => glow.draw_buffers(&[buffer]),
                _ => glow.draw_buffer(buffer),
            }
        })
    }

    /// `glReadBuffer`. Returns whether the framebuffer has such a buffer.
    pub fn read_buffer(&self, buffer: u32) -> bool {
        // SAFETY: no memory is read.
        self.succeeds(|glow| unsafe { glow.read_buffer(buffer) })
    }

    /// Makes a call that the driver may refuse, and tells whether it did not.
    pub(super) fn succeeds(&self, call: impl FnOnce(&glow::Context)) -> bool {
        self.gl.check().ok();
        call(self.gl.glow());
        self.gl.check().is_ok()
    }

    /// `glReadPixels`, into a slice of `width × height` pixels.
    pub fn read_pixels(&self, [x, y]: [i32; 2], size: [u32; 2], into: ReadInto) {
        let (format, kind, count, bytes): (_, _, _, &mut [u8]) = match into {
            ReadInto::Colours(out) => {
                (glow::RGBA, glow::UNSIGNED_BYTE, out.len(), out.as_flattened_mut())
            }
            ReadInto::Depths(out) => (
                glow::DEPTH_COMPONENT,
                glow::UNSIGNED_INT,
                out.len(),
                bytemuck::cast_slice_mut(out),
            ),
            ReadInto::Stencil(out) => (glow::STENCIL_INDEX, glow::UNSIGNED_BYTE, out.len(), out),
        };
        assert_eq!(count as u64, u64::from(size[0]) * u64::from(size[1]));
        let ([width, height], data) =
            (size.map(|side| side as i32), glow::PixelPackData::Slice(Some(bytes)));
        // SAFETY: with tight packing the driver writes that many pixels of that type.
        self.gl.with_tight_pixels(|| unsafe {
            self.gl.glow().read_pixels(x, y, width, height, format, kind, data);
        });
    }

    /// Reads one layer of a texture's image, through a framebuffer: ES has no `glGetTexImage`.
    pub fn read_texture(
        &self,
        texture: &SharedTexture,
        face: u32,
        [level, layer]: [u32; 2],
        size: [u32; 2],
        into: ReadInto,
    ) -> Result<(), Error> {
        let (glow, name) = (self.gl.glow(), Some(texture.name_in(self)));
        let (target, level) = (glow::READ_FRAMEBUFFER, level as i32);
        let before = NonZeroU32::new(self.integer(glow::READ_FRAMEBUFFER_BINDING));
        let (attachment, read_buffer) = match into {
            ReadInto::Colours(_) => (glow::COLOR_ATTACHMENT0, glow::COLOR_ATTACHMENT0),
            _ => (glow::DEPTH_ATTACHMENT, glow::NONE),
        };
        // SAFETY: the framebuffer is made here, and the texture is this group's.
        let framebuffer = unsafe {
            let framebuffer = glow.create_framebuffer().map_err(Error::Create)?;
            glow.bind_framebuffer(target, Some(framebuffer));
            match face {
                glow::TEXTURE_3D => {
                    glow.framebuffer_texture_layer(target, attachment, name, level, layer as i32)
                }
                _ => glow.framebuffer_texture_2d(target, attachment, face, name, level),
            }
            glow.read_buffer(read_buffer);
            framebuffer
        };
        self.read_pixels([0, 0], size, into);
        // SAFETY: the one was bound a moment ago, and the other was made above.
        unsafe {
            glow.bind_framebuffer(target, before.map(glow::NativeFramebuffer));
            glow.delete_framebuffer(framebuffer);
        }
        Ok(())
    }
}
