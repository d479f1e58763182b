//! The program in a real window on a private X server, worked with `xdotool`.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use image::RgbImage;
use tempfile::TempDir;
use x11rb::{
    CURRENT_TIME, connect,
    connection::Connection,
    protocol::{
        Event,
        xproto::{
            ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, CreateWindowAux,
            EventMask, ImageFormat, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
            WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

const ADVICE: &str = "the window tests need Xvfb and xdotool; scripts/test installs them";

/// A child that is stopped when the test ends, however it ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Asked and not killed, so that the X server removes its socket.
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status();
            let _ = self.0.wait();
        }
    }
}

pub struct Desktop {
    program: Running,
    _server: Running,
    display: String,
    window: String,
    folder: TempDir,
}

/// Polls until `look` finds something.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(15));
    }
}

impl Desktop {
    pub fn open(arguments: &str) -> Self {
        Self::scaled(arguments, "1")
    }

    pub fn scaled(arguments: &str, scale: &str) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1400x900x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server =
            Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect(ADVICE));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect(ADVICE).unwrap();
        let (display, folder) = (format!(":{number}"), tempfile::tempdir().unwrap());
        let program = Command::new(env!("CARGO_BIN_EXE_vertexlab"))
            .args(arguments.split_whitespace())
            .envs([("DISPLAY", display.as_str()), ("WINIT_X11_SCALE_FACTOR", scale)])
            .env_remove("WAYLAND_DISPLAY")
            .current_dir(&folder)
            .stdout(fs::File::create(folder.path().join("output")).unwrap())
            .stderr(fs::File::create(folder.path().join("messages")).unwrap())
            .spawn();
        let mut desktop = Self {
            program: Running(program.unwrap()),
            _server: server,
            display,
            window: String::new(),
            folder,
        };
        desktop.window = eventually("the window", || {
            assert!(desktop.program.0.try_wait().unwrap().is_none(), "{}", desktop.messages());
            desktop
                .xdotool("search --onlyvisible --name vertexlab.*ms")
                .lines()
                .next()
                .map(Into::into)
        });
        desktop.xdotool("windowfocus --sync WINDOW");
        desktop
    }

    /// `WINDOW` stands for the program's.
    pub fn xdotool(&self, arguments: &str) -> String {
        let arguments = arguments.replace("WINDOW", &self.window);
        let output = Command::new("xdotool")
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        String::from_utf8_lossy(&output.expect(ADVICE).stdout).trim().into()
    }

    pub fn keys(&self, keys: &str) -> &Self {
        self.xdotool(&format!("key {keys}"));
        self
    }

    pub fn title(&self) -> String {
        self.xdotool("getwindowname WINDOW")
    }

    /// Waits for a title that has `part` in it, and times.
    #[track_caller]
    pub fn shows(&self, part: &str) -> String {
        eventually(part, || {
            let title = self.title();
            assert!(!title.is_empty(), "no window to show {part}: {}", self.messages());
            Some(title).filter(|title| title.contains(part) && title.ends_with(" ms"))
        })
    }

    pub fn messages(&self) -> String {
        fs::read_to_string(self.path("messages")).unwrap()
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        eventually(words, || self.messages().contains(words).then_some(()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The program's own screenshot.
    pub fn screenshot(&self) -> RgbImage {
        let saved = || {
            self.messages()
                .lines()
                .filter_map(|line| line.strip_prefix("Saved "))
                .map(String::from)
                .collect::<Vec<_>>()
        };
        let earlier = saved().len();
        self.keys("p");
        image::open(self.path(&eventually("a screenshot", || saved().get(earlier).cloned())))
            .unwrap()
            .into_rgb8()
    }

    /// What the X server is showing in the window.
    pub fn screen(&self) -> RgbImage {
        let (server, window) =
            (connect(Some(&self.display)).unwrap().0, self.window.parse().unwrap());
        let size = server.get_geometry(window).unwrap().reply().unwrap();
        let image = server
            .get_image(ImageFormat::Z_PIXMAP, window, 0, 0, size.width, size.height, !0)
            .unwrap()
            .reply()
            .unwrap();
        let pixels = image.data.as_chunks().0.iter().flat_map(|&[b, g, r, _]| [r, g, b]);
        RgbImage::from_raw(size.width.into(), size.height.into(), pixels.collect()).unwrap()
    }

    pub fn resident_kib(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.0.id())).unwrap();
        status
            .lines()
            .find_map(|line| {
                line.strip_prefix("VmRSS:")?.trim_end_matches("kB").trim().parse().ok()
            })
            .unwrap()
    }

    /// A count that rises whenever the window's thread wakes, or any thread works.
    pub fn activity(&self) -> u64 {
        let process = PathBuf::from(format!("/proc/{}", self.program.0.id()));
        let number = |text: &str| text.trim().parse::<u64>().unwrap();
        let status = fs::read_to_string(process.join("status")).unwrap();
        let switches = status.lines().filter_map(|line| line.split_once("ctxt_switches:"));
        let stat = fs::read_to_string(process.join("stat")).unwrap();
        let ticks = stat.split(' ').skip(13).take(2);
        switches.map(|(_, count)| count).chain(ticks).map(number).sum()
    }

    /// Presses a key, and gives what the window then asks of a window manager: 1 to fill the
    /// screen, and 0 to stop.
    pub fn full_screen_request(&self, key: &str) -> u32 {
        let server = connect(Some(&self.display)).unwrap().0;
        let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        let root = server.setup().roots[0].root;
        server.change_window_attributes(root, &listen).unwrap().check().unwrap();
        let full_screen = server.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN").unwrap();
        let full_screen = full_screen.reply().unwrap().atom;
        self.keys(key);
        eventually("a request to the window manager", || match server.poll_for_event().unwrap() {
            Some(Event::ClientMessage(message)) => {
                let [action, state, ..] = message.data.as_data32();
                (state == full_screen).then_some(action)
            }
            _ => None,
        })
    }

    /// Drags a file onto the window as a file manager does, by the XDND protocol.
    pub fn drop_file(&self, path: &Path) {
        let (server, target) =
            (connect(Some(&self.display)).unwrap().0, self.window.parse().unwrap());
        let atom =
            |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let (source, root, uris) =
            (server.generate_id().unwrap(), server.setup().roots[0].root, atom("text/uri-list"));
        server
            .create_window(
                0,
                source,
                root,
                0,
                0,
                1,
                1,
                0,
                WindowClass::INPUT_ONLY,
                0,
                &CreateWindowAux::new(),
            )
            .unwrap();
        server.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME).unwrap();
        let send = |message: &str, data: [u32; 5]| {
            server
                .send_event(
                    false,
                    target,
                    EventMask::NO_EVENT,
                    ClientMessageEvent::new(32, target, atom(message), data),
                )
                .unwrap();
            server.flush().unwrap();
        };
        send("XdndEnter", [source, 5 << 24, uris, 0, 0]);
        send("XdndPosition", [source, 0, 0, CURRENT_TIME, atom("XdndActionCopy")]);
        let request = eventually("a request for the file's name", || {
            match server.poll_for_event().unwrap() {
                Some(Event::SelectionRequest(request)) => Some(request),
                _ => None,
            }
        });
        let list = format!("file://{}\r\n", path.display());
        server
            .change_property8(PropMode::REPLACE, target, request.property, uris, list.as_bytes())
            .unwrap();
        let reply = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: request.time,
            requestor: target,
            selection: request.selection,
            target: uris,
            property: request.property,
        };
        server.send_event(false, target, EventMask::NO_EVENT, reply).unwrap();
        send("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
        let finished = atom("XdndFinished");
        eventually("the drop to be taken", || match server.poll_for_event().unwrap() {
            Some(Event::ClientMessage(message)) if message.type_ == finished => Some(()),
            _ => None,
        });
    }

    /// Presses a key, and checks that the program ends well.
    pub fn quit(mut self, key: &str) {
        self.keys(key);
        let status = eventually("the program to end", || self.program.0.try_wait().unwrap());
        assert!(status.success(), "{status}: {}", self.messages());
    }
}
