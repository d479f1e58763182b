//! Reads the file that `bench --json` wrote.

use std::{
    fs::File,
    io::{BufRead, Read},
    path::Path,
};

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{FORMAT, Report};
use crate::text::printable;

/// The largest saved run that is read.
const MAX_BYTES: u64 = 256 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Why a saved run could not be read.
#[derive(Debug, thiserror::Error)]
#[error("cannot read the saved run {path}: {cause}")]
pub struct LoadError {
    path: String,
    cause: String,
}

/// Reads a saved run.
pub fn load(path: &Path) -> Result<Report, LoadError> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let read = || -> Result<Report, Box<dyn std::error::Error>> {
        let mut bytes = Vec::new();
        if File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
            return Err("it is past the limit of 256 MiB".into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let foreign = |error| format!("it is not the output of `bench --json` ({error})");
        match serde_json::from_str::<Version>(&text).map_err(foreign)?.format {
            FORMAT => Ok(serde_json::from_str(&text).map_err(foreign)?),
            other => Err(format!(
                "it has format {other}, and this version reads {FORMAT}; update vertexlab"
            )
            .into()),
        }
    };
    read().map_err(|cause| LoadError { path: printable(path.display()), cause: printable(cause) })
}

/// Whether these are the contents of one saved run, of any format.
pub fn is_saved_run(contents: &mut dyn BufRead) -> bool {
    #[derive(Deserialize)]
    #[expect(dead_code, reason = "the fields only have to be there")]
    struct Outline {
        format: u32,
        gl: super::GlInfo,
        cases: Vec<IgnoredAny>,
    }
    has_outline::<Outline>(contents)
}

/// Whether the contents are JSON with the fields of `Outline`.
pub(crate) fn has_outline<Outline: DeserializeOwned>(contents: &mut dyn BufRead) -> bool {
    if contents.fill_buf().is_ok_and(|start| start.starts_with(BYTE_ORDER_MARK)) {
        contents.consume(BYTE_ORDER_MARK.len());
    }
    serde_json::from_reader::<_, Outline>(contents.take(MAX_BYTES)).is_ok()
}
