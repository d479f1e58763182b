//! The numbers that a pixel is stored as.

use super::Packing;
use crate::legacy::{PixelFormat, PixelType};

/// Stands for red, green and blue at once among [`PixelFormat::channels`].
pub(super) const LUMINANCE: usize = 4;

impl PixelFormat {
    /// For each component in memory, its place in red, green, blue and alpha.
    pub(super) fn channels(self) -> &'static [usize] {
        match self {
            Self::Rgba => &[0, 1, 2, 3],
            Self::Rgb => &[0, 1, 2],
            Self::Bgra => &[2, 1, 0, 3],
            Self::Bgr => &[2, 1, 0],
            Self::Red | Self::ColourIndex | Self::StencilIndex | Self::DepthComponent => &[0],
            Self::Green => &[1],
            Self::Blue => &[2],
            Self::Alpha => &[3],
            Self::Luminance => &[LUMINANCE],
            Self::LuminanceAlpha => &[LUMINANCE, 3],
        }
    }
}

impl PixelType {
    pub(super) fn element_bytes(self) -> usize {
        match (self, self.fields()) {
            (_, Some(fields)) => fields.iter().map(|field| field.0 as usize).sum::<usize>() / 8,
            (Self::UnsignedShort | Self::Short, _) => 2,
            (Self::UnsignedInt | Self::Int | Self::Float, _) => 4,
            _ => 1,
        }
    }

    /// For a type that packs a whole pixel in one element, each component's width and lowest bit.
    pub(super) fn fields(self) -> Option<&'static [(u32, u32)]> {
        Some(match self {
            Self::UnsignedByte332 => &[(3, 5), (3, 2), (2, 0)],
            Self::UnsignedByte233Rev => &[(3, 0), (3, 3), (2, 6)],
            Self::UnsignedShort565 => &[(5, 11), (6, 5), (5, 0)],
            Self::UnsignedShort565Rev => &[(5, 0), (6, 5), (5, 11)],
            Self::UnsignedShort4444 => &[(4, 12), (4, 8), (4, 4), (4, 0)],
            Self::UnsignedShort4444Rev => &[(4, 0), (4, 4), (4, 8), (4, 12)],
            Self::UnsignedShort5551 => &[(5, 11), (5, 6), (5, 1), (1, 0)],
            Self::UnsignedShort1555Rev => &[(5, 0), (5, 5), (5, 10), (1, 15)],
            Self::UnsignedInt8888 => &[(8, 24), (8, 16), (8, 8), (8, 0)],
            Self::UnsignedInt8888Rev => &[(8, 0), (8, 8), (8, 16), (8, 24)],
            Self::UnsignedInt1010102 => &[(10, 22), (10, 12), (10, 2), (2, 0)],
            Self::UnsignedInt2101010Rev => &[(10, 0), (10, 10), (10, 20), (2, 30)],
            _ => return None,
        })
    }

    /// The stored value that stands for 1.
    fn one(self) -> f64 {
        match self {
            Self::Byte => i8::MAX.into(),
            Self::Short => i16::MAX.into(),
            Self::Int => i32::MAX.into(),
            Self::UnsignedByte => u8::MAX.into(),
            Self::UnsignedShort => u16::MAX.into(),
            Self::UnsignedInt => u32::MAX.into(),
            _ => 1.0,
        }
    }
}

impl Packing {
    /// One element's bits.
    fn read(&self, element: &[u8]) -> u32 {
        let swap = self.store.swap_bytes;
        match *element {
            [a, b, c, d] => u32::from_ne_bytes(if swap { [d, c, b, a] } else { [a, b, c, d] }),
            [a, b] => u16::from_ne_bytes(if swap { [b, a] } else { [a, b] }).into(),
            _ => element[0].into(),
        }
    }

    fn write(&self, element: &mut [u8], bits: u32) {
        match element.len() {
            4 => element.copy_from_slice(&bits.to_ne_bytes()),
            2 => element.copy_from_slice(&(bits as u16).to_ne_bytes()),
            _ => element[0] = bits as u8,
        }
        if self.store.swap_bytes {
            element.reverse();
        }
    }

    /// One element as the number that it is, which is what an index is.
    pub(super) fn read_number(&self, element: &[u8]) -> f64 {
        let bits = self.read(element);
        match self.kind {
            PixelType::Byte => (bits as i8).into(),
            PixelType::Short => (bits as i16).into(),
            PixelType::Int => (bits as i32).into(),
            PixelType::Float => f32::from_bits(bits).into(),
            _ => bits.into(),
        }
    }

    /// Writes an index, which is masked to what the type can hold.
    pub(super) fn write_index(&self, element: &mut [u8], index: i32) {
        let bits = match self.kind {
            PixelType::Float => (index as f32).to_bits(),
            kind => index as u32 & kind.one() as u32,
        };
        self.write(element, bits);
    }

    /// A pixel's components as fractions, in the order in which they are stored.
    pub(super) fn read_components(&self, pixel: &[u8]) -> [f32; 4] {
        let mut components = [0.0; 4];
        if let Some(fields) = self.kind.fields() {
            let bits = self.read(pixel);
            for (component, (width, lowest)) in components.iter_mut().zip(fields) {
                let one = (1 << width) - 1;
                *component = (bits >> lowest & one) as f32 / one as f32;
            }
        } else {
            let elements = pixel.chunks_exact(self.kind.element_bytes());
            for (component, element) in components.iter_mut().zip(elements) {
                *component = (self.read_number(element) / self.kind.one()) as f32;
            }
        }
        components
    }

    /// Clamps the components to 0..1, and writes as many as the pixel has.
    pub(super) fn write_components(&self, pixel: &mut [u8], components: [f32; 4]) {
        let components = components.map(|component| component.clamp(0.0, 1.0));
        let scaled = |component: f32, one: f64| (f64::from(component) * one + 0.5) as u32;
        if let Some(fields) = self.kind.fields() {
            let bits = (components.iter().zip(fields)).map(|(&value, (width, lowest))| {
                scaled(value, f64::from((1 << width) - 1)) << lowest
            });
            return self.write(pixel, bits.sum());
        }
        for (element, value) in pixel.chunks_exact_mut(self.kind.element_bytes()).zip(components) {
            let is_float = self.kind == PixelType::Float;
            self.write(
                element,
                if is_float { value.to_bits() } else { scaled(value, self.kind.one()) },
            );
        }
    }
}
