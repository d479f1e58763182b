//! Writing files so that a failure leaves the old one whole.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// The most symbolic links that are followed, as on Linux.
const MAX_LINKS: usize = 40;

/// What a path names, however it is spelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// A regular file, or a name for a new one. It is replaced in one step.
    File(PathBuf),
    /// A pipe, a device, or a descriptor such as `/dev/fd/3`. It is appended to.
    Stream(PathBuf),
}

impl Target {
    /// Follows every link in `path`, also one to a file that is not there yet.
    pub fn resolve(path: &Path) -> io::Result<Self> {
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
                return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
            }
            let folder = folder_of(&path)?;
            path = folder.join(path.file_name().unwrap_or_default());
            // The link behind a descriptor leads to a file that the shell has opened, perhaps a log.
            if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"))
            {
                return Ok(Self::Stream(path));
            }
            match fs::symlink_metadata(&path) {
                Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&path)?),
                Ok(found) if !found.is_file() => return Ok(Self::Stream(path)),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its symbolic links form a loop"))
    }

    /// Fails if [`Self::write`] would, as far as that can be told without writing.
    pub fn check_writable(&self) -> io::Result<()> {
        match self {
            Self::File(path) => {
                permissions_to_keep(path).and_then(|_| draft_beside(path, &[])).map(drop)
            }
            // Opening a pipe would wait for its reader, and closing it would end that reader.
            Self::Stream(path) => refuse_read_only(&fs::symlink_metadata(path)?.permissions()),
        }
    }

    /// Replaces or creates the file, or appends to the stream.
    pub fn write(&self, contents: &[u8]) -> io::Result<()> {
        match self {
            Self::File(path) => {
                let (permissions, draft) =
                    (permissions_to_keep(path)?, draft_beside(path, contents)?);
                if let Some(permissions) = permissions {
                    draft.as_file().set_permissions(permissions)?;
                    draft.as_file().sync_data()?;
                }
                draft.persist(path).map(drop).map_err(|failure| failure.error)
            }
            Self::Stream(path) => {
                self.check_writable()?;
                fs::File::options().append(true).open(path)?.write_all(contents)
            }
        }
    }
}

/// Writes to whatever `path` names: see [`Target`]. A read-only file is refused.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    Target::resolve(path)?.write(contents)
}

/// Writes `STEM-001.EXTENSION` in `folder`, or the first later number that is free, and returns
/// its path. No file is ever overwritten.
pub fn write_numbered(
    folder: &Path,
    stem: &str,
    extension: &str,
    contents: &[u8],
) -> io::Result<PathBuf> {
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

fn folder_of(path: &Path) -> io::Result<PathBuf> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    folder.canonicalize().map_err(|error| match error.kind() {
        kind @ io::ErrorKind::NotFound => {
            io::Error::new(kind, format!("there is no folder {}", folder.display()))
        }
        _ => error,
    })
}

/// The permissions of the file that is there, if one is. Renaming over it asks only the folder's
/// leave, so the file's own is asked here.
fn permissions_to_keep(path: &Path) -> io::Result<Option<fs::Permissions>> {
    let Ok(found) = fs::metadata(path) else { return Ok(None) };
    refuse_read_only(&found.permissions())?;
    fs::File::options().append(true).open(path)?;
    Ok(Some(found.permissions()))
}

/// The system would let the superuser through.
fn refuse_read_only(permissions: &fs::Permissions) -> io::Result<()> {
    match permissions.readonly() {
        true => Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only")),
        false => Ok(()),
    }
}

fn draft_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    draft(path.parent().unwrap_or(path), contents).map_err(|error| match error.kind() {
        // The folder is there, so this is one such as `/proc`.
        kind @ io::ErrorKind::NotFound => io::Error::new(kind, "its folder takes no new files"),
        _ => error,
    })
}

fn draft(folder: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    // An ordinary file's permissions, not a temporary one's, and an error that does not name it.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    Ok(draft)
}
