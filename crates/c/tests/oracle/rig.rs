//! Plays a scene to the driver and to the port, and compares what was seen.

use std::{
    cell::{Cell, RefCell},
    ffi::CString,
    fmt::Display,
    fs,
    ops::Deref,
    path::Path,
    ptr::NonNull,
    thread,
};

use vertexlab_c::{Context, vlCreateContext, vlDestroyContext, vlGetProcAddress};

pub use crate::table::*;
use crate::{
    egl::{self, Native, Profile, SIDE},
    table,
};

pub const PORTED: [Profile; 3] = [Profile::Core, Profile::ForwardCompatible, Profile::Es];
/// A channel may be off by this much of 255, through rounding.
const ROUNDING: u8 = 3;

pub type Picture = Vec<[u8; 4]>;

enum Seen {
    /// With the number of pixels that may differ.
    Picture(Picture, usize),
    /// With the difference that is allowed, as a fraction of each number or of 1.
    Numbers(Vec<f64>, f64),
}

/// OpenGL 1.5 on a context of its own, and a record of what a test has seen through it.
pub struct Player {
    table: table::Gl,
    seen: RefCell<Vec<(String, Seen)>>,
    allowance: Cell<usize>,
    pub legacy: Option<NonNull<Context>>,
    pub native: Native,
}

impl Deref for Player {
    type Target = table::Gl;

    fn deref(&self) -> &Self::Target {
        &self.table
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.native.make_current();
        unsafe { vlDestroyContext(self.legacy) };
    }
}

impl Player {
    /// The driver's own functions on a compatibility profile, and ours on any other.
    pub fn new(profile: Profile, share: Option<&Player>) -> Self {
        let native = Native::new(profile, share.map(|other| &other.native));
        let share = share.and_then(|other| other.legacy).map(|legacy| unsafe { legacy.as_ref() });
        let legacy = (profile != Profile::Compatibility).then(|| {
            unsafe { vlCreateContext(Some(egl::proc_address), share) }.expect("a context")
        });
        let loader = if legacy.is_some() { vlGetProcAddress } else { egl::proc_address };
        let table =
            table::Gl::load_with(|name| unsafe { loader(CString::new(name).unwrap().as_ptr()) });
        let player =
            Self { table, seen: RefCell::default(), allowance: Cell::new(2), legacy, native };
        player.wipe();
        player
    }

    /// Lets this many pixels of each picture differ from here on, where OpenGL leaves drivers a choice.
    pub fn allow(&self, pixels: usize) {
        self.allowance.set(pixels);
    }

    pub fn pixels(&self) -> Picture {
        let mut pixels = vec![[0; 4]; (SIDE * SIDE) as usize];
        unsafe {
            self.ReadPixels(0, 0, SIDE, SIDE, RGBA, UNSIGNED_BYTE, pixels.as_mut_ptr().cast())
        };
        pixels
    }

    /// Compares the picture, in which there must be something, and the error. Then it clears.
    pub fn picture(&self, label: impl Display) {
        let pixels = self.pixels();
        let is_blank = pixels.iter().all(|&pixel| pixel == [0; 4]);
        assert!(self.legacy.is_some() || !is_blank, "{label}: the driver drew nothing");
        self.any_picture(label, pixels);
    }

    pub fn any_picture(&self, label: impl Display, pixels: Picture) {
        self.error(&label);
        self.seen
            .borrow_mut()
            .push((label.to_string(), Seen::Picture(pixels, self.allowance.get())));
        self.wipe();
    }

    fn wipe(&self) {
        unsafe { self.Clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT) };
    }

    pub fn numbers(&self, label: impl Display, numbers: impl IntoIterator<Item: Into<f64>>) {
        self.numbers_within(1e-4, label, numbers);
    }

    pub fn numbers_within(
        &self,
        slack: f64,
        label: impl Display,
        numbers: impl IntoIterator<Item: Into<f64>>,
    ) {
        let numbers = numbers.into_iter().map(Into::into).collect();
        self.seen.borrow_mut().push((label.to_string(), Seen::Numbers(numbers, slack)));
    }

    /// Compares the error flag, and clears it.
    pub fn error(&self, label: impl Display) {
        self.numbers(format_args!("the error after {label}"), [unsafe { self.GetError() }]);
    }

    /// Compares what `ask` writes, and that it writes no more.
    pub fn answer<T: Copy + From<u8> + Into<f64>>(
        &self,
        label: impl Display,
        ask: impl FnOnce(*mut T),
    ) {
        let mut values = [T::from(77); 17];
        ask(values.as_mut_ptr());
        self.numbers(label, values);
    }

    /// Compares `glGetFloatv`.
    pub fn query(&self, name: u32) {
        self.answer(format_args!("glGetFloatv({name:#06x})"), |out| unsafe {
            self.GetFloatv(name, out)
        });
    }

    pub fn set(&self, capability: u32, is_enabled: bool) {
        unsafe { if is_enabled { self.Enable(capability) } else { self.Disable(capability) } }
    }
}

/// Fails unless `scene` sees the same on core, forward-compatible core and ES as on the driver.
pub fn compare(scene: impl Fn(&Player)) {
    compare_on(&PORTED, scene);
}

/// The same for what the manual lists as impossible on ES.
pub fn compare_on_desktop(scene: impl Fn(&Player)) {
    compare_on(&PORTED[..2], scene);
}

pub fn compare_on(profiles: &[Profile], scene: impl Fn(&Player)) {
    let play = |profile| {
        let player = Player::new(profile, None);
        scene(&player);
        player.error("the scene");
        player.seen.take()
    };
    let wanted = play(Profile::Compatibility);
    assert!(wanted.len() > 1, "the scene looks at nothing");
    let mut faults = Vec::new();
    for &profile in profiles {
        let got = play(profile);
        assert_eq!(got.len(), wanted.len());
        for (step, ((label, wanted), (_, got))) in wanted.iter().zip(&got).enumerate() {
            let fault = difference(wanted, got, &format!("{profile:?}-{step}"));
            faults.extend(fault.map(|fault| format!("{profile:?}, {label}: {fault}")));
        }
    }
    assert!(
        faults.is_empty(),
        "{} differences:\n{}",
        faults.len(),
        faults[..faults.len().min(40)].join("\n")
    );
}

fn difference(wanted: &Seen, got: &Seen, step: &str) -> Option<String> {
    match (wanted, got) {
        (Seen::Picture(wanted, allowance), Seen::Picture(got, _)) => {
            let differs =
                |(a, b): &(&[u8; 4], &[u8; 4])| (0..4).any(|i| a[i].abs_diff(b[i]) > ROUNDING);
            let wrong: Vec<_> = wanted.iter().zip(got).filter(differs).collect();
            (wrong.len() > *allowance).then(|| {
                let (a, b) = wrong[wrong.len() / 2];
                format!(
                    "{} pixels, such as {b:?} for {a:?}; see {}",
                    wrong.len(),
                    save(wanted, got, step)
                )
            })
        }
        (Seen::Numbers(wanted, slack), Seen::Numbers(got, _)) => {
            let is_near = |(a, b): (&f64, &f64)| a == b || (a - b).abs() <= allowed(*a, *b, *slack);
            let first = wanted.iter().zip(got).position(|pair| !is_near(pair));
            let first = first.or((wanted.len() != got.len()).then_some(0))?;
            let shown = |all: &[f64]| {
                format!("{:?} of {}", &all[first..all.len().min(first + 6)], all.len())
            };
            Some(format!("from number {first}, {} for {}", shown(got), shown(wanted)))
        }
        _ => Some("the scene took another course".into()),
    }
}

/// Enums and counts must be exact, though they are large.
fn allowed(a: f64, b: f64, slack: f64) -> f64 {
    let are_counts = [a, b].iter().all(|value| value.fract() == 0.0 && value.abs() < 65_536.0);
    if are_counts { slack } else { slack.min(1e-3) * a.abs() + slack }
}

/// Writes the driver's picture with ours to its right.
fn save(wanted: &Picture, got: &Picture, step: &str) -> String {
    let test = thread::current().name().unwrap_or("test").replace("::", "-");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}-{step}.ppm"));
    let rows = wanted.rchunks(SIDE as usize).zip(got.rchunks(SIDE as usize));
    let pixels =
        rows.flat_map(|(left, right)| left.iter().chain(right)).flat_map(|pixel| &pixel[..3]);
    let header = format!("P6 {} {SIDE} 255\n", 2 * SIDE);
    fs::write(&path, header.bytes().chain(pixels.copied()).collect::<Vec<_>>()).unwrap();
    path.display().to_string()
}
