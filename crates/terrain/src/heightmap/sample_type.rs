//! Stored numbers, and their conversion to `f32`.

use exr::prelude::f16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(super) enum Number {
    #[strum(to_string = "8-bit")]
    U8,
    #[strum(to_string = "signed 8-bit")]
    I8,
    #[strum(to_string = "16-bit")]
    U16,
    #[strum(to_string = "signed 16-bit")]
    I16,
    #[strum(to_string = "32-bit")]
    U32,
    #[strum(to_string = "signed 32-bit")]
    I32,
    #[strum(to_string = "64-bit")]
    U64,
    #[strum(to_string = "signed 64-bit")]
    I64,
    #[strum(to_string = "16-bit float")]
    F16,
    #[strum(to_string = "32-bit float")]
    F32,
    #[strum(to_string = "64-bit float")]
    F64,
}

impl Number {
    /// As decoding libraries hand it over.
    pub fn native(self) -> SampleType {
        self.stored(if cfg!(target_endian = "big") { Order::Big } else { Order::Little })
    }

    pub fn stored(self, order: Order) -> SampleType {
        SampleType { number: self, order }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Little,
    Big,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SampleType {
    pub number: Number,
    pub order: Order,
}

impl SampleType {
    pub fn bytes(self) -> usize {
        match self.number {
            Number::U8 | Number::I8 => 1,
            Number::U16 | Number::I16 | Number::F16 => 2,
            Number::U32 | Number::I32 | Number::F32 => 4,
            Number::U64 | Number::I64 | Number::F64 => 8,
        }
    }

    /// Converts as many samples as both slices have room for.
    pub fn convert(self, bytes: &[u8], out: &mut [f32]) {
        macro_rules! convert {
            ($stored:ty, $to_f32:expr) => {
                match self.order {
                    Order::Little => each(bytes, out, <$stored>::from_le_bytes, $to_f32),
                    Order::Big => each(bytes, out, <$stored>::from_be_bytes, $to_f32),
                }
            };
        }
        match self.number {
            Number::U8 => convert!(u8, f32::from),
            Number::I8 => convert!(i8, f32::from),
            Number::U16 => convert!(u16, f32::from),
            Number::I16 => convert!(i16, f32::from),
            Number::U32 => convert!(u32, |value| value as f32),
            Number::I32 => convert!(i32, |value| value as f32),
            Number::U64 => convert!(u64, |value| value as f32),
            Number::I64 => convert!(i64, |value| value as f32),
            Number::F16 => convert!(f16, f32::from),
            Number::F32 => convert!(f32, |value| value),
            Number::F64 => convert!(f64, |value| value as f32),
        }
    }
}

fn each<const BYTES: usize, T>(
    bytes: &[u8],
    out: &mut [f32],
    read: impl Fn([u8; BYTES]) -> T,
    to_f32: impl Fn(T) -> f32,
) {
    for (out, &bytes) in out.iter_mut().zip(bytes.as_chunks().0) {
        *out = to_f32(read(bytes));
    }
}

/// Spreads samples of 1 to 7 bits, packed from the high bit down, to a byte each.
pub(super) fn unpack_bits(packed: &[u8], bits: usize, out: &mut [u8]) {
    for (index, out) in out.iter_mut().enumerate() {
        let (byte, skipped) = (index * bits / 8, index * bits % 8);
        let pair = u16::from_be_bytes([packed[byte], packed.get(byte + 1).copied().unwrap_or(0)]);
        *out = ((pair << skipped) >> (16 - bits)) as u8;
    }
}
