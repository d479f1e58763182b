//! The lists that keys step through: batch sizes, layouts, uploads and scene sizes.

use std::num::NonZeroUsize;

use strum::VariantArray;

use crate::{
    draw::{Options, Upload},
    mesh::VertexLayout,
    scene::{BuiltIn, Crowd, Origin, Scene},
};

const BUILT_IN_SIDE: usize = 64;
const GRID_SIDES: [usize; 15] =
    [2, 3, 5, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16_384];

/// One setting's choices: the name of each, and the options with that choice made.
pub(super) struct Choices {
    pub(super) all: Vec<(String, Options)>,
    pub(super) current: usize,
}

impl Choices {
    fn new<T: PartialEq>(
        values: Vec<T>,
        current: T,
        choose: impl Fn(T) -> (String, Options),
    ) -> Self {
        let current = values.iter().position(|value| *value == current).unwrap_or(0);
        Self { all: values.into_iter().map(choose).collect(), current }
    }

    /// From the largest down. One from the command line stays among them.
    pub(super) fn batches(options: Options, from_launch: Option<NonZeroUsize>) -> Self {
        let mut sizes: Vec<_> = [0, 512, 32, 8, 2].map(NonZeroUsize::new).into();
        sizes.push(from_launch);
        sizes.sort_by_key(|size| size.map(std::cmp::Reverse));
        sizes.dedup();
        Self::new(sizes, options.batch, |batch| {
            (batch.map_or("all".into(), |size| size.to_string()), Options { batch, ..options })
        })
    }

    /// `None` for a scene whose vertices have no colour to lay out.
    pub(super) fn layouts(options: Options, scene: &Scene) -> Option<Self> {
        let own = scene.stored_sizes().layout?;
        Some(Self::new(VertexLayout::VARIANTS.into(), options.layout.unwrap_or(own), |layout| {
            (layout.to_string(), Options { layout: (layout != own).then_some(layout), ..options })
        }))
    }

    pub(super) fn uploads(options: Options) -> Self {
        let ways = [None].into_iter().chain(Upload::VARIANTS.iter().copied().map(Some)).collect();
        Self::new(ways, options.moving.then_some(options.upload), |way| {
            let chosen =
                Options { moving: way.is_some(), upload: way.unwrap_or_default(), ..options };
            (way.map_or("once".into(), |way| way.to_string()), chosen)
        })
    }

    /// Every choice in turn, from the one after the current, forwards or backwards.
    pub(super) fn following(&self, step: isize) -> impl Iterator<Item = Options> {
        let (count, current) = (self.all.len() as isize, self.current as isize);
        (1..count).map(move |steps| self.all[(current + steps * step).rem_euclid(count) as usize].1)
    }
}

/// The options that differ from the usual, as the title shows them.
pub(super) fn describe(options: &Options) -> impl Iterator<Item = String> {
    let batch = options.batch.map(|size| format!("batch {size}"));
    let layout = options.layout.map(|layout| format!("layout {layout}"));
    let upload = options.moving.then(|| format!("upload {}", options.upload));
    [batch, layout, upload].into_iter().flatten()
}

/// The same scene a size heavier, or lighter if `step` is negative; `None` if there is none.
pub(super) fn resized(origin: &Origin, step: isize, most_objects: usize) -> Option<Origin> {
    let crowd = |crowd: Crowd| {
        let objects = if step > 0 { 2 * crowd.objects } else { crowd.objects / 2 };
        let is_allowed = Crowd::COUNTS.contains(&objects) && (step < 0 || objects <= most_objects);
        is_allowed.then_some(Origin::Crowd(Crowd { objects, ..crowd }))
    };
    let side = match origin {
        Origin::BuiltIn(BuiltIn::Crowd) => return crowd(Crowd::default()),
        Origin::Crowd(size) => return crowd(*size),
        Origin::BuiltIn(BuiltIn::Terrain) => BUILT_IN_SIDE,
        Origin::Grid(side) => *side,
        _ => return None,
    };
    let mut sides = GRID_SIDES.into_iter();
    let next =
        if step > 0 { sides.find(|&next| next > side) } else { sides.rfind(|&next| next < side) };
    next.map(|side| {
        if side == BUILT_IN_SIDE { Origin::BuiltIn(BuiltIn::Terrain) } else { Origin::Grid(side) }
    })
}

/// The variant after this one, and after the last the first.
pub(super) fn next<T: VariantArray + PartialEq + Copy>(current: T) -> T {
    let position = T::VARIANTS.iter().position(|&variant| variant == current).unwrap_or(0);
    T::VARIANTS[(position + 1) % T::VARIANTS.len()]
}
