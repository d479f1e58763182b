use std::error::Error;
use std::path::PathBuf;
use std::{fmt, io};

use super::{Encoding, GridError};

/// Why a file did not load. Its text can quote the file, control characters and all.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct LoadError {
    /// The file that was asked for.
    pub path: PathBuf,
    /// The name by which GDAL opens it, or its member if it is an archive.
    pub gdal_path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The system could not read the file.
    #[error(transparent)]
    Io(io::Error),
    /// The path is a folder, a pipe or a device.
    #[error("this is not a regular file")]
    NotAFile,
    /// The system refused the memory for the map.
    #[error("there is not enough memory to read it")]
    OutOfMemory,
    /// The file has no bytes.
    #[error("the file is empty")]
    Empty,
    /// The file ends before its last sample.
    #[error("the file is truncated: it ends before its last sample")]
    Truncated,
    /// The file breaks its format's rules.
    #[error("the file is damaged or truncated: {0}")]
    Damaged(String),
    /// A text grid is malformed; the message names the line where there is one.
    #[error("{0}")]
    Text(String),
    /// The file may be sound, but is of a kind that is not read.
    #[error("{0}")]
    Unsupported(String),
    /// The file can be read in several ways; the text names what settles it.
    #[error("{0}")]
    Ambiguous(String),
    /// The file cannot be read as it is or as was asked, and this would mend that.
    #[error("{0}")]
    Remediable(String, Remedy),
    /// The samples make no map.
    #[error(transparent)]
    Grid(#[from] GridError),
}

/// What the user can do about a [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Say what the colours mean. They suggest this encoding.
    GiveColourEncoding(Encoding),
    /// Give a headerless file's sample type, such as this one.
    GiveSampleType(Encoding),
    /// Give a headerless file's size.
    GiveRawSize,
    /// Check or give both.
    GiveRawSizeAndSampleType,
    /// Leave out the encoding.
    OmitEncoding,
    /// Leave out the size and the sample type.
    OmitRawSizeAndSampleType,
    /// Convert the file with GDAL.
    Convert,
    /// The same, into floats, since GDAL would keep its type otherwise.
    ConvertToFloats,
    /// Convert it, or give its sample type if it is headerless.
    ConvertOrGiveSampleType,
}

impl Fault {
    /// What would mend it, where its text does not say.
    pub fn remedy(&self) -> Option<Remedy> {
        if let Self::Remediable(_, remedy) = self { Some(*remedy) } else { None }
    }

    pub(super) fn damaged(detail: impl fmt::Display) -> Self {
        Self::Damaged(detail.to_string().trim_end().into())
    }

    pub(super) fn unsupported(feature: impl fmt::Display) -> Self {
        Self::Unsupported(format!("{feature} is not supported"))
    }

    /// A decoding library's error, in our own words if the cause is the end of the file.
    pub(super) fn decoding(error: impl Error + 'static) -> Self {
        let first: &(dyn Error + 'static) = &error;
        let ended = std::iter::successors(Some(first), |&error| error.source())
            .filter_map(|error| error.downcast_ref::<io::Error>())
            .any(|error| error.kind() == io::ErrorKind::UnexpectedEof);
        if ended { Self::Truncated } else { Self::damaged(error) }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.downcast() {
            Ok(fault) => fault,
            Err(error) if error.raw_os_error().is_some() => Self::Io(error),
            Err(error) => Self::decoding(error),
        }
    }
}
