//! The pages that have been painted, and what stands in for those that have not.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Page;

/// About 270 MB of texels: a byte a sample of the largest map, and twice what a 4K frame needs.
const CAPACITY: usize = 1024;

/// Keeps whatever was made of the pages used most recently, such as their textures.
#[derive(Debug)]
pub struct PageCache<T> {
    root: Page,
    entries: HashMap<Page, Entry<T>>,
    uses: u64,
    /// What is left of this frame's time for painting.
    allowance: Duration,
}

#[derive(Debug)]
struct Entry<T> {
    value: T,
    last_use: u64,
}

impl<T> PageCache<T> {
    /// An empty cache for the pages under `root`.
    pub fn new(root: Page) -> Self {
        Self { root, entries: HashMap::new(), uses: 0, allowance: Duration::MAX }
    }

    /// Starts a frame that may spend about `allowance` on making pages.
    pub fn begin_frame(&mut self, allowance: Duration) {
        self.allowance = allowance;
    }

    /// A page, made if need be. Once the frame's time is spent, the finest one at hand that covers
    /// it is returned in its place.
    pub fn fetch<E>(
        &mut self,
        wanted: Page,
        make: impl FnOnce(Page) -> Result<T, E>,
    ) -> Result<(Page, &T), E> {
        let mut page = wanted;
        while self.allowance.is_zero() && page != self.root && !self.entries.contains_key(&page) {
            page = page.parent();
        }
        if !self.entries.contains_key(&page) {
            let start = Instant::now();
            self.make_room();
            self.entries.insert(page, Entry { value: make(page)?, last_use: 0 });
            self.allowance = self.allowance.saturating_sub(start.elapsed());
        }
        self.uses += 1;
        let entry = self.entries.get_mut(&page).expect("the page was there, or has just been made");
        entry.last_use = self.uses;
        Ok((page, &entry.value))
    }

    fn make_room(&mut self) {
        if self.entries.len() >= CAPACITY
            && let Some((&page, _)) = self.entries.iter().min_by_key(|(_, entry)| entry.last_use)
        {
            self.entries.remove(&page);
        }
    }
}
