//! `vertexlab compare`, on `animation.c`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};

use crate::rig::{Installed, Server};

struct Animation {
    installed: Installed,
    program: PathBuf,
    server: Server,
}

struct Compared {
    status: Option<i32>,
    printed: String,
    messages: String,
}

impl Animation {
    fn new() -> Self {
        let installed = Installed::new("compare");
        let program = installed.compile("animation.c", &["-lGL", "-lm"]);
        Self { installed, program, server: Server::start() }
    }

    fn command(&self, options: &[&str], fault: &str) -> Command {
        let mut command =
            self.installed.command("compare", &[&["--frames", "6"], options].concat());
        command.arg(&self.program).arg(fault);
        command.env("DISPLAY", &self.server.display).current_dir(self.installed.folder());
        command
    }

    fn compare(&self, options: &[&str], fault: &str) -> Compared {
        Compared::of(&mut self.command(options, fault))
    }
}

impl Compared {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [printed, messages] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), printed, messages }
    }

    fn json(&self, status: i32) -> Value {
        assert_eq!(self.status, Some(status), "{}", self.messages);
        serde_json::from_str(&self.printed).unwrap()
    }

    fn assert_refused(&self, words: &str) {
        let text = self.messages.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(self.status == Some(1) && text.contains(words), "{:?}: {text}", self.status);
        assert_eq!(self.printed, "");
    }
}

#[test]
fn a_program_that_follows_the_clock_matches_and_is_described() {
    let animation = Animation::new();
    for profile in ["core", "es"] {
        let report = animation.compare(&["--profile", profile, "--json", "-"], "").json(0);
        assert_eq!(report["format"], 1);
        assert_eq!(report["pictures"], "match");
        let [low, median, high] =
            ["low", "median", "high"].map(|part| report["speedup"][part].as_f64().unwrap());
        assert!(0.0 < low && low <= median && median <= high);

        let frame = &report["frame"];
        let counts = ["blocks", "vertices", "draws_before_batching", "draws_after_batching"];
        assert_eq!(counts.map(|name| frame[name].as_f64().unwrap()), [301.0, 1203.0, 301.0, 2.0]);
        assert_eq!(frame["same_vertex_share"], 1200.0 / 1203.0);
        let is_fog_switch = |it: &Value| *it == json!({ "cause": "feature", "per_frame": 1.0 });
        assert!(report["batch_breaks"].as_array().unwrap().iter().any(is_fog_switch));
        assert_eq!(report["features"], json!(["immediate-mode", "quads", "fog"]));
        let advice = report["recommendation"].as_str().unwrap();
        assert!(advice.contains("static VBO") && advice.contains("GL_QUADS"), "{advice}");
    }
}

#[test]
fn a_mismatch_exits_3_and_the_page_shows_it() {
    let animation = Animation::new();
    let compared = animation.compare(&["--html", "page.html", "--json", "-"], "differs");
    assert_eq!(compared.json(3)["pictures"], "mismatch");
    let page = fs::read_to_string(animation.installed.folder().join("page.html")).unwrap();
    assert_eq!(page.matches("data:image/png").count(), 3);
}

#[test]
fn a_program_whose_own_runs_differ_is_unrepeatable() {
    let compared = Animation::new().compare(&["--json", "-"], "random");
    assert_eq!(compared.json(1)["pictures"], "unrepeatable");
}

#[test]
fn pictures_that_show_nothing_do_not_match() {
    let animation = Animation::new();
    animation.compare(&[], "blank").assert_refused("one flat colour");
    Compared::of(animation.command(&[], "").env("GALLIUM_NOOP", "1"))
        .assert_refused("the driver draws nothing");
}

#[test]
fn each_way_of_failing_is_named_and_leaves_no_process() {
    let animation = Animation::new();
    let detached = animation.installed.folder().join("detached");
    for (fault, words) in [
        ("crashes", "crashed with signal 6 (SIGABRT)"),
        ("hangs", "It hangs, or waits for input"),
        ("never-swaps", "never swaps"),
    ] {
        let timeout = if fault == "crashes" { "60" } else { "3" };
        Compared::of(animation.command(&["--timeout", timeout], fault).arg(&detached))
            .assert_refused(words);
        assert!(!Path::new("/proc").join(fs::read_to_string(&detached).unwrap()).exists());
    }
    Compared::of(animation.command(&[], "").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
        .assert_refused("There is no display");
}

#[test]
fn a_report_replaces_only_a_comparison() {
    let animation = Animation::new();
    let notes = animation.installed.folder().join("notes.json");
    fs::write(&notes, "{}").unwrap();
    animation.compare(&["--json", "notes.json"], "").assert_refused("notes.json");
    assert_eq!(fs::read_to_string(notes).unwrap(), "{}");
}
