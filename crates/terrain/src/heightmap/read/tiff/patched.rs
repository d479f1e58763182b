//! Shows the decoder a file in which some tags have other values.

use std::io::{self, Read, Seek, SeekFrom};

use crate::heightmap::source::Cursor;

#[derive(Clone)]
pub struct Patch {
    pub position: u64,
    pub bytes: Vec<u8>,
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
