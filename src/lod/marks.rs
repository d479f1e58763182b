//! One frame's verdict on each diamond.

/// What selection made of a diamond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// Its two triangles stay whole, if they are in the mesh at all.
    Whole = 0,
    /// Its four quarters replace them.
    Split = 1,
    /// It is split, and none of it can be seen.
    Unseen = 2,
}

const BITS: usize = 2;
const PER_WORD: usize = u64::BITS as usize / BITS;

/// A [`Mark`] for each number of a lattice. Clearing costs as much as was marked, not as much as
/// the map is large.
#[derive(Debug)]
pub(super) struct Marks {
    words: Vec<u64>,
    used: Vec<u32>,
}

impl Marks {
    pub fn new(count: usize) -> Self {
        Self { words: vec![0; count.div_ceil(PER_WORD)], used: Vec::new() }
    }

    pub fn clear(&mut self) {
        for word in self.used.drain(..) {
            self.words[word as usize] = 0;
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Mark {
        match self.words[index / PER_WORD] >> (index % PER_WORD * BITS) & 3 {
            0 => Mark::Whole,
            1 => Mark::Split,
            _ => Mark::Unseen,
        }
    }

    /// Marks a diamond that was [`Mark::Whole`].
    #[inline]
    pub fn set(&mut self, index: usize, mark: Mark) {
        let word = &mut self.words[index / PER_WORD];
        if *word == 0 {
            self.used.push((index / PER_WORD) as u32);
        }
        *word |= (mark as u64) << (index % PER_WORD * BITS);
    }
}
