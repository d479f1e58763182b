//! What each key does, and the words that the help overlay has for it.

use winit::{
    event::KeyEvent,
    keyboard::{Key, NamedKey, PhysicalKey},
};

use crate::draw::Mode;

/// Something that the user asks for, by key or through the panel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Mode(Mode),
    NextMode,
    NextScene,
    Wireframe,
    NextShading,
    NextCamera,
    Orbit,
    Reset,
    /// Multiplies the height scale.
    Exaggerate(f32),
    Campfire,
    Pause,
    /// Adds to the flame's height, width and wind.
    Nudge([f32; 3]),
    Compare,
    Step(isize),
    Screenshot,
    Panel,
    Help,
    /// Closes whatever is open, and the window if nothing is.
    Back,
    Quit,
}

impl Action {
    /// Whether holding its key down repeats it.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Exaggerate(_) | Self::Nudge(_) | Self::Step(_))
    }
}

pub(super) const HELP: &[(&str, &str)] = &[
    ("1 to 9, Space", "choose the draw mode, or the next one"),
    ("Tab", "next scene"),
    ("B", "compare the modes on what is on screen"),
    ("N, Shift+N", "step through the index array"),
    ("L", "wireframe"),
    ("C", "next shading"),
    ("[  ]", "lower or exaggerate the relief"),
    ("left drag", "orbit; while flying, look around"),
    ("right drag, wheel", "pan, zoom"),
    ("W A S D, E Z", "fly, and rise or sink; Shift is faster"),
    ("O", "stop flying, and orbit again"),
    ("V", "next viewpoint: overview, ground, top"),
    ("R", "reset the view and the controls"),
    ("F", "light or put out a campfire on the terrain"),
    ("arrow keys, comma, full stop", "the flame's wind and height; its width"),
    ("K", "pause the fire"),
    ("P", "save a screenshot"),
    ("H", "hide the panel"),
    ("F1, ?", "this help"),
    ("Esc, Q", "close what is open; quit"),
];

/// The character that a key stands for: the one typed, or where that is of no use to us (a
/// Cyrillic letter, a digit that needs Shift), the one at its place on a US keyboard.
fn character(event: &KeyEvent) -> Option<char> {
    let by_place = || {
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        let name = format!("{code:?}");
        name.strip_prefix("Key").or(name.strip_prefix("Digit"))?.chars().next()
    };
    let typed = event.logical_key.to_text().and_then(|text| text.chars().next());
    let useful = typed.filter(|&typed| typed.is_ascii_alphanumeric() || ",.[]?".contains(typed));
    useful.or_else(by_place).map(|character| character.to_ascii_lowercase())
}

pub(super) fn action(event: &KeyEvent, shift: bool) -> Option<Action> {
    Some(match &event.logical_key {
        Key::Named(NamedKey::Space) => Action::NextMode,
        Key::Named(NamedKey::Tab) => Action::NextScene,
        Key::Named(NamedKey::Escape) => Action::Back,
        Key::Named(NamedKey::F1) => Action::Help,
        Key::Named(NamedKey::ArrowUp) => Action::Nudge([0.05, 0.0, 0.0]),
        Key::Named(NamedKey::ArrowDown) => Action::Nudge([-0.05, 0.0, 0.0]),
        Key::Named(NamedKey::ArrowRight) => Action::Nudge([0.0, 0.0, 0.1]),
        Key::Named(NamedKey::ArrowLeft) => Action::Nudge([0.0, 0.0, -0.1]),
        _ => match character(event)? {
            digit @ '1'..='9' => Action::Mode(*Mode::ALL.get(digit as usize - '1' as usize)?),
            '.' => Action::Nudge([0.0, 0.05, 0.0]),
            ',' => Action::Nudge([0.0, -0.05, 0.0]),
            ']' => Action::Exaggerate(1.25),
            '[' => Action::Exaggerate(0.8),
            '?' => Action::Help,
            'b' => Action::Compare,
            'c' => Action::NextShading,
            'f' => Action::Campfire,
            'h' => Action::Panel,
            'k' => Action::Pause,
            'l' => Action::Wireframe,
            'n' => Action::Step(if shift { -1 } else { 1 }),
            'o' => Action::Orbit,
            'p' => Action::Screenshot,
            'q' => Action::Quit,
            'r' => Action::Reset,
            'v' => Action::NextCamera,
            _ => return None,
        },
    })
}

/// The axis (right, up or forward) that a key flies along, and which way.
pub(super) fn flight(event: &KeyEvent) -> Option<(usize, f32)> {
    Some(match character(event)? {
        'd' => (0, 1.0),
        'a' => (0, -1.0),
        'e' => (1, 1.0),
        'z' => (1, -1.0),
        'w' => (2, 1.0),
        's' => (2, -1.0),
        _ => return None,
    })
}
