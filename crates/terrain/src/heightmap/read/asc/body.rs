//! The numbers of a text grid. Line breaks mean nothing.

use std::io::Read;

use super::header::Header;
use super::words::{fault_at, is_gap, number};
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, Progress};

const BLOCK_BYTES: usize = 1 << 17;
const LONGEST_NUMBER: usize = 1 << 10;

/// Fills `samples`, and returns whether the numbers had decimal commas.
pub fn read(
    source: &Source,
    header: &Header,
    samples: &mut [f32],
    progress: &Progress,
) -> Result<bool, Fault> {
    let commas_separate = commas_separate(&source.slice(header.body, BLOCK_BYTES)?);
    let ends_word = |&byte: &u8| is_gap(byte) || (commas_separate && byte == b',');
    let mut file = source.at(header.body).reporting(progress);
    let (mut text, mut position) = (Vec::new(), header.body);
    // `comma` is where the first word with a decimal comma starts.
    let (mut found, mut comma, mut has_point) = (0, None, false);
    while found <= samples.len() {
        let has_ended =
            file.by_ref().take(BLOCK_BYTES as u64).read_to_end(&mut text)? < BLOCK_BYTES;
        let last_gap = text.iter().rposition(ends_word).filter(|_| !has_ended);
        let whole_words = last_gap.unwrap_or(text.len());
        has_point |= text.contains(&b'.');
        for word in text[..whole_words].split_mut(ends_word) {
            if !word.is_empty() {
                let value = match fast_float2::parse(&*word) {
                    Ok(value) => Some(value),
                    Err(_) => unusual_number(word, || _ = comma.get_or_insert(position)),
                };
                let value = value.filter(|_| word.len() < LONGEST_NUMBER);
                let value = value.ok_or_else(|| fault_at(source, position, "is not a number"))?;
                if let Some(sample) = samples.get_mut(found) {
                    *sample = value;
                }
                found += 1;
            }
            position += word.len() as u64 + 1;
        }
        if last_gap.is_none() {
            break;
        }
        text.drain(..=whole_words);
    }

    if let Some(position) = comma.filter(|_| has_point) {
        let complaint = "has a comma, but other numbers have a decimal point; use one of them, \
                         and no thousands separator";
        return Err(fault_at(source, position, complaint));
    }
    let [width, height] = header.size;
    let promised = format!("the header promises {width} × {height} = {} values", samples.len());
    match found.cmp(&samples.len()) {
        std::cmp::Ordering::Equal => Ok(comma.is_some()),
        std::cmp::Ordering::Less => {
            Err(Fault::Text(format!("the file is truncated: {promised}, but {found} follow")))
        }
        std::cmp::Ordering::Greater => {
            Err(Fault::Text(format!("{promised}, but more follow; check ncols and nrows")))
        }
    }
}

/// A number has at most one decimal comma, and a digit after it.
fn commas_separate(text: &[u8]) -> bool {
    let mut words = text.split(|&byte| is_gap(byte));
    words.next_back();
    words.any(|word| word.ends_with(b",") || word.iter().filter(|&&it| it == b',').count() > 1)
}

/// A number with a decimal comma, which `on_comma` is told of, or a word for a void.
fn unusual_number(word: &mut [u8], on_comma: impl FnOnce()) -> Option<f32> {
    if let Some(comma) = word.iter_mut().find(|byte| **byte == b',') {
        *comma = b'.';
        on_comma();
    }
    fast_float2::parse(&*word).ok().or_else(|| Some(number(word)? as f32))
}
