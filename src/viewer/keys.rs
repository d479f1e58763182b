//! What each key does, and the words that the help overlay has for it.

use winit::{
    event::KeyEvent,
    keyboard::{Key, KeyCode, NamedKey, PhysicalKey},
};

use crate::draw::{Mode, Options};

/// Something that the user asks for, by key or through the panel. A number is a count of steps
/// through a list of choices, backwards if it is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Mode(Mode),
    NextMode,
    NextScene(isize),
    /// Gives the scene more triangles or objects.
    Heavier(isize),
    NextBatch(isize),
    NextLayout(isize),
    NextUpload(isize),
    SetOptions(Options),
    Compare,
    Step(isize),
    /// Steps to the start of another strip, draw or object.
    Skip(isize),
    Wireframe,
    Smooth,
    NextShading,
    /// Multiplies the exaggeration.
    Exaggerate(f32),
    NextCamera,
    Orbit,
    Reset,
    Campfire,
    Pause,
    /// Adds to the flame's height, width and wind.
    AdjustFlame([f32; 3]),
    Screenshot,
    PrintView,
    Panel,
    Plot,
    Code,
    /// Makes the panel larger; 0 restores its usual size.
    ScalePanel(isize),
    FullScreen,
    Help,
    /// Closes whatever is open, and the window if nothing is.
    Back,
    Quit,
}

impl Action {
    /// Whether holding its key down repeats it.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Exaggerate(_) | Self::AdjustFlame(_) | Self::Step(_) | Self::Skip(_))
    }
}

/// Headings, each with its keys and what they do.
pub(super) const HELP: [(&str, &[(&str, &str)]); 4] = [
    (
        "Drawing",
        &[
            ("1 to 9, 0, M, I, X", "draw mode; Space for the next"),
            ("Tab", "next scene"),
            ("+  −", "a heavier or lighter scene"),
            ("T", "triangles in each draw"),
            ("Y", "vertex layout"),
            ("U", "upload the vertices every frame"),
            ("B", "compare the modes"),
            ("N, Shift+N", "step through what the mode sends"),
            ("Page Down, Up", "skip a strip, draw or object"),
        ],
    ),
    (
        "Camera",
        &[
            ("left drag", "orbit; while flying, look around"),
            ("right drag, wheel", "pan, zoom"),
            ("W A S D, E Z", "fly, rise, sink; Shift is faster"),
            ("O", "stop flying, and orbit again"),
            ("V", "overview, ground or top"),
            ("R", "reset the view and the controls"),
            ("Ctrl+P", "print the options for this view"),
        ],
    ),
    (
        "Picture",
        &[
            ("L", "wireframe"),
            ("J", "jagged or smooth edges"),
            ("C", "next shading"),
            ("[  ]", "flatten or exaggerate the relief"),
            ("F", "campfire on the terrain"),
            ("arrows", "the flame's wind and height"),
            ("comma, full stop", "the flame's width"),
            ("K", "pause the fire and the wave"),
            ("P", "save a screenshot"),
        ],
    ),
    (
        "Window",
        &[
            ("H", "hide the panel"),
            ("G", "hide the plot"),
            ("F2", "hide the code"),
            ("Ctrl with +  −  0", "panel larger, smaller, as usual"),
            ("F11", "full screen"),
            ("F1, ?", "this help"),
            ("Esc, Q", "close what is open; quit"),
        ],
    ),
];

/// The key that chooses a mode.
pub(super) fn of_mode(mode: Mode) -> char {
    match mode {
        Mode::Immediate => '1',
        Mode::ClientArrays => '2',
        Mode::DisplayList => '3',
        Mode::Vbo => '4',
        Mode::TriangleList => '5',
        Mode::Strips => '6',
        Mode::StripRestart => '7',
        Mode::Batched => '8',
        Mode::Lod => '9',
        Mode::ArrayElement => '0',
        Mode::MultiDraw => 'M',
        Mode::Instanced => 'I',
        Mode::Indirect => 'X',
    }
}

/// The character that a key stands for: the one typed, or where that is of no use to us (a
/// Cyrillic letter, a digit that needs Shift), the one at its place on a US keyboard.
fn character(event: &KeyEvent) -> Option<char> {
    let by_place = match event.physical_key {
        PhysicalKey::Code(KeyCode::Minus) => Some('-'),
        PhysicalKey::Code(KeyCode::Equal) => Some('+'),
        PhysicalKey::Code(code) => {
            let name = format!("{code:?}");
            name.strip_prefix("Key")
                .or(name.strip_prefix("Digit"))
                .and_then(|key| key.chars().next())
        }
        PhysicalKey::Unidentified(_) => None,
    };
    // A French keyboard has its hyphen on the 6.
    let is_digit = by_place.is_some_and(|character| character.is_ascii_digit());
    let symbols = if is_digit { ",.[]?" } else { ",.[]?+-=" };
    let typed = event.logical_key.to_text().and_then(|text| text.chars().next());
    let useful = typed.filter(|&typed| typed.is_ascii_alphanumeric() || symbols.contains(typed));
    useful.or(by_place).map(|character| character.to_ascii_uppercase())
}

pub(super) fn action(event: &KeyEvent, shift: bool) -> Option<Action> {
    let step = if shift { -1 } else { 1 };
    Some(match &event.logical_key {
        Key::Named(NamedKey::Space) => Action::NextMode,
        Key::Named(NamedKey::Tab) => Action::NextScene(step),
        Key::Named(NamedKey::Escape) => Action::Back,
        Key::Named(NamedKey::F1) => Action::Help,
        Key::Named(NamedKey::F2) => Action::Code,
        Key::Named(NamedKey::F11) => Action::FullScreen,
        Key::Named(NamedKey::PageDown) => Action::Skip(1),
        Key::Named(NamedKey::PageUp) => Action::Skip(-1),
        Key::Named(NamedKey::ArrowUp) => Action::AdjustFlame([0.05, 0.0, 0.0]),
        Key::Named(NamedKey::ArrowDown) => Action::AdjustFlame([-0.05, 0.0, 0.0]),
        Key::Named(NamedKey::ArrowRight) => Action::AdjustFlame([0.0, 0.0, 0.1]),
        Key::Named(NamedKey::ArrowLeft) => Action::AdjustFlame([0.0, 0.0, -0.1]),
        _ => match character(event)? {
            '+' | '=' => Action::Heavier(1),
            '-' => Action::Heavier(-1),
            '.' => Action::AdjustFlame([0.0, 0.05, 0.0]),
            ',' => Action::AdjustFlame([0.0, -0.05, 0.0]),
            ']' => Action::Exaggerate(1.25),
            '[' => Action::Exaggerate(0.8),
            '?' => Action::Help,
            'B' => Action::Compare,
            'C' => Action::NextShading,
            'F' => Action::Campfire,
            'G' => Action::Plot,
            'H' => Action::Panel,
            'J' => Action::Smooth,
            'K' => Action::Pause,
            'L' => Action::Wireframe,
            'N' => Action::Step(step),
            'O' => Action::Orbit,
            'P' => Action::Screenshot,
            'Q' => Action::Quit,
            'R' => Action::Reset,
            'T' => Action::NextBatch(step),
            'U' => Action::NextUpload(step),
            'V' => Action::NextCamera,
            'Y' => Action::NextLayout(step),
            key => Action::Mode(*Mode::ALL.iter().find(|&&mode| of_mode(mode) == key)?),
        },
    })
}

/// What a key does with Ctrl or Command held. All other such keys are the desktop's.
pub(super) fn shortcut(event: &KeyEvent) -> Option<Action> {
    Some(match character(event)? {
        '+' | '=' => Action::ScalePanel(1),
        '-' => Action::ScalePanel(-1),
        '0' => Action::ScalePanel(0),
        'P' => Action::PrintView,
        _ => return None,
    })
}

/// The axis (right, up or forward) that a key flies along, and which way.
pub(super) fn flight(event: &KeyEvent) -> Option<(usize, f32)> {
    Some(match character(event)? {
        'D' => (0, 1.0),
        'A' => (0, -1.0),
        'E' => (1, 1.0),
        'Z' => (1, -1.0),
        'W' => (2, 1.0),
        'S' => (2, -1.0),
        _ => return None,
    })
}
