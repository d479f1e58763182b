//! No command loses a file.

use std::fs;

use crate::{cli::Folder, runs::FORMAT_1};

const BENCH: &str = "bench --seconds 0 --size 32x32 --grid 4 --modes vbo";
/// A run that would take an hour, so a test of it ends only if it is refused beforehand.
const ENDLESS: &str = "bench --seconds 3600 --size 2000x2000 --grid 1000";
const WRITERS: [(&str, &str); 4] =
    [("--json", "a.json"), ("--csv", "a.csv"), ("--markdown", "a.md"), ("--html", "a.html")];

#[test]
fn a_report_replaces_only_an_empty_file_or_one_of_its_kind() {
    let folder = Folder::new();
    let all = WRITERS.map(|(option, name)| format!("{option} {name}")).join(" ");
    fs::write(folder.path("a.csv"), "").unwrap();
    for _ in 0..2 {
        folder.run(&format!("{BENCH} {all}"), 0);
    }
    let others = [
        ("dem.tif", "II*\0"),
        ("m.obj", "v 0 0 0"),
        ("package.json", r#"{"format": 1}"#),
        ("table.csv", "scene,take\n1,2\n"),
        ("notes.md", "# vertexlab bench is slow\n"),
        ("index.html", "<!DOCTYPE html><title>Home</title>"),
    ];
    others.iter().for_each(|(name, contents)| fs::write(folder.path(name), contents).unwrap());
    for (option, own) in WRITERS {
        let names = others.iter().map(|(name, _)| *name).chain(WRITERS.map(|(_, name)| name));
        for name in names.filter(|&name| name != own) {
            let before = fs::read(folder.path(name)).unwrap();
            let stderr = folder.run(&format!("{ENDLESS} {option} {name}"), 1).stderr;
            assert!(stderr.contains(&format!("cannot write {name}: it exists")), "{stderr}");
            assert_eq!(fs::read(folder.path(name)).unwrap(), before);
        }
    }
    folder.run(&format!("{ENDLESS} --baseline a.json --html a.json"), 1);
    folder.run("report a.json --html a.json", 2);
    folder.run("report a.json --html index.html", 1);
    folder.run("report a.json a.json --html a.html --markdown a.md --csv a.csv", 0);
    folder.run(&format!("{BENCH} {all}"), 0);
}

#[test]
fn render_replaces_its_own_pictures_but_no_heightmap() {
    let folder = Folder::new();
    image::GrayImage::new(4, 4).save(folder.path("map.png")).unwrap();
    image::RgbImage::new(4, 4).save(folder.path("tile.png")).unwrap();
    fs::write(folder.path("raw"), [0; 16]).unwrap();
    for name in ["map.png", "tile.png", "raw"] {
        let before = fs::read(folder.path(name)).unwrap();
        assert!(folder.run(&format!("render -o {name}"), 1).stderr.contains("delete it first"));
        assert_eq!(fs::read(folder.path(name)).unwrap(), before);
    }
    for side in [8, 16] {
        folder.run(&format!("render -o a.png --size {side}x{side}"), 0);
        assert_eq!(image::image_dimensions(folder.path("a.png")).unwrap(), (side, side));
    }
}

#[test]
fn a_read_only_file_is_kept() {
    let folder = Folder::new();
    fs::copy(FORMAT_1, folder.path("a.json")).unwrap();
    folder.run("render -o a.png --size 8x8", 0);
    for (command, name) in [(&*format!("{ENDLESS} --json"), "a.json"), ("render -o", "a.png")] {
        let mut permissions = fs::metadata(folder.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(folder.path(name), permissions).unwrap();
        let before = fs::read(folder.path(name)).unwrap();
        assert!(folder.run(&format!("{command} {name}"), 1).stderr.contains("read-only"));
        assert!(vertexlab::files::write(&folder.path(name), b"new").is_err());
        assert_eq!(fs::read(folder.path(name)).unwrap(), before);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_log_behind_a_descriptor_is_appended_to() {
        let folder = Folder::new();
        symlink("/dev/fd/1", folder.path("link")).unwrap();
        for destination in [
            "/dev/fd/1 >>log",
            "/proc/self/fd/1 >>log",
            "link >>log",
            "log >>log",
            "/dev/stderr 2>>log",
            "/dev/fd/7 7>>log",
        ] {
            fs::write(folder.path("log"), "earlier\n").unwrap();
            assert_eq!(folder.shell(&format!("vertexlab {BENCH} --csv {destination}")).status, 0);
            let log = fs::read_to_string(folder.path("log")).unwrap();
            assert!(
                log.starts_with("earlier\nscene,") && log.lines().count() == 3,
                "{destination}: {log}"
            );
        }
        fs::write(folder.path("log"), "earlier\n").unwrap();
        assert_eq!(folder.shell(&format!("vertexlab {BENCH} --csv /dev/stdin <log")).status, 1);
        assert_eq!(folder.shell("vertexlab render --size 8x8 -o /dev/fd/1 >>log").status, 0);
        assert!(fs::read(folder.path("log")).unwrap().starts_with(b"earlier\n\x89PNG"));
        folder.run(&format!("{BENCH} --csv /dev/null --html /dev/null"), 0);
    }

    #[test]
    fn two_spellings_of_one_new_path_are_refused() {
        let folder = Folder::new();
        fs::create_dir(folder.path("sub")).unwrap();
        symlink(".", folder.path("here")).unwrap();
        symlink("new", folder.path("link")).unwrap();
        for other in ["sub/../new", "here/new", "link"] {
            assert!(
                folder
                    .run(&format!("{ENDLESS} --json new --csv {other}"), 2)
                    .stderr
                    .contains("twice")
            );
        }
        folder.run(&format!("{ENDLESS} --json - --csv /dev/stdout"), 2);
        folder.run(&format!("{BENCH} --json link"), 0);
        assert!(folder.path("link").is_symlink() && folder.json("new")["format"] == 1);
    }

    #[test]
    fn an_unwritable_path_is_found_before_the_run() {
        let folder = Folder::new();
        symlink("loop", folder.path("loop")).unwrap();
        fs::write(folder.path("file"), "").unwrap();
        for path in
            ["/proc/a.json", "loop", "file/a.json", "new/", ".", "/dev/fd/77", &"long".repeat(100)]
        {
            assert!(
                folder.run(&format!("{ENDLESS} --json {path}"), 1).stderr.contains("cannot write")
            );
        }
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
    }

    #[test]
    fn a_write_that_fails_half_way_leaves_the_old_file_whole() {
        let folder = Folder::new();
        folder.run("render -o a.png --size 8x8", 0);
        let before = fs::read(folder.path("a.png")).unwrap();
        let outcome = folder.shell("trap '' XFSZ; ulimit -f 8; vertexlab render -o a.png");
        assert!(
            outcome.status == 1 && outcome.stderr.contains("cannot write a.png"),
            "{}",
            outcome.stderr
        );
        assert_eq!(fs::read(folder.path("a.png")).unwrap(), before);
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
    }
}
