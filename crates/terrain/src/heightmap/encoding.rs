use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::sample_type::{Number, Order, SampleType};

/// How to turn a file's bytes or colours into heights, where the file does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Encoding {
    /// Mapbox tiles: (65536 R + 256 G + B) / 10 − 10000 metres.
    #[strum(serialize = "terrain-rgb")]
    TerrainRgb,
    /// Mapzen tiles: 256 R + G + B / 256 − 32768 metres.
    Terrarium,
    /// A colour image's brightness: 0.299 R + 0.587 G + 0.114 B.
    Luma,
    /// A colour image's red channel alone.
    Red,
    /// Headerless bytes.
    U8,
    /// Headerless unsigned 16-bit integers, little-endian.
    U16Le,
    /// Headerless unsigned 16-bit integers, big-endian.
    U16Be,
    /// Headerless signed 16-bit integers, little-endian.
    I16Le,
    /// Headerless signed 16-bit integers, big-endian.
    I16Be,
    /// Headerless unsigned 32-bit integers, little-endian.
    U32Le,
    /// Headerless unsigned 32-bit integers, big-endian.
    U32Be,
    /// Headerless signed 32-bit integers, little-endian.
    I32Le,
    /// Headerless signed 32-bit integers, big-endian.
    I32Be,
    /// Headerless 32-bit floats, little-endian.
    F32Le,
    /// Headerless 32-bit floats, big-endian.
    F32Be,
    /// Headerless 64-bit floats, little-endian.
    F64Le,
    /// Headerless 64-bit floats, big-endian.
    F64Be,
}

impl Encoding {
    /// The samples of a headerless file; `None` for the encodings of colour.
    pub(super) fn sample_type(self) -> Option<SampleType> {
        let (number, order) = match self {
            Self::TerrainRgb | Self::Terrarium | Self::Luma | Self::Red => return None,
            Self::U8 => (Number::U8, Order::Little),
            Self::U16Le => (Number::U16, Order::Little),
            Self::U16Be => (Number::U16, Order::Big),
            Self::I16Le => (Number::I16, Order::Little),
            Self::I16Be => (Number::I16, Order::Big),
            Self::U32Le => (Number::U32, Order::Little),
            Self::U32Be => (Number::U32, Order::Big),
            Self::I32Le => (Number::I32, Order::Little),
            Self::I32Be => (Number::I32, Order::Big),
            Self::F32Le => (Number::F32, Order::Little),
            Self::F32Be => (Number::F32, Order::Big),
            Self::F64Le => (Number::F64, Order::Little),
            Self::F64Be => (Number::F64, Order::Big),
        };
        Some(SampleType { number, order })
    }

    /// Whether three bytes of colour hold one elevation.
    pub(super) fn is_packed(self) -> bool {
        matches!(self, Self::TerrainRgb | Self::Terrarium)
    }
}
