use std::fmt;
use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

use super::{Fault, Heightmap};

/// The memory of a grid.
pub(super) enum Samples {
    Heap(Vec<f32>),
    /// Anonymous pages, which can be huge: faulting in small ones takes longer than decoding an
    /// uncompressed file.
    Pages(MmapMut),
}

impl Samples {
    /// Checks the size against the limits, then reserves it. Pages cost nothing until written.
    pub fn zeroed([width, height]: [usize; 2]) -> Result<Self, Fault> {
        let count = Heightmap::check_size(width, height)?;
        let pages = MmapMut::map_anon(count * size_of::<f32>())?;
        // Only a hint: a kernel without huge pages refuses it.
        #[cfg(target_os = "linux")]
        pages.advise(memmap2::Advice::HugePage).ok();
        Ok(Self::Pages(pages))
    }
}

impl From<Vec<f32>> for Samples {
    fn from(samples: Vec<f32>) -> Self {
        Self::Heap(samples)
    }
}

impl Deref for Samples {
    type Target = [f32];

    #[inline]
    fn deref(&self) -> &[f32] {
        match self {
            Self::Heap(samples) => samples,
            Self::Pages(pages) => bytemuck::cast_slice(pages),
        }
    }
}

impl DerefMut for Samples {
    fn deref_mut(&mut self) -> &mut [f32] {
        match self {
            Self::Heap(samples) => samples,
            Self::Pages(pages) => bytemuck::cast_slice_mut(pages),
        }
    }
}

impl Clone for Samples {
    fn clone(&self) -> Self {
        Self::Heap(self.to_vec())
    }
}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{} samples]", self.len())
    }
}
