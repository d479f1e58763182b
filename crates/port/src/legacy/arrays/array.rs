//! One attribute's array, and reading it.

use bytemuck::{Pod, pod_read_unaligned};

use vertexlab_gl::{Attribute, Format};

use crate::legacy::DataType;

/// A type that an array's components can have.
pub trait Component: Pod {
    /// OpenGL's name for it.
    const TYPE: DataType;
}

macro_rules! components {
    ($($kind:ty: $name:ident),*) => {$(
        impl Component for $kind {
            const TYPE: DataType = DataType::$name;
        }
    )*};
}
components!(f32: Float, f64: Double, i8: Byte, u8: UnsignedByte, i16: Short, u16: UnsignedShort, i32: Int, u32: UnsignedInt);

/// One attribute of each vertex. Colours and normals that are integers stand for fractions.
#[derive(Clone, Copy)]
pub struct Array<'a> {
    /// From the first element on.
    pub(super) bytes: &'a [u8],
    pub(super) size: usize,
    pub(super) kind: DataType,
    /// Never 0.
    pub(super) stride: usize,
}

impl<'a> Array<'a> {
    /// An array of its own.
    pub fn new<T: Component, const N: usize>(elements: &'a [[T; N]]) -> Self {
        Self::field(elements, |element| element)
    }

    /// One field of interleaved vertices, as in `Array::field(&vertices, |vertex| &vertex.normal)`.
    /// If `field` gives anything but a part of its argument, the array is empty.
    pub fn field<V: Pod, T: Component, const N: usize>(
        vertices: &'a [V],
        field: impl Fn(&V) -> &[T; N],
    ) -> Self {
        let all: &[u8] = bytemuck::cast_slice(vertices);
        let offset = vertices
            .first()
            .map(|first| field(first).as_ptr().addr().wrapping_sub(all.as_ptr().addr()));
        let bytes = offset
            .filter(|&offset| offset < size_of::<V>())
            .map_or(&[][..], |offset| &all[offset..]);
        Self { bytes, size: N, kind: T::TYPE, stride: size_of::<V>().max(1) }
    }

    /// Reads one declared attribute of any of `vertices`, which are not empty, as a shader would.
    pub(crate) fn of_attribute<V: Pod>(
        vertices: &'a [V],
        attribute: &Attribute,
    ) -> impl Fn(usize) -> [f32; 4] + use<'a, V> {
        let (kind, is_normalised) = match attribute.format {
            Format::F32 => (DataType::Float, false),
            Format::F64 => (DataType::Double, false),
            Format::I16 => (DataType::Short, false),
            Format::I32 => (DataType::Int, false),
            Format::U8Normalised => (DataType::UnsignedByte, true),
            Format::I8Normalised => (DataType::Byte, true),
            Format::U16Normalised => (DataType::UnsignedShort, true),
            Format::I16Normalised => (DataType::Short, true),
        };
        let bytes = &bytemuck::cast_slice(vertices)[attribute.offset..];
        let array = Self { bytes, size: attribute.components, kind, stride: size_of::<V>() };
        move |element| array.read(element, is_normalised)
    }

    #[inline]
    pub(super) fn element_bytes(&self) -> usize {
        self.size * self.kind.bytes()
    }

    /// How many whole elements it has.
    pub(super) fn count(&self) -> usize {
        self.bytes.len().checked_sub(self.element_bytes()).map_or(0, |rest| rest / self.stride + 1)
    }

    /// The array from element `first` on.
    pub(super) fn skip(self, first: usize) -> Self {
        Self { bytes: &self.bytes[first * self.stride..], ..self }
    }

    /// An element, with 0, 0, 0, 1 for the components that it lacks.
    #[inline(always)]
    pub(super) fn read(&self, element: usize, is_normalised: bool) -> [f32; 4] {
        let bytes = &self.bytes[element * self.stride..][..self.element_bytes()];
        macro_rules! integers {
            ($kind:ty) => {
                match is_normalised {
                    true => widen(bytes, |n: $kind| (n as f32 / <$kind>::MAX as f32).max(-1.0)),
                    false => widen(bytes, |n: $kind| n as f32),
                }
            };
        }
        match self.kind {
            DataType::Float => widen(bytes, |n: f32| n),
            DataType::Double => widen(bytes, |n: f64| n as f32),
            DataType::Byte => integers!(i8),
            DataType::UnsignedByte => integers!(u8),
            DataType::Short => integers!(i16),
            DataType::UnsignedShort => integers!(u16),
            DataType::Int => integers!(i32),
            DataType::UnsignedInt => integers!(u32),
        }
    }

    /// Reads each of `elements` into one of `out`. The usual layouts get a loop of their own.
    #[inline]
    pub(super) fn copy<T>(
        &self,
        elements: impl Iterator<Item = usize>,
        is_normalised: bool,
        out: &mut [T],
        put: impl Fn(&mut T, [f32; 4]),
    ) {
        macro_rules! copy_as {
            ($array:expr) => {
                out.iter_mut()
                    .zip(elements)
                    .for_each(|(out, at)| put(out, $array.read(at, is_normalised)))
            };
        }
        match (self.kind, self.size) {
            (kind @ DataType::Float, size @ 2) => copy_as!(Self { kind, size, ..*self }),
            (kind @ DataType::Float, size @ 3) => copy_as!(Self { kind, size, ..*self }),
            (kind @ DataType::Float, size @ 4) => copy_as!(Self { kind, size, ..*self }),
            (kind @ DataType::UnsignedByte, size @ 4) => copy_as!(Self { kind, size, ..*self }),
            _ => copy_as!(self),
        }
    }
}

#[inline(always)]
fn widen<T: Pod>(bytes: &[u8], convert: impl Fn(T) -> f32) -> [f32; 4] {
    let mut value = [0.0, 0.0, 0.0, 1.0];
    for (value, bytes) in value.iter_mut().zip(bytes.chunks_exact(size_of::<T>())) {
        *value = convert(pod_read_unaligned(bytes));
    }
    value
}
