//! Builds C programs as a user would: against an installed copy, with the flags of pkg-config.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

pub const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// The standard output of a command that must succeed.
pub fn output(command: &mut Command) -> String {
    let done = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(done.status.success(), "{command:?}: {}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// The program before its port.
    Original,
    Shared,
    /// As C++, too.
    Static,
}

/// A folder with the library installed in it.
pub struct Prefix(pub TempDir);

impl Prefix {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // Cargo leaves the libraries beside the test.
        let built = env::current_exe().unwrap().with_file_name("");
        output(Command::new(Path::new(PACKAGE).join("install")).arg(folder.path()).arg(built));
        Self(folder)
    }

    /// Compiles a file of this package.
    pub fn compile(&self, source: &str, build: Build) -> PathBuf {
        let flags = |options: &[&str]| {
            let mut pkg_config = Command::new("pkg-config");
            pkg_config.env("PKG_CONFIG_PATH", self.0.path().join("lib/pkgconfig"));
            output(pkg_config.args(options).args(["--cflags", "--libs", "vertexlab"]))
        };
        let (language, flags) = match build {
            Build::Original => ("c", "-DORIGINAL -lGL".into()),
            Build::Shared => ("c", flags(&[])),
            Build::Static => {
                ("c++", flags(&["--static"]).replace("-lvertexlab_c", "-l:libvertexlab_c.a"))
            }
        };
        let program = self.0.path().join(format!("{build:?}"));
        output(
            Command::new("cc")
                .args(["-O2", "-Wall", "-Wextra", "-Werror", "-x", language])
                .arg(Path::new(PACKAGE).join(source))
                .args(flags.split_whitespace())
                .args(["-lGLU", "-lEGL", "-lm", "-o"])
                .arg(&program),
        );
        program
    }
}

/// How many pixels of two PPM files differ by more than `slack` of 255, and how many of the first are
/// not like its corner.
pub fn compare(wanted: &Path, got: &Path, slack: u8) -> (usize, usize) {
    let [wanted, got] = [wanted, got].map(|path| {
        let file = fs::read(path).unwrap();
        let header = file.iter().position(|&byte| byte == b'\n').unwrap();
        file[header + 1..].as_chunks::<3>().0.to_vec()
    });
    assert_eq!(wanted.len(), got.len());
    let differs = |(a, b): &(&[u8; 3], &[u8; 3])| (0..3).any(|i| a[i].abs_diff(b[i]) > slack);
    let drawn = wanted.iter().filter(|&&pixel| pixel != wanted[0]).count();
    (wanted.iter().zip(&got).filter(differs).count(), drawn)
}
