use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// How far a [`load`](super::load) has come, for another thread to poll.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
}

impl Progress {
    /// From 0 to 1, or `None` while there is nothing to count. An archive goes through the range
    /// twice: once to unpack and once to decode.
    pub fn fraction(&self) -> Option<f32> {
        let (done, total) = (self.done.load(Relaxed), self.total.load(Relaxed));
        (total > 0).then(|| (done as f32 / total as f32).min(1.0))
    }

    pub(super) fn start(&self, total: u64) {
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
    }

    pub(super) fn advance(&self, amount: usize) {
        self.done.fetch_add(amount as u64, Relaxed);
    }

    pub(super) fn finish(&self) {
        self.start(1);
        self.advance(1);
    }
}
