mod present;

use glow::HasContext;

use crate::{Error, Gl, Profile, depth_on_es};

/// An offscreen picture with a depth buffer: 8-bit RGBA and 24-bit depth, no multisampling.
pub struct Framebuffer {
    gl: Gl,
    name: glow::Framebuffer,
    attachments: Vec<glow::Renderbuffer>,
    size: [u32; 2],
}

impl Framebuffer {
    /// A framebuffer of this width and height. It is left bound.
    pub fn new(gl: &Gl, size: [u32; 2]) -> Result<Self, Error> {
        let [width, height] = gl.check_size(size)?;
        let glow = gl.glow();
        // SAFETY: the context is current.
        let name = unsafe { glow.create_framebuffer() }.map_err(Error::Create)?;
        let mut target = Self { gl: gl.clone(), name, attachments: Vec::new(), size };
        target.bind();
        for (format, slot) in [
            (glow::RGBA8, glow::COLOR_ATTACHMENT0),
            (glow::DEPTH_COMPONENT24, glow::DEPTH_ATTACHMENT),
        ] {
            // SAFETY: the framebuffer is bound, and no memory is read.
            unsafe {
                let storage = glow.create_renderbuffer().map_err(Error::Create)?;
                target.attachments.push(storage);
                glow.bind_renderbuffer(glow::RENDERBUFFER, Some(storage));
                glow.renderbuffer_storage(glow::RENDERBUFFER, format, width, height);
                glow.framebuffer_renderbuffer(
                    glow::FRAMEBUFFER,
                    slot,
                    glow::RENDERBUFFER,
                    Some(storage),
                );
            }
        }
        // SAFETY: the framebuffer is bound.
        match unsafe { glow.check_framebuffer_status(glow::FRAMEBUFFER) } {
            glow::FRAMEBUFFER_COMPLETE => Ok(target),
            _ => Err(Error::OutOfMemory(8 * width as usize * height as usize)),
        }
    }

    /// Width and height in pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Directs drawing here, with a viewport over the whole of it.
    pub fn bind(&self) {
        let [width, height] = self.size.map(|side| side as i32);
        // SAFETY: the name is this framebuffer's own.
        unsafe {
            self.gl.glow().bind_framebuffer(glow::FRAMEBUFFER, Some(self.name));
            self.gl.glow().viewport(0, 0, width, height);
        }
    }

    /// Makes it the source of a copy, and leaves drawing where it is.
    pub(crate) fn bind_for_reading(&self) {
        // SAFETY: the name is this framebuffer's own.
        unsafe { self.gl.glow().bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.name)) }
    }

    /// Binds it, and clears it to a colour and the far depth.
    pub fn clear(&self, colour: [u8; 3]) {
        self.bind();
        let [r, g, b] = colour.map(|channel| f32::from(channel) / 255.0);
        // SAFETY: no memory is read.
        unsafe {
            self.gl.glow().clear_color(r, g, b, 1.0);
            self.gl.glow().clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    /// Red, green, blue and alpha, top row first.
    pub fn colours(&self) -> Vec<[u8; 4]> {
        self.read(glow::RGBA, glow::UNSIGNED_BYTE)
    }

    /// The depth buffer, top row first: 0 at the near plane, and 1 where nothing was drawn.
    pub fn depths(&self) -> Vec<f32> {
        match self.gl.driver().profile {
            Profile::Es => depth_on_es::read(&self.gl, self).expect("ES 3.0 can sample depth"),
            _ => self.read(glow::DEPTH_COMPONENT, glow::FLOAT),
        }
    }

    /// `glReadPixels`, top row first. `format` and `kind` must describe `P`.
    fn read<P: bytemuck::Pod>(&self, format: u32, kind: u32) -> Vec<P> {
        let [width, height] = self.size.map(|side| side as usize);
        let mut pixels = bytemuck::zeroed_vec::<P>(width * height);
        let data = glow::PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut pixels)));
        self.bind();
        // SAFETY: with tight packing the driver writes `width × height` pixels, which fit.
        self.gl.with_tight_pixels(|| unsafe {
            self.gl.glow().read_pixels(0, 0, width as i32, height as i32, format, kind, data);
        });
        pixels.reverse();
        pixels.chunks_mut(width).for_each(<[P]>::reverse);
        pixels
    }
}

impl Drop for Framebuffer {
    fn drop(&mut self) {
        // SAFETY: the names are this framebuffer's own.
        unsafe {
            self.gl.glow().delete_framebuffer(self.name);
            self.attachments
                .iter()
                .for_each(|&storage| self.gl.glow().delete_renderbuffer(storage));
        }
    }
}
