//! A heightmap or a model inside a zip or gzip file.

mod choice;
mod limit;

use std::ffi::OsString;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

use self::limit::Limited;
use super::format::Format;
use super::raster::Raster;
use super::source::{Bytes, MOST_PRJ_BYTES, Source, extension, is_model, prj_beside};
use super::{Assumption, Fault, GridError, LoadOptions, Progress, read};

/// Enough of a member to hold its header.
const HEAD_BYTES: u64 = 1 << 18;

/// A zip or gzip file, and the one member of it that is to be shown.
pub struct Archive {
    source: Source<'static>,
    member: PathBuf,
    /// The member's index in a zip; `None` for gzip.
    index: Option<usize>,
    /// How many other members could have been meant.
    rivals: usize,
    prj: Option<Vec<u8>>,
}

impl Archive {
    /// `None` for a file that is no archive.
    pub fn open(path: &Path, options: &LoadOptions) -> Result<Option<Self>, Fault> {
        let source = Source::open(path)?;
        match Format::of(&source, options) {
            Ok(Format::Zip) => Self::zip(source).map(Some),
            Ok(Format::Gzip) => Ok(Some(Self::gzip(source))),
            _ => Ok(None),
        }
    }

    fn zip(source: Source<'static>) -> Result<Self, Fault> {
        let mut zip = ZipArchive::new(source.buffered()).map_err(fault)?;
        let names: Vec<_> = zip
            .file_names_raw()
            .map(|name| PathBuf::from(String::from_utf8_lossy(name).replace('\\', "/")))
            .collect();
        let (index, rivals) = choice::choose(&names)?;
        let member = names[index].clone();
        let is_prj = |name: &PathBuf| {
            extension(name) == "prj" && name.with_extension("") == member.with_extension("")
        };
        let mut prj = None;
        if let Some(index) = names.iter().position(is_prj) {
            let file = zip.by_index(index).map_err(fault)?;
            file.take(MOST_PRJ_BYTES).read_to_end(prj.insert(Vec::new()))?;
        }
        drop(zip);
        Ok(Self { source, member, index: Some(index), rivals, prj })
    }

    fn gzip(source: Source<'static>) -> Self {
        let is_named_gzip = Format::by_extension(&source.path) == Some(Format::Gzip);
        let path = if is_named_gzip { source.path.with_extension("") } else { source.path.clone() };
        let decoder = MultiGzDecoder::new(source.buffered());
        let stored_name = decoder.header().and_then(|header| header.filename());
        let member = match stored_name.filter(|_| path.extension().is_none()) {
            Some(name) => String::from_utf8_lossy(name).into_owned().into(),
            None => path.file_name().unwrap_or_default().into(),
        };
        drop(decoder);
        Self { source, member, index: None, rivals: 0, prj: prj_beside(&path) }
    }

    /// Whether the member is a Wavefront model, which [`load`](super::load) does not read.
    pub fn holds_model(&self) -> bool {
        is_model(&self.member)
    }

    /// Where the member came from, in a few words.
    pub fn note(&self) -> String {
        self.index.map_or("gzipped".into(), |_| format!("from {} in a zip", self.member.display()))
    }

    /// That the member is the right one, if there was a choice.
    pub fn assumption(&self) -> Option<Assumption> {
        let (member, count) = (self.member.display(), self.rivals + 1);
        let text = format!("{member} is the one to show of the {count} in the zip");
        (self.rivals > 0).then_some(Assumption { text, setting: None })
    }

    /// Calls `read` with the member's bytes, and with its length as the archive states it. The
    /// bytes end in an error if they grow out of all proportion to the archive.
    pub fn unpack<T>(
        &self,
        progress: &Progress,
        read: impl FnOnce(&mut dyn Read, u64) -> T,
    ) -> Result<T, Fault> {
        let file = self.source.at(0).reporting(progress).buffered();
        let Some(index) = self.index else {
            let mut trailer = [0; 4];
            self.source.at(self.source.len.saturating_sub(4)).read_exact(&mut trailer)?;
            let mut stream =
                Limited::new(MultiGzDecoder::new(file), |gzip| gzip.get_mut().stream_position());
            return Ok(read(&mut stream, u32::from_le_bytes(trailer).into()));
        };
        let mut zip = ZipArchive::new(file).map_err(fault)?;
        let member = zip.by_index(index).map_err(fault)?;
        let (len, packed) = (member.size(), member.compressed_size().min(self.source.len));
        limit::check(len, packed)?;
        Ok(read(&mut Limited::new(member, |_| Ok(packed)), len))
    }

    /// The name by which GDAL opens the member.
    pub(super) fn gdal_path(&self) -> PathBuf {
        let mut path = OsString::from(if self.index.is_some() { "/vsizip/" } else { "/vsigzip/" });
        path.push(&self.source.path);
        if self.index.is_some() {
            path.extend(["/".as_ref(), self.member.as_os_str()]);
        }
        path.into()
    }

    pub(super) fn read(&self, options: &LoadOptions, progress: &Progress) -> Result<Raster, Fault> {
        if self.holds_model() {
            return Err(Fault::Unsupported("it holds a model, not a heightmap".into()));
        }
        let decode = |stream: &mut dyn Read, len| self.decode(stream, len, options, progress);
        let mut raster = self.unpack(progress, decode)??;
        raster.note(self.note());
        raster.assumptions.extend(self.assumption());
        Ok(raster)
    }

    /// Unpacks to a temporary file, since readers seek and memory is needed for the grid.
    fn decode(
        &self,
        stream: &mut dyn Read,
        stated_len: u64,
        options: &LoadOptions,
        progress: &Progress,
    ) -> Result<Raster, Fault> {
        let mut head = Vec::new();
        let mut len = stream.take(HEAD_BYTES).read_to_end(&mut head)? as u64;
        let path = self.source.path.join(self.member.file_name().unwrap_or_default());
        let bytes = Bytes::Memory(&head);
        let mut member = Source { path, len, bytes, is_unpacked: true, prj: self.prj.clone() };
        if len == HEAD_BYTES {
            // The head alone shows a wrong format or too large a map, which spares unpacking it.
            member.len = stated_len.max(len);
            Format::of(&member, options)?;
            if let Err(refusal @ Fault::Grid(GridError::TooLarge(..))) =
                read::any(&member, options, &Progress::default())
            {
                return Err(refusal);
            }
            let mut file = io::BufWriter::with_capacity(head.len(), tempfile::tempfile()?);
            len = io::copy(&mut head.as_slice().chain(stream), &mut file)?;
            (member.len, member.bytes) =
                (len, Bytes::File(file.into_inner().map_err(io::Error::from)?));
        }
        read::any(&member, options, progress)
    }
}

fn fault(error: ZipError) -> Fault {
    match error {
        ZipError::Io(error) => error.into(),
        ZipError::InvalidArchive(_) => Fault::damaged(error),
        other => Fault::Unsupported(format!("{other}; unpack it first")),
    }
}
