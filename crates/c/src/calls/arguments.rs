//! C's numbers, enums and pointers as Rust's.

use std::{array, slice};

use vertexlab_port::legacy::{ErrorCode, GlEnum, state::Rectangle};

use crate::gl::GLenum;

/// The value of an enum argument.
#[inline]
pub(super) fn named<T: GlEnum>(number: GLenum) -> Result<T, ErrorCode> {
    T::from_gl(number).ok_or(ErrorCode::InvalidEnum)
}

/// A size or a count, which may not be negative.
#[inline]
pub(super) fn unsigned<T: TryInto<U>, U>(number: T) -> Result<U, ErrorCode> {
    number.try_into().map_err(|_| ErrorCode::InvalidValue)
}

pub(super) fn require(holds: bool, error: ErrorCode) -> Result<(), ErrorCode> {
    if holds { Ok(()) } else { Err(error) }
}

pub(super) fn rectangle(x: i32, y: i32, width: i32, height: i32) -> Result<Rectangle, ErrorCode> {
    Ok(Rectangle { origin: [x, y], size: [unsigned(width)?, unsigned(height)?] })
}

/// # Safety
/// `values` must hold `N` values.
#[inline(always)]
pub(crate) unsafe fn vector<T, const N: usize>(values: *const T) -> [T; N] {
    // SAFETY: the caller's promise. Programs pass unaligned pointers into the files that they load.
    unsafe { values.cast::<[T; N]>().read_unaligned() }
}

/// The program's values: none if the pointer is null, or no memory could be that long.
///
/// # Safety
/// `start` must otherwise hold `len` values for as long as the result is used.
#[inline]
pub(super) unsafe fn input<'a, T>(start: *const T, len: usize) -> &'a [T] {
    // SAFETY: the caller's promise.
    if is_slice(start, len) { unsafe { slice::from_raw_parts(start, len) } } else { &[] }
}

/// The same, for values that are written.
///
/// # Safety
/// As for [`input`].
pub(super) unsafe fn output<'a, T>(start: *mut T, len: usize) -> &'a mut [T] {
    // SAFETY: the caller's promise.
    if is_slice(start, len) { unsafe { slice::from_raw_parts_mut(start, len) } } else { &mut [] }
}

fn is_slice<T>(start: *const T, len: usize) -> bool {
    !start.is_null() && start.is_aligned() && len <= isize::MAX as usize / size_of::<T>()
}

/// One of the types that a command is spelled with.
pub(crate) trait Number: Copy {
    fn float(self) -> f32;
    fn double(self) -> f64;
    /// As a component of a colour or a normal: table 2.9 of the specification.
    fn fraction(self) -> f32;
    /// The nearest value of this type.
    fn nearest(value: f64) -> Self;
    /// The value that stands for this component of a colour or a normal.
    fn of_fraction(fraction: f64) -> Self;
}

macro_rules! numbers {
    ($($type:ty: $is_integer:literal, |$value:ident| $fraction:expr;)*) => {$(
        impl Number for $type {
            #[inline(always)]
            fn float(self) -> f32 {
                self as f32
            }

            #[inline(always)]
            fn double(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn fraction(self) -> f32 {
                let $value = self as f32;
                $fraction
            }

            #[inline]
            fn nearest(value: f64) -> Self {
                (if $is_integer { value.round() } else { value }) as Self
            }

            fn of_fraction(fraction: f64) -> Self {
                Self::nearest(if $is_integer { fraction * Self::MAX as f64 } else { fraction })
            }
        }
    )*};
}

numbers! {
    u8: true, |value| value / 255.0;
    u16: true, |value| value / 65_535.0;
    u32: true, |value| value / 4_294_967_295.0;
    i8: true, |value| (2.0 * value + 1.0) / 255.0;
    i16: true, |value| (2.0 * value + 1.0) / 65_535.0;
    i32: true, |value| (2.0 * value + 1.0) / 4_294_967_295.0;
    f32: false, |value| value;
    f64: false, |value| value;
}

/// One to four numbers, which are filled up from (0, 0, 0, 1).
pub(crate) trait Vector {
    fn floats<const M: usize>(self) -> [f32; M];
    fn fractions<const M: usize>(self) -> [f32; M];
}

impl<T: Number, const N: usize> Vector for [T; N] {
    #[inline(always)]
    fn floats<const M: usize>(self) -> [f32; M] {
        components(|i| if i < N { self[i].float() } else { f32::from(i == 3) })
    }

    #[inline(always)]
    fn fractions<const M: usize>(self) -> [f32; M] {
        components(|i| if i < N { self[i].fraction() } else { f32::from(i == 3) })
    }
}

/// A loop over up to four would be unrolled too late to keep them in registers.
#[inline(always)]
fn components<const M: usize>(at: impl Fn(usize) -> f32) -> [f32; M] {
    match [at(0), at(1), at(2), at(3)].first_chunk() {
        Some(few) => *few,
        None => array::from_fn(at),
    }
}

/// The last argument of a call such as `glLight`: one number, or a pointer to as many as the
/// parameter has.
///
/// # Safety
/// Each method needs such a pointer to hold as many values as it returns.
pub(crate) trait Parameter: Copy {
    type Number: Number;

    unsafe fn numbers<const N: usize>(self) -> Result<[Self::Number; N], ErrorCode>;

    #[inline]
    unsafe fn floats<const N: usize>(self) -> Result<[f32; N], ErrorCode> {
        // SAFETY: the caller's promise.
        unsafe { self.numbers::<N>() }.map(Vector::floats)
    }

    #[inline]
    unsafe fn colour(self) -> Result<[f32; 4], ErrorCode> {
        // SAFETY: the caller's promise.
        unsafe { self.numbers::<4>() }.map(Vector::fractions)
    }

    #[inline]
    unsafe fn one(self) -> Result<f32, ErrorCode> {
        // SAFETY: the caller's promise.
        unsafe { self.floats() }.map(|[value]| value)
    }

    #[inline]
    unsafe fn flag(self) -> Result<bool, ErrorCode> {
        // SAFETY: the caller's promise.
        unsafe { self.one() }.map(|value| value != 0.0)
    }

    #[inline]
    unsafe fn integer(self) -> Result<i32, ErrorCode> {
        // SAFETY: the caller's promise.
        unsafe { self.numbers() }.map(|[value]| i32::nearest(value.double()))
    }

    #[inline]
    unsafe fn named<T: GlEnum>(self) -> Result<T, ErrorCode> {
        // SAFETY: the caller's promise.
        unsafe { self.numbers() }.and_then(|[value]| named(value.double() as GLenum))
    }
}

impl<T: Number> Parameter for T {
    type Number = T;

    #[inline]
    unsafe fn numbers<const N: usize>(self) -> Result<[T; N], ErrorCode> {
        // The specification refuses one number for a colour. Drivers take it, and programs rely on that.
        Ok(array::from_fn(|i| if i == 0 { self } else { T::nearest(0.0) }))
    }
}

impl<T: Number> Parameter for *const T {
    type Number = T;

    #[inline]
    unsafe fn numbers<const N: usize>(self) -> Result<[T; N], ErrorCode> {
        // SAFETY: the caller's promise.
        require(!self.is_null(), ErrorCode::InvalidValue).map(|()| unsafe { vector(self) })
    }
}
