//! What a program prints, of which only a little is kept.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read},
    sync::Mutex,
};

const LONGEST_LINE: u64 = 400;
const LAST_LINES: usize = 6;
const MOST_FROM_PORT: usize = 40;

#[derive(Clone, Debug, Default)]
pub(super) struct Messages {
    /// What the port said that it could not do.
    pub(super) from_port: Vec<String>,
    pub(super) last_lines: VecDeque<String>,
}

impl Messages {
    /// Reads until every writer has gone.
    pub(super) fn collect(output: impl Read, into: &Mutex<Self>) {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|n| n > 0) {
            if let Ok(mut messages) = into.lock() {
                messages.add(String::from_utf8_lossy(&line).trim_end());
            }
            line.clear();
        }
    }

    fn add(&mut self, line: &str) {
        // Mesa says this whenever vertical sync is turned off.
        if line.is_empty() || line.contains("option vblank_mode overridden") {
            return;
        }
        if let Some((_, said)) = line.split_once("vertexlab: ")
            && self.from_port.len() < MOST_FROM_PORT
            && !self.from_port.iter().any(|before| before == said)
        {
            self.from_port.push(said.into());
        }
        if self.last_lines.len() == LAST_LINES {
            self.last_lines.pop_front();
        }
        self.last_lines.push_back(line.into());
    }
}
