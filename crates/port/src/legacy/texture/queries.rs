//! Asking about textures (sections 6.1.3 and 6.1.4).

use vertexlab_gl::ReadInto;

use super::TexParameters;
use crate::{
    constants::{NEAREST, TEXTURE_BASE_LEVEL, TEXTURE_MAX_LEVEL, TEXTURE_MIN_FILTER},
    legacy::{
        BaseFormat, Context, ErrorCode, GlEnum, ImageTarget, LevelParameter, Packing, PixelFormat,
        PixelType, TextureTarget, Unsupported,
        machine::{Machine, Outcome, require},
        pixels::{PixelTransfer, Transfer, pack_colours, pack_depths},
    },
};

impl Context {
    /// `glGetTexParameter`
    pub fn tex_parameters(&self, target: TextureTarget) -> TexParameters {
        self.machine.bound_texture(target).lock().parameters
    }

    /// `glGetTexLevelParameter`
    pub fn tex_level_parameter(
        &mut self,
        target: ImageTarget,
        level: u32,
        parameter: LevelParameter,
    ) -> Option<u32> {
        self.at_once(|machine| {
            use {BaseFormat::*, LevelParameter as Asked};
            machine.longest_side(target, level)?;
            let texture = match target.is_proxy() {
                true => &machine.own_textures.proxies[target.texture() as usize],
                false => machine.bound_texture(target.texture()),
            };
            require(parameter != Asked::CompressedImageSize, ErrorCode::InvalidOperation)?;
            let Some(image) = texture.lock().level(target, level) else {
                return Ok(u32::from(parameter == Asked::InternalFormat));
            };
            Ok(match (parameter, image.format.base()) {
                (Asked::Width, _) => image.size[0],
                (Asked::Height, _) => image.size[1],
                (Asked::Depth, _) => image.size[2],
                (Asked::InternalFormat, _) => image.format.to_gl(),
                (Asked::RedSize | Asked::GreenSize | Asked::BlueSize, Rgb | Rgba)
                | (Asked::AlphaSize, Alpha | LuminanceAlpha | Rgba)
                | (Asked::LuminanceSize, Luminance | LuminanceAlpha)
                | (Asked::IntensitySize, Intensity) => 8,
                (Asked::DepthSize, DepthComponent) => 24,
                _ => 0,
            })
        })
    }

    /// `glGetTexImage`
    pub fn get_tex_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        format: PixelFormat,
        kind: PixelType,
        out: &mut [u8],
    ) {
        let (dimensions, store) = (target.dimensions(), self.state().client.pack);
        let packing = Packing { size: [0; 3], dimensions, format, kind, store };
        self.at_once(|machine| machine.get_tex_image(target, level, packing, out));
    }
}

impl Machine {
    fn get_tex_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        packing: Packing,
        out: &mut [u8],
    ) -> Outcome {
        let is_index =
            matches!(packing.format, PixelFormat::ColourIndex | PixelFormat::StencilIndex);
        require(!target.is_proxy() && !is_index, ErrorCode::InvalidEnum)?;
        self.longest_side(target, level)?;
        packing.check()?;
        let object = self.change_texture(target.texture());
        let mut texture = object.lock();
        let Some(image) = texture.level(target, level).filter(|image| !image.size.contains(&0))
        else {
            return Ok(());
        };
        let (packing, base) = (Packing { size: image.size, ..packing }, image.format.base());
        let is_depth = base == BaseFormat::DepthComponent;
        let suits = is_depth == (packing.format == PixelFormat::DepthComponent);
        require(suits && out.len() >= packing.byte_count(), ErrorCode::InvalidOperation)?;
        if is_depth && !self.backend.limits.reads_depth {
            self.report(Unsupported::ReadingDepth);
        }

        // Only a texture's base level can be attached to a framebuffer whatever the others are.
        let driver = texture.driver(&self.backend.device).map_err(|error| self.failed(error))?;
        let alone = [
            (TEXTURE_BASE_LEVEL, level),
            (TEXTURE_MAX_LEVEL, level),
            (TEXTURE_MIN_FILTER, NEAREST),
        ];
        self.backend
            .device
            .tex_parameters(&driver, &alone.map(|(name, value)| (name, value as f32)));
        texture.is_stale = true;
        let [width, height, depth] = image.size;
        let (area, scratch) = (width as usize * height as usize, &mut self.scratch);
        scratch.clear();
        let read = (0..depth).try_for_each(|layer| {
            let (start, end) = (layer as usize * area, (layer as usize + 1) * area);
            let into = if is_depth {
                scratch.fixed_depths.resize(end, 0);
                ReadInto::Depths(&mut scratch.fixed_depths[start..])
            } else {
                scratch.colours.resize(end, [0; 4]);
                ReadInto::Colours(&mut scratch.colours[start..])
            };
            self.backend.device.read_texture(
                &driver,
                target.driver_face(),
                [level, layer],
                [width, height],
                into,
            )
        });
        read.map_err(|error| self.failed(error))?;

        // Table 6.1
        for texel in &mut self.scratch.colours {
            let [red, green, blue, alpha] = *texel;
            *texel = match base {
                BaseFormat::Alpha => [0, 0, 0, alpha],
                BaseFormat::Luminance | BaseFormat::Intensity => [red, 0, 0, 255],
                BaseFormat::LuminanceAlpha => [red, 0, 0, alpha],
                BaseFormat::Rgb => [red, green, blue, 255],
                BaseFormat::Rgba | BaseFormat::DepthComponent => *texel,
            };
            // Unlike a pixel's, a texel's luminance is its red alone.
            if matches!(packing.format, PixelFormat::Luminance | PixelFormat::LuminanceAlpha) {
                texel[1..3].fill(0);
            }
        }
        self.scratch.float_depths();
        let unchanged = Transfer { modes: &PixelTransfer::default(), maps: &self.state.pixel_maps };
        match is_depth {
            true => pack_depths(&packing, &self.scratch.depths, unchanged, out),
            false => pack_colours(&packing, &self.scratch.colours, unchanged, out),
        }
        Ok(())
    }
}
