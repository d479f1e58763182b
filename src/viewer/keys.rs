//! What each key does, and the words that the help overlay has for it.

use winit::keyboard::{Key, KeyCode, NamedKey, PhysicalKey};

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

pub(super) fn action(logical: &Key, physical: PhysicalKey, shift: bool) -> Option<Action> {
    use KeyCode::*;
    // By position as well, for keyboards on which digits need Shift.
    let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    let typed = logical.to_text().and_then(|text| text.parse::<usize>().ok()?.checked_sub(1));
    if let Some(number) = typed.or_else(|| digits.iter().position(|&digit| physical == digit)) {
        return Mode::ALL.get(number).map(|&mode| Action::Mode(mode));
    }
    Some(match logical {
        Key::Named(NamedKey::Space) => Action::NextMode,
        Key::Named(NamedKey::Tab) => Action::NextScene,
        Key::Named(NamedKey::Escape) => Action::Back,
        Key::Named(NamedKey::F1) => Action::Help,
        Key::Named(NamedKey::ArrowUp) => Action::Nudge([0.05, 0.0, 0.0]),
        Key::Named(NamedKey::ArrowDown) => Action::Nudge([-0.05, 0.0, 0.0]),
        Key::Named(NamedKey::ArrowRight) => Action::Nudge([0.0, 0.0, 0.1]),
        Key::Named(NamedKey::ArrowLeft) => Action::Nudge([0.0, 0.0, -0.1]),
        Key::Character(text) => match text.to_lowercase().as_str() {
            "." => Action::Nudge([0.0, 0.05, 0.0]),
            "," => Action::Nudge([0.0, -0.05, 0.0]),
            "]" => Action::Exaggerate(1.25),
            "[" => Action::Exaggerate(0.8),
            "?" => Action::Help,
            "b" => Action::Compare,
            "c" => Action::NextShading,
            "f" => Action::Campfire,
            "h" => Action::Panel,
            "k" => Action::Pause,
            "l" => Action::Wireframe,
            "n" => Action::Step(if shift { -1 } else { 1 }),
            "o" => Action::Orbit,
            "p" => Action::Screenshot,
            "q" => Action::Quit,
            "r" => Action::Reset,
            "v" => Action::NextCamera,
            _ => return None,
        },
        _ => return None,
    })
}

/// The axis (right, up or forward) that a key flies along, and which way. These go by position.
pub(super) fn flight(physical: PhysicalKey) -> Option<(usize, f32)> {
    let PhysicalKey::Code(code) = physical else { return None };
    Some(match code {
        KeyCode::KeyD => (0, 1.0),
        KeyCode::KeyA => (0, -1.0),
        KeyCode::KeyE => (1, 1.0),
        KeyCode::KeyZ => (1, -1.0),
        KeyCode::KeyW => (2, 1.0),
        KeyCode::KeyS => (2, -1.0),
        _ => return None,
    })
}
