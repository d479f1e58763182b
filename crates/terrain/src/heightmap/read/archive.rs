//! A heightmap inside a zip or gzip file.

use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::heightmap::format::Format;
use crate::heightmap::raster::Raster;
use crate::heightmap::source::{Bytes, MOST_PROJECTION_BYTES, Source, extension, stem};
use crate::heightmap::{Fault, GridError, LoadOptions, MAX_SAMPLES, Progress};

/// Enough of a member to hold its header.
const HEAD_BYTES: u64 = 1 << 18;
/// The largest map as text, with twenty digits to a number.
const MOST_UNPACKED_BYTES: u64 = MAX_SAMPLES as u64 * 24;

struct Member {
    path: PathBuf,
    /// As the archive states it.
    len: u64,
    projection: Option<Vec<u8>>,
}

pub fn read_zip(
    source: &Source,
    options: &LoadOptions,
    progress: &Progress,
) -> Result<Raster, Fault> {
    let mut archive = ZipArchive::new(source.buffered()).map_err(fault)?;
    let names: Vec<_> = archive
        .file_names_raw()
        .map(|name| PathBuf::from(String::from_utf8_lossy(name).replace('\\', "/")))
        .collect();
    let index = choose(&names)?;
    let name = &names[index];

    let is_projection = |other: &PathBuf| {
        extension(other) == "prj" && other.with_extension("") == name.with_extension("")
    };
    let projection = names.iter().position(is_projection);
    let projection = projection.map(|index| read_projection(&mut archive, index)).transpose()?;

    let stream = archive.by_index(index).map_err(fault)?;
    let path = source.path.join(name.file_name().unwrap_or_default());
    let member = Member { path, len: stream.size(), projection };
    let mut raster = unpack_and_read(source, member, stream, options, progress)?;
    raster.note(format!("from {} in a zip", name.display()));
    Ok(raster)
}

pub fn read_gzip(
    source: &Source,
    options: &LoadOptions,
    progress: &Progress,
) -> Result<Raster, Fault> {
    let mut trailer = [0; 4];
    source.at(source.len.saturating_sub(4)).read_exact(&mut trailer)?;
    let is_named_gzip = Format::by_extension(&source.path) == Some(Format::Gzip);
    let path = if is_named_gzip { source.path.with_extension("") } else { source.path.clone() };
    let member = Member { path, len: u32::from_le_bytes(trailer).into(), projection: None };
    let stream = MultiGzDecoder::new(source.buffered());
    let mut raster = unpack_and_read(source, member, stream, options, progress)?;
    raster.note("gzipped");
    Ok(raster)
}

/// Unpacks to a temporary file, since readers seek and memory is needed for the grid.
fn unpack_and_read(
    archive: &Source,
    Member { path, len, projection }: Member,
    mut stream: impl Read,
    options: &LoadOptions,
    progress: &Progress,
) -> Result<Raster, Fault> {
    let too_long = || {
        Fault::Unsupported(
            "it unpacks to more than any map within the limit of 16385 × 16385".into(),
        )
    };
    if archive.is_unpacked {
        return Err(Fault::unsupported("an archive inside an archive"));
    }
    if len > MOST_UNPACKED_BYTES {
        return Err(too_long());
    }
    let mut head = Vec::new();
    stream.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let mut member =
        Source { path, len, bytes: Bytes::Memory(&head), is_unpacked: true, projection };
    if head.len() as u64 == HEAD_BYTES {
        // Readers refuse a size from the header, so the head alone spares unpacking a huge map.
        let trial = super::any(&member, options, &Progress::default());
        if let Err(refusal @ Fault::Grid(GridError::TooLarge(..))) = trial {
            return Err(refusal);
        }

        progress.start(len);
        let mut file = tempfile::tempfile()?;
        let mut whole = BufReader::with_capacity(head.len(), head.as_slice().chain(stream));
        member.len = 0;
        while let bytes @ [_, ..] = whole.fill_buf()? {
            let count = bytes.len();
            file.write_all(bytes)?;
            whole.consume(count);
            progress.advance(count);
            member.len += count as u64;
            if member.len > MOST_UNPACKED_BYTES {
                return Err(too_long());
            }
        }
        member.bytes = Bytes::File(file);
    } else {
        member.len = head.len() as u64;
    }
    super::any(&member, options, progress)
}

/// Downloads bundle the heights with previews, masks and quality layers.
fn choose(names: &[PathBuf]) -> Result<usize, Fault> {
    let ranks: Vec<_> = names.iter().map(|name| rank(name)).collect();
    let best = ranks.iter().flatten().max().ok_or_else(|| {
        Fault::Unsupported("the zip holds no file with a heightmap's extension".into())
    })?;
    let chosen: Vec<_> = (0..names.len()).filter(|&i| ranks[i].as_ref() == Some(best)).collect();
    match chosen[..] {
        [first, second, ..] => Err(Fault::Ambiguous(format!(
            "the zip holds {} heightmaps, such as {} and {}; unpack the one to show",
            chosen.len(),
            names[first].display(),
            names[second].display()
        ))),
        _ => Ok(chosen[0]),
    }
}

/// How likely a member is to be the heights; `None` if it cannot be.
fn rank(name: &Path) -> Option<(bool, bool)> {
    let stem = stem(name);
    // macOS adds a twin of each file for its metadata.
    if name.starts_with("__MACOSX") || stem.starts_with("._") {
        return None;
    }
    let holds_elevations = match Format::by_extension(name)? {
        Format::Zip | Format::Gzip => return None,
        Format::Png | Format::Tga | Format::Bmp | Format::Jpeg | Format::WebP | Format::Pnm => {
            false
        }
        Format::Tiff | Format::Exr | Format::Asc | Format::Hgt | Format::Raw => true,
    };
    let is_labelled =
        stem.contains("height") || ["dem", "dsm", "dtm"].iter().any(|it| stem.ends_with(it));
    Some((holds_elevations, is_labelled))
}

fn read_projection(
    archive: &mut ZipArchive<impl Read + Seek>,
    index: usize,
) -> Result<Vec<u8>, Fault> {
    let mut text = Vec::new();
    archive.by_index(index).map_err(fault)?.take(MOST_PROJECTION_BYTES).read_to_end(&mut text)?;
    Ok(text)
}

fn fault(error: ZipError) -> Fault {
    match error {
        ZipError::Io(error) => error.into(),
        ZipError::InvalidArchive(_) => Fault::damaged(error),
        other => Fault::Unsupported(format!("{other}; unpack it first")),
    }
}
