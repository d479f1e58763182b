//! Finds single tags in the file's bytes, for the two things that the decoder cannot do: to learn
//! the size before it loads every chunk's offset, and to tell it other values than the file's.

use std::io::{self, Read};

use tiff::tags::{Tag, Type};

use super::patched::Patch;
use crate::heightmap::source::Source;

const BIG_TIFF: u64 = 43;
/// Tags are 16-bit numbers, each present once.
const MOST_ENTRIES: u64 = 1 << 16;

/// A directory is a count, then entries: a tag and a type of two bytes each, then a count and a
/// value of a word each.
pub struct Entries<'a> {
    source: &'a Source<'a>,
    is_big_endian: bool,
    word: usize,
    directory: u64,
}

impl<'a> Entries<'a> {
    /// Of the directory at `position`, or else of the first.
    pub fn at(source: &'a Source<'a>, position: Option<u64>) -> io::Result<Self> {
        let is_big_endian = source.slice(0, 2)? == b"MM";
        let mut entries = Self { source, is_big_endian, word: 4, directory: 0 };
        if entries.number(2, 2)? == BIG_TIFF {
            entries.word = 8;
        }
        let first = entries.number(entries.word as u64, entries.word)?;
        Ok(Self { directory: position.unwrap_or(first), ..entries })
    }

    /// The value of a tag that holds one integer.
    pub fn value(&self, tag: Tag) -> io::Result<u64> {
        let entry = self.find(tag)?;
        let bytes = match Type::from_u16(self.number(entry + 2, 2)? as u16) {
            Some(Type::BYTE) => 1,
            Some(Type::SHORT) => 2,
            Some(Type::LONG8) => 8,
            _ => 4,
        };
        self.number(entry + 4 + self.word as u64, bytes)
    }

    /// Gives a tag a single 32-bit value.
    pub fn patch(&self, tag: Tag, value: u32) -> io::Result<Patch> {
        let fields = [(Type::LONG.to_u16().into(), 2), (1, self.word), (u64::from(value), 4)];
        let fields = fields.map(|(value, bytes)| self.swapped(&value.to_le_bytes()[..bytes]));
        Ok(Patch { position: self.find(tag)? + 2, bytes: fields.concat() })
    }

    fn find(&self, tag: Tag) -> io::Result<u64> {
        let count_bytes = if self.word == 8 { 8 } else { 2 };
        for index in 0..self.number(self.directory, count_bytes)?.min(MOST_ENTRIES) {
            let entry = self.directory + count_bytes as u64 + index * (4 + 2 * self.word as u64);
            if self.number(entry, 2)? == u64::from(tag.to_u16()) {
                return Ok(entry);
            }
        }
        Err(io::Error::other(format!("the {tag:?} tag is missing")))
    }

    fn number(&self, position: u64, bytes: usize) -> io::Result<u64> {
        let mut field = [0; 8];
        self.source.at(position).read_exact(&mut field[..bytes])?;
        let little_endian = self.swapped(&field[..bytes]);
        field[..bytes].copy_from_slice(&little_endian);
        Ok(u64::from_le_bytes(field))
    }

    /// From the file's byte order to little-endian, or back.
    fn swapped(&self, bytes: &[u8]) -> Vec<u8> {
        if self.is_big_endian { bytes.iter().rev().copied().collect() } else { bytes.into() }
    }
}
