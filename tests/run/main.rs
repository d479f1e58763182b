//! `vertexlab run`, on a small legacy program under a private X server.

#![cfg(all(target_os = "linux", feature = "app"))]

use std::{
    env, fs,
    io::{BufRead, BufReader},
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
};

use tempfile::TempDir;

const LIBRARY: &str = "libvertexlab_run.so";

/// The program and its library side by side, as `cargo build` leaves them.
struct Installed(TempDir);

impl Installed {
    fn new(name: &str) -> Self {
        let folder =
            tempfile::Builder::new().prefix(name).tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let library = env::current_exe().unwrap().with_file_name(LIBRARY);
        fs::hard_link(env!("CARGO_BIN_EXE_vertexlab"), folder.path().join("vertexlab")).unwrap();
        fs::hard_link(library, folder.path().join(LIBRARY)).unwrap();
        Self(folder)
    }

    fn run(&self, options: &[&str]) -> Command {
        let mut command = Command::new(self.0.path().join("vertexlab"));
        command.env_remove("LD_LIBRARY_PATH").arg("run").args(options).arg("--");
        command
    }

    fn compile(&self, flags: &str) -> PathBuf {
        let program = self.0.path().join("program");
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/run/program.c");
        let mut compiler = Command::new("cc");
        printed(
            compiler
                .arg(source)
                .args(flags.split(' '))
                .args(["-lX11", "-ldl", "-pthread", "-o"])
                .arg(&program),
        );
        program
    }
}

struct Server {
    process: Child,
    display: String,
}

impl Server {
    fn start() -> Self {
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

fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{command:?}: {status}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn is_ported(flags: &str) {
    let (installed, server) = (Installed::new("with a space"), Server::start());
    let program = installed.compile(flags);
    let lines = |command: &mut Command| -> Vec<String> {
        printed(command.env("DISPLAY", &server.display)).lines().map(String::from).collect()
    };
    let wanted = lines(&mut Command::new(&program));
    assert!(wanted.concat().matches('#').count() > 1000);

    for (profile, is_es) in [("core", false), ("es", true)] {
        let got = lines(installed.run(&["--profile", profile]).arg(&program));
        assert!(got[0].starts_with("1.5 vertexlab"), "{}", got[0]);
        assert!(
            got[1].starts_with("OpenGL ES") == is_es && !got[1].contains("Compatibility"),
            "{}",
            got[1]
        );
        assert!(got[2..] == wanted[2..], "{profile}:\n{}\n{}", got.join("\n"), wanted.join("\n"));
    }
    let own_core = lines(installed.run(&["--profile", "es"]).arg(&program).arg("core"));
    assert_eq!(own_core, lines(Command::new(&program).arg("core")));
}

#[test]
fn a_program_that_links_glx() {
    is_ported("-lGL -lGLU");
}

#[test]
fn a_program_that_links_egl() {
    is_ported("-DUSE_EGL -lEGL -lOpenGL -lGLU");
}

#[test]
fn a_program_that_loads_glx() {
    is_ported("-DLOADED");
}

#[test]
fn a_program_that_loads_egl() {
    is_ported("-DLOADED -DUSE_EGL");
}

#[test]
fn the_environment_exit_status_and_signals_are_the_programs() {
    let installed = Installed::new("plain");
    let shell = |script| {
        installed
            .run(&[])
            .args(["sh", "-c", script])
            .env("LD_PRELOAD", "libm.so.6")
            .output()
            .unwrap()
    };
    let done = shell("echo $LD_PRELOAD; exit 7");
    assert_eq!(done.status.code(), Some(7));
    assert!(
        done.stdout.ends_with(format!("{LIBRARY}:libm.so.6\n").as_bytes())
            && done.stderr.is_empty()
    );
    assert_eq!(shell("kill -TERM $$").status.signal(), Some(15));
}

#[test]
fn what_is_missing_gets_one_line() {
    let installed = Installed::new("plain");
    let refusal = |program| {
        let done = installed.run(&[]).arg(program).output().unwrap();
        let message = String::from_utf8(done.stderr).unwrap();
        assert_eq!((done.status.code(), message.lines().count()), (Some(1), 1), "{message}");
        message
    };
    assert!(refusal("no-such-program").contains("there is no program no-such-program"));
    fs::remove_file(installed.0.path().join(LIBRARY)).unwrap();
    assert!(refusal("true").contains("cargo build --release"));
}
