//! Numbers and other people's text, made fit to show.

use std::fmt::Display;

/// The text with its control characters escaped, so that it cannot steer a terminal.
pub(crate) fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for character in text.to_string().chars() {
        // The marks of direction can make one name look like another.
        if character.is_control()
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            shown.extend(character.escape_default())
        } else {
            shown.push(character)
        }
    }
    shown
}

/// Writes [`printable`] lines to standard error. If that is closed there is nobody to tell, and no panic.
#[cfg(feature = "app")]
pub(crate) fn say(message: impl Display) {
    use std::io::Write;
    let lines: Vec<String> = message.to_string().split('\n').map(printable).collect();
    let _ = writeln!(std::io::stderr(), "{}", lines.join("\n"));
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(count: impl Display) -> String {
    let mut digits = count.to_string();
    for position in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(position, ',');
    }
    digits
}

/// `1 round`, or `1,200 rounds`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// Three significant digits, and never an exponent.
pub(crate) fn significant(value: f64) -> String {
    let decimals =
        if value > 0.0 { (2.0 - (value * 1.0005).log10().floor()).clamp(0.0, 5.0) } else { 0.0 };
    format!("{value:.*}", decimals as usize)
}

/// A ratio as `1.16×` or `1,280×`.
pub(crate) fn times(ratio: f64) -> String {
    if (1e3..1e15).contains(&ratio) {
        format!("{}×", grouped(ratio.round()))
    } else {
        significant(ratio) + "×"
    }
}

/// A ratio of 1.25 as `+25%`.
pub(crate) fn percent_change(ratio: f64) -> String {
    // Adding zero turns −0 into 0.
    format!("{:+}%", (100.0 * (ratio - 1.0)).round() + 0.0)
}

/// `1234567.0` as `1.23M`.
pub(crate) fn abbreviated(count: f64) -> String {
    let units = [(1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (size, unit) =
        units.into_iter().find(|(size, _)| count >= 0.9995 * size).unwrap_or((1.0, ""));
    significant(count / size) + unit
}

/// `a, b and c`.
pub(crate) fn listed(items: &[String]) -> String {
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A size in the largest binary unit that it fills.
pub(crate) fn bytes(count: u64) -> String {
    match (count.max(1).ilog2() / 10).min(3) {
        0 => format!("{count} B"),
        power => {
            let unit = ["KiB", "MiB", "GiB"][power as usize - 1];
            format!("{} {unit}", significant(count as f64 / (1u64 << (10 * power)) as f64))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_exact_enough() {
        assert_eq!(
            [0, 999, 1000, 23_814, 1_234_567].map(grouped),
            ["0", "999", "1,000", "23,814", "1,234,567"]
        );
        assert_eq!(
            [0.0, 0.00123, 9.999, 12.34, 4567.8].map(significant),
            ["0", "0.00123", "10.0", "12.3", "4568"]
        );
        assert_eq!([0, 1023, 1536, 3 << 30].map(bytes), ["0 B", "1023 B", "1.50 KiB", "3.00 GiB"]);
        assert_eq!([1.163, 512.4, 1280.2].map(times), ["1.16×", "512×", "1,280×"]);
        assert_eq!([0.999, 1.25, 0.5].map(percent_change), ["+0%", "+25%", "-50%"]);
        assert_eq!([12.0, 999.9, 1_234_567.0].map(abbreviated), ["12.0", "1.00k", "1.23M"]);
    }

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("Zürich\x1b[2J\n"), "Zürich\\u{1b}[2J\\n");
    }
}
