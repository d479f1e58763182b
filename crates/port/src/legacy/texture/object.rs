//! A texture object, and keeping the driver's texture in step with it.

use std::sync::{Arc, Mutex, MutexGuard};

use vertexlab_gl::{Device, Error, SharedTexture};

use super::TexParameters;
use crate::{
    constants::*,
    legacy::{
        BaseFormat, CompareMode, DepthTextureMode, Filter, GlEnum, ImageTarget, InternalFormat,
        TextureTarget, Unsupported, WrapMode, shared::lock, unsupported::Reports,
    },
};

/// Enough for 32,768 texels a side.
pub const LEVELS: usize = 16;

pub struct TextureObject {
    pub name: u32,
    pub target: TextureTarget,
    texture: Mutex<Texture>,
}

impl TextureObject {
    pub fn new(name: u32, target: TextureTarget) -> Self {
        let faces = if target == TextureTarget::CubeMap { 6 } else { 1 };
        let texture = Texture {
            target,
            parameters: TexParameters::default(),
            faces: vec![[None; LEVELS]; faces],
            driver: None,
            sampling: None,
            is_stale: true,
        };
        Self { name, target, texture: Mutex::new(texture) }
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Texture> {
        lock(&self.texture)
    }
}

/// One image of a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub size: [u32; 3],
    pub format: InternalFormat,
}

impl Level {
    /// The next in a chain of mipmaps.
    fn halved(&self) -> Option<Self> {
        (self.size != [1; 3])
            .then(|| Self { size: self.size.map(|side| (side / 2).max(1)), ..*self })
    }
}

/// What a shader must know of a complete texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    pub sampler: Sampler,
    /// The format that it is applied as, which is never a depth.
    pub format: BaseFormat,
    pub lod_bias: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sampler {
    pub target: TextureTarget,
    /// For a depth texture that is compared, how the result is applied.
    pub shadow: Option<DepthTextureMode>,
    /// For s, t and r: whether the shader clamps it, to make `GL_CLAMP` of `GL_CLAMP_TO_BORDER`.
    pub clamps: [bool; 3],
}

pub struct Texture {
    target: TextureTarget,
    pub parameters: TexParameters,
    faces: Vec<[Option<Level>; LEVELS]>,
    driver: Option<Arc<SharedTexture>>,
    sampling: Option<Sampling>,
    /// Whether `sampling` and the driver's parameters are out of date.
    pub is_stale: bool,
}

impl ImageTarget {
    fn face(self) -> usize {
        if self.is_proxy() { 0 } else { (self as usize).saturating_sub(Self::PositiveX as usize) }
    }

    /// What the driver calls it.
    pub(super) fn driver_face(self) -> u32 {
        if self == Self::Texture1D { TEXTURE_2D } else { self.to_gl() }
    }
}

impl Texture {
    pub fn set_parameters(&mut self, parameters: TexParameters) {
        (self.parameters, self.is_stale) = (parameters, true);
    }

    pub fn level(&self, target: ImageTarget, level: u32) -> Option<Level> {
        *self.faces[target.face()].get(level as usize)?
    }

    pub fn set_level(&mut self, target: ImageTarget, level: u32, image: Option<Level>) {
        (self.faces[target.face()][level as usize], self.is_stale) = (image, true);
    }

    /// The driver's texture, which is made when it is first needed.
    pub fn driver(&mut self, device: &Device) -> Result<Arc<SharedTexture>, Error> {
        let target =
            if self.target == TextureTarget::Texture1D { TEXTURE_2D } else { self.target.to_gl() };
        let driver = match self.driver.take() {
            Some(driver) => driver,
            None => Arc::new(device.create_texture(target)?),
        };
        Ok(self.driver.insert(driver).clone())
    }

    /// The images that a chain of mipmaps has, from the base level on.
    fn chain(&self) -> impl Iterator<Item = (usize, Level)> + use<> {
        let TexParameters { base_level, max_level, .. } = self.parameters;
        let base = self.faces[0].get(base_level as usize).copied().flatten();
        let levels = base_level as usize..=(max_level as usize).min(LEVELS - 1);
        levels.zip(std::iter::successors(base, Level::halved))
    }

    /// The base image, if the texture is complete (section 3.8.10).
    fn complete_base(&self) -> Option<Level> {
        let base_level = self.parameters.base_level as usize;
        let base = self.faces[0]
            .get(base_level)
            .copied()
            .flatten()
            .filter(|base| !base.size.contains(&0))?;
        let has = |(at, level): (usize, Level)| {
            let matches = |image: Level| {
                image.size == level.size && image.format.base() == level.format.base()
            };
            self.faces.iter().all(|face| face[at].is_some_and(matches))
        };
        let is_mipmapped = !matches!(self.parameters.min_filter, Filter::Nearest | Filter::Linear);
        let has_mipmaps = || self.chain().next().is_some() && self.chain().all(has);
        (has((base_level, base)) && (!is_mipmapped || has_mipmaps())).then_some(base)
    }

    /// Makes the mipmaps again after a change to `level`, if `GL_GENERATE_MIPMAP` asks for that.
    pub fn generate_mipmaps(&mut self, device: &Device, level: u32) {
        let TexParameters { generate_mipmap, base_level, max_level, .. } = self.parameters;
        let has_every_face =
            self.faces.iter().all(|face| face[level as usize] == self.faces[0][level as usize]);
        let Some(driver) = self
            .driver
            .as_ref()
            .filter(|_| generate_mipmap && level == base_level && has_every_face)
        else {
            return;
        };
        device.tex_parameters(
            driver,
            &[(TEXTURE_BASE_LEVEL, level as f32), (TEXTURE_MAX_LEVEL, max_level.min(1000) as f32)],
        );
        device.generate_mipmap(driver);
        for (at, image) in self.chain() {
            self.faces.iter_mut().for_each(|face| face[at] = Some(image));
        }
        self.is_stale = true;
    }

    /// The driver's texture and how to sample it, unless it is incomplete.
    pub fn sampled(
        &mut self,
        device: &Device,
        reports: &mut Reports,
    ) -> Option<(Arc<SharedTexture>, Sampling)> {
        if std::mem::take(&mut self.is_stale) {
            let driver = self.driver.as_deref();
            self.sampling = self
                .complete_base()
                .zip(driver)
                .map(|(base, driver)| self.send_parameters(device, driver, base, reports));
        }
        self.driver.clone().zip(self.sampling)
    }

    #[cold]
    fn send_parameters(
        &self,
        device: &Device,
        driver: &SharedTexture,
        base: Level,
        reports: &mut Reports,
    ) -> Sampling {
        let (parameters, has_border) = (&self.parameters, device.limits().has_border_colour);
        let is_depth = base.format.base() == BaseFormat::DepthComponent;
        let format = match (base.format.base(), parameters.depth_texture_mode) {
            (BaseFormat::DepthComponent, DepthTextureMode::Luminance) => BaseFormat::Luminance,
            (BaseFormat::DepthComponent, DepthTextureMode::Intensity) => BaseFormat::Intensity,
            (BaseFormat::DepthComponent, DepthTextureMode::Alpha) => BaseFormat::Alpha,
            (format, _) => format,
        };
        let is_compared = is_depth && parameters.compare_mode != CompareMode::None;
        let swizzle = match format {
            _ if is_compared => [RED, RED, RED, RED],
            BaseFormat::Alpha => [ZERO, ZERO, ZERO, if is_depth { RED } else { ALPHA }],
            BaseFormat::Luminance => [RED, RED, RED, ONE],
            BaseFormat::LuminanceAlpha => [RED, RED, RED, ALPHA],
            BaseFormat::Intensity => [RED, RED, RED, RED],
            BaseFormat::Rgb => [RED, GREEN, BLUE, ONE],
            BaseFormat::Rgba | BaseFormat::DepthComponent => [RED, GREEN, BLUE, ALPHA],
        };

        let is_nearest = |filter| {
            matches!(
                filter,
                Filter::Nearest | Filter::NearestMipmapNearest | Filter::NearestMipmapLinear
            )
        };
        let blends_texels =
            !is_nearest(parameters.min_filter) || !is_nearest(parameters.mag_filter);
        let dimensions = [1, 2, 3, 2][self.target as usize];
        let mut clamps = [false; 3];
        let wraps = [0, 1, 2].map(|axis| match parameters.wrap[axis] {
            _ if axis >= dimensions => CLAMP_TO_EDGE,
            WrapMode::Clamp if !blends_texels => CLAMP_TO_EDGE,
            WrapMode::Clamp | WrapMode::ClampToBorder if !has_border => {
                reports.once(Unsupported::BorderColour);
                CLAMP_TO_EDGE
            }
            WrapMode::Clamp => {
                clamps[axis] = true;
                CLAMP_TO_BORDER
            }
            mode => mode.to_gl(),
        });

        // ES filters a depth texture only when it is compared.
        let is_unfiltered =
            is_depth && !is_compared && device.gl().driver().profile == vertexlab_gl::Profile::Es;
        if is_unfiltered && blends_texels {
            reports.once(Unsupported::FilteringDepth);
        }
        let filter = |filter: Filter| match filter {
            Filter::Nearest | Filter::Linear if is_unfiltered => NEAREST,
            _ if is_unfiltered => NEAREST_MIPMAP_NEAREST,
            _ => filter.to_gl(),
        };
        let numbers = [
            (TEXTURE_MIN_FILTER, filter(parameters.min_filter)),
            (TEXTURE_MAG_FILTER, filter(parameters.mag_filter)),
            (TEXTURE_WRAP_S, wraps[0]),
            (TEXTURE_WRAP_T, wraps[1]),
            (TEXTURE_WRAP_R, wraps[2]),
            (TEXTURE_BASE_LEVEL, parameters.base_level),
            (TEXTURE_MAX_LEVEL, parameters.max_level.min(1000)),
            (TEXTURE_COMPARE_MODE, if is_compared { COMPARE_R_TO_TEXTURE } else { NONE }),
            (TEXTURE_COMPARE_FUNC, parameters.compare_func.to_gl()),
        ];
        device.tex_parameters(driver, &numbers.map(|(name, number)| (name, number as f32)));
        device.tex_parameters(
            driver,
            &[0, 1, 2, 3].map(|at| (TEXTURE_SWIZZLE_R + at as u32, swizzle[at] as f32)),
        );
        device.tex_parameters(
            driver,
            &[(TEXTURE_MIN_LOD, parameters.min_lod), (TEXTURE_MAX_LOD, parameters.max_lod)],
        );
        if has_border {
            device.tex_border_colour(driver, parameters.border_colour);
        }
        let shadow = is_compared.then_some(parameters.depth_texture_mode);
        Sampling {
            sampler: Sampler { target: self.target, shadow, clamps },
            format,
            lod_bias: parameters.lod_bias,
        }
    }
}
