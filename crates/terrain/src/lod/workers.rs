//! The threads that share a frame's work.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A frame's work is a few milliseconds, and waking more threads than this costs what they save.
const MOST_THREADS: usize = 8;

/// Apart from rayon's global pool, where a frame would queue behind a map that is loading.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let threads = rayon::current_num_threads().min(MOST_THREADS);
    ThreadPoolBuilder::new().num_threads(threads).build().ok()
});

/// Runs `work`, whose parallel iterators then use the frame's threads.
pub(super) fn for_a_frame<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}
