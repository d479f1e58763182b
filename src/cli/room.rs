//! Refuses a `--size` whose pictures would not fit in memory, before any is made.

use anyhow::{Result, bail};

use crate::draw::DEFAULT_MEMORY_BUDGET;

// The bytes that each command takes for a pixel, at its peak. A software renderer keeps the
// framebuffer's 8 in the same memory.

/// The framebuffer, and the colours and depths that are read back.
pub(super) const RENDER: usize = 16;
/// As for `render`, and the right pictures, the differences and each case's own.
pub(super) const BENCH: usize = 40;
/// The window's own buffers, two framebuffers, a multisampled one and a screenshot.
pub(super) const WINDOW: usize = 72;

/// Fails if the pictures would pass the memory budget, or if the system will not give that much.
pub(super) fn check(
    [width, height]: [u32; 2],
    bytes_per_pixel: usize,
    budget: usize,
) -> Result<()> {
    let needed = (width as usize * height as usize).saturating_mul(bytes_per_pixel);
    // A lower budget is meant for the modes' buffers.
    let budget = budget.max(DEFAULT_MEMORY_BUDGET);
    let needs =
        format!("--size {width}x{height} needs {} MiB for its pictures", needed.div_ceil(1 << 20));
    if needed > budget {
        bail!(
            "{needs}, and the memory budget has {}; use a smaller size, or raise --memory-budget",
            budget >> 20
        );
    }
    // A quarter more stands for the driver and the scene.
    let mut trial = Vec::<u8>::new();
    if trial.try_reserve_exact(needed.saturating_add(needed / 4)).is_err() {
        bail!("{needs}, and the system will not give that much; use a smaller size");
    }
    // Or else the optimiser would leave the allocation out.
    std::hint::black_box(trial);
    Ok(())
}
