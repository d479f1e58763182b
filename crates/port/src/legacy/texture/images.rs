//! Giving a texture its images (sections 3.8.1 and 3.8.2).

use vertexlab_gl::Texels;

use super::object::{LEVELS, Level};
use crate::legacy::{
    BaseFormat, ErrorCode, ImageTarget, InternalFormat, PixelFormat, Rectangle, TextureTarget,
    Unsupported,
    image::Image,
    machine::{Machine, Outcome, require},
};

/// Where the texels of an image come from.
#[derive(Clone, Copy)]
enum Origin<'a> {
    Memory(&'a Image<'a>),
    Framebuffer(Rectangle),
}

impl Origin<'_> {
    fn size(self) -> [u32; 3] {
        match self {
            Self::Memory(image) => image.packing.size,
            Self::Framebuffer(Rectangle { size: [width, height], .. }) => [width, height, 1],
        }
    }

    /// Whether it can fill a texture of this format.
    fn check(self, format: InternalFormat) -> Outcome {
        let Self::Memory(image) = self else { return Ok(()) };
        require(image.packing.format != PixelFormat::StencilIndex, ErrorCode::InvalidEnum)?;
        require(
            (image.packing.format == PixelFormat::DepthComponent) == is_depth(format),
            ErrorCode::InvalidOperation,
        )
    }
}

fn is_depth(format: InternalFormat) -> bool {
    format.base() == BaseFormat::DepthComponent
}

/// Drops a `border` of so many texels at each end of each axis.
fn strip<T>(texels: &mut Vec<T>, size: [u32; 3], border: [u32; 3]) {
    let [width, height, _] = size.map(|side| side as usize);
    let mut at = 0..;
    texels.retain(|_| {
        let at = at.next().unwrap_or_default();
        let place = [at % width, at / width % height, at / width / height];
        (0..3).all(|axis| (border[axis]..size[axis] - border[axis]).contains(&(place[axis] as u32)))
    });
}

impl Machine {
    pub fn tex_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        format: InternalFormat,
        border: u32,
        image: &Image,
    ) -> Outcome {
        self.define_level(target, level, format, border, Origin::Memory(image))
    }

    pub fn copy_tex_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        format: InternalFormat,
        source: Rectangle,
        border: u32,
    ) -> Outcome {
        require(!target.is_proxy() && target.dimensions() < 3, ErrorCode::InvalidEnum)?;
        require(!(1..=4).contains(&crate::legacy::GlEnum::to_gl(format)), ErrorCode::InvalidEnum)?;
        self.define_level(target, level, format, border, Origin::Framebuffer(source))
    }

    pub fn tex_sub_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; 3],
        image: &Image,
    ) -> Outcome {
        self.replace_texels(target, level, offset, Origin::Memory(image))
    }

    pub fn copy_tex_sub_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; 3],
        source: Rectangle,
    ) -> Outcome {
        self.replace_texels(target, level, offset, Origin::Framebuffer(source))
    }

    /// The longest side that an image at this level can have.
    pub(super) fn longest_side(&self, target: ImageTarget, level: u32) -> Result<u32, ErrorCode> {
        let limits = &self.backend.limits;
        let base = match target.texture() {
            TextureTarget::Texture1D | TextureTarget::Texture2D => limits.texture_size,
            TextureTarget::Texture3D => limits.texture_size_3d,
            TextureTarget::CubeMap => limits.cube_map_size,
        };
        base.checked_shr(level)
            .filter(|&side| side > 0 && (level as usize) < LEVELS)
            .ok_or(ErrorCode::InvalidValue)
    }

    fn define_level(
        &mut self,
        target: ImageTarget,
        level: u32,
        format: InternalFormat,
        border: u32,
        origin: Origin,
    ) -> Outcome {
        let longest = self.longest_side(target, level)?;
        require(border <= 1, ErrorCode::InvalidValue)?;
        origin.check(format)?;
        let is_flat =
            matches!(target.texture(), TextureTarget::Texture1D | TextureTarget::Texture2D);
        require(is_flat || !is_depth(format), ErrorCode::InvalidOperation)?;
        let (given, borders) = (
            origin.size(),
            [0, 1, 2].map(|axis| if axis < target.dimensions() { border } else { 0 }),
        );
        require(
            given[target.dimensions()..].iter().all(|&side| side == 1),
            ErrorCode::InvalidValue,
        )?;
        let size = [0, 1, 2].map(|axis| given[axis].wrapping_sub(2 * borders[axis]));
        let fits = size.iter().all(|&side| side <= longest)
            && (target.texture() != TextureTarget::CubeMap || size[0] == size[1]);
        if target.is_proxy() {
            let bytes: u128 = 4 * size.iter().map(|&side| u128::from(side)).product::<u128>();
            let image = (fits && bytes <= 1 << 30).then_some(Level { size: given, format });
            self.own_textures.proxies[target.texture() as usize]
                .lock()
                .set_level(target, level, image);
            return Ok(());
        }
        require(fits, ErrorCode::InvalidValue)?;

        let object = self.change_texture(target.texture());
        let is_copied = matches!(origin, Origin::Framebuffer(_)) && border == 0;
        match is_copied {
            true => self.scratch.clear(),
            false => self.fetch_texels(origin, format)?,
        }
        if border > 0 {
            self.report(Unsupported::TextureBorder);
            strip(&mut self.scratch.colours, given, borders);
            strip(&mut self.scratch.fixed_depths, given, borders);
        }
        let (mut texture, device) = (object.lock(), &self.backend.device);
        // Drivers are slow to make an image again that is only to be refilled. Mesa loses what is
        // written to a mipmap that has outlived the levels above it.
        let is_same = level == 0
            && texture
                .level(target, level)
                .is_some_and(|old| (old.size, is_depth(old.format)) == (size, is_depth(format)));
        let made = texture.driver(device).and_then(|driver| match is_same {
            true => {
                device.tex_sub_image(
                    &driver,
                    target.driver_face(),
                    level,
                    [0; 3],
                    size,
                    self.fetched_texels(format),
                );
                Ok(())
            }
            false => device.tex_image(
                &driver,
                target.driver_face(),
                level,
                size,
                self.fetched_texels(format),
            ),
        });
        texture.set_level(target, level, made.is_ok().then_some(Level { size, format }));
        made.map_err(|error| self.failed(error))?;
        if is_copied {
            drop(texture);
            return self.replace_texels(target, level, [0; 3], origin);
        }
        texture.generate_mipmaps(&self.backend.device, level);
        Ok(())
    }

    fn replace_texels(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; 3],
        origin: Origin,
    ) -> Outcome {
        require(!target.is_proxy(), ErrorCode::InvalidEnum)?;
        self.longest_side(target, level)?;
        let image = self
            .bound_texture(target.texture())
            .lock()
            .level(target, level)
            .ok_or(ErrorCode::InvalidOperation)?;
        origin.check(image.format)?;
        let (size, face) = (origin.size(), target.driver_face());
        let is_inside = |axis: usize| {
            offset[axis] >= 0
                && i64::from(offset[axis]) + i64::from(size[axis]) <= image.size[axis].into()
        };
        require((0..3).all(is_inside), ErrorCode::InvalidValue)?;
        let offset = offset.map(|offset| offset as u32);

        let object = self.change_texture(target.texture());
        let driver =
            object.lock().driver(&self.backend.device).map_err(|error| self.failed(error))?;
        let is_plain = self.state.pixel.transfer.is_identity() && !is_depth(image.format);
        let is_copied = matches!(origin, Origin::Framebuffer(source) if is_plain
            && self.backend.device.copy_tex_sub_image(&driver, face, level, offset, source.origin, source.size));
        if !is_copied {
            self.fetch_texels(origin, image.format)?;
            self.backend.device.tex_sub_image(
                &driver,
                face,
                level,
                offset,
                size,
                self.fetched_texels(image.format),
            );
        }
        object.lock().generate_mipmaps(&self.backend.device, level);
        Ok(())
    }

    /// Puts the texels in the scratch space, which is left empty for an image with no data.
    fn fetch_texels(&mut self, origin: Origin, format: InternalFormat) -> Outcome {
        self.scratch.clear();
        match (origin, is_depth(format)) {
            (Origin::Memory(image), _) if image.bytes.is_empty() => {}
            (Origin::Memory(image), _) => self.unpack(image),
            (Origin::Framebuffer(source), false) => self.copy_colours(source)?,
            (Origin::Framebuffer(source), true) => self.copy_depths(source)?,
        }
        Ok(())
    }

    fn fetched_texels(&self, format: InternalFormat) -> Texels<'_> {
        match is_depth(format) {
            true => Texels::Depths(&self.scratch.fixed_depths),
            false => Texels::Colours(&self.scratch.colours),
        }
    }
}
