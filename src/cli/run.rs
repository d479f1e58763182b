//! `vertexlab run`: starts a program with the library of `crates/run` preloaded.

use std::{
    env,
    ffi::{OsStr, OsString},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, ValueEnum};

use crate::text::printable;

pub(super) const LIBRARY: &str = "libvertexlab_run.so";

#[derive(Args)]
pub(super) struct RunArgs {
    /// The kind of context that the program gets in place of its legacy one
    #[arg(long, value_enum, default_value_t = PortedProfile::Core)]
    pub(super) profile: PortedProfile,
    /// The program, and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    pub(super) command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum PortedProfile {
    Core,
    Es,
}

/// Becomes the program, so that its streams, signals and exit status need no passing on.
pub(super) fn run(args: &RunArgs) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "`run` needs Linux; elsewhere, link the C library");
    #[cfg_attr(not(unix), expect(unused))]
    let mut command = args.command_with(&[LIBRARY])?;
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let error = io::Error::from(ErrorKind::Unsupported);
    Err(args.cannot_start(error))
}

impl RunArgs {
    /// The program's command, with these libraries of ours preloaded in this order.
    pub(super) fn command_with(&self, libraries: &[&str]) -> Result<Command> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).env("VERTEXLAB_PROFILE", <&str>::from(self.profile));

        // The dynamic linker cuts the first list at spaces, so such a folder goes in the second.
        let folder = library_folder(libraries)?;
        if folder.to_string_lossy().contains(' ') {
            prepend(&mut command, "LD_PRELOAD", libraries.join(":"));
            prepend(&mut command, "LD_LIBRARY_PATH", folder);
        } else {
            let paths = env::join_paths(libraries.iter().map(|library| folder.join(library)))?;
            prepend(&mut command, "LD_PRELOAD", paths);
        }
        Ok(command)
    }

    pub(super) fn cannot_start(&self, error: io::Error) -> anyhow::Error {
        let program = printable(self.command[0].display());
        match error.kind() {
            ErrorKind::NotFound
                if !program.contains('/') && Path::new(&self.command[0]).is_file() =>
            {
                anyhow!(
                    "there is no program {program} on the PATH; for the one here, give ./{program}"
                )
            }
            ErrorKind::NotFound => {
                anyhow!("there is no program {program}; install it, or give its path")
            }
            _ => anyhow!("cannot run {program}: {error}"),
        }
    }
}

fn prepend(command: &mut Command, variable: &str, first: impl AsRef<OsStr>) {
    let mut list = first.as_ref().to_owned();
    if let Some(rest) = env::var_os(variable).filter(|rest| !rest.is_empty()) {
        list.extend([OsStr::new(":"), &rest]);
    }
    command.env(variable, list);
}

/// Beside this program, where Cargo builds it, or in the `lib` next to its `bin`.
fn library_folder(libraries: &[&str]) -> Result<PathBuf> {
    let own = env::current_exe().context("cannot tell where vertexlab is")?.with_file_name("");
    let folder = [own.clone(), own.with_file_name("lib")]
        .into_iter()
        .find(|folder| folder.join(LIBRARY).is_file())
        .unwrap_or(own);
    let name = printable(folder.display());
    if let Some(missing) = libraries.iter().find(|library| !folder.join(library).is_file()) {
        bail!(
            "{missing} is not in {name}; run `scripts/install` in vertexlab's source, or copy it there after `cargo build --release`"
        );
    }
    ensure!(
        !name.contains([':', ';']),
        "no library can be preloaded from {name}; rename that folder"
    );
    Ok(folder)
}
