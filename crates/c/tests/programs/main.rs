//! The C examples, built and run before and after their port.

#![cfg(target_os = "linux")]

mod toolchain;

use std::{fs, path::Path, process::Command};

use toolchain::{Build, PACKAGE, Prefix, compare, output};

/// The pixels that differ from the original's, on each profile and with each library.
fn differences(example: &str, slack: u8) -> Vec<usize> {
    let prefix = Prefix::new();
    let [wanted, got] = ["wanted.ppm", "got.ppm"].map(|name| prefix.0.path().join(name));
    output(Command::new(prefix.compile(example, Build::Original)).arg("compat").arg(&wanted));
    let mut differences = Vec::new();
    for build in [Build::Shared, Build::Static] {
        let program = prefix.compile(example, build);
        for profile in ["core", "es"] {
            output(Command::new(&program).arg(profile).arg(&got));
            let (different, drawn) = compare(&wanted, &got, slack);
            assert!(drawn > 50_000, "only {drawn} pixels are drawn");
            differences.push(different);
        }
    }
    differences
}

#[test]
fn two_quads_is_the_drivers_own_picture() {
    assert_eq!(differences("examples/two_quads.c", 1), [0; 4]);
}

#[test]
fn the_colonnade_is_the_drivers_own_picture() {
    let differences = differences("examples/colonnade.c", 4);
    assert!(differences.iter().all(|&pixels| pixels < 300), "{differences:?}");
}

#[test]
fn apitrace_sees_two_quads_come_from_a_vbo_and_an_ebo() {
    let prefix = Prefix::new();
    let program = prefix.compile("examples/two_quads.c", Build::Shared);
    for profile in ["core", "es"] {
        let apitrace = |arguments: &[&str]| {
            let mut command = Command::new("apitrace");
            command.current_dir(prefix.0.path()).args(arguments);
            command
        };
        output(
            apitrace(&["trace", "--api", "egl", "-o", profile])
                .arg(&program)
                .args([profile, "out.ppm"]),
        );
        let calls = output(&mut apitrace(&["dump", "--color=never", profile]));
        let has =
            |parts: &[&str]| calls.lines().any(|call| parts.iter().all(|part| call.contains(part)));
        let is_bound = |target: &str| {
            let binding = format!("glBindBuffer(target = {target}, ");
            calls.lines().any(|call| call.contains(&binding) && !call.ends_with("buffer = 0)"))
        };
        assert!(is_bound("GL_ARRAY_BUFFER") && is_bound("GL_ELEMENT_ARRAY_BUFFER"), "{profile}");
        assert!(has(&["glVertexAttribPointer"]) && has(&["glBuffer", "blob("]), "{profile}");
        assert!(has(&["Elements", "mode = GL_TRIANGLES", "count = 12"]), "{profile}");
        for legacy in [
            "glVertexPointer",
            "glColorPointer",
            "GL_QUADS",
            "glMatrixMode",
            "indices = blob",
            "pointer = blob",
        ] {
            assert!(!calls.contains(legacy), "{legacy} reached the driver");
        }
    }
}

#[test]
fn a_link_order_that_takes_glu_past_the_port_is_named() {
    let prefix = Prefix::new();
    let program = prefix.compile("examples/colonnade.c", Build::Shared);
    let is_warned = |first: &str| {
        let mut command = Command::new(&program);
        command.env("LD_PRELOAD", first).arg("core").arg(prefix.0.path().join("out.ppm"));
        String::from_utf8(command.output().unwrap().stderr).unwrap().contains("before -lGL")
    };
    assert_eq!(["", "libOpenGL.so.0"].map(is_warned), [false, true]);
}

#[test]
fn the_header_is_what_the_registry_gives() {
    let generated = concat!(env!("OUT_DIR"), "/names.h");
    let committed = Path::new(PACKAGE).join("include/vertexlab/names.h");
    let is_current = fs::read(generated).unwrap() == fs::read(&committed).unwrap();
    assert!(is_current, "copy {generated} to {}", committed.display());
}

#[test]
fn the_pkg_config_file_has_the_packages_version() {
    let file = Path::new(PACKAGE).join("vertexlab.pc");
    let version = output(Command::new("pkg-config").arg("--modversion").arg(file));
    assert_eq!(version.trim(), env!("CARGO_PKG_VERSION"));
}
