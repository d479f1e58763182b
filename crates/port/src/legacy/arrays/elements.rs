//! Which vertices a draw names, and in what order.

use std::ops::Range;

use vertexlab_gl::IndexSlice;

use crate::Index;

pub(super) trait Elements: Copy {
    const IS_INDEXED: bool;

    fn count(self) -> usize;

    fn at(self, position: usize) -> usize;

    /// From the lowest vertex to the highest, unless one is negative or absurdly high.
    fn range(self) -> Option<Range<usize>>;

    /// The indices, if the driver takes their type.
    fn as_given(&self) -> Option<IndexSlice<'_>>;
}

/// Those of `glDrawArrays`.
#[derive(Clone, Copy)]
pub(super) struct InOrder {
    pub first: usize,
    pub count: usize,
}

impl Elements for InOrder {
    const IS_INDEXED: bool = false;

    #[inline]
    fn count(self) -> usize {
        self.count
    }

    #[inline]
    fn at(self, position: usize) -> usize {
        self.first + position
    }

    #[inline]
    fn range(self) -> Option<Range<usize>> {
        Some(self.first..self.first.checked_add(self.count)?)
    }

    fn as_given(&self) -> Option<IndexSlice<'_>> {
        Some(IndexSlice::U16(&[]))
    }
}

impl<I: Index> Elements for &[I] {
    const IS_INDEXED: bool = true;

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn at(self, position: usize) -> usize {
        self[position].widen() as usize
    }

    #[inline]
    fn range(self) -> Option<Range<usize>> {
        crate::arrays::used_range(self, u32::MAX as usize).ok()
    }

    fn as_given(&self) -> Option<IndexSlice<'_>> {
        match size_of::<I>() {
            2 => bytemuck::try_cast_slice(self).ok().map(IndexSlice::U16),
            4 => bytemuck::try_cast_slice(self).ok().map(IndexSlice::U32),
            _ => None,
        }
    }
}
