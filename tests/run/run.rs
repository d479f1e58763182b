//! `vertexlab run`, on `program.c`.

use std::{fs, os::unix::process::ExitStatusExt, process::Command};

use crate::rig::{Installed, LIBRARY, Server, printed};

fn is_ported(flags: &[&str]) {
    let (installed, server) = (Installed::new("with a space"), Server::start());
    let program = installed.compile("program.c", flags);
    let lines = |command: &mut Command| -> Vec<String> {
        printed(command.env("DISPLAY", &server.display)).lines().map(String::from).collect()
    };
    let wanted = lines(&mut Command::new(&program));
    assert!(wanted.concat().matches('#').count() > 1000);

    for (profile, is_es) in [("core", false), ("es", true)] {
        let got = lines(installed.command("run", &["--profile", profile]).arg(&program));
        assert!(got[0].starts_with("1.5 vertexlab"), "{}", got[0]);
        assert!(
            got[1].starts_with("OpenGL ES") == is_es && !got[1].contains("Compatibility"),
            "{}",
            got[1]
        );
        assert!(got[2..] == wanted[2..], "{profile}:\n{}\n{}", got.join("\n"), wanted.join("\n"));
    }
    let own_core = lines(installed.command("run", &["--profile", "es"]).arg(&program).arg("core"));
    assert_eq!(own_core, lines(Command::new(&program).arg("core")));
}

#[test]
fn a_program_that_links_glx() {
    is_ported(&["-lGL", "-lGLU"]);
}

#[test]
fn a_program_that_links_egl() {
    is_ported(&["-DUSE_EGL", "-lEGL", "-lOpenGL", "-lGLU"]);
}

#[test]
fn a_program_that_loads_glx() {
    is_ported(&["-DLOADED"]);
}

#[test]
fn a_program_that_loads_egl() {
    is_ported(&["-DLOADED", "-DUSE_EGL"]);
}

#[test]
fn the_environment_exit_status_and_signals_are_the_programs() {
    let installed = Installed::new("plain");
    let shell = |script| {
        installed
            .command("run", &[])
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
        let done = installed.command("run", &[]).arg(program).output().unwrap();
        let message = String::from_utf8(done.stderr).unwrap();
        assert_eq!((done.status.code(), message.lines().count()), (Some(1), 1), "{message}");
        message
    };
    assert!(refusal("no-such-program").contains("there is no program no-such-program"));
    fs::remove_file(installed.folder().join(LIBRARY)).unwrap();
    assert!(refusal("true").contains("cargo build --release"));
}

#[test]
fn a_driver_that_lacks_the_profile_is_named() {
    let (installed, server) = (Installed::new("old"), Server::start());
    let mut command = installed.command("run", &[]);
    command.arg(installed.compile("program.c", &["-lGL", "-lGLU"])).env("DISPLAY", &server.display);
    let messages = command.env("MESA_GL_VERSION_OVERRIDE", "2.1").output().unwrap().stderr;
    assert!(String::from_utf8(messages).unwrap().contains("try --profile es"));
}

#[test]
fn a_program_that_is_ported_already_draws_as_it_did() {
    let installed = Installed::new("ported");
    let built = std::env::current_exe().unwrap().with_file_name("");
    let [source, built] = [env!("CARGO_MANIFEST_DIR"), built.to_str().unwrap()];
    let flags =
        [&format!("-I{source}/crates/c/include"), &format!("{built}libvertexlab_c.so"), "-lEGL"];
    let program = installed.compile("../../crates/c/examples/two_quads.c", &flags);
    let picture = |command: &mut Command| {
        let path = installed.folder().join("picture.ppm");
        printed(command.arg("core").arg(&path));
        fs::read(path).unwrap()
    };
    assert!(
        picture(installed.command("run", &[]).arg(&program))
            == picture(&mut Command::new(&program))
    );
}
