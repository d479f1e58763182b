//! The files that a command writes. Each is checked before the work that fills it.

use std::{
    fs::{self, File},
    io::{self, BufReader, Write},
    path::Path,
};

use anyhow::{Context, Result, bail};

use super::{options::wrong_usage, output};
use crate::{files::Target, text::printable};

/// A kind of file that vertexlab writes. An existing file is replaced only by its own kind.
#[derive(Clone, Copy)]
pub(super) struct FileKind {
    /// What to call it, as in "it is not a JSON report".
    pub(super) name: &'static str,
    /// Whether a file's contents are of this kind.
    pub(super) recognise: fn(&mut dyn io::BufRead) -> bool,
}

/// Where one result goes.
pub(super) struct Destination {
    name: String,
    kind: FileKind,
    sink: Sink,
}

#[derive(PartialEq)]
enum Sink {
    StandardOutput,
    StandardError,
    Other(Target),
}

impl Destination {
    /// Fails if `path` cannot be written, or holds something else than `kind`. `-` is standard output.
    pub(super) fn new(path: &Path, kind: FileKind) -> Result<Self> {
        let name = printable(path.display());
        let sink = Sink::of(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { name, kind, sink })
    }

    /// Checks all of a command's results: each as [`Self::new`] says, and that none would overwrite
    /// another or one of the `inputs`.
    pub(super) fn check_all<'a>(
        destinations: impl IntoIterator<Item = &'a Self>,
        inputs: &[&Path],
    ) -> Result<()> {
        let mut taken = Vec::new();
        for destination @ Self { name, sink, .. } in destinations {
            let is_shared = matches!(sink, Sink::Other(Target::Stream(_)) | Sink::StandardError);
            if inputs.iter().any(|input| destination.is(input))
                || taken.contains(&sink) && !is_shared
            {
                return Err(wrong_usage(format!(
                    "{name} is named twice, and would be overwritten"
                )));
            }
            destination.check().with_context(|| format!("cannot write {name}"))?;
            taken.push(sink);
        }
        Ok(())
    }

    /// Whether writing here would replace the file at `path`.
    pub(super) fn is(&self, path: &Path) -> bool {
        match &self.sink {
            Sink::Other(Target::File(own)) => path.canonicalize().is_ok_and(|path| path == *own),
            _ => false,
        }
    }

    pub(super) fn is_standard_output(&self) -> bool {
        self.sink == Sink::StandardOutput
    }

    /// The path as it was typed, fit to print.
    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn save(&self, contents: &[u8]) -> Result<()> {
        let written = match &self.sink {
            Sink::StandardOutput => return output::print(contents),
            Sink::StandardError => io::stderr().write_all(contents).map_err(Into::into),
            // Something else may have taken the name while the work was done.
            Sink::Other(target) => self.check().and_then(|()| Ok(target.write(contents)?)),
        };
        written.with_context(|| format!("cannot write {}", self.name))
    }

    fn check(&self) -> Result<()> {
        let Sink::Other(target) = &self.sink else { return Ok(()) };
        if let Target::File(path) = target
            && fs::metadata(path).is_ok_and(|found| found.len() > 0)
            && !(self.kind.recognise)(&mut BufReader::new(File::open(path)?))
        {
            let kind = self.kind.name;
            bail!(
                "it exists, and is not {kind} from vertexlab; choose another name, or delete it first"
            );
        }
        Ok(target.check_writable()?)
    }
}

impl Sink {
    fn of(path: &Path) -> io::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::StandardOutput);
        }
        let target = Target::resolve(path)?;
        // A file that the shell has sent a stream to is written through that stream, in its place.
        let leads_to = |descriptor: &str| match &target {
            Target::File(own) => {
                Path::new(descriptor).canonicalize().is_ok_and(|path| path == *own)
            }
            stream => Target::resolve(Path::new(descriptor)).is_ok_and(|other| other == *stream),
        };
        Ok(if leads_to("/dev/fd/1") {
            Self::StandardOutput
        } else if leads_to("/dev/fd/2") {
            Self::StandardError
        } else {
            Self::Other(target)
        })
    }
}
