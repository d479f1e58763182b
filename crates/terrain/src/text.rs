//! Other people's text, made fit to show.

use std::fmt::Display;

/// The text with its control characters escaped, so that it cannot steer a terminal.
pub(crate) fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for character in text.to_string().chars() {
        if character.is_control() {
            shown.extend(character.escape_default())
        } else {
            shown.push(character)
        }
    }
    shown
}
