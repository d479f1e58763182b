//! `vertexlab run`: starts a program with the library of `crates/run` preloaded.

use std::{
    env,
    ffi::{OsStr, OsString},
    io::ErrorKind,
    path::PathBuf,
    process::Command,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};

use crate::text::printable;

const LIBRARY: &str = "libvertexlab_run.so";

#[derive(Args)]
pub(super) struct RunArgs {
    /// The kind of context that the program gets in place of its legacy one
    #[arg(long, value_enum, default_value_t = PortedProfile::Core)]
    profile: PortedProfile,
    /// The program, and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum PortedProfile {
    Core,
    Es,
}

/// Becomes the program, so that its streams, signals and exit status need no passing on.
pub(super) fn run(args: &RunArgs) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "`run` needs Linux; elsewhere, link the C library");
    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]).env("VERTEXLAB_PROFILE", <&str>::from(args.profile));

    // The dynamic linker cuts the first list at spaces, so such a folder goes in the second.
    let folder = library_folder()?;
    if folder.to_string_lossy().contains(' ') {
        prepend(&mut command, "LD_PRELOAD", LIBRARY);
        prepend(&mut command, "LD_LIBRARY_PATH", folder);
    } else {
        prepend(&mut command, "LD_PRELOAD", folder.join(LIBRARY));
    }

    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let error = std::io::Error::from(ErrorKind::Unsupported);
    let program = printable(args.command[0].display());
    Err(match error.kind() {
        ErrorKind::NotFound => {
            anyhow!("there is no program {program}; install it, or give its path")
        }
        _ => anyhow!("cannot run {program}: {error}"),
    })
}

fn prepend(command: &mut Command, variable: &str, first: impl AsRef<OsStr>) {
    let mut list = first.as_ref().to_owned();
    if let Some(rest) = env::var_os(variable).filter(|rest| !rest.is_empty()) {
        list.extend([OsStr::new(":"), &rest]);
    }
    command.env(variable, list);
}

/// Beside this program, where Cargo builds it, or in the `lib` next to its `bin`.
fn library_folder() -> Result<PathBuf> {
    let own = env::current_exe().context("cannot tell where vertexlab is")?.with_file_name("");
    let folder = [own.clone(), own.with_file_name("lib")]
        .into_iter()
        .find(|folder| folder.join(LIBRARY).is_file())
        .with_context(|| {
            let own = printable(own.display());
            format!(
                "{LIBRARY} is missing; `cargo build --release` makes it, and it belongs in {own}"
            )
        })?;
    let name = printable(folder.display());
    ensure!(
        !name.contains([':', ';']),
        "no library can be preloaded from {name}; rename that folder"
    );
    Ok(folder)
}
