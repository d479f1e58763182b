//! What the average frame is made of.

use serde::Serialize;

use super::{recording::after_warm_up, wording};
use crate::{
    Primitive,
    legacy::{self, Break, Feature, Supply, Survey},
};

/// Each count is the mean of the frames after the warm-up.
#[derive(Serialize)]
pub(super) struct Frame {
    /// Most vertices first.
    pub(super) geometry: Vec<Geometry>,
    pub(super) vertices: f64,
    /// The share of them that the frame before had too. One frame cannot tell.
    pub(super) same_vertex_share: Option<f64>,
    pub(super) blocks: f64,
    pub(super) block_sizes: Vec<BlockSize>,
    pub(super) array_draws: f64,
    pub(super) lists_called: f64,
    pub(super) images: f64,
    pub(super) object_changes: f64,
    pub(super) state_changes: f64,
    pub(super) bytes: f64,
    pub(super) draws_before_batching: f64,
    pub(super) draws_after_batching: f64,
}

/// The geometry of one supply and one primitive.
#[derive(Serialize)]
pub(super) struct Geometry {
    #[serde(serialize_with = "wording::key")]
    pub(super) supply: Supply,
    #[serde(serialize_with = "wording::key")]
    pub(super) primitive: Primitive,
    pub(super) draws: f64,
    pub(super) vertices: f64,
    pub(super) same_vertices: Option<f64>,
    pub(super) same_positions: Option<f64>,
}

#[derive(Serialize)]
pub(super) struct BlockSize {
    pub(super) fewest_vertices: u64,
    pub(super) most_vertices: Option<u64>,
    pub(super) blocks: f64,
}

/// One cause of new draws.
#[derive(Serialize)]
pub(super) struct BatchBreak {
    #[serde(serialize_with = "wording::key")]
    pub(super) cause: Break,
    pub(super) per_frame: f64,
}

#[derive(Serialize)]
pub(super) struct UsedFeature(#[serde(serialize_with = "wording::key")] pub(super) Feature);

fn mean(surveys: &[Survey], count: impl Fn(&Survey) -> u64) -> f64 {
    let steady = after_warm_up(surveys);
    steady.iter().map(count).sum::<u64>() as f64 / steady.len().max(1) as f64
}

impl Frame {
    pub(super) fn of(surveys: &[Survey]) -> Self {
        let kinds = Supply::ALL.into_iter().flat_map(|it| Primitive::ALL.map(|own| (it, own)));
        let mut geometry: Vec<Geometry> = kinds
            .map(|(supply, primitive)| Geometry::of(surveys, supply, primitive))
            .filter(|geometry| geometry.vertices > 0.0)
            .collect();
        geometry.sort_by(|a, b| b.vertices.total_cmp(&a.vertices));
        let draws = |supplies: &[Supply]| {
            let supplied = geometry.iter().filter(|it| supplies.contains(&it.supply));
            total(supplied.map(|it| it.draws))
        };
        let vertices = total(geometry.iter().map(|it| it.vertices));
        let same: Option<f64> = geometry.iter().map(|it| it.same_vertices).sum();
        let block_size = |class: usize| BlockSize {
            fewest_vertices: class.checked_sub(1).map_or(0, |below| Survey::BLOCK_SIZES[below] + 1),
            most_vertices: Survey::BLOCK_SIZES.get(class).copied(),
            blocks: mean(surveys, |it| it.blocks_by_size[class]),
        };
        let images = mean(surveys, |it| it.images);
        Self {
            vertices,
            same_vertex_share: same.filter(|_| vertices > 0.0).map(|same| same / vertices),
            blocks: draws(&[Supply::Blocks]),
            block_sizes: (0..=Survey::BLOCK_SIZES.len()).map(block_size).collect(),
            array_draws: draws(&[Supply::ClientArrays, Supply::Buffers]),
            lists_called: mean(surveys, |it| it.lists_called),
            images,
            object_changes: mean(surveys, |it| it.object_changes),
            state_changes: mean(surveys, |it| it.state_changes),
            bytes: mean(surveys, |it| it.bytes),
            draws_before_batching: draws(&Supply::ALL) + images,
            draws_after_batching: mean(surveys, |it| it.draws),
            geometry,
        }
    }
}

/// Unlike `sum`, it gives no negative zero.
pub(super) fn total(counts: impl Iterator<Item = f64>) -> f64 {
    counts.fold(0.0, |total, count| total + count)
}

impl Geometry {
    fn of(surveys: &[Survey], supply: Supply, primitive: Primitive) -> Self {
        let own = |count: fn(&legacy::Geometry) -> u64| {
            mean(surveys, |it| count(&it.geometry[supply as usize][primitive as usize]))
        };
        let has_frame_before = surveys.len() > 1;
        Self {
            supply,
            primitive,
            draws: own(|it| it.draws),
            vertices: own(|it| it.vertices),
            same_vertices: has_frame_before.then(|| own(|it| it.same_vertices)),
            same_positions: has_frame_before.then(|| own(|it| it.same_positions)),
        }
    }
}

/// Most frequent first.
pub(super) fn batch_breaks(surveys: &[Survey]) -> Vec<BatchBreak> {
    let count =
        |cause| BatchBreak { cause, per_frame: mean(surveys, |it| it.breaks[cause as usize]) };
    let mut breaks: Vec<_> =
        Break::ALL.into_iter().map(count).filter(|it| it.per_frame > 0.0).collect();
    breaks.sort_by(|a, b| b.per_frame.total_cmp(&a.per_frame));
    breaks
}

/// In any frame, the first too.
pub(super) fn features(surveys: &[Survey]) -> Vec<UsedFeature> {
    let is_used = |&feature: &Feature| surveys.iter().any(|survey| survey.uses(feature));
    Feature::ALL.iter().copied().filter(is_used).map(UsedFeature).collect()
}
