//! The program, run as a user runs it, with no display.

use std::{fs, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

/// An empty folder to run in.
pub struct Folder(pub TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub const QUICK: &str = "--seconds 0 --size 160x100";

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vertexlab"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> Outcome {
        let outcome = Outcome::from(self.command(arguments).output().unwrap());
        assert_eq!(outcome.status, status, "{arguments}: {}", outcome.stderr);
        outcome
    }

    /// Runs a line of `sh`, in which `vertexlab` is the program.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Outcome {
        let script = format!("vertexlab() {{ \"$0\" \"$@\"; }}; {script}");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_vertexlab")]).current_dir(&self.0);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap().into()
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    fn image(&self, name: &str) -> image::RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }
}

impl From<std::process::Output> for Outcome {
    fn from(output: std::process::Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }
}

fn column(case: &Value, field: &str) -> Value {
    case["modes"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_map_is_neither_mirrored_nor_transposed_from_either_tga_origin() {
    let folder = Folder::new();
    let rows: [[u8; 5]; 3] = [[255, 255, 0, 170, 170], [0; 5], [85, 85, 0, 0, 0]];
    for (descriptor, stored) in [(0x20, rows), (0, [rows[2], rows[1], rows[0]])] {
        let header = [0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 3, 0, 8, descriptor];
        fs::write(folder.path("map.tga"), [&header[..], stored.as_flattened()].concat()).unwrap();
        folder.run("render map.tga -o top.png --camera top --shading height --size 400x200 --background ff0000", 0);
        let picture = folder.image("top.png");
        for (x, y, grey) in [(0, 0, 255), (399, 0, 170), (0, 199, 85), (399, 199, 0)] {
            assert!(
                picture[(x, y)].0.iter().all(|channel| channel.abs_diff(grey) <= 2),
                "{x}, {y}: {:?}",
                picture[(x, y)]
            );
        }
    }
}

#[test]
fn the_overview_shows_the_whole_scene_and_fills_most_of_the_frame() {
    let folder = Folder::new();
    for (scene, size) in [("terrain", "640x360"), ("terrain", "200x600"), ("quads", "640x360")] {
        folder
            .run(&format!("render --scene {scene} --size {size} --background #000000 -o a.png"), 0);
        let picture = folder.image("a.png");
        let drawn = || picture.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [0; 3]);
        let (xs, ys): (Vec<u32>, Vec<u32>) = drawn().map(|(x, y, _)| (x, y)).unzip();
        let shares = [(xs, picture.width()), (ys, picture.height())].map(|(places, side)| {
            let (low, high) = (*places.iter().min().unwrap(), *places.iter().max().unwrap());
            assert!(low > 0 && high < side - 1);
            (high - low) as f32 / side as f32
        });
        assert!(shares[0].max(shares[1]) > 0.8, "{scene} {size}: {shares:?}");
    }
}

#[test]
fn info_gives_the_three_forms_and_a_models_cache_misses() {
    let folder = Folder::new();
    let text = folder.run("info", 0).stdout;
    assert!(
        ["23,814", "381,024", "8,064", "129,024", "4,096", "113,164"]
            .iter()
            .all(|figure| text.contains(figure))
    );
    fs::write(folder.path("ring.OBJ"), crate::obj::torus(40)).unwrap();
    let info: Value = serde_json::from_str(&folder.run("info ring.OBJ --json", 0).stdout).unwrap();
    assert_eq!([&info["vertices"], &info["triangles"], &info["index_bits"]], [1600, 3200, 16]);
    let ratio = |when: &str| info["cache_miss_ratio"][when].as_f64().unwrap();
    assert!(ratio("before") > 1.0 && ratio("after") < 0.75);
}

#[test]
fn on_compat_bench_covers_every_scene_and_mode_and_writes_every_report() {
    let folder = Folder::new();
    let outcome = folder
        .run(&format!("bench {QUICK} --json a.json --csv a.csv --markdown a.md --html a.html"), 0);
    assert_eq!(outcome.stderr, "");
    assert!(
        outcome.stdout.lines().all(|line| line.chars().count() <= 100 && !line.contains('\x1b'))
    );
    let report = folder.json("a.json");
    assert_eq!([&report["format"], &report["gl"]["profile"]], [&json!(1), &json!("compat")]);
    let cases = report["cases"].as_array().unwrap();
    assert_eq!(
        cases.iter().map(|case| case["scene"].as_str().unwrap()).collect::<Vec<_>>(),
        ["terrain", "quads", "fire", "crowd"]
    );
    for case in cases {
        let mut statuses = ["ok"; 13];
        statuses[8] = if case["scene"] == "terrain" { "ok" } else { "unsupported" };
        // Mesa's older drivers and some GPUs stop short of OpenGL 4.3.
        if case["modes"][12]["reason"].as_str().is_some_and(|reason| reason.contains("4.3")) {
            statuses[12] = "unsupported";
        }
        assert_eq!(column(case, "status"), json!(statuses));
    }
    let lines: Vec<&str> = outcome.stdout.lines().collect();
    let answer = lines.rsplit(|line| line.is_empty()).next().unwrap();
    let starts: Vec<_> =
        answer.iter().filter_map(|line| line.split_once(':')).map(|it| it.0).collect();
    assert!(lines.len() <= 50, "{}", outcome.stdout);
    assert_eq!(starts, ["vbo against immediate", "Recommendation"]);
    let vbo = &cases[0]["modes"][3];
    assert_eq!(
        [&vbo["differing_pixels"], &vbo["triangles"], &vbo["gl_calls"], &vbo["bytes_per_frame"]],
        [0, 7938, 3, 0]
    );
    for figure in ["submit_ms", "frame_ms", "geometry_ms", "speedup", "geometry_speedup"] {
        let [low, median, high] =
            ["low", "median", "high"].map(|end| vbo[figure][end].as_f64().unwrap());
        assert!(0.0 < low && low <= median && median <= high);
    }
    assert_eq!(vbo["frame_ms"]["samples"].as_array().unwrap().len(), 9);
    assert_eq!(cases[0]["modes"][8]["approximate"], true);
    let read = |name| fs::read_to_string(folder.path(name)).unwrap();
    assert_eq!(read("a.csv").lines().count(), 1 + 4 * 13);
    assert!(
        read("a.md").contains("| strip-restart |") && read("a.html").contains("data:image/png")
    );
}

#[test]
fn bench_on_a_core_profile_measures_against_batched() {
    let folder = Folder::new();
    folder.run(&format!("bench {QUICK} --grid 8 --profile core --json a.json"), 0);
    let case = &folder.json("a.json")["cases"][0];
    assert_eq!(
        [&case["modes"][0]["mode"], &case["modes"][1]["mode"], &case["modes"][1]["status"]],
        ["batched", "immediate", "unsupported"]
    );
    assert!(case["modes"][1]["reason"].as_str().unwrap().contains("core"));
}

#[test]
fn bench_on_es_measures_against_client_arrays() {
    let folder = Folder::new();
    let stdout =
        folder.run(&format!("bench {QUICK} --grid 16 --profile es --json a.json"), 0).stdout;
    assert!(
        stdout.contains("vbo against client-arrays") && stdout.contains(", OpenGL ES 3"),
        "{stdout}"
    );
    assert_eq!(folder.json("a.json")["cases"][0]["modes"][0]["mode"], "client-arrays");
}

#[test]
fn crowds_come_in_lists_with_their_rates_and_the_cost_of_a_state_change() {
    let folder = Folder::new();
    let lists = "--objects 50,200 --materials 1,4 --modes vbo,instanced";
    let stdout =
        folder.run(&format!("bench {QUICK} {lists} --json a.json --html a.html"), 0).stdout;
    assert_eq!(
        [stdout.matches("draws/s").count(), stdout.matches("A state change").count()],
        [4, 4]
    );
    let report = folder.json("a.json");
    let cases = report["cases"].as_array().unwrap();
    for (case, (objects, materials)) in cases.iter().zip([(50, 1), (50, 4), (200, 1), (200, 4)]) {
        assert_eq!([&case["objects"], &case["materials"]], [objects, materials]);
        assert_eq!(column(case, "mode"), json!(["vbo", "instanced"]));
        let (vbo, changes) =
            (&case["modes"][0], case["state_change"]["per_frame"].as_u64().unwrap());
        assert_eq!(vbo["draws"], objects + 1, "the ground is one more");
        assert!(changes >= objects && (changes == objects) == (materials == 1), "{changes}");
        let frames = 1e3 / vbo["frame_ms"]["median"].as_f64().unwrap();
        for (rate, count) in [("draws_per_second", objects + 1), ("objects_per_second", objects)] {
            assert_eq!((vbo[rate].as_f64().unwrap() / frames).round(), count as f64);
        }
    }
    let page = fs::read_to_string(folder.path("a.html")).unwrap();
    assert!(
        page.contains("crowd in 4 materials, by objects")
            && page.contains("crowd of 50 objects, by materials")
    );
}

#[test]
fn index_order_makes_rows_of_the_modes_that_have_indices() {
    let folder = Folder::new();
    let lists = "--modes triangle-list,vbo --order file,optimised";
    assert!(
        folder
            .run(&format!("bench {QUICK} --grid 40 {lists} --json a.json"), 0)
            .stdout
            .contains("vbo optimised")
    );
    assert_eq!(
        column(&folder.json("a.json")["cases"][0], "order"),
        json!([null, "file", "optimised"])
    );
}

#[test]
fn on_compat_lists_make_cases_and_rows() {
    let folder = Folder::new();
    folder.run(&format!("bench {QUICK} --grid 5,9 --batch 2,32 --modes vbo,vbo --json a.json"), 0);
    let report = folder.json("a.json");
    let calls: Value =
        report["cases"].as_array().unwrap().iter().map(|case| column(case, "gl_calls")).collect();
    assert_eq!(calls, json!([[18, 18], [3, 3], [66, 66], [6, 6]]));

    let lists = "--layout packed,separate --index-bits 32 --upload orphan,persistent";
    folder
        .run(&format!("bench {QUICK} --grid 5 --modes client-arrays,vbo {lists} --json a.json"), 0);
    let case = &folder.json("a.json")["cases"][0];
    assert_eq!(
        column(case, "upload"),
        json!([null, null, "orphan", "persistent", "orphan", "persistent"])
    );
    assert_eq!(column(case, "bytes_per_frame"), json!([400 + 384, 600 + 384, 400, 400, 600, 600]));
}

#[test]
fn a_usage_error_cannot_steer_the_terminal() {
    let folder = Folder::new();
    let name = "a\x1b]0;title\x07\x1b[2J\u{9b}\r.tif";
    for arguments in [
        &["info", "a.tif", name][..],
        &["bench", "--size", name],
        &["bench", name, "--json", name],
        &[name],
    ] {
        let output =
            folder.command("").args(arguments).env("CLICOLOR_FORCE", "1").output().unwrap();
        let stderr = Outcome::from(output).stderr;
        assert!(stderr.contains(r"a\u{1b}]0;title\u{7}\u{1b}[2J\u{9b}\r.tif"), "{stderr:?}");
        assert!(!stderr.contains(['\x07', '\u{9b}', '\r']), "{stderr:?}");
    }
}

#[test]
fn a_size_past_the_memory_budget_is_refused() {
    for command in ["bench", "view"] {
        let stderr = Folder::new().run(&format!("{command} --size 16384x16384"), 1).stderr;
        assert!(
            stderr.contains("for its pictures") && stderr.contains("--memory-budget"),
            "{stderr}"
        );
    }
}

#[test]
fn a_run_that_proves_nothing_does_not_pass() {
    let folder = Folder::new();
    folder.run(&format!("bench {QUICK} --scene quads --json old.json"), 0);
    assert!(
        folder
            .run(&format!("bench {QUICK} --grid 4 --baseline old.json"), 1)
            .stderr
            .contains("nothing could be compared")
    );
    fs::write(folder.path("edge.obj"), "v 0 0 0\nv 0 1 0\nv 0 0 1\nf 1 2 3").unwrap();
    assert!(
        folder.run(&format!("bench {QUICK} edge.obj"), 1).stderr.contains("nothing is visible")
    );
}

#[test]
fn faces_that_coincide_are_no_mismatch_in_any_order_of_modes() {
    let folder = Folder::new();
    let front = crate::obj::torus(12);
    let reversed = |corners: &str| {
        format!("f {}\n", corners.rsplit(' ').map(|at| format!("{at}//1 ")).collect::<String>())
    };
    let back: String =
        front.lines().filter_map(|line| line.strip_prefix("f ")).map(reversed).collect();
    fs::write(folder.path("both.obj"), format!("{front}vn 0 -1 0\n{back}")).unwrap();
    folder.run(&format!("bench {QUICK} both.obj"), 0);
    folder.run(&format!("bench {QUICK} both.obj --modes strips,batched"), 0);
    for orders in ["file,optimised", "optimised,file"] {
        folder.run(&format!("bench {QUICK} both.obj --modes vbo,strips --order {orders}"), 0);
    }
}

#[test]
fn a_report_can_go_to_standard_output() {
    let outcome = Folder::new().run(&format!("bench {QUICK} --grid 4 --json -"), 0);
    assert_eq!(serde_json::from_str::<Value>(&outcome.stdout).unwrap()["format"], 1);
    assert!(outcome.stderr.contains("pictures match"));
}

#[test]
fn render_is_exact_unless_the_mesh_does_not_fit() {
    let folder = Folder::new();
    assert_eq!(folder.run("render --grid 300 -o a.png --size 64x64", 0).stderr, "");
    assert!(
        folder
            .run("render --grid 300 -o a.png --size 64x64 --memory-budget 1", 0)
            .stderr
            .contains("Drawing with lod")
    );
    assert!(
        folder
            .run("render --grid 300 -o a.png --memory-budget 1 --mode vbo", 1)
            .stderr
            .contains("--memory-budget")
    );
}

#[test]
fn mistakes_get_a_short_message_that_says_what_to_do() {
    let folder = Folder::new();
    fs::write(folder.path("kept.png"), "old").unwrap();
    for (arguments, status, words) in [
        ("render missing.png -o a.png", 1, "missing.png"),
        ("render -o a.png --profile core --mode immediate", 1, "compatibility profile"),
        ("render -o a.png --device 99", 1, "vertexlab devices"),
        ("render -o a.png --noise kept.png", 1, "cannot read the texture"),
        ("render -o nowhere/a.png", 1, "no folder nowhere"),
        ("bench --baseline kept.png", 1, "not the output of"),
        ("bench --scene quads --modes lod", 1, "none of these modes"),
        ("bnech", 1, "no file or command"),
        ("render kept.png -o ./kept.png", 2, "overwritten"),
        ("bench --json a --csv a", 2, "overwritten"),
        ("render -o a.jpg", 2, ".png"),
        ("render -o a.png --size 0x5", 2, "1280x720"),
        ("render -o a.png --height-scale nan", 2, "expected a number"),
        ("render -o a.png --mode VBO2", 2, "strip-restart"),
        ("render -o a.png --scene fire --grid 5", 2, "--grid"),
        ("bench --grid 16386", 2, "16385"),
        ("bench --batch 0", 2, "--batch"),
        ("bench --scene fire --objects 5", 2, "make a crowd"),
        ("bench --limit 20", 2, "--baseline"),
        ("bench --baseline kept.png --limit 0.2", 2, "such as 15"),
        ("report kept.png", 1, "not the output of"),
        ("--profile core bench", 2, "put `bench` first"),
    ] {
        let stderr = folder.run(arguments, status).stderr;
        assert!(stderr.contains(words) && stderr.lines().count() < 9, "{arguments}: {stderr}");
    }
    assert_eq!(fs::read(folder.path("kept.png")).unwrap(), b"old");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn help_version_devices_and_completions_work() {
    let folder = Folder::new();
    for command in ["", "view", "bench", "report", "render", "info"] {
        assert!(folder.run(&format!("{command} --help"), 0).stdout.contains("Examples:"));
    }
    assert_eq!(
        folder.run("--version", 0).stdout,
        format!("vertexlab {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(folder.run("devices", 0).stdout.starts_with("0  "));
    assert!(folder.run("completions bash", 0).stdout.contains("strip-restart"));
}

#[test]
fn a_closed_pipe_is_no_panic_and_loses_no_file() {
    let folder = Folder::new();
    for arguments in
        ["info", "completions zsh", "devices", &format!("bench {QUICK} --grid 4 --json a.json")]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = Outcome::from(folder.command(arguments).stdout(writer).output().unwrap());
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{arguments}");
    }
    assert_eq!(folder.json("a.json")["format"], 1);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        process::Stdio,
        sync::atomic::{AtomicBool, Ordering},
    };

    use super::*;

    #[test]
    fn with_no_display_plain_vertexlab_runs_bench_and_view_fails() {
        let folder = Folder::new();
        let plain = folder.run("--scene quads --size 32x32", 0);
        assert!(plain.stdout.contains("pictures match") && plain.stderr.lines().count() == 1);
        let stderr = folder.run("view", 1).stderr;
        assert!(stderr.contains("vertexlab bench") && stderr.contains("vertexlab render"));
    }

    #[test]
    fn with_no_driver_info_works_and_render_says_what_to_install() {
        let folder = Folder::new();
        let run = |arguments| {
            Outcome::from(
                folder
                    .command(arguments)
                    .env("__EGL_VENDOR_LIBRARY_FILENAMES", folder.path("none"))
                    .output()
                    .unwrap(),
            )
        };
        assert_eq!(run("info").status, 0);
        let outcome = run("render -o a.png");
        assert!(
            outcome.status == 1 && outcome.stderr.contains("apt install"),
            "{}",
            outcome.stderr
        );
    }

    #[test]
    fn the_load_of_another_program_is_recorded() {
        let (folder, done) = (Folder::new(), AtomicBool::new(false));
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
            let _ =
                folder.command("bench --grid 8 --modes vbo --seconds 0.6 --json a.json").output();
            done.store(true, Ordering::Relaxed);
        });
        let load = folder.json("a.json")["cases"][0]["other_load"].as_f64().unwrap();
        assert!(load > 0.0 && load < 1.0, "{load}");
    }

    #[test]
    fn ctrl_c_prints_what_has_been_measured() {
        let folder = Folder::new();
        let mut command = folder.command(
            "bench --grid 8,9 --modes vbo,strips --size 32x32 --seconds 600 --json a.json",
        );
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // It is sampling once it has given up the CPU to the rasteriser some hundreds of times.
        let process = child.id();
        let switches = || {
            let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
            let counts = status.lines().filter_map(|line| {
                line.split_once("voluntary_ctxt_switches:")?.1.trim().parse::<u32>().ok()
            });
            counts.sum::<u32>()
        };
        while switches() < 1000 {
            assert_eq!(child.try_wait().unwrap(), None, "it ended by itself");
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let outcome = Outcome::from(child.wait_with_output().unwrap());
        assert!(
            outcome.status == 130
                && outcome.stdout.contains("interrupted")
                && outcome.stdout.contains("strips")
        );
        let report = folder.json("a.json");
        assert!(
            report["interrupted"] == true
                && report["cases"][0]["modes"][0]["frame_ms"]["median"].is_f64()
        );
    }

    #[test]
    fn a_driver_that_draws_nothing_passes_no_command() {
        // Mesa's own switch, on Mesa's own software driver, whatever other drivers there are.
        let folder = Folder::new();
        let devices = folder.run("devices", 0).stdout;
        let mesa = devices.lines().find(|line| line.contains("Mesa")).map(|line| &line[..2]);
        for command in ["bench --json a.json", "render -o a.png"] {
            let arguments = format!("{command} --device {}", mesa.unwrap_or("0"));
            let output = folder
                .command(&format!("{arguments} --grid 8 --size 64x64"))
                .env("GALLIUM_NOOP", "1")
                .output();
            let outcome = Outcome::from(output.unwrap());
            match mesa {
                Some(_) => assert!(
                    outcome.status == 1 && outcome.stderr.contains("draws nothing"),
                    "{}",
                    outcome.stderr
                ),
                None => assert_eq!(outcome.status, 0, "a driver that works must not be refused"),
            }
        }
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), if mesa.is_some() { 0 } else { 2 });
    }

    #[test]
    fn a_size_that_the_system_has_no_room_for_is_an_error_and_no_panic() {
        for command in ["bench", "view", "render -o a.png"] {
            let script = format!(
                "ulimit -v 4000000; vertexlab {command} --size 16384x16384 --memory-budget 20000"
            );
            let Outcome { status, stderr, .. } = Folder::new().shell(&script);
            assert!(status == 1 && stderr.contains("use a smaller size"), "{command}: {stderr}");
        }
    }
}
