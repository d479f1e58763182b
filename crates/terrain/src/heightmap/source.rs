//! The bytes of a file, which any number of threads can read at once.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::{Fault, Progress};

pub(super) const MOST_PRJ_BYTES: u64 = 1 << 16;

pub(super) struct Source<'a> {
    /// Where the file is. Inside an archive, the archive's path joined with the member's.
    pub path: PathBuf,
    pub len: u64,
    pub bytes: Bytes<'a>,
    /// Whether it came out of an archive.
    pub is_unpacked: bool,
    /// The `.prj` file of the same name, if there is one.
    pub prj: Option<Vec<u8>>,
}

pub(super) enum Bytes<'a> {
    File(File),
    Memory(&'a [u8]),
}

impl<'a> Source<'a> {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        // Asked before opening, which would wait for ever on a pipe.
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(Fault::NotAFile);
        }
        let bytes = Bytes::File(File::open(path)?);
        let prj = prj_beside(path);
        Ok(Self { path: path.into(), len: metadata.len(), bytes, is_unpacked: false, prj })
    }

    pub fn in_memory(name: &str, bytes: &'a [u8]) -> Self {
        let (len, bytes) = (bytes.len() as u64, Bytes::Memory(bytes));
        Self { path: name.into(), len, bytes, is_unpacked: false, prj: None }
    }

    /// A reader with a position of its own.
    pub fn at(&self, position: u64) -> Cursor<'_> {
        Cursor { source: self, position, progress: None }
    }

    pub fn buffered(&self) -> BufReader<Cursor<'_>> {
        self.at(0).buffered()
    }

    /// Up to `most` bytes: fewer where the file ends.
    pub fn slice(&self, position: u64, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(most);
        self.at(position).take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn read_at(&self, position: u64, buffer: &mut [u8]) -> io::Result<usize> {
        match &self.bytes {
            _ if position >= self.len => Ok(0),
            Bytes::Memory(bytes) => bytes.get(position as usize..).unwrap_or(&[]).read(buffer),
            #[cfg(unix)]
            Bytes::File(file) => std::os::unix::fs::FileExt::read_at(file, buffer, position),
            #[cfg(windows)]
            Bytes::File(file) => std::os::windows::fs::FileExt::seek_read(file, buffer, position),
        }
    }
}

pub(super) fn prj_beside(path: &Path) -> Option<Vec<u8>> {
    let is_small = |file: fs::Metadata| file.is_file() && file.len() <= MOST_PRJ_BYTES;
    let mut paths = ["prj", "PRJ"].into_iter().map(|extension| path.with_extension(extension));
    fs::read(paths.find(|path| fs::metadata(path).is_ok_and(is_small))?).ok()
}

/// Whether a file's name is that of a Wavefront model.
pub fn is_model(path: &Path) -> bool {
    extension(path) == "obj"
}

/// A path's extension in lower case; empty if it has none.
pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A path's file name without its extension, in lower case.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) struct Cursor<'a> {
    source: &'a Source<'a>,
    position: u64,
    progress: Option<&'a Progress>,
}

impl<'a> Cursor<'a> {
    /// Reports the share of the file that has been read, for decoders that report nothing.
    pub fn reporting(self, progress: &'a Progress) -> Self {
        progress.start(self.source.len);
        Self { progress: Some(progress), ..self }
    }

    pub fn buffered(self) -> BufReader<Self> {
        BufReader::with_capacity(1 << 16, self)
    }
}

impl Read for Cursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read_at(self.position, buffer)?;
        self.position += count as u64;
        self.progress.inspect(|progress| progress.advance(count));
        Ok(count)
    }
}

impl Seek for Cursor<'_> {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.source.len.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
