use encoding_rs::UTF_8;
use strum::EnumString;

use super::words::{fault_at, is_gap, number};
use crate::heightmap::Fault;
use crate::heightmap::geotransform::GeoTransform;
use crate::heightmap::source::Source;

pub const HEADER_BYTES: usize = 1 << 14;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy, PartialEq, EnumString, strum::Display)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Key {
    Ncols,
    Nrows,
    XllCorner,
    YllCorner,
    #[strum(serialize = "xllcenter", serialize = "xllcentre")]
    XllCentre,
    #[strum(serialize = "yllcenter", serialize = "yllcentre")]
    YllCentre,
    CellSize,
    #[strum(serialize = "dx", serialize = "xdim", serialize = "xcellsize")]
    CellWidth,
    #[strum(serialize = "dy", serialize = "ydim", serialize = "ycellsize")]
    CellDepth,
    #[strum(serialize = "nodata_value", serialize = "nodata")]
    Nodata,
}

pub struct Header {
    pub size: [usize; 2],
    pub nodata: Option<f32>,
    /// Where the numbers start.
    pub body: u64,
    cell: Option<[f64; 2]>,
    south_west: [f64; 2],
}

pub fn starts_with_key(head: &[u8]) -> bool {
    words(UTF_8.decode(head).0.as_bytes())
        .next()
        .is_some_and(|(_, word)| word.len() > 2 && key(word).is_some())
}

impl Header {
    pub fn read(source: &Source) -> Result<Self, Fault> {
        let head = source.slice(0, HEADER_BYTES)?;

        let (mut words, mut entries, mut body) = (words(&head), Vec::new(), head.len());
        while let Some((position, word)) = words.next() {
            let Some(key) = key(word) else {
                body = position;
                break;
            };
            let (position, word) = words.next().ok_or(Fault::Truncated)?;
            let refuse =
                |kind| fault_at(source, position as u64, &format!("is not {kind} for {key}"));
            let value = number(word).ok_or_else(|| refuse("a number"))?;
            match key {
                Key::Ncols | Key::Nrows if value < 0.0 || value.fract() != 0.0 => {
                    return Err(refuse("a whole number"));
                }
                Key::CellSize | Key::CellWidth if value < 0.0 => return Err(refuse("a length")),
                _ => entries.push((key, value)),
            }
        }

        let get = |key| entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1);
        let count = |key| {
            let complaint = format!("is no header key, and {key} has not been given");
            get(key).map(|count| count as usize).ok_or_else(|| match body < head.len() {
                true => fault_at(source, body as u64, &complaint),
                false => Fault::Truncated,
            })
        };
        let [x, y] = [Key::CellWidth, Key::CellDepth].map(|it| get(it).or(get(Key::CellSize)));
        let edge = |corner, centre, cell: Option<f64>| {
            get(corner).or_else(|| Some(get(centre)? - cell?.abs() / 2.0)).unwrap_or(0.0)
        };
        Ok(Self {
            size: [count(Key::Ncols)?, count(Key::Nrows)?],
            nodata: get(Key::Nodata).map(|nodata| nodata as f32),
            body: body as u64,
            cell: x.zip(y).map(|(x, y)| [x, y.abs()]),
            south_west: [
                edge(Key::XllCorner, Key::XllCentre, x),
                edge(Key::YllCorner, Key::YllCentre, y),
            ],
        })
    }

    pub fn transform(&self) -> Option<GeoTransform> {
        let (cell, [west, south]) = (self.cell?, self.south_west);
        Some(GeoTransform::north_up([west, south + cell[1] * self.size[1] as f64], cell))
    }
}

fn key(word: &[u8]) -> Option<Key> {
    str::from_utf8(word).ok()?.parse().ok()
}

/// Each word with its position, leaving out comment lines and any `=`, `:` or `,` after a key.
fn words(head: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let is_separator = |byte: u8| is_gap(byte) || matches!(byte, b'=' | b':');
    let mut position = if head.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    std::iter::from_fn(move || {
        loop {
            position += head[position..].iter().position(|&it| !is_separator(it) && it != b',')?;
            let (start, rest) = (position, &head[position..]);
            if rest.starts_with(b"#") {
                position += rest.iter().position(|&byte| byte == b'\n' || byte == b'\r')?;
                continue;
            }
            let is_name = rest[0].is_ascii_alphabetic();
            let ends = |&byte: &u8| is_separator(byte) || (is_name && byte == b',');
            let mut word = &rest[..rest.iter().position(ends).unwrap_or(rest.len())];
            position += word.len();
            while let [rest @ .., b','] = word {
                word = rest;
            }
            return Some((start, word));
        }
    })
}
