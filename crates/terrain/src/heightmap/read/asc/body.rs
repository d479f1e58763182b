//! The numbers of a text grid, parsed in blocks on all cores. Line breaks mean nothing.

use rayon::prelude::*;

use super::header::Header;
use super::words::{fault_at, is_gap, number};
use crate::heightmap::source::Source;
use crate::heightmap::{Fault, Progress};

/// A block owns the words that start in it.
const BLOCK_BYTES: usize = 1 << 17;
/// How far a block reads past its end to finish a word.
const LONGEST_WORD: usize = 1 << 10;
/// Blocks parsed by each thread before their numbers are copied into the grid.
const BLOCKS_PER_THREAD: usize = 16;

#[derive(Default)]
struct Block {
    numbers: Vec<f32>,
    /// Where the first word with a decimal comma starts.
    comma: Option<u64>,
    has_point: bool,
    /// Where the first word that is no number starts.
    bad_word: Option<u64>,
}

/// Fills `samples`, and returns whether the numbers had decimal commas.
pub fn read(
    source: &Source,
    header: &Header,
    samples: &mut [f32],
    progress: &Progress,
) -> Result<bool, Fault> {
    let commas_separate = commas_separate(&source.slice(header.body, BLOCK_BYTES)?);
    let (mut found, mut comma, mut has_point) = (0, None, false);
    let batch_blocks = BLOCKS_PER_THREAD * rayon::current_num_threads();
    progress.start(source.len);
    for batch in (header.body..source.len).step_by(batch_blocks * BLOCK_BYTES) {
        let blocks: Vec<_> = (0..batch_blocks)
            .into_par_iter()
            .map(|index| parse(source, batch + (index * BLOCK_BYTES) as u64, commas_separate))
            .collect::<Result<_, _>>()?;
        let mut places = Vec::new();
        let mut rest = samples.get_mut(found..).unwrap_or_default();
        for block in &blocks {
            if let Some(position) = block.bad_word {
                return Err(fault_at(source, position, "is not a number"));
            }
            (comma, has_point) = (comma.or(block.comma), has_point || block.has_point);
            found += block.numbers.len();
            places.extend(rest.split_off_mut(..block.numbers.len().min(rest.len())));
        }
        places.into_par_iter().zip(&blocks).for_each(|(place, block)| {
            place.copy_from_slice(&block.numbers[..place.len()]);
        });
        progress.advance(batch_blocks * BLOCK_BYTES);
        if found > samples.len() {
            break;
        }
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

fn parse(source: &Source, start: u64, commas_separate: bool) -> Result<Block, Fault> {
    // One byte early, to see whether a word runs in from the block before.
    let origin = start - 1;
    let mut text = source.slice(origin, 1 + BLOCK_BYTES + LONGEST_WORD)?;
    let mut block = Block { has_point: text.contains(&b'.'), ..Block::default() };
    if text.contains(&b',') {
        if !commas_separate {
            let comma = text.iter().position(|&byte| byte == b',').unwrap_or(0);
            let word = text[..comma].iter().rposition(|&byte| is_gap(byte)).map_or(0, |at| at + 1);
            block.comma = Some(origin + word as u64);
        }
        let replacement = if commas_separate { b' ' } else { b'.' };
        text.iter_mut().for_each(|byte| *byte = if *byte == b',' { replacement } else { *byte });
    }

    let end = text.len().min(1 + BLOCK_BYTES);
    let word_length = |text: &[u8]| text.iter().position(|&it| is_gap(it)).unwrap_or(text.len());
    let mut at = word_length(&text);
    block.numbers.reserve(end / 2);
    while at < end {
        if is_gap(text[at]) {
            at += 1;
            continue;
        }
        let rest = &text[at..];
        let (value, length) = match fast_float2::parse_partial(rest) {
            Ok((value, length)) if rest.get(length).is_none_or(|&it| is_gap(it)) => {
                (Some(value), length)
            }
            _ => {
                let length = word_length(rest);
                (number(&rest[..length]).map(|value| value as f32), length)
            }
        };
        match value {
            Some(value) if length < LONGEST_WORD => block.numbers.push(value),
            _ => return Ok(Block { bad_word: Some(origin + at as u64), ..block }),
        }
        at += length + 1;
    }
    Ok(block)
}
