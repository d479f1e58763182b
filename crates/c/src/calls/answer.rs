//! A piece of state, in whichever type the program asks for it: section 6.1.2 of the specification.

use vertexlab_port::{Matrix, legacy::GlEnum};

use super::arguments::Number;

/// The program's array for an answer.
pub(super) struct Answer<T>(*mut T);

/// A type that state can be asked for in.
pub(crate) trait Asked: Copy {
    fn of_number(value: f64) -> Self;
    fn of_fraction(value: f32) -> Self;
}

macro_rules! asked {
    ($($type:ty)*) => {$(
        impl Asked for $type {
            #[inline]
            fn of_number(value: f64) -> Self {
                Number::nearest(value)
            }

            #[inline]
            fn of_fraction(value: f32) -> Self {
                Number::of_fraction(value.into())
            }
        }
    )*};
}

asked!(u16 u32 i32 f32 f64);

/// `GLboolean`
impl Asked for u8 {
    fn of_number(value: f64) -> Self {
        (value != 0.0).into()
    }

    fn of_fraction(value: f32) -> Self {
        (value != 0.0).into()
    }
}

impl<T: Asked> Answer<T> {
    /// # Safety
    /// `start` must be null, or have room for all that is then written.
    pub(super) unsafe fn at(start: *mut T) -> Self {
        Self(start)
    }

    pub(super) fn one(self, value: impl Into<f64>) {
        self.all([value]);
    }

    pub(super) fn count(self, count: usize) {
        self.one(count as f64);
    }

    pub(super) fn named(self, value: impl GlEnum) {
        self.one(value.to_gl());
    }

    #[inline]
    pub(super) fn all(self, values: impl IntoIterator<Item: Into<f64>>) {
        self.write(values.into_iter().map(|value| T::of_number(value.into())));
    }

    #[inline]
    pub(super) fn matrix(self, matrix: Matrix) {
        self.all(matrix.as_flattened().iter().copied());
    }

    /// Colours, normals and depths, which as integers span the whole range.
    pub(super) fn fractions(self, values: impl IntoIterator<Item = f32>) {
        self.write(values.into_iter().map(T::of_fraction));
    }

    #[inline]
    fn write(self, values: impl Iterator<Item = T>) {
        if !self.0.is_null() {
            // SAFETY: `at` has the promise.
            values
                .enumerate()
                .for_each(|(i, value)| unsafe { self.0.add(i).write_unaligned(value) });
        }
    }
}
