//! Recognises a file by its signature, or else by its extension.

use std::path::Path;

use super::read::asc;
use super::source::{Source, extension};
use super::{Encoding, Fault, LoadOptions, Remedy, foreign};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "UPPERCASE")]
pub(super) enum Format {
    Png,
    Tga,
    Bmp,
    Jpeg,
    #[strum(to_string = "WebP")]
    WebP,
    #[strum(to_string = "Netpbm")]
    Pnm,
    Tiff,
    Exr,
    #[strum(to_string = "ESRI ASCII grid")]
    Asc,
    #[strum(to_string = "SRTM tile")]
    Hgt,
    #[strum(to_string = "headerless")]
    Raw,
    #[strum(to_string = "zip")]
    Zip,
    #[strum(to_string = "gzip")]
    Gzip,
}

const TGA_FOOTER: &[u8] = b"TRUEVISION-XFILE.\0";

impl Format {
    pub fn of(source: &Source, options: &LoadOptions) -> Result<Self, Fault> {
        if source.len == 0 {
            return Err(Fault::Empty);
        }
        let head = source.slice(0, 512)?;
        let tail = source.slice(source.len.saturating_sub(TGA_FOOTER.len() as u64), 32)?;
        let signed = Self::by_signature(&head).or((tail == TGA_FOOTER).then_some(Self::Tga));
        // The header of a binary grid has the keys of a text one.
        let signed = signed.filter(|_| extension(&source.path) != "hdr");
        let named = Self::by_extension(&source.path);
        let raw_asked_for = options.raw_size.is_some()
            || options.encoding.and_then(Encoding::sample_type).is_some();

        // Any samples can start with two or three given bytes.
        let headerless = raw_asked_for || matches!(named, Some(Self::Raw | Self::Hgt));
        let weakly_signed =
            Self::by_short_signature(&head).filter(|&format| !headerless || named == Some(format));
        match signed.or(weakly_signed) {
            Some(archive @ (Self::Zip | Self::Gzip)) => Ok(archive),
            Some(format) if raw_asked_for => Err(Fault::Remediable(
                format!("this {format} file states its own size and sample type"),
                Remedy::OmitRawSizeAndSampleType,
            )),
            Some(format) => Ok(format),
            None if raw_asked_for => Ok(Self::Raw),
            None => Self::unsigned(&head, &source.path),
        }
    }

    fn unsigned(head: &[u8], path: &Path) -> Result<Self, Fault> {
        if let Some(fault) = foreign::by_signature(head).or(foreign::by_extension(&extension(path)))
        {
            return Err(fault);
        }
        match Self::by_extension(path) {
            Some(format @ (Self::Tga | Self::Asc | Self::Hgt | Self::Raw)) => Ok(format),
            Some(format) => {
                Err(Fault::damaged(format!("it lacks the signature of a {format} file")))
            }
            None => Err(Fault::Remediable(
                "the format is not recognised: expected PNG, TGA, BMP, JPEG, WebP, PGM, TIFF, \
                 EXR, .asc, .hgt, .raw, .r16 or .r32"
                    .into(),
                Remedy::ConvertOrGiveSampleType,
            )),
        }
    }

    fn by_signature(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Self::Tiff,
            [0x76, 0x2f, 0x31, 0x01, ..] => Self::Exr,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            [0xff, 0xd8, 0xff, _, _, _, b'J', b'F', b'I', b'F', ..] => Self::Jpeg,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::WebP,
            _ if asc::starts_with_key(head) => Self::Asc,
            _ => return None,
        })
    }

    fn by_short_signature(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            [b'B', b'M', ..] => Self::Bmp,
            [b'P', b'1'..=b'7', b' ' | b'\t' | b'\r' | b'\n' | b'#', ..] => Self::Pnm,
            [0x1f, 0x8b, 8, ..] => Self::Gzip,
            _ => return None,
        })
    }

    pub fn by_extension(path: &Path) -> Option<Self> {
        Some(match extension(path).as_str() {
            "png" => Self::Png,
            "tga" => Self::Tga,
            "bmp" => Self::Bmp,
            "jpg" | "jpeg" => Self::Jpeg,
            "webp" => Self::WebP,
            "pgm" | "ppm" | "pbm" | "pnm" | "pam" => Self::Pnm,
            "tif" | "tiff" => Self::Tiff,
            "exr" => Self::Exr,
            "asc" => Self::Asc,
            "hgt" => Self::Hgt,
            "raw" | "r8" | "r16" | "r32" | "f32" => Self::Raw,
            "zip" => Self::Zip,
            "gz" => Self::Gzip,
            _ => return None,
        })
    }
}
