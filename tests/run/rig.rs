use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
};

use tempfile::TempDir;

pub const LIBRARY: &str = "libvertexlab_run.so";

/// The program and its libraries side by side, as `cargo build` leaves them.
pub struct Installed(TempDir);

impl Installed {
    pub fn new(name: &str) -> Self {
        let folder =
            tempfile::Builder::new().prefix(name).tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        fs::hard_link(env!("CARGO_BIN_EXE_vertexlab"), folder.path().join("vertexlab")).unwrap();
        for library in [LIBRARY, "libvertexlab_probe.so"] {
            let built = env::current_exe().unwrap().with_file_name(library);
            fs::hard_link(built, folder.path().join(library)).unwrap();
        }
        Self(folder)
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, name: &str, options: &[&str]) -> Command {
        let mut command = Command::new(self.0.path().join("vertexlab"));
        command.env_remove("LD_LIBRARY_PATH").arg(name).args(options).arg("--");
        command
    }

    pub fn compile(&self, source: &str, flags: &[&str]) -> PathBuf {
        let program = self.0.path().join("program");
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/run").join(source);
        let mut compiler = Command::new("cc");
        printed(
            compiler
                .arg(source)
                .args(flags)
                .args(["-lX11", "-ldl", "-pthread", "-o"])
                .arg(&program),
        );
        program
    }
}

pub struct Server {
    process: Child,
    pub display: String,
}

impl Server {
    pub fn start() -> Self {
        let mut process = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "64x64x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("these tests need Xvfb; scripts/test installs it");
        let number =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, display: format!(":{number}") }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Asked and not killed, so that it removes its socket.
        let _ = Command::new("sh").args(["-c", &format!("kill {}", self.process.id())]).status();
        let _ = self.process.wait();
    }
}

pub fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{command:?}: {status}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}
