use std::{
    error::Error,
    fs::File,
    io::{BufRead, BufReader, Cursor, Seek},
    path::Path,
};

use image::{DynamicImage, ImageFormat, ImageReader, Limits, RgbaImage};

use crate::text::printable;

/// The longest side of a texture file that is read.
const MAX_SIDE: u32 = 8192;

/// Why a texture could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read the texture {path}: {cause}")]
pub struct TextureError {
    path: String,
    cause: String,
}

/// The colours of heat 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Gradient(pub Vec<[u8; 4]>);

impl Gradient {
    /// Reads the middle line along an image's longer side: left to right, or bottom to top.
    pub fn load(path: &Path) -> Result<Self, TextureError> {
        read(path).map(Self::from_image)
    }

    fn from_image(image: DynamicImage) -> Self {
        let image = image.into_rgba8();
        let (width, height) = image.dimensions();
        Self(match width >= height {
            true => (0..width).map(|x| image[(x, height / 2)].0).collect(),
            false => (0..height).rev().map(|y| image[(width / 2, y)].0).collect(),
        })
    }
}

/// A pattern of 0 to 1 that tiles, bottom row first.
#[derive(Clone, Debug, PartialEq)]
pub struct NoiseImage {
    /// Width and height.
    pub size: [u32; 2],
    /// The values.
    pub values: Vec<f32>,
}

impl NoiseImage {
    /// Reads an image's brightness.
    pub fn load(path: &Path) -> Result<Self, TextureError> {
        read(path).map(Self::from_image)
    }

    fn from_image(image: DynamicImage) -> Self {
        let image = image.flipv().into_luma16();
        let values = image.iter().map(|&level| f32::from(level) / 65535.0).collect();
        Self { size: image.dimensions().into(), values }
    }
}

/// The campfire's textures. `None` stands for the one in `assets/`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FireTextures {
    /// Colour by heat.
    pub gradient: Option<Gradient>,
    /// The pattern that rises.
    pub noise: Option<NoiseImage>,
}

impl FireTextures {
    /// The given ones, with the built-in ones filling in.
    pub fn resolve(self) -> (Gradient, NoiseImage) {
        let asset =
            |bytes| decode(Cursor::new(bytes), None).expect("the built-in textures are valid");
        (
            self.gradient.unwrap_or_else(|| {
                Gradient::from_image(asset(&include_bytes!("../../../assets/flame.bmp")[..]))
            }),
            self.noise.unwrap_or_else(|| {
                NoiseImage::from_image(asset(&include_bytes!("../../../assets/noise.png")[..]))
            }),
        )
    }
}

fn read(path: &Path) -> Result<DynamicImage, TextureError> {
    let opened = File::open(path).map_err(Into::into);
    opened
        .and_then(|file| decode(BufReader::new(file), ImageFormat::from_path(path).ok()))
        .map_err(|cause| TextureError { path: printable(path.display()), cause: printable(cause) })
}

fn decode(
    source: impl BufRead + Seek,
    named: Option<ImageFormat>,
) -> Result<DynamicImage, Box<dyn Error>> {
    let mut reader = ImageReader::new(source);
    named.into_iter().for_each(|format| reader.set_format(format));
    let mut reader = reader.with_guessed_format()?;
    let image = match reader.format() {
        // `image` reads only the compressed kinds of DDS.
        Some(ImageFormat::Dds) => decode_dds(reader.into_inner())?,
        Some(format) if format.reading_enabled() => {
            let mut limits = Limits::default();
            (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
            reader.limits(limits);
            reader.decode()?
        }
        _ => return Err("it is not a BMP, DDS, JPEG, PNG, PNM or TGA image".into()),
    };
    if image.width() == 0 || image.height() == 0 {
        Err("it has no pixels".into())
    } else {
        Ok(image)
    }
}

fn decode_dds(source: impl BufRead + Seek) -> Result<DynamicImage, Box<dyn Error>> {
    let mut decoder = dds::Decoder::new(source)?;
    let size = decoder.main_size();
    if size.width.max(size.height) > MAX_SIDE {
        return Err(format!(
            "it is {} × {}; the limit is {MAX_SIDE} a side",
            size.width, size.height
        )
        .into());
    }
    let mut image = RgbaImage::new(size.width, size.height);
    let view = dds::ImageViewMut::new(&mut image, size, dds::ColorFormat::RGBA_U8)
        .ok_or("it has no pixels")?;
    decoder.read_surface(view)?;
    if decoder.native_color().channels == dds::Channels::Alpha {
        image.pixels_mut().for_each(|pixel| pixel.0 = [pixel[3]; 4]);
    }
    Ok(image.into())
}
