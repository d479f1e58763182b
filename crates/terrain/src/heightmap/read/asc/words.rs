//! The words of a text grid, and the numbers they spell.

use std::io::{self, BufRead, Read};

use crate::heightmap::Fault;
use crate::heightmap::source::Source;

/// What C libraries, R and GRASS print for a missing number, beside `nan`.
const VOID_WORDS: [&str; 6] = ["na", "null", "none", "*", "nodata", "#n/a"];
/// Ends text files from DOS.
const END_OF_FILE: u8 = 0x1a;
const LONGEST_QUOTE: usize = 40;

#[inline]
pub fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b';' | END_OF_FILE)
}

/// A number with a decimal point or comma, or NaN for a word that means a void.
pub fn number(word: &[u8]) -> Option<f64> {
    let word = String::from_utf8_lossy(word).replace(',', ".").replace('−', "-").to_lowercase();
    let is_void = VOID_WORDS.contains(&word.as_str())
        || ["1.#", "nan("].iter().any(|start| word.trim_start_matches('-').starts_with(start));
    if is_void { Some(f64::NAN) } else { word.parse().ok() }
}

/// Quotes the word at `position` with its line, followed by what is wrong with it.
pub fn fault_at(source: &Source, position: u64, complaint: &str) -> Fault {
    let describe = || -> io::Result<String> {
        let (mut before, mut line) = (source.buffered().take(position), 1);
        while let bytes @ [_, ..] = before.fill_buf()? {
            line += bytes.iter().filter(|&&byte| byte == b'\n').count();
            let count = bytes.len();
            before.consume(count);
        }
        let text = source.slice(position, LONGEST_QUOTE)?;
        let word = text.split(|&byte| is_gap(byte)).next().unwrap_or_default();
        Ok(format!("line {line}: \"{}\" {complaint}", String::from_utf8_lossy(word)))
    };
    describe().map_or_else(Fault::from, Fault::Text)
}
