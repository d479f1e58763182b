use std::error::Error;
use std::path::PathBuf;
use std::{fmt, io};

use super::{Encoding, GridError};
use crate::text::printable;

/// Why a file did not load. It prints as one line: the file, the cause and what would settle it.
#[derive(Debug, thiserror::Error)]
#[error("{}", printable(format_args!("{}: {fault}", path.display())))]
pub struct LoadError {
    /// The file that was asked for.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with a file. Its text can quote the file, so show users the [`LoadError`].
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
    /// An option contradicts the file.
    #[error("{0}")]
    WrongOption(String),
    /// The image has colour, and no encoding says what that means.
    #[error(
        "the image is coloured, not grey; it most likely needs --encoding {likely} (elevation \
         tiles are terrain-rgb or terrarium, luma takes the brightness and red that channel)"
    )]
    Coloured {
        /// The encoding that the colours suggest.
        likely: Encoding,
    },
    /// The samples make no map.
    #[error(transparent)]
    Grid(#[from] GridError),
}

impl Fault {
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
        if error.raw_os_error().is_some() { Self::Io(error) } else { Self::decoding(error) }
    }
}
