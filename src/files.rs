//! Writing files so that a failure leaves the old one whole.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;

/// Replaces or creates the file at `path` in one step, following a link to it.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A pipe or a device cannot be replaced, and has no old contents to lose.
        return fs::write(path, contents);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft(path.parent().unwrap_or(&path), contents)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Writes `STEM-001.EXTENSION` in `folder`, or the first later number that is free, and returns
/// its path. No file is ever overwritten.
pub fn write_numbered(
    folder: &Path,
    stem: &str,
    extension: &str,
    contents: &[u8],
) -> io::Result<std::path::PathBuf> {
    let (mut draft, mut number) = (draft(folder, contents)?, 0);
    loop {
        number += 1;
        let path = folder.join(format!("{stem}-{number:03}.{extension}"));
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            Err(failure) => return Err(failure.error),
        }
    }
}

fn draft(folder: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    // An ordinary file's permissions, not a temporary one's, and an error that does not name it.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    Ok(draft)
}
