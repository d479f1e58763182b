//! The colour of each mode: the same in the window, the terminal and every chart.

use crate::draw::Mode;

/// The levels of a channel in a 256-colour terminal. The colours are made of these alone, so that a
/// terminal shows them exactly.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// In the order of [`Mode::ALL`]. Each shows on white and on a dark ground.
const COLOURS: [[u8; 3]; 13] = [
    [255, 95, 95],
    [255, 135, 0],
    [215, 175, 0],
    [0, 175, 95],
    [0, 175, 175],
    [95, 135, 255],
    [175, 95, 255],
    [255, 95, 215],
    [135, 135, 135],
    [175, 95, 0],
    [135, 215, 0],
    [95, 215, 255],
    [215, 175, 255],
];
const _: () = assert!(COLOURS.len() >= Mode::ALL.len(), "a new mode needs a colour of its own");

/// For a mode in a saved run that this version does not have.
pub(crate) const UNKNOWN: [u8; 3] = [175, 175, 175];

pub(crate) fn colour(mode: Mode) -> [u8; 3] {
    COLOURS[mode as usize]
}

/// `#rrggbb`
pub(crate) fn hex([r, g, b]: [u8; 3]) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// Its number in a 256-colour terminal.
pub(crate) fn terminal_code(colour: [u8; 3]) -> usize {
    let level = |channel: u8| LEVELS.partition_point(|&level| level < channel);
    16 + colour.into_iter().fold(0, |code, channel| LEVELS.len() * code + level(channel))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_is_far_from_the_others_and_exact_in_a_terminal() {
        for (number, own) in COLOURS.iter().enumerate() {
            assert!(own.iter().all(|channel| LEVELS.contains(channel)));
            for other in &COLOURS[..number] {
                let distance: u32 =
                    own.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
                assert!(distance >= 80, "{own:?} and {other:?}");
            }
        }
        assert_eq!(terminal_code(colour(Mode::Immediate)), 203);
    }
}
