//! Parsers for the values of options.

use std::{fmt::Display, num::NonZeroUsize, ops::RangeInclusive, str::FromStr};

use clap::{
    ValueEnum,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use strum::VariantArray;

use crate::draw::Mode;

impl ValueEnum for Mode {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// One of an enum's names, which `--help` and the shell completions then list.
pub(super) fn choice<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&variant| variant.into()))
        .try_map(|name| name.parse())
}

/// A number in a range, which rules out NaN too.
pub(super) fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
    }
}

pub(super) fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim().parse().map_err(|_| "expected a whole number of 1 or more")
}

/// `15` or `15%`. A fraction such as 0.15 is refused, since it would pass for a very strict limit.
pub(super) fn percentage(text: &str) -> Result<f64, &'static str> {
    within(1.0..=10_000.0)(text.trim().trim_end_matches('%'))
        .map_err(|_| "expected a percentage from 1 to 10000, such as 15")
}

/// `WxH`, each side from 1 to `MOST`.
pub(super) fn dimensions<const MOST: u32>(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| within(1..=MOST)(text).ok();
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| format!("expected WIDTHxHEIGHT, such as 1280x720, each from 1 to {MOST}"))
}

/// `#rrggbb`. The `#` may be left out, since shells take it for a comment.
pub(super) fn colour(text: &str) -> Result<[u8; 3], String> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, r, g, b]) if digits.len() == 6 && !digits.starts_with('+') => Ok([r, g, b]),
        _ => Err("expected a colour such as '#87ceeb'".into()),
    }
}
