//! One frame's decision about each diamond.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What selection made of a diamond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// Its two triangles stay whole, if they are in the mesh at all.
    Whole = 0,
    /// Its four quarters replace them.
    Split = 1,
    /// It is split, and none of it can be seen.
    Unseen = 3,
}

const BITS: usize = 2;
const PER_WORD: usize = u64::BITS as usize / BITS;
const WORDS: usize = 512;
const PER_BLOCK: usize = PER_WORD * WORDS;

/// A [`Mark`] for each number of a lattice, which threads set side by side. Only blocks with a
/// mark on them exist, so the cost follows what is in sight and not the size of the map.
#[derive(Debug)]
pub(super) struct Marks {
    blocks: Vec<OnceLock<Box<[AtomicU64; WORDS]>>>,
}

impl Marks {
    pub fn new(count: usize) -> Self {
        Self { blocks: (0..count.div_ceil(PER_BLOCK)).map(|_| OnceLock::new()).collect() }
    }

    pub fn clear(&mut self) {
        self.blocks.iter_mut().for_each(|block| drop(block.take()));
    }

    #[inline]
    pub fn get(&self, index: usize) -> Mark {
        let Some(block) = self.blocks[index / PER_BLOCK].get() else { return Mark::Whole };
        match block[index / PER_WORD % WORDS].load(Relaxed) >> (index % PER_WORD * BITS) & 3 {
            0 => Mark::Whole,
            1 => Mark::Split,
            _ => Mark::Unseen,
        }
    }

    /// A mark only ever moves down the list, so threads that race to a diamond agree.
    #[inline]
    pub fn set(&self, index: usize, mark: Mark) {
        let blank = || Box::new([const { AtomicU64::new(0) }; WORDS]);
        let word = &self.blocks[index / PER_BLOCK].get_or_init(blank)[index / PER_WORD % WORDS];
        word.fetch_or((mark as u64) << (index % PER_WORD * BITS), Relaxed);
    }
}
