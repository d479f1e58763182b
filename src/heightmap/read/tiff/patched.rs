//! Shows the decoder a file in which some tags have other values.

use std::io::{self, Read, Seek, SeekFrom};

use tiff::decoder::Decoder;
use tiff::tags::{ByteOrder, Tag, Type};

use crate::heightmap::Fault;
use crate::heightmap::source::Cursor;

const BIG_TIFF: u16 = 43;

#[derive(Clone)]
pub struct Patch {
    position: u64,
    bytes: Vec<u8>,
}

impl Patch {
    /// Gives a tag that the current image has a single 32-bit value.
    pub fn new(tags: &mut Decoder<impl Read + Seek>, tag: Tag, value: u32) -> Result<Self, Fault> {
        tags.goto_offset_u64(2)?;
        let (header_bytes, word_bytes) =
            if tags.read_short()? == BIG_TIFF { (8, 8) } else { (2, 4) };
        // An entry is a tag and a type of two bytes each, then a count and a value of a word each.
        let mut entry = tags.ifd_pointer().map_or(0, |pointer| pointer.0) + header_bytes;
        tags.goto_offset_u64(entry)?;
        while tags.read_short()? != tag.to_u16() {
            entry += 4 + 2 * word_bytes as u64;
            tags.goto_offset_u64(entry)?;
        }
        let field = |value: u64, bytes: usize| match tags.byte_order() {
            ByteOrder::LittleEndian => value.to_le_bytes()[..bytes].to_vec(),
            ByteOrder::BigEndian => value.to_be_bytes()[8 - bytes..].to_vec(),
        };
        let fields =
            [field(Type::LONG.to_u16().into(), 2), field(1, word_bytes), field(value.into(), 4)];
        Ok(Self { position: entry + 2, bytes: fields.concat() })
    }
}

pub struct Patched<'a> {
    file: Cursor<'a>,
    patches: Vec<Patch>,
}

impl<'a> Patched<'a> {
    pub fn new(file: Cursor<'a>, patches: Vec<Patch>) -> Self {
        Self { file, patches }
    }
}

impl Read for Patched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.file.stream_position()?;
        let count = self.file.read(buffer)?;
        for (position, &byte) in self.patches.iter().flat_map(|it| (it.position..).zip(&it.bytes)) {
            if (start..start + count as u64).contains(&position) {
                buffer[(position - start) as usize] = byte;
            }
        }
        Ok(count)
    }
}

impl Seek for Patched<'_> {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        self.file.seek(target)
    }
}
